"""What a league does by itself: schedule games, start them, count them, and hold the final."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from bot.community import organising, seating, standings
from bot.community.seating import Group, Round
from bot.community.session import ActivitySession
from bot.config import Limits
from bot.store import tables
from bot.store.activity_models import (
    ORGANISER,
    Attendance,
    Fixture,
    League,
    Number,
    Placing,
    Stage,
    Topic,
)
from bot.store.models import Status, Table
from bot.tables import outages, transaction
from bot.tables.errors import Broken, Denied
from bot.tables.manage import arranged, seats
from bot.tables.play import results
from bot.tables.session import TableSession
from bot.tables.waking_hours import DAY, HOUR, MINUTE, within_a_day

TABLES_A_MINUTE = 8
"""Discord lets a channel make about 50 threads in five minutes."""
SIGN_UP_SECONDS = 60 * DAY
DESERTED_SECONDS = 3 * DAY


@dataclass(frozen=True)
class Scheduling:
    """What a schedule is worked out from. That takes too long for a transaction."""

    rounds: dict[int, list[Number]]
    table_size: int
    sizes: list[int]
    seed: int
    played: list[Group]

    def solve(self) -> "Schedule":
        people = list(self.rounds.values())
        solved = seating.schedule(people, self.table_size, self.sizes, self.seed, self.played)
        return Schedule(self, solved)


@dataclass(frozen=True)
class Schedule:
    made_for: Scheduling
    rounds: list[Round]


def next_due(session: ActivitySession[League]) -> float:
    """Its tables wake it when they end. The daily look finds one that was deleted or deserted."""
    league = session.details
    if league.stage is Stage.SIGN_UP:
        return league.starts_at or outages.after_uptime(
            session.db, league.changed_at, SIGN_UP_SECONDS
        )
    if league.needs_schedule:
        return session.now
    return league.next_tables_at if any(_startable(league)) else session.now + DAY


def run_due(
    session: ActivitySession[League], limits: Limits, schedule: Schedule | None
) -> Scheduling | None:
    """Returns what to schedule, if it cannot go on without that."""
    league = session.details
    if league.stage is Stage.SIGN_UP:
        if session.now >= next_due(session):
            _begin_unasked(session)
        return None
    for fixture in _running(league):
        _look_at(session, fixture)
    if league.needs_schedule:
        wanted = _scheduling(session)
        if schedule is None or schedule.made_for != wanted:
            return wanted
        _adopt(league, schedule)
    if all(fixture.placings is not None for fixture in league.fixtures):
        _after_the_games(session)
    _start_tables(session, limits)
    return None


def can_begin(session: ActivitySession[League]) -> bool:
    league = session.details
    sizes = organising.table_sizes(league)
    return bool(seating.even_sizes(len(session.signed_up()), league.table_size, sizes))


def begin(session: ActivitySession[League]) -> None:
    session.details.needs_schedule = True
    session.begin_stage(Stage.PLAYING)


def _begin_unasked(session: ActivitySession[League]) -> None:
    league = session.details
    if league.starts_at is None:
        call_off(session, by=None)
    elif can_begin(session):
        begin(session)
    else:
        league.starts_at = None
        session.begin_stage(Stage.SIGN_UP)
        again = within_a_day(league.missed_date_at, session.now)  # dates can be set over and over
        league.missed_date_at = league.missed_date_at if again else session.now
        session.tell(Topic.CANNOT_START, [] if again else [ORGANISER])


def _running(league: League) -> list[Fixture]:
    found = (each for each in league.fixtures if each.table_id and each.placings is None)
    return sorted(found, key=lambda each: each.table_id or 0)  # the order of locking


def _look_at(session: ActivitySession[League], fixture: Fixture) -> None:
    assert fixture.table_id
    table = session.table(fixture.table_id)
    if table and _long_deserted(table, session.now):
        with suppress(Broken, Denied), _changing(session, table.id) as locked:
            if _long_deserted(table := locked.table, session.now):
                results.abandon(locked)
    if table is None or (table.status is Status.ABANDONED and not _deserted(table)):
        _replay(session, fixture)
        return
    _note_leavers(session, fixture, table)
    if not table.open:
        fixture.placings, fixture.ended_at = _placings(table, len(fixture.people)), session.now
        session.show()


def _deserted(table: Table) -> bool:
    return table.details.deserted_at is not None and not seats.returns(table)


def _long_deserted(table: Table, now: float) -> bool:
    since = table.details.deserted_at or now
    return table.open and _deserted(table) and now >= since + DESERTED_SECONDS


def _replay(session: ActivitySession[League], fixture: Fixture) -> None:
    fixture.table_id, session.details.needs_schedule = None, True
    session.show()


def _note_leavers(session: ActivitySession[League], fixture: Fixture, table: Table) -> None:
    """Resigning costs one game. Whoever vanishes gets no new ones until they are back."""
    league = session.details
    for seat, number in enumerate(fixture.people):
        person, guest, chair = league.people[number], table.details.guests[seat], table.chairs[seat]
        vanished = chair.holder is None and not chair.kept and not guest.resigned
        if vanished == (number in fixture.vanished):
            continue
        if vanished:
            fixture.vanished.append(number)
        else:
            fixture.vanished.remove(number)
        if vanished and person.attendance is Attendance.IN:
            person.attendance, league.needs_schedule = Attendance.ABSENT, True
            session.tell(Topic.ABSENT, [number], about=number)
        elif chair.holder is not None and person.attendance is Attendance.ABSENT:
            person.attendance, league.needs_schedule = Attendance.IN, True
        session.show()


def _placings(table: Table, people: int) -> list[Placing]:
    seats_in_all = len(table.chairs)
    if table.status is not Status.FINISHED:
        return [Placing(seats_in_all)] * people
    stayed = [each for each in results.places(table) if each.score is not None]
    sharing = Counter(each.place for each in stayed)
    placings = {
        each.guest: Placing(each.place, sharing[each.place], each.score.total)
        for each in stayed
        if each.score
    }
    return [placings.get(guest, Placing(seats_in_all)) for guest in range(people)]


def _scheduling(session: ActivitySession[League]) -> Scheduling:
    """The rounds that are still to be seated, and who is free in each.

    A round whose games have all begun is left out. Otherwise someone who comes back would get extra
    games against computers.
    """
    league = session.details
    regular = [each for each in league.fixtures if not each.final]
    begun = [each for each in regular if each.table_id]
    open_rounds = {each.round for each in regular if not each.table_id}
    open_rounds.update(range(league.rounds_scheduled, league.games_each))
    present = session.signed_up()
    rounds = {}
    for number in sorted(open_rounds) if len(present) > 1 else ():
        seated = {person for each in begun if each.round == number for person in each.people}
        rounds[number] = [person for person in present if person not in seated]
    sizes, played = organising.table_sizes(league), [each.people for each in begun]
    return Scheduling(rounds, league.table_size, sizes, league.seed, played)


def _adopt(league: League, schedule: Schedule) -> None:
    league.fixtures = [each for each in league.fixtures if each.table_id] + [
        Fixture(number, group)
        for number, groups in zip(schedule.made_for.rounds, schedule.rounds, strict=True)
        for group in groups
    ]
    league.rounds_scheduled, league.needs_schedule = league.games_each, False


def _startable(league: League) -> Iterator[Fixture]:
    """The games whose people are free, earlier rounds first."""
    busy = Counter(person for each in _running(league) for person in each.people)
    for fixture in league.fixtures:
        if not fixture.table_id and all(busy[each] < league.at_once for each in fixture.people):
            busy.update(fixture.people)
            yield fixture


def _start_tables(session: ActivitySession[League], limits: Limits) -> None:
    league, now = session.details, session.now
    if not session.activity.open or now < league.next_tables_at:
        return
    if not (startable := list(_startable(league))[:TABLES_A_MINUTE]):
        return
    room = max(
        0, limits.tables_per_server - tables.count_open(session.db, session.activity.guild_id)
    )
    for fixture in startable[:room]:
        fixture.table_id, fixture.seats = organising.start_table(session, fixture.people)
        session.show()
    pause = MINUTE if len(startable) == TABLES_A_MINUTE else 0
    league.next_tables_at = now + (HOUR if room < len(startable) else pause)


def _after_the_games(session: ActivitySession[League]) -> None:
    league, present = session.details, session.signed_up()
    ranked = [each.number for each in standings.standings(league) if each.number in present]
    if league.has_final and not standings.final_of(league) and len(ranked) > 1:
        league.fixtures.append(Fixture(league.games_each, ranked[: league.table_size], final=True))
        return
    league.winner = standings.winner(league)
    session.begin_stage(Stage.FINISHED)
    session.tell(Topic.LEAGUE_FINISHED, present)
    session.show_anew()


def vacate_seats(session: ActivitySession[League], number: Number) -> None:
    user_id = session.details.people[number].user_id
    for fixture in _running(session.details):
        if number in fixture.people and fixture.table_id:
            with suppress(Broken, Denied), _changing(session, fixture.table_id) as table:
                arranged.put_out(table, user_id)


def call_off(session: ActivitySession[League], by: Number | None) -> None:
    for fixture in _running(session.details):
        assert fixture.table_id
        with suppress(Broken, Denied), _changing(session, fixture.table_id) as table:
            table.details.league_id = None
    session.begin_stage(Stage.CALLED_OFF)
    session.tell(Topic.LEAGUE_ENDED, session.signed_up(), by=by)


@contextmanager
def _changing(session: ActivitySession[League], table_id: int) -> Iterator[TableSession]:
    """The game itself is left to due work, so that one broken table cannot block the league."""
    with transaction.changing(session.db, table_id, session.moment) as table:
        yield table
        table.mark_advanced()
    session.changed_tables = True
