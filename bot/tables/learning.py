"""Opening a learning table: short, unrated, without a clock, and against `easy` computers."""

from collections.abc import Mapping

from sqlalchemy import Connection

from bot.config import Limits
from bot.engine import Game, Level, Options
from bot.store import tables
from bot.store.models import Pace, Status
from bot.tables import transaction
from bot.tables.errors import Denied, Reason
from bot.tables.manage import lobby, new_tables
from bot.tables.play import calls
from bot.tables.play.views import TableView, table_view
from bot.tables.session import Caller, Moment, TableSession

USUAL_PLAYERS = 3


def first_game(game: Game) -> tuple[int, Options]:
    if game.coach:
        return game.coach.first_game()
    return min(game.rules.players, key=lambda count: abs(count - USUAL_PLAYERS)), {}


def under_way(db: Connection, caller: Caller, game: str) -> int | None:
    """The learning game that the caller is playing alone in this server, or in their DM."""
    here = (game, Status.PLAYING, caller.guild_id or 0)
    seated = (each for each, _ in tables.seated_at(db, caller.user_id))
    found = tables.details_of(db, [e.id for e in seated if (e.game, e.status, e.guild_id) == here])
    alone = (table_id for table_id, d in found.items() if d.learning and len(d.guests) == 1)
    return next(alone, None)


def open_or_resume(
    db: Connection,
    moment: Moment,
    caller: Caller,
    wish: new_tables.NewTable,
    friends: Mapping[int, str],
    limits: Limits,
) -> TableView | int:
    """The new table, or the number of the one to go on with. With friends, it waits for them."""
    transaction.load_person(db, caller)
    game = new_tables.offered_game(new_tables.server_of(db, caller), wish.game)
    if not friends and (table_id := under_way(db, caller, game.key)):
        return table_id
    players, wish.options = first_game(game)
    if len(friends) >= (most := game.rules.counts({})[-1]):
        raise Denied(Reason.TOO_MANY, most=most)
    wish.players, wish.pace, wish.learning = max(players, 1 + len(friends)), Pace.NONE, True
    wish.computers = [Level.EASY] * (wish.players - 1 - len(friends))
    session = new_tables.create(db, moment, caller, wish, limits)
    if friends:
        lobby.invite(session, caller, friends)
    _spare_first_call(session)
    transaction.close(session)
    transaction.remember_locale(db, caller)
    return table_view(session, caller.user_id)


def _spare_first_call(session: TableSession) -> None:
    """Send no first call in a DM, where it would land below the panel that was just asked for."""
    for seat in session.table.people() if session.table.in_dm else ():
        if session.table.chairs[seat].asked:
            calls.answer(session.table.chairs[seat])
