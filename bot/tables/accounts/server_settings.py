"""A server's settings for its new tables. Those that are open keep what they began with."""

from typing import TypedDict

from sqlalchemy import Connection

from bot.engine import Game, Options
from bot.store import settings
from bot.store.models import Pace
from bot.store.settings_models import Organisers, Server


class Changes(TypedDict, total=False):
    """New values for some fields of a `Server`."""

    channel_ids: list[int]
    threads: bool
    pace: Pace
    language: str
    role_id: int | None
    away_days: int
    games_off: list[str]
    night_organisers: Organisers
    league_organisers: Organisers
    organiser_role_id: int | None


def load(db: Connection, guild_id: int) -> Server:
    return settings.server(db, guild_id)


def change(db: Connection, guild_id: int, changes: Changes) -> Server:
    server = settings.server(db, guild_id, lock=True)
    for name, value in changes.items():
        setattr(server, name, value)
    settings.save_server(db, server)
    return server


def usual_options(server: Server, game: Game) -> Options:
    """Only what the server chose, since the other defaults may depend on the table."""
    return server.options.get(game.key, {})


def choose_options(db: Connection, guild_id: int, game: Game, chosen: Options) -> Server:
    """Only what differs from the game's own defaults is kept."""
    server = settings.server(db, guild_id, lock=True)
    rules = game.rules
    options = rules.amended(usual_options(server, game), chosen)
    if not rules.counts(options):
        rules.settle(rules.players[0], options)  # for its refusal, which says why
    plain = rules.with_defaults({})
    changed = {key: value for key, value in options.items() if value != plain[key]}
    usual = rules.with_defaults(changed)
    server.options[game.key] = changed | {k: v for k, v in options.items() if v != usual[k]}
    settings.save_server(db, server)
    return server
