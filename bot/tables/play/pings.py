"""Whom news concerns, how often one person may cause it, and the pings that wait for morning."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from bot.store import outbox
from bot.store.models import GuestNumber, Status, Table
from bot.store.notices import Announce, News, Told, Turn
from bot.tables import clocks
from bot.tables.errors import Denied, Reason
from bot.tables.session import TableSession
from bot.tables.waking_hours import DAY

MOST_REPEATS = 3
"""In a day, of anything that one person can do again and again and that pings another."""
_ENDINGS = (News.ENDED, News.CLOSED, News.FINISHED)


def allow(session: TableSession, what: str, most: int = MOST_REPEATS, seconds: float = DAY) -> bool:
    """Count one more of something, unless it has happened `most` times lately."""
    recent = [at for at in session.details.repeats.get(what, ()) if at > session.now - seconds]
    allowed = len(recent) < most
    session.details.repeats[what] = [*recent, session.now] if allowed else recent
    return allowed


def require(
    session: TableSession, what: str, most: int = MOST_REPEATS, seconds: float = DAY
) -> None:
    if not allow(session, what, most, seconds):
        raise Denied(Reason.TOO_OFTEN, again_at=int(session.details.repeats[what][0] + seconds))


def forgive(session: TableSession, what: str) -> None:
    """Set back to nothing the count that `allow` keeps of something."""
    session.details.repeats.pop(what, None)


def still_in(table: Table, *, but: GuestNumber | None = None) -> tuple[GuestNumber, ...]:
    """The players, and those who could take their seat back."""
    guests = table.details.guests
    owners = (chair.owner for chair in table.chairs if chair.owner not in (None, but))
    left = {n for n, guest in enumerate(guests) if guest.resigned or guest.removed or guest.gone}
    return tuple(n for n in owners if n is not None and (n in table.players() or n not in left))


def concerned(news: Announce) -> Sequence[GuestNumber]:
    if news.to is not None:
        return news.to
    if news.news is News.PROPOSED:
        return news.guests[1:]
    return news.guests if news.news in (News.INVITED, News.ABSENT) else ()


def note_sent(
    session: TableSession,
    key: int,
    news: Sequence[Announce],
    pinged: Collection[GuestNumber],
    held: Collection[GuestNumber],
) -> None:
    """A message is out. Time to answer it runs for the pinged; the others are owed their ping."""
    details, now = session.details, session.now
    for number in held:
        details.guests[number].held.append(key)
    for each in news:
        reached = [number for number in concerned(each) if number in pinged]
        if each.news is News.READY and details.ready and details.ready.terms == each.value:
            details.ready.pinged.update(dict.fromkeys(reached, now))
        for vote in details.votes:
            if each.news is News.PROPOSED and vote.number == each.number:
                if set(reached) & set(vote.asleep):
                    vote.opened_at = now  # they get the whole week too
                vote.pinged.update(dict.fromkeys(reached, now))
                vote.asleep = [n for n in {*vote.asleep, *concerned(each)} if n not in reached]


def due_times(table: Table, now: float) -> Iterator[float]:
    return (clocks.wakes_at(table, guest, now) for guest in table.details.guests if guest.held)


def release_held(session: TableSession) -> None:
    """Tell those who have woken what they were not pinged for, if it still matters."""
    table, woken = session.table, defaultdict(list)
    for number, guest in enumerate(session.details.guests):
        if guest.held and not clocks.resting(table, guest, session.now):
            for key in guest.held:
                woken[key].append(number)
            guest.held = []
    told: set[tuple[News, int, GuestNumber]] = set()
    for key in sorted(woken, reverse=True):  # of news that came twice, the later counts
        for news in _news_of(table, outbox.post(session.db, table.id, key)):
            to = [n for n in concerned(news) if n in woken[key] and _matters(table, news, n)]
            if to := [n for n in to if (news.news, news.number, n) not in told]:
                told.update((news.news, news.number, n) for n in to)
                session.tell(_again(news, tuple(to)))


def _news_of(table: Table, told: Sequence[Told]) -> list[Announce]:
    news = [each for each in told if isinstance(each, Announce)]
    to_the_end = any(isinstance(each, Turn) and each.last == table.moves for each in told)
    if table.status is Status.FINISHED and to_the_end:
        news.append(Announce(News.FINISHED, to=still_in(table)))
    return news


def _matters(table: Table, news: Announce, number: GuestNumber) -> bool:
    details, seated = table.details, number in table.players()
    match news.news:
        case News.INVITED:
            return table.status is Status.LOBBY and not seated
        case News.STARTED:
            # Not to someone who has moved, had a stand-in, or is about to hear of their turn.
            own = (chair for chair in table.chairs if chair.holder == number)
            unaware = any(not (chair.recap_from or chair.asked) for chair in own)
            return table.open and unaware and not details.guests[number].left_at
        case News.READY:
            return seated and (table.status is Status.LOBBY or details.ready is not None)
        case News.PROPOSED:
            return any(v.number == news.number and number not in v.agreed for v in details.votes)
        case News.CLAIMABLE:
            return table.open and details.claim_told and details.claimed_by is None
        case News.OVERDUE:
            return table.open and table.chairs[news.number].overdue
        case News.RESIGNED:
            return table.open and news.guests[0] not in table.players()
        case News.ABSENT | News.REMOVED:
            return table.open and not seated
    return table.open or news.news in _ENDINGS


def _again(news: Announce, to: tuple[GuestNumber, ...]) -> Announce:
    """The same news for only these people, who are also the only ones that it names as asked."""
    guests = {News.INVITED: to, News.READY: to, News.PROPOSED: (*news.guests[:1], *to)}
    return replace(news, guests=guests.get(news.news, news.guests), to=to)
