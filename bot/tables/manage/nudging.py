"""Reminding whoever is waited for, at another player's wish."""

from bot.engine import Seat
from bot.store.models import Pace, Status
from bot.store.notices import Remind
from bot.tables import clocks, rights
from bot.tables.errors import Denied, Reason
from bot.tables.rights import Act
from bot.tables.session import Caller, TableSession
from bot.tables.waking_hours import HOUR, MINUTE


def nudge(session: TableSession, caller: Caller) -> list[Seat]:
    session.require(Status.PLAYING)
    table, details, own = session.table, session.details, session.table.seat_of(caller.user_id)
    rights.require(session, caller, Act.NUDGE)
    if rights.has_sat(table, caller.user_id):
        session.player_number(caller)
    if not table.moving:
        raise Denied(Reason.PAUSED)
    again_at = details.nudged_at + (MINUTE if details.pace is Pace.LIVE else 4 * HOUR)
    if again_at > session.now:
        raise Denied(Reason.NUDGED, again_at=int(again_at))
    if table.waited_for() == [own]:
        raise Denied(Reason.OWN_TURN)
    nudged = [
        seat
        for seat, guest in table.people().items()
        if seat != own and table.chairs[seat].asked and guest.habits.reminders
        if not clocks.resting(table, guest, session.now)
    ]
    if not nudged:
        raise Denied(Reason.NOBODY_TO_NUDGE)
    details.nudged_at = session.now
    session.tell(Remind(tuple(nudged)))
    return nudged
