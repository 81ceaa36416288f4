"""Playing again: a lobby like a finished table's, with the same people invited."""

from sqlalchemy import Connection

from bot.config import Limits
from bot.store import tables
from bot.store.models import NO_SERVER, Place, Status
from bot.tables import rights, transaction
from bot.tables.errors import Denied, Reason
from bot.tables.manage import lobby, new_tables
from bot.tables.play.views import TableView, table_view
from bot.tables.session import Caller, Moment, TableSession
from bot.tables.waking_hours import DAY

HELD_SECONDS = DAY


def open_or_join(
    db: Connection,
    moment: Moment,
    caller: Caller,
    table_id: int,
    parent_id: int | None,
    limits: Limits,
) -> TableView:
    """Open the lobby, or join it if another of the players was first."""
    with transaction.changing_for(db, table_id, moment, caller) as old:
        old.require(Status.FINISHED)
        old.player_number(caller)
        if (caller.guild_id or NO_SERVER) != old.table.guild_id:
            raise Denied(Reason.WRONG_SERVER)
        listing = tables.listing(db, old.details.rematch_id) if old.details.rematch_id else None
        if listing and listing.status in tables.OPEN:
            new = TableSession.open(db, listing.id, moment, lock=True)
            rights.require_sight(new.table, caller)
            if new.table.seat_of(caller.user_id) is None:
                lobby.join(new, caller, limits)
        else:
            rights.require_sight(old.table, caller)
            new = _like(old, moment, caller, parent_id, limits)
            old.details.rematch_id = new.table.id
        transaction.close(new)
    return table_view(new, caller.user_id)


def _like(
    old: TableSession,
    moment: Moment,
    caller: Caller,
    parent_id: int | None,
    limits: Limits,
) -> TableSession:
    details, place = old.details, old.details.place
    guests = (details.guests[number] for number in old.table.players())
    people = {guest.user_id: guest.name for guest in guests if guest.user_id}
    computers = [chair.level for chair in details.chairs if chair.owner is None]
    everyone_stayed = len(people) + len(computers) == len(details.chairs)
    new_table = new_tables.NewTable(
        old.table.game,
        Place(
            place.channel_id,
            wants_thread=place.wants_thread,
            pictures=place.pictures,
            kind=place.kind,
        ),
        parent_id=parent_id,
        options=details.options,
        pace=details.pace,
        players=len(details.chairs) if everyone_stayed else None,
        computers=computers,
        rated=details.rated,
        hints=details.hints,
        learning=details.learning,
    )
    new = new_tables.create(old.db, moment, caller, new_table, limits)
    new.details.language = details.language
    new.details.reserved, new.details.rematch_of = details.reserved, old.table.id
    if new.table.status is Status.LOBBY:
        lobby.invite(new, caller, people)
        new.details.held_until = moment.now + HELD_SECONDS
        for guest in new.details.guests:
            guest.seat_held = not guest.sat
    return new
