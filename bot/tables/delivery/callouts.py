"""Pinging those who asked to be told when a game needs players."""

import random
from collections.abc import Collection

from sqlalchemy import Connection

from bot.store import alerts, outbox, settings
from bot.store.models import Pace
from bot.store.notices import CallPlayers
from bot.store.settings_models import Person
from bot.tables.manage import vacancies
from bot.tables.session import Moment, TableSession
from bot.tables.waking_hours import DAY, quiet_until, within_a_day

MOST_CALLED = 50
"""In one message. Each costs a request, to learn whether they see the channel."""


def _may_ping(person: Person, nonce: str, at: float) -> bool:
    """Once a day, over all servers. An earlier try of this same message does not count."""
    return person.called_by == nonce or not within_a_day(person.called_at, at)


def _unpinged(session: TableSession, call: CallPlayers, nonce: str) -> list[Person]:
    table = session.table
    if not vacancies.wants_players(table, session.now):
        return []
    return [
        person
        for person in alerts.wishing(session.db, table.guild_id, (table.game, table.details.pace))
        if table.guest_number(person.user_id) is None and _may_ping(person, nonce, call.since)
    ]


def _wakes_at(person: Person, now: float) -> float:
    return quiet_until(person.habits, max(now, person.habits.away_until))


def candidates(session: TableSession, call: CallPlayers, nonce: str) -> list[int]:
    """The ids of those to ping now, if they see the channel. Among too many, it goes by lot."""
    people, now = _unpinged(session, call, nonce), session.now
    awake = sorted(person.user_id for person in people if _wakes_at(person, now) <= now)
    return random.Random(nonce).sample(awake, min(len(awake), MOST_CALLED))


def next_call_at(session: TableSession, call: CallPlayers) -> float | None:
    """When the next of those who rest now wakes. A live game would not wait for them."""
    if session.details.pace is Pace.LIVE:
        return None
    times = (_wakes_at(person, session.now) for person in _unpinged(session, call, "later"))
    return min((at for at in times if session.now < at < call.since + DAY), default=None)


def call_later(session: TableSession, call: CallPlayers) -> None:
    if (at := next_call_at(session, call)) is not None:
        outbox.add(session.db, session.table.id, [call], at)


def book(
    db: Connection,
    moment: Moment,
    guild_id: int,
    nonce: str,
    seeing: Collection[int],
    gone: Collection[int],
) -> list[int]:
    """Spend people's ping of the day on one message, and return those who still had it."""
    booked = []
    for user_id in gone:
        alerts.remove(db, guild_id, user_id)
    for user_id in sorted(seeing):
        settings.hold_settings(db, user_id)
        if guild_id not in alerts.wishes_of(db, user_id):  # stopped or deleted meanwhile
            continue
        person = settings.lock_person(db, user_id)
        if _may_ping(person, nonce, moment.now):
            person.called_at, person.called_by = moment.now, nonce
            settings.save_person(db, person)
            booked.append(user_id)
    return booked
