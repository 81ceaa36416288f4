"""Playing the games of a match, each from a seed of its own, and adding up the results."""

import time
import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot import games
from bot.engine import FastChance, Game, Level, OptionValue, Score, random_move

MOST_DECISIONS = 100_000
"""A game that has not ended after this many decisions never will."""


@dataclass(frozen=True)
class Match:
    game: str
    levels: tuple[Level, ...]
    """One for each entrant. Entrants move on by one seat after every game."""
    options: dict[str, OptionValue]
    games: int
    seed: int


@dataclass
class Entrant:
    """One computer player's totals. Fractions add up the same in any order."""

    wins: Fraction = Fraction(0)
    points: int = 0
    decisions: int = 0
    thinking_seconds: float = 0.0


@dataclass
class Tally:
    entrants: list[Entrant]
    games: int = 0
    cpu_seconds: float = 0.0

    @classmethod
    def empty(cls, match: Match) -> "Tally":
        return cls([Entrant() for _ in match.levels])

    @property
    def decisions(self) -> int:
        return sum(entrant.decisions for entrant in self.entrants)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.cpu_seconds += other.cpu_seconds
        for mine, theirs in zip(self.entrants, other.entrants, strict=True):
            mine.wins += theirs.wins
            mine.points += theirs.points
            mine.decisions += theirs.decisions
            mine.thinking_seconds += theirs.thinking_seconds


class GameFault(Exception):
    """A game's rules or a computer player failed. The text says how to see it again."""


def play_batch(match: Match, numbers: range) -> Tally:
    """Play the games with these numbers, counted from 0."""
    game = games.get(match.game)
    tally = Tally.empty(match)
    started = time.process_time()
    for number in numbers:
        seated = [(seat - number) % len(match.levels) for seat in range(len(match.levels))]
        entrants = [tally.entrants[entrant] for entrant in seated]
        levels = [match.levels[entrant] for entrant in seated]
        try:
            _credit(entrants, _play(game, match, number, levels, entrants))
        except Exception as error:
            # As text, because a traceback does not survive the way back from a worker.
            raise GameFault(
                f"{traceback.format_exc()}\n"
                f"Game {number + 1} of {match.game} with seed {match.seed} failed: {error!r}. "
                f"The same command with --games {number + 1} fails the same way."
            ) from None
        tally.games += 1
    tally.cpu_seconds = time.process_time() - started
    return tally


def _play(
    game: Game, match: Match, number: int, levels: Sequence[Level], entrants: Sequence[Entrant]
) -> Sequence[Score]:
    rules = game.rules
    # Two streams, so that how much a player thinks does not change the deal.
    cards = FastChance(f"cards {match.seed} {number}")
    whims = FastChance(f"whims {match.seed} {number}")
    state, _ = rules.start(len(levels), match.options, cards)
    for _ in range(MOST_DECISIONS):
        asked = rules.decisions(state)
        if not asked:
            return rules.result(state)
        decision = asked[0]
        seat = decision.seat
        if levels[seat] is Level.RANDOM:
            move = random_move(decision, whims)
        else:
            started = time.process_time()
            move = game.choose(levels[seat], rules.view(state, seat), decision, whims)
            entrants[seat].thinking_seconds += time.process_time() - started
        rules.play(state, seat, move, cards)
        entrants[seat].decisions += 1
    raise RuntimeError(f"No end after {MOST_DECISIONS:,} decisions")


def _credit(entrants: Sequence[Entrant], scores: Sequence[Score]) -> None:
    share = Fraction(1, sum(score.place == 1 for score in scores))
    for entrant, score in zip(entrants, scores, strict=True):
        entrant.points += score.total
        if score.place == 1:
            entrant.wins += share
