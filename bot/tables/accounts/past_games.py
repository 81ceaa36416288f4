"""A person's past games in one server: one by one, against each rival, and by role."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import Connection

from bot.engine import Game, Seat
from bot.store import log, standings, tables
from bot.store.models import LogRow
from bot.store.result_models import Outcome, Rivalry
from bot.tables.accounts import stats
from bot.tables.errors import game_code

MOST_RIVALS = 15


@dataclass
class Career:
    outcomes: list[Outcome]
    """The newest first."""
    rivalries: list[Rivalry]
    names: dict[int, str]


@dataclass
class RoleRecord:
    key: str
    times: int
    games: int
    wins: int


def career(
    db: Connection, guild_id: int, viewer_id: int, user_id: int, games: Sequence[str]
) -> Career | None:
    """`None` if the person does not show it to others."""
    if stats.is_hidden(db, user_id, viewer_id):
        return None
    played = [each for each in standings.outcomes_of(db, user_id, guild_id) if each.game in games]
    rivalries = standings.rivalries(db, guild_id, user_id, games, viewer_id, MOST_RIVALS)
    names = stats.names_of(db, guild_id, [user_id, *(each.rival_id for each in rivalries)])
    return Career(played[::-1], rivalries, names)


def seat_and_log(db: Connection, outcome: Outcome) -> tuple[Seat | None, list[LogRow]]:
    """What `roles_in` needs. A damaged table gives nothing."""
    with suppress(tables.Unreadable):
        table = tables.load(db, outcome.table_id)
        if table and (number := table.guest_number(outcome.user_id)) is not None:
            return table.details.guests[number].seat, log.between(db, table.id, 0, table.moves)
    return None, []


def roles_in(game: Game, table_id: int, seat: Seat | None, rows: Sequence[LogRow]) -> str:
    """Roles are read from the log when first asked for, so games from any release have them."""
    if game.roles is None or seat is None:
        return ""
    with game_code(table_id):
        events = [event for row in rows for event in game.rules.load_events(row.events)]
        return " ".join(game.roles.played(events, seat))


def keep_roles(db: Connection, outcome: Outcome) -> None:
    standings.note_roles(db, outcome.table_id, outcome.user_id, outcome.roles or "")


def by_role(outcomes: Sequence[Outcome]) -> list[RoleRecord]:
    """The most played first."""
    records: dict[str, RoleRecord] = {}
    for outcome in outcomes:
        for key, times in Counter((outcome.roles or "").split()).items():
            record = records.setdefault(key, RoleRecord(key, 0, 0, 0))
            record.times += times
            record.games += 1
            record.wins += outcome.won
    return sorted(records.values(), key=lambda each: (-each.times, -each.wins, each.key))
