"""What one table message says and whom it pings, folded from the notices that wait."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.engine import Seat
from bot.store import outbox
from bot.store.models import GuestNumber, Status
from bot.store.notices import Announce, News, Remind, Told, Turn
from bot.tables import clocks
from bot.tables.errors import Denied, Reason
from bot.tables.play import history
from bot.tables.play.history import History, Scene
from bot.tables.session import Caller, TableSession, guest_numbers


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

    @property
    def empty(self) -> bool:
        return not (self.news or self.scene or self.called)


def compose(session: TableSession, key: int, told: Sequence[Told]) -> Post:
    table, guests = session.table, session.details.guests
    post = _facts(session, key, told)
    wanted = {seat for each in told if isinstance(each, Turn | Remind) for seat in each.seats}
    for seat, guest in table.people().items():
        here = post.scene is None or seat in post.scene.waited_for
        if seat in wanted and here and table.moving and table.chairs[seat].asked:
            asleep = clocks.resting(table, guest, session.now)
            (post.asleep if asleep else post.called).append(seat)
    concerned = {table.chairs[seat].holder for seat in post.called}
    concerned.update(guest_numbers(table) if post.history else ())
    for news in post.news:
        if news.news in (News.INVITED, News.ABSENT):
            concerned.update(news.guests)
        elif news.news is News.PROPOSED:
            concerned.update(news.guests[1:])
    post.pinged = {
        number
        for number, guest in enumerate(guests)
        if number in concerned and guest.user_id and not clocks.resting(table, guest, session.now)
    }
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
