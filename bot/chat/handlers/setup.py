"""`/setup` and its controls. Discord guards neither buttons nor an overridden command, so we do."""

from collections.abc import Callable

import discord

from bot import games, locales
from bot.chat.handlers import setup_check
from bot.chat.handlers.place import require_posting, server_language
from bot.chat.messages.setup import (
    AWAY_DAYS,
    community_sheet,
    options_sheet,
    setup_sheet,
)
from bot.chat.messages.words import AS_DISCORD
from bot.chat.request.request import BadInput, Request
from bot.chat.request.routes import handles
from bot.chat.ui import ids, permissions
from bot.chat.ui.custom_id import BadPress, member, whole_number
from bot.chat.ui.sheet import MOST_ITEMS
from bot.community import boards
from bot.engine import Game, Options
from bot.store.models import Pace, Place
from bot.store.settings_models import Organisers
from bot.tables.accounts import server_settings


async def _managed(request: Request) -> discord.Guild:
    await request.load_person()
    request.require_server()
    guild = request.interaction.guild
    assert guild
    if permissions.missing(request.interaction.permissions, ("manage_guild",)):
        raise BadInput(request.voice.say("Only someone with **Manage Server** can do that."))
    return guild


async def open_setup(request: Request) -> None:
    await use_control(request, ids.Setup(0))


@handles(ids.Setup)
async def use_control(request: Request, pressed: ids.Setup) -> None:
    guild, service = await _managed(request), request.service
    if pressed.action == "game":
        await _options(request, guild, pressed)
        return
    if pressed.action in ("organisers", "board"):
        await _community(request, guild, pressed)
        return
    if pressed.action is None:
        server = await service.query(server_settings.load, guild.id)
    else:
        server = await service.save(
            server_settings.change, guild.id, _changes(request, guild, pressed)
        )
        await request.activities.commit(boards.refresh, guild.id)
    findings = setup_check.findings(request, guild, server)
    await request.show(setup_sheet(server, guild, findings, request.voice))


async def _community(request: Request, guild: discord.Guild, pressed: ids.Setup) -> None:
    changes: server_settings.Changes = {}
    if pressed.action == "organisers":
        changes = _organisers(request, guild, pressed.subject)
    elif pressed.subject == "post":
        if request.in_thread:
            raise BadInput(request.voice.say("The board needs a channel. Type `/setup` in one."))
        await require_posting(request)
        place = Place(request.caller.channel_id, kind=request.place_kind)
        await request.activities.commit(boards.post, guild.id, place, server_language(request))
    elif pressed.subject == "remove":
        await request.activities.commit(boards.take_down, guild.id)
    else:
        raise BadPress
    server = await request.service.save(server_settings.change, guild.id, changes)
    board = await request.service.query(boards.current, guild.id)
    await request.show(community_sheet(server, board, guild, request.voice))


def _changes(request: Request, guild: discord.Guild, pressed: ids.Setup) -> server_settings.Changes:
    match pressed.action:
        case "channels" | "anywhere" if len(request.values) <= MOST_ITEMS:
            return {"channel_ids": _chosen_ids(request, guild.get_channel)}
        case "role" | "nobody":
            role_id = next(iter(_chosen_ids(request, guild.get_role)), None)
            if role_id != guild.id:  # @everyone, which no menu offers
                return {"role_id": role_id}
        case "threads" if pressed.subject:
            return {"threads": pressed.subject == "1"}
        case "games" if request.values and set(request.values) <= set(games.installed()):
            keys = (game.key for game in games.offered())
            return {"games_off": [key for key in keys if key not in request.values]}
        case "pace":
            return {"pace": member(Pace, request.value)}
        case "language" if request.value in (AS_DISCORD, *locales.languages()):
            return {"language": "" if request.value == AS_DISCORD else request.value}
        case "away" if whole_number(request.value) in AWAY_DAYS:
            return {"away_days": int(request.value)}
    raise BadPress


def _organisers(
    request: Request, guild: discord.Guild, subject: str | None
) -> server_settings.Changes:
    match subject:
        case None:
            return {}
        case "nights":
            return {"night_organisers": member(Organisers, request.value)}
        case "leagues":
            return {"league_organisers": member(Organisers, request.value)}
        case "role":
            return {"organiser_role_id": next(iter(_chosen_ids(request, guild.get_role)), None)}
    raise BadPress


def _chosen_ids(request: Request, look_up: Callable[[int], object]) -> list[int]:
    """The ids that were chosen, each of something in this server."""
    chosen = list(dict.fromkeys(map(whole_number, request.values)))
    if not all(map(look_up, chosen)):
        raise BadPress
    return chosen


async def _options(request: Request, guild: discord.Guild, pressed: ids.Setup) -> None:
    key = pressed.subject or request.value
    if key not in games.installed():
        raise BadPress
    game = request.game_meant = games.get(key)
    if pressed.step is None:
        server = await request.service.query(server_settings.load, guild.id)
    else:
        chosen = (
            game.rules.with_defaults({})
            if pressed.step == "reset"
            else _chosen(game, request.value)
        )
        server = await request.service.save(server_settings.choose_options, guild.id, game, chosen)
    await request.show(options_sheet(server, game, request.voice))


def _chosen(game: Game, value: str) -> Options:
    offered = {
        f"{option.key}={each}": {option.key: each}
        for option in game.rules.options
        for each in option.values
    }
    if chosen := offered.get(value) or game.rules.presets.get(value):
        return chosen
    raise BadPress
