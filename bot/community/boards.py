"""A server's board of open seats, and the bot's introduction, which is posted only once."""

from typing import Any

from sqlalchemy import Connection

from bot.community.session import ActivitySession, open_session
from bot.store import activities, activity_outbox, settings, tables
from bot.store.activity_models import Activity, Board, ShowCard, Stage
from bot.store.models import Place
from bot.tables.session import Moment

EDIT_SECONDS = 5
"""At least, between two edits of a board."""


def current(db: Connection, guild_id: int) -> Board | None:
    for activity in activities.in_server(db, guild_id, Board):
        assert isinstance(activity.details, Board)
        return activity.details
    return None


def _locked(db: Connection, moment: Moment, guild_id: int) -> ActivitySession[Board] | None:
    settings.server(db, guild_id, lock=True)  # so that two at once make one board
    for activity in activities.in_server(db, guild_id, Board):
        return open_session(db, moment, activity.id, Board, lock=True)
    return None


def _new(db: Connection, moment: Moment, guild_id: int, board: Board) -> ActivitySession[Board]:
    return ActivitySession(db, Activity(0, guild_id, board), board, moment)


def post(db: Connection, moment: Moment, guild_id: int, place: Place, language: str) -> None:
    """Post it at the end of this channel. The one that was there before goes."""
    board = Board(place=place, language=language, people={}, changed_at=moment.now)
    session = _locked(db, moment, guild_id) or _new(db, moment, guild_id, board)
    session.show_anew()
    session.details.place, session.details.language = place, language
    session.details.shown_at = moment.now
    session.save()


def take_down(db: Connection, moment: Moment, guild_id: int) -> None:
    if session := _locked(db, moment, guild_id):
        _end(session)


def note_deleted(db: Connection, moment: Moment, sent: Activity, row_id: int) -> None:
    """Whoever deletes the board does not want it back, unless they have posted it anew since."""
    session = open_session(db, moment, sent.id, Board, lock=True)
    activity_outbox.remove(db, row_id)
    if (session.details.card_id, session.details.place) == (
        sent.details.card_id,
        sent.details.place,
    ):
        _end(session)


def _end(session: ActivitySession[Board]) -> None:
    session.begin_stage(Stage.CALLED_OFF)
    session.save()
    activities.add_due(session.db, session.activity.id, session.now, session.now)


def refresh(db: Connection, moment: Moment, guild_id: int) -> None:
    activities.wake_board(db, guild_id, moment.now)


def introduce(db: Connection, moment: Moment, guild_id: int, place: Place, language: str) -> None:
    """Not to a server that has been introduced to the bot, or has played with it."""
    server = settings.server(db, guild_id, lock=True)
    if server.introduced or tables.any_in(db, guild_id):
        return
    server.introduced = True
    settings.save_server(db, server)
    board = Board(place=place, language=language, people={}, introduction=True)
    _end(_new(db, moment, guild_id, board))


def run_due(session: ActivitySession[Any]) -> None:
    """Something on it has changed. Changes that come close together share one edit."""
    board, now, activity_id = session.details, session.now, session.activity.id
    waiting = activity_outbox.waiting(session.db, activity_id)
    busy_until = (max(row.not_before, now) for row in waiting if row.notice == ShowCard())
    free_at = max([min(board.shown_at, now), *busy_until]) + EDIT_SECONDS
    if now < free_at:
        activities.add_due(session.db, activity_id, free_at, now)
    else:
        board.shown_at = now
        session.show()
