"""A game's slash commands: finding the table that is meant, and making or completing a move."""

from collections.abc import Iterator

from bot import locales
from bot.chat.handlers import games, panel
from bot.chat.messages.words import game_title, new_command
from bot.chat.request.request import BadInput, Request
from bot.chat.ui import markdown
from bot.engine import Game, Move, Refusal
from bot.parsing import moves as typed_moves
from bot.parsing.moves import Words, fold
from bot.store.models import Listing, Status
from bot.tables.accounts import find_tables
from bot.tables.errors import Denied, Reason
from bot.tables.play.moves import Manner
from bot.tables.play.views import TableView

MOST_CANDIDATES = 14
LONGEST_COMPLETED = 100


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


def _words(request: Request, seen: TableView, verb: str) -> Words:
    table_voice, vocabulary = request.table_voice(seen), seen.game.presenter.wording.vocabulary

    def names() -> Iterator[tuple[str, str]]:
        for language in locales.languages():
            for argument, name in vocabulary(seen.view, verb, seen.game.voice(language)).items():
                yield argument, table_voice.label(name)

    return typed_moves.words_of(names())


async def play(request: Request, game: Game, verb: str, typed: str) -> None:
    meant = await _tables_meant(request, game)
    request.check_length(typed)
    if len(meant) > 1:
        question = request.voice.say("Several games here wait for you. Open the one that you mean.")
        await request.show(games.choice_of(question, meant, request.voice))
        return
    seen = await request.view(meant[0].id)
    if seen.seat is None:
        raise Denied(Reason.NOT_SEATED)
    if seen.decision is None:
        raise Refusal(Refusal.NOT_ASKED) if seen.table.moving else Denied(Reason.PAUSED)
    shown, voice = panel.panel_for(request, seen), request.voice
    offered = list(typed_moves.offered(seen.decision, verb))
    # A phone may send an autocomplete choice's name in place of its value.
    named = [move for move in offered if typed and fold(shown.label(move)) == fold(typed)]
    reading = typed_moves.read(verb, typed, _words(request, seen, verb), seen.decision)
    if move := named[0] if len(named) == 1 else reading.move:
        await panel.make(request, seen.table.id, seen.seat, seen.chair.number, move, Manner.TYPED)
    elif candidates := named or reading.candidates:
        question = (
            voice.say("Do you mean this?") if len(candidates) == 1 else voice.say("Which one?")
        )
        await request.show(shown.offering(question, candidates[:MOST_CANDIDATES]))
    else:
        text = markdown.escape(markdown.clip(typed, 60).replace("\n", " "))
        unknown = voice.say("Nothing that you can choose is called “{text}”.", text=text)
        if not offered:
            raise BadInput(unknown)
        await request.show(shown.offering(unknown, offered[:MOST_CANDIDATES]))


async def complete(request: Request, game: Game, verb: str, typed: str) -> list[tuple[str, str]]:
    meant = await _tables_meant(request, game)
    if len(meant) > 1 or len(typed) > LONGEST_COMPLETED:
        return []
    seen = await request.view(meant[0].id)
    if (decision := seen.decision) is None:
        return []
    shown, words, text = panel.panel_for(request, seen), _words(request, seen, verb), fold(typed)
    spelt = {argument for name in words if text in name for argument in words[name]}
    reading = typed_moves.read(verb, typed, words, decision) if text else typed_moves.Reading()
    found = [
        move
        for move in decision.moves
        if move.verb == verb and move.args
        if spelt.intersection(move.args)
        or move in (reading.move, *reading.candidates)
        or text in fold(shown.label(move))
    ]
    growing = typed_moves.continuations(verb, typed, words, decision)
    if decision.subset and decision.subset.least > 1:
        growing = _filled_up(growing, decision.subset.items, decision.subset.least)
    moves = dict.fromkeys([*found, *(move for move in growing if decision.allows(move))])
    return [(shown.label(move), " ".join(move.args)) for move in moves]


def _filled_up(begun: list[Move], items: tuple[str, ...], least: int) -> list[Move]:
    """Only whole moves are suggested, so add items in every way until there are enough."""
    while begun and len(begun[0].args) < least:
        longer = (Move(m.verb, (*m.args, item)) for m in begun[:25] for item in items)
        begun = list({tuple(sorted(move.args)): move for move in longer}.values())
    return begun
