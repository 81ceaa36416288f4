"""What a table decides together, and what a moderator decides for it."""

from collections.abc import Iterator
from enum import Enum, auto
from math import inf

from bot.store.models import GuestNumber, Motion, Pace, Status, Table, Vote
from bot.store.notices import Announce, News
from bot.tables import numbering, rights
from bot.tables.clocks import LONGEST_PAUSE_DAYS
from bot.tables.errors import Denied, Reason
from bot.tables.manage import lobby, pace, seats
from bot.tables.play import pings, results
from bot.tables.rights import Act, Right
from bot.tables.session import Caller, TableSession
from bot.tables.waking_hours import DAY, HOUR, MINUTE, awake_for

SILENCE_SECONDS = 48 * HOUR
VOTE_SECONDS = 7 * DAY
COOL_DOWN_SECONDS, LIVE_COOL_DOWN_SECONDS = DAY, 15 * MINUTE
_ABOUT_A_PLAYER = (Motion.REPLACE, Motion.CARE)


class Verdict(Enum):
    DONE = auto()
    OPEN = auto()
    CLOSED = auto()
    NO_SAY = auto()
    """The proposal is about the one who answered."""


def end(session: TableSession, caller: Caller) -> Verdict:
    if session.table.status is Status.LOBBY:
        lobby.cancel(session, caller)
        return Verdict.DONE
    if _right(session, caller, Act.END) is Right.VOTE:
        return _propose(session, caller, Motion.END)
    rights.confirm(caller)
    results.abandon(session, seats.guest_for(session, caller))
    return Verdict.DONE


def pause(session: TableSession, caller: Caller, days: int | None = None) -> Verdict:
    """Pause, or propose to. Without `days`, it agrees to a pause that is proposed already."""
    right = _right(session, caller, Act.PAUSE)
    if session.details.paused:
        raise Denied(Reason.PAUSED)
    if (most := pace.pause_days_left(session.table)) < 1:
        raise Denied(Reason.PAUSED_ENOUGH, most=LONGEST_PAUSE_DAYS)
    if days is not None and not 1 <= days <= most:
        raise Denied(Reason.LONG_PAUSE, most=most)
    proposed = (int(v.value) for v in session.details.votes if v.motion is Motion.PAUSE)
    days = days or next(proposed, min(most, pace.USUAL_PAUSE_DAYS))
    if right is Right.VOTE:
        return _propose(session, caller, Motion.PAUSE, str(days))
    pings.require(session, "pause")
    pace.pause(session, days, (seats.guest_for(session, caller),))
    return Verdict.DONE


def resume(session: TableSession, caller: Caller) -> Verdict:
    right = _right(session, caller, Act.PAUSE)
    if not session.details.paused:
        raise Denied(Reason.NOT_PAUSED)
    if right is Right.VOTE:
        return _propose(session, caller, Motion.RESUME)
    pace.resume(session, (seats.guest_for(session, caller),))
    return Verdict.DONE


def change_pace(session: TableSession, caller: Caller, wanted: Pace) -> Verdict:
    _right(session, caller, Act.PACE)
    if session.details.pace is wanted and session.details.ready is None:
        raise Denied(Reason.SAME_PACE)
    return _propose(session, caller, Motion.PACE, wanted.value)


def replace(session: TableSession, caller: Caller, user_id: int) -> Verdict:
    """Hand someone's seat to the computer, or propose to.

    Any player may propose it for an overdue turn. Otherwise it takes a moderator.
    """
    table, right = session.table, _right(session, caller, Act.REPLACE)
    seat = table.owned_seat(user_id)
    if seat is None or user_id == caller.user_id:
        raise Denied(Reason.NO_SUCH_PLAYER)
    chair = table.chairs[seat]
    if right is Right.YES:
        rights.confirm(caller)
        seats.release(session, seat, News.REPLACED, seats.note_moderator(session, caller))
        return Verdict.DONE
    if chair.overdue and chair.asked:
        return _propose(session, caller, Motion.CARE, str(chair.owner))
    if not rights.moderates(table, caller):
        raise Denied(Reason.NOT_OVERDUE)
    if chair.owner not in table.players():
        raise Denied(Reason.NO_SUCH_PLAYER)
    return _propose(session, caller, Motion.REPLACE, str(chair.owner))


def answer(session: TableSession, caller: Caller, number: int, agrees: bool) -> Verdict:
    session.require(Status.PLAYING)
    voter = session.player_number(caller)
    vote = next((vote for vote in session.details.votes if vote.number == number), None)
    if vote is None or _moot(session.table, vote):
        raise Denied(Reason.NO_VOTE)
    if voter not in _voters(session.table, vote):
        return Verdict.NO_SAY
    if agrees:
        return _agree(session, vote, voter)
    session.details.votes.remove(vote)
    session.tell(Announce(News.OBJECTED, (voter,)))
    return Verdict.CLOSED


def _right(session: TableSession, caller: Caller, act: Act) -> Right:
    session.require(Status.PLAYING)
    if session.details.claimed_by is not None:
        raise Denied(Reason.CLAIMED)
    return rights.require(session, caller, act)


def _propose(session: TableSession, caller: Caller, motion: Motion, value: str = "") -> Verdict:
    """Proposing what is proposed already is agreeing to it."""
    details, voter = session.details, session.player_number(caller)
    for vote in details.votes:
        if (vote.motion, vote.value) == (motion, value) and not _moot(session.table, vote):
            return _agree(session, vote, voter)
    details.votes_opened = numbering.after(details.votes_opened)
    vote = Vote(details.votes_opened, motion, value, session.now, [voter])
    details.votes.append(vote)
    if awaited(session.table, vote, session.now):
        gap = LIVE_COOL_DOWN_SECONDS if details.pace is Pace.LIVE else COOL_DOWN_SECONDS
        pings.require(session, _repeat(vote), 1, gap)
        _ask(session, vote)
        return Verdict.OPEN
    if motion in (Motion.END, *_ABOUT_A_PLAYER):
        rights.confirm(caller)
    _carry_out(session, vote)
    return Verdict.DONE


def _repeat(vote: Vote) -> str:
    return f"{vote.motion} {vote.agreed[0]}"


def _unasked(table: Table, vote: Vote) -> list[GuestNumber]:
    return [n for n in _voters(table, vote) if n not in vote.agreed and n not in vote.asked]


def _ask(session: TableSession, vote: Vote) -> None:
    if voters := _unasked(session.table, vote):
        vote.asked += voters
        guests = (vote.agreed[0], *voters)
        session.tell(Announce(News.PROPOSED, guests, vote.value, vote.motion, vote.number))


def _agree(session: TableSession, vote: Vote, voter: GuestNumber) -> Verdict:
    if voter not in vote.agreed:
        vote.agreed.append(voter)
    if awaited(session.table, vote, session.now):
        return Verdict.OPEN
    _carry_out(session, vote)
    return Verdict.DONE


def _voters(table: Table, vote: Vote) -> list[GuestNumber]:
    """All players but the one to be replaced, who votes only if one rival would decide alone."""
    players = table.players()
    if vote.motion is Motion.CARE or (vote.motion is Motion.REPLACE and len(players) > 2):
        return [number for number in players if number != int(vote.value)]
    return players


def awaited(table: Table, vote: Vote, now: float) -> dict[GuestNumber, float]:
    """Whose agreement is missing, and when each will count as silent, which may be never."""
    voters = (number for number in _voters(table, vote) if number not in vote.agreed)
    return {number: at for number in voters if (at := _silent_at(table, vote, number)) > now}


def _silent_at(table: Table, vote: Vote, number: GuestNumber) -> float:
    guest, pinged_at = table.details.guests[number], vote.pinged.get(number)
    if pinged_at is None or guest.habits.away_until > pinged_at or _needs_everyone(table, vote):
        return inf
    return awake_for(guest, pinged_at, SILENCE_SECONDS)


def _needs_everyone(table: Table, vote: Vote) -> bool:
    """Whether each voter has to say yes.

    Silence counts as yes only for a slower pace, a turn's first pause, and handing an overdue turn
    to the computer.
    """
    match vote.motion:
        case Motion.PACE:
            return pace.is_faster(Pace(vote.value), table.details.pace)
        case Motion.PAUSE:
            return pace.paused_so_far(table) > 0
    return vote.motion is not Motion.CARE


def _moot(table: Table, vote: Vote) -> bool:
    """Whether nobody who wanted it is left, or its cause is gone."""
    if not set(vote.agreed) & set(table.players()):
        return True
    if vote.motion is Motion.PAUSE:
        return pace.pause_days_left(table) < 1
    if vote.motion not in _ABOUT_A_PLAYER:
        return False
    target = int(vote.value)
    overdue = any(c.holder == target and c.asked and c.overdue for c in table.chairs)
    return target not in table.players() or (vote.motion is Motion.CARE and not overdue)


def _lapses_at(table: Table, vote: Vote) -> float:
    """When a proposal expires: never while a voter who was resting has yet to be pinged for it."""
    resting = any(n not in vote.agreed and n in _voters(table, vote) for n in vote.asleep)
    return inf if resting else vote.opened_at + VOTE_SECONDS


def due_times(table: Table, now: float) -> Iterator[float]:
    """When each open vote lapses, passes if nobody says more, or has someone new to ask."""
    for vote in table.details.votes:
        passes_at = max(awaited(table, vote, now).values(), default=now)
        if _moot(table, vote) or _unasked(table, vote):
            yield now
        elif (at := min(passes_at, _lapses_at(table, vote))) < inf:
            yield at


def count(session: TableSession, heard_until: float) -> None:
    table, details = session.table, session.details
    for vote in list(details.votes):
        if vote not in details.votes:  # closed by another's passing
            continue
        if _moot(table, vote) or _lapses_at(table, vote) <= heard_until:
            details.votes.remove(vote)
        elif awaited(table, vote, heard_until):
            _ask(session, vote)
        else:
            _carry_out(session, vote)


def _carry_out(session: TableSession, vote: Vote) -> None:
    details = session.details
    details.votes.remove(vote)
    pings.forgive(session, _repeat(vote))
    match vote.motion:
        case Motion.END:
            results.abandon(session)
        case Motion.PAUSE:
            pace.pause(session, int(vote.value))
        case Motion.RESUME:
            pace.resume(session)
        case Motion.PACE:
            details.votes = [each for each in details.votes if each.motion is not Motion.PACE]
            pace.change(session, Pace(vote.value))
        case Motion.REPLACE | Motion.CARE:
            seat = details.guests[int(vote.value)].seat
            assert seat is not None
            seats.release(
                session, seat, News.CARED if vote.motion is Motion.CARE else News.REPLACED
            )
