"""What one table message says and whom it pings, folded from the notices that wait."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.engine import Seat
from bot.store import outbox
from bot.store.models import GuestNumber, Status
from bot.store.notices import Announce, Remind, Told, Turn
from bot.tables import clocks
from bot.tables.errors import Denied, Reason
from bot.tables.play import history, pings
from bot.tables.play.history import History, Scene
from bot.tables.session import Caller, TableSession


@dataclass
class Post:
    key: int
    """Its number among the table's kept posts."""
    news: list[Announce]
    scene: Scene | None = None
    history: History | None = None
    """Set on the message that ends the game."""
    called: list[Seat] = field(default_factory=list)
    asleep: list[Seat] = field(default_factory=list)
    """Seats that would be called, but whose ping has to wait."""
    pinged: set[GuestNumber] = field(default_factory=set)
    held: set[GuestNumber] = field(default_factory=set)
    """Those whom its news or result concerns, but whose ping has to wait."""

    @property
    def empty(self) -> bool:
        return not (self.news or self.scene or self.called)


def compose(session: TableSession, key: int, told: Sequence[Told]) -> Post:
    table, guests = session.table, session.details.guests
    post = _facts(session, key, told)
    calls = [each for each in told if isinstance(each, Turn | Remind)]
    wanted = {seat for each in calls for seat in each.seats}
    aloud = {
        seat for each in calls if isinstance(each, Turn) or not each.silent for seat in each.seats
    }
    for seat, guest in table.people().items():
        here = post.scene is None or seat in post.scene.waited_for
        if seat in wanted and here and table.moving and table.chairs[seat].asked:
            asleep = clocks.resting(table, guest, session.now)
            (post.asleep if asleep else post.called).append(seat)
    concerned = {number for news in post.news for number in pings.concerned(news)}
    concerned.update(pings.still_in(table) if post.history else ())
    for number in concerned:
        if guests[number].user_id:
            resting = clocks.resting(table, guests[number], session.now)
            (post.held if resting else post.pinged).add(number)
    holders = (table.chairs[seat].holder for seat in post.called if seat in aloud)
    post.pinged.update(number for number in holders if number is not None)
    return post


def recall(session: TableSession, caller: Caller, key: int) -> Post:
    """A message that was sent, to be read again in another language."""
    told = outbox.post(session.db, session.table.id, key)
    if not told:
        raise Denied(Reason.NO_TABLE)
    post = _facts(session, key, told)
    post.called = sorted({seat for each in told if isinstance(each, Remind) for seat in each.seats})
    return post


def _facts(session: TableSession, key: int, told: Sequence[Told]) -> Post:
    post = Post(key, [notice for notice in told if isinstance(notice, Announce)])
    if turns := [notice for notice in told if isinstance(notice, Turn)]:
        post.scene = history.public_scene(session, turns[0].first, turns[-1].last)
        if session.table.status is Status.FINISHED and turns[-1].last == session.table.moves:
            post.history = history.load(session)
    return post
