"""What happens at the stops between inns."""

from bot.engine import Move
from bot.games.tokaido.rules import events, moves, prices
from bot.games.tokaido.rules.components import (
    ACTIVITIES,
    BATHHOUSE_POINTS,
    BATHHOUSE_PRICE,
    CHERRY_COINS,
    CHERRY_POINTS,
    FARM_COINS,
    GAMING_STAKE,
    PANORAMA_PARTS,
    SECRET_PRICE,
    SOUVENIRS_SHOWN,
    VILLAGE_TOLL,
    Activity,
    Amulet,
    Calligraphy,
    Encounter,
    Item,
    Stop,
    Traveller,
)
from bot.games.tokaido.rules.public import Part, Phase
from bot.games.tokaido.rules.stop_effects import Handler, Visit

DOES_BOTH = {(Traveller.MIYATAKA, Stop.TEMPLE), (Traveller.KITA, Stop.ENCOUNTER)}
WELCOMED = {
    (Traveller.HIROTADA, Stop.TEMPLE),
    (Traveller.UMEGAE, Stop.ENCOUNTER),
    *((Traveller.GOTOZAEMON, panorama) for panorama in PANORAMA_PARTS),
}
_ACTIVITY_OF_VERB = {"donate": Activity.DONATE, "buy": Activity.LEGEND}


def arrive(visit: Visit, stop: Stop) -> Phase:
    traveller = visit.player.traveller
    visit.turn.activities = list(ACTIVITIES[stop][: 2 if visit.table.settings.crossroads else 1])
    visit.turn.both = (traveller, stop) in DOES_BOTH
    if traveller and (traveller, stop) in WELCOMED:
        visit.log.append(events.Welcomed(visit.seat, traveller))
        if traveller is Traveller.HIROTADA:
            visit.add_donation(1)
        else:
            visit.player.coins += 1
        if traveller is Traveller.UMEGAE:
            visit.player.score(Part.ENCOUNTERS, 1)
    return Phase.ACTIVITY


def go_on(visit: Visit, stop: Stop) -> Phase | None:
    """After an activity: ask about the other one, or else leave the stop."""
    table, turn, player = visit.table, visit.turn, visit.player
    if turn.both and any(moves.is_possible(table, player, left, stop) for left in turn.activities):
        return Phase.ACTIVITY
    if table.settings.village_toll and stop is Stop.VILLAGE and not turn.purchases:
        player.coins -= VILLAGE_TOLL
        visit.log.append(events.PaidToll(visit.seat, VILLAGE_TOLL))
    # Any amulet will do: asking only Vitality's holder would show who has it.
    return Phase.VITALITY if table.may_hold_amulet and table.leads(visit.seat) else None


def activity_of(move: Move) -> Activity:
    return _ACTIVITY_OF_VERB.get(move.verb) or Activity(move.args[0])


def choose_activity(visit: Visit, move: Move) -> Phase | None:
    turn = visit.turn
    if move.verb == "pass":
        turn.activities.clear()
        return None
    if move.verb == "use":
        visit.spend_amulet(Amulet.HEALTH)
        turn.both = True
        return Phase.ACTIVITY
    activity = activity_of(move)
    turn.activities.remove(activity)
    turn.begun = True
    return _ACTIVITIES[activity](visit, move)


def _browse(visit: Visit, move: Move) -> Phase:
    table = visit.table
    table.display = sorted(table.souvenirs.draw("souvenirs", SOUVENIRS_SHOWN, visit.chance))
    visit.log.append(events.Browsed(visit.seat, tuple(table.display)))
    return Phase.SOUVENIRS


def buy_souvenirs(visit: Visit, move: Move) -> None:
    table = visit.table
    if move.verb == "pass":
        visit.log.append(events.Bought(visit.seat, (), 0, 0))
    else:
        _buy(visit, move, table.display)
    table.souvenirs.shuffle_under(table.display)
    table.display = []


def _buy_legend(visit: Visit, move: Move) -> None:
    _buy(visit, move, visit.table.legends)


def _buy(visit: Visit, move: Move, stock: list[Item]) -> None:
    basket = moves.basket_of(move)
    costs = prices.basket_costs(visit.player, basket)
    for item in basket:
        stock.remove(item)
    visit.turn.purchases += 1
    visit.log.append(events.Bought(visit.seat, tuple(basket), sum(costs), visit.collect(basket)))
    visit.pay(move, *costs)


def _work(visit: Visit, move: Move) -> None:
    visit.player.coins += FARM_COINS
    visit.log.append(events.Worked(visit.seat, FARM_COINS))


def _gamble(visit: Visit, move: Move) -> None:
    visit.gamble(GAMING_STAKE)


def _paint(visit: Visit, move: Move) -> None:
    visit.paint(visit.table.stop_of(visit.seat))


def paint_any(visit: Visit, move: Move) -> None:
    visit.paint(Stop(move.args[0]))


def _see_blossom(visit: Visit, move: Move) -> None:
    visit.table.cherry_trees -= 1
    visit.player.cherry_trees += 1
    visit.player.coins += CHERRY_COINS
    visit.player.score(Part.CHERRY_TREES, CHERRY_POINTS)
    visit.log.append(events.SawBlossom(visit.seat, CHERRY_POINTS, CHERRY_COINS))


def _soak(visit: Visit, move: Move) -> None:
    card = visit.chance.take("springs", visit.table.springs)
    points = card + prices.old_age_bonus(visit.player)
    visit.player.springs.append(card)
    visit.player.score(Part.SPRINGS, points)
    visit.log.append(events.Bathed(visit.seat, points))


def _buy_bath(visit: Visit, move: Move) -> None:
    points = BATHHOUSE_POINTS + prices.old_age_bonus(visit.player)
    visit.table.bathhouses -= 1
    visit.player.bathhouses += 1
    visit.player.score(Part.SPRINGS, points)
    visit.log.append(events.Bathed(visit.seat, points, BATHHOUSE_PRICE))
    visit.pay(move, BATHHOUSE_PRICE)


def _donate(visit: Visit, move: Move) -> None:
    coins = int(move.args[0])
    visit.player.coins -= coins
    visit.add_donation(coins)
    visit.log.append(events.Donated(visit.seat, coins))


def _look_at_amulets(visit: Visit, move: Move) -> Phase:
    pile = tuple(visit.state.amulet_pile())
    visit.log.append(events.SawAmulets(visit.seat, pile, seen_by=(visit.seat,)))
    return Phase.AMULET


def buy_amulet(visit: Visit, move: Move) -> None:
    seat, amulet = visit.seat, Amulet(move.args[0])
    visit.state.hands[seat].amulets.append(amulet)
    visit.player.amulets += 1
    visit.turn.new_amulet = True
    visit.log.append(events.BoughtAmulet(seat, SECRET_PRICE))
    visit.log.append(events.ChoseAmulet(seat, amulet, seen_by=(seat,)))
    visit.pay(move, SECRET_PRICE)


def _draw_encounter(visit: Visit, move: Move) -> Phase | None:
    return visit.draw_encounter(2 if visit.player.traveller is Traveller.YOSHIYASU else 1)


def keep_encounter(visit: Visit, move: Move) -> Phase | None:
    state, card = visit.state, Encounter(move.args[0])
    state.drawn.remove(card)
    state.encounters.put_under(state.drawn)
    state.drawn = []
    return visit.meet(card)


def _look_at_calligraphies(visit: Visit, move: Move) -> Phase:
    pile = tuple(visit.state.calligraphy_pile())
    visit.log.append(events.SawCalligraphies(visit.seat, pile, seen_by=(visit.seat,)))
    return Phase.CALLIGRAPHY


def buy_calligraphy(visit: Visit, move: Move) -> None:
    seat, card = visit.seat, Calligraphy(move.args[0])
    visit.state.hands[seat].calligraphies.append(card)
    visit.player.calligraphies += 1
    visit.log.append(events.BoughtCalligraphy(seat, SECRET_PRICE))
    visit.log.append(events.ChoseCalligraphy(seat, card, seen_by=(seat,)))
    visit.pay(move, SECRET_PRICE)


_ACTIVITIES: dict[Activity, Handler] = {
    Activity.SOUVENIRS: _browse,
    Activity.LEGEND: _buy_legend,
    Activity.WORK: _work,
    Activity.GAMBLE: _gamble,
    Activity.PANORAMA: _paint,
    Activity.CHERRY: _see_blossom,
    Activity.SPRING: _soak,
    Activity.BATHHOUSE: _buy_bath,
    Activity.DONATE: _donate,
    Activity.AMULET: _look_at_amulets,
    Activity.ENCOUNTER: _draw_encounter,
    Activity.CALLIGRAPHY: _look_at_calligraphies,
}
