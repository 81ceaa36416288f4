"""Finding a game: a server's open seats, and sitting down at the best of them."""

from contextlib import suppress

from sqlalchemy import Connection

from bot.config import Limits
from bot.store import settings, tables
from bot.store.models import Pace, Status, Table
from bot.tables import rights, transaction
from bot.tables.errors import Denied, Reason
from bot.tables.manage import lobby, new_tables, vacancies
from bot.tables.play.views import TableView, table_view
from bot.tables.session import Caller, Moment, TableSession

MOST_CONSIDERED = 200
"""Of a server's newest lobbies, and of its games with a free seat."""
DOUBLE_PRESS_SECONDS = 30


def open_tables(db: Connection, guild_id: int, now: float, user_id: int | None) -> list[Table]:
    """Where someone could sit if they see the channel: the fullest lobbies, then free seats."""
    found = [
        *tables.in_server(db, guild_id, Status.LOBBY, seeking=False, most=MOST_CONSIDERED),
        *tables.in_server(db, guild_id, Status.PLAYING, seeking=True, most=MOST_CONSIDERED),
    ]
    whole = tables.without_games(db, found)
    return sorted(
        (table for table in whole if vacancies.open_to(table, user_id, now)),
        key=lambda table: (table.status is not Status.LOBBY, -len(table.chairs), table.id),
    )


def best_lobby(db: Connection, now: float, caller: Caller, game: str, pace: Pace) -> Table | None:
    """The fullest that wants the caller, in a channel that they see."""
    assert caller.guild_id is not None
    for table in open_tables(db, caller.guild_id, now, caller.user_id):
        if (
            _suits(table, now, caller, game, pace)
            and rights.access_to(caller, table.guild_id, table.details.place).sees
        ):
            return table
    return None


def _suits(table: Table, now: float, caller: Caller, game: str, pace: Pace) -> bool:
    return (
        (table.game, table.details.pace) == (game, pace)
        and vacancies.wants_players(table, now, caller.user_id)
        and not rights.organises(table, caller.user_id)
    )


def seat(
    db: Connection,
    moment: Moment,
    caller: Caller,
    game: str,
    pace: Pace,
    new_table: new_tables.NewTable | None,
    limits: Limits,
) -> TableView | None:
    """Sit down at the best lobby, or else open `new_table`. `None` if there is neither."""
    assert caller.guild_id is not None
    settings.hold_seating(db, caller.guild_id)
    transaction.load_person(db, caller)
    new_tables.offered_game(settings.server(db, caller.guild_id), game)
    if table_id := _seated_already(db, moment.now, caller, game, pace):
        return table_view(transaction.reading_for(db, table_id, moment, caller), caller.user_id)
    while best := best_lobby(db, moment.now, caller, game, pace):
        locked = TableSession.open(db, best.id, moment, lock=True)
        if _suits(locked.table, moment.now, caller, game, pace):  # or a Join was faster
            with transaction.changing_for(db, best.id, moment, caller) as session:
                lobby.join(session, caller, limits)
            return table_view(session, caller.user_id)
    if new_table is None:
        return None
    session = new_tables.create(db, moment, caller, new_table, limits)
    transaction.close(session)
    transaction.remember_locale(db, caller)
    return table_view(session, caller.user_id)


def _seated_already(db: Connection, now: float, caller: Caller, game: str, pace: Pace) -> int:
    """A second press shows the seat that the first gave, even if that began the game."""
    own = [each for each, _ in tables.seated_at(db, caller.user_id)]
    here = [each for each in own if (each.guild_id, each.game) == (caller.guild_id, game)]
    for table in tables.without_games(db, here):
        details = table.details
        if details.pace is not pace or table.seat_of(caller.user_id) is None:
            continue
        if table.status is Status.LOBBY:
            if details.ready or vacancies.wants_players(table, now):
                return table.id
        elif not table.solo and now - details.touched_at < DOUBLE_PRESS_SECONDS:
            return table.id
    return 0


def switch(
    db: Connection, moment: Moment, caller: Caller, table_id: int, own_id: int, limits: Limits
) -> TableView:
    """Leave one lobby for another: both, or neither."""
    if table_id == own_id:
        raise Denied(Reason.SEATED)
    for each in sorted((table_id, own_id)):  # one order of locking
        TableSession.open(db, each, moment, lock=True)
    with transaction.changing_for(db, own_id, moment, caller) as own, suppress(Denied):
        lobby.leave(own, caller)  # unless they have left, or its game has begun
    with transaction.changing_for(db, table_id, moment, caller) as session:
        lobby.join(session, caller, limits)
    return table_view(session, caller.user_id)
