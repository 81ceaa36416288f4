"""`/GAME new`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import discord

from bot.chat.handlers import lobby
from bot.chat.handlers.place import guests_here, place_here, server_language
from bot.chat.messages.finding import instead
from bot.chat.messages.names import LONGEST_TITLE, tidied
from bot.chat.request.request import BadInput, Request
from bot.chat.ui.custom_id import BadPress, member
from bot.chat.ui.sheet import Part
from bot.engine import Game, Level, OptionValue
from bot.store.models import Pace, Table
from bot.tables import finding
from bot.tables.manage import vacancies
from bot.tables.manage.new_tables import NewTable


@dataclass
class Typed:
    """The options of `new` that all games share."""

    players: int | None = None
    computers: int = 0
    level: str = Level.NORMAL
    pace: str | None = None
    name: str | None = None
    invite: discord.abc.User | None = None
    invite2: discord.abc.User | None = None
    invite3: discord.abc.User | None = None
    reserved: bool = False
    playing: bool = True
    fill_after: int = 0


async def open_lobby(
    request: Request, game: Game, typed: Typed, options: Mapping[str, OptionValue]
) -> None:
    await request.load_person()
    request.game_meant, level = game, member(Level, typed.level)
    place, remarks = await place_here(request)
    if typed.fill_after not in (0, *vacancies.FILL_SECONDS):
        raise BadPress
    named = [each for each in (typed.invite, typed.invite2, typed.invite3) if each]
    new_table = NewTable(
        game.key,
        place,
        server_language(request),
        request.parent_id,
        dict(options),
        pace=None if typed.pace is None else member(Pace, typed.pace),
        players=typed.players,
        computers=[level] * max(0, min(typed.computers, game.rules.players[-1])),
        name=_name(request, typed.name),
        playing=typed.playing,
        reserved=typed.reserved,
        invited=await _invited(request, named),
        fill_seconds=typed.fill_after,
        fill_level=level,
    )
    seen = await request.service.open(request.caller, new_table)
    await lobby.seated(request, seen, remarks, await _matching(request, seen.table, seen.now))


def _name(request: Request, typed: str | None) -> str:
    name = tidied(typed or "")[:LONGEST_TITLE]
    if typed and not name:
        raise BadInput(request.voice.say("Give the table a name that can be read, or none."))
    return name


async def _invited(request: Request, named: Sequence[discord.abc.User]) -> dict[int, str]:
    if any(each.bot for each in named):
        raise BadInput(request.voice.say("Only people can be invited."))
    return await guests_here(request, [each for each in named if each.id != request.caller.user_id])


async def _matching(request: Request, own: Table, now: float) -> list[Part]:
    """For a host who sits alone and waits for strangers."""
    alone = len(own.details.guests) == 1 and not own.details.organised
    if not alone or not vacancies.wants_players(own, now):
        return []
    wish = request.caller, own.game, own.details.pace
    other = await request.service.query(finding.best_lobby, now, *wish)
    return instead(other, own.id, request.voice) if other else []
