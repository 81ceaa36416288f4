"""The plan screen: one tap for each card to come, and one for all their aims."""

from bot.engine import Buttons, Choice, Control, Menu, Move, Screen, Voice, mark
from bot.games.colt_express.policy import aims, orders, plans
from bot.games.colt_express.policy.orders import Plan
from bot.games.colt_express.presenter import names, panel, plan_text, signs
from bot.games.colt_express.presenter.plan_text import sentences, stopped
from bot.games.colt_express.rules import moves
from bot.games.colt_express.rules.schedule import Slot
from bot.games.colt_express.rules.view import SeenCard, View

__all__ = ["screen", "sentences", "stopped"]

_MOST_BUTTONS = 8
_STANDING = {
    plans.ALWAYS_USUAL: mark("Usual targets, every robbery"),
    plans.NEVER_USUAL: mark("Ask me where I gave no target"),
    plans.ALWAYS_KEEP: mark("Always keep all but bullets"),
    plans.NEVER_KEEP: mark("Ask me what to keep"),
}


def screen(view: View, plan: Plan | None, draft: Move | None, voice: Voice) -> Screen | None:
    plan = orders.current(plan, view)
    standing = [_standing(order, voice) for order in plans.standing_orders(plan, view)]
    if not standing:
        return None
    cards = {plans.aim_order(plan, seen): seen for seen in orders.aimable(plan, view)}
    if draft in cards:
        return _aiming(view, plan, cards[draft], voice)
    lines: list[str] = []
    controls: list[Control] = []
    if not plan.usual:
        offer = voice.say("With the usual targets, no robbery waits for you:")
        lines = [offer, plan_text.usual_aims(voice)]
        controls.append(Buttons([standing.pop(0)]))
    if opening := orders.next_opening(plan, view):
        slot, offered = opening
        lines.append(_next_question(slot, offered, voice))
        plays = [_play(view, plan, slot, move, voice) for move in offered]
        room = _MOST_BUTTONS - len(controls)
        controls.append(_fitted(plays, room, voice.say("Choose a card…")))
    more = [_card_part(view, plan, seen, voice) for seen in cards.values()] + standing
    if plan.plays:
        more.insert(0, Choice(voice.say("Take back the last"), plans.back_order(plan), sign="↩️"))
    if more:
        controls.append(Menu(voice.say("Choose a target, or change your plan…"), more))
    return Screen(lines, controls)


def _fitted(choices: list[Choice], room: int, prompt: str) -> Control:
    return Buttons(choices) if len(choices) <= room else Menu(prompt, choices)


def _standing(order: Move, voice: Voice) -> Choice:
    label = voice.say(_STANDING.get(order, mark("Usual targets, this robbery only")))
    return Choice(label, order, primary=order == plans.ALWAYS_USUAL)


def _next_question(slot: Slot, offered: list[Move], voice: Voice) -> str:
    if moves.PASS in offered:
        return voice.say("**Cover that shot?**")
    kind = names.signed_turn(slot.kind, voice)
    return voice.say("**Your card for turn {number}?** ({kind})", number=slot.turn + 1, kind=kind)


def _play(view: View, plan: Plan, slot: Slot, move: Move, voice: Voice) -> Choice:
    label, sign = panel.card_label(view, move, voice)
    label = voice.say("Then: {card}", card=label)
    return Choice(label, plans.play_order(plan, slot.number, move), sign=sign)


def _card_part(view: View, plan: Plan, seen: SeenCard, voice: Voice) -> Choice:
    assert seen.card
    label = f"{plan_text.card_in_turn(view, plan, seen, voice)}…"
    aim, _ = plan_text.aim_label(seen.card, plan.aim_for(seen), voice)
    part = plans.aim_order(plan, seen)
    return Choice(label, part, aim, signs.ACTIONS[seen.card.action], part=True)


def _aiming(view: View, plan: Plan, seen: SeenCard, voice: Voice) -> Screen:
    assert seen.card
    choices, cars = list[Choice](), list[Choice]()
    for aim in aims.possible(view, seen.card):
        label, sign = plan_text.aim_label(seen.card, aim, voice)
        choice = Choice(label, plans.aim_order(plan, seen, aim), sign=sign)
        (cars if aim.isdigit() else choices).append(choice)
    question = voice.say("**Which target for {card}?**", card=names.signed_card(seen.card, voice))
    controls: list[Control] = [Buttons(choices)]
    if cars:
        controls.append(Menu(voice.say("To one car…"), cars))
    return Screen([question], controls)
