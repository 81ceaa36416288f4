"""Carrying a table to another channel."""

from collections.abc import Collection

from bot.store import outbox, settings
from bot.store.models import Place, Status
from bot.store.notices import (
    CHANNEL_LANE,
    Announce,
    Lane,
    News,
    OpenThread,
    PointAway,
    ShowLobby,
    Told,
)
from bot.tables import rights
from bot.tables.errors import Denied, Reason
from bot.tables.manage import new_tables, seats
from bot.tables.play import calls, pings
from bot.tables.rights import Act, Role
from bot.tables.session import Caller, TableSession


def players_to_follow(session: TableSession, caller: Caller, place: Place) -> list[int]:
    """The ids of the others who have to see a new place, if the caller may move the table there."""
    table, old = session.table, session.details.place
    if not table.open:
        raise Denied(Reason.OVER)
    if caller.guild_id != table.guild_id:
        raise Denied(Reason.WRONG_SERVER)
    if not (old.trouble and table.guest_number(caller.user_id) in table.players()):
        rights.require(session, caller, Act.MOVE)
    if place.channel_id == old.thread_id or (
        place.channel_id == old.channel_id and not old.trouble
    ):
        raise Denied(Reason.HERE_ALREADY, channels=str(old.home_id))
    user_ids = (session.details.guests[number].user_id for number in pings.still_in(table))
    return [user_id for user_id in user_ids if user_id != caller.user_id]


def move(
    session: TableSession,
    caller: Caller,
    place: Place,
    parent_id: int | None,
    shut_out: Collection[int] = (),
) -> None:
    """`shut_out` are those who cannot see the place. What was still unsaid is said there."""
    table, details, old = session.table, session.details, session.details.place
    blind = [each for each in players_to_follow(session, caller, place) if each in shut_out]
    settings.server(session.db, table.guild_id, lock=True)  # so that two cannot enter one thread
    new_tables.check_place(session.db, table.guild_id, place, parent_id, but=table.id)
    if blind:
        raise Denied(Reason.SHUT_OUT, people=" ".join(map(str, blind)))
    if not old.trouble:
        pings.require(session, "move")
    rights.confirm(caller)
    if rights.role_of(table, caller) is Role.MODERATOR:
        seats.note_moderator(session, caller)
    lane = Lane(table.id, CHANNEL_LANE)
    unsent = outbox.waiting(session.db, lane)
    if unsent:
        outbox.remove(session.db, lane, unsent[-1].id)
    details.place = place
    session.tell(ShowLobby())
    if table.status is Status.PLAYING and place.wants_thread:
        session.tell(OpenThread())
    session.tell(*(row.notice for row in unsent if isinstance(row.notice, PointAway)))
    if not old.trouble:
        session.tell(PointAway(old.home_id))
    session.tell(*(row.notice for row in unsent if isinstance(row.notice, Told)))
    if table.status is Status.PLAYING:
        session.tell(Announce(News.MOVED))
        calls.repeat(session)
