"""What nights and leagues share: who may create and manage one, and starting its tables."""

from collections.abc import Sequence

from msgspec.structs import replace
from sqlalchemy import Connection

from bot import games
from bot.community import seating
from bot.community.session import ActivitySession, Refused, Why, has_game
from bot.store import activities, settings
from bot.store.activity_models import (
    ORGANISER,
    Activity,
    ActivityDetails,
    League,
    Night,
    Number,
    Stage,
)
from bot.store.models import Details, Pace, Place
from bot.store.settings_models import Organisers, Server
from bot.tables import rights, transaction
from bot.tables.manage import arranged, new_tables
from bot.tables.session import Caller

MOST_FOR_ONE_ORGANISER = 5
"""Of each kind, so that nobody but a moderator can use up the server's share."""


def check_creation(
    db: Connection,
    caller: Caller,
    kind: type[Night | League],
    game: str,
    place: Place,
    parent_id: int | None,
    most: int,
) -> Server:
    """Locks the server's settings, so that two at once cannot pass a limit."""
    assert caller.guild_id is not None
    server = settings.server(db, caller.guild_id, lock=True)
    organisers = server.league_organisers if kind is League else server.night_organisers
    has_role = organisers is Organisers.ROLE and server.organiser_role_id in caller.role_ids
    if not (organisers is Organisers.EVERYONE or has_role or caller.moderator):
        role = server.organiser_role_id if organisers is Organisers.ROLE else None
        raise Refused(Why.MAY_NOT_CREATE, role=role or 0)
    new_tables.offered_game(server, game)
    _check_place(db, caller.guild_id, place, parent_id)
    others = _with_their_game(activities.in_server(db, caller.guild_id, kind))
    if len(others) >= most:
        raise Refused(Why.SERVER_LIMIT, most=most)
    own = sum(each.details.people[ORGANISER].user_id == caller.user_id for each in others)
    if own >= MOST_FOR_ONE_ORGANISER and not caller.moderator:
        raise Refused(Why.PERSON_LIMIT, most=MOST_FOR_ONE_ORGANISER)
    return server


def _with_their_game(found: list[Activity]) -> list[Activity]:
    """One whose game is uninstalled waits unseen, and takes up nobody's share."""
    return [each for each in found if has_game(each.details)]


def _check_place(db: Connection, guild_id: int, place: Place, parent_id: int | None) -> None:
    if parent_id is not None:
        raise Refused(Why.IN_A_THREAD)
    new_tables.check_place(db, guild_id, place, parent_id)


def require_manager(
    session: ActivitySession[Night] | ActivitySession[League], caller: Caller
) -> None:
    """The organiser or a moderator. Once a league has begun, only one who does not play in it."""
    details = session.details
    organises = session.number_of(caller.user_id) == ORGANISER
    access = rights.access_to(caller, session.activity.guild_id, details.place)
    if not organises and not access.moderates:
        raise Refused(Why.NOT_ORGANISER)
    under_way = isinstance(details, League) and details.begun
    if under_way and activities.plays_in(session.db, session.activity.id, caller.user_id):
        raise Refused(Why.PLAYS)


def move_here(
    session: ActivitySession[Night] | ActivitySession[League],
    caller: Caller,
    place: Place,
    parent_id: int | None,
) -> None:
    """Post the card anew in this channel, where the tables to come will be too."""
    if not session.activity.open:
        raise Refused(Why.OVER)
    require_manager(session, caller)
    if caller.guild_id != session.activity.guild_id:
        raise Refused(Why.UNKNOWN)
    _check_place(session.db, session.activity.guild_id, place, parent_id)
    session.show_anew()
    session.details.place = place


def table_sizes(details: Night | League) -> list[int]:
    return games.get(details.game).rules.counts(details.options)


def start_table(
    session: ActivitySession[Night] | ActivitySession[League], numbers: Sequence[Number]
) -> tuple[int, int]:
    """Seat people in this order, with computers if they are too few. Gives its id and size."""
    own, activity = session.details, session.activity
    server = settings.server(session.db, activity.guild_id)
    details = Details(replace(own.place), own.language, Pace.LIVE, dict(own.options))
    details.away_days, details.reserved, details.hints = server.away_days, True, False
    if isinstance(own, League):
        details.league_id, details.pace, details.name = activity.id, own.pace, own.name
    else:
        details.night_id = activity.id
    people = {own.people[number].user_id: own.people[number].name for number in numbers}
    computers = seating.computers_needed(len(people), table_sizes(own))
    table = arranged.begin(
        session.db, session.moment, activity.guild_id, own.game, details, people, computers
    )
    transaction.close(table)
    session.changed_tables = True
    return table.table.id, len(people) + computers


def nothing(session: ActivitySession[Night] | ActivitySession[League], caller: Caller) -> None:
    """The query for whoever wants only the activity."""


def listed(db: Connection, guild_id: int, kind: type[ActivityDetails]) -> list[Activity]:
    """A server's open activities of one kind, and its last few leagues that have a winner."""
    found = activities.in_server(db, guild_id, kind)
    if kind is League:
        past = activities.in_server(db, guild_id, kind, open=False, most=5)
        found += [each for each in past if each.details.stage is Stage.FINISHED]
    return _with_their_game(found)
