"""Carrying a game on as far as it goes unasked, and then calling whoever it waits for."""

from bot.engine import FastChance, Seat
from bot.store.notices import DirectPanel, Turn
from bot.store.records import Chair, Mover, Table
from bot.tables import plans, results, steps
from bot.tables.errors import game_code
from bot.tables.sitting import Sitting

LONGEST_CHAIN = 50
"""Steps in one transaction. What is left goes on as due work, so other tables get their turn."""


def advance(sitting: Sitting) -> None:
    table = sitting.table
    for _ in range(LONGEST_CHAIN):
        seat = next((seat for seat, chair in enumerate(table.chairs) if _automatic(chair)), None)
        if seat is None:
            break
        if _in_care(table.chairs[seat]):
            _take_care(sitting, seat)
        else:
            plans.follow(sitting, seat)
    if sitting.decisions:
        _call(sitting)
    else:
        results.finish(sitting)
        tell_table(sitting, ())


def has_work(table: Table) -> bool:
    """Whether a computer, a plan or a caretaker has a move to make, or a person is to be called."""
    return table.moving and any(
        chair.asked and (chair.holder is None or _automatic(chair) or not chair.called)
        for chair in table.chairs
    )


def _in_care(chair: Chair) -> bool:
    return chair.asked and chair.holder is not None and chair.missed_turn == chair.turn


def _automatic(chair: Chair) -> bool:
    return _in_care(chair) or plans.to_consult(chair)


def _take_care(sitting: Sitting, seat: Seat) -> None:
    chance = FastChance(sitting.secret("caretaker", seat, sitting.table.chairs[seat].number))
    with game_code(sitting.table.id):
        computer = sitting.game.policy.computer
        move = computer.caretaker(sitting.view(seat), sitting.decisions[seat], chance)
    steps.play(sitting, seat, move, Mover.CARETAKER)


def _call(sitting: Sitting) -> None:
    """Someone who is still, or again, asked right after their own move needs no new call."""
    called = []
    for seat, chair in enumerate(sitting.table.chairs):
        if not chair.asked or chair.holder is None or _automatic(chair):
            chair.called = chair.ping_owed = False
        elif not chair.called:
            chair.called = True
            called.append(seat)
    if called:
        tell_table(sitting, tuple(called))
        send_panels(sitting, called)


def tell_table(sitting: Sitting, seats: tuple[Seat, ...]) -> None:
    details = sitting.details
    steps.keep_snapshot(sitting)
    sitting.tell(Turn(details.untold, sitting.table.moves, seats))
    if details.untold <= sitting.table.moves:
        details.last_told, details.untold = details.untold, sitting.table.moves + 1
    details.undo = []


def send_panels(sitting: Sitting, seats: list[Seat]) -> None:
    for seat in seats:
        holder = sitting.table.chairs[seat].holder
        wanted = holder is not None and sitting.details.guests[holder].habits.dms
        if holder is not None and wanted and DirectPanel(holder) not in sitting.notices:
            sitting.tell(DirectPanel(holder))


def call_again(sitting: Sitting) -> None:
    for chair in sitting.table.chairs:
        chair.called = False
    sitting.stirred = True
