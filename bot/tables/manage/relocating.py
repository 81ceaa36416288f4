"""Carrying a table to another channel."""

from bot.store import outbox
from bot.store.models import Place, Status
from bot.store.notices import CHANNEL_LANE, Announce, Lane, News, OpenThread, ShowLobby, Told
from bot.tables.errors import Denied, Reason
from bot.tables.manage import lobby
from bot.tables.play import calls
from bot.tables.session import Caller, TableSession


def move(session: TableSession, caller: Caller, place: Place, parent_id: int | None) -> None:
    """Whatever the table had yet to say is said in the new place."""
    table, details = session.table, session.details
    if not table.open:
        raise Denied(Reason.OVER)
    if caller.guild_id != table.guild_id:
        raise Denied(Reason.WRONG_SERVER)
    hosts = details.guests[details.host].user_id == caller.user_id
    if not (caller.moderator or hosts):
        session.seat_of(caller)
        if not details.place.trouble:
            raise Denied(Reason.NOT_HOST)
    lobby.check_place(session.db, table.guild_id, place, parent_id)
    lane = Lane(table.id, CHANNEL_LANE)
    unsent = outbox.waiting(session.db, lane)
    if unsent:
        outbox.remove(session.db, lane, unsent[-1].id)
    details.place = place
    session.tell(ShowLobby())
    if table.status is Status.PLAYING:
        if place.wants_thread:
            session.tell(OpenThread())
        session.tell(*(row.notice for row in unsent if isinstance(row.notice, Told)))
        session.tell(Announce(News.MOVED))
        calls.repeat(session)
