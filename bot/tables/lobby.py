"""A table before its game: opening it, gathering players, choosing options and starting."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from sqlalchemy import Connection

from bot import games
from bot.config import Limits
from bot.engine import Level, Options, Refusal, SeededChance
from bot.store import settings, tables
from bot.store.notices import Announce, News, OpenThread, ShowLobby
from bot.store.records import Chair, Details, Guest, GuestNumber, Pace, Place, Status, Table
from bot.tables import seats, steps
from bot.tables.errors import Denied, Reason
from bot.tables.sitting import Caller, Moment, Sitting, guest_numbers

MOST_INVITED = 25


@dataclass
class Wish:
    """What the host asks for. What is left out follows the server's settings."""

    game: str
    place: Place
    language: str = "en"
    """Discord's language for the server."""
    parent_id: int | None = None
    """The channel that the place is a thread of."""
    options: Options = field(default_factory=dict)
    pace: Pace | None = None
    players: int | None = None
    computers: Sequence[Level] = ()
    seed: bytes = field(default_factory=lambda: secrets.token_bytes(16))


def check_place(db: Connection, guild_id: int, place: Place, parent_id: int | None) -> None:
    server = settings.server(db, guild_id)
    if server.channel_ids and not {place.channel_id, parent_id} & set(server.channel_ids):
        raise Denied(Reason.WRONG_CHANNEL, channels=" ".join(map(str, server.channel_ids)))
    place.wants_thread &= server.threads


def create(db: Connection, moment: Moment, caller: Caller, wish: Wish, limits: Limits) -> Sitting:
    """A new lobby with the caller as its host, yet to be settled and saved."""
    assert caller.guild_id is not None
    server, rules = settings.server(db, caller.guild_id, lock=True), games.get(wish.game).rules
    check_place(db, caller.guild_id, wish.place, wish.parent_id)
    if tables.count_open(db, caller.guild_id) >= limits.tables_per_server:
        raise Denied(Reason.SERVER_LIMIT, most=limits.tables_per_server)
    if len(wish.computers) >= (most := wish.players or rules.players[-1]):
        raise Denied(Reason.TOO_MANY, most=most)
    usual = server.options.get(wish.game, {})
    details = Details(
        wish.place,
        server.language or wish.language,
        wish.pace or server.pace,
        rules.with_defaults(usual),
        wanted=wish.players,
        away_days=server.away_days,
        seed=wish.seed,
        credited_until=moment.now,
    )
    table = Table(0, wish.game, Status.LOBBY, caller.guild_id, details)
    table.id = tables.add(db, table)
    sitting = Sitting(db, table, moment)
    _choose(sitting, wish.options)
    seats.check_room(sitting, caller, limits)
    host = seats.guest_for(sitting, caller)
    details.chairs = [Chair(host, host), *(Chair(level=level) for level in wish.computers)]
    sitting.tell(ShowLobby(server.role_id if len(details.chairs) < most else None))
    _changed(sitting)
    return sitting


def join(sitting: Sitting, caller: Caller, limits: Limits) -> None:
    sitting.require(Status.LOBBY)
    if sitting.table.seat_of(caller.user_id) is not None:
        raise Denied(Reason.SEATED)
    number = seats.guest_for(sitting, caller)
    guest = sitting.details.guests[number]
    if guest.removed:
        raise Denied(Reason.REMOVED)
    if sitting.details.reserved and not guest.invited:
        raise Denied(Reason.RESERVED)
    seats.check_room(sitting, caller, limits)
    _seat(sitting, Chair(number, number))


def leave(sitting: Sitting, caller: Caller) -> None:
    sitting.require(Status.LOBBY)
    _unseat(sitting, sitting.seat_of(caller))


def add_computer(sitting: Sitting, caller: Caller, level: Level) -> None:
    require_host(sitting, caller)
    _seat(sitting, Chair(level=level))


def remove(sitting: Sitting, caller: Caller, who: GuestNumber | Level) -> None:
    """Remove a person, who cannot join again uninvited, or a computer of one level."""
    require_host(sitting, caller)
    for seat, chair in enumerate(sitting.table.chairs):
        if who == (chair.level if chair.holder is None else chair.holder):
            if guest := sitting.table.holder(seat):
                guest.removed = guest.user_id != caller.user_id
            _unseat(sitting, seat)
            return
    raise Denied(Reason.NO_SUCH_PLAYER)


def invite(sitting: Sitting, caller: Caller, people: Mapping[int, str]) -> None:
    """Invite people, given by id and name. Each is told once."""
    require_host(sitting, caller)
    table, guests, new = sitting.table, sitting.details.guests, []
    for user_id, name in people.items():
        if (number := table.guest_number(user_id)) is None:
            number, known = len(guests), settings.person(sitting.db, user_id)
            guests.append(Guest(user_id, name, known.habits) if known else Guest(user_id, name))
        guest = guests[number]
        if (guest.removed or not guest.invited) and table.seat_of(user_id) is None:
            new.append(number)
        guest.invited, guest.removed = True, False
    if sum(guest.invited for guest in guests) > MOST_INVITED:
        raise Denied(Reason.INVITE_LIMIT, most=MOST_INVITED)
    _changed(sitting)
    if new:
        sitting.tell(Announce(News.INVITED, tuple(new)))


def choose_options(sitting: Sitting, caller: Caller, chosen: Options) -> None:
    require_host(sitting, caller)
    _choose(sitting, chosen)
    _changed(sitting)


def arrange(
    sitting: Sitting,
    caller: Caller,
    *,
    pace: Pace | None = None,
    language: str | None = None,
    hints: bool | None = None,
    reserved: bool | None = None,
) -> None:
    """Change what every game's table has."""
    require_host(sitting, caller)
    details = sitting.details
    details.pace = pace or details.pace
    details.language = language or details.language
    details.hints = details.hints if hints is None else hints
    details.reserved = details.reserved if reserved is None else reserved
    _changed(sitting)


def start(sitting: Sitting, caller: Caller) -> None:
    require_host(sitting, caller)
    if len(sitting.table.chairs) < (fewest := sitting.rules.players[0]):
        raise Denied(Reason.TOO_FEW, fewest=fewest)
    _begin(sitting)


def cancel(sitting: Sitting, caller: Caller) -> None:
    sitting.require(Status.LOBBY)
    if not caller.moderator:
        require_host(sitting, caller)
    close(sitting)


def close(sitting: Sitting) -> None:
    sitting.table.status = Status.ABANDONED
    _show(sitting)


def require_host(sitting: Sitting, caller: Caller) -> None:
    sitting.require(Status.LOBBY)
    if sitting.details.guests[sitting.details.host].user_id != caller.user_id:
        raise Denied(Reason.NOT_HOST)


def _choose(sitting: Sitting, chosen: Options) -> None:
    known = {option.key: option for option in sitting.rules.options}
    for key, value in chosen.items():
        if key not in known or not known[key].allows(value):
            raise Refusal(Refusal.BAD_SETUP, name=key, value=str(value))
    sitting.details.options.update(chosen)
    if sitting.details.wanted:
        sitting.rules.settle(sitting.details.wanted, sitting.details.options)


def _seat(sitting: Sitting, chair: Chair) -> None:
    if len(sitting.table.chairs) >= sitting.rules.players[-1]:
        raise Denied(Reason.FULL)
    sitting.table.chairs.append(chair)
    _changed(sitting)


def _unseat(sitting: Sitting, seat: int) -> None:
    del sitting.table.chairs[seat]
    people = guest_numbers(sitting.table)
    if not people:
        close(sitting)
        return
    if sitting.details.host not in people:
        sitting.details.host = people[0]
    _changed(sitting)


def _changed(sitting: Sitting) -> None:
    sitting.details.touched_at = sitting.now
    _show(sitting)
    if len(sitting.table.chairs) == sitting.details.wanted:
        _begin(sitting)


def _show(sitting: Sitting) -> None:
    if not any(isinstance(notice, ShowLobby) for notice in sitting.notices):
        sitting.tell(ShowLobby())


def _begin(sitting: Sitting) -> None:
    details = sitting.details
    details.options = sitting.rules.settle(len(details.chairs), details.options)
    details.chairs = SeededChance(sitting.secret("seats")).shuffled("seats", details.chairs)
    sitting.table.status = Status.PLAYING
    _show(sitting)
    if details.place.wants_thread:
        sitting.tell(OpenThread())
    steps.set_up(sitting)
    for seat, guest in sitting.table.people().items():
        guest.seat, guest.active_at = seat, sitting.now
        seats.review_absence(sitting, seat)
