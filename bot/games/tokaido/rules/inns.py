"""What happens at an inn: a traveller's power, and then the meal."""

from bot.engine import Move
from bot.games.tokaido.rules import events, moves, prices
from bot.games.tokaido.rules.components import JIROCHO_STAKE, Amulet, Dish, Traveller
from bot.games.tokaido.rules.public import Part, Phase
from bot.games.tokaido.rules.road import END
from bot.games.tokaido.rules.stop_effects import Visit


def arrive(visit: Visit) -> Phase | None:
    if visit.table.positions[visit.seat] == END:
        return None
    match visit.player.traveller:
        case Traveller.HIROSHIGE:
            return visit.offer_panorama()
        case Traveller.CHUUBEI:
            return visit.draw_encounter()
        case Traveller.JIROCHO if visit.player.coins >= JIROCHO_STAKE:
            return Phase.BET
        case Traveller.DAIGORO:
            visit.receive_souvenir()
    return None


def bet(visit: Visit, move: Move) -> None:
    if move == moves.BET:
        visit.gamble(JIROCHO_STAKE)


def go_on(visit: Visit) -> Phase | None:
    """Serve the meals, once any power has been used."""
    if visit.turn.begun:
        return None
    visit.turn.begun = True
    _lay_out_meals(visit, visit.seat)
    if visit.player.traveller is Traveller.SATSUKI and (dish := _draw_free_meal(visit)):
        visit.state.free_meal = dish
        visit.log.append(events.SawFreeMeal(visit.seat, dish, seen_by=(visit.seat,)))
        return Phase.FREE_MEAL
    return _show_offer(visit)


def seat_neutral(visit: Visit, pawn: int) -> None:
    """The neutral traveller takes a meal that nobody sees."""
    _lay_out_meals(visit, pawn)
    state = visit.state
    state.meals.put_under([visit.chance.take("neutral meal", state.offer)] if state.offer else [])


def _lay_out_meals(visit: Visit, pawn: int) -> None:
    table = visit.table
    if table.slots[pawn] == 1:
        count = len(table.positions) + (not table.settings.gastronomy)
        visit.state.offer = sorted(visit.state.meals.draw("meals", count, visit.chance))


def _draw_free_meal(visit: Visit) -> Dish | None:
    state = visit.state
    if visit.table.settings.satsuki_from_deck:
        return next(iter(state.meals.draw("free meal", 1, visit.chance)), None)
    return visit.chance.take("free meal", state.offer) if state.offer else None


def _show_offer(visit: Visit) -> Phase:
    menu = visit.state.hands[visit.seat].last_menu = tuple(visit.state.offer)
    visit.log.append(events.SawOffer(visit.seat, menu, seen_by=(visit.seat,)))
    return Phase.MEAL


def answer_free_meal(visit: Visit, move: Move) -> Phase | None:
    state = visit.state
    dish, state.free_meal = state.free_meal, None
    assert dish is not None
    if move.verb == "eat":
        _eat(visit, dish, 0)
        return _show_offer(visit) if _has_second_helping(visit) else None
    visit.log.append(events.RefusedFreeMeal(visit.seat))
    if visit.table.settings.satsuki_from_deck:
        state.meals.put_under([dish])
    else:
        state.offer = sorted([*state.offer, dish])
    return _show_offer(visit)


def order_meal(visit: Visit, move: Move) -> Phase | None:
    if move.verb == "pass":
        if not visit.turn.purchases:
            visit.log.append(events.WentHungry(visit.seat))
        return None
    dish = Dish(move.args[0])
    price = prices.meal_price(visit.player, dish)
    if moves.amulet_of(move) is Amulet.HOSPITALITY:
        visit.spend_amulet(Amulet.HOSPITALITY)
        price = 0
    visit.state.offer.remove(dish)
    _eat(visit, dish, price)
    visit.pay(move, price)
    return Phase.MEAL if _has_second_helping(visit) else None


def _eat(visit: Visit, dish: Dish, paid: int) -> None:
    player = visit.player
    points = prices.meal_points(player, dish)
    player.meals.append(dish)
    player.paid_for_meals += paid
    player.score(Part.MEALS, points)
    visit.turn.purchases += 1
    visit.log.append(events.Ate(visit.seat, dish, paid, points))


def _has_second_helping(visit: Visit) -> bool:
    table = visit.table
    is_first = table.slots[visit.seat] == 1
    return table.settings.first_arrival_extra_meal and is_first and visit.turn.purchases == 1
