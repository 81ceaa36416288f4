"""Chance, asked for by name at the moment that a card is drawn or a die is rolled."""

import hashlib
import random
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

T = TypeVar("T")


class Chance(ABC):
    @abstractmethod
    def index(self, name: str, candidates: Sequence[object]) -> int:
        """The position of one of the candidates, each as likely as any other."""

    def draw(self, name: str, candidates: Sequence[T]) -> T:
        return candidates[self.index(name, candidates)]

    def take(self, name: str, candidates: list[T]) -> T:
        """Draw a candidate and remove it from the list."""
        return candidates.pop(self.index(name, candidates))

    def sample(self, name: str, candidates: Iterable[T], count: int) -> list[T]:
        left = list(candidates)
        return [self.take(name, left) for _ in range(count)]

    def shuffled(self, name: str, candidates: Sequence[T]) -> list[T]:
        return self.sample(name, candidates, len(candidates))

    def fraction(self) -> float:
        """A number from 0 up to 1, for a computer player's noise."""
        return self.index("fraction", range(1 << 30)) / (1 << 30)


class SeededChance(Chance):
    """For real games: a keyed hash of a counter, so no draw gives away another."""

    def __init__(self, seed: bytes, counter: int = 0) -> None:
        self.seed = seed
        self.counter = counter

    def index(self, name: str, candidates: Sequence[object]) -> int:
        digest = hashlib.blake2b(self.counter.to_bytes(8), key=self.seed, digest_size=16)
        self.counter += 1
        return int.from_bytes(digest.digest()) % len(candidates)


class FastChance(Chance):
    """For search and simulation, where nobody is guessing."""

    def __init__(self, seed: int | str | bytes) -> None:
        self._random = random.Random(seed).random

    def index(self, name: str, candidates: Sequence[object]) -> int:
        return int(self._random() * len(candidates))

    def fraction(self) -> float:
        return self._random()


class SteadyChance(Chance):
    """For hints: a computer player's noise is always the same, so that it decides nothing."""

    def __init__(self, otherwise: Chance) -> None:
        self._otherwise = otherwise

    def index(self, name: str, candidates: Sequence[object]) -> int:
        return self._otherwise.index(name, candidates)

    def fraction(self) -> float:
        return 0.5


class ScriptedChance(Chance):
    """For tests and recorded games: each name yields its script, then `otherwise` decides."""

    def __init__(
        self, script: Mapping[str, Iterable[object]], otherwise: Chance | None = None
    ) -> None:
        self.script = {name: deque(outcomes) for name, outcomes in script.items()}
        self._otherwise = otherwise

    def index(self, name: str, candidates: Sequence[object]) -> int:
        if outcomes := self.script.get(name):
            outcome = outcomes.popleft()
            if outcome not in candidates:
                raise LookupError(f"{outcome!r} cannot be drawn from {name}: {candidates}")
            return candidates.index(outcome)
        if self._otherwise is None:
            raise LookupError(f"The script has no more draws from {name}")
        return self._otherwise.index(name, candidates)


class Pile(Struct, Generic[T]):
    """A face-down pile, as layers from the top down. Within a layer there is no order yet."""

    layers: list[list[T]]

    def __len__(self) -> int:
        return sum(map(len, self.layers))

    def cards(self) -> list[T]:
        return [card for layer in self.layers for card in layer]

    def draw(self, name: str, count: int, chance: Chance) -> list[T]:
        """Take `count` cards from the top, or as many as there are."""
        drawn: list[T] = []
        while len(drawn) < count and self.layers:
            if top := self.layers[0]:
                drawn.append(chance.take(name, top))
            if not top:
                del self.layers[0]
        return drawn

    def put_under(self, cards: Iterable[T]) -> None:
        """Put cards under the pile one by one, so that they come back in this order."""
        self.layers.extend([card] for card in cards)

    def shuffle_under(self, cards: Iterable[T]) -> None:
        """Put cards under the pile together, in an order that nobody knows."""
        if layer := list(cards):
            self.layers.append(layer)
