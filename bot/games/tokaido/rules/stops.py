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
from bot.games.tokaido.rules.stop_effects import ActiveTurn, Handler

DOES_BOTH = {(Traveller.MIYATAKA, Stop.TEMPLE), (Traveller.KITA, Stop.ENCOUNTER)}
WELCOMED = {
    (Traveller.HIROTADA, Stop.TEMPLE),
    (Traveller.UMEGAE, Stop.ENCOUNTER),
    *((Traveller.GOTOZAEMON, panorama) for panorama in PANORAMA_PARTS),
}
_ACTIVITY_OF_VERB = {"donate": Activity.DONATE, "buy": Activity.LEGEND}


def arrive(active: ActiveTurn, stop: Stop) -> Phase:
    traveller = active.player.traveller
    active.turn.activities = list(ACTIVITIES[stop][: 2 if active.table.settings.crossroads else 1])
    active.turn.both = (traveller, stop) in DOES_BOTH
    if traveller and (traveller, stop) in WELCOMED:
        active.log.append(events.Welcomed(active.seat, traveller))
        if traveller is Traveller.HIROTADA:
            active.add_donation(1)
        else:
            active.player.coins += 1
        if traveller is Traveller.UMEGAE:
            active.player.score(Part.ENCOUNTERS, 1)
    return Phase.ACTIVITY


def go_on(active: ActiveTurn, stop: Stop) -> Phase | None:
    """After an activity: ask about the other one, or else leave the stop."""
    table, turn, player = active.table, active.turn, active.player
    if turn.both and any(moves.is_possible(table, player, left, stop) for left in turn.activities):
        return Phase.ACTIVITY
    if table.settings.village_toll and stop is Stop.VILLAGE and not turn.purchases:
        player.coins -= VILLAGE_TOLL
        active.log.append(events.PaidToll(active.seat, VILLAGE_TOLL))
    # Any amulet will do: asking only Vitality's holder would show who has it.
    return Phase.VITALITY if table.may_hold_amulet and table.leads(active.seat) else None


def activity_of(move: Move) -> Activity:
    return _ACTIVITY_OF_VERB.get(move.verb) or Activity(move.args[0])


def choose_activity(active: ActiveTurn, move: Move) -> Phase | None:
    turn = active.turn
    if move.verb == "pass":
        turn.activities.clear()
        return None
    if move.verb == "use":
        active.spend_amulet(Amulet.HEALTH)
        turn.both = True
        return Phase.ACTIVITY
    activity = activity_of(move)
    turn.activities.remove(activity)
    turn.begun = True
    return _ACTIVITIES[activity](active, move)


def _browse(active: ActiveTurn, move: Move) -> Phase:
    table = active.table
    table.display = sorted(table.souvenirs.draw("souvenirs", SOUVENIRS_SHOWN, active.chance))
    active.log.append(events.Browsed(active.seat, tuple(table.display)))
    return Phase.SOUVENIRS


def buy_souvenirs(active: ActiveTurn, move: Move) -> None:
    table = active.table
    if move.verb == "pass":
        active.log.append(events.Bought(active.seat, (), 0, 0))
    else:
        _buy(active, move, table.display)
    table.souvenirs.shuffle_under(table.display)
    table.display = []


def _buy_legend(active: ActiveTurn, move: Move) -> None:
    _buy(active, move, active.table.legends)


def _buy(active: ActiveTurn, move: Move, stock: list[Item]) -> None:
    basket = moves.basket_of(move)
    costs = prices.basket_costs(active.player, basket)
    for item in basket:
        stock.remove(item)
    active.turn.purchases += 1
    active.log.append(events.Bought(active.seat, tuple(basket), sum(costs), active.collect(basket)))
    active.pay(move, *costs)


def _work(active: ActiveTurn, move: Move) -> None:
    active.player.coins += FARM_COINS
    active.log.append(events.Worked(active.seat, FARM_COINS))


def _gamble(active: ActiveTurn, move: Move) -> None:
    active.gamble(GAMING_STAKE)


def _paint(active: ActiveTurn, move: Move) -> None:
    active.paint(active.table.stop_of(active.seat))


def paint_any(active: ActiveTurn, move: Move) -> None:
    active.paint(Stop(move.args[0]))


def _see_blossom(active: ActiveTurn, move: Move) -> None:
    active.table.cherry_trees -= 1
    active.player.cherry_trees += 1
    active.player.coins += CHERRY_COINS
    active.player.score(Part.CHERRY_TREES, CHERRY_POINTS)
    active.log.append(events.SawBlossom(active.seat, CHERRY_POINTS, CHERRY_COINS))


def _soak(active: ActiveTurn, move: Move) -> None:
    card = active.chance.take("springs", active.table.springs)
    points = card + prices.old_age_bonus(active.player)
    active.player.springs.append(card)
    active.player.score(Part.SPRINGS, points)
    active.log.append(events.Bathed(active.seat, points))


def _buy_bath(active: ActiveTurn, move: Move) -> None:
    points = BATHHOUSE_POINTS + prices.old_age_bonus(active.player)
    active.table.bathhouses -= 1
    active.player.bathhouses += 1
    active.player.score(Part.SPRINGS, points)
    active.log.append(events.Bathed(active.seat, points, BATHHOUSE_PRICE))
    active.pay(move, BATHHOUSE_PRICE)


def _donate(active: ActiveTurn, move: Move) -> None:
    coins = int(move.args[0])
    active.player.coins -= coins
    active.add_donation(coins)
    active.log.append(events.Donated(active.seat, coins))


def _look_at_amulets(active: ActiveTurn, move: Move) -> Phase:
    pile = tuple(active.state.amulet_pile())
    active.log.append(events.SawAmulets(active.seat, pile, seen_by=(active.seat,)))
    return Phase.AMULET


def buy_amulet(active: ActiveTurn, move: Move) -> None:
    seat, amulet = active.seat, Amulet(move.args[0])
    active.state.hands[seat].amulets.append(amulet)
    active.player.amulets += 1
    active.turn.new_amulet = True
    active.log.append(events.BoughtAmulet(seat, SECRET_PRICE))
    active.log.append(events.ChoseAmulet(seat, amulet, seen_by=(seat,)))
    active.pay(move, SECRET_PRICE)


def _draw_encounter(active: ActiveTurn, move: Move) -> Phase | None:
    return active.draw_encounter(2 if active.player.traveller is Traveller.YOSHIYASU else 1)


def keep_encounter(active: ActiveTurn, move: Move) -> Phase | None:
    state, card = active.state, Encounter(move.args[0])
    state.drawn.remove(card)
    state.encounters.put_under(state.drawn)
    state.drawn = []
    return active.meet(card)


def _look_at_calligraphies(active: ActiveTurn, move: Move) -> Phase:
    pile = tuple(active.state.calligraphy_pile())
    active.log.append(events.SawCalligraphies(active.seat, pile, seen_by=(active.seat,)))
    return Phase.CALLIGRAPHY


def buy_calligraphy(active: ActiveTurn, move: Move) -> None:
    seat, card = active.seat, Calligraphy(move.args[0])
    active.state.hands[seat].calligraphies.append(card)
    active.player.calligraphies += 1
    active.log.append(events.BoughtCalligraphy(seat, SECRET_PRICE))
    active.log.append(events.ChoseCalligraphy(seat, card, seen_by=(seat,)))
    active.pay(move, SECRET_PRICE)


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
