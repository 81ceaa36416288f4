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
from benchmarks.timing.venue import NEVER, Seated, Venue, venue
from bot import games
from bot.sandbox import Message, Sandbox

GAMES_EACH = 2
MOST_MOVES = 250
WARM_UP = 10
ALL = "all"

Statements = list[tuple[str, list[Any]]]


class Rows(NamedTuple):
    moves: int
    members: set[tuple[int, int]]


async def measure() -> list[Figure]:
    """Each game is played at two tables. Only one posts its table messages, as text."""
    patterns = [Pattern(key, seed) for key in games.FOLDERS for seed in range(GAMES_EACH)]
    pairs: dict[str, list[tuple[float, float]]] = defaultdict(list)
    async with venue(patterns * 2) as real, _bare_bot(real) as bare_click, real.running():
        twins = list(zip(patterns, real.tables, real.tables[len(patterns) :], strict=False))
        for _, silent, posting in twins:
            silent.hold_messages()
            posting.rng.setstate(silent.rng.getstate())
        for number in range(MOST_MOVES):
            for pattern, silent, posting in twins:
                before = _rows(silent)
                if (ours := await real.move(silent)) is None:
                    continue
                baseline = await bare_click(_take_written(silent, before))
                with_post = await real.move(posting)
                if number >= WARM_UP and with_post is not None:
                    pairs[ALL].append((ours, baseline))
                    pairs[pattern.game].append((ours, baseline))
                    pairs["all, with the table messages"].append((with_post, baseline))
    return [
        of_cpu(f"{group} ({len(of)} moves)", *map(mean, zip(*of, strict=True)), judged=group == ALL)
        for group, of in sorted(pairs.items())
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
    return Rows(table.moves, set(table.db.execute(members, [table.id])))


def _take_written(table: Seated, before: Rows) -> Statements:
    """The rows that the last move wrote. Those in the outbox are taken out, as if delivered."""
    db, after = table.db, _rows(table)
    row = db.execute("SELECT moves, due_at, details, snapshot FROM tables WHERE id = ?", [table.id])
    update = "UPDATE tables SET moves = ?, due_at = ?, details = ?, snapshot = ? WHERE id = ?"
    statements = [(update, [*row.fetchone(), table.id])]
    logged = db.execute(
        "SELECT * FROM log WHERE table_id = ? AND number > ?", [table.id, before.moves]
    ).fetchall()
    queued = db.execute(
        "DELETE FROM outbox WHERE table_id = ? AND not_before < ? RETURNING *", [table.id, NEVER]
    ).fetchall()
    for name, rows in (("log", logged), ("outbox", queued)):
        for values in rows:
            marks = ", ".join("?" * len(values))
            statements.append((f"INSERT INTO {name} VALUES ({marks})", [*values]))
    for member in after.members - before.members:
        update = "UPDATE members SET waited_for = ? WHERE user_id = ? AND table_id = ?"
        statements.append((update, [*member, table.id]))
    return statements
