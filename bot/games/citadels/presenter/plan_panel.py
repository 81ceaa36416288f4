"""The plan screen: the next turn that wants orders, or else the next draft."""

from bot.engine import Buttons, Choice, Control, Menu, Move, Screen, Voice, mark
from bot.games.citadels.policy import orders
from bot.games.citadels.policy.orders import Plan, TurnPlan, Wish
from bot.games.citadels.policy.plans import Stop
from bot.games.citadels.presenter import board, names, signs
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import (
    CHARACTER_BY_KEY,
    DISTRICT_BY_KEY,
    Character,
    destruction_price,
)
from bot.games.citadels.rules.view import View

_STOPS: dict[str, str] = {
    Stop.RANKING_GONE: mark("None of the characters that you ranked is in the pack."),
    Stop.ROBBED: mark("You were robbed."),
    Stop.SWAPPED: mark("The Magician swapped hands with you."),
    Stop.FINAL_ROUND: mark("A city has been completed, so this is the final round."),
    Stop.CANNOT_BUILD: mark("You cannot build the district that you planned."),
    Stop.DECK_EMPTY: mark("The deck is empty."),
    Stop.TARGET_GONE: mark("The target that you chose is out of reach."),
    Stop.SMALLER_HAND: mark("The hand that you wanted has fewer cards now."),
}

_TURNS: dict[tuple[str, str], str] = {
    ("coins", ""): mark("Take {action_coins} coins, build the {card} ({cost})."),
    ("coins", Wish.DEAREST): mark("Take {action_coins} coins, build the costliest you can."),
    ("coins", Wish.NOTHING): mark("Take {action_coins} coins, build nothing."),
    ("draw", ""): mark("Draw, build the {card} ({cost})."),
    ("draw", Wish.DEAREST): mark("Draw, build the costliest you can."),
    ("draw", Wish.NOTHING): mark("Draw, build nothing."),
}
_KEEPING = mark("You keep the costliest card that is new to you.")

_POWERS: dict[tuple[Character, str], str] = {
    (Character.ASSASSIN, ""): mark("Kill the {character}."),
    (Character.ASSASSIN, Wish.NOTHING): mark("Kill nobody."),
    (Character.THIEF, ""): mark("Rob the {character}."),
    (Character.THIEF, Wish.NOTHING): mark("Rob nobody."),
    (Character.MAGICIAN, ""): mark("Swap hands with {name}."),
    (Character.MAGICIAN, Wish.SPARES): mark("Redraw any cards that you can never build."),
    (Character.MAGICIAN, Wish.NOTHING): mark("Keep your hand."),
    (Character.ARCHITECT, Wish.DEAREST): mark("Go on building, the costliest first."),
    (Character.ARCHITECT, Wish.CHEAPEST): mark("Go on building, the cheapest first."),
    (Character.ARCHITECT, Wish.NOTHING): mark("Build no more than one."),
    (Character.WARLORD, ""): mark("Destroy {name}'s {card} for {price}."),
    (Character.WARLORD, Wish.FREE): mark("Destroy for free if you can, the leader first."),
    (Character.WARLORD, Wish.NOTHING): mark("Destroy nothing."),
}

_GRAVEYARD: dict[str, str] = {
    Wish.NEW: mark("Graveyard: take any district that is new to you."),
    Wish.NOTHING: mark("Graveyard: never take a district."),
}


def screen(view: View, plan: Plan | None, draft: Move | None, voice: Voice) -> Screen | None:
    plan = orders.current(plan, view)
    for character in orders.turns_to_come(view):
        if draft == _turn_part(character):
            return _turn_screen(view, character, None, voice)
    lines: list[str] = []
    controls: list[Control] = []
    ranks = [_rank_choice(order, voice) for order in orders.ranking_orders(plan, view)]
    if unfinished := orders.unfinished_turn(plan, view):
        wanting = _turn_screen(view, unfinished, plan.turn(unfinished), voice)
        lines, controls = [*wanting.lines], [*wanting.controls]
        if ranks:
            controls.append(Menu(voice.say("Rank characters for the draft…"), ranks))
    elif ranks:
        lines, controls = [_ranking_question(plan, view, voice)], [Buttons(ranks)]
    answers = [_answer_choice(order, voice) for order in orders.graveyard_orders(plan, view)]
    if answers and not plan.graveyard:
        lines.append(voice.say("You can leave a standing answer for your Graveyard."))
    if more := [*answers, *_changes(plan, view, unfinished, voice)]:
        controls.append(Menu(voice.say("Add to your plan, or change it…"), more))
    return Screen(lines, controls) if controls else None


def sentences(view: View, plan: Plan, voice: Voice) -> list[str]:
    plan = orders.current(plan, view)
    lines = [_read_turn(turn, voice) for turn in plan.turns]
    if plan.ranking:
        ranking = " › ".join(names.character(who, voice) for who in plan.ranking)
        told = [
            voice.say(
                "Round {number}: your choice is {ranking}.",
                number=plan.draft,
                ranking=ranking,
            )
        ]
        if len(view.table.players) == 2:
            told.append(voice.say("Discard the last, if the whole pack is ranked."))
        if orders.unranked(plan, view):
            told.append(voice.say("If none is in the pack, you are asked."))
        lines.append(names.run_on(told, voice))
    if plan.graveyard:
        lines.append(voice.say(_GRAVEYARD[plan.graveyard]))
    return lines or [voice.say("No orders are left.")]


def stopped(reason: str, voice: Voice) -> str:
    return voice.say(_STOPS[reason])


def _turn_part(character: Character) -> Move:
    return Move("turn", (character.key,))


def _turn_screen(view: View, character: Character, turn: TurnPlan | None, voice: Voice) -> Screen:
    """The menus for whatever `turn` does not say yet."""
    controls = []
    if turn is None or not turn.action:
        choices = [_turn_choice(order, voice) for order in orders.turn_orders(view, character)]
        controls.append(Menu(voice.say("Coins or cards, and what to build…"), choices))
    powers = [_power_choice(view, order, voice) for order in orders.power_orders(view, character)]
    if powers and (turn is None or turn.lacks_power):
        controls.append(Menu(voice.say("How to use your power…"), powers))
    line = voice.say(
        "**Plan your turn as the {character}.** As things stand, you will start it with {coins}.",
        character=names.signed_character(character, voice),
        coins=names.coins(orders.likely_funds(view, character), voice),
    )
    return Screen([line], controls)


def _ranking_question(plan: Plan, view: View, voice: Voice) -> str:
    if orders.ranked(plan, view):
        return voice.say("**And if that is gone?**")
    number = orders.next_draft(view)
    return voice.say("**Which character do you want most in round {number}?**", number=number)


def _rank_choice(order: Move, voice: Voice) -> Choice:
    if order == orders.RANK_THE_REST:
        return Choice(voice.say("Rank the rest for me"), order, primary=True)
    who = CHARACTER_BY_KEY[order.args[0]]
    return Choice(names.character(who, voice), order, names.power(who, voice), signs.of_move(order))


def _turn_choice(order: Move, voice: Voice) -> Choice:
    _, action, build = order.args
    detail = voice.say(_KEEPING) if action == "draw" else ""
    return Choice(_read_action(action, build, voice), order, detail, signs.VERBS[action])


def _power_choice(view: View, order: Move, voice: Voice) -> Choice:
    character, words = CHARACTER_BY_KEY[order.args[0]], order.args[1:]
    detail = board.holdings(view.table, moves.seat_of(words[0])) if words[0].isdigit() else ""
    target = CHARACTER_BY_KEY.get(words[0])
    if target in view.table.round.face_up:
        detail = voice.say("Out of this round")
    sign = signs.CHARACTERS[target] if target else ""
    return Choice(_read_power(character, words, voice), order, detail, sign)


def _answer_choice(order: Move, voice: Voice) -> Choice:
    return Choice(voice.say(_GRAVEYARD[order.args[0]]), order, sign=signs.VERBS["graveyard"])


def _changes(plan: Plan, view: View, shown: Character | None, voice: Voice) -> list[Choice]:
    choices = [
        Choice(
            voice.say("Plan the {character}'s turn…", character=names.character(who, voice)),
            _turn_part(who),
            sign=signs.CHARACTERS[who],
            part=True,
        )
        for who in orders.turns_to_come(view)
        if who is not shown
    ]
    for order in orders.forgetting_orders(plan, view):
        if order == orders.FORGET_RANKING:
            label = voice.say("Forget the ranking")
        elif order == orders.FORGET_GRAVEYARD:
            label = voice.say("Graveyard: ask each time.")
        else:
            character = names.character(CHARACTER_BY_KEY[order.args[0]], voice)
            label = voice.say("Forget the {character}'s turn", character=character)
        choices.append(Choice(label, order, sign=signs.NOTHING))
    return choices


def _read_turn(turn: TurnPlan, voice: Voice) -> str:
    steps = []
    if turn.action:
        steps.append(_read_action(turn.action, turn.build, voice))
    if turn.action == "draw":
        steps.append(voice.say(_KEEPING))
    if turn.power:
        steps.append(_read_power(turn.character, turn.power, voice))
    if not turn.complete:
        steps.append(voice.say("You are asked for the rest."))
    character = names.character(turn.character, voice)
    told = names.run_on(steps, voice)
    return voice.say("As the {character}: {steps}", character=character, steps=told)


def _read_action(action: str, build: str, voice: Voice) -> str:
    if card := DISTRICT_BY_KEY.get(build):
        name = names.district(card, voice)
        return voice.say(_TURNS[action, ""], card=name, cost=card.cost, **names.FIGURES)
    return voice.say(_TURNS[action, build], **names.FIGURES)


def _read_power(character: Character, words: tuple[str, ...], voice: Voice) -> str:
    if wish := _POWERS.get((character, words[0])):
        return voice.say(wish)
    facts: dict[str, object] = {}
    if words[0] in CHARACTER_BY_KEY:
        facts["character"] = names.character(CHARACTER_BY_KEY[words[0]], voice)
    else:
        facts["name"] = voice.who(moves.seat_of(words[0]))
    if card := DISTRICT_BY_KEY.get(words[-1]):
        facts |= {"card": names.district(card, voice), "price": destruction_price(card)}
    return voice.say(_POWERS[character, ""], **facts)
