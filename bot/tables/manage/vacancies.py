"""A lobby's empty seats: how many there are, and whom they are open to."""

from collections.abc import Sequence

from bot import games
from bot.engine import Seat
from bot.store import alerts, outbox
from bot.store.models import GuestNumber, Status, Table
from bot.store.notices import CallPlayers
from bot.tables.session import TableSession
from bot.tables.waking_hours import DAY, HOUR, MINUTE

USUAL_PLAYERS = 4
FILL_SECONDS = (2 * MINUTE, 10 * MINUTE, HOUR, 6 * HOUR, DAY, 3 * DAY)
"""The times after which a host can have computers take the empty seats."""
EXPECTED_SECONDS = DAY
"""For so long no stranger is called or sent to the seat of someone who is invited."""


def usual_size(counts: Sequence[int]) -> int | None:
    return min(counts, key=lambda count: abs(count - USUAL_PLAYERS), default=None)


def size(table: Table) -> int:
    """The most that a lobby seats."""
    details = table.details
    return details.wanted or max(games.get(table.game).rules.counts(details.options), default=0)


def held_for(table: Table, now: float) -> list[GuestNumber]:
    """Those for whom a rematch keeps a seat."""
    guests = table.details.guests if now < table.details.held_until else []
    return [number for number, guest in enumerate(guests) if guest.seat_held]


def free_seat_for(table: Table, user_id: int | None) -> Seat | None:
    """In a running game. Whoever knows one seat's secrets can have only that."""
    number = None if user_id is None else table.guest_number(user_id)
    own = None if number is None else table.details.guests[number].seat
    free = () if table.details.league_id else table.free_seats()
    return next((seat for seat in free if own in (None, seat)), None)


def open_to(table: Table, user_id: int | None, now: float) -> bool:
    """Whether someone who sees its channel could sit down. `None` is any stranger."""
    details = table.details
    number = None if user_id is None else table.guest_number(user_id)
    guest = None if number is None else details.guests[number]
    if table.game not in games.installed() or details.place.trouble:
        return False
    if guest and (guest.removed or guest.intervened or number in table.players()):
        return False
    if table.status is Status.PLAYING:
        return free_seat_for(table, user_id) is not None
    if table.status is not Status.LOBBY or (details.reserved and not (guest and guest.invited)):
        return False
    held = [each for each in held_for(table, now) if each != number]
    return size(table) - len(table.chairs) > len(held)


def wants_players(table: Table, now: float, user_id: int | None = None) -> bool:
    """Whether to call people to a lobby, or seat this one there unasked.

    Not to one that is reserved or full, or that its host has set up against computers.
    """
    details = table.details
    if table.status is not Status.LOBBY or details.ready or not open_to(table, user_id, now):
        return False
    if table.solo and len(table.chairs) > 1 and not details.wanted:
        return False
    expected = sum(
        guest.invited and not guest.sat and guest.invited_at > now - EXPECTED_SECONDS
        for guest in details.guests
        if guest.user_id != user_id
    )
    return size(table) - len(table.chairs) > expected


def review(session: TableSession) -> None:
    """Once a lobby's message is up, call those who asked to hear of its game and pace."""
    table, details = session.table, session.details
    if details.called_for is details.pace or not details.place.lobby_message_id:
        return
    if wants_players(table, session.now):
        details.called_for = details.pace
        outbox.hurry(session.db, table.id, session.now)  # past a call that waits for morning
        if alerts.wishing(session.db, table.guild_id, (table.game, details.pace), most=1):
            session.tell(CallPlayers(session.now))
