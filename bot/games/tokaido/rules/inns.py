"""What happens at an inn: a traveller's power, and then the meal."""

from bot.engine import Move
from bot.games.tokaido.rules import events, moves, prices
from bot.games.tokaido.rules.components import JIROCHO_STAKE, Amulet, Dish, Traveller
from bot.games.tokaido.rules.public import Part, Phase
from bot.games.tokaido.rules.road import END
from bot.games.tokaido.rules.stop_effects import ActiveTurn


def arrive(active: ActiveTurn) -> Phase | None:
    if active.table.positions[active.seat] == END:
        return None
    match active.player.traveller:
        case Traveller.HIROSHIGE:
            return active.offer_panorama()
        case Traveller.CHUUBEI:
            return active.draw_encounter()
        case Traveller.JIROCHO if active.player.coins >= JIROCHO_STAKE:
            return Phase.BET
        case Traveller.DAIGORO:
            active.receive_souvenir()
    return None


def bet(active: ActiveTurn, move: Move) -> None:
    if move == moves.BET:
        active.gamble(JIROCHO_STAKE)


def go_on(active: ActiveTurn) -> Phase | None:
    """Serve the meals, once any power has been used."""
    if active.turn.begun:
        return None
    active.turn.begun = True
    _lay_out_meals(active, active.seat)
    if active.player.traveller is Traveller.SATSUKI and (dish := _draw_free_meal(active)):
        active.state.free_meal = dish
        active.log.append(events.SawFreeMeal(active.seat, dish, seen_by=(active.seat,)))
        return Phase.FREE_MEAL
    return _show_offer(active)


def seat_neutral(active: ActiveTurn, pawn: int) -> None:
    """The neutral traveller takes a meal that nobody sees."""
    _lay_out_meals(active, pawn)
    state = active.state
    state.meals.put_under([active.chance.take("neutral meal", state.offer)] if state.offer else [])


def _lay_out_meals(active: ActiveTurn, pawn: int) -> None:
    table = active.table
    if table.slots[pawn] == 1:
        count = len(table.positions) + (not table.settings.gastronomy)
        active.state.offer = sorted(active.state.meals.draw("meals", count, active.chance))


def _draw_free_meal(active: ActiveTurn) -> Dish | None:
    state = active.state
    if active.table.settings.satsuki_from_deck:
        return next(iter(state.meals.draw("free meal", 1, active.chance)), None)
    return active.chance.take("free meal", state.offer) if state.offer else None


def _show_offer(active: ActiveTurn) -> Phase:
    menu = active.state.hands[active.seat].last_menu = tuple(active.state.offer)
    active.log.append(events.SawOffer(active.seat, menu, seen_by=(active.seat,)))
    return Phase.MEAL


def answer_free_meal(active: ActiveTurn, move: Move) -> Phase | None:
    state = active.state
    dish, state.free_meal = state.free_meal, None
    assert dish is not None
    if move.verb == "eat":
        _eat(active, dish, 0)
        return _show_offer(active) if _has_second_helping(active) else None
    active.log.append(events.RefusedFreeMeal(active.seat))
    if active.table.settings.satsuki_from_deck:
        state.meals.put_under([dish])
    else:
        state.offer = sorted([*state.offer, dish])
    return _show_offer(active)


def order_meal(active: ActiveTurn, move: Move) -> Phase | None:
    if move.verb == "pass":
        if not active.turn.purchases:
            active.log.append(events.WentHungry(active.seat))
        return None
    dish = Dish(move.args[0])
    price = prices.meal_price(active.player, dish)
    if moves.amulet_of(move) is Amulet.HOSPITALITY:
        active.spend_amulet(Amulet.HOSPITALITY)
        price = 0
    active.state.offer.remove(dish)
    _eat(active, dish, price)
    active.pay(move, price)
    return Phase.MEAL if _has_second_helping(active) else None


def _eat(active: ActiveTurn, dish: Dish, paid: int) -> None:
    player = active.player
    points = prices.meal_points(player, dish)
    player.meals.append(dish)
    player.paid_for_meals += paid
    player.score(Part.MEALS, points)
    active.turn.purchases += 1
    active.log.append(events.Ate(active.seat, dish, paid, points))


def _has_second_helping(active: ActiveTurn) -> bool:
    table = active.table
    is_first = table.slots[active.seat] == 1
    return table.settings.first_arrival_extra_meal and is_first and active.turn.purchases == 1
