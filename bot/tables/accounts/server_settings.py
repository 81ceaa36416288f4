"""A server's settings for its new tables. Those that are open keep what they began with."""

from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import Connection

from bot.engine import Game, Options, Refusal
from bot.store import settings
from bot.store.models import Server


def change(db: Connection, guild_id: int, edit: Callable[[Server], None]) -> Server:
    server = settings.server(db, guild_id, lock=True)
    edit(server)
    settings.save_server(db, server)
    return server


def usual_options(server: Server, game: Game) -> Options:
    return game.rules.with_defaults(server.options.get(game.key, {}))


def choose_options(server: Server, game: Game, chosen: Options) -> None:
    """Only what differs from the game's own defaults is kept."""
    options, defaults = {**usual_options(server, game), **chosen}, game.rules.with_defaults({})
    if not player_counts(game, options):
        game.rules.settle(game.rules.players[-1], options)  # for its refusal, which says why
    server.options[game.key] = {k: value for k, value in options.items() if value != defaults[k]}


def player_counts(game: Game, options: Options) -> list[int]:
    """How many can play with these options."""
    counts = []
    for seats in game.rules.players:
        with suppress(Refusal):
            game.rules.settle(seats, options)
            counts.append(seats)
    return counts
