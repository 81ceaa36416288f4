"""Which tables a person may mean, from where they are."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from bot.store import tables
from bot.store.models import Listing, Place, Status, Table
from bot.tables import rights
from bot.tables.errors import Broken, Denied
from bot.tables.manage import vacancies
from bot.tables.session import Caller, Moment, TableSession
from bot.tables.transaction import load_person

MOST_LISTED = 25
OWN_PER_PAGE = 10
MOST_JOINABLE = 200


@dataclass
class Nearby:
    here: list[Listing]
    """The open tables of this channel or thread, newest first."""
    own: list[Listing]
    """The caller's open tables anywhere, those that wait for them first."""
    waiting: set[int]
    past: Listing | None
    """The newest closed table of this channel, if it has no open one."""

    @property
    def own_here(self) -> list[Listing]:
        return [each for each in self.own if each in self.here]


def nearby(db: Connection, caller: Caller, *, with_hosted: bool = False) -> Nearby:
    """`with_hosted` also counts as their own the games that they host without playing."""
    load_person(db, caller)
    own, waiting = _own(db, caller, with_hosted=with_hosted)
    if caller.guild_id is None:
        return Nearby(own, own, waiting, None)
    here = tables.at_home(db, caller.channel_id, tables.OPEN, MOST_LISTED)
    here += [each for each in own if each.home_id == caller.channel_id and each not in here]
    closed = (Status.FINISHED.value, Status.ABANDONED.value)
    past = [] if here else tables.at_home(db, caller.channel_id, closed, 1)
    return Nearby(here, own, waiting, past[0] if past else None)


def _own(db: Connection, caller: Caller, *, with_hosted: bool) -> tuple[list[Listing], set[int]]:
    """The caller's open tables, and the ids of those that wait for them."""
    seated = tables.seated_at(db, caller.user_id)
    own = [each for each, _ in seated]
    hosted = _hosted(db, caller.user_id, own) if with_hosted else []
    return [*own, *hosted], {each.id for each, waits in seated if waits}


def _hosted(db: Connection, user_id: int, seated: Sequence[Listing]) -> list[Listing]:
    """The running games that someone hosts without playing. In a lobby they count as seated."""
    others = sorted(set(tables.may_ping(db, user_id)) - {each.id for each in seated})
    listings = filter(None, (tables.listing(db, each) for each in others))
    running = {each.id: each for each in listings if each.status == Status.PLAYING}
    return [
        running[table.id]
        for table in _whole(db, list(running.values()))
        if rights.organises(table, user_id) and not table.details.guests[table.details.host].gone
    ]


def _whole(db: Connection, listings: Sequence[Listing]) -> list[Table]:
    return tables.without_games(db, listings) if listings else []


def _in_server(
    db: Connection, caller: Caller, status: Status, most: int, *, seeking: bool = False
) -> list[Listing]:
    if caller.guild_id is None:
        return []
    return tables.in_server(db, caller.guild_id, status, seeking=seeking, most=most)


def _others(
    db: Connection,
    caller: Caller,
    own: Sequence[Listing],
    status: Status,
    most: int,
    *,
    seeking: bool = False,
) -> list[Listing]:
    """The newest of the server's tables that are not the caller's own."""
    found = _in_server(db, caller, status, most + len(own), seeking=seeking)
    return [each for each in found if each not in own][:most]


def to_name(
    db: Connection, caller: Caller, number: int | None
) -> tuple[Nearby, dict[Listing, Place]]:
    """The tables that a `table` option may name: those nearby, and the server's with their places.

    The latter are its newest, after the open one that has this number. Damaged ones are included.
    """
    near = nearby(db, caller, with_hosted=True)
    exact = None if number is None else tables.listing(db, number)
    in_reach = exact and exact.guild_id == caller.guild_id and exact.status in tables.OPEN
    others = [
        *([exact] if exact and in_reach else []),
        *_others(db, caller, near.own, Status.PLAYING, MOST_LISTED, seeking=True),
        *_others(db, caller, near.own, Status.PLAYING, MOST_LISTED),
        *_others(db, caller, near.own, Status.LOBBY, MOST_LISTED),
    ]
    found = tables.details_of(db, [each.id for each in others])
    return near, {e: found[e.id].place if e.id in found else Place(e.home_id) for e in others}


@dataclass
class Overview:
    """What `/games` lists. The caller may be unable to see some of the server's tables."""

    own: list[Listing]
    """All of the caller's open tables, also those that they only host."""
    page: dict[Listing, Table | None]
    """One page of those, as they stand now. `None` is a table that cannot be read."""
    lobbies: list[Table]
    """Where the caller could sit down, the fullest first."""
    free_seats: list[Table]
    to_watch: list[Table]


def overview(db: Connection, moment: Moment, caller: Caller, page: int, to_watch: int) -> Overview:
    """After the last page comes the first. `to_watch` is the most tables of that kind."""
    load_person(db, caller)
    own, _ = _own(db, caller, with_hosted=True)
    starts = range(0, len(own), OWN_PER_PAGE) or [0]
    shown = own[starts[page % len(starts)] :][:OWN_PER_PAGE]
    watched = _others(db, caller, own, Status.PLAYING, to_watch)
    joinable = [
        *_in_server(db, caller, Status.LOBBY, MOST_JOINABLE),
        *_in_server(db, caller, Status.PLAYING, MOST_JOINABLE, seeking=True),
    ]
    found, watched_ids = _whole(db, [*watched, *joinable]), {each.id for each in watched}
    offered = [
        table
        for table in sorted(found, key=lambda table: (-len(table.chairs), table.id))
        if table.id not in watched_ids and vacancies.open_to(table, caller.user_id, moment.now)
    ]
    return Overview(
        own,
        {each: _as_it_stands(db, moment, each.id) for each in shown},
        [table for table in offered if table.status is Status.LOBBY],
        [table for table in offered if table.status is Status.PLAYING],
        [table for table in found if table.id in watched_ids],
    )


def more_to_watch(db: Connection, caller: Caller, own: Sequence[Listing], most: int) -> list[Table]:
    return _whole(db, _others(db, caller, own, Status.PLAYING, most))


def _as_it_stands(db: Connection, moment: Moment, table_id: int) -> Table | None:
    try:
        return TableSession.open(db, table_id, moment, lock=False).table
    except (Broken, Denied):
        return None
