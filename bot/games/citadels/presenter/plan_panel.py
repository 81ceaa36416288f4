"""The plan screen: the next turn that wants orders, or else the next draft."""

from bot.engine import Buttons, Choice, Control, Menu, Move, Screen, Voice
from bot.games.citadels.policy import budget, orders, plan_parts
from bot.games.citadels.policy.plan_parts import Plan, TurnPlan
from bot.games.citadels.presenter import board, names, plan_text, signs
from bot.games.citadels.presenter.plan_text import sentences, stopped
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import CHARACTER_BY_KEY, Character
from bot.games.citadels.rules.view import View

__all__ = ["screen", "sentences", "stopped"]


def screen(view: View, plan: Plan | None, draft: Move | None, voice: Voice) -> Screen | None:
    plan = plan_parts.current(plan, view)
    for character in plan_parts.turns_to_come(view):
        if draft == _turn_part(character):
            return _turn_screen(view, plan, character, None, voice)
    lines: list[str] = []
    controls: list[Control] = []
    ranks = [
        _rank_choice(order, voice)
        for order in orders.ranking_orders(plan, view)
        if order != orders.RANK_THE_REST or plan_parts.ranked(plan, view)
    ]
    if unfinished := plan_parts.unfinished_turn(plan, view):
        wanting = _turn_screen(view, plan, unfinished, plan.turn(unfinished), voice)
        lines, controls = [*wanting.lines], [*wanting.controls]
        if ranks:
            controls.append(Menu(voice.say("Which character next…"), ranks))
    elif ranks:
        lines, controls = [_ranking_question(plan, view, voice)], [Buttons(ranks)]
    answers = [_answer_choice(order, voice) for order in orders.graveyard_orders(plan, view)]
    if answers and not plan.graveyard:
        lines.append(voice.say("You can answer for your Graveyard in advance."))
    if more := [*answers, *_changes(plan, view, unfinished, voice)]:
        controls.append(Menu(voice.say("Add to your plan, or change it…"), more))
    return Screen(lines, controls) if controls else None


def _turn_part(character: Character) -> Move:
    return Move("turn", (character.key,))


def _turn_screen(
    view: View, plan: Plan, character: Character, turn: TurnPlan | None, voice: Voice
) -> Screen:
    """The menus for whatever `turn` does not say yet, without what the plan could not pay for."""

    def fitting(offered: list[Move]) -> list[Move]:
        return [order for order in offered if orders.fits(plan, order, view)]

    controls = []
    if turn is None or not turn.action:
        choices = [_turn_choice(it, voice) for it in fitting(orders.turn_orders(view, character))]
        controls.append(Menu(voice.say("Coins or cards, and what to build…"), choices))
    powers = [
        _power_choice(view, it, voice) for it in fitting(orders.power_orders(view, character))
    ]
    if powers and (turn is None or turn.lacks_power):
        controls.append(Menu(voice.say("How to use your power…"), powers))
    line = voice.say(
        "**Plan your turn as the {character}.** As things stand, you will start it with {coins}.",
        character=names.signed_character(character, voice),
        coins=names.coins(budget.likely_funds(plan, view, character), voice),
    )
    return Screen([line], controls)


def _ranking_question(plan: Plan, view: View, voice: Voice) -> str:
    if plan_parts.ranked(plan, view):
        return voice.say("**And if that is gone?**")
    number = plan_parts.next_draft(view)
    return voice.say("**Which character do you want most in round {number}?**", number=number)


def _rank_choice(order: Move, voice: Voice) -> Choice:
    if order == orders.RANK_THE_REST:
        return Choice(voice.say("Sort the rest for me"), order, primary=True)
    who = CHARACTER_BY_KEY[order.args[0]]
    return Choice(names.character(who, voice), order, names.power(who, voice), signs.of_move(order))


def _turn_choice(order: Move, voice: Voice) -> Choice:
    _, action, build = order.args
    detail = voice.say(plan_text.KEEPING) if action == "draw" else ""
    return Choice(plan_text.action(action, build, voice), order, detail, signs.VERBS[action])


def _power_choice(view: View, order: Move, voice: Voice) -> Choice:
    character, words = CHARACTER_BY_KEY[order.args[0]], order.args[1:]
    detail = board.holdings(view.table, moves.seat_of(words[0])) if words[0].isdigit() else ""
    target = CHARACTER_BY_KEY.get(words[0])
    if target in view.table.round.face_up:
        detail = voice.say("Out of this round")
    elif target in view.characters:
        detail = voice.say("Your own character")
    sign = signs.CHARACTERS[target] if target else ""
    return Choice(plan_text.power(character, words, voice), order, detail, sign)


def _answer_choice(order: Move, voice: Voice) -> Choice:
    return Choice(plan_text.graveyard(order.args[0], voice), order, sign=signs.VERBS["graveyard"])


def _changes(plan: Plan, view: View, shown: Character | None, voice: Voice) -> list[Choice]:
    choices = [
        Choice(
            voice.say("Plan the {character}'s turn…", character=names.character(who, voice)),
            _turn_part(who),
            sign=signs.CHARACTERS[who],
            part=True,
        )
        for who in plan_parts.turns_to_come(view)
        if who is not shown
    ]
    for order in orders.forgetting_orders(plan, view):
        if order == orders.FORGET_RANKING:
            label = voice.say("Forget the list of characters")
        elif order == orders.FORGET_GRAVEYARD:
            label = voice.say("Graveyard: ask each time.")
        else:
            character = names.character(CHARACTER_BY_KEY[order.args[0]], voice)
            label = voice.say("Forget the {character}'s turn", character=character)
        choices.append(Choice(label, order, sign=signs.NOTHING))
    return choices
