"""Which part of its rating made `normal` choose a move.

A reason is a `Why`, or the `Activity` that the move is made for.
"""

from enum import StrEnum, auto

from bot.engine import Advice, Chance, Decision, Move
from bot.games.tokaido.policy import ratings
from bot.games.tokaido.policy.appraisal import Outlook
from bot.games.tokaido.rules import moves, prices, stops
from bot.games.tokaido.rules.components import ACTIVITIES, Activity, Dish, Stop
from bot.games.tokaido.rules.public import Phase
from bot.games.tokaido.rules.view import View


class Why(StrEnum):
    NEAREST = auto()
    INN = auto()
    NOTHING_BEFORE_INN = auto()
    TRAVELLER_BONUS = auto()
    BLOCK = auto()
    SPARE_OWN = auto()
    STRONGER = auto()
    CHEAP_MEAL = auto()
    DEAR_MEAL = auto()
    BASKET = auto()
    BEST_CARD = auto()
    SAVE_COINS = auto()
    SAVE_AMULET = auto()
    NOTHING_ELSE = auto()
    USE_AMULET = auto()
    BET = auto()


def advise(view: View, decision: Decision, chance: Chance) -> Advice:
    table = view.table
    rated = ratings.rate(table, view.calligraphies, decision)
    move = ratings.best(rated, chance)
    if table.phase is Phase.PICK:
        return Advice(move, Why.STRONGER)
    if move.verb == "use" or moves.amulet_of(move):
        return Advice(move, Why.USE_AMULET)
    outlook = Outlook(table, decision.seat, view.calligraphies)
    match move.verb:
        case "go":
            return _walk(outlook, move, list(rated))
        case "neutral":
            return Advice(move, Why.BLOCK if _blocks_rival(outlook, move) else Why.SPARE_OWN)
        case "choose":
            return _activity(outlook, move, stops.activity_of(move), table.stop_of(decision.seat))
        case "paint":
            return _activity(outlook, move, Activity.PANORAMA, Stop(move.args[0]))
        case "donate":
            return Advice(move, Activity.DONATE)
        case "eat":
            return _meal(outlook, move, list(rated))
        case "buy" if basket := moves.basket_of(move):
            return Advice(
                move, Why.BASKET, {"points": prices.basket_points(outlook.player, basket)}
            )
        case "bet":
            return Advice(move, Why.BET)
        case "pass":
            return Advice(move, _declining(list(rated)))
    return Advice(move, Why.BEST_CARD)


def _walk(outlook: Outlook, move: Move, weighed: list[Move]) -> Advice:
    road, position = outlook.table.road, int(move.args[0])
    free = [int(it.args[0]) for it in weighed if it.verb == "go" and not moves.amulet_of(it)]
    skipped = free.index(position)
    if position in road.inns:
        return Advice(move, Why.NOTHING_BEFORE_INN if skipped else Why.INN)
    worth = outlook.stop(position)
    if not skipped and any(outlook.walk(other, 0) > worth for other in free):
        return Advice(move, Why.NEAREST)
    stop = road.stops[position]
    offered = ACTIVITIES[stop][: 1 + outlook.table.settings.crossroads]
    activity = max(offered, key=lambda each: outlook.activity(each, stop))
    if worth > 2 * outlook.activity(activity, stop):
        return Advice(move, Why.TRAVELLER_BONUS, {"skipped": skipped})
    return _activity(outlook, move, activity, stop, skipped)


def _activity(
    outlook: Outlook, move: Move, activity: Activity, stop: Stop, skipped: int = 0
) -> Advice:
    facts = {"skipped": skipped}
    if activity is Activity.PANORAMA:
        facts["points"] = prices.panorama_points(outlook.table, outlook.player, stop)
    return Advice(move, activity, facts)


def _blocks_rival(own: Outlook, move: Move) -> bool:
    rival, position = Outlook(own.table, 1 - own.seat, ()), int(move.args[0])
    return position > rival.position and rival.walk(position, 0) > 0


def _meal(outlook: Outlook, move: Move, weighed: list[Move]) -> Advice:
    player, dish = outlook.player, Dish(move.args[0])
    others = [Dish(other.args[0]) for other in weighed if other.verb == "eat"]
    if any(prices.meal_price(player, other) < prices.meal_price(player, dish) for other in others):
        return Advice(move, Why.DEAR_MEAL)
    return Advice(move, Why.CHEAP_MEAL, {"points": prices.meal_points(player, dish)})


def _declining(weighed: list[Move]) -> Why:
    others = [move for move in weighed if move != moves.PASS]
    if not others:
        return Why.NOTHING_ELSE
    amulets_only = all(move.verb == "use" or moves.amulet_of(move) for move in others)
    return Why.SAVE_AMULET if amulets_only else Why.SAVE_COINS
