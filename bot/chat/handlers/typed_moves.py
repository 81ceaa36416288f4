"""A game's slash commands: finding the table that is meant, and making or completing a move."""

import re
from dataclasses import dataclass

from bot import locales
from bot.chat.handlers import games, panel, typed_tools
from bot.chat.messages import denials
from bot.chat.messages.words import game_title, new_command, shared_voice
from bot.chat.request.request import BadInput, Request
from bot.chat.ui import ids, markdown
from bot.chat.ui.sheet import MOST_ITEMS
from bot.engine import Game, Move, Refusal, mark
from bot.parsing.move_reader import ANY_VERB, MoveReader, Reading
from bot.parsing.moves import fold, verbs_of
from bot.store.models import Listing, Status
from bot.tables.accounts import find_tables
from bot.tables.errors import Denied, Reason
from bot.tables.play.moves import Manner
from bot.tables.play.views import TableView

DO = mark("do")
MOST_CANDIDATES = 14
LONGEST_COMPLETED = 100
_SIGNED = re.compile(r"\s*[-−－]\s*\d")


@dataclass(frozen=True)
class Commands:
    """A game's group of slash commands, and the verbs that have one of their own."""

    game: Game
    group: str
    verbs: tuple[str, ...]
    has_do: bool

    def name(self, verb: str, language: str) -> str:
        """The command that makes a move, as Discord lists it in this language; empty if none."""
        say = self.game.voice(language).say
        if verb in self.verbs:
            return f"`/{say(self.group)} {say(verb)}`"
        return f"`/{say(self.group)} {shared_voice(language).say(DO)}`" if self.has_do else ""


async def _tables_meant(request: Request, game: Game) -> list[Listing]:
    near = await request.service.query(find_tables.nearby, request.caller)
    own = [each for each in near.own_here if each.game == game.key]
    begun = [each for each in own if each.status == Status.PLAYING]
    if begun:
        return [each for each in begun if each.id in near.waiting] or begun[:1]
    voice, title = request.voice, game_title(game, request.voice)
    elsewhere = [e for e in near.own if e.game == game.key and e.status == Status.PLAYING]
    if any(each.game == game.key and each.status == Status.PLAYING for each in near.here):
        raise Denied(Reason.NOT_SEATED)
    if near.past and near.past.game == game.key and request.in_thread:
        raise Denied(Reason.OVER)
    if elsewhere:
        channels = dict.fromkeys(markdown.channel(each.home_id) for each in elsewhere[:10])
        raise BadInput(
            voice.say(
                "You have no game of {game} here. Type that in {channels}.",
                game=title,
                channels=voice.any_of(channels),
            )
        )
    if own:
        raise Denied(Reason.NOT_STARTED)
    raise BadInput(
        voice.say(
            "You are not in a game of {game}. {command} opens one.",
            game=title,
            command=new_command(game, voice),
        )
    )


def _reader(request: Request, seen: TableView, commands: Commands) -> MoveReader:
    assert seen.decision
    voices = [each.game_voice for each in typed_tools.table_voices(request, seen)]
    return MoveReader(seen.game, seen.view, seen.decision, voices, commands.verbs)


async def play(request: Request, commands: Commands, verb: str, typed: str) -> None:
    meant = await _tables_meant(request, commands.game)
    request.check_length(typed)
    voice = request.voice
    if len(meant) > 1:
        question = voice.say("Several games here wait for you. Open the one that you mean.")
        await request.show(games.choice_of(question, meant, voice))
        return
    seen = await request.view(meant[0].id)
    if seen.seat is None or seen.decision is None:
        await _not_asked(request, seen, verb, typed)
        return
    reader = _reader(request, seen, commands)
    reading = await request.service.work_out(reader.read, verb, typed)
    is_legal = reading.move and seen.decision.allows(reading.move)
    # A rival who is called Undo must not turn that word into a move against them.
    may_be_tool = not is_legal or _is_a_players_name(request, seen, typed)
    if may_be_tool and verb == ANY_VERB and await typed_tools.press(request, seen, typed):
        return
    refusal = None
    if reading.move:
        try:
            number = seen.chair.number
            await panel.make(request, seen.table.id, seen.seat, number, reading.move, Manner.TYPED)
            return
        except Refusal as refused:
            refusal, verb = refused, reading.move.verb
    await _Doubt(request, seen, commands, reader, verb, typed).answer(reading, refusal)


async def _not_asked(request: Request, seen: TableView, verb: str, typed: str) -> None:
    """`do` may have meant any button, so its refusal comes with the panel."""
    voice = request.voice
    if seen.seat is None:
        why = denials.denied(Denied(Reason.NOT_SEATED), voice)
    elif seen.table.moving:
        why = denials.refused(Refusal(Refusal.NOT_ASKED), seen.game, voice)
    else:
        why = denials.denied(Denied(Reason.PAUSED), voice)
    if verb != ANY_VERB:
        raise BadInput(why)
    if not await typed_tools.press(request, seen, typed):
        await panel.show(request, seen, f"{why} {_typeable(request, seen)}")


def _is_a_players_name(request: Request, seen: TableView, typed: str) -> bool:
    return fold(typed) in map(fold, request.table_voice(seen).game_voice.names)


def _typeable(request: Request, seen: TableView) -> str:
    tools, voice = panel.panel_for(request, seen).tools().buttons, request.voice
    return voice.say(
        "Besides moves, you can type the panel's tools, such as {labels}. "
        "Other buttons have to be pressed.",
        labels=voice.any_of(e.label for e in tools if not isinstance(e.custom_id, ids.More)),
    )


@dataclass
class _Doubt:
    """A typed text that made no move."""

    request: Request
    seen: TableView
    commands: Commands
    reader: MoveReader
    verb: str
    typed: str

    async def answer(self, reading: Reading, refusal: Refusal | None) -> None:
        request, voice = self.request, self.request.voice
        if refusal and refusal.reason != Refusal.NOT_OFFERED:
            reason = request.table_voice(self.seen).text(
                denials.refused(refusal, self.seen.game, voice)
            )
            raise BadInput(" ".join(filter(None, [reason, self._other_commands([])])))
        moves, lines = reading.candidates, []
        if refusal or not moves or self._wrong_command or _SIGNED.match(self.typed):
            lines.append(f"{self._why()} {self._other_commands(moves)}".strip())
        if not moves and self.verb == ANY_VERB:
            lines.append(markdown.small(_typeable(request, self.seen)))
        if not moves:
            moves = self.reader.offered(self.verb) or self.reader.offered(ANY_VERB)
            lines.append(voice.say("These are open to you:"))
        else:
            lines.append(voice.say("Which one?") if moves[1:] else voice.say("Do you mean this?"))
        shown = panel.panel_for(request, self.seen)
        await request.show(shown.offering("\n".join(lines), moves[:MOST_CANDIDATES]))

    @property
    def _wrong_command(self) -> bool:
        return self.verb not in (ANY_VERB, *verbs_of(self.reader.decision))

    def _command(self, verb: str) -> str:
        # Discord names commands in its own language, whichever was chosen in `/settings`.
        return self.commands.name(verb, locales.nearest(self.request.caller.locale))

    def _why(self) -> str:
        voice = self.request.voice
        if self._wrong_command:
            command = self._command(self.verb)
            return voice.say("{command} is not a move that you can make now.", command=command)
        text = markdown.escape(markdown.clip(self.typed, 60).replace("\n", " "))
        if self.verb == ANY_VERB:  # it may be the label of a button that can be pressed
            return voice.say("“{text}” is not a move that you can make now.", text=text)
        return voice.say("“{text}” is not something that you can choose now.", text=text)

    def _other_commands(self, nearest: list[Move]) -> str:
        if not self._wrong_command:
            return ""
        verbs = [move.verb for move in nearest] or verbs_of(self.reader.decision)
        names = [name for name in dict.fromkeys(map(self._command, verbs)) if name]
        voice = self.request.voice
        return (
            voice.say("Now you can use {commands}.", commands=voice.any_of(names)) if names else ""
        )


async def complete(
    request: Request, commands: Commands, verb: str, typed: str
) -> list[tuple[str, str]]:
    meant = await _tables_meant(request, commands.game)
    if len(meant) > 1 or len(typed) > LONGEST_COMPLETED:
        return []
    seen = await request.view(meant[0].id)
    labels = typed_tools.beginning_with(request, seen, typed) if verb == ANY_VERB else []
    if seen.decision is None:
        return [(label, label) for label in labels]
    reader = _reader(request, seen, commands)

    def suggestions() -> list[tuple[str, str]]:
        moves = [move for move in reader.suggestions(verb, typed) if move.args or not verb]
        found = [reader.suggested_as(verb, move) for move in moves[:MOST_ITEMS]]
        tools = [(label, label) for label in labels]
        # A tool goes before moves that are only spelt much like it: `und` is not End turn.
        spelt_so = any(fold(typed) in fold(label) for label, _ in found)
        return [*found, *tools] if spelt_so else [*tools, *found]

    return await request.service.work_out(suggestions)
