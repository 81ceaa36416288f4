"""Why a table did not do what it was asked. Whichever is raised, nothing has changed."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path

from bot.engine import Refusal


class Reason(StrEnum):
    NO_TABLE = "no such table"
    NOT_STARTED = "the game has not started"
    STARTED = "the game has started"
    OVER = "the table is closed"
    NOT_FINISHED = "the game is not finished"
    PAUSED = "the game is paused"
    NOT_PAUSED = "the game is not paused"
    NOT_SEATED = "not seated"
    NOT_YOUR_SEAT = "another's seat"
    SEATED = "already seated"
    FULL = "the table is full"
    TOO_FEW = "too few players"
    TOO_MANY = "too many players"
    NO_PERSON = "only computers would play"
    RESERVED = "the table is reserved"
    REMOVED = "removed from the table"
    LEAGUE = "not at a league's table"
    NOT_HOST = "not the host"
    HOST_AWAITED = "the host may still start it"
    NOT_MODERATOR = "not a moderator"
    NO_SUCH_PLAYER = "no such player"
    WRONG_CHANNEL = "games do not start here"
    NOT_OFFERED = "the game is not offered here"
    CANNOT_POST = "the bot may not post here"
    WRONG_SERVER = "the table is in another server"
    PERSON_LIMIT = "too many tables for one person"
    SERVER_LIMIT = "too many tables for one server"
    INVITE_LIMIT = "too many invitations"
    SEAT_TAKEN = "the seat is not free"
    OTHER_SEAT = "held another seat"
    NO_UNDO = "nothing to take back"
    UNDO_SEEN = "another has seen the step"
    UNDO_LATE = "the game has moved on from the step"
    NO_HINTS = "hints are off"
    NO_VOTE = "the proposal is closed"
    SAME_PACE = "the pace is already so"
    NOBODY_TO_NUDGE = "nobody to nudge"
    OWN_TURN = "only the caller is waited for"
    NUDGED = "nudged a short while ago"
    LONG_QUIET = "quiet hours too long"
    GONE = "no member of the server"
    UNVERIFIED = "Discord did not say who may see the table"
    TOO_OFTEN = "done too often"
    NEW_TERMS = "the terms have changed again"
    LONG_PAUSE = "the pause is too long"
    PAUSED_ENOUGH = "this turn has been paused for long enough"
    NOT_OVERDUE = "the turn is not overdue"
    NOT_LAST = "others are still playing"
    CLAIM_LATER = "a lost seat can still be taken back"
    CLAIMED = "the win has been claimed"
    INTERVENED = "acted as a moderator here"
    SEATS_HELD = "the seats are held"
    HERE_ALREADY = "the table is here already"
    THREAD_TAKEN = "the thread has a table"
    SHUT_OUT = "a player cannot see that channel"


class Denied(Exception):
    def __init__(self, reason: Reason, **facts: int | str) -> None:
        super().__init__(reason.value)
        self.reason = reason
        self.facts = facts


class Stale(Exception):
    """A press belongs to a decision that has been made already."""


class Broken(Exception):
    """A table cannot be read, or its rules failed."""

    log_level = logging.ERROR

    def __init__(self, table_id: int, cause: BaseException) -> None:
        super().__init__(f"table {table_id} is set aside: {describe(cause)}")
        self.table_id = table_id


class GameMissing(Broken):
    """A table's game is not installed."""

    log_level = logging.INFO

    def __init__(self, table_id: int, game: str) -> None:
        Exception.__init__(self, f"table {table_id} is set aside: {game} is not installed")
        self.table_id = table_id


def describe(error: BaseException) -> str:
    """An error's kind and place for the log, without its text, which might name a card."""
    frames = traceback.extract_tb(error.__traceback__)[-4:]
    places = (f"{Path(frame.filename).name}:{frame.lineno} {frame.name}" for frame in frames)
    return f"{type(error).__name__} at {' > '.join(places)}"


@contextmanager
def game_code(table_id: int) -> Iterator[None]:
    """Turn a fault in a game's own code or data into `Broken`."""
    try:
        yield
    except (Refusal, Broken):
        raise
    except Exception as error:
        raise Broken(table_id, error) from None
