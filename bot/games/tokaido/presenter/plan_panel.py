"""The plan screen, and a plan read back."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.engine import Buttons, Choice, Control, Menu, Move, Screen, Voice, mark
from bot.games.tokaido.policy import orders
from bot.games.tokaido.policy.orders import ANSWERS, ASK, Plan, Topic, order
from bot.games.tokaido.policy.plans import Stopped
from bot.games.tokaido.presenter import move_labels, names
from bot.games.tokaido.rules import moves
from bot.games.tokaido.rules.view import View

_NEAREST = 4
_CHANGE = Move("change")
_INVITATION = mark("Tap your next stops, best first. You will go to the first that is free.")

_TOPICS = {
    Topic.KEEP: mark("Coins to keep"),
    Topic.TEMPLE: mark("At a temple"),
    Topic.SHOP: mark("In a village"),
    Topic.MEAL: mark("At an inn"),
    Topic.CROSSROADS: mark("Crossroads"),
    Topic.CHOICES: mark("Small choices"),
    Topic.NEUTRAL: names.NEUTRAL,
}
# An order's short form, and what exactly it does. A number has one text for all its values.
_ANSWERS = {
    (Topic.KEEP, ""): (
        mark("Keep {coins} for meals"),
        mark("With no more than that, pass villages and temples by."),
    ),
    (Topic.TEMPLE, "rank"): (
        mark("Donate for the best rank"),
        mark("The least that reaches it with spare coins; on the last day, all you can spare."),
    ),
    (Topic.MEAL, "thrifty"): (
        mark("Eat cheaply until the last inn"),
        mark("There, the most expensive meal. A free meal is accepted."),
    ),
    (Topic.TEMPLE, ""): (
        mark("Donate up to {coins}"),
        mark("Less if the coins to keep require it, but always 1."),
    ),
    (Topic.SHOP, "points"): (
        mark("Buy the basket with most points"),
        mark("Within your spare coins; the cheaper of equals."),
    ),
    (Topic.SHOP, "nothing"): (mark("Buy no souvenirs"), ""),
    (Topic.MEAL, "cheapest"): (mark("Eat the cheapest meal"), mark("A free meal is accepted.")),
    (Topic.MEAL, "dearest"): (
        mark("Eat the most expensive meal"),
        mark("A free meal is accepted."),
    ),
    (Topic.CROSSROADS, "points"): (
        mark("Use Crossroads for points"),
        mark("A bathhouse or legendary object for spare coins; a cherry tree over a first part."),
    ),
    (Topic.CROSSROADS, "usual"): (mark("Always do the usual activity"), ""),
    (Topic.CHOICES, "points"): (
        mark("Take the larger gain in small choices"),
        mark("Which panorama, which encounter, and Jirocho's bet with a spare coin."),
    ),
    (Topic.NEUTRAL, "nearest"): (mark("Move the neutral traveller to the nearest space"), ""),
}
_STOPPED = {
    Stopped.NO_STOP: mark("Each stop on your list is taken, closed to you or beyond your coins."),
    Stopped.NO_MEAL: mark("There is no meal here that your standing order can take."),
}


def screen(view: View, plan: Plan | None, draft: Move | None, voice: Voice) -> Screen | None:
    if not orders.horizon(view):
        return None
    if draft == _CHANGE:
        return _topics(view, plan or Plan(), voice)
    for topic in orders.topics(view):
        if draft == order("change", topic):
            return _answers(topic, voice)
    return _route(orders.as_setting_out(view), plan or Plan(), voice)


def sentences(view: View, plan: Plan, voice: Voice) -> list[str]:
    lines = []
    if ahead := orders.stops_ahead(plan, view):
        road = view.table.road
        stops = " › ".join(names.signed_space(at, road.stops[at], voice) for at in ahead)
        lines.append(voice.say("Each turn, go to the first open stop of: {stops}", stops=stops))
    if plan.standing:
        given = (_answer(topic, plan.standing[topic], voice)[0] for topic in plan.standing)
        lines.append(voice.say("Standing orders: {orders}", orders=" · ".join(given)))
    return lines


def stopped(reason: str, voice: Voice) -> str:
    return voice.say(_STOPPED[Stopped(reason)])


def _route(view: View, plan: Plan, voice: Voice) -> Screen:
    spaces, ahead = orders.horizon(view), orders.stops_ahead(plan, view)
    unlisted = [position for position in spaces if position not in ahead]
    free = moves.free_positions(view.table, view.me, moves.closed_stops(view.table, view.player))
    nearest = [position for position in unlisted if position in free][:_NEAREST]
    buttons = []
    if spaces[-1] in unlisted:
        label = (
            mark("Then each free stop to the inn") if ahead else mark("Each free stop to the inn")
        )
        buttons.append(Choice(voice.say(label), order("route", spaces[-1])))
    if not plan.standing:
        buttons.append(Choice(voice.say("Usual standing orders"), orders.USUAL, primary=True))
    buttons.append(Choice(voice.say("Standing orders…"), _CHANGE, part=True))
    if ahead:
        buttons.append(Choice(voice.say("Clear the stops"), orders.CLEAR))
    quick = [move_labels.stop_in_brief(view, at, order("add", at), voice) for at in nearest]
    controls: list[Control] = [Buttons(quick)] if quick else []
    if len(unlisted) > len(nearest):
        controls.append(Menu(voice.say("Add any stop…"), _stops(view, "add", unlisted, voice)))
    if ahead:
        controls.append(Menu(voice.say("Strike out a stop…"), _stops(view, "skip", ahead, voice)))
    controls.append(Buttons(buttons))
    hint = (
        mark("Add your next choice, for later or in case a stop is taken.")
        if ahead
        else _INVITATION
    )
    lines = [voice.say(hint)]
    if not plan.standing:
        usual = (_answer(topic, ANSWERS[topic][0], voice)[0] for topic in orders.topics(view))
        note = voice.say("The usual standing orders would be: {orders}", orders=" · ".join(usual))
        lines.append(f"-# {note}")
    return Screen(lines, controls)


def _stops(view: View, verb: str, positions: Sequence[int], voice: Voice) -> list[Choice]:
    free = moves.free_positions(view.table, view.me)
    choices = [move_labels.stop_in_full(view, at, order(verb, at), voice) for at in positions]
    return [
        choice if position in free else replace(choice, detail=voice.say("This space is taken."))
        for position, choice in zip(positions, choices, strict=True)
    ]


def _topics(view: View, plan: Plan, voice: Voice) -> Screen:
    choices = [
        Choice(voice.say(_TOPICS[topic]), order("change", topic), part=True)
        for topic in orders.topics(view)
    ]
    if plan.standing or plan.stops:
        choices.append(Choice(voice.say("Drop the plan"), orders.DROP))
    note = voice.say("Standing orders apply where your plan takes you, not where you go by hand.")
    return Screen([note], [Buttons(choices)])


def _answers(topic: Topic, voice: Voice) -> Screen:
    answers = sorted(ANSWERS[topic]) if topic is Topic.KEEP else ANSWERS[topic]
    texts = {answer: _answer(topic, answer, voice) for answer in answers}
    choices = [
        Choice(label, order("set", topic, answer), detail)
        for answer, (label, detail) in texts.items()
    ]
    title = voice.say(_TOPICS[topic])
    return Screen([f"**{title}**"], [Menu(title, choices)])


def _answer(topic: Topic, answer: str, voice: Voice) -> tuple[str, str]:
    if answer == ASK:
        return voice.say("Ask me"), ""
    if (topic, answer) == (Topic.TEMPLE, "1"):
        return voice.say("Donate 1 coin"), ""
    label, detail = _ANSWERS[topic, "" if answer.isdigit() else answer]
    coins = names.coins(int(answer), voice) if answer.isdigit() else ""
    return voice.say(label, coins=coins), detail and voice.say(detail)
