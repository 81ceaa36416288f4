"""Databases of running games: a few are really played up to a point, and then copied."""

import sqlite3
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import msgspec
from sqlalchemy import Connection

from bot import games
from bot.config import Limits
from bot.engine import FastChance, Level, Move
from bot.store import schema, upkeep
from bot.store.database import Database
from bot.store.models import Details, Mover, Place
from bot.store.settings_models import Person, Server
from bot.tables import transaction
from bot.tables.manage import lobby, new_tables
from bot.tables.play import moves, step
from bot.tables.session import Caller, Moment, TableSession

SEATS = 4


@dataclass(frozen=True)
class Pattern:
    """A game of four after so many moves. They are `normal` ones, or else the first `wanted`."""

    game: str
    seed: int
    moves: int = 0
    computers: Sequence[Level] = ()
    language: str = "en"
    wanted: Callable[[str], bool] | None = None

    @property
    def people(self) -> int:
        return SEATS - len(self.computers)


@dataclass(frozen=True)
class Copy:
    pattern: Pattern
    guild_id: int
    channel_id: int
    thread_id: int
    people: Sequence[tuple[int, str]]


async def stock(file: Path, copies: Sequence[Copy], *, pictures: bool) -> None:
    """Make a database whose tables 1, 2, 3… are these, each with its log and nothing to send."""
    originals = file.with_suffix(".patterns")
    patterns = dict.fromkeys(copy.pattern for copy in copies)
    played, empty = Database(f"sqlite:///{originals}"), Database(f"sqlite:///{file}")
    await upkeep.migrate(played)
    await upkeep.migrate(empty)
    ids = {pattern: await played.write(_play, pattern) for pattern in patterns}
    await played.close()
    await empty.close()
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("PRAGMA cache_size=-200000")
        db.execute("ATTACH ? AS played", [str(originals)])
        _copy(db, ((ids[copy.pattern], copy) for copy in copies), pictures)


def _play(db: Connection, pattern: Pattern) -> int:
    callers = [Caller(Person(number + 1), "", guild_id=1) for number in range(pattern.people)]
    new_table = new_tables.NewTable(pattern.game, Place(1), pattern.language, players=SEATS)
    new_table.computers, new_table.seed = pattern.computers, pattern.seed.to_bytes(16)
    limits = Limits(tables_per_person=10_000, tables_per_server=10_000)
    session = new_tables.create(db, Moment(time.time()), callers[0], new_table, limits)
    for caller in callers[1:]:
        lobby.join(session, caller, limits)
    chance = FastChance(pattern.seed)
    transaction.carry_on(session)
    while session.table.moves < pattern.moves:
        _step(session, pattern, callers, chance)
        transaction.carry_on(session)
    transaction.close(session)
    return session.table.id


def _step(
    session: TableSession, pattern: Pattern, callers: list[Caller], chance: FastChance
) -> None:
    seat, decision = next(iter(session.decisions.items()))
    if pattern.wanted:
        move: Move = next(each for each in decision.moves if pattern.wanted(str(each)))
    else:
        move = session.game.choose(Level.NORMAL, session.view(seat), decision, chance)
    chair = session.table.chairs[seat]
    if chair.holder is None:
        step.play(session, seat, move, Mover.COMPUTER)
    else:
        moves.make(session, callers[chair.holder], seat, chair.number, move)


def _copy(db: sqlite3.Connection, copies: Iterable[tuple[int, Copy]], pictures: bool) -> None:
    of_table = "game, status, seeking, moves, state_format, due_at, lease_until, lease_owner"
    of_log = ", ".join(name for name in schema.log.c.keys() if name != "table_id")  # noqa: SIM118
    saved = dict(db.execute("SELECT id, details FROM played.tables"))
    for table_id, (original, copy) in enumerate(copies, 1):
        details = msgspec.json.decode(saved[original], type=Details)
        details.place = Place(copy.channel_id, thread_id=copy.thread_id, pictures=pictures)
        for guest, (user_id, name) in zip(details.guests, copy.people, strict=True):
            db.execute(
                "INSERT INTO members (table_id, user_id, seated, waited_for) SELECT ?, ?, seated,"
                " waited_for FROM played.members WHERE table_id = ? AND user_id = ?",
                [table_id, user_id, original, guest.user_id],
            )
            person = Person(user_id, locale="en-US", welcomed=True)
            db.execute("REPLACE INTO people VALUES (?, 1, ?)", [user_id, _json(person)])
            guest.user_id, guest.name = user_id, name
        db.execute(
            f"INSERT INTO tables (id, guild_id, home_id, details, snapshot, {of_table})"
            f" SELECT ?, ?, ?, ?, snapshot, {of_table} FROM played.tables WHERE id = ?",
            [table_id, copy.guild_id, copy.thread_id, _json(details), original],
        )
        db.execute(
            f"INSERT INTO log (table_id, {of_log}) SELECT ?, {of_log} FROM played.log"
            " WHERE table_id = ?",
            [table_id, original],
        )
        server = [copy.guild_id, _json(Server(copy.guild_id))]
        db.execute("INSERT OR IGNORE INTO servers VALUES (?, NULL, ?)", server)


_json = msgspec.json.encode


def usual_length(key: str) -> int:
    """The mean number of moves in ten games of four `normal` computers."""
    game, count = games.get(key), 0
    for seed in range(10):
        chance = FastChance(seed)
        state, _ = game.rules.start(SEATS, game.rules.settle(SEATS, {}), chance)
        while asked := game.rules.decisions(state):
            view = game.rules.view(state, asked[0].seat)
            move = game.choose(Level.NORMAL, view, asked[0], chance)
            game.rules.play(state, asked[0].seat, move, chance)
            count += 1
    return count // 10
