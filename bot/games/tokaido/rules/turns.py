"""The course of the journey: picking travellers, whose turn it is, and moving."""

from bot.engine import Chance, Event, Move, Pile, Seat
from bot.games.tokaido.rules import events, inns, moves, scoring, stops
from bot.games.tokaido.rules.components import (
    BASE_TRAVELLERS,
    BATHHOUSES,
    CHERRY_TREES,
    DIE,
    ENCOUNTERS,
    INITIATION_COINS,
    LEGENDS,
    MEALS,
    PREPARATION_COINS,
    SOUVENIRS,
    SPRINGS,
    STARTING_COINS,
    TRAVELLERS_DEALT,
    Amulet,
    Stop,
    Traveller,
)
from bot.games.tokaido.rules.public import NEUTRAL, Phase, Player, Public, Settings, Turn
from bot.games.tokaido.rules.road import LEGS
from bot.games.tokaido.rules.state import Hand, State
from bot.games.tokaido.rules.stop_effects import ActiveTurn, Handler


def travellers(settings: Settings) -> list[Traveller]:
    return list(STARTING_COINS if settings.crossroads else BASE_TRAVELLERS)


def set_up(seats: int, settings: Settings, chance: Chance, log: list[Event]) -> State:
    pawns = max(seats, NEUTRAL + 1)
    players = [Player() for _ in range(seats)]
    souvenirs = Pile([list(SOUVENIRS)])
    table = Public(settings, players, [0] * pawns, [0] * pawns, souvenirs, list(SPRINGS))
    if settings.crossroads:
        table.legends, table.cherry_trees, table.bathhouses = [*LEGENDS], CHERRY_TREES, BATHHOUSES
    state = State(table, [Hand() for _ in players], Pile([list(MEALS)]), Pile([list(ENCOUNTERS)]))
    if settings.initiation:
        _set_out(state, chance, log)
        return state
    box = travellers(settings)
    for seat, hand in enumerate(state.hands):
        hand.dealt = [chance.take("travellers", box) for _ in range(TRAVELLERS_DEALT)]
        log.append(events.WasDealt(seat, tuple(hand.dealt), seen_by=(seat,)))
    return state


def pick(state: State, seat: Seat, move: Move, chance: Chance, log: list[Event]) -> None:
    traveller = state.hands[seat].picked = Traveller(move.args[0])
    log += [events.Picked(seat), events.ChoseTraveller(seat, traveller, seen_by=(seat,))]
    if all(hand.picked for hand in state.hands):
        _set_out(state, chance, log)


def _set_out(state: State, chance: Chance, log: list[Event]) -> None:
    table = state.table
    for slot, pawn in enumerate(chance.shuffled("line-up", range(len(table.slots))), 1):
        table.slots[pawn] = slot
    for seat in table.order():
        if seat < len(table.players):
            player = table.players[seat]
            traveller = player.traveller = state.hands[seat].picked
            player.coins = STARTING_COINS[traveller] if traveller else INITIATION_COINS
            if table.settings.preparations:
                player.coins = max(0, player.coins + PREPARATION_COINS[table.slots[seat] - 1])
            log.append(events.SetOut(seat, traveller, player.coins))
    _next_turn(state, log)


def play(state: State, move: Move, chance: Chance, log: list[Event]) -> None:
    """Carry out a legal move of the active seat, then each move that public facts force."""
    table = state.table
    following: Move | None = move
    while following is not None:
        active = ActiveTurn(state, chance, log)
        phase = _HANDLERS[table.phase](active, following)
        if phase is None and table.phase not in _LAST_OF_A_TURN:
            stop = table.stop_of(active.seat)
            phase = inns.go_on(active) if stop is Stop.INN else stops.go_on(active, stop)
        if phase is None:
            _next_turn(state, log)
        else:
            table.phase = phase
        following = moves.forced(state)


_LAST_OF_A_TURN = frozenset((Phase.NEUTRAL, Phase.VITALITY))


def _next_turn(state: State, log: list[Event]) -> None:
    table = state.table
    order = table.order()
    pawn = order[0]
    if table.positions[pawn] == table.road.inns[table.leg + 1]:
        table.leg += 1
        state.meals.shuffle_under(state.offer)
        state.offer = []
    if table.leg == LEGS:
        table.phase = Phase.OVER
        log += scoring.close(table, state.hands)
    elif pawn < len(table.players):
        table.phase, table.turn = Phase.GO, Turn(table.turn.number + 1, pawn)
    else:
        table.phase, table.turn = Phase.NEUTRAL, Turn(table.turn.number + 1, order[-1])


def _go(active: ActiveTurn, move: Move) -> Phase | None:
    if move.verb == "use":
        coins = active.chance.draw("die", DIE)
        active.player.coins += coins
        active.spend_amulet(Amulet.FORTUNE, coins)
        return Phase.GO
    position = int(move.args[0])
    active.table.place(active.seat, position)
    stop = active.table.road.stops[position]
    active.log.append(events.Moved(active.seat, position, stop))
    if moves.amulet_of(move):
        active.spend_amulet(Amulet.FRIENDSHIP)
    return inns.arrive(active) if stop is Stop.INN else stops.arrive(active, stop)


def _move_neutral(active: ActiveTurn, move: Move) -> None:
    table, position = active.table, int(move.args[0])
    table.place(NEUTRAL, position)
    stop = table.road.stops[position]
    active.log.append(events.MovedNeutral(active.seat, position, stop))
    if stop is Stop.TEMPLE:
        table.neutral_donated += 1
    elif stop is Stop.INN:
        inns.seat_neutral(active, NEUTRAL)


def _answer_vitality(active: ActiveTurn, move: Move) -> Phase | None:
    if move.verb == "pass":
        return None
    active.spend_amulet(Amulet.VITALITY)
    active.table.turn = Turn(active.turn.number + 1, active.seat)
    return Phase.GO


_HANDLERS: dict[Phase, Handler] = {
    Phase.GO: _go,
    Phase.NEUTRAL: _move_neutral,
    Phase.ACTIVITY: stops.choose_activity,
    Phase.SOUVENIRS: stops.buy_souvenirs,
    Phase.AMULET: stops.buy_amulet,
    Phase.CALLIGRAPHY: stops.buy_calligraphy,
    Phase.ENCOUNTER: stops.keep_encounter,
    Phase.PANORAMA: stops.paint_any,
    Phase.VITALITY: _answer_vitality,
    Phase.BET: inns.bet,
    Phase.FREE_MEAL: inns.answer_free_meal,
    Phase.MEAL: inns.order_meal,
}
