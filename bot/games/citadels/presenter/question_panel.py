"""The panel while one question is open, in the viewer's turn or out of it."""

from collections.abc import Callable, Iterable

from bot.engine import Buttons, Choice, Control, Decision, Menu, Move, Screen, Voice
from bot.games.citadels.presenter import (
    board,
    choices,
    move_labels,
    names,
    power_panel,
    signs,
    wording,
)
from bot.games.citadels.presenter.consequences import ends
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import District
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.view import View

_MOST_EXPLAINED = 3
_MOST_GIFT_BUTTONS = 8


def screen(view: View, decision: Decision, draft: Move | None, voice: Voice) -> Screen:
    phase = view.table.phase
    if phase is Phase.PAY:
        return _paying(view, decision, draft, voice)
    if phase in _SCREENS:
        return _SCREENS[phase](view, decision, voice)
    begun = power_panel.part(view, decision, draft, voice) if phase is Phase.TARGET else None
    return begun or power_panel.question(view, decision.moves, voice)


def _notes(view: View, cards: Iterable[District], voice: Voice) -> list[str]:
    """What each purple card does, and which cards the viewer could not build again."""
    table, kinds = view.table, list(dict.fromkeys(cards))
    lines = choices.effects(kinds, voice)
    for card in () if table.allows_duplicates(view.me) else kinds:
        name = names.district(card, voice)
        if card in table.players[view.me].city:
            lines.append("-# " + voice.say("The {card} is already in your city.", card=name))
        elif card in view.hand:
            lines.append("-# " + voice.say("The {card} is already in your hand.", card=name))
    return lines


def _answers(view: View, decision: Decision, voice: Voice) -> list[Control]:
    return [Buttons([choices.choice(view, move, voice) for move in decision.moves])]


def _keeping(view: View, decision: Decision, voice: Voice) -> Screen:
    table = view.table
    asked = [
        *wording.warning(ends(view, decision.moves[0]), voice),
        voice.say("**Which do you keep?**"),
    ]
    if len(decision.moves) > _MOST_EXPLAINED:
        return Screen(asked, [choices.menu(voice.say("Keep a card…"), view, decision.moves, voice)])
    kept = [
        Choice(
            " + ".join(names.with_cost(card, voice) for card in table.cards(move)),
            move,
            sign=signs.of_move(move),
        )
        for move in decision.moves
    ]
    control = choices.buttons_or_menu(voice.say("Keep two cards…"), kept)
    return Screen([*_notes(view, view.drawn, voice), *asked], [control])


def _graveyard(view: View, decision: Decision, voice: Voice) -> Screen:
    card = view.table.rubble
    assert card is not None
    question = voice.say(
        "**Does your Graveyard take the {card}** into your hand?",
        card=names.priced_district(card, voice),
    )
    return Screen([*_notes(view, [card], voice), question], _answers(view, decision, voice))


def _theater(view: View, decision: Decision, voice: Voice) -> Screen:
    *swaps, nobody = decision.moves
    question = voice.say("**Does your Theater swap characters?** You cannot see theirs first.")
    return Screen(
        [*board.packs_passed(view, voice), question],
        [
            choices.menu(voice.say("Swap with a player…"), view, swaps, voice),
            Buttons([choices.choice(view, nobody, voice)]),
        ],
    )


def _warrant(view: View, decision: Decision, voice: Voice) -> Screen:
    table = view.table
    facts = {
        "name": voice.who(table.acting.seat),
        "card": names.priced_district(table.site.card, voice),
    }
    if moves.CONFISCATE in decision.moves:
        question = voice.say(
            "**Do you confiscate {name}'s {card}?** It is yours for free.", **facts
        )
    else:
        question = voice.say("{name} builds the {card} under a decoy. **Let it pass.**", **facts)
    return Screen(
        [*choices.effects([table.site.card], voice), question], _answers(view, decision, voice)
    )


def _bribe(view: View, decision: Decision, voice: Voice) -> Screen:
    threats, purse = view.table.round.threats, view.table.players[view.me].coins
    coins = names.coins(purse, voice)
    if threats is not None and len(threats.possible) == 1:
        risk = voice.say(
            "The other threat was empty, so this one can take your {coins}.", coins=coins
        )
    else:
        risk = voice.say(
            "If you refuse and the threat is real, you lose your {coins}.", coins=coins
        )
    return Screen(
        [f"-# {risk}", voice.say("**Do you pay the bribe?**")], _answers(view, decision, voice)
    )


def _threat(view: View, decision: Decision, voice: Voice) -> Screen:
    turn = view.table.acting
    if view.real_threat is turn.character:
        coins = names.coins(view.table.players[turn.seat].coins, voice)
        note = voice.say("It is the real one, and would take {coins}.", coins=coins)
    else:
        note = voice.say("It is the empty one, and would take nothing.")
    question = voice.say(
        "{name} refused to pay. **Do you reveal the threat?**", name=voice.who(turn.seat)
    )
    return Screen([f"-# {note}", question], _answers(view, decision, voice))


def _taking(view: View, decision: Decision, voice: Voice) -> Screen:
    prompts = {
        "build": voice.say("Build one at once…"),
        "take": voice.say("Take one into your hand…"),
    }
    controls = [
        choices.menu(prompt, view, found, voice)
        for verb, prompt in prompts.items()
        if (found := [move for move in decision.moves if move.verb == verb])
    ]
    name = voice.who(view.table.acting.others[0])
    return Screen([voice.say("**Which of {name}'s cards do you want?**", name=name)], controls)


def _giving(view: View, decision: Decision, voice: Voice) -> Screen:
    other = view.table.acting.others[0]
    lines = [
        "-# "
        + voice.say(
            "From {name} you took the {card}.",
            name=voice.who(other),
            card=names.listed(seen.cards, voice),
        )
        for seen in view.glimpses
        if seen.owner == other and not seen.whole_hand
    ]
    lines += wording.warning(ends(view, decision.moves[0]), voice)
    lines.append(voice.say("**Which card does {name} get?**", name=voice.who(other)))
    gifts = [
        Choice(
            names.with_cost(card, voice),
            move,
            choices.card_detail(card, voice),
            signs.of_move(move),
        )
        for move in decision.moves
        for card in view.table.cards(move)
    ]
    # Buttons, while they fit: a menu would ask for Confirm after each of several gifts.
    fit = len(gifts) <= _MOST_GIFT_BUTTONS
    return Screen(lines, [Buttons(gifts) if fit else Menu(voice.say("Give a card…"), gifts)])


def _paying(view: View, decision: Decision, draft: Move | None, voice: Voice) -> Screen:
    site, subset = view.table.site, decision.subset
    assert subset is not None
    facts = {"card": names.district(site.card, voice), "cards": names.cards(subset.most, voice)}
    if site.lender is not None:
        question = voice.say(
            "**Give {name} {cards}** for the coins.", name=voice.who(site.lender), **facts
        )
    elif subset.least == subset.most:
        question = voice.say("**Pay {cards}** towards the {card}.", **facts)
    else:
        question = voice.say(
            "**Pay {least} to {cards}** towards the {card}.", least=subset.least, **facts
        )
    picker = choices.hand_picker(voice.say("Tick the cards…"), "pay", view, voice)
    if draft is None or not subset.allows(draft):
        return Screen([question], [picker])
    label = move_labels.label(view, draft, voice)
    if len(label) > choices.LONGEST_BUTTON:
        label = voice.say("Pay with {cards}", cards=names.cards(len(draft.args), voice))
    pay = Buttons([Choice(label, draft, sign=signs.CARDS, primary=True)])
    return Screen([*wording.warning(ends(view, draft), voice), question], [picker, pay])


_SCREENS: dict[Phase, Callable[[View, Decision, Voice], Screen]] = {
    Phase.KEEP: _keeping,
    Phase.STUDY: _keeping,
    Phase.GRAVEYARD: _graveyard,
    Phase.THEATER: _theater,
    Phase.WARRANT: _warrant,
    Phase.BRIBE: _bribe,
    Phase.THREAT: _threat,
    Phase.TAKE: _taking,
    Phase.GIVE: _giving,
}
