"""Following a plan: a ranked list of stops, and `standing` orders for what is asked there."""

from enum import StrEnum, auto

from msgspec.structs import replace

from bot.engine import Chance, Decision, Followed, Move, Options
from bot.games.tokaido.policy import amulets, orders, standing
from bot.games.tokaido.policy.appraisal import Outlook
from bot.games.tokaido.policy.orders import Plan
from bot.games.tokaido.policy.orders import amend as amend
from bot.games.tokaido.rules import moves
from bot.games.tokaido.rules.components import Activity, Stop
from bot.games.tokaido.rules.public import Phase
from bot.games.tokaido.rules.view import View

PLAN_TYPE = Plan

_USUAL_STOPS = 3
_ONLY_BY_HAND = (Activity.GAMBLE, Activity.AMULET)


class Stopped(StrEnum):
    """`NO_STOP` is followed by a word for each listed stop, such as `8:village:taken`."""

    NO_STOP = auto()
    NO_MEAL = auto()


class Obstacle(StrEnum):
    """Why a plan cannot go to a stop."""

    TAKEN = auto()
    FINISHED = auto()
    NO_COINS = auto()
    KEPT_COINS = auto()


def follow(plan: Plan, view: View, decision: Decision) -> Followed[Plan]:
    table = view.table
    if table.phase is Phase.GO:
        return _walk(plan, view, decision)
    if move := standing.answer(plan, view, decision):
        move = amulets.added_to(move, plan, view, decision)
    goes_hungry = table.phase is Phase.MEAL and move == moves.PASS and not table.turn.purchases
    # Hospitality would pay for a meal. Asking only its holder would show who has it.
    if goes_hungry and table.may_hold_amulet:
        return Followed(None, plan, Stopped.NO_MEAL)
    return Followed(move, plan)


def _walk(plan: Plan, view: View, decision: Decision) -> Followed[Plan]:
    if plan.by_hand == decision.turn:
        return Followed(None, plan)
    ahead, obstacles = orders.stops_ahead(plan, view), []
    if ahead and (roll := amulets.roll(plan, decision)):
        return Followed(roll, plan)
    for position in ahead:
        if not (obstacle := _obstacle(plan, view, position)):
            left = tuple(later for later in ahead if later > position)
            return Followed(moves.GO[position], replace(plan, stops=left, by_hand=""))
        obstacles.append(f"{position}:{view.table.road.stops[position]}:{obstacle}")
    # The list stays, since its stops may be open in a later turn.
    has_orders = ahead or plan.standing or plan.asks
    rest = replace(plan, stops=ahead, by_hand=decision.turn) if has_orders else None
    return Followed(None, rest, " ".join([Stopped.NO_STOP, *obstacles]) if ahead else "")


def _obstacle(plan: Plan, view: View, position: int) -> Obstacle | None:
    table, stop = view.table, view.table.road.stops[position]
    if position not in moves.free_positions(table, view.me):
        return Obstacle.TAKEN
    if stop in (Stop.VILLAGE, Stop.TEMPLE) and plan.spare(view) <= 0:
        return Obstacle.KEPT_COINS if view.player.coins else Obstacle.NO_COINS
    return Obstacle.FINISHED if stop in moves.closed_stops(table, view.player) else None


class _PlannedOutlook(Outlook):
    """A stop is worth only what a plan will do there, or will ask about."""

    def activity(self, activity: Activity, stop: Stop) -> float:
        return 0.0 if activity in _ONLY_BY_HAND else super().activity(activity, stop)


def suggest(plan: Plan | None, view: View, chance: Chance) -> Move | None:
    """The usual orders, and then the best few stops in order."""
    view = orders.as_setting_out(view)
    spaces = orders.horizon(view)
    if not spaces:
        return None
    if plan is None or not plan.has_orders_for_stops:
        return orders.USUAL
    if amulets.wants_order(plan, view):
        return amulets.ORDER
    free = [position for position in spaces if not _obstacle(plan, view, position)]
    listed = [position for position in plan.stops if position in free]
    if spaces[-1] in listed or len(listed) >= _USUAL_STOPS:
        return None
    outlook = _PlannedOutlook(view.table, view.me, view.calligraphies)
    worths = {at: outlook.walk(at, skipped) for skipped, at in enumerate(free) if at not in listed}
    return orders.order("add", max(worths, key=worths.__getitem__))


def likely_days(options: Options) -> tuple[int, int]:
    return 20, 6
