"""The controls for a character's power and for districts, and the screens that they open."""

from collections.abc import Sequence

from bot.engine import Buttons, Choice, Control, Decision, Menu, Move, Screen, Voice, mark
from bot.games.citadels.presenter import board, choices, marking, move_labels, names, signs, wording
from bot.games.citadels.presenter.consequences import ends
from bot.games.citadels.rules import moves, scoring
from bot.games.citadels.rules.components import CHARACTER_BY_KEY, Character, Colour
from bot.games.citadels.rules.powers import rank_8
from bot.games.citadels.rules.view import View

_MENUS = {
    "swap": mark("Swap hands with a player…"),
    "destroy": mark("Destroy a district…"),
    "look": mark("Take a card from a hand…"),
    "crown": mark("Give the crown to…"),
    "alms": mark("Take alms from…"),
    "seize": mark("Seize a district…"),
    "beautify": mark("Beautify a district…"),
    "laboratory": mark("Sell a card at the Laboratory…"),
    "museum": mark("Put a card under the Museum…"),
    "armory": mark("Destroy with the Armory…"),
    "income": mark("Coins, cards or both…"),
}
_PARTS = {
    "kill": mark("Kill…"),
    "rob": mark("Rob…"),
    "warrants": mark("Warrants…"),
    "threats": mark("Threaten…"),
    "laboratory": mark("Laboratory…"),
    "museum": mark("Museum…"),
    "armory": mark("Armory…"),
    "income": mark("Income…"),
}
"""The verbs behind a button, so that a city full of purple still fits one screen."""
_IN_TWO_STEPS = {
    "spy": mark("Spy on a player…"),
    "trade": mark("Trade for a district…"),
}
_QUESTIONS = {
    "kill": mark("**Whom do you kill?** They lose their turn."),
    "rob": mark("**Whom do you rob** of all their coins?"),
    "bewitch": mark("**Whom do you bewitch?** You play their turn, if anyone has it."),
    "crown": mark("**Who gets the crown?**"),
    "laboratory": mark("**Which card do you sell?**"),
    "museum": mark("**Which card goes under the Museum?**"),
    "armory": mark("**What do you destroy?** You lose the Armory."),
    "income": mark("**How do you take your income?**"),
}
_NOT_POWERS = ("coins", "draw", "build", "end")


def offered(view: View, decision: Decision) -> dict[str, list[Move]]:
    """The moves of powers and districts, by verb. An income of coins comes by itself."""
    by_verb: dict[str, list[Move]] = {}
    for move in decision.moves:
        if move.verb not in _NOT_POWERS and not is_coin_income(view, move):
            by_verb.setdefault(move.verb, []).append(move)
    return by_verb


def is_coin_income(view: View, move: Move) -> bool:
    return move == moves.INCOME and not view.table.acting.character.earns_cards


def controls(view: View, decision: Decision, voice: Voice) -> tuple[list[Control], list[Choice]]:
    """The menus, and the buttons."""
    menus: list[Control] = []
    buttons: list[Choice] = []
    for verb, found in offered(view, decision).items():
        if _is_behind_button(view, verb, found):
            buttons.append(
                Choice(voice.say(_PARTS[verb]), Move(verb), sign=signs.VERBS[verb], part=True)
            )
        elif verb in _IN_TWO_STEPS:
            menus.append(Menu(voice.say(_IN_TWO_STEPS[verb]), _first_steps(view, found, voice)))
        elif verb in _MENUS and found != [moves.INCOME] and (verb != "alms" or len(found) > 1):
            menus.append(_menu(view, found, voice))
        else:
            buttons += [choices.choice(view, move, voice) for move in found]
        if verb == "swap" and decision.subset is not None:
            menus.append(redraw_picker(view, voice))
    return menus, buttons


def redraw_picker(view: View, voice: Voice) -> Control:
    return choices.hand_picker(voice.say("Or tick cards to redraw…"), "exchange", view, voice)


def part(view: View, decision: Decision, draft: Move | None, voice: Voice) -> Screen | None:
    """The screen that a part opens, or `None` if the draft is no part of a power."""
    found = offered(view, decision).get(draft.verb) if draft else None
    if draft is None or found is None:
        return None
    if draft.verb in _IN_TWO_STEPS:
        second = [move for move in found if _first_step(move) == draft]
        return _second_step(view, second, voice) if second else None
    if draft.verb in ("warrants", "threats"):
        chosen = marking.chosen_in(view, view.table.acting.character, Move(draft.verb), draft)
        return None if chosen is None else _marks(view, found, chosen, voice)
    opens = not draft.args and _is_behind_button(view, draft.verb, found)
    return question(view, found, voice) if opens else None


def question(view: View, found: Sequence[Move], voice: Voice) -> Screen:
    """A whole screen for the moves of one verb."""
    verb = found[0].verb
    if verb in ("warrants", "threats"):
        return _marks(view, found, [], voice)
    asked = voice.say(_QUESTIONS[verb])
    if verb in _MENUS:
        return Screen([asked], [_menu(view, found, voice)])
    lines = [*board.packs_passed(view, voice), *wording.warning(ends(view, found[-1]), voice)]
    return Screen([*lines, asked], _targets(view, found, voice))


def _is_behind_button(view: View, verb: str, found: Sequence[Move]) -> bool:
    return verb in _PARTS and found != [moves.INCOME] and (view.table.revised or verb not in _MENUS)


def _menu(view: View, found: Sequence[Move], voice: Voice) -> Menu:
    """One verb's moves, with the fullest hand or the leader's city first."""
    table, verb = view.table, found[0].verb
    if verb in ("swap", "look"):
        found = sorted(found, key=lambda move: -table.players[moves.seat_of(move.args[0])].cards)
    elif verb in ("destroy", "seize", "armory"):
        found = _leader_first(view, found)
    return choices.menu(voice.say(_MENUS[verb]), view, found, voice)


def _leader_first(view: View, found: Sequence[Move]) -> list[Move]:
    """Moves against cities, from the leader's down. The viewer's own comes last."""
    table = view.table
    points = {moves.seat_word(seat): scoring.total(table, seat) for seat in table.others(view.me)}
    return sorted(found, key=lambda move: -points.get(move.args[-2], -1))


def _targets(view: View, found: Sequence[Move], voice: Voice) -> list[Control]:
    """Characters that may be in play are buttons. Those known to be out wait in a menu."""
    live: list[Choice] = []
    idle = [choices.choice(view, move, voice) for move in found if moves.NOBODY in move.args]
    declinable = bool(idle)
    for move in found:
        if who := CHARACTER_BY_KEY.get(move.args[0]):
            choice = Choice(move_labels.target(view, who, voice), move, sign=signs.CHARACTERS[who])
            (idle if who in view.unused else live).append(choice)
    if len(idle) <= 1 or not live:
        return [Buttons([*live, *idle])]
    prompt = mark("Nobody, or one that is out…") if declinable else mark("One that is out…")
    return [Buttons(live), Menu(voice.say(prompt), idle)]


def _marks(view: View, found: Sequence[Move], chosen: Sequence[Character], voice: Voice) -> Screen:
    asked = marking.screen(view, view.table.acting.character, Move(found[0].verb), chosen, voice)
    if chosen:
        return Screen([*wording.warning(ends(view, found[0]), voice), *asked.lines], asked.controls)
    nobody = Buttons([choices.choice(view, found[-1], voice)])
    return Screen([*board.packs_passed(view, voice), *asked.lines], [*asked.controls, nobody])


def _first_step(move: Move) -> Move:
    """Whom to spy on, or which district to trade for."""
    return Move(move.verb, move.args[:1] if move.verb == "spy" else move.args[1:])


def _first_steps(view: View, found: Sequence[Move], voice: Voice) -> list[Choice]:
    table, steps = view.table, []
    if found[0].verb == "spy":
        found = sorted(found, key=lambda move: -table.players[moves.seat_of(move.args[0])].cards)
    else:
        found = _leader_first(view, found)
    for step in dict.fromkeys(map(_first_step, found)):
        seat = moves.seat_of(step.args[0])
        label = voice.who(seat)
        if step.verb == "trade":
            built = table.building(step.args[1])
            label = voice.say(
                "{name}'s {card} ({cost})",
                name=label,
                card=names.building(built, voice),
                cost=built.cost,
            )
        steps.append(
            Choice(label, step, board.holdings(table, seat), signs.of_move(step), part=True)
        )
    return steps


def _second_step(view: View, found: Sequence[Move], voice: Voice) -> Screen:
    if found[0].verb == "trade":
        owner, built = rank_8.target_of(view.table, found[0].args)
        asked = voice.say(
            "**What do you give for {name}'s {card}?**",
            name=voice.who(owner),
            card=names.building(built, voice),
        )
        return Screen(
            [asked], [choices.menu(voice.say("One of your districts…"), view, found, voice)]
        )
    name = voice.who(moves.seat_of(found[0].args[0]))
    colours = [(move, Colour(move.args[1])) for move in found]
    buttons = [
        Choice(names.colour(colour, voice), move, sign=signs.COLOURS[colour])
        for move, colour in colours
    ]
    return Screen(
        [voice.say("**Which colour do you look for in {name}'s hand?**", name=name)],
        [Buttons(buttons)],
    )
