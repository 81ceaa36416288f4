"""Why a move is not allowed, worked out from what the mover knows."""

from enum import StrEnum, auto

from bot.engine import Decision, Move, Refusal
from bot.games.tokaido.rules import moves, prices
from bot.games.tokaido.rules.components import (
    BATHHOUSE_PRICE,
    GAMING_STAKE,
    PANORAMA_PARTS,
    SECRET_PRICE,
    Activity,
    Amulet,
    Calligraphy,
    Dish,
    Item,
    Stop,
)
from bot.games.tokaido.rules.public import NEUTRAL, Phase
from bot.games.tokaido.rules.view import View


class Reason(StrEnum):
    BEHIND = auto()
    PAST_THE_INN = auto()
    OCCUPIED = auto()
    NEEDS_A_COIN = auto()
    FINISHED = auto()
    TOO_DEAR = auto()
    NOT_ON_SALE = auto()
    SOLD_OUT = auto()
    EATEN = auto()
    FREE_MEAL_FIRST = auto()
    GIFT_SIZE = auto()
    NO_SUCH_AMULET = auto()
    NEW_AMULET = auto()
    WRONG_MOMENT = auto()
    STALE_ORDER = auto()


_POSITIONS = {move.args[0]: position for position, move in enumerate(moves.GO)}
_PRICES = {
    Activity.GAMBLE: GAMING_STAKE,
    Activity.BATHHOUSE: BATHHOUSE_PRICE,
    Activity.AMULET: SECRET_PRICE,
    Activity.CALLIGRAPHY: SECRET_PRICE,
}


def explain(view: View, move: Move) -> Refusal:
    """The cause for a move that was not offered to the seat that is asked."""
    found = _about_amulet(view, move) or (_about_subject(view, move) if move.args else None)
    return found or Refusal(Refusal.NOT_OFFERED)


def with_alternatives(refusal: Refusal, decision: Decision, move: Move) -> Refusal:
    """Add what would work: `instead` for the same `verb`, or else the `verbs` that are legal."""
    if refusal.reason == Refusal.NOT_OFFERED:
        return refusal
    alike = [legal for legal in decision.moves if legal.verb == move.verb != "use"]
    if words := [legal.args[0] for legal in alike if len(legal.args) == 1]:
        return Refusal(refusal.reason, **refusal.facts, verb=move.verb, instead=" ".join(words))
    verbs = dict.fromkeys(legal.verb for legal in decision.moves)
    return Refusal(refusal.reason, **refusal.facts, verbs=" ".join(verbs))


def _about_amulet(view: View, move: Move) -> Refusal | None:
    used = next((amulet for amulet, use in moves.USE.items() if use == move), None)
    amulet = used or moves.amulet_of(move)
    if amulet is None:
        return None
    if amulet not in view.amulets:
        return Refusal(Reason.NO_SUCH_AMULET, amulet=amulet.value)
    if view.table.turn.new_amulet and amulet is view.amulets[-1]:
        return Refusal(Reason.NEW_AMULET, amulet=amulet.value)
    return Refusal(Reason.WRONG_MOMENT, amulet=amulet.value) if used else None


def _about_subject(view: View, move: Move) -> Refusal | None:
    table, word = view.table, move.args[0]
    match move.verb, table.phase:
        case ("go", Phase.GO) | ("neutral", Phase.NEUTRAL) if word in _POSITIONS:
            return _about_position(view, _POSITIONS[word])
        case "donate", Phase.ACTIVITY if Activity.DONATE in table.turn.activities:
            is_gift = move in moves.DONATE.values()
            return _too_dear(view, int(word)) if is_gift else Refusal(Reason.GIFT_SIZE)
        case "choose", Phase.ACTIVITY if word in table.turn.activities:
            return _about_activity(view, Activity(word))
        case "buy", Phase.ACTIVITY if Activity.LEGEND in table.turn.activities:
            return _about_basket(view, moves.basket_of(move), table.legends)
        case "buy", Phase.SOUVENIRS:
            return _about_basket(view, moves.basket_of(move), table.display)
        case "buy", Phase.AMULET | Phase.CALLIGRAPHY if word in (*Amulet, *Calligraphy):
            on_sale = word in (*view.amulet_pile, *view.calligraphy_pile)
            return None if on_sale else Refusal(Reason.NOT_ON_SALE, card=word)
        case "eat", Phase.MEAL | Phase.FREE_MEAL if word in moves.EAT:
            return _about_dish(view, Dish(word))
        case "paint", Phase.PANORAMA if word in PANORAMA_PARTS:
            return _finished(view, Stop(word))
    return None


def _about_position(view: View, position: int) -> Refusal | None:
    table = view.table
    pawn = NEUTRAL if table.phase is Phase.NEUTRAL else view.me
    here, stop = table.positions[pawn], table.road.stops[position]
    if position <= here:
        return Refusal(Reason.BEHIND, position=here)
    if position > table.road.next_inn[here]:
        return Refusal(Reason.PAST_THE_INN, position=table.road.next_inn[here])
    if position not in moves.free_positions(table, pawn):
        return Refusal(Reason.OCCUPIED, position=position)
    if table.phase is Phase.GO and stop in moves.closed_stops(table, view.player):
        return _finished(view, stop) if stop in PANORAMA_PARTS else Refusal(Reason.NEEDS_A_COIN)
    return None


def _about_activity(view: View, activity: Activity) -> Refusal | None:
    stop = view.table.stop_of(view.me)
    if moves.is_possible(view.table, view.player, activity, stop):
        return None
    if activity is Activity.PANORAMA:
        return _finished(view, stop)
    if activity is Activity.DONATE or (activity is Activity.LEGEND and view.table.legends):
        return None
    sold_out = Refusal(Reason.SOLD_OUT)
    return _too_dear(view, _PRICES.get(activity, 0)) or sold_out


def _about_basket(view: View, basket: list[Item], stock: list[Item]) -> Refusal | None:
    for item in basket:
        if item not in stock:
            return Refusal(Reason.NOT_ON_SALE, card=item.value)
    return _too_dear(view, prices.coins_needed(view.player, basket)) if basket else None


def _about_dish(view: View, dish: Dish) -> Refusal | None:
    if dish in view.player.meals:
        return Refusal(Reason.EATEN, card=dish.value)
    if view.free_meal not in (None, dish):
        return Refusal(Reason.FREE_MEAL_FIRST)
    if dish not in (*view.offer, view.free_meal):
        return Refusal(Reason.NOT_ON_SALE, card=dish.value)
    return None if view.free_meal else _too_dear(view, prices.meal_price(view.player, dish))


def _finished(view: View, panorama: Stop) -> Refusal | None:
    if panorama in view.player.unfinished():
        return None
    return Refusal(Reason.FINISHED, panorama=panorama.value)


def _too_dear(view: View, price: int) -> Refusal | None:
    coins = view.player.coins
    return Refusal(Reason.TOO_DEAR, price=price, coins=coins) if price > coins else None
