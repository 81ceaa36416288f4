"""The plan screen: the next turn that wants orders, or else the next draft."""

from bot.engine import Buttons, Choice, Control, Menu, Move, Screen, Voice, mark
from bot.games.citadels.policy import answers, budget, orders, plan_parts
from bot.games.citadels.policy.answers import Topic
from bot.games.citadels.policy.plan_parts import Plan, TurnPlan
from bot.games.citadels.presenter import board, marking, names, plan_text, signs
from bot.games.citadels.presenter.plan_text import sentences, stopped
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import CHARACTER_BY_KEY, MARK_COUNTS, Character
from bot.games.citadels.rules.view import View

__all__ = ["screen", "sentences", "stopped"]

_MOST_BUTTONS = 8
_QUESTIONS = {
    Topic.WARRANT: mark(
        "**Do you confiscate, when a warrant comes up?** Then nobody waits for you."
    ),
    Topic.THREAT: mark("**Do you reveal, when a bribe is refused?** Then nobody waits for you."),
    Topic.HEIR: mark("**Who gets the crown from your Emperor?** Name two, in case one has it."),
    Topic.BRIBE: mark("**If a planned turn is threatened, do you pay?**"),
    Topic.THEATER: mark("**Does your Theater swap characters?**"),
}
_INVITATIONS = {
    Topic.BRIBE: mark("You can answer a threat in advance."),
    Topic.THEATER: mark("You can answer for your Theater in advance."),
    Topic.GRAVEYARD: mark("You can answer for your Graveyard in advance."),
}
_TOPICS = {
    Topic.WARRANT: (signs.WARRANT, mark("Warrants…"), mark("Warrants: ask each time.")),
    Topic.THREAT: (signs.THREAT, mark("Threats…"), mark("Threats: ask each time.")),
    Topic.HEIR: (signs.CROWN, mark("The crown…"), mark("Crown: ask each time.")),
    Topic.BRIBE: (signs.STOLEN, mark("Bribes…"), mark("Bribes: ask each time.")),
    Topic.THEATER: (signs.VERBS["theater"], mark("Theater…"), mark("Theater: ask each time.")),
    Topic.GRAVEYARD: (signs.VERBS["graveyard"], "", mark("Graveyard: ask each time.")),
}
"""A sign, the entry that opens its answers, and the one that forgets the answer."""


def screen(view: View, plan: Plan | None, draft: Move | None, voice: Voice) -> Screen | None:
    plan = plan_parts.current(plan, view)
    for character in plan_parts.turns_to_come(plan, view):
        if draft == _turn_part(character):
            return _turn_screen(view, plan, character, None, voice)
        if draft and (marks := _marking(view, character, draft, voice)):
            return marks
    for topic in answers.topics(plan, view):
        if draft == Move(topic.value) and topic in _QUESTIONS:
            return _topic_screen(view, plan, topic, voice)
    lines: list[str] = []
    controls: list[Control] = []
    ranks = [
        _rank_choice(view, order, voice)
        for order in orders.ranking_orders(plan, view)
        if order != orders.RANK_THE_REST or plan_parts.ranked(plan, view)
    ]
    unfinished, pressing = plan_parts.unfinished_turn(plan, view), None
    if unfinished:
        wanting = _turn_screen(view, plan, unfinished, plan.turn(unfinished), voice)
        lines, controls = [*wanting.lines], [*wanting.controls]
    elif pressing := answers.pressing(plan, view):
        wanting = _topic_screen(view, plan, pressing, voice)
        lines, controls = [*wanting.lines], [*wanting.controls]
    if ranks and controls:
        controls.append(Menu(voice.say("Which character next…"), ranks))
    elif ranks:
        listed = Menu(voice.say("Which character next…"), ranks)
        lines = [_ranking_question(plan, view, voice)]
        controls = [Buttons(ranks) if len(ranks) <= _MOST_BUTTONS else listed]
    invited = [topic for topic in answers.unanswered(plan, view) if topic in _INVITATIONS]
    lines += [voice.say(_INVITATIONS[topic]) for topic in invited[:1]]
    if more := [
        *_topic_choices(view, plan, pressing, voice),
        *_changes(plan, view, unfinished, voice),
    ]:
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
        offered = fitting(orders.turn_orders(view, character))
        prompt = (
            mark("Coins or cards, and what to build…")
            if character in view.characters
            else mark("What to build…")
        )
        controls.append(Menu(voice.say(prompt), [_turn_choice(view, it, voice) for it in offered]))
    offered = orders.power_orders(view, character) if turn is None or turn.lacks_power else []
    if offered:
        marks = character in MARK_COUNTS
        powers = [
            _power_choice(view, it, voice) for it in (offered[-1:] if marks else fitting(offered))
        ]
        if marks:
            powers.insert(
                0,
                Choice(
                    voice.say("Choose the characters…"), orders.power_order(character), part=True
                ),
            )
        controls.append(Menu(voice.say("How to use your power…"), powers))
    line = voice.say(
        "**Plan your turn as the {character}.** As things stand, you will start it with {coins}.",
        character=names.signed_character(character, voice),
        coins=names.coins(budget.likely_funds(plan, view, character), voice),
    )
    return Screen([line], controls)


def _marking(view: View, character: Character, draft: Move, voice: Voice) -> Screen | None:
    if character not in MARK_COUNTS or plan_parts.is_cut_short(view, character):
        return None
    stem = orders.power_order(character)
    chosen = marking.chosen_in(view, character, stem, draft)
    return None if chosen is None else marking.screen(view, character, stem, chosen, voice)


def _topic_screen(view: View, plan: Plan, topic: Topic, voice: Voice) -> Screen:
    menu = Menu(voice.say("Your answer…"), _answer_choices(view, plan, topic, voice))
    second = topic is Topic.HEIR and len(answers.given(plan, topic)) == 1
    return Screen(
        [voice.say("**And if they have the crown?**" if second else _QUESTIONS[topic])], [menu]
    )


def _topic_choices(view: View, plan: Plan, shown: Topic | None, voice: Voice) -> list[Choice]:
    """The Graveyard's two answers are listed here. The others have a screen each."""
    choices = []
    for topic in answers.topics(plan, view):
        sign, entry, _ = _TOPICS[topic]
        if not entry:
            choices += _answer_choices(view, plan, topic, voice)
        elif topic is not shown:
            choices.append(Choice(voice.say(entry), Move(topic.value), sign=sign, part=True))
    return choices


def _ranking_question(plan: Plan, view: View, voice: Voice) -> str:
    if plan_parts.ranked(plan, view):
        return voice.say("**And if that is gone?**")
    number = plan_parts.next_draft(view)
    return voice.say("**Which character do you want most in round {number}?**", number=number)


def _rank_choice(view: View, order: Move, voice: Voice) -> Choice:
    if order == orders.RANK_THE_REST:
        return Choice(voice.say("Sort the rest for me"), order, primary=True)
    who = CHARACTER_BY_KEY[order.args[0]]
    return Choice(
        names.character(who, voice),
        order,
        names.power(who, voice, view.table.cast),
        signs.of_move(order),
    )


def _turn_choice(view: View, order: Move, voice: Voice) -> Choice:
    _, action, build = order.args
    detail = voice.say(plan_text.KEEPING) if action == "draw" else ""
    return Choice(
        plan_text.action(view, action, build, voice),
        order,
        detail,
        signs.VERBS.get(action, signs.CITY),
    )


def _power_choice(view: View, order: Move, voice: Voice) -> Choice:
    character, words = CHARACTER_BY_KEY[order.args[0]], order.args[1:]
    detail = board.holdings(view.table, moves.seat_of(words[0])) if words[0].isdigit() else ""
    target = CHARACTER_BY_KEY.get(words[0])
    if target in view.table.round.face_up:
        detail = voice.say("Out of this round")
    elif target in view.characters:
        detail = voice.say("Your own character")
    sign = signs.CHARACTERS[target] if target else ""
    return Choice(plan_text.power(view, character, words, voice), order, detail, sign)


def _answer_choices(view: View, plan: Plan, topic: Topic, voice: Voice) -> list[Choice]:
    return [
        Choice(plan_text.answer(view, topic, order.args, voice), order, sign=_TOPICS[topic][0])
        for order in answers.orders(plan, view, topic)
    ]


def _changes(plan: Plan, view: View, shown: Character | None, voice: Voice) -> list[Choice]:
    choices = [
        Choice(
            voice.say("Plan the {character}'s turn…", character=names.character(who, voice)),
            _turn_part(who),
            sign=signs.CHARACTERS[who],
            part=True,
        )
        for who in plan_parts.turns_to_come(plan, view)
        if who is not shown
    ]
    for order in orders.forgetting_orders(plan, view):
        if order == orders.FORGET_RANKING:
            label = voice.say("Forget the list of characters")
        elif order.args[0] not in CHARACTER_BY_KEY:
            label = voice.say(_TOPICS[Topic(order.args[0])][-1])
        else:
            character = names.character(CHARACTER_BY_KEY[order.args[0]], voice)
            label = voice.say("Forget the {character}'s turn", character=character)
        choices.append(Choice(label, order, sign=signs.NOTHING))
    return choices
