"""The options of `new` that all games share."""

from dataclasses import dataclass, field
from typing import Any

import discord
from discord import app_commands

from bot import locales
from bot.chat.messages.names import LONGEST_TITLE
from bot.chat.messages.words import level_name, pace_name, shared_voice, span_name
from bot.chat.slash.translator import choices
from bot.engine import Game, Level, mark
from bot.packaged import vetting
from bot.store.models import Pace
from bot.tables.manage.vacancies import FILL_SECONDS

EXTRA_CHARACTERS = 600
"""What the options that can give way add to the size of a command."""


@dataclass
class Shared:
    name: str
    description: str
    kind: Any
    choices: list[app_commands.Choice[Any]] = field(default_factory=list)


def for_game(game: Game) -> list[Shared]:
    """All but the first four give way to a game that has their name, or no room for them."""
    fewest, most = game.rules.players[0], game.rules.players[-1]
    levels = choices(level_name, (Level.EASY, Level.NORMAL, Level.HARD))
    always = [
        Shared(
            mark("players"),
            mark("Start by itself when this many are seated"),
            app_commands.Range[int, fewest, most],
        ),
        Shared(
            mark("computers"),
            mark("How many computer players to seat"),
            app_commands.Range[int, 0, most - 1],
        ),
        Shared(mark("level"), mark("How well the computers play"), str, levels),
        Shared(mark("pace"), mark("How long a turn may take"), str, choices(pace_name, Pace)),
    ]
    if vetting.characters(game) + EXTRA_CHARACTERS > vetting.MOST_CHARACTERS:
        return always
    taken = _own_names(game)
    extras = [each for each in _extras() if not _spellings(each.name) & taken]
    return [*always, *extras][: vetting.MOST_CHILDREN - len(game.rules.options)]


def _extras() -> list[Shared]:
    guest = mark("Someone to invite")
    return [
        Shared(mark("name"), mark("The table's name"), app_commands.Range[str, 1, LONGEST_TITLE]),
        Shared(mark("playing"), mark("False to host without taking a seat"), bool),
        Shared(
            mark("fill_after"),
            mark("After how long computers take the empty seats"),
            int,
            choices(span_name, FILL_SECONDS),
        ),
        Shared(mark("reserved"), mark("Only invited people may join"), bool),
        Shared(mark("invite"), guest, discord.User),
        Shared(mark("invite2"), guest, discord.User),
        Shared(mark("invite3"), guest, discord.User),
    ]


def _spellings(name: str) -> set[str]:
    return {vetting.plain(shared_voice(each).say(name)) for each in locales.languages()}


def _own_names(game: Game) -> set[str]:
    keys, explain = [option.key for option in game.rules.options], game.presenter.wording.option
    others = [each for each in locales.languages() if each != locales.SOURCE_LANGUAGE]
    translated = (explain(key, game.voice(each))[0] for key in keys for each in others)
    return set(map(vetting.plain, (*keys, *translated)))
