"""Noticing who has left the server. Discord does not say, so it is asked about those waited for."""

from collections.abc import Collection, Sequence

from bot.store.models import GuestNumber, Status, Table
from bot.store.notices import CheckMembers, News
from bot.tables.manage import lobby, seats
from bot.tables.session import TableSession
from bot.tables.waking_hours import DAY, HOUR

FIRST_CHECK_SECONDS = 12 * HOUR
NEXT_CHECK_SECONDS = DAY


def due_times(table: Table) -> dict[GuestNumber, float]:
    """When to ask about each person whom the table waits for."""
    details, players = table.details, table.players()
    if not table.open or table.in_dm or details.place.trouble or details.claimed_by is not None:
        return {}
    waited_since = dict.fromkeys(
        {*players, details.host} if table.status is Status.LOBBY else (), 0.0
    )
    for vote in details.votes:
        waited_since |= {n: vote.opened_at for n in players if n not in vote.agreed}
    for chair in table.chairs:
        if chair.asked and chair.holder is not None:
            waited_since[chair.holder] = chair.asked_at or 0
    return {
        number: max(
            max(since, details.guests[number].active_at) + FIRST_CHECK_SECONDS,
            details.guests[number].checked_at + NEXT_CHECK_SECONDS,
        )
        for number, since in waited_since.items()
    }


def check_due(session: TableSession) -> None:
    check(session, [n for n, at in due_times(session.table).items() if at <= session.now])


def check(session: TableSession, numbers: Sequence[GuestNumber]) -> None:
    for number in numbers:
        session.details.guests[number].checked_at = session.now
    if numbers and not session.table.in_dm:
        session.tell(CheckMembers(tuple(numbers)))


def note_gone(session: TableSession, user_ids: Collection[int]) -> None:
    table = session.table
    for user_id in user_ids:
        if table.status is Status.LOBBY:
            lobby.withdraw(session, user_id)
        elif table.status is Status.PLAYING and (seat := table.owned_seat(user_id)) is not None:
            seats.release(session, seat, News.GONE)
