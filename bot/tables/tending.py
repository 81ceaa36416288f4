"""What a table does by itself when its time comes, and when that is."""

from bot.engine import Seat
from bot.store import uptime
from bot.store.notices import Announce, News, Remind
from bot.store.records import Note, NoteKind, Status, Table
from bot.tables import clocks, flow, lobby, results, seats, votes
from bot.tables.sitting import Sitting
from bot.tables.spans import DAY, HOUR, MINUTE

LOBBY_SECONDS = 7 * DAY
DESERTED_SECONDS = 30 * DAY
ASIDE_SECONDS = HOUR
MISSES_ALLOWED = 2


def next_due(table: Table, now: float) -> float | None:
    details = table.details
    if table.status is Status.LOBBY:
        return details.touched_at + LOBBY_SECONDS
    if table.status is not Status.PLAYING:
        return None
    if details.aside:
        return now + ASIDE_SECONDS
    if flow.has_work(table):
        return now
    times = votes.next_count(table, now) + list(_returns(table).values())
    if details.deserted_at is not None and not _returns(table):
        times.append(details.deserted_at + DESERTED_SECONDS)
    times += (at for seat in _on_the_clock(table) if (at := _alarm(table, seat, now)) is not None)
    return min(times, default=None)


def tend(sitting: Sitting) -> float | None:
    """Do what is due. Returns a time before which there is no use in looking again."""
    table, now = sitting.table, sitting.now
    if table.status is Status.LOBBY and table.details.touched_at + LOBBY_SECONDS <= now:
        lobby.close(sitting)
    if table.status is not Status.PLAYING:
        return None
    if table.details.aside:
        sitting.keep(sitting.state)
    sitting.stirred = True
    for seat, back_at in _returns(table).items():
        if back_at <= now:
            seats.come_back(sitting, seat)
    deserted_at = table.details.deserted_at
    if deserted_at is not None and deserted_at + DESERTED_SECONDS <= now and not _returns(table):
        results.abandon(sitting)
    votes.count(sitting)
    return _ring_alarms(sitting)


def _returns(table: Table) -> dict[Seat, float]:
    guests, chairs = table.details.guests, enumerate(table.chairs)
    aways = {seat: guests[chair.owner].away for seat, chair in chairs if chair.owner is not None}
    return {seat: away[1] for seat, away in aways.items() if away}


def _on_the_clock(table: Table) -> list[Seat]:
    if not table.moving:
        return []
    return [seat for seat, chair in enumerate(table.chairs) if chair.running_since is not None]


def _first_alarm(table: Table, seat: Seat, now: float) -> float | None:
    chair = table.chairs[seat]
    owed = chair.running_since if chair.ping_owed else None
    times = (owed, clocks.next_reminder(table, seat, now), clocks.deadline(table, seat, now))
    return min((at for at in times if at is not None), default=None)


def _alarm(table: Table, seat: Seat, now: float) -> float | None:
    """When to ping or time out a seat next. One that is overdue still waits out their rest."""
    first, guest = _first_alarm(table, seat, now), table.holder(seat)
    return (
        first if first is None or first > now or not guest else clocks.wakes_at(table, guest, now)
    )


def _ring_alarms(sitting: Sitting) -> float | None:
    table, now = sitting.table, sitting.now
    if not any(_by(_alarm(table, seat, now), now) for seat in _on_the_clock(table)):
        return None
    clocks.credit_outages(sitting)
    # Past its last heartbeat a shard may be down, and then nobody could have moved.
    heard_until = uptime.last_beat(sitting.db, sitting.shard_id) or 0
    ringing = [seat for seat in _on_the_clock(table) if _by(_alarm(table, seat, now), now)]
    if ringing and not any(_by(_first_alarm(table, seat, now), heard_until) for seat in ringing):
        return now + min(max(now - heard_until, 5), 5 * MINUTE)
    late = [seat for seat in ringing if _by(clocks.deadline(table, seat, now), heard_until)]
    for seat in late:
        _time_out(sitting, seat)
    _remind(sitting, [seat for seat in ringing if seat not in late])
    return None


def _by(at: float | None, limit: float) -> bool:
    return at is not None and at <= limit


def _time_out(sitting: Sitting, seat: Seat) -> None:
    chair = sitting.table.chairs[seat]
    assert chair.holder is not None
    chair.misses += 1
    chair.missed_turn, chair.called = chair.turn, False
    chair.notes = [Note(NoteKind.TIMED_OUT)]
    if chair.misses >= MISSES_ALLOWED:
        seats.release(sitting, seat, News.ABSENT)
    else:
        sitting.tell(Announce(News.TIMED_OUT, (chair.holder,)))
        flow.send_panels(sitting, [seat])


def _remind(sitting: Sitting, ringing: list[Seat]) -> None:
    table, now = sitting.table, sitting.now
    due = [seat for seat in ringing if _by(clocks.next_reminder(table, seat, now), now)]
    if due:
        due += [seat for seat in _on_the_clock(table) if _joins(table, seat, due, now)]
    for seat in due:
        table.chairs[seat].reminded += 1
        while _by(clocks.next_reminder(table, seat, now), now):
            table.chairs[seat].reminded += 1
    pinged = sorted({*due, *(seat for seat in ringing if table.chairs[seat].ping_owed)})
    for seat in pinged:
        table.chairs[seat].ping_owed = False
    if pinged:
        sitting.tell(Remind(tuple(pinged)))
        flow.send_panels(sitting, pinged)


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
