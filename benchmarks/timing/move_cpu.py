"""A move's CPU time, beside a bot that only answers the click and commits the same rows."""

import pickle
import sqlite3
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing
from statistics import mean
from typing import Any, NamedTuple

from benchmarks.timing.figure import Figure, of_cpu
from benchmarks.timing.processes import PATIENCE, python
from benchmarks.timing.stock import Pattern
from benchmarks.timing.venue import Seated, Venue, venue
from bot import games
from bot.sandbox import Message, Sandbox

GAMES_EACH = 2
MOST_MOVES = 250
WARM_UP = 10

Statements = list[tuple[str, list[Any]]]


class Rows(NamedTuple):
    moves: int
    members: set[tuple[int, int]]
    posts: int


async def measure() -> list[Figure]:
    patterns = [Pattern(key, seed) for key in games.FOLDERS for seed in range(GAMES_EACH)]
    pairs: dict[str, list[tuple[float, float]]] = defaultdict(list)
    async with venue(patterns) as real, _bare_bot(real) as bare_click, real.running():
        for number in range(MOST_MOVES):
            for pattern, table in zip(patterns, real.tables, strict=True):
                before = _rows(table)
                if (ours := await real.move(table)) is None:
                    continue
                pair = ours, await bare_click(_written(table, before))
                if number >= WARM_UP:
                    handed_off = _rows(table).posts > before.posts
                    kind = "with a table message" if handed_off else "within a turn"
                    for group in ("all", pattern.game, kind):
                        pairs[group].append(pair)
    return [
        of_cpu(f"{group} ({len(of)} moves)", *map(mean, zip(*of, strict=True)), judged=not at)
        for at, (group, of) in enumerate(sorted(pairs.items(), key=lambda each: each[0] != "all"))
    ]


@asynccontextmanager
async def _bare_bot(real: Venue) -> AsyncIterator[Callable[[Statements], Awaitable[float]]]:
    file = real.folder / "bare.db"
    with closing(sqlite3.connect(file)) as copy:
        real.db.backup(copy)
    async with Sandbox() as sandbox:
        channel, user = sandbox.add_server().add_channel("games"), sandbox.add_user("Player")
        message = Message(sandbox.world.new_id(), channel, sandbox.bot, 0, "Done.")
        message.register()
        command = ("-m", "benchmarks.timing.bare_bot", str(file))
        urls = (sandbox.api_url, sandbox.gateway_url)
        async with python(*command, *urls, log=real.folder / "bare", token=sandbox.token) as bare:

            async def click(statements: Statements) -> float:
                assert bare.process.stdin
                bare.process.stdin.write(pickle.dumps(statements))
                await bare.asleep()
                before = bare.cpu()
                if (await user.click(message, "move", force=True)).unanswered:
                    raise RuntimeError((real.folder / "bare").read_text())
                await bare.asleep()
                return bare.cpu() - before

            await sandbox.until(lambda: sandbox.connected, PATIENCE)
            yield click


def _rows(table: Seated) -> Rows:
    members = "SELECT waited_for, user_id FROM members WHERE table_id = ?"
    (posts,) = table.db.execute("SELECT count(*) FROM posts WHERE table_id = ?", [table.id])
    return Rows(table.moves, set(table.db.execute(members, [table.id])), posts[0])


def _written(table: Seated, before: Rows) -> Statements:
    """The rows that the last move wrote. Its outbox row has become a post by now."""
    db, after = table.db, _rows(table)
    row = db.execute("SELECT moves, due_at, details, snapshot FROM tables WHERE id = ?", [table.id])
    update = "UPDATE tables SET moves = ?, due_at = ?, details = ?, snapshot = ? WHERE id = ?"
    statements = [(update, [*row.fetchone(), table.id])]
    logged = "SELECT * FROM log WHERE table_id = ? AND number > ?"
    for entry in db.execute(logged, [table.id, before.moves]):
        statements.append((f"INSERT INTO log VALUES ({', '.join('?' * len(entry))})", [*entry]))
    for member in after.members - before.members:
        update = "UPDATE members SET waited_for = ? WHERE user_id = ? AND table_id = ?"
        statements.append((update, [*member, table.id]))
    if after.posts > before.posts:
        post = "SELECT notices FROM posts WHERE table_id = ? ORDER BY key DESC"
        add = "INSERT INTO outbox VALUES (NULL, ?, 0, 0, ?, 0, 0, 0, NULL, 0, '')"
        statements.append((add, [table.id, db.execute(post, [table.id]).fetchone()[0]]))
    return statements
