"""`/setup` and its controls. Discord guards neither buttons nor an overridden command, so we do."""

from collections.abc import Callable

import discord

from bot import games, locales
from bot.chat.handlers import setup_check
from bot.chat.messages.setup import AS_DISCORD, AWAY_DAYS, options_sheet, setup_sheet
from bot.chat.request.request import BadInput, Handler, Request
from bot.chat.ui import permissions
from bot.chat.ui.custom_id import BadPress, Press, member, whole_number
from bot.chat.ui.sheet import MOST_ITEMS
from bot.engine import Game, Options
from bot.store import settings
from bot.store.models import Pace, Server
from bot.tables.accounts import server_settings


async def _managed(request: Request) -> discord.Guild:
    await request.load_person()
    guild = request.interaction.guild
    if guild is None:
        raise BadInput(request.voice.say("That is for a server. Type it there."))
    if permissions.missing(request.interaction.permissions, ("manage_guild",)):
        raise BadInput(request.voice.say("Only someone with **Manage Server** can do that."))
    return guild


async def _server(
    request: Request, guild: discord.Guild, edit: Callable[[Server], None] | None
) -> Server:
    if edit is None:
        return await request.service.database.read(settings.server, guild.id)
    return await request.service.database.write(server_settings.change, guild.id, edit)


async def open_setup(request: Request, press: Press | None = None) -> None:
    guild = await _managed(request)
    if press and press.text(0) == "game":
        await _options(request, guild, press)
        return
    server = await _server(request, guild, _editor(guild, press) if press and press.args else None)
    findings = setup_check.findings(request, guild, server)
    await request.show(setup_sheet(server, guild, findings, request.voice))


def _editor(guild: discord.Guild, press: Press) -> Callable[[Server], None]:
    def edit(server: Server) -> None:
        match press.args:
            case ["channels" | "anywhere"] if len(press.values) <= MOST_ITEMS:
                server.channel_ids = _ids(press, guild.get_channel)
            case ["role" | "nobody"]:
                server.role_id = next(iter(_ids(press, guild.get_role)), None)
                if server.role_id == guild.id:  # @everyone, which no menu offers
                    raise BadPress
            case ["threads", on]:
                server.threads = on == "1"
            case ["pace"]:
                server.pace = member(Pace, press.value)
            case ["language"] if press.value in (AS_DISCORD, *locales.languages()):
                server.language = "" if press.value == AS_DISCORD else press.value
            case ["away"] if whole_number(press.value) in AWAY_DAYS:
                server.away_days = int(press.value)
            case _:
                raise BadPress

    return edit


def _ids(press: Press, look_up: Callable[[int], object]) -> list[int]:
    """The ids that were chosen, each of something in this server."""
    ids = list(dict.fromkeys(map(whole_number, press.values)))
    if not all(map(look_up, ids)):
        raise BadPress
    return ids


async def _options(request: Request, guild: discord.Guild, press: Press) -> None:
    if press.text(1) not in games.FOLDERS:
        raise BadPress
    game = request.game = games.get(press.text(1))

    def edit(server: Server) -> None:
        server_settings.choose_options(server, game, _chosen(game, press))

    server = await _server(request, guild, edit if press.text(2) else None)
    await request.show(options_sheet(server, game, request.voice))


def _chosen(game: Game, press: Press) -> Options:
    rules = game.rules
    if press.text(2) == "reset":
        return rules.with_defaults({})
    offered = {
        f"{option.key}={value}": {option.key: value}
        for option in rules.options
        for value in option.values
    }
    if chosen := offered.get(press.value) or rules.presets.get(press.value):
        return chosen
    raise BadPress


HANDLERS: dict[str, Handler] = {"setup": open_setup}
