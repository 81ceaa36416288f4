"""Which tables a person may mean, from where they are."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import Connection

from bot.store import tables
from bot.store.models import Details, Listing, Place, Status, Table
from bot.tables.errors import Broken, Denied
from bot.tables.session import Caller, Moment, TableSession
from bot.tables.transaction import load_person

MOST_LISTED = 25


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


def nearby(db: Connection, caller: Caller) -> Nearby:
    load_person(db, caller)
    seated = tables.seated_at(db, caller.user_id)
    own = [each for each, _ in seated]
    waiting = {each.id for each, waits in seated if waits}
    if caller.guild_id is None:
        return Nearby(own, own, waiting, None)
    here = tables.at_home(db, caller.channel_id, tables.OPEN, MOST_LISTED)
    here += [each for each in own if each.home_id == caller.channel_id and each not in here]
    closed = (Status.FINISHED.value, Status.ABANDONED.value)
    past = [] if here else tables.at_home(db, caller.channel_id, closed, 1)
    return Nearby(here, own, waiting, past[0] if past else None)


def numbered(db: Connection, caller: Caller, number: int) -> list[Listing]:
    """The open table of this server that has this number, if there is one."""
    found = tables.listing(db, number)
    here = found and found.guild_id == caller.guild_id and found.status in tables.OPEN
    return [found] if found and here else []


@dataclass
class Offers:
    """A server's tables that the caller is not at. They may be unable to see some of them."""

    lobbies: list[Listing]
    free_seats: list[Listing]
    to_watch: list[Listing]
    places: dict[int, Place]
    """By table."""
    names: dict[int, str]
    """What the hosts call them. One whose row is damaged is missing."""


def overview(db: Connection, caller: Caller, most: int) -> tuple[Nearby, Offers]:
    near = nearby(db, caller)

    def others(status: Status, seeking: bool) -> list[Listing]:
        if caller.guild_id is None:
            return []
        wanted = most + len(near.own)
        found = tables.in_server(db, caller.guild_id, status, seeking=seeking, most=wanted)
        return [each for each in found if each not in near.own][:most]

    playing = Status.PLAYING
    lobbies, free_seats = others(Status.LOBBY, False), others(playing, True)
    to_watch = others(playing, False)
    listings = [*lobbies, *free_seats, *to_watch]
    found = tables.details_of(db, [each.id for each in listings])
    names = {table_id: details.name for table_id, details in found.items()}
    return near, Offers(lobbies, free_seats, to_watch, _places(listings, found), names)


def places_of(db: Connection, listings: Sequence[Listing]) -> dict[int, Place]:
    return _places(listings, tables.details_of(db, [each.id for each in listings]))


def _places(listings: Sequence[Listing], found: dict[int, Details]) -> dict[int, Place]:
    return {e.id: found[e.id].place if e.id in found else Place(e.home_id) for e in listings}


def own_tables(db: Connection, moment: Moment, listings: Sequence[Listing]) -> dict[int, Table]:
    """Tables at which the caller sits, as they stand now, without the broken ones."""
    found = {}
    for each in listings:
        with suppress(Broken, Denied):
            found[each.id] = TableSession.open(db, each.id, moment, lock=False).table
    return found
