"""A plan read back, and why it stopped."""

from collections.abc import Iterator

from bot.engine import Voice, mark
from bot.games.tokaido.policy import orders
from bot.games.tokaido.policy.orders import ASK, Plan, Topic
from bot.games.tokaido.policy.plans import Obstacle, Stopped
from bot.games.tokaido.policy.standing import LEAST_LEGEND_POINTS
from bot.games.tokaido.presenter import names, signs
from bot.games.tokaido.rules.components import (
    BATHHOUSE_PRICE,
    JIROCHO_STAKE,
    MOST_DONATED,
    PANORAMA_PARTS,
    VILLAGE_TOLL,
    Stop,
    Traveller,
)
from bot.games.tokaido.rules.public import Phase
from bot.games.tokaido.rules.view import View

_MOST_STOPS_NAMED = 4

TOPICS = {
    Topic.KEEP: mark("Coins to keep"),
    Topic.TEMPLE: mark("At a temple"),
    Topic.SHOP: mark("In a village"),
    Topic.MEAL: mark("At an inn"),
    Topic.CROSSROADS: mark("Crossroads"),
    Topic.CHOICES: mark("Panoramas, encounters and bets"),
    Topic.NEUTRAL: names.NEUTRAL,
    Topic.EXTRA_TURN: mark("In front with an amulet"),
    Topic.AMULETS: mark("Your other amulets"),
}
# An order's label, and its sentence. A number has one text for all its values.
_ORDERS = {
    (Topic.KEEP, "0"): (mark("Keep no coins"), mark("Keep no coins for meals.")),
    (Topic.KEEP, ""): (
        mark("Keep {coins} for meals"),
        mark("Keep {coins} for meals."),
    ),
    (Topic.TEMPLE, "rank"): (
        mark("Donate for the best place"),
        mark("⛩️ Give up to {most} coins for a good place."),
    ),
    (Topic.TEMPLE, "1"): (mark("Donate 1 coin"), mark("⛩️ Give 1 coin.")),
    (Topic.TEMPLE, ""): (mark("Donate up to {coins}"), mark("⛩️ Give up to {coins}.")),
    (Topic.SHOP, "points"): (
        mark("Buy what scores most"),
        mark("🏘️ Pay for the souvenirs that score most."),
    ),
    (Topic.SHOP, "nothing"): (mark("Buy no souvenirs"), mark("🏘️ Buy nothing.")),
    (Topic.MEAL, "thrifty"): (
        mark("Eat cheaply until the last inn"),
        mark("🏮 Buy the cheapest meal; at the end, the dearest."),
    ),
    (Topic.MEAL, "cheapest"): (
        mark("Eat the cheapest meal"),
        mark("🏮 Buy the cheapest meal."),
    ),
    (Topic.MEAL, "dearest"): (
        mark("Eat the most expensive meal"),
        mark("🏮 Buy the dearest meal that you can."),
    ),
    (Topic.CROSSROADS, "points"): (
        mark("Use Crossroads for points"),
        mark("Spend coins on bathhouses and legendary objects, and take cherry trees."),
    ),
    (Topic.CROSSROADS, "usual"): (
        mark("Always do the usual activity"),
        mark("Do only each stop's usual activity."),
    ),
    (Topic.CHOICES, "points"): (
        mark("Take what gives most"),
        mark("Pick the best panorama or encounter."),
    ),
    (Topic.NEUTRAL, "nearest"): (
        mark("To the nearest space"),
        mark("👤 To the nearest space not on your list."),
    ),
    (Topic.EXTRA_TURN, "decline"): (
        mark("No extra turn"),
        mark("🧿 No extra turn, even by hand."),
    ),
    (Topic.EXTRA_TURN, "take"): (
        mark("Use Vitality if I hold it"),
        mark("🧿 Use Vitality, even by hand."),
    ),
    (Topic.AMULETS, "keep"): (mark("Keep my amulets"), mark("🧿 Keep your other amulets.")),
    (Topic.AMULETS, orders.USE): (
        mark("Use my amulets"),
        mark("🧿 Use Fortune at once, Hospitality on the dearest meal, Devotion on the next buy."),
    ),
}
_OBSTACLES = {
    Obstacle.TAKEN: mark("{stop} is taken."),
    Obstacle.FINISHED: mark("{stop} is a panorama that you have finished."),
    Obstacle.NO_COINS: mark("{stop} needs a coin, and you have none."),
    Obstacle.KEPT_COINS: mark("{stop} needs a coin, and you keep yours for meals."),
}
_FIGURES = {
    "least": LEAST_LEGEND_POINTS,
    "most": MOST_DONATED,
    "price": BATHHOUSE_PRICE,
    "stake": JIROCHO_STAKE,
    "toll": VILLAGE_TOLL,
}


def order_text(topic: Topic, answer: str, voice: Voice) -> tuple[str, str]:
    """The label and the sentence of a standing order."""
    if answer == ASK:
        return voice.say("Ask me"), ""
    label, sentence = _ORDERS.get((topic, answer)) or _ORDERS[topic, ""]
    coins = names.coins(int(answer), voice) if answer.isdigit() else ""
    return voice.say(label, coins=coins), voice.say(sentence, coins=coins, **_FIGURES)


def sentences(view: View, plan: Plan, voice: Voice) -> list[str]:
    """The stops, and each order that can act before the list is next changed.

    That takes in the inn's, since a traveller with nowhere else to go is moved there unasked.
    """
    view = orders.as_setting_out(view)
    ahead, road = orders.stops_ahead(plan, view), view.table.road
    if len(ahead) > _MOST_STOPS_NAMED:
        route = " ".join(f"{signs.STOP[road.stops[at]]}{at}" for at in ahead)
    else:
        route = " › ".join(names.signed_space(at, road.stops[at], voice) for at in ahead)
    if route:
        first = voice.say("Go to the first open stop of: {stops}", stops=route)
    else:
        first = voice.say("No stops are listed, so you are asked where to go.")
    stops = {road.stops[at] for at in ahead}
    return [first, *(f"-# {line}" for line in _orders(view, plan, stops, voice))]


def _orders(view: View, plan: Plan, stops: set[Stop], voice: Voice) -> Iterator[str]:
    """An order that the player has changed is always shown, so that the change is seen."""
    given, asked = plan.standing, []
    in_use = _topics_in_use(view, plan, stops)
    for topic in orders.topics(view):
        if topic not in given:
            if topic in plan.asks or (given and topic not in orders.WITHOUT_ORDER):
                asked.append(voice.say(TOPICS[topic]))
        elif (topic, given[topic]) == (Topic.CROSSROADS, "points"):
            yield from (voice.say(line, **_FIGURES) for line in _crossroads(plan, stops))
        elif topic in in_use or given[topic] != orders.usual_answer(topic, view):
            yield order_text(topic, given[topic], voice)[1]
    yield from (voice.say(line, **_FIGURES) for line in _special_cases(view, plan, stops))
    if asked:
        yield voice.say("Ask me: {topics}", topics=" · ".join(asked))


def _topics_in_use(view: View, plan: Plan, stops: set[Stop]) -> list[Topic]:
    chooses_at_inn = _may_be(view, Traveller.HIROSHIGE, Traveller.CHUUBEI)
    spends = stops & {Stop.VILLAGE, Stop.TEMPLE} or _bathes(plan, stops) or _bets(view, plan)
    in_use = {
        Topic.KEEP: spends,
        Topic.TEMPLE: Stop.TEMPLE in stops,
        Topic.SHOP: Stop.VILLAGE in stops and plan.standing.get(Topic.CROSSROADS) != "points",
        Topic.MEAL: True,
        Topic.CHOICES: Stop.ENCOUNTER in stops or chooses_at_inn,
        Topic.NEUTRAL: True,
        Topic.EXTRA_TURN: True,
        Topic.AMULETS: view.amulets,
    }
    return [topic for topic, used in in_use.items() if used]


def _crossroads(plan: Plan, stops: set[Stop]) -> Iterator[str]:
    if Stop.VILLAGE in stops and plan.standing.get(Topic.SHOP) == "points":
        yield mark("🏘️ Pay for a legendary object worth {least}+, else souvenirs.")
    if _bathes(plan, stops):
        yield mark("♨️ Pay {price} coin for a bathhouse only after the third inn.")
    if not stops.isdisjoint(PANORAMA_PARTS):
        yield mark("🌸 Prefer a cherry tree to a first part.")
    if Stop.ENCOUNTER in stops:
        yield mark("💬 Ask me if I can buy calligraphy.")
    if stops & {Stop.FARM, Stop.TEMPLE}:
        yield mark("No gaming or amulet.")


def _special_cases(view: View, plan: Plan, stops: set[Stop]) -> Iterator[str]:
    if Stop.VILLAGE in stops and view.table.settings.village_toll:
        yield mark("🏘️ Buying nothing costs {toll} coin.")
    if Topic.MEAL in plan.standing and _may_be(view, Traveller.SATSUKI):
        yield mark("🏮 Take a free meal first.")
    if _bets(view, plan):
        yield mark("🏮 Bet {stake} coin.")


def _bathes(plan: Plan, stops: set[Stop]) -> bool:
    return Stop.SPRING in stops and plan.standing.get(Topic.CROSSROADS) == "points"


def _bets(view: View, plan: Plan) -> bool:
    return Topic.CHOICES in plan.standing and _may_be(view, Traveller.JIROCHO)


def _may_be(view: View, *travellers: Traveller) -> bool:
    is_choosing = view.table.phase is Phase.PICK and view.picked is None
    return any(it in travellers for it in (view.dealt if is_choosing else [view.player.traveller]))


def stopped(reason: str, voice: Voice) -> str:
    kind, *stops = reason.split()
    if kind == Stopped.NO_MEAL:
        return voice.say("You ordered a meal, but you cannot pay for a dish that is new to you.")
    told = []
    for word in stops[:_MOST_STOPS_NAMED]:
        position, stop, obstacle = word.split(":")
        name = names.signed_space(int(position), Stop(stop), voice)
        told.append(voice.say(_OBSTACLES[Obstacle(obstacle)], stop=name))
    if not told or stops[_MOST_STOPS_NAMED:]:
        told.append(voice.say("No stop on your list is open to you."))
    return " ".join(told)
