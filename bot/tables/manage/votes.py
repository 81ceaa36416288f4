"""What a table decides together, and what a moderator decides for it."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from bot.engine import Seat
from bot.store.models import GuestNumber, Motion, Pace, Status, Table, Vote
from bot.store.notices import Announce, News
from bot.tables import clocks
from bot.tables.errors import Denied, Reason
from bot.tables.manage import lobby, seats
from bot.tables.play import calls, results
from bot.tables.session import Caller, TableSession
from bot.tables.waking_hours import DAY, HOUR

SILENCE_SECONDS = 48 * HOUR
VOTE_SECONDS = 7 * DAY


class Verdict(Enum):
    DONE = auto()
    OPEN = auto()
    CLOSED = auto()


def end(session: TableSession, caller: Caller) -> Verdict:
    if session.table.status is Status.LOBBY:
        lobby.cancel(session, caller)
        return Verdict.DONE
    session.require(Status.PLAYING)
    if caller.moderator:
        results.abandon(session)
        return Verdict.DONE
    return _propose(session, caller, Motion.END)


def pause(session: TableSession, caller: Caller) -> Verdict:
    if session.details.paused:
        raise Denied(Reason.PAUSED)
    return _propose(session, caller, Motion.PAUSE)


def resume(session: TableSession, caller: Caller) -> Verdict:
    if not session.details.paused:
        raise Denied(Reason.NOT_PAUSED)
    return _propose(session, caller, Motion.RESUME)


def change_pace(session: TableSession, caller: Caller, pace: Pace) -> Verdict:
    if session.details.pace is pace:
        raise Denied(Reason.SAME_PACE)
    return _propose(session, caller, Motion.PACE, pace.value)


def replace(session: TableSession, caller: Caller, user_id: int) -> Verdict:
    session.require(Status.PLAYING)
    if not caller.moderator:
        raise Denied(Reason.NOT_MODERATOR)
    seat = seats.owned_seat(session.table, user_id)
    if seat is None:
        raise Denied(Reason.NO_SUCH_PLAYER)
    if seats.owned_seat(session.table, caller.user_id) is not None:
        return _propose(session, caller, Motion.REPLACE, str(session.table.chairs[seat].owner))
    seats.release(session, seat, News.REPLACED)
    return Verdict.DONE


def answer(session: TableSession, caller: Caller, number: int, agrees: bool) -> Verdict:
    session.require(Status.PLAYING)
    voter = session.holder_number(caller)
    vote = next((vote for vote in session.details.votes if vote.number == number), None)
    if vote is None:
        raise Denied(Reason.NO_VOTE)
    if agrees:
        return _agree(session, vote, voter)
    if voter == _to_replace(vote) and voter not in awaited(session.table, vote, session.now):
        return Verdict.OPEN
    session.details.votes.remove(vote)
    session.tell(Announce(News.OBJECTED, (voter,)))
    return Verdict.CLOSED


def _propose(session: TableSession, caller: Caller, motion: Motion, value: str = "") -> Verdict:
    """Proposing what is proposed already is agreeing to it."""
    session.require(Status.PLAYING)
    table, details, voter = session.table, session.details, session.holder_number(caller)
    for vote in details.votes:
        if (vote.motion, vote.value) == (motion, value):
            return _agree(session, vote, voter)
    details.votes_opened += 1
    vote = Vote(details.votes_opened, motion, value, session.now, [])
    details.votes.append(vote)
    verdict = _agree(session, vote, voter)
    if verdict is Verdict.OPEN:
        asked = list(awaited(table, vote, session.now))
        vote.asleep = [n for n in asked if clocks.resting(table, details.guests[n], session.now)]
        _ask(session, vote, asked)
    return verdict


def _ask(session: TableSession, vote: Vote, voters: Sequence[GuestNumber]) -> None:
    guests = (vote.agreed[0], *voters)
    session.tell(Announce(News.PROPOSED, guests, vote.value, vote.motion, vote.number))


def _agree(session: TableSession, vote: Vote, voter: GuestNumber) -> Verdict:
    if voter not in vote.agreed:
        vote.agreed.append(voter)
    if awaited(session.table, vote, session.now):
        return Verdict.OPEN
    _carry_out(session, vote)
    return Verdict.DONE


def awaited(table: Table, vote: Vote, now: float) -> dict[GuestNumber, float]:
    """Whose agreement is missing, and when each will count as silent."""
    missing = {}
    for seat, chair in enumerate(table.chairs):
        if chair.holder is not None and chair.holder not in vote.agreed:
            silent_at = _silent_since(table, seat, vote) + SILENCE_SECONDS
            if silent_at > now:
                missing[chair.holder] = silent_at
    # Who is to be replaced has a say only if the moderator would otherwise decide alone.
    if (target := _to_replace(vote)) in missing and len(missing) + len(vote.agreed) > 2:
        del missing[target]
    return missing


def _to_replace(vote: Vote) -> GuestNumber | None:
    return int(vote.value) if vote.motion is Motion.REPLACE else None


def _silent_since(table: Table, seat: Seat, vote: Vote) -> float:
    """An end is for good, so for that nobody is silent before they had something to answer."""
    chair, guest = table.chairs[seat], table.people()[seat]
    if vote.motion is not Motion.END or chair.misses:
        return guest.active_at
    asked_at = vote.opened_at
    if chair.asked and table.moving:
        asked_at = min(asked_at, chair.asked_at or asked_at)
    return max(guest.active_at, asked_at)


def due_times(table: Table, now: float) -> Iterator[float]:
    """When each open vote lapses, passes if nobody says more, and finds a sleeper awake."""
    for vote in table.details.votes:
        yield vote.opened_at + VOTE_SECONDS
        yield max(awaited(table, vote, now).values(), default=now)
        yield from (clocks.wakes_at(table, table.details.guests[n], now) for n in vote.asleep)


def count(session: TableSession, heard_until: float) -> None:
    table, details = session.table, session.details
    for vote in list(details.votes):
        if table.status is not Status.PLAYING:
            return
        if vote.opened_at + VOTE_SECONDS <= heard_until:
            details.votes.remove(vote)
        elif missing := awaited(table, vote, heard_until):
            asleep = [
                n for n in vote.asleep if clocks.resting(table, details.guests[n], session.now)
            ]
            if woken := [n for n in vote.asleep if n in missing and n not in asleep]:
                _ask(session, vote, woken)
            vote.asleep = asleep
        else:
            _carry_out(session, vote)


def _carry_out(session: TableSession, vote: Vote) -> None:
    details = session.details
    details.votes.remove(vote)
    match vote.motion:
        case Motion.END:
            results.abandon(session)
        case Motion.PAUSE:
            details.paused = True
            session.tell(Announce(News.PAUSED))
        case Motion.RESUME:
            details.paused = False
            for chair in details.chairs:
                chair.asked_at = chair.asked_at and session.now
            session.tell(Announce(News.RESUMED))
            calls.repeat(session)
        case Motion.PACE:
            _set_pace(session, Pace(vote.value))
        case Motion.REPLACE:
            seat = seats.owned_seat(session.table, details.guests[int(vote.value)].user_id)
            if seat is not None:
                seats.release(session, seat, News.REPLACED)


def _set_pace(session: TableSession, pace: Pace) -> None:
    details = session.details
    to_or_from_live = Pace.LIVE in (details.pace, pace)
    details.pace = pace
    session.tell(Announce(News.PACE, value=pace.value))
    for seat in session.table.people():
        if to_or_from_live:
            seats.review_absence(session, seat)
        clocks.reset(details.chairs[seat])
    calls.repeat(session)
