"""What a table decides together, and what a moderator decides for it."""

from bot.engine import Seat
from bot.store.notices import Announce, News, Remind
from bot.store.records import GuestNumber, Motion, Pace, Status, Table, Vote
from bot.tables import clocks, flow, results, seats
from bot.tables.errors import Denied, Reason
from bot.tables.sitting import Caller, Sitting
from bot.tables.spans import DAY, HOUR, MINUTE

SILENCE_SECONDS = 48 * HOUR
VOTE_SECONDS = 7 * DAY


def end(sitting: Sitting, caller: Caller) -> bool:
    """End the game, or propose it. Each of these says whether the thing is done."""
    sitting.require(Status.PLAYING)
    if caller.moderator:
        results.abandon(sitting)
        return True
    return _propose(sitting, caller, Motion.END)


def pause(sitting: Sitting, caller: Caller) -> bool:
    if sitting.details.paused:
        raise Denied(Reason.PAUSED)
    return _propose(sitting, caller, Motion.PAUSE)


def resume(sitting: Sitting, caller: Caller) -> bool:
    if not sitting.details.paused:
        raise Denied(Reason.NOT_PAUSED)
    return _propose(sitting, caller, Motion.RESUME)


def change_pace(sitting: Sitting, caller: Caller, pace: Pace) -> bool:
    if sitting.details.pace is pace:
        raise Denied(Reason.SAME_PACE)
    return _propose(sitting, caller, Motion.PACE, pace.value)


def replace(sitting: Sitting, caller: Caller, user_id: int) -> bool:
    sitting.require(Status.PLAYING)
    if not caller.moderator:
        raise Denied(Reason.NOT_MODERATOR)
    seat = seats.owned_seat(sitting.table, user_id)
    if seat is None:
        raise Denied(Reason.NO_SUCH_PLAYER)
    if seats.owned_seat(sitting.table, caller.user_id) is not None:
        return _propose(sitting, caller, Motion.REPLACE, str(sitting.table.chairs[seat].owner))
    seats.release(sitting, seat, News.REPLACED)
    return True


def answer(sitting: Sitting, caller: Caller, number: int, agrees: bool) -> bool:
    sitting.require(Status.PLAYING)
    voter = sitting.holder_number(caller)
    vote = next((vote for vote in sitting.details.votes if vote.number == number), None)
    if vote is None:
        raise Denied(Reason.NO_VOTE)
    if agrees:
        return _agree(sitting, vote, voter)
    sitting.details.votes.remove(vote)
    sitting.tell(Announce(News.OBJECTED, (voter,)))
    return False


def _propose(sitting: Sitting, caller: Caller, motion: Motion, value: str = "") -> bool:
    """Proposing what is proposed already is agreeing to it."""
    sitting.require(Status.PLAYING)
    details, voter = sitting.details, sitting.holder_number(caller)
    for vote in details.votes:
        if (vote.motion, vote.value) == (motion, value):
            return _agree(sitting, vote, voter)
    details.votes_opened += 1
    vote = Vote(details.votes_opened, motion, value, sitting.now, [])
    details.votes.append(vote)
    if _agree(sitting, vote, voter):
        return True
    asked = tuple(awaited(sitting.table, vote, sitting.now))
    sitting.tell(Announce(News.PROPOSED, (voter, *asked), value, motion, vote.number))
    return False


def _agree(sitting: Sitting, vote: Vote, voter: GuestNumber) -> bool:
    if voter not in vote.agreed:
        vote.agreed.append(voter)
    if awaited(sitting.table, vote, sitting.now):
        return False
    _carry_out(sitting, vote)
    return True


def awaited(table: Table, vote: Vote, now: float) -> dict[GuestNumber, float]:
    """Whose agreement is missing, and when each will count as silent."""
    missing = {}
    for seat, guest in table.people().items():
        chair, heard_at = table.chairs[seat], guest.active_at
        if chair.holder is None or chair.holder in vote.agreed:
            continue
        if vote.motion is Motion.REPLACE and vote.value == str(chair.holder):
            continue
        if vote.motion is Motion.END and not chair.asked and not chair.misses:
            # An end is for good, so whoever had nothing to answer gets the full time to object.
            heard_at = max(heard_at, vote.opened_at)
        if heard_at + SILENCE_SECONDS > now:
            missing[chair.holder] = heard_at + SILENCE_SECONDS
    return missing


def next_count(table: Table, now: float) -> list[float]:
    """When each open vote passes or lapses, if nobody says anything more."""
    return [
        min(vote.opened_at + VOTE_SECONDS, max(awaited(table, vote, now).values(), default=now))
        for vote in table.details.votes
    ]


def count(sitting: Sitting) -> None:
    for vote in list(sitting.details.votes):
        if vote not in sitting.details.votes:
            continue
        if vote.opened_at + VOTE_SECONDS <= sitting.now:
            sitting.details.votes.remove(vote)
        elif not awaited(sitting.table, vote, sitting.now):
            _carry_out(sitting, vote)


def _carry_out(sitting: Sitting, vote: Vote) -> None:
    details = sitting.details
    details.votes.remove(vote)
    match vote.motion:
        case Motion.END:
            results.abandon(sitting)
        case Motion.PAUSE:
            details.paused = True
            sitting.tell(Announce(News.PAUSED))
        case Motion.RESUME:
            details.paused = False
            sitting.tell(Announce(News.RESUMED))
            flow.call_again(sitting)
        case Motion.PACE:
            details.pace = Pace(vote.value)
            for chair in details.chairs:
                clocks.reset(chair)
            sitting.tell(Announce(News.PACE, value=vote.value))
            flow.call_again(sitting)
        case Motion.REPLACE:
            seat = seats.owned_seat(sitting.table, details.guests[int(vote.value)].user_id)
            if seat is not None:
                seats.release(sitting, seat, News.REPLACED)


def nudge(sitting: Sitting, caller: Caller) -> list[Seat]:
    sitting.require(Status.PLAYING)
    table, details, own = sitting.table, sitting.details, sitting.seat_of(caller)
    if not table.moving:
        raise Denied(Reason.PAUSED)
    again_at = details.nudged_at + (MINUTE if details.pace is Pace.LIVE else 4 * HOUR)
    if again_at > sitting.now:
        raise Denied(Reason.NUDGED, again_at=int(again_at))
    nudged = [
        seat
        for seat, guest in table.people().items()
        if seat != own and table.chairs[seat].asked and guest.habits.reminders
        if not clocks.resting(table, guest, sitting.now)
    ]
    if not nudged:
        raise Denied(Reason.NOBODY_TO_NUDGE)
    details.nudged_at = sitting.now
    sitting.tell(Remind(tuple(nudged)))
    return nudged
