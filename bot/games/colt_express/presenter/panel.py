"""A seat's private screen: setting up and planning here, the robbery in `robbery_panel`."""

from bot.engine import Buttons, Choice, Decision, Move, Picker, Screen, Voice, mark
from bot.games.colt_express.policy import tactics
from bot.games.colt_express.presenter import board, forecast, names, robbery_panel, signs, wording
from bot.games.colt_express.rules import moves, planning
from bot.games.colt_express.rules.components import BULLET, Bandit, Turn, action_deck
from bot.games.colt_express.rules.public import Phase
from bot.games.colt_express.rules.view import View

MOST_BUTTONS = 10
MOST_PLACES_NAMED = 3
_PLANNING = (Phase.PLANNING, Phase.COVERING, Phase.SEALING)


def screen(view: View, decision: Decision | None, draft: Move | None, voice: Voice) -> Screen:
    if decision is None:
        return Screen(_waiting(view, voice))
    if decision.kind == "bandit":
        return _choosing(view, decision, voice)
    if decision.kind == "caboose":
        asked = _placing(view, decision, voice)
    elif decision.kind == "keep":
        asked = _keeping(view, decision, draft, voice)
    elif decision.kind in ("slot", "cover", "pick"):
        asked = _choosing_a_card(view, decision, draft, voice)
    else:
        asked = robbery_panel.question(view, decision, draft, voice)
    lines = list(asked.lines)
    if len(view.rounds) == 1 and view.phase is Phase.PLANNING:
        lines.append("-# " + voice.say("A choice marked “end” ends your turn for good."))
    return Screen(board.paragraphs(_situation(view, voice), lines), asked.controls)


def _waiting(view: View, voice: Voice) -> list[str]:
    """The same as when asked, and the hand, which no buttons show now."""
    shown = _situation(view, voice)
    return [*shown, "", board.hand_line(view, voice)] if view.hand else shown


def _situation(view: View, voice: Voice) -> list[str]:
    own = [board.figure_line(figure, voice) for figure in view.train.team(view.me)]
    if len(view.rounds) == 1 and view.phase in _PLANNING:
        own += [f"-# {names.power(who, view.sealed, voice)}" for who in view.bandits[view.me]]
    outlook = _outlook(view, voice) if view.phase in _PLANNING else []
    queue = board.round_lines(view, voice)
    return board.paragraphs(
        board.train_lines(view.train, view.seat, voice), queue, [*own, *outlook]
    )


def _outlook(view: View, voice: Voice) -> list[str]:
    """Where the known cards would leave the viewer's bandits."""
    if not any(seen.card for seen in view.pending):
        return []
    possible, shown = forecast.possible_spots(view.train, view.pending), []
    for figure in view.train.team(view.me):
        spots = sorted(possible[figure.bandit])
        if spots == [figure.spot]:
            message = mark("The cards you can see do not move {bandit} from {places}.")
        elif len(spots) <= MOST_PLACES_NAMED:
            message = mark("The cards you can see take {bandit} to {places}.")
        else:
            message = mark("{bandit} could end up in many places; {places} is a fair guess.")
            likely = tactics.foresee(view.train, view.pending, view.rounds[-1])
            spots = [likely.figure(figure.bandit).spot]
        places = voice.any_of(names.place(spot, voice) for spot in spots)
        shown.append(voice.say(message, bandit=names.bandit(figure.bandit, voice), places=places))
    return shown


def _choosing(view: View, decision: Decision, voice: Voice) -> Screen:
    lines = [
        f"**{names.signed_bandit(bandit, voice)}** · {names.power(bandit, view.sealed, voice)}"
        for team in view.on_offer
        for bandit in team
    ]
    choices = [
        _final(view, move, names.bandits(move.args, voice), _sign_of(move.args[0]), voice)
        for move in decision.moves
    ]
    return Screen([*lines, voice.say("**Who will you be?**")], [Buttons(choices)])


def _placing(view: View, decision: Decision, voice: Voice) -> Screen:
    choices = [
        _final(view, move, names.bandit(move.args[0], voice), _sign_of(move.args[0]), voice)
        for move in decision.moves
    ]
    question = voice.say("**Who starts in the last car?** The other starts one car ahead.")
    return Screen([question], [Buttons(choices)])


def _sign_of(bandit: str) -> str:
    return signs.BANDITS[Bandit(bandit)]


def _final(view: View, move: Move, label: str, sign: str, voice: Voice) -> Choice:
    return Choice(wording.on_button(label, view, move, voice), move, sign=sign)


def _choosing_a_card(view: View, decision: Decision, draft: Move | None, voice: Voice) -> Screen:
    lines = [_card_question(view, decision, voice)]
    if view.hand:
        lines.insert(0, board.hand_line(view, voice))
    offered, parts = decision.moves, []
    if len(offered) > MOST_BUTTONS:
        # Only a team has this many cards, so the bandit is asked first.
        team = {Move("for", (bandit.value,)): bandit for bandit in view.bandits[view.me]}
        if draft in team:
            offered = [move for move in offered if team[draft] in move.args]
        else:
            offered = [move for move in offered if len(move.args) < 2]
            parts = [
                Choice(f"{names.bandit(bandit, voice)}…", part, sign=_sign_of(bandit), part=True)
                for part, bandit in team.items()
            ]
    choices = [_final(view, move, *card_label(view, move, voice), voice) for move in offered]
    return Screen(lines, [Buttons([*parts, *choices])])


def card_label(view: View, move: Move, voice: Voice) -> tuple[str, str]:
    """The label and the sign of a move that plays a card, draws or passes."""
    if not move.args:
        return wording.deed(view, move, voice), signs.DRAW if move == moves.DRAW else ""
    card = moves.CARD_NAMED[move.args]
    label = voice.say(names.ACTIONS[card.action])
    if card.bandit:
        label = voice.say("{bandit}: {card}", bandit=names.bandit(card.bandit, voice), card=label)
    if move.verb == "show":
        label = voice.say("{card} face up", card=label)
    return label, signs.ACTIONS[card.action]


def _card_question(view: View, decision: Decision, voice: Voice) -> str:
    slot = view.current_slot
    if slot is None:
        return voice.say("**Pick one card for your hand.** The rest are dealt at random.")
    if decision.kind == "cover":
        return voice.say("**Cover your shot** with a card of your other bandit?")
    if view.sealed:
        return voice.say(
            "**Card {number} of {total}:** play or draw. Nobody sees it until all have sealed.",
            number=len(view.filled) + 1,
            total=len(view.my_slots),
        )
    if planning.goes_face_down(slot, view.bandits[view.me], view.sealed):
        return voice.say("**Play a card face down, or draw.**")
    if slot.kind is Turn.SPEED_UP:
        second = any(other.turn == slot.turn and other < slot for other in view.my_slots)
        return voice.say("**Speed-up, {number} of 2:** play a card or draw.", number=1 + second)
    return voice.say("**Play a card, or draw.**")


def _keeping(view: View, decision: Decision, draft: Move | None, voice: Voice) -> Screen:
    usual = moves.keep_actions(view.hand)
    offered = {usual: voice.say("Keep all but bullets"), Move("keep"): voice.say("Discard all")}
    if draft and draft not in offered and decision.allows(draft):
        offered = {draft: wording.deed(view, draft, voice)}
    buttons = Buttons([_final(view, move, label, "", voice) for move, label in offered.items()])
    lines = [board.hand_line(view, voice), voice.say("**Which cards do you keep for next round?**")]
    if not view.hand:
        return Screen(lines, [buttons])
    items = [
        Choice(names.card(card, voice), Move("keep", card.words), sign=signs.ACTIONS[card.action])
        for card in view.hand
    ]
    return Screen(lines, [buttons, Picker(voice.say("Or tick the cards to keep…"), items)])


def why_not(view: View, decision: Decision, voice: Voice) -> list[str]:
    if view.phase is Phase.ROBBERY:
        return robbery_panel.why_not(view, decision, voice)
    if decision.kind == "cover":
        return [voice.say("Only a card of your other bandit can cover, and never the Marshal.")]
    return _cards_out_of_play(view, voice) if decision.kind == "slot" else []


def _cards_out_of_play(view: View, voice: Voice) -> list[str]:
    reasons = []
    if BULLET in view.hand:
        reasons.append(
            voice.say("A bullet card cannot be played. It only takes up room in your hand.")
        )
    deck = action_deck(view.bandits[view.me])
    if missing := [card for card in dict.fromkeys(deck) if card not in view.hand]:
        reasons.append(voice.say("Not in your hand: {cards}", cards=names.cards(missing, voice)))
    return reasons
