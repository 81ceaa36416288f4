"""The plan screen: the next stops, and behind one menu what to do there."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.engine import Buttons, Choice, Control, Menu, Move, Screen, Voice, mark
from bot.games.tokaido.policy import amulets, orders
from bot.games.tokaido.policy.orders import ANSWERS, ASK, Plan, Topic, order
from bot.games.tokaido.presenter import move_labels, names, plan_text
from bot.games.tokaido.presenter.plan_text import sentences, stopped
from bot.games.tokaido.rules import moves
from bot.games.tokaido.rules.view import View

__all__ = ["screen", "sentences", "stopped"]

_NEAREST = 4
_CHANGE = Move("change")


def screen(view: View, plan: Plan | None, draft: Move | None, voice: Voice) -> Screen | None:
    if not orders.horizon(view):
        return None
    if draft == _CHANGE:
        return _topics(view, plan or Plan(), voice)
    for topic in orders.topics(view):
        if draft == order("change", topic):
            return _answers(topic, voice)
    return _route(orders.as_setting_out(view), plan or Plan(), voice)


def _route(view: View, plan: Plan, voice: Voice) -> Screen:
    ahead = orders.stops_ahead(plan, view)
    unlisted = [position for position in orders.horizon(view) if position not in ahead]
    free = moves.free_positions(view.table, view.me, moves.closed_stops(view.table, view.player))
    nearest = [position for position in unlisted if position in free][:_NEAREST]
    lines = [] if ahead else [voice.say("**Where next?** Tap three stops, best first.")]
    buttons = [move_labels.stop_in_brief(view, at, order("add", at), voice) for at in nearest]
    if not plan.has_orders_for_stops:
        buttons.append(Choice(voice.say("Shop, give and eat there"), orders.USUAL, primary=True))
        note = voice.say("The plan can also spend your coins at those stops, and will say how.")
        lines.append(f"-# {note}")
    elif amulets.wants_order(plan, view):
        label, _ = plan_text.order_text(Topic.AMULETS, orders.USE, voice)
        buttons.append(Choice(label, amulets.ORDER, primary=True))
    controls: list[Control] = [Buttons(buttons)] if buttons else []
    if len(unlisted) > len(nearest):
        stops = [_stop(view, position, voice) for position in unlisted]
        controls.append(Menu(voice.say("Add any stop…"), stops))
    controls.append(Menu(voice.say("Change your plan…"), list(_changes(view, ahead, voice))))
    return Screen(lines, controls)


def _stop(view: View, position: int, voice: Voice) -> Choice:
    choice = move_labels.stop_in_full(view, position, order("add", position), voice)
    if position in moves.free_positions(view.table, view.me):
        return choice
    return replace(choice, detail=voice.say("This space is taken."))


def _changes(view: View, ahead: tuple[int, ...], voice: Voice) -> Iterator[Choice]:
    inn = orders.horizon(view)[-1]
    yield Choice(voice.say("What to do at stops…"), _CHANGE, part=True)
    if inn not in ahead:
        label = (
            mark("Then each free stop to the inn") if ahead else mark("Each free stop to the inn")
        )
        yield Choice(voice.say(label), order("route", inn))
    if len(ahead) > 1:
        yield Choice(voice.say("Clear the stops"), orders.CLEAR)
    for position in ahead:
        stop = names.space(position, view.table.road.stops[position], voice)
        yield Choice(voice.say("Remove {stop}", stop=stop), order("skip", position))


def _topics(view: View, plan: Plan, voice: Voice) -> Screen:
    choices = []
    for topic in orders.topics(view):
        answer = plan.standing.get(topic, orders.WITHOUT_ORDER.get(topic, ASK))
        now, _ = plan_text.order_text(topic, answer, voice)
        title = voice.say(plan_text.TOPICS[topic])
        choices.append(Choice(title, order("change", topic), now, part=True))
    note = voice.say("These apply where your plan takes you, not where you go by hand.")
    return Screen([note], [Menu(voice.say("What to do at stops…"), choices)])


def _answers(topic: Topic, voice: Voice) -> Screen:
    choices = []
    for answer in sorted(ANSWERS[topic]) if topic is Topic.KEEP else ANSWERS[topic]:
        label, sentence = plan_text.order_text(topic, answer, voice)
        choices.append(Choice(label, order("set", topic, answer), sentence))
    title = voice.say(plan_text.TOPICS[topic])
    return Screen([f"**{title}**"], [Menu(title, choices)])
