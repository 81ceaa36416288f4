"""What a table does by itself when its time comes, and when that is."""

from bot.engine import Seat
from bot.store import uptime
from bot.store.models import Note, NoteKind, Status, Table
from bot.store.notices import Announce, News, Remind
from bot.tables import clocks, outages
from bot.tables.manage import claims, departures, lobby, pace, ready, seats, votes
from bot.tables.play import advance, calls, pings, results
from bot.tables.session import TableSession
from bot.tables.waking_hours import DAY, HOUR, MINUTE

LOBBY_SECONDS = 7 * DAY
LEARNING_SECONDS = 7 * DAY
DESERTED_SECONDS = 30 * DAY
ASIDE_SECONDS = HOUR
MISSES_ALLOWED = 2


def next_due(table: Table, now: float) -> float | None:
    if table.status is Status.PLAYING and table.details.aside:
        return now + ASIDE_SECONDS
    claim_ends = table.lease_until if table.open and table.lease_owner else None
    return now if advance.has_work(table) else _earliest(claim_ends, _next_timer(table, now))


def run_due(session: TableSession) -> float | None:
    """Do what is due. Returns a time before which there is no use in looking again."""
    table, now = session.table, session.now
    if table.status is Status.PLAYING and table.details.aside:
        session.set_state(session.state)
    session.request_advance()
    if not _by(_next_timer(table, now), now):
        return None
    # Past its last heartbeat a shard may be down, and then nobody could have answered.
    heard_until = min(now, uptime.last_beat(session.db, session.shard_id) or 0)
    # Another process may have made that heartbeat since the table was opened, ending an outage.
    outages.credit(session.db, table.details, session.shard_id)
    if _by(_expiry(table), heard_until):
        (lobby.close if table.status is Status.LOBBY else results.abandon)(session)
    if _by(lobby.fills_at(table), heard_until):
        lobby.fill_seats(session)
    if (check := table.details.ready) and check.live and _by(ready.due_at(table), heard_until):
        ready.give_up(session)
    if table.status is Status.PLAYING:
        if _by(table.details.paused_until, now):
            pace.resume(session)
        for seat, back_at in seats.returns(table).items():
            if back_at <= now:
                seats.review_absence(session, seat)
        calls.release_held(session)
        votes.count(session, heard_until)
        _ring_alarms(session, heard_until)
        _note_overdue(session, heard_until)
        claims.offer(session, heard_until)
    departures.check_due(session)
    pings.release_held(session)
    return now + min(max(now - heard_until, 5), MINUTE) if heard_until < now else None


def _next_timer(table: Table, now: float) -> float | None:
    held_pings = _earliest(*pings.due_times(table, now))
    if not table.open:
        return held_pings
    alarms = (_alarm(table, seat, now) for seat in _on_the_clock(table))
    returns = seats.returns(table).values()
    held_calls = (chair.call_due_at for chair in table.chairs)
    return _earliest(
        _expiry(table),
        held_pings,
        table.details.paused_until,
        ready.due_at(table),
        lobby.fills_at(table),
        claims.due_at(table, now),
        *held_calls,
        *returns,
        *alarms,
        *_overdue_times(table).values(),
        *votes.due_times(table, now),
        *departures.due_times(table).values(),
    )


def _overdue_times(table: Table) -> dict[Seat, float | None]:
    """A turn is overdue only where another player waits for it."""
    seats = _on_the_clock(table) if len(table.players()) > 1 else []
    return {s: clocks.overdue_at(table, s) for s in seats if not table.chairs[s].overdue}


def _note_overdue(session: TableSession, heard_until: float) -> None:
    table = session.table
    late = [seat for seat, at in _overdue_times(table).items() if _by(at, heard_until)]
    for seat in late:
        chair = table.chairs[seat]
        assert chair.holder is not None
        chair.overdue = True
        to = tuple(table.players())
        session.tell(Announce(News.OVERDUE, (chair.holder,), number=seat, to=to))


def _expiry(table: Table) -> float | None:
    """When a table that nobody uses is closed."""
    details = table.details
    if table.status is Status.LOBBY:
        return details.touched_at + LOBBY_SECONDS
    if details.learning and table.solo and not seats.returns(table):
        return outages.last_used_at(details) + LEARNING_SECONDS
    if details.deserted_at is None or seats.returns(table):
        return None
    return details.deserted_at + DESERTED_SECONDS


def _earliest(*times: float | None) -> float | None:
    return min((at for at in times if at is not None), default=None)


def _by(at: float | None, limit: float) -> bool:
    return at is not None and at <= limit


def _on_the_clock(table: Table) -> list[Seat]:
    if not table.moving:
        return []
    return [seat for seat, chair in enumerate(table.chairs) if chair.running_since is not None]


def _alarm(table: Table, seat: Seat, now: float) -> float | None:
    """When to ping or time out a seat next. One that is overdue still waits out their rest."""
    owed, guest = now if table.chairs[seat].ping_owed else None, table.holder(seat)
    at = _earliest(owed, clocks.next_reminder(table, seat, now), clocks.deadline(table, seat, now))
    return clocks.wakes_at(table, guest, now) if guest and _by(at, now) else at


def _ring_alarms(session: TableSession, heard_until: float) -> None:
    table, now = session.table, session.now
    ringing = [seat for seat in _on_the_clock(table) if _by(_alarm(table, seat, now), now)]
    late = [seat for seat in ringing if _by(clocks.deadline(table, seat, now), heard_until)]
    for seat in late:
        _time_out(session, seat)
    _remind(session, [seat for seat in ringing if seat not in late], heard_until)


def _time_out(session: TableSession, seat: Seat) -> None:
    chair = session.table.chairs[seat]
    assert chair.holder is not None
    departures.check(session, [chair.holder])
    chair.misses += 1
    chair.missed_turn = chair.turn
    calls.repeat(session, chair)
    # Why a plan stopped would be read as being about the next turn.
    chair.notes = [note for note in chair.notes if note.kind is not NoteKind.PLAN_STOPPED]
    chair.notes.append(Note(NoteKind.TIMED_OUT))
    if chair.misses >= MISSES_ALLOWED:
        seats.release(session, seat, News.ABSENT)
    else:
        session.tell(Announce(News.TIMED_OUT, (chair.holder,)))
        advance.send_panels(session, [seat])


def _remind(session: TableSession, ringing: list[Seat], heard_until: float) -> None:
    table, now = session.table, session.now
    due = [seat for seat in ringing if _by(clocks.next_reminder(table, seat, now), heard_until)]
    if due:
        due += [seat for seat in _on_the_clock(table) if _joins(table, seat, due, now)]
    for seat in due:
        table.chairs[seat].reminded += 1
        while _by(clocks.next_reminder(table, seat, now), now):
            table.chairs[seat].reminded += 1
    pinged = sorted({*due, *(seat for seat in ringing if table.chairs[seat].ping_owed)})
    for seat in pinged:
        calls.settle_ping(table.chairs[seat])
    if pinged:
        session.tell(Remind(tuple(pinged)))
        advance.send_panels(session, pinged)


def _joins(table: Table, seat: Seat, due: list[Seat], now: float) -> bool:
    """Whether a seat shares another's reminder, though their rests have set the clocks apart.

    A last reminder comes early by little, or it would not be shortly before the end.
    """
    guest, sent = table.holder(seat), table.chairs[seat].reminded
    at = clocks.next_reminder(table, seat, now)
    if seat in due or guest is None or at is None or clocks.resting(table, guest, now):
        return False
    marks = clocks.REMINDER_SECONDS[table.details.pace]
    early_by = marks[0] / 10 if sent == len(marks) - 1 else marks[0]
    return sent <= table.chairs[due[0]].reminded and at - now < early_by
