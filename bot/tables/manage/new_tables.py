"""Opening a table: what its host asks for, and whether the server allows that here."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from sqlalchemy import Connection

from bot import games
from bot.config import Limits
from bot.engine import Game, Level, Options
from bot.store import settings, tables
from bot.store.models import (
    NO_SERVER,
    RULES_OF_TABLES,
    Details,
    Fill,
    Pace,
    Place,
    PlaceKind,
    SeatState,
    Status,
    Table,
)
from bot.store.notices import ShowLobby
from bot.store.settings_models import Server
from bot.tables.errors import Denied, Reason
from bot.tables.manage import lobby, seats, vacancies
from bot.tables.play.pings import MOST_REPEATS
from bot.tables.session import Caller, Moment, TableSession
from bot.tables.waking_hours import within_a_day

_TABLES_LOOKED_AT = 30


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
    rated: bool = True
    """It is not, whatever this says, if there is room for only one person."""
    hints: bool | None = None
    """By default they are off where it is rated."""
    learning: bool = False
    name: str = ""
    playing: bool = True
    """Whether the host takes a seat."""
    reserved: bool = False
    invited: Mapping[int, str] = field(default_factory=dict)
    fill_seconds: int = 0
    """After how long computers of `fill_level` take the empty seats. With 0 they never do."""
    fill_level: Level = Level.NORMAL
    seed: bytes = field(default_factory=lambda: secrets.token_bytes(16))


def check_place(
    db: Connection, guild_id: int, place: Place, parent_id: int | None, *, but: int = 0
) -> None:
    """Refuse a channel where the server allows no games, or a thread that has another table.

    `but` is the table that is to live there.
    """
    server = settings.server(db, guild_id)
    if server.channel_ids and not {place.channel_id, parent_id} & set(server.channel_ids):
        raise Denied(Reason.WRONG_CHANNEL, channels=" ".join(map(str, server.channel_ids)))
    if place.kind in (PlaceKind.THREAD, PlaceKind.PRIVATE_THREAD):
        for other in tables.at_home(db, place.channel_id, tables.OPEN, 2):
            if other.id != but:
                raise Denied(Reason.THREAD_TAKEN, number=other.id)
    place.wants_thread &= server.threads


def offered_game(server: Server, key: str) -> Game:
    """The game with this key, if the host and the server both offer it."""
    for game in games.offered(server.games_off):
        if game.key == key:
            return game
    raise Denied(Reason.NOT_OFFERED)


def server_of(db: Connection, caller: Caller) -> Server:
    """The settings where the caller is, locked so that tables open there one at a time."""
    if caller.guild_id is None:
        settings.hold_settings(db, caller.user_id)
        return Server(NO_SERVER)
    return settings.server(db, caller.guild_id, lock=True)


def create(
    db: Connection, moment: Moment, caller: Caller, new_table: NewTable, limits: Limits
) -> TableSession:
    """A new lobby with the caller as its host, yet to be settled and saved."""
    server = server_of(db, caller)
    rules = offered_game(server, new_table.game).rules
    check_place(db, server.guild_id, new_table.place, new_table.parent_id)
    if caller.guild_id and tables.count_open(db, caller.guild_id) >= limits.tables_per_server:
        raise Denied(Reason.SERVER_LIMIT, most=limits.tables_per_server)
    usual = {} if new_table.learning else server.options.get(new_table.game, {})
    most = new_table.players or lobby.most_players(rules, rules.amended(usual, new_table.options))
    if len(new_table.computers) >= most:
        raise Denied(Reason.TOO_MANY if new_table.playing else Reason.NO_PERSON, most=most)
    rated = new_table.rated and not new_table.learning and most - len(new_table.computers) > 1
    details = Details(
        new_table.place,
        server.language or new_table.language,
        new_table.pace or server.pace,
        dict(usual),
        wanted=new_table.players,
        reserved=new_table.learning or new_table.reserved,
        name=new_table.name,
        organised=not new_table.playing,
        hints=not rated if new_table.hints is None else new_table.hints,
        rated=rated,
        learning=new_table.learning,
        away_days=server.away_days,
        seed=new_table.seed,
        credited_until=moment.now,
        opened_at=moment.now,
        version=RULES_OF_TABLES,
    )
    table = Table(0, new_table.game, Status.LOBBY, server.guild_id, details)
    table.id = tables.add(db, table)
    session = TableSession(db, table, moment)
    lobby.set_options(session, new_table.options)
    seats.check_room(session, caller, limits)
    host = seats.guest_for(session, caller)
    details.guests[host].sat = new_table.playing
    details.chairs = [SeatState(host, host)] if new_table.playing else []
    details.chairs += [SeatState(level=level) for level in new_table.computers]
    if new_table.fill_seconds:
        details.fill = Fill(new_table.fill_seconds, moment.now, new_table.fill_level)
    if not _may_call(session, caller):
        details.called_for = details.pace
    elif server.role_id and vacancies.wants_players(table, moment.now):
        session.tell(ShowLobby(server.role_id))
    if new_table.invited and lobby.empty_seats(session) <= 0:
        raise Denied(Reason.FULL)
    if new_table.invited:
        lobby.invite(session, caller, new_table.invited)
    lobby.note_change(session)
    return session


def _may_call(session: TableSession, caller: Caller) -> bool:
    """Whether a new lobby may call for players: not if its host has opened several within a day.

    Whoever deletes their data looks new, so a newcomer also answers for deleted hosts' tables.
    """
    db, guild_id, now = session.db, session.table.guild_id, session.now
    recent = tables.recent_of(db, guild_id, caller.user_id, _TABLES_LOOKED_AT)
    own = [each for each in recent if each.guests[0].user_id == caller.user_id]
    if all(within_a_day(each.opened_at, now) for each in recent):
        newest = tables.newest_in(db, guild_id, _TABLES_LOOKED_AT)
        own += [each for each in newest if each.guests and not each.guests[0].user_id]
    return sum(within_a_day(each.opened_at, now) for each in own) < MOST_REPEATS
