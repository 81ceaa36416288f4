"""What people do with a league: create it, sign up, start it, withdraw, extend it or end it."""

import secrets
from dataclasses import dataclass

from sqlalchemy import Connection

from bot import games
from bot.community import league_games, organising, seating, standings
from bot.community.session import ActivitySession, Refused, Why
from bot.config import Limits
from bot.engine import Options
from bot.store.activity_models import (
    ORGANISER,
    Activity,
    Attendance,
    League,
    Number,
    Participant,
    Stage,
    Topic,
)
from bot.store.models import Pace, Place, Table
from bot.tables.accounts import server_settings
from bot.tables.session import Caller, Moment
from bot.tables.waking_hours import MINUTE

MOST_PEOPLE = 200
MOST_GAMES = 20
MOST_AT_ONCE = 5
USUAL_SIZE = 4
PACES = (Pace.DAILY, Pace.RELAXED)


@dataclass
class NewLeague:
    game: str
    name: str
    table_size: int | None
    games_each: int
    at_once: int
    pace: Pace
    options: Options
    has_final: bool
    starts_at: float | None
    place: Place
    parent_id: int | None
    language: str


def create(
    db: Connection, moment: Moment, caller: Caller, new: NewLeague, limits: Limits
) -> ActivitySession[League]:
    assert caller.guild_id is not None and new.pace in PACES
    server = organising.check_creation(
        db, caller, League, new.game, new.place, new.parent_id, limits.leagues_per_server
    )
    game = games.get(new.game)
    options = game.rules.amended(server_settings.usual_options(server, game), new.options)
    if not (sizes := game.rules.counts(options)):
        game.rules.settle(game.rules.players[0], options)  # for its refusal, which says why
    size = min(sizes, key=lambda each: abs(each - (new.table_size or USUAL_SIZE)))
    if new.table_size not in (None, size):
        raise Refused(Why.TABLE_SIZE, sizes=sizes, nearest=size)
    if not 1 <= new.games_each <= MOST_GAMES:
        raise Refused(Why.MOST_GAMES, most=MOST_GAMES)
    league = League(
        place=new.place,
        language=server.language or new.language,
        people={ORGANISER: Participant(caller.user_id, caller.name)},
        game=new.game,
        options=options,
        name=new.name,
        table_size=size,
        games_each=new.games_each,
        at_once=max(1, min(new.at_once, new.games_each, MOST_AT_ONCE)),
        pace=new.pace,
        has_final=new.has_final,
        seed=secrets.randbits(63),
    )
    session = ActivitySession(db, Activity(0, caller.guild_id, league), league, moment)
    session.begin_stage(Stage.SIGN_UP)
    set_date(session, caller, new.starts_at)
    return session


def set_date(session: ActivitySession[League], caller: Caller, starts_at: float | None) -> None:
    organising.require_manager(session, caller)
    session.require(Stage.SIGN_UP)
    if starts_at is not None and starts_at < session.now - MINUTE:
        raise Refused(Why.PAST)
    session.details.starts_at = starts_at
    session.show()


def sign_up(session: ActivitySession[League], caller: Caller) -> None:
    session.require(Stage.SIGN_UP)
    match session.attendance_of(caller.user_id):
        case Attendance.IN:
            raise Refused(Why.SIGNED_UP)
        case Attendance.REMOVED:
            raise Refused(Why.REMOVED)
    if len(session.signed_up()) >= MOST_PEOPLE:
        raise Refused(Why.FULL, most=MOST_PEOPLE)
    session.details.people[session.enter(caller)].attendance = Attendance.IN
    session.begin_stage(Stage.SIGN_UP)


def leave(session: ActivitySession[League], caller: Caller) -> None:
    """Take back a sign-up before the league has started."""
    session.require(Stage.SIGN_UP)
    number = _playing(session, caller.user_id, Why.NOT_SIGNED_UP)
    drop(session, number, Attendance.OUT)
    if number != ORGANISER:
        del session.details.people[number]


def withdraw(session: ActivitySession[League], caller: Caller) -> None:
    session.require(Stage.PLAYING)
    drop(session, _playing(session, caller.user_id, Why.NOT_SIGNED_UP), Attendance.WITHDRAWN)


def come_back(session: ActivitySession[League], caller: Caller) -> None:
    """Play the rounds that are not fully under way yet."""
    session.require(Stage.PLAYING)
    person = session.details.people[_playing(session, caller.user_id, Why.NOT_SIGNED_UP)]
    if person.attendance is Attendance.ABSENT:
        person.attendance, session.details.needs_schedule = Attendance.IN, True
        session.show()


def _playing(session: ActivitySession[League], user_id: int, otherwise: Why) -> Number:
    number = session.number_of(user_id)
    if number is None or session.attendance_of(user_id) not in (Attendance.IN, Attendance.ABSENT):
        raise Refused(otherwise)
    return number


def drop(session: ActivitySession[League], number: Number, attendance: Attendance) -> None:
    """Take someone out. They are last in the games they began, and the rest is scheduled anew."""
    session.details.people[number].attendance = attendance
    if session.details.stage is Stage.PLAYING:
        league_games.vacate_seats(session, number)
        session.details.needs_schedule = True
    session.show()


def start(session: ActivitySession[League], caller: Caller) -> None:
    organising.require_manager(session, caller)
    session.require(Stage.SIGN_UP)
    league, count = session.details, len(session.signed_up())
    sizes = organising.table_sizes(league)
    if not league_games.can_begin(session):
        nearest = seating.nearest_counts(count, league.table_size, sizes)
        raise Refused(Why.CANNOT_SPLIT, count=count, sizes=sizes, nearest=nearest)
    league_games.begin(session)


def remove(session: ActivitySession[League], caller: Caller, user_id: int) -> None:
    organising.require_manager(session, caller)
    session.require(Stage.SIGN_UP, Stage.PLAYING)
    number = _playing(session, user_id, Why.NO_SUCH_PLAYER)
    drop(session, number, Attendance.REMOVED)
    session.tell(Topic.REMOVED, [number], by=session.enter(caller), about=number)


def extend(session: ActivitySession[League], caller: Caller, games_each: int) -> None:
    """Give everyone one more game. The number is named, so a second press adds none."""
    organising.require_manager(session, caller)
    session.require(Stage.PLAYING)
    league = session.details
    if standings.final_of(league):
        raise Refused(Why.IN_FINAL)
    if games_each > MOST_GAMES:
        raise Refused(Why.MOST_GAMES, most=MOST_GAMES)
    if games_each == league.games_each + 1:
        league.games_each, league.needs_schedule = games_each, True
        session.tell(Topic.EXTENDED, session.signed_up(), at=games_each, by=session.enter(caller))
        session.show()


def end(session: ActivitySession[League], caller: Caller) -> None:
    """End a league early, with no winner. Its running tables go on as ordinary games."""
    organising.require_manager(session, caller)
    session.require(Stage.SIGN_UP, Stage.PLAYING)
    league_games.call_off(session, by=session.enter(caller))


def own_tables(session: ActivitySession[League], caller: Caller) -> tuple[Number, list[Table]]:
    """The caller's number, and the tables where they play now."""
    number = session.number_of(caller.user_id)
    if number is None or session.attendance_of(caller.user_id) is Attendance.OUT:
        raise Refused(Why.NOT_SIGNED_UP)
    own = (each for each in session.details.fixtures if number in each.people and not each.placings)
    return number, session.tables(each.table_id for each in own if each.table_id)


def check_removal(session: ActivitySession[League], caller: Caller, user_id: int) -> Number:
    organising.require_manager(session, caller)
    return _playing(session, user_id, Why.NO_SUCH_PLAYER)
