"""Following a plan: a ranked list of stops, and standing orders for what is asked there."""

from collections.abc import Sequence
from enum import StrEnum, auto
from statistics import fmean

from msgspec.structs import replace

from bot.engine import Chance, Decision, Followed, Move, Options
from bot.games.tokaido.policy import orders
from bot.games.tokaido.policy.appraisal import Outlook
from bot.games.tokaido.policy.orders import Plan, Topic
from bot.games.tokaido.policy.orders import amend as amend
from bot.games.tokaido.rules import moves, prices, scoring
from bot.games.tokaido.rules.components import (
    ACTIVITIES,
    CHERRY_POINTS,
    DISH_PRICE,
    GUIDES,
    KUGE_COINS,
    MOST_DONATED,
    SAMURAI_POINTS,
    Activity,
    Dish,
    Encounter,
    Stop,
)
from bot.games.tokaido.rules.public import Phase
from bot.games.tokaido.rules.road import LEGS
from bot.games.tokaido.rules.view import View

PLAN_TYPE = Plan

_USUAL_STOPS = 2


class Stopped(StrEnum):
    NO_STOP = auto()
    NO_MEAL = auto()


_TOPICS = {
    Phase.NEUTRAL: Topic.NEUTRAL,
    Phase.SOUVENIRS: Topic.SHOP,
    Phase.ENCOUNTER: Topic.CHOICES,
    Phase.PANORAMA: Topic.CHOICES,
    Phase.BET: Topic.CHOICES,
    Phase.FREE_MEAL: Topic.MEAL,
    Phase.MEAL: Topic.MEAL,
}


def follow(plan: Plan, view: View, decision: Decision) -> Followed[Plan]:
    phase = view.table.phase
    if phase is Phase.GO:
        return _walk(plan, view, decision)
    if plan.by_hand == decision.turn or phase is Phase.PICK:
        return Followed(None, plan)
    # A plan never spends an amulet, and whether it answers must not show which one is held.
    plain = [move for move in decision.moves if move.verb != "use" and not moves.amulet_of(move)]
    if phase is Phase.ACTIVITY:
        return Followed(_activity(plan, view, plain), plan)
    if phase not in _TOPICS or _TOPICS[phase] not in plan.standing:
        return Followed(None, plan)
    if plain == [moves.PASS]:
        return Followed(None, plan, Stopped.NO_MEAL)
    return Followed(_by_standing_order(plan, view, plain), plan)


def _walk(plan: Plan, view: View, decision: Decision) -> Followed[Plan]:
    ahead, road = orders.stops_ahead(plan, view), view.table.road
    for position in ahead:
        needs_coins = road.stops[position] in (Stop.VILLAGE, Stop.TEMPLE)
        if decision.allows(moves.GO[position]) and (_spare(plan, view) > 0 or not needs_coins):
            left = tuple(later for later in ahead if later > position)
            return Followed(moves.GO[position], replace(plan, stops=left, by_hand=""))
    rest = replace(plan, stops=(), by_hand=decision.turn) if plan.standing else None
    return Followed(None, rest, Stopped.NO_STOP if ahead else "")


def _spare(plan: Plan, view: View) -> int:
    return view.player.coins - plan.reserve


def _activity(plan: Plan, view: View, plain: list[Move]) -> Move | None:
    table, wish = view.table, plan.standing.get(Topic.CROSSROADS)
    if len(plain) == 1:
        return plain[0]
    if table.settings.crossroads and wish is None:
        return None
    if table.turn.begun:
        return moves.PASS
    if wish == "points" and (better := _for_points(plan, view, plain)):
        return better
    usual = ACTIVITIES[table.stop_of(view.me)][0]
    if usual is not Activity.DONATE:
        return moves.CHOOSE[usual]
    if Topic.TEMPLE not in plan.standing:
        return None
    return moves.DONATE[_gift(plan, view)]


def _gift(plan: Plan, view: View) -> int:
    wish, most = plan.standing[Topic.TEMPLE], max(1, min(MOST_DONATED, _spare(plan, view)))
    if wish != "rank":
        return min(int(wish), most)
    if view.table.leg == LEGS - 1:
        return most
    totals = scoring.donations(view.table)
    given = totals.pop(view.me)
    return max(range(1, most + 1), key=lambda gift: scoring.temple_points(given + gift, totals))


def _for_points(plan: Plan, view: View, plain: list[Move]) -> Move | None:
    """A bathhouse or legendary object for spare coins, or a cherry tree for a lesser part."""
    cherry, bathhouse = moves.CHOOSE[Activity.CHERRY], moves.CHOOSE[Activity.BATHHOUSE]
    if cherry in plain:
        part = prices.panorama_points(view.table, view.player, view.table.stop_of(view.me))
        return cherry if part < CHERRY_POINTS else None
    if bathhouse in plain:
        return bathhouse if _spare(plan, view) > 0 else None
    return _best_basket(plan, view, plain)


def _best_basket(plan: Plan, view: View, plain: Sequence[Move]) -> Move | None:
    """The most points that the spare coins buy, as cheaply as can be."""
    baskets = {move: moves.basket_of(move) for move in plain if move.verb == "buy"}
    costs = {move: sum(prices.basket_costs(view.player, cards)) for move, cards in baskets.items()}
    return max(
        (move for move in baskets if costs[move] <= _spare(plan, view)),
        key=lambda move: (prices.basket_points(view.player, baskets[move]), -costs[move]),
        default=None,
    )


def _by_standing_order(plan: Plan, view: View, plain: list[Move]) -> Move:
    table, player = view.table, view.player
    match table.phase:
        case Phase.SOUVENIRS:
            shops = plan.standing[Topic.SHOP] == "points"
            return (_best_basket(plan, view, plain) if shops else None) or moves.PASS
        case Phase.MEAL:
            wish = plan.standing[Topic.MEAL]
            splurges = wish == "dearest" or (wish == "thrifty" and table.leg == LEGS - 1)
            pick = max if splurges else min
            dishes = (move for move in plain if move.verb == "eat")
            return pick(dishes, key=lambda move: DISH_PRICE[Dish(move.args[0])])
        case Phase.PANORAMA:
            return max(plain, key=lambda m: prices.panorama_points(table, player, Stop(m.args[0])))
        case Phase.ENCOUNTER:
            return max(plain, key=lambda move: _gain(view, Encounter(move.args[0])))
        case Phase.BET:
            return moves.BET if _spare(plan, view) > 0 else moves.PASS
    return plain[0]  # the free meal, or the neutral traveller's nearest space


def _gain(view: View, card: Encounter) -> float:
    """The points or coins that an encounter brings at once."""
    table, player = view.table, view.player
    if card in GUIDES:
        choice = [GUIDES[card]] if GUIDES[card] in player.unfinished() else player.unfinished()
        return max((prices.panorama_points(table, player, kind) for kind in choice), default=0)
    if card is Encounter.SHOKUNIN:
        return fmean([prices.basket_points(player, [it]) for it in table.souvenirs.cards()] or [0])
    return {Encounter.SAMURAI: SAMURAI_POINTS, Encounter.KUGE: KUGE_COINS}.get(card, 1)


def suggest(plan: Plan | None, view: View, chance: Chance) -> Move | None:
    """The usual orders, and then the best few stops in order."""
    view = orders.as_setting_out(view)
    spaces, table = orders.horizon(view), view.table
    if not spaces:
        return None
    if plan is None or not plan.standing:
        return orders.USUAL
    free = moves.free_positions(table, view.me, moves.closed_stops(table, view.player))
    listed = [position for position in plan.stops if position in free]
    if spaces[-1] in listed or len(listed) >= _USUAL_STOPS:
        return None
    outlook = Outlook(table, view.me, view.calligraphies)
    worths = {at: outlook.walk(at, skipped) for skipped, at in enumerate(free) if at not in listed}
    return orders.order("add", max(worths, key=worths.__getitem__))


def likely_days(options: Options) -> tuple[int, int]:
    return 20, 8
