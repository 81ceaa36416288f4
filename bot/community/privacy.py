"""All that is kept about a person, at tables and in activities: showing it and deleting it."""

from typing import Any

import msgspec
from sqlalchemy import Connection

from bot.community import leagues, transaction
from bot.community.session import ActivitySession, open_session
from bot.store import activities
from bot.store.activity_models import Attendance, League, Participant
from bot.tables.accounts import people
from bot.tables.session import Moment


def _known_at(
    db: Connection, moment: Moment, user_id: int, *, lock: bool
) -> list[tuple[ActivitySession[Any], int]]:
    sessions: list[ActivitySession[Any]] = [
        open_session(db, moment, each, lock=lock) for each in activities.known_at(db, user_id)
    ]
    numbered = ((session, session.number_of(user_id)) for session in sessions)
    return [(session, number) for session, number in numbered if number is not None]


def kept_about(db: Connection, moment: Moment, user_id: int) -> dict[str, Any]:
    kept = {}
    for session, number in _known_at(db, moment, user_id, lock=False):
        details = session.details
        entry = msgspec.to_builtins(details.people[number])
        if isinstance(details, League):
            entry["results"] = {
                str(each.table_id): msgspec.to_builtins(each.placings[each.people.index(number)])
                for each in details.fixtures
                if each.placings and number in each.people
            }
        kept[f"{activities.kind_of(type(details))} {session.activity.id}"] = entry
    return people.kept_about(db, moment, user_id) | {"nights and leagues": kept}


def forget(db: Connection, moment: Moment, user_id: int) -> None:
    """A league keeps a nameless row for them, since its other places rest on their games."""
    sessions = _known_at(db, moment, user_id, lock=True)
    people.forget(db, moment, user_id)
    for session, number in sessions:
        details = session.details
        attendance = details.people[number].attendance
        details.people[number] = Participant(0, "")
        if isinstance(details, League) and details.begun and attendance is not Attendance.OUT:
            if session.activity.open:
                details.barred.append(details.bar_of(user_id))
            leagues.drop(
                session, number, Attendance.WITHDRAWN if session.activity.open else attendance
            )
        session.show()
        transaction.close(session)
