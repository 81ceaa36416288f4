"""A seat's private screen: setting up and planning here, the robbery in `robbery_panel`."""

from collections.abc import Sequence

from bot.engine import Buttons, Choice, Decision, Move, Picker, Screen, Voice, mark
from bot.games.colt_express.policy import tactics
from bot.games.colt_express.presenter import (
    board,
    consequences,
    names,
    picture,
    robbery_panel,
    signs,
    summary,
    wording,
)
from bot.games.colt_express.presenter.forecast import Forecast
from bot.games.colt_express.rules import moves, planning
from bot.games.colt_express.rules.components import BULLET, Bandit, Turn, action_deck
from bot.games.colt_express.rules.game import RULES
from bot.games.colt_express.rules.public import Phase
from bot.games.colt_express.rules.view import View

_MOST_TEAM_BUTTONS = 4
"""A team's labels name the bandit, so few of them share a row."""
_MOST_PLACES_NAMED = 3
_PLANNING = (Phase.PLANNING, Phase.COVERING, Phase.SEALING)


def screen(view: View, decision: Decision | None, draft: Move | None, voice: Voice) -> Screen:
    if decision is None:
        asked = Screen(_waiting(view, voice))
    elif decision.kind in ("bandit", "caboose"):
        asked = _choosing_a_bandit(decision, voice)
    elif decision.kind == "keep":
        asked = _keeping(view, decision, draft, voice)
    elif decision.kind in ("slot", "cover", "pick"):
        asked = _choosing_a_card(view, decision, draft, voice)
    else:
        asked = robbery_panel.question(view, decision, draft, voice)
    picture_text = summary.lines(view, voice)
    if view.hand and picture.shows_hand(view, voice):
        picture_text.append(_effects(view, voice))
    return Screen(asked.lines, asked.controls, picture_text)


def _waiting(view: View, voice: Voice) -> list[str]:
    if view.phase is Phase.OVER or not view.rounds:
        return []
    if view.phase not in _PLANNING:
        return _powers(view, voice)
    # The picture does not say which of a team's bandits a card belongs to.
    if view.teams and view.hand:
        return [*_outlook(view, voice), *_team_hand(view, voice)]
    return [*_outlook(view, voice), *_hand(view, voice)]


def _powers(view: View, voice: Voice) -> list[str]:
    return [
        f"-# {names.signed_bandit(who, voice)} · {names.power(who, view.sealed, voice)}"
        for who in view.bandits[view.me]
    ]


def _effects(view: View, voice: Voice) -> str:
    return "-# " + " · ".join(names.effects(view.hand, voice))


def _hand(view: View, voice: Voice) -> list[str]:
    """The hand with what each card does, where the picture has no room for it."""
    return [_effects(view, voice)] if view.hand and not picture.shows_hand(view, voice) else []


def _team_hand(view: View, voice: Voice) -> list[str]:
    held = [
        names.signed(names.bandit(who, voice), cards)
        for who in view.bandits[view.me]
        if (
            cards := "".join(signs.ACTIONS[card.action] for card in view.hand if card.bandit == who)
        )
    ]
    return [voice.say("Your hand: {cards}", cards=" · ".join(held))] if held else []


def _outlook(view: View, voice: Voice) -> list[str]:
    """Where the known cards would leave the viewer's bandits."""
    if not any(seen.card for seen in view.pending):
        return []
    possible, shown = Forecast(view.train, view.pending).spots, []
    for figure in view.train.team(view.me):
        spots = sorted(possible[figure.bandit])
        message = mark("Known cards leave {who} {places}.")
        if len(spots) > _MOST_PLACES_NAMED:
            message = mark("Best guess: known cards leave {who} {places}.")
            likely = tactics.foresee(view.train, view.pending, view.rounds[-1])
            spots = [likely.figure(figure.bandit).spot]
        who = names.bandit(figure.bandit, voice) if view.teams else voice.say("you")
        places = voice.any_of(names.whereabouts(spot, voice) for spot in spots)
        shown.append(voice.say(message, who=who, places=places))
    return shown


def _choosing_a_bandit(decision: Decision, voice: Voice) -> Screen:
    choices = [
        Choice(names.bandits(move.args, voice), move, sign=signs.BANDITS[Bandit(move.args[0])])
        for move in decision.moves
    ]
    if decision.kind == "bandit":
        question = voice.say("**Who will you be?**")
    else:
        question = voice.say("**Who starts in the last car?** The other starts one car ahead.")
    return Screen([question], [Buttons(choices)])


def _choosing_a_card(view: View, decision: Decision, draft: Move | None, voice: Voice) -> Screen:
    offered, parts = decision.moves, list[Choice]()
    if view.teams and len(offered) > _MOST_TEAM_BUTTONS:
        offered, parts = _by_bandit(view, offered, draft, voice)
    forecast, choices = Forecast(view.train, view.pending), []
    for move in offered:
        label, sign = card_label(view, move, voice)
        if move.verb in ("play", "cover"):
            warning = consequences.warning(view, moves.CARD_NAMED[move.args], forecast, voice)
            label = consequences.noted(label, warning)
        choices.append(Choice(label, move, sign=sign))
    lines = [*_outlook(view, voice), *_hand(view, voice)]
    slot = view.current_slot
    # Later rounds open with the robbery's recap, which needs the room.
    opening = len(view.rounds) == 1 and slot == view.my_slots[0]
    if slot is None or (opening and not view.teams):
        lines = [*_powers(view, voice), *lines]
    elif decision.kind == "slot" and any(
        planning.earns_cover(slot, view.bandits[view.me], move) for move in offered
    ):
        lines.append("-# " + voice.say("A face-up Fire earns a cover card."))
    return Screen([*lines, _card_question(view, decision, voice)], [Buttons([*parts, *choices])])


def _by_bandit(
    view: View, offered: Sequence[Move], draft: Move | None, voice: Voice
) -> tuple[list[Move], list[Choice]]:
    """A team is asked for the bandit first. Returns the moves and the parts to show now."""
    cards = {who: [move for move in offered if who in move.args] for who in view.bandits[view.me]}
    direct, parts = [move for move in offered if len(move.args) < 2], list[Choice]()
    for who, its in cards.items():
        part = Move("for", (who.value,))
        if len(its) < 2:
            direct = [*its, *direct]
        elif draft == part:
            return its, []
        else:
            held = dict.fromkeys(signs.ACTIONS[moves.CARD_NAMED[move.args].action] for move in its)
            label = f"{names.bandit(who, voice)} {''.join(held)}…"
            parts.append(Choice(label, part, sign=signs.BANDITS[who], part=True))
    return direct, parts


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
    """The question also says whether the answer is final, so that no button has to."""
    slot = view.current_slot
    if slot is None:
        return voice.say("**Pick one card for your hand.** The rest are dealt at random.")
    if decision.kind == "cover":
        return voice.say("**Cover your shot** with a card of your other bandit?")
    if view.sealed:
        if RULES.ends_turn(view, view.me, moves.DRAW):
            message = mark("**Card {number} of {total}.** Playing or drawing seals your round.")
        else:
            message = mark("**Card {number} of {total}:** play in secret, or draw.")
        return voice.say(message, number=len(view.filled) + 1, total=len(view.my_slots))
    if planning.goes_face_down(slot, view.bandits[view.me], view.sealed):
        return voice.say("**Play face down or draw** to end your turn.")
    if slot.kind is Turn.SPEED_UP and not RULES.ends_turn(view, view.me, moves.DRAW):
        return voice.say("**Play a card or draw**, then go again.")
    return voice.say("**Play a card or draw** to end your turn.")


def _keeping(view: View, decision: Decision, draft: Move | None, voice: Voice) -> Screen:
    usual = moves.keep_actions(view.hand)
    offered = {usual: voice.say("Keep all but bullets"), Move("keep"): voice.say("Discard all")}
    lines = [board.hand_line(view, voice)]
    if draft and draft not in offered and decision.allows(draft):
        lines = [wording.deed(view, draft, voice)]
        offered = {
            draft: voice.say_count("Keep {count} card", "Keep {count} cards", len(draft.args))
        }
    if view.sealed:
        lines.append(voice.say("**Which cards do you keep?** This seals your round."))
    else:
        lines.append(voice.say("**Which cards do you keep for next round?**"))
    buttons = Buttons([Choice(label, move) for move, label in offered.items()])
    if not view.hand:
        return Screen(lines, [buttons])
    items = []
    for position, card in enumerate(view.hand):
        name = names.card(card, voice)
        if view.hand.count(card) > 1:
            name += f" ({view.hand[: position + 1].count(card)})"
        items.append(Choice(name, Move("keep", card.words), sign=signs.ACTIONS[card.action]))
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
