"""What every game's cog shares: `new`, `learn`, `do`, and a subcommand for each kind of move.

A packaged game gets its cog from `cog_of`. A bundled game's cog only names its commands:

    class Dice(GameCog):
        key = "dice"
        group_name = mark("dice")
        summary = mark("Play Dice")
        moves = (
            MoveCommand(mark("roll"), mark("Roll the dice")),
            MoveCommand(mark("keep"), mark("Keep dice"), mark("faces"), mark("Which dice")),
        )

    setup = Dice.install

Each name is the verb of a move. Its option autocompletes from the caller's legal moves and
accepts the words of `Wording.vocabulary` and the labels of the panel. All of these texts are in
the game's catalogue, and a translated name must suit Discord: lower case, no spaces, at most 32
characters. `do` takes any move. It and `learn` give way to a game that has such a verb, or no
room for them.
"""

import inspect
from collections.abc import Callable
from typing import Any, ClassVar

import discord
from discord import app_commands
from discord.ext import commands

from bot import games
from bot.chat.client import Turnwise
from bot.chat.handlers import learn, opening, typed_moves
from bot.chat.messages.words import game_title, option_value
from bot.chat.request.answering import answer, suggest
from bot.chat.request.request import Interaction
from bot.chat.slash import new_options
from bot.chat.slash.translator import spoken, worded
from bot.engine import Game, MoveCommand, Option, OptionValue, Voice, mark
from bot.parsing.move_reader import ANY_VERB

__all__ = ["GameCog", "MoveCommand", "cog_of"]

MOST_SUBCOMMANDS = 25
_OWN = "option_"
"""Before the parameter of a game's option, whose key may be a word of Python's, as `pass` is."""

_LEARN = mark("learn")
_FRIENDS = (mark("friend"), mark("friend2"), mark("friend3"))

_DO = MoveCommand(
    typed_moves.DO,
    mark("Make any move that is open to you"),
    mark("action"),
    mark("Which move, in the words of its button"),
)


class GameCog(commands.Cog):
    key: ClassVar[str]
    group_name: ClassVar[str]
    summary: ClassVar[str]
    moves: ClassVar[tuple[MoveCommand, ...]]

    def __init__(self, bot: Turnwise) -> None:
        self.bot = bot
        self.game = games.get(self.key)
        self.group = app_commands.Group(
            name=self._text(self.group_name), description=worded(self._summary)
        )
        self.group.add_command(self._new_command())
        verbs = tuple(move.verb for move in self.moves)
        has_do = _DO.verb not in verbs and len(verbs) + 2 <= MOST_SUBCOMMANDS
        if _LEARN not in verbs and len(verbs) + has_do + 2 <= MOST_SUBCOMMANDS:
            self.group.add_command(self._learn_command())
        self._typed = typed_moves.Commands(self.game, self.group_name, verbs, has_do)
        if has_do:
            self.group.add_command(self._move_command(_DO, ANY_VERB, spoken))
        for move in self.moves:
            self.group.add_command(self._move_command(move, move.verb, self._text))

    @classmethod
    async def install(cls, bot: Turnwise) -> None:
        if any(game.key == cls.key for game in games.offered()):
            await bot.add_cog(cls(bot))

    async def cog_load(self) -> None:
        self.bot.tree.add_command(self.group)

    async def cog_unload(self) -> None:
        self.bot.tree.remove_command(self.group.name)

    def _summary(self, voice: Voice) -> str:
        if self.summary:
            return self.game.voice(voice.language).say(self.summary)
        return voice.say("Play {game}", game=game_title(self.game, voice))

    def _text(self, message: str) -> app_commands.locale_str:
        return spoken(message, self.game.package)

    def _move_command(
        self, move: MoveCommand, verb: str, spell: Callable[[str], app_commands.locale_str]
    ) -> app_commands.Command[Any, ..., None]:
        async def bare(interaction: Interaction) -> None:
            await answer(interaction, typed_moves.play, self._typed, verb, "")

        async def with_text(interaction: Interaction, text: str = "") -> None:
            await answer(interaction, typed_moves.play, self._typed, verb, text)

        async def complete(interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
            return await suggest(interaction, typed_moves.complete, self._typed, verb, text)

        if move.option:
            _declare(with_text, {"text": str}, required=not move.optional)
            app_commands.rename(text=spell(move.option))(with_text)
            app_commands.describe(text=spell(move.option_description))(with_text)
            app_commands.autocomplete(text=complete)(with_text)
        return app_commands.Command(
            name=spell(move.verb),
            description=spell(move.description),
            callback=with_text if move.option else bare,
        )

    def _learn_command(self) -> app_commands.Command[Any, ..., None]:
        async def start(interaction: Interaction, **friends: discord.User | None) -> None:
            await answer(interaction, learn.learn, self.game, [*filter(None, friends.values())])

        friends = _FRIENDS[: max(self.game.rules.counts({}), default=1) - 1]
        about = spoken(mark("Someone to learn with"))
        _declare(start, dict.fromkeys(friends, discord.User), required=False)
        app_commands.rename(**{name: spoken(name) for name in friends})(start)
        app_commands.describe(**dict.fromkeys(friends, about))(start)
        description = spoken(mark("Learn by playing: a short game against easy computers"))
        return app_commands.Command(name=spoken(_LEARN), description=description, callback=start)

    def _new_command(self) -> app_commands.Command[Any, ..., None]:
        async def new(interaction: Interaction, **chosen: Any) -> None:
            given = {name: value for name, value in chosen.items() if value is not None}
            own = {n.removeprefix(_OWN): v for n, v in given.items() if n.startswith(_OWN)}
            typed = opening.Typed(**{n: v for n, v in given.items() if not n.startswith(_OWN)})
            await answer(interaction, opening.open_lobby, self.game, typed, own)

        options, shared = self.game.rules.options, new_options.for_game(self.game)
        kinds = {each.name: each.kind for each in shared}
        _declare(new, kinds | {_OWN + o.key: type(o.default) for o in options}, required=False)
        names = {each.name: spoken(each.name) for each in shared}
        descriptions = {each.name: spoken(each.description) for each in shared}
        choices = {each.name: each.choices for each in shared if each.choices}
        for option in options:
            parameter = _OWN + option.key
            names[parameter], descriptions[parameter] = self._option_texts(option)
            if not isinstance(option.default, bool):
                choices[parameter] = [self._value(option, value) for value in option.values]
        app_commands.rename(**names)(new)
        app_commands.describe(**descriptions)(new)
        app_commands.choices(**choices)(new)
        return app_commands.Command(
            name=spoken(mark("new")), description=spoken(mark("Open a new table")), callback=new
        )

    def _option_texts(
        self, option: Option
    ) -> tuple[app_commands.locale_str, app_commands.locale_str]:
        def texts(language: str) -> tuple[str, str]:
            return self.game.presenter.wording.option(option.key, self.game.voice(language))

        return (
            worded(lambda voice: texts(voice.language)[0], english=option.key),
            worded(lambda voice: texts(voice.language)[1]),
        )

    def _value(self, option: Option, value: OptionValue) -> app_commands.Choice[Any]:
        name = worded(lambda voice: option_value(self.game, option.key, value, voice))
        return app_commands.Choice(name=name, value=value)


def cog_of(game: Game) -> type[GameCog]:
    """The cog of a game that declares its commands as data."""

    class Packaged(GameCog, name=f"game {game.key}"):
        key = group_name = game.key
        summary = game.summary
        moves = tuple(game.commands)

    return Packaged


def _declare(callback: Any, options: dict[str, Any], *, required: bool) -> None:
    """Give a callback the signature from which discord.py reads a command's options."""
    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    default = inspect.Parameter.empty if required else "" if "text" in options else None
    callback.__signature__ = inspect.Signature(
        [
            inspect.Parameter("interaction", kind, annotation=discord.Interaction),
            *(
                inspect.Parameter(n, kind, annotation=t, default=default)
                for n, t in options.items()
            ),
        ]
    )
