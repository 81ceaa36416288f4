"""Who may do what at a table. `docs/clocks.md` repeats `RIGHTS`, and a test compares the two."""

from enum import IntEnum, StrEnum

from bot.store import activities
from bot.store.models import NO_SERVER, Place, Table
from bot.tables.errors import Denied, Reason
from bot.tables.session import Access, Caller, TableSession, Unconfirmed, Unverified


class Role(IntEnum):
    """The columns of `RIGHTS`. Whoever sits or has sat at a table is no moderator there."""

    HOST = 0
    PLAYER = 1
    MODERATOR = 2
    ONLOOKER = 3
    ORGANISER = 4
    """A host who does not play. One who is a moderator has those rights too."""


class Right(StrEnum):
    NO = "no"
    YES = "yes"
    VOTE = "by agreement"


class Act(StrEnum):
    JOIN = "Join a lobby"
    ARRANGE = "Change its options, invite, add a computer"
    REMOVE = "Remove someone from it"
    START = "Start it"
    CANCEL = "Close it"
    MOVE = "Move a table"
    NUDGE = "Nudge"
    PAUSE = "Pause and resume"
    PACE = "Change the pace"
    END = "End with no result"
    REPLACE = "Replace a player"
    TAKE = "Take over a free seat"
    CLAIM = "Claim the win"


NO, YES, VOTE = Right
RIGHTS = {
    Act.JOIN: (YES, YES, YES, YES, YES),
    Act.ARRANGE: (YES, NO, NO, NO, YES),
    Act.REMOVE: (YES, NO, YES, NO, YES),
    Act.START: (YES, NO, YES, NO, YES),
    Act.CANCEL: (YES, NO, YES, NO, YES),
    Act.MOVE: (YES, NO, YES, NO, YES),
    Act.NUDGE: (YES, YES, YES, NO, YES),
    Act.PAUSE: (VOTE, VOTE, YES, NO, NO),
    Act.PACE: (VOTE, VOTE, NO, NO, NO),
    Act.END: (VOTE, VOTE, YES, NO, NO),
    Act.REPLACE: (VOTE, VOTE, YES, NO, NO),
    Act.TAKE: (YES, YES, YES, YES, YES),
    Act.CLAIM: (YES, YES, NO, NO, NO),
}
_NEED_SIGHT = (Act.JOIN, Act.TAKE)


def require(session: TableSession, caller: Caller, act: Act) -> Right:
    """How the caller may do this. Raises `Denied` if they may not.

    Whoever plays in a league is no moderator at any of its tables.
    """
    table, row = session.table, RIGHTS[act]
    if act in _NEED_SIGHT:
        require_sight(table, caller)
    if organises(table, caller.user_id) and row[Role.ORGANISER] is YES:
        return YES
    role, league_id = role_of(table, caller), table.details.league_id
    if (
        role is Role.MODERATOR
        and league_id
        and activities.plays_in(session.db, league_id, caller.user_id)
    ):
        role = Role.ONLOOKER
    right = row[role]
    if right is NO:
        raise Denied(_why_not(row))
    if league_id and (act is Act.TAKE or (right is VOTE and act is not Act.PAUSE)):
        raise Denied(Reason.LEAGUE)
    return right


def _why_not(row: tuple[Right, ...]) -> Reason:
    return Reason.NOT_HOST if row[Role.PLAYER] is NO else Reason.NOT_SEATED


def role_of(table: Table, caller: Caller) -> Role:
    number = table.guest_number(caller.user_id)
    if number in table.players():
        # At a league's or a night's table the first seat may only rescue one that is stuck.
        details = table.details
        arranged = (details.league_id or details.night_id) and not details.place.trouble
        return Role.HOST if number == details.host and not arranged else Role.PLAYER
    if has_sat(table, caller.user_id):
        return Role.PLAYER
    if moderates(table, caller):
        return Role.MODERATOR
    return Role.ORGANISER if organises(table, caller.user_id) else Role.ONLOOKER


def organises(table: Table, user_id: int) -> bool:
    """Whether they are its host and have never had a seat."""
    hosts = table.organiser is not None and table.guest_number(user_id) == table.organiser
    return hosts and not has_sat(table, user_id)


def has_sat(table: Table, user_id: int) -> bool:
    number = table.guest_number(user_id)
    guest = None if number is None else table.details.guests[number]
    sat = guest is not None and (guest.sat or guest.seat is not None)
    return sat or table.bar_of(user_id) in table.details.barred


def moderates(table: Table, caller: Caller) -> bool:
    """Whether Discord makes them a moderator of its channel, be they a player or not."""
    return (
        caller.guild_id == table.guild_id
        and access_to(caller, table.guild_id, table.details.place).moderates
    )


def access_to(caller: Caller, guild_id: int, place: Place) -> Access:
    """Whether the caller sees and moderates a place. From elsewhere, Discord has to be asked."""
    if guild_id == NO_SERVER:  # `admit` lets in only the person whose DM it is
        return Access(sees=True)
    if caller.guild_id == guild_id and caller.channel_id in (0, place.channel_id, place.thread_id):
        return Access(sees=True, moderates=caller.moderator)
    if place.channel_id not in caller.access:
        raise Unverified(caller, guild_id, place)
    return caller.access[place.channel_id]


def require_sight(table: Table, caller: Caller) -> None:
    access = access_to(caller, table.guild_id, table.details.place)
    if not access.sees:
        raise Denied(Reason.NO_TABLE if access.known else Reason.UNVERIFIED)


def admit(table: Table, caller: Caller, *, looking: bool = True) -> None:
    """A table exists for those who see its channel, and for its players while they are members.

    A moderator of the whole server can manage one that they cannot see, but not look at it. When
    Discord does not answer, a table's guests are let in, so that no move is lost.
    """
    number = table.guest_number(caller.user_id)
    if caller.guild_id != table.guild_id and number is None:
        raise Denied(Reason.NO_TABLE)
    access = access_to(caller, table.guild_id, table.details.place)
    if access.gone:
        raise Denied(Reason.GONE)
    plays = number in table.players() or table.owned_seat(caller.user_id) is not None
    trusted = plays or (number is not None and not access.known)
    if not trusted and (looking or not moderates(table, caller)):
        require_sight(table, caller)


def confirm(caller: Caller) -> None:
    """What follows is for good, so the caller is asked first."""
    if not caller.sure:
        raise Unconfirmed
