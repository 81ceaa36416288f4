"""Holding one table's stored log against the rules, and against what its players saw."""

import time
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from sqlalchemy import Connection

from benchmarks.soaking.ledger import YEAR, Attempt, Kept, Ledger
from benchmarks.soaking.secrecy import leaks
from bot import games
from bot.engine import Move, Refusal, SeededChance
from bot.sandbox import Channel, Message
from bot.sandbox.routes import NONCE_SECONDS
from bot.store import log, outbox, tables
from bot.store.models import LogRow, Mover, Status, Table
from bot.store.notices import Announce, News, Turn
from bot.tables import numbering


class Astray(Exception):
    """A log does not replay."""


@dataclass
class History:
    table: Table
    rows: list[LogRow]
    states: list[object]
    """The game after each row, by the rules alone."""


def audit(
    db: Connection, table_id: int, channel: Channel, ledger: Ledger, logged: str
) -> list[str]:
    table = tables.load(db, table_id)
    if table is None or table.snapshot is None:
        return ["it never began"]
    findings = [] if table.status is Status.FINISHED else [f"it is still {table.status.value}"]
    stored = [log.whole(db, table_id, number) for number in range(table.moves + 2)]
    rows = [row for row in stored if row]
    try:
        history = History(table, rows, _replay(table, rows))
    except Astray as astray:
        return [*findings, str(astray)]
    attempts = ledger.attempts[table_id]
    ledger.counts["moves"] += table.moves
    ledger.counts.update(f"moves_by_{row.mover}" for row in rows[1:])
    for seat in range(len(table.chairs)):
        made = [row.move for row in rows if row.seat == seat and row.mover == Mover.PERSON]
        findings += _exactly_once(seat, made, [each for each in attempts if each.seat == seat])
    findings += _after_mishaps(table, rows, ledger)
    findings += _announced(db, history, channel, ledger)
    return findings + leaks(table, rows, history.states, ledger, logged)


def _replay(table: Table, rows: Sequence[LogRow]) -> list[object]:
    if [row.number for row in rows] != list(range(table.moves + 1)):
        raise Astray("its log has a gap, or a row too many")
    rules, chance = games.get(table.game).rules, SeededChance(table.details.seed)
    state, events = rules.start(len(table.chairs), table.details.options, chance)
    states = []
    for row in rows:
        if row.seat is not None:
            try:
                events = rules.play(state, row.seat, Move.parse(row.move), chance).events
            except Refusal:
                raise Astray(f"the rules refuse its move {row.number}") from None
        if rules.load_events(rules.save_events(events)) != rules.load_events(row.events):
            raise Astray(f"its move {row.number} replays to other events")
        states.append(rules.copy(state))
        if row.snapshot and rules.load(zlib.decompress(row.snapshot)) != states[-1]:
            raise Astray(f"its move {row.number} replays to another state")
    if rules.load(table.snapshot or b"") != states[-1] or chance.counter != table.details.draws:
        raise Astray("its log does not replay to its snapshot")
    if table.status is Status.FINISHED and list(rules.result(state)) != table.details.result:
        raise Astray("its log replays to another result")
    return states


def _exactly_once(seat: int, made: Sequence[str], attempts: Sequence[Attempt]) -> Iterator[str]:
    """Each decision has the move that was told, or else at most one of those left unanswered."""
    decisions = defaultdict(list)
    for attempt in attempts:
        decisions[attempt.number].append(attempt)
    explained = {0}  # how many of the logged moves the decisions so far can account for
    for number, tried in sorted(decisions.items(), key=lambda each: numbering.count(each[0])):
        told = [each for each in tried if each.told]
        if len(told) > 1:
            yield f"seat {seat} was told of two moves for its decision {number}"
            return
        # What a press showed may be the late answer to an earlier one that had got none.
        unanswered = [each for each in tried if not each.answers]
        moves = {each.move for each in [*(told or tried), *unanswered] if not each.declined}
        fitting = {at + 1 for at in explained if at < len(made) and moves & {made[at], None}}
        explained = fitting if told else explained | fitting
        if not explained:
            yield (
                f"seat {seat} was told of `{told[0].move}`, which is not in its place in the log "
                f"(decision {number}, answered with {[a.text[:200] for a in told[0].answers]})"
            )
            return
    if len(made) not in explained:
        yield f"seat {seat} has more moves in the log than it made"


def _after_mishaps(table: Table, rows: Sequence[LogRow], ledger: Ledger) -> Iterator[str]:
    for each in ledger.attempts[table.id]:
        if each.told and (table.id, each.seat, each.number) in ledger.lost_decisions:
            yield f"seat {each.seat} made `{each.move}` with a button from the restored stretch"
    timed_out = {row.seat for row in rows if row.mover == Mover.CARETAKER}
    for seat, guest in table.people().items():
        if seat in timed_out and (table.id, guest.user_id) not in ledger.overslept:
            yield f"seat {seat} was timed out, though it was awake"


def _announced(db: Connection, history: History, channel: Channel, ledger: Ledger) -> Iterator[str]:
    table, rows = history.table, history.rows
    told: list[tuple[Turn, Message]] = []
    story: list[int] = []
    restore_told = retold = False
    for key, copies in _posts(table.id, channel, ledger.kept).items():
        ledger.counts["table_messages"] += 1
        if any(b.sent_at - a.sent_at < NONCE_SECONDS for a, b in pairwise(copies)):
            yield f"its message {key} was posted twice"
        notices = outbox.post(db, table.id, int(key)) if key.isdigit() else []
        told += [(turn, copies[0]) for turn in notices if isinstance(turn, Turn)]
        for notice in notices:
            if notice == Announce(News.RESTORED):
                restore_told = retold = True  # the next call begins with the last hand-off again
            elif isinstance(notice, Turn):
                story += range(max(notice.first, len(story) if retold else 0), notice.last + 1)
                retold = False
    if ledger.kept and table.id in ledger.kept.running and not restore_told:
        yield "it was not told of the restore"
    if story != list(range(len(rows))):
        yield "its messages do not tell each move once and in order"
    for seat, since in _turns(history):
        ledger.counts["turns"] += 1
        answer = next((row for row in rows[since + 1 :] if row.seat == seat), None)
        if answer is None or answer.mover == Mover.PLAN:
            continue
        calls = [m for turn, m in told if seat in turn.seats and since <= turn.last < answer.number]
        user_id = table.people()[seat].user_id
        # Whoever has moved by the time the message goes needs no ping.
        at = answer.at - YEAR * round((answer.at - time.time()) / YEAR)  # by the true date
        if not any(at < m.sent_at or user_id in (u.id for u in m.pinged) for m in calls):
            yield f"seat {seat} was not called after move {since}"


def _posts(table_id: int, channel: Channel, kept: Kept | None) -> dict[str, list[Message]]:
    """A table's public messages in order, by the key in their translation button."""
    posts, prefix = defaultdict(list), f"read:{table_id}:"
    messages = [message for place in (channel, *channel.threads) for message in place.history()]
    for message in sorted(messages, key=lambda message: message.id):
        for control in message.controls:
            key = control.custom_id.removeprefix(prefix)
            lost = kept and key.isdigit() and kept.lost(message, int(key))
            if control.custom_id.startswith(prefix) and not lost:
                posts[key].append(message)
    return posts


def _turns(history: History) -> Iterator[tuple[int, int]]:
    """Each time that the game began to wait for a person: their seat, and the move before."""
    rules, rows, before = games.get(history.table.game).rules, history.rows, set[int]()
    for row, following in zip(rows, [*rows[1:], None], strict=True):
        if following is None or following.at != row.at:  # the last of its transaction
            asked = {decision.seat for decision in rules.decisions(history.states[row.number])}
            yield from ((seat, row.number) for seat in asked - before if history.table.holder(seat))
            before = asked
