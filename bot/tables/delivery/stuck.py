"""A table whose messages are late or cannot be delivered. Nobody loses time over that."""

from collections.abc import Iterable

from bot.store.models import Guest, Table
from bot.store.notices import Remind, TellTrouble, Turn
from bot.store.outbox import Row
from bot.tables import clocks
from bot.tables.play import pings
from bot.tables.session import TableSession
from bot.tables.waking_hours import without

LATE_SECONDS = 10
_UNTOLD = "trouble untold"


def stall(session: TableSession, since: float, trouble: str = "") -> None:
    """Stop the clocks. `trouble` names a cause that will not go away by itself."""
    details = session.details
    if not details.undelivered:
        details.undelivered = True
        for chair in details.chairs:
            clocks.stop(chair, since)
    if trouble and (not details.place.trouble or _UNTOLD in details.repeats):
        _tell_trouble(session)
    details.place.trouble = trouble or details.place.trouble


def _tell_trouble(session: TableSession) -> None:
    """Tell the host that the table is stuck, but only a few times a day.

    A thread can be locked again and again. Past the limit, a later failed try tells them.
    """
    if pings.allow(session, "trouble"):
        pings.forgive(session, _UNTOLD)
        session.tell(TellTrouble())
    else:
        session.details.repeats[_UNTOLD] = [session.now]


def late_calls(rows: Iterable[Row], now: float) -> list[tuple[Turn, float]]:
    """The turns that have waited long to be announced, and since when."""
    return [
        (row.notice, row.created_at)
        for row in rows
        if isinstance(row.notice, Turn) and now - row.created_at > LATE_SECONDS
    ]


def excuse(session: TableSession, rows: Iterable[Row]) -> None:
    """Take off a seat's clock the time for which its call has waited in the outbox."""
    now = session.now
    for turn, since in late_calls(rows, now):
        for chair in (session.table.chairs[seat] for seat in turn.seats):
            if chair.running_since is not None:
                clocks.stop(chair, now)
                chair.running_since = now
            chair.ran = [part for span in chair.ran for part in without(span, [(since, now)])]


def probe(session: TableSession) -> None:
    """Call whoever is waited for once more. If the place is lost, that delivery finds out why."""
    table = session.table
    seats = tuple(seat for seat in table.people() if table.chairs[seat].asked)
    if seats and table.moving and not table.details.undelivered:
        session.tell(Remind(seats, silent=not pings.allow(session, "probe")))


def keeper(table: Table) -> Guest:
    """Who is told of trouble: the host, or once they have left, another player."""
    host, seated = table.details.guests[table.details.host], list(table.people().values())
    return host if not seated or host in seated else seated[0]
