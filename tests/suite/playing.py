"""Seeded games, played once, and a sample of their moments for the slower checks."""

import hashlib
import random
from collections import defaultdict
from collections.abc import Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, zip_longest

from bot.engine import Event, FastChance, Game, Move, Seat, SeededChance, random_move, visible
from tests.suite.catalogue import EFFORT, Setup, game_of, kit_of, setups

MOST_DECISIONS = 20_000


@dataclass(frozen=True, eq=False)
class Moment:
    """A game just before one of its moves, or at its end, where `seat` and `move` are None."""

    played: "Playthrough"
    number: int
    snapshot: bytes
    counter: int
    seat: Seat | None = None
    move: Move | None = None

    def state(self):
        return game_of(self.played.setup.key).rules.load(self.snapshot)

    def chance(self):
        return SeededChance(self.played.seed, self.counter)

    def recent(self, viewer):
        return self.played.seen(viewer, max(0, self.number - 5), self.number + 1)

    def __str__(self):
        return f"{self.played}, after {self.number} moves (next: seat {self.seat}, {self.move})"


@dataclass(eq=False)
class Playthrough:
    setup: Setup
    style: str
    moves: list[tuple[Seat, Move]] = field(default_factory=list)
    steps: list[Sequence[Event]] = field(default_factory=list)
    """The events of the set-up, and then of each move."""
    waits: list[list[tuple[Seat, str]]] = field(default_factory=list)
    """Who was waited for before each move, and in which turn."""
    samples: dict[tuple, Moment] = field(default_factory=dict)
    """One moment of each sort: by what was asked, what was done and what came of it."""
    start: Moment | None = None
    anywhere: Moment | None = None
    end: Moment | None = None

    @property
    def seed(self):
        return hashlib.blake2b(str(self).encode(), digest_size=16).digest()

    def seen(self, viewer, first=0, stop=None):
        return visible(chain.from_iterable(self.steps[first:stop]), viewer)

    def __str__(self):
        return f"{self.setup}, {self.style} play"


@contextmanager
def at(place):
    """Say where in which game a failure happened."""
    try:
        yield
    except BaseException as error:
        error.add_note(f"At: {place}")
        raise


@cache
def play(setup, style):
    """Play a whole game: `random`, or `sensible`, by `normal` with a `caretaker` now and then."""
    game, played = game_of(setup.key), Playthrough(setup, style)
    rules, chance, whims = game.rules, SeededChance(played.seed), FastChance(played.seed)
    state, events = rules.start(setup.seats, setup.options, chance)
    played.steps.append(events)
    sightings = defaultdict(int)
    for number in range(MOST_DECISIONS):
        before = (played, number, rules.save(state), chance.counter)
        asked = rules.decisions(state)
        if not asked:
            played.end = Moment(*before)
            return played
        played.waits.append([(decision.seat, decision.turn) for decision in asked])
        decision = whims.draw("seat", asked)
        try:
            move = _choose(game, style, state, decision, whims)
            events = rules.play(state, decision.seat, move, chance).events
        except Exception as error:
            error.add_note(f"At: {played}, after {number} moves, asking {decision}")
            raise
        played.moves.append((decision.seat, move))
        played.steps.append(events)
        played.start = played.start or Moment(*before, decision.seat, move)
        # Reservoir sampling: each moment of a sort is as likely to be kept as any other.
        sort = (decision.kind, move.verb, frozenset(map(type, events)))
        sightings[sort] += 1
        if whims.fraction() * sightings[sort] < 1:
            played.samples[sort] = Moment(*before, decision.seat, move)
        if whims.fraction() * (number + 1) < 1:
            played.anywhere = Moment(*before, decision.seat, move)
    raise AssertionError(f"{played} did not end within {MOST_DECISIONS:,} decisions")


def _choose(game, style, state, decision, whims):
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
    def rules(self):
        return self.game.rules

    @property
    def kit(self):
        return kit_of(self.game.key)

    @property
    def viewers(self):
        return [None, *range(self.seats)]

    def moments(self, count, rng):
        """Moments before a move, spread over the sorts of moment and over the set-ups."""
        by_verb = defaultdict(lambda: defaultdict(list))
        for played in self.games:
            for sort, moment in played.samples.items():
                by_verb[sort[:2]][sort].append(moment)
        columns = [_shuffled(sorts.values(), rng) for sorts in _shuffled(by_verb.values(), rng)]
        sorts = [rng.choice(moments) for moments in _interleaved(*columns)]
        anywhere = _shuffled((played.anywhere for played in self.games), rng)
        chosen = dict.fromkeys(_interleaved(sorts[::2], sorts[1::2], anywhere))
        return list(chosen)[: count * EFFORT]

    def late_moments(self, count, rng):
        """The last sampled moment of some sensible games, where a board is at its fullest."""
        sensible = _shuffled((played for played in self.games if played.style == "sensible"), rng)
        last = (max(played.samples.values(), key=lambda its: its.number) for played in sensible)
        return list(last)[: count * EFFORT]

    def ends(self, count, rng):
        return [played.end for played in _shuffled(self.games, rng)[: count * EFFORT]]


def _shuffled(items, rng: random.Random):
    items = list(items)
    rng.shuffle(items)
    return items


def _interleaved(*columns):
    return [item for row in zip_longest(*columns) for item in row if item is not None]


@cache
def table_of(key, seats):
    styles = ("random", "sensible")
    played = [play(setup, style) for setup in setups(key, seats) for style in styles]
    return Table(game_of(key), seats, played)


def tables_of(game):
    return [table_of(game.key, seats) for seats in game.rules.players]


def some_legal_moves(decision, rng, count):
    """Up to `count` of the listed moves, and the smallest, largest and some moves of a subset."""
    moves = _shuffled(decision.moves, rng)[:count]
    if subset := decision.subset:
        most = min(subset.most, len(subset.items))
        for size in (subset.least, most, rng.randint(subset.least, most)):
            positions = sorted(rng.sample(range(len(subset.items)), size))
            moves.append(Move(subset.verb, tuple(subset.items[index] for index in positions)))
    return moves
