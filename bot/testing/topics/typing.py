"""Whatever a game shows can be typed, and nothing else makes a move."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from random import Random
from string import ascii_uppercase
from typing import TypeVar

from bot.engine import Game, Move, Voice, fill
from bot.parsing.move_reader import ANY_VERB, MoveReader
from bot.parsing.moves import fold, verbs_of
from bot.testing.playing import Moment, asked, at, part, some_legal_moves, tables_of
from bot.testing.screens import choices_of, panel_screens
from bot.testing.setups import EFFORT, LANGUAGES

T = TypeVar("T")

NAMES = ("Ana", "Ben", "Zoë", "さくら", "Eli Jr.", "小明", "Gus", "Hal", *ascii_uppercase)


class Typist:
    """The seat that is asked at one moment, with a Discord in one language."""

    def __init__(self, moment: Moment, language: str) -> None:
        self.game, state = moment.played.setup.game, moment.state()
        self.view = self.game.rules.view(state, moment.seat)
        self.decision = asked(self.game.rules, state, moment.seat)
        names = NAMES[: moment.played.setup.seats]
        self.voices = [self.game.voice(e, names) for e in dict.fromkeys([language, *LANGUAGES])]
        verbs = {move.verb for _, move in moment.played.moves}
        self.reader = MoveReader(self.game, self.view, self.decision, self.voices, sorted(verbs))

    def label(self, move: Move, voice: Voice) -> str:
        return fill(self.game.presenter.wording.move(self.view, move, voice), NAMES)

    def controls(self, voice: Voice) -> dict[str, set[Move | None]]:
        """Each label of the panel or a suggestion, and the moves that go by that label."""
        made: dict[str, set[Move | None]] = defaultdict(set)
        for move in self.decision.moves:
            made[self.label(move, voice)].add(move)
        for screen in panel_screens(self.game, self.view, self.decision, voice).values():
            for choice in choices_of(screen):
                made[fill(choice.label, NAMES)].add(None if choice.part else choice.move)
        return made

    def means(self, verb: str, text: str) -> tuple[str, list[str]] | None:
        """The move that this text would make."""
        move = self.reader.read(verb, text).move
        return unordered(move) if move and self.decision.allows(move) else None


def unordered(move: Move) -> tuple[str, list[str]]:
    return move.verb, sorted(move.args)


def moments(game: Game, rng: Random) -> Iterator[Moment]:
    """Every sort of moment, and one from each set-up of each player count."""
    for table in tables_of(game):
        yield from table.moments(6, rng)
        yield from (played.anywhere for played in table.games if played.style == "random")


def typists(game: Game, rng: Random) -> Iterator[tuple[str, Typist]]:
    for number, moment in enumerate(moments(game, rng)):
        language = LANGUAGES[number % len(LANGUAGES)]
        yield f"{moment}, in {language}", Typist(moment, language)


def some(items: Iterable[T], rng: Random, count: int) -> list[T]:
    listed = list(items)
    return rng.sample(listed, min(count * EFFORT, len(listed)))


def test_every_label_means_its_choice(game: Game, rng: Random) -> None:
    """Give each legal move a label of its own, in `move` and on the panel."""
    for place, typist in typists(game, rng):
        for voice in (typist.voices[0], rng.choice(typist.voices[1:])):
            for move in some_legal_moves(typist.decision, rng, 2):
                label = typist.label(move, voice)
                with at(f"{place}: {label!r} for {move}"):
                    for verb in (move.verb, ANY_VERB) if not label.endswith("…") else ():
                        assert typist.means(verb, label) == unordered(move)
                    assert typist.means(move.verb, " ".join(move.args)) == unordered(move)
                    assert typist.means(ANY_VERB, str(move)) == unordered(move)
        controls = typist.controls(typist.voices[0])
        for label, moves in some(controls.items(), rng, 4):
            with at(f"{place}: {label!r} for {moves}"):
                reading = typist.reader.read(ANY_VERB, label)
                if len(moves) == 1 and (only := next(iter(moves))):
                    assert typist.means(ANY_VERB, label) == unordered(only)
                    assert typist.means(only.verb, label) == unordered(only)
                else:
                    assert reading.move in moves - {None} or reading.candidates


def test_suggestions_are_legal_and_no_two_read_the_same(game: Game, rng: Random) -> None:
    """Let `move` give each legal move a label that differs within its first 100 characters."""
    for place, typist in typists(game, rng):
        with at(place):
            moves = typist.reader.suggestions(ANY_VERB, "")
            assert all(map(typist.decision.allows, moves))
            assert {move.verb for move in moves} == set(verbs_of(typist.decision))
            labels = {typist.reader.suggested_as(ANY_VERB, move)[0][:100] for move in moves}
            assert len(labels) == len(moves)


def careless(name: str) -> Iterator[str]:
    """Texts that are near a name and are not it."""
    yield f"not {name}"
    yield f"{name} maybe"
    if name.isdecimal():
        yield from (f"-{name}", f"{name}.5", f"0.{name}")
    elif len(name) > 4:
        yield from (name[:1], name[:-2], name[:2] + name[3:])


def test_a_guess_is_asked_about_and_never_made(game: Game, rng: Random) -> None:
    """Give each argument a name of its own in `vocabulary`."""
    tried = doubted = 0
    for place, typist in typists(game, rng):
        singles = [move for move in typist.reader.offered(ANY_VERB) if len(move.args) == 1]
        for move in some(singles, rng, 1):
            vocabularies = [
                game.presenter.wording.vocabulary(typist.view, move.verb, voice)
                for voice in typist.voices
            ]
            exact = {fold(fill(w, NAMES)) for v in vocabularies for e in v.items() for w in e}
            exact |= {fold(label) for voice in typist.voices for label in typist.controls(voice)}
            name = fill(vocabularies[0][move.args[0]], NAMES)
            for text in some([*careless(name), *careless(move.args[0])], rng, 3):
                if fold(text) in exact and not re.match(r"-|\d+\.", text):
                    continue
                with at(f"{place}: {text!r} for {move}"):
                    reading = typist.reader.read(move.verb, text)
                    assert reading.move is None or not typist.decision.allows(reading.move)
                    assert all(map(typist.decision.allows, reading.candidates))
                    if text == f"{name} maybe" and not name[0].isdigit():
                        assert move in reading.candidates
                    tried, doubted = tried + 1, doubted + bool(reading.candidates)
    assert doubted or not tried


def test_each_command_is_for_a_verb_of_the_game(game: Game) -> None:
    """Name a `MoveCommand` after a verb. Arguments need an `option`, which may be `optional`."""
    played = [move for table in tables_of(game) for its in table.games for _, move in its.moves]
    for command in part(game.commands or None, "commands as data"):
        moves = [move for move in played if move.verb == command.verb]
        assert moves, f"No move with the verb {command.verb} was ever made"
        for move in moves:
            assert command.option or not move.args, f"{command.verb} cannot take '{move}'"
            assert move.args or command.optional or not command.option, f"'{move}' has no argument"
