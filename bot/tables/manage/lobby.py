"""A table before its game: opening it, gathering players, choosing options and starting."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from sqlalchemy import Connection

from bot import games
from bot.config import Limits
from bot.engine import Game, Level, Options, Refusal, SeededChance
from bot.store import settings, tables
from bot.store.models import (
    Details,
    Guest,
    GuestNumber,
    Pace,
    Place,
    SeatState,
    Server,
    Status,
    Table,
)
from bot.store.notices import Announce, News, OpenThread, ShowLobby
from bot.tables.errors import Denied, Reason
from bot.tables.manage import seats
from bot.tables.play import step
from bot.tables.session import Caller, Moment, TableSession, guest_numbers

MOST_INVITED = 25


@dataclass
class NewTable:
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


def offered_game(server: Server, key: str) -> Game:
    """The game with this key, if the host and the server both offer it."""
    for game in games.offered(server.games_off):
        if game.key == key:
            return game
    raise Denied(Reason.NOT_OFFERED)


def create(
    db: Connection, moment: Moment, caller: Caller, new_table: NewTable, limits: Limits
) -> TableSession:
    """A new lobby with the caller as its host, yet to be settled and saved."""
    assert caller.guild_id is not None
    server = settings.server(db, caller.guild_id, lock=True)
    rules = offered_game(server, new_table.game).rules
    check_place(db, caller.guild_id, new_table.place, new_table.parent_id)
    if tables.count_open(db, caller.guild_id) >= limits.tables_per_server:
        raise Denied(Reason.SERVER_LIMIT, most=limits.tables_per_server)
    if len(new_table.computers) >= (most := new_table.players or rules.players[-1]):
        raise Denied(Reason.TOO_MANY, most=most)
    usual = server.options.get(new_table.game, {})
    details = Details(
        new_table.place,
        server.language or new_table.language,
        new_table.pace or server.pace,
        rules.with_defaults(usual),
        wanted=new_table.players,
        away_days=server.away_days,
        seed=new_table.seed,
        credited_until=moment.now,
    )
    table = Table(0, new_table.game, Status.LOBBY, caller.guild_id, details)
    table.id = tables.add(db, table)
    session = TableSession(db, table, moment)
    _choose(session, new_table.options)
    seats.check_room(session, caller, limits)
    host = seats.guest_for(session, caller)
    details.chairs = [
        SeatState(host, host),
        *(SeatState(level=level) for level in new_table.computers),
    ]
    session.tell(ShowLobby(server.role_id if len(details.chairs) < most else None))
    _changed(session)
    return session


def join(session: TableSession, caller: Caller, limits: Limits) -> None:
    session.require(Status.LOBBY)
    if session.table.seat_of(caller.user_id) is not None:
        raise Denied(Reason.SEATED)
    number = seats.guest_for(session, caller)
    guest = session.details.guests[number]
    if guest.removed:
        raise Denied(Reason.REMOVED)
    if session.details.reserved and not guest.invited:
        raise Denied(Reason.RESERVED)
    seats.check_room(session, caller, limits)
    _seat(session, SeatState(number, number))


def leave(session: TableSession, caller: Caller) -> None:
    session.require(Status.LOBBY)
    _unseat(session, session.seat_of(caller))


def leave_or_resign(session: TableSession, caller: Caller) -> None:
    (leave if session.table.status is Status.LOBBY else seats.resign)(session, caller)


def add_computer(session: TableSession, caller: Caller, level: Level) -> None:
    require_host(session, caller)
    _seat(session, SeatState(level=level))


def remove(session: TableSession, caller: Caller, who: GuestNumber | Level) -> None:
    """Remove a person, who cannot join again uninvited, or a computer of one level."""
    require_host(session, caller)
    for seat, chair in enumerate(session.table.chairs):
        if who == (chair.level if chair.holder is None else chair.holder):
            if guest := session.table.holder(seat):
                guest.removed = guest.user_id != caller.user_id
            _unseat(session, seat)
            return
    raise Denied(Reason.NO_SUCH_PLAYER)


def invite(session: TableSession, caller: Caller, people: Mapping[int, str]) -> None:
    """Invite people, given by id and name. Each is told once."""
    require_host(session, caller)
    table, guests, new = session.table, session.details.guests, []
    for user_id, name in people.items():
        if (number := table.guest_number(user_id)) is None:
            number, known = len(guests), settings.person(session.db, user_id)
            guests.append(Guest(user_id, name, known.habits) if known else Guest(user_id, name))
        guest = guests[number]
        if (guest.removed or not guest.invited) and table.seat_of(user_id) is None:
            new.append(number)
        guest.invited, guest.removed = True, False
    if sum(guest.invited for guest in guests) > MOST_INVITED:
        raise Denied(Reason.INVITE_LIMIT, most=MOST_INVITED)
    _changed(session)
    if new:
        session.tell(Announce(News.INVITED, tuple(new)))


def choose_options(session: TableSession, caller: Caller, chosen: Options) -> None:
    require_host(session, caller)
    _choose(session, chosen)
    _changed(session)


def arrange(
    session: TableSession,
    caller: Caller,
    *,
    pace: Pace | None = None,
    language: str | None = None,
    hints: bool | None = None,
    reserved: bool | None = None,
) -> None:
    """Change what every game's table has."""
    require_host(session, caller)
    details = session.details
    details.pace = pace or details.pace
    details.language = language or details.language
    details.hints = details.hints if hints is None else hints
    details.reserved = details.reserved if reserved is None else reserved
    _changed(session)


def start(session: TableSession, caller: Caller) -> None:
    require_host(session, caller)
    if len(session.table.chairs) < (fewest := session.rules.players[0]):
        raise Denied(Reason.TOO_FEW, fewest=fewest)
    if caller.channel_id == session.details.place.channel_id and not caller.may_post:
        raise Denied(Reason.CANNOT_POST)
    _begin(session)


def cancel(session: TableSession, caller: Caller) -> None:
    session.require(Status.LOBBY)
    if not caller.moderator:
        require_host(session, caller)
    close(session)


def close(session: TableSession) -> None:
    session.table.status = Status.ABANDONED
    _show(session)


def require_host(session: TableSession, caller: Caller) -> None:
    session.require(Status.LOBBY)
    if session.details.guests[session.details.host].user_id != caller.user_id:
        raise Denied(Reason.NOT_HOST)


def _choose(session: TableSession, chosen: Options) -> None:
    known = {option.key: option for option in session.rules.options}
    for key, value in chosen.items():
        if key not in known or not known[key].allows(value):
            raise Refusal(Refusal.BAD_SETUP, name=key, value=str(value))
    session.details.options.update(chosen)
    if session.details.wanted:
        session.rules.settle(session.details.wanted, session.details.options)


def _seat(session: TableSession, chair: SeatState) -> None:
    if len(session.table.chairs) >= session.rules.players[-1]:
        raise Denied(Reason.FULL)
    session.table.chairs.append(chair)
    _changed(session)


def _unseat(session: TableSession, seat: int) -> None:
    del session.table.chairs[seat]
    people = guest_numbers(session.table)
    if not people:
        close(session)
        return
    if session.details.host not in people:
        session.details.host = people[0]
    _changed(session)


def _changed(session: TableSession) -> None:
    session.details.touched_at = session.now
    _show(session)
    if len(session.table.chairs) == session.details.wanted:
        _begin(session)


def _show(session: TableSession) -> None:
    if not any(isinstance(notice, ShowLobby) for notice in session.notices):
        session.tell(ShowLobby())


def _begin(session: TableSession) -> None:
    details = session.details
    details.options = session.rules.settle(len(details.chairs), details.options)
    details.chairs = SeededChance(session.secret("seats")).shuffled("seats", details.chairs)
    session.table.status = Status.PLAYING
    _show(session)
    if details.place.wants_thread:
        session.tell(OpenThread())
    step.set_up(session)
    for seat, guest in session.table.people().items():
        guest.seat, guest.active_at = seat, session.now
        seats.review_absence(session, seat)
