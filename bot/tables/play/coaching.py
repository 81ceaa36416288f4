"""Who is coached, and what they have been taught.

A lesson counts as taught once its reader answers the decision that it stood above. So looking
writes nothing, and a panel that is redrawn or opened again keeps its lesson.
"""

from collections.abc import Iterator

from bot.engine import Lesson, Voice
from bot.store import settings
from bot.store.models import Table
from bot.store.settings_models import Person
from bot.tables.errors import game_code
from bot.tables.play.views import TableView, table_view
from bot.tables.session import Caller, TableSession

GOAL = "+goal"
"""A topic that no game has."""


def is_on(person: Person, table: Table) -> bool:
    """Until someone has chosen, it is on in the games that they have begun to learn."""
    if person.coaching is not None:
        return person.coaching
    return table.details.learning or table.game in person.taught


def goal_is_due(seen: TableView, person: Person) -> bool:
    """A learning game always shows it until the seat's first move."""
    if seen.seat is None or seen.game.coach is None:
        return False
    if seen.table.details.learning and not seen.chair.recap_from:
        return True
    return is_on(person, seen.table) and GOAL not in person.taught.get(seen.table.game, ())


def lessons(seen: TableView, voice: Voice) -> Iterator[Lesson]:
    """All that bear on the viewer's decision, the most pressing first."""
    coach = seen.game.coach
    if coach and seen.decision:
        yield from coach.lessons(seen.view, seen.decision, seen.recent, voice)


def next_lesson(seen: TableView, person: Person, voice: Voice) -> Lesson | None:
    if not is_on(person, seen.table):
        return None
    taught = person.taught.get(seen.table.game, ())
    return next((each for each in lessons(seen, voice) if each.topic not in taught), None)


def on_panel(session: TableSession, caller: Caller) -> list[str]:
    """The new topics that the caller's panel shows now."""
    person, table = caller.person, session.table
    if session.game.coach is None or not is_on(person, table):
        return []
    seen = table_view(session, caller.user_id)
    with game_code(table.id):
        lesson = next_lesson(seen, person, session.game.voice())
    shown = [GOAL, lesson.topic] if lesson else [GOAL]
    return [topic for topic in shown if topic not in person.taught.get(table.game, ())]


def remember(session: TableSession, caller: Caller, topics: list[str]) -> None:
    if topics:
        caller.person = person = settings.lock_person(session.db, caller.user_id)
        known = person.taught.get(session.table.game, [])
        person.taught[session.table.game] = list(dict.fromkeys([*known, *topics]))
        settings.save_person(session.db, person)


def start_over(session: TableSession, caller: Caller) -> None:
    """Forget what the caller was taught of this table's game."""
    caller.person = person = settings.lock_person(session.db, caller.user_id)
    person.taught[session.table.game] = []
    settings.save_person(session.db, person)
