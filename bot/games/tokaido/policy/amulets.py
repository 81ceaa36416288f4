"""The standing order that spends amulets. Health and Friendship are left to the player."""

from bot.engine import Decision, Move
from bot.games.tokaido.policy.orders import USE, Plan, Topic, order
from bot.games.tokaido.rules import moves
from bot.games.tokaido.rules.components import DISH_PRICE, Amulet, Dish
from bot.games.tokaido.rules.public import Phase
from bot.games.tokaido.rules.view import View

ORDER = order("set", Topic.AMULETS, USE)

_COVERED = frozenset((Amulet.FORTUNE, Amulet.HOSPITALITY, Amulet.DEVOTION))


def wants_order(plan: Plan, view: View) -> bool:
    """Whether the viewer holds an amulet that the plan could use, and has not said yet."""
    return Topic.AMULETS not in plan.standing and not _COVERED.isdisjoint(view.amulets)


def roll(plan: Plan, decision: Decision) -> Move | None:
    fortune = moves.USE[Amulet.FORTUNE]
    return fortune if _ordered(plan) and decision.allows(fortune) else None


def added_to(move: Move, plan: Plan, view: View, decision: Decision) -> Move:
    """A move of the other orders, or what an amulet makes of it."""
    if not _ordered(plan):
        return move
    first_meal = view.table.phase is Phase.MEAL and not view.table.turn.purchases
    hosted = [each for each in decision.moves if moves.amulet_of(each) is Amulet.HOSPITALITY]
    if first_meal and hosted:
        return max(hosted, key=lambda meal: DISH_PRICE[Dish(meal.args[0])])
    devoted = moves.with_amulet(move, Amulet.DEVOTION)
    return devoted if decision.allows(devoted) else move


def _ordered(plan: Plan) -> bool:
    return plan.standing.get(Topic.AMULETS) == USE
