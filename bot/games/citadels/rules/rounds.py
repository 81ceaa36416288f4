"""The course of a round: the draft, the calling of the ranks, and its end."""

from bot.engine import Chance, Event, Seat
from bot.games.citadels.rules import draft, events
from bot.games.citadels.rules.components import (
    ARCHITECT_CARDS,
    CHARACTERS,
    FACE_UP,
    MERCHANT_COINS,
    STALEMATE_ROUNDS,
    Character,
)
from bot.games.citadels.rules.public import Phase, Public, Round, Turn
from bot.games.citadels.rules.state import State


def begin(state: State, number: int, chance: Chance, log: list[Event]) -> None:
    table = state.table
    pack = list(CHARACTERS)
    state.face_down = chance.take("face-down", pack)
    state.taken = []
    commoners = (character for character in pack if character is not Character.KING)
    face_up = tuple(sorted(chance.sample("face-up", commoners, FACE_UP[len(table.players)])))
    table.round = Round(number, table.crown, face_up)
    table.phase = Phase.PICK
    log.append(events.RoundBegan(number, table.crown, face_up))


def take(state: State, seat: Seat, character: Character, chance: Chance, log: list[Event]) -> None:
    """Keep or discard a character, and pass the pack on."""
    table = state.table
    if table.phase is Phase.PICK:
        pack = draft.pack(state, table.round.drafted)
        log += events.Chose(seat), events.YouPicked(seat, character, pack, seen_by=(seat,))
    else:
        log.append(events.YouDiscarded(seat, character, seen_by=(seat,)))
    state.taken.append(character)
    table.round.drafted += 1
    steps = draft.steps(table)
    if table.round.drafted < len(steps):
        table.phase = Phase.PICK if steps[table.round.drafted].keeps else Phase.DISCARD
    else:
        call_next(state, chance, log)


def call_next(state: State, chance: Chance, log: list[Event]) -> None:
    """Call ranks until one answers. A killed rank passes exactly as one that nobody holds."""
    table = state.table
    for character in CHARACTERS[table.called :]:
        seat = draft.holder(state, character)
        if seat is not None and character is not table.round.killed:
            _reveal(state, seat, character, chance, log)
            return
        if character not in table.round.face_up:
            log.append(events.Unanswered(character))
    _finish(state, chance, log)


def draw_into_hand(state: State, seat: Seat, count: int, chance: Chance) -> events.YouGot:
    cards = state.draw(count, chance)
    state.give(seat, cards)
    return events.YouGot(cards, seen_by=(seat,))


def _reveal(
    state: State, seat: Seat, character: Character, chance: Chance, log: list[Event]
) -> None:
    table = state.table
    table.turn, table.phase = Turn(character, seat), Phase.TURN
    table.round.revealed[character] = seat
    log.append(events.Revealed(seat, character))
    if character is table.round.robbed:
        _rob(table, seat, log)
    if character is Character.KING:
        _crown(table, seat, log)
    elif character is Character.MERCHANT:
        table.players[seat].coins += MERCHANT_COINS
        log.append(events.MerchantPaid(seat, MERCHANT_COINS))
    elif character is Character.ARCHITECT and table.deck:
        got = draw_into_hand(state, seat, ARCHITECT_CARDS, chance)
        log += events.ArchitectDrew(seat, len(got.cards)), got


def _rob(table: Public, seat: Seat, log: list[Event]) -> None:
    thief = table.round.revealed[Character.THIEF]
    if thief != seat:
        table.round.stolen = coins = table.players[seat].coins
        table.players[seat].coins = 0
        table.players[thief].coins += coins
        log.append(events.Robbed(seat, thief, coins))


def _crown(table: Public, seat: Seat, log: list[Event]) -> None:
    if table.crown != seat:
        table.crown = seat
        log.append(events.Crowned(seat))


def _finish(state: State, chance: Chance, log: list[Event]) -> None:
    table = state.table
    table.turn = None
    _show_victim(state, log)
    table.idle_rounds = 0 if table.deck or table.round.built else table.idle_rounds + 1
    if table.final_round or table.idle_rounds >= STALEMATE_ROUNDS:
        table.phase = Phase.OVER
        log.append(events.GameEnded(stalemate=not table.final_round))
    else:
        begin(state, table.round.number + 1, chance, log)


def _show_victim(state: State, log: list[Event]) -> None:
    table = state.table
    killed = table.round.killed
    if killed is None or (victim := draft.holder(state, killed)) is None:
        return
    table.round.revealed[killed] = victim
    log.append(events.VictimShown(victim, killed))
    if killed is Character.KING and table.settings.kings_power:
        _crown(table, victim, log)
