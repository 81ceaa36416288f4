"""The plan screen: one tap for each card to come, and one for all their aims."""

from bot.engine import Buttons, Choice, Control, Menu, Move, Screen, Voice, mark
from bot.games.colt_express.policy import aims, orders, plans
from bot.games.colt_express.policy.aims import Stop
from bot.games.colt_express.policy.orders import Plan
from bot.games.colt_express.presenter import names, panel, signs
from bot.games.colt_express.rules import moves
from bot.games.colt_express.rules.components import Action, Bandit, Card
from bot.games.colt_express.rules.schedule import Slot
from bot.games.colt_express.rules.view import SeenCard, View

_USUAL_AIMS = {
    Action.MOVE: mark("Where my later cards pay best"),
    Action.FIRE: mark("The richest rival"),
    Action.ROB: mark("The best loot"),
    Action.PUNCH: mark("The rival with the best loot"),
    Action.MARSHAL: mark("Onto rivals, away from me"),
}
_PLAIN_AIMS = {
    aims.ASK: (mark("Ask me"), "🔔"),
    moves.FORWARD: (mark("Towards the engine"), signs.FORWARD),
    moves.BACKWARD: (mark("Towards the last car"), signs.BACKWARD),
}
_STANDING = {
    plans.ALWAYS_USUAL: mark("Usual aims, every round"),
    plans.NEVER_USUAL: mark("Stop usual aims"),
    plans.ALWAYS_KEEP: mark("Always keep all but bullets"),
    plans.NEVER_KEEP: mark("Ask me what to keep"),
}
_STOPPED: dict[str, str] = {
    Stop.CARD_GONE: mark("The card that you lined up can no longer be played."),
    Stop.WASTED: mark("After the cards played since, your next card would probably find nothing."),
    Stop.DISPLACED: mark("After the cards played since, you would probably be somewhere else."),
    Stop.OUT_OF_REACH: mark("Your Move cannot go where you aimed it."),
    Stop.MARSHAL_IN_THE_WAY: mark("The Marshal stands where you aimed your Move."),
}
_MOST_AIMS_READ_BACK = 6


def screen(view: View, plan: Plan | None, draft: Move | None, voice: Voice) -> Screen | None:
    plan = orders.current(plan, view)
    standing = [_standing(order, voice) for order in plans.standing_orders(plan, view)]
    if not standing:
        return None
    cards = {plans.aim_order(plan, seen): seen for seen in orders.aimable(plan, view)}
    if draft in cards:
        return _aiming(view, plan, cards[draft], voice)
    lines = [] if plan.usual else _case_for_usual_aims(list(cards.values()), voice)
    controls: list[Control] = []
    if plan.plays:
        standing.append(Choice(voice.say("Take back the last"), plans.back_order(plan), sign="↩️"))
    room = panel.MOST_BUTTONS - len(standing)
    if opening := orders.next_opening(plan, view):
        slot, offered = opening
        lines.append(_next_question(slot, offered, voice))
        plays = [_play(view, plan, slot, move, voice) for move in offered]
        controls.append(_fitted(plays, room, voice.say("Line up a card…")))
        room = 0
    elif cards and plan.usual:
        lines.append(voice.say("Your cards are aimed. Tap one to aim it differently."))
    controls.append(Buttons(standing))
    if cards:
        every = list(cards.values())
        parts = [_card_part(view, plan, seen, every, voice) for seen in every]
        controls.append(_fitted(parts, room, voice.say("Aim one card…")))
    return Screen(lines, controls)


def _fitted(choices: list[Choice], room: int, prompt: str) -> Control:
    return Buttons(choices) if len(choices) <= room else Menu(prompt, choices)


def _standing(order: Move, voice: Voice) -> Choice:
    label = voice.say(_STANDING.get(order, mark("Usual aims, this round")))
    return Choice(label, order, primary=order == plans.ALWAYS_USUAL)


def _case_for_usual_aims(cards: list[SeenCard], voice: Voice) -> list[str]:
    """What the usual aims would do with the seat's cards, or with any before it has some."""
    held = dict.fromkeys(seen.card.action for seen in cards if seen.card) or _USUAL_AIMS
    lines = [_aimed(Card(action), aims.USUAL, voice) for action in held]
    intro = voice.say("Switch on **usual aims**, and your cards will be carried out like this:")
    return [intro, *lines]


def _next_question(slot: Slot, offered: list[Move], voice: Voice) -> str:
    if moves.PASS in offered:
        return voice.say("**Cover that shot?**")
    kind = names.signed_turn(slot.kind, voice)
    return voice.say("**Line up turn {number}** ({kind})", number=slot.turn + 1, kind=kind)


def _play(view: View, plan: Plan, slot: Slot, move: Move, voice: Voice) -> Choice:
    label, sign = panel.card_label(view, move, voice)
    label = voice.say("Then: {card}", card=label)
    return Choice(label, plans.play_order(plan, slot.number, move), sign=sign)


def _card_part(
    view: View, plan: Plan, seen: SeenCard, every: list[SeenCard], voice: Voice
) -> Choice:
    """A turn of speeding up can hold the same card twice, and then the two are numbered."""
    assert seen.card
    turn, card = view.schedule[seen.slot].turn, names.card(seen.card, voice)
    alike = [its for its in every if its.card == seen.card and view.schedule[its.slot].turn == turn]
    if len(alike) > 1:
        card = f"{card} ({alike.index(seen) + 1}/{len(alike)})"
    label = voice.say("Turn {turn}: {card}…", turn=turn + 1, card=card)
    aim, _ = _aim_label(seen.card, plan.aim_for(seen), voice)
    part = plans.aim_order(plan, seen)
    return Choice(label, part, aim, signs.ACTIONS[seen.card.action], part=True)


def _aiming(view: View, plan: Plan, seen: SeenCard, voice: Voice) -> Screen:
    assert seen.card
    choices, cars = list[Choice](), list[Choice]()
    for aim in aims.possible(view, seen.card):
        label, sign = _aim_label(seen.card, aim, voice)
        choice = Choice(label, plans.aim_order(plan, seen, aim), sign=sign)
        (cars if aim.isdigit() else choices).append(choice)
    question = voice.say("**How will you aim {card}?**", card=names.signed_card(seen.card, voice))
    controls: list[Control] = [Buttons(choices)]
    if cars:
        controls.append(_fitted(cars, panel.MOST_BUTTONS - len(choices), voice.say("To one car…")))
    return Screen([question], controls)


def _aim_label(card: Card, aim: str, voice: Voice) -> tuple[str, str]:
    if aim == aims.USUAL:
        return voice.say(_USUAL_AIMS[card.action]), signs.ACTIONS[card.action]
    if aim in _PLAIN_AIMS:
        label, sign = _PLAIN_AIMS[aim]
        return voice.say(label), sign
    if aim.isdigit():
        return names.car(int(aim), voice), signs.CAR if int(aim) else signs.LOCOMOTIVE
    if card.action is Action.FIRE:
        label = mark("{bandit}, else the richest")
    else:
        label = mark("{bandit}, else the best loot")
    return voice.say(label, bandit=names.bandit(aim, voice)), signs.BANDITS[Bandit(aim)]


def _aimed(card: Card, aim: str, voice: Voice) -> str:
    return f"{names.signed_card(card, voice)} → {_aim_label(card, aim, voice)[0]}"


def sentences(view: View, plan: Plan, voice: Voice) -> list[str]:
    plan, told = orders.current(plan, view), []
    if plan.plays:
        labels = (panel.card_label(view, play.move, voice) for play in plan.plays)
        order = " → ".join(names.signed(sign, label).strip() for label, sign in labels)
        told.append(voice.say("You will play, in order: {cards}", cards=order))
    in_order = sorted(plan.aims, key=lambda aim: aim.slot)
    told += [_aimed(aim.card, aim.word, voice) for aim in in_order[:_MOST_AIMS_READ_BACK]]
    if in_order[_MOST_AIMS_READ_BACK:]:
        told.append("…")
    if plan.usual_always:
        told.append(voice.say("In every round, a card with no aim of its own takes the usual one."))
    elif plan.usual_this_round:
        told.append(voice.say("In this round, a card with no aim of its own takes the usual one."))
    if plan.keeps_actions:
        told.append(voice.say("You will keep your action cards and discard your bullets."))
    return told


def stopped(reason: str, voice: Voice) -> str:
    return voice.say(_STOPPED[reason])
