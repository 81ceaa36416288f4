"""Seeded games, played once, and a sample of their moments for the slower checks."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import chain, zip_longest
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar
from unittest import SkipTest

from bot.engine import (
    Chance,
    Decision,
    Event,
    FastChance,
    Game,
    Move,
    Rules,
    Seat,
    SeededChance,
    random_move,
    visible,
)
from bot.testing.kit import Kit, kit_of
from bot.testing.setups import EFFORT, Setup, once_per_count, setups

MOST_DECISIONS = 20_000

T = TypeVar("T")
Mover = TypeVar("Mover", bound=Seat | None, covariant=True)
Made = TypeVar("Made", bound=Move | None, covariant=True)
Sort: TypeAlias = tuple[str, str, frozenset[type[Event]]]


@dataclass(frozen=True, eq=False)
class Point(Generic[Mover, Made]):
    """A game just before one of its moves, or at its end, where `seat` and `move` are None."""

    played: "Playthrough"
    number: int
    snapshot: bytes
    counter: int
    seat: Mover
    move: Made

    def state(self) -> Any:
        return self.played.setup.game.rules.load(self.snapshot)

    def chance(self) -> SeededChance:
        return SeededChance(self.played.seed, self.counter)

    def recent(self, viewer: Seat | None) -> list[Event]:
        return self.played.seen(viewer, max(0, self.number - 5), self.number + 1)

    def __str__(self) -> str:
        return f"{self.played}, after {self.number} moves (next: seat {self.seat}, {self.move})"


Moment: TypeAlias = Point[Seat, Move]
End: TypeAlias = Point[None, None]
AnyPoint: TypeAlias = Point[Seat | None, Move | None]


@dataclass(eq=False)
class Playthrough:
    setup: Setup
    style: str
    moves: list[tuple[Seat, Move]] = field(default_factory=list)
    steps: list[Sequence[Event]] = field(default_factory=list)
    """The events of the set-up, and then of each move."""
    waits: list[list[tuple[Seat, str]]] = field(default_factory=list)
    """Who was waited for before each move, and in which turn."""
    samples: dict[Sort, Moment] = field(default_factory=dict)
    """One moment of each sort: by what was asked, what was done and what came of it."""
    start: Moment = field(init=False)
    anywhere: Moment = field(init=False)
    end: End = field(init=False)

    @property
    def seed(self) -> bytes:
        return hashlib.blake2b(str(self).encode(), digest_size=16).digest()

    def seen(self, viewer: Seat | None, first: int = 0, stop: int | None = None) -> list[Event]:
        return visible(chain.from_iterable(self.steps[first:stop]), viewer)

    def __str__(self) -> str:
        return f"{self.setup}, {self.style} play"


@contextmanager
def at(place: object) -> Iterator[None]:
    """Say where in which game a failure happened."""
    try:
        yield
    except BaseException as error:
        error.add_note(f"At: {place}")
        raise


@cache
def play(setup: Setup, style: str) -> Playthrough:
    """Play a whole game: `random`, or `sensible`, by `normal` with a `caretaker` now and then."""
    game, played = setup.game, Playthrough(setup, style)
    rules, chance, whims = game.rules, SeededChance(played.seed), FastChance(played.seed)
    state, events = rules.start(setup.seats, setup.options, chance)
    played.steps.append(events)
    sightings = Counter[Sort]()
    for number in range(MOST_DECISIONS):
        before = (played, number, rules.save(state), chance.counter)
        waiting = rules.decisions(state)
        if not waiting:
            assert number, f"{played} was over before its first move"
            played.end = Point(*before, None, None)
            return played
        played.waits.append([(decision.seat, decision.turn) for decision in waiting])
        decision = whims.draw("seat", waiting)
        try:
            move = _choose(game, style, state, decision, whims)
            events = rules.play(state, decision.seat, move, chance).events
        except Exception as error:
            error.add_note(f"At: {played}, after {number} moves, asking {decision}")
            raise
        played.moves.append((decision.seat, move))
        played.steps.append(events)
        if not number:
            played.start = Point(*before, decision.seat, move)
        # Reservoir sampling: each moment of a sort is as likely to be kept as any other.
        sort = (decision.kind, move.verb, frozenset(map(type, events)))
        sightings[sort] += 1
        if whims.fraction() * sightings[sort] < 1:
            played.samples[sort] = Point(*before, decision.seat, move)
        if whims.fraction() * (number + 1) < 1:
            played.anywhere = Point(*before, decision.seat, move)
    raise AssertionError(f"{played} did not end within {MOST_DECISIONS:,} decisions")


def _choose(game: Game, style: str, state: Any, decision: Decision, whims: Chance) -> Move:
    if style == "random":
        return random_move(decision, whims)
    computer = game.policy.computer
    player = computer.caretaker if whims.fraction() < 0.2 else computer.normal
    move = player(game.rules.view(state, decision.seat), decision, whims)
    assert decision.allows(move), f"{player.__name__} chose {move}"
    return move


@dataclass(frozen=True)
class Table:
    """Everything that was played of one game at one player count."""

    game: Game
    seats: int
    games: Sequence[Playthrough]

    @property
    def rules(self) -> Rules[Any, Any]:
        return self.game.rules

    @cached_property
    def kit(self) -> Kit:
        return kit_of(self.game)

    @property
    def viewers(self) -> list[Seat | None]:
        return [None, *range(self.seats)]

    def moments(self, count: int, rng: Random) -> list[Moment]:
        """Moments before a move, spread over the sorts of moment and over the set-ups."""
        by_verb: dict[object, dict[Sort, list[Moment]]] = defaultdict(lambda: defaultdict(list))
        for played in self.games:
            for sort, moment in played.samples.items():
                by_verb[sort[:2]][sort].append(moment)
        columns = [_shuffled(sorts.values(), rng) for sorts in _shuffled(by_verb.values(), rng)]
        sorts = [rng.choice(moments) for moments in _interleaved(*columns)]
        anywhere = _shuffled((played.anywhere for played in self.games), rng)
        chosen = dict.fromkeys(_interleaved(sorts[::2], sorts[1::2], anywhere))
        return list(chosen)[: count * EFFORT]

    def late_moments(self, count: int, rng: Random) -> list[Moment]:
        """The last sampled moment of some sensible games, where a board is at its fullest."""
        sensible = _shuffled((played for played in self.games if played.style == "sensible"), rng)
        sampled = (played.samples.values() for played in sensible or self.games)
        last = (max(moments, key=lambda its: its.number) for moments in sampled)
        return list(last)[: count * EFFORT]

    def ends(self, count: int, rng: Random) -> list[End]:
        return [played.end for played in _shuffled(self.games, rng)[: count * EFFORT]]


def _shuffled(items: Iterable[T], rng: Random) -> list[T]:
    listed = list(items)
    rng.shuffle(listed)
    return listed


def _interleaved(*columns: Sequence[T]) -> list[T]:
    return [item for row in zip_longest(*columns) for item in row if item is not None]


@once_per_count
def table_of(game: Game, seats: int) -> Table:
    played = []
    for setup in setups(game, seats):
        played.append(play(setup, "random"))
        # A computer that fails has a check of its own, and must not hide a leak that misled it.
        with suppress(Exception):
            played.append(play(setup, "sensible"))
    return Table(game, seats, played)


def tables_of(game: Game) -> list[Table]:
    return [table_of(game, seats) for seats in game.rules.players]


def some_legal_moves(decision: Decision, rng: Random, count: int) -> list[Move]:
    """Up to `count` of the listed moves, and the smallest, largest and some moves of a subset."""
    moves = _shuffled(decision.moves, rng)[:count]
    if subset := decision.subset:
        most = min(subset.most, len(subset.items))
        for size in (subset.least, most, rng.randint(subset.least, most)):
            positions = sorted(rng.sample(range(len(subset.items)), size))
            moves.append(Move(subset.verb, tuple(subset.items[index] for index in positions)))
    return moves


def asked(rules: Rules[Any, Any], state: Any, seat: Seat) -> Decision:
    """The decision of a seat that must have one."""
    decision = rules.decision(state, seat)
    assert decision, f"Seat {seat} is no longer asked. Who is asked may depend on public facts only"
    return decision


def part(given: T | None, name: str) -> T:
    """An optional part of a game. A check that needs it does not apply without it."""
    if given is None:
        raise SkipTest(f"It has no {name}")
    return given
