"""What waits in the outbox. A notice holds facts only, and is worded on delivery."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from bot.engine import Seat
from bot.store.models import GuestNumber


class _Notice(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class ShowLobby(_Notice, frozen=True):
    """Post the lobby, or bring it up to date."""

    role_id: int | None = None


class OpenThread(_Notice, frozen=True):
    pass


class Turn(_Notice, frozen=True):
    """Tell a range of the log and call the seats waited for after it; none at the end."""

    first: int
    last: int
    seats: tuple[Seat, ...]


class Remind(_Notice, frozen=True):
    """Ping the seats that are owed it."""

    seats: tuple[Seat, ...]
    silent: bool = False
    """Only name them."""


class News(StrEnum):
    STARTED = "started"
    WITHDREW = "withdrew"
    INVITED = "invited"
    TIMED_OUT = "timed-out"
    ABSENT = "absent"
    RESIGNED = "resigned"
    REPLACED = "replaced"
    RETURNED = "returned"
    SUBSTITUTED = "substituted"
    AWAY = "away"
    STAND_IN = "stand-in"
    BACK = "back"
    PROPOSED = "proposed"
    OBJECTED = "objected"
    PAUSED = "paused"
    RESUMED = "resumed"
    PACE = "pace"
    DESERTED = "deserted"
    ENDED = "ended"
    MOVED = "moved"
    RESTORED = "restored"
    READY = "ready"
    NOT_READY = "not-ready"
    LEFT = "left"
    REMOVED = "removed"
    HOSTS = "hosts"
    CLOSED = "closed"
    GONE = "gone"
    OVERDUE = "overdue"
    CARED = "cared"
    CLAIMABLE = "claimable"
    CLAIMED = "claimed"
    FINISHED = "finished"
    REMATCH = "rematch"


class Announce(_Notice, frozen=True):
    news: News
    guests: tuple[GuestNumber, ...] = ()
    value: str = ""
    motion: str = ""
    number: int = 0
    to: tuple[GuestNumber, ...] | None = None
    """Whom to ping, if not those whom this kind of news always does."""


class PointAway(_Notice, frozen=True):
    """Say in a table's former place where it has gone."""

    channel_id: int


class CheckMembers(_Notice, frozen=True):
    """Ask Discord whether these guests are still in the server."""

    guests: tuple[GuestNumber, ...]


class CallPlayers(_Notice, frozen=True):
    """Ping those who asked to hear of such a lobby. It has wanted players `since` then."""

    since: float


class DirectPanel(_Notice, frozen=True):
    """Send a guest their panel by DM, if they still hold a seat and want it."""

    guest: GuestNumber


class TellTrouble(_Notice, frozen=True):
    """Tell the host that the table's messages cannot be delivered."""


Told: TypeAlias = Turn | Remind | Announce
"""The notices that fold into one table message."""
Notice: TypeAlias = (
    ShowLobby
    | OpenThread
    | Told
    | DirectPanel
    | TellTrouble
    | PointAway
    | CheckMembers
    | CallPlayers
)


class Lane(NamedTuple):
    """A queue of one table's messages, which go out in order."""

    table_id: int
    number: int


CHANNEL_LANE = 0
TROUBLE_LANE = -1
MEMBERS_LANE = -2
CALLING_LANE = -3
URGENCIES = USUAL, CAN_WAIT = 0, 1


def lane_of(notice: Notice) -> int:
    """Notices keep their order within a lane. A DM has its own, so it holds nothing up."""
    if isinstance(notice, DirectPanel):
        return notice.guest + 1
    if isinstance(notice, CheckMembers):
        return MEMBERS_LANE
    if isinstance(notice, CallPlayers):
        return CALLING_LANE
    return TROUBLE_LANE if isinstance(notice, TellTrouble) else CHANNEL_LANE


def urgency_of(notice: Notice) -> int:
    """Lower goes first."""
    return CAN_WAIT if isinstance(notice, Remind | CheckMembers | CallPlayers) else USUAL
