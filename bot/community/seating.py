"""Splitting people into tables, so that they meet as many different rivals as they can."""

import random
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations
from typing import TypeAlias

Group: TypeAlias = list[int]
"""The people at one table, by number and in seat order."""
Round: TypeAlias = list[Group]

SEARCH_EFFORT = 400_000
"""Swaps that the search may weigh. It is a count, so that a seed always gives one schedule."""
QUICK_EFFORT = 10_000
"""For a search inside a transaction."""
TABU_STEPS = 8


def even_sizes(people: int, wanted: int, allowed: Collection[int]) -> list[int] | None:
    """Table sizes that differ by one at most and are nearest to `wanted`, if the game has any."""
    splits = (_split(people, tables) for tables in range(1, people + 1))
    possible = [sizes for sizes in splits if sizes[0] in allowed and sizes[-1] in allowed]

    def distance(sizes: list[int]) -> tuple[int, int]:
        gaps = [abs(size - wanted) for size in sizes]
        return max(gaps), sum(gaps)

    return min(possible, key=distance, default=None)


def sizes_with_computers(people: int, wanted: int, allowed: Collection[int]) -> list[int]:
    """As `even_sizes`, for any count: computers are to fill a table that comes out too small."""
    if not people:
        return []
    return even_sizes(people, wanted, allowed) or _split(people, -(-people // max(allowed)))


def computers_needed(people: int, allowed: Collection[int]) -> int:
    return min(size for size in allowed if size >= people) - people


def nearest_counts(people: int, wanted: int, allowed: Collection[int]) -> list[int]:
    """The nearest counts of people, below and above, that can be split."""
    below, above = range(people - 1, 0, -1), range(people + 1, people + max(allowed) + 1)
    found = (
        next((n for n in way if even_sizes(n, wanted, allowed)), None) for way in (below, above)
    )
    return [count for count in found if count]


def _split(people: int, tables: int) -> list[int]:
    size, larger = divmod(people, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def schedule(
    rounds: Sequence[Sequence[int]],
    wanted: int,
    allowed: Collection[int],
    seed: int,
    played: Sequence[Group] = (),
    effort: int = SEARCH_EFFORT,
) -> list[Round]:
    """Seat each round's people, given the games that are played or under way already."""
    rng, drawn = random.Random(seed), []
    for people in rounds:
        rest = iter(rng.sample(people, len(people)))
        sizes = sizes_with_computers(len(people), wanted, allowed)
        drawn.append([[next(rest) for _ in range(size)] for size in sizes])
    best = _Search(drawn, played, rng).run(effort)
    _order_seats(best, played)
    return best


def repeats(groups: Iterable[Group]) -> int:
    """How many meetings are between two people who have met before."""
    met = Counter(pair for group in groups for pair in combinations(sorted(group), 2))
    return sum(met.values()) - len(met)


class _Search:
    """A tabu search that swaps two people of one round, to part rivals who meet too often."""

    def __init__(self, rounds: list[Round], played: Sequence[Group], rng: random.Random) -> None:
        self.rounds, self.rng = rounds, rng
        groups = [*played, *(group for each in rounds for group in each)]
        count = 1 + max((person for group in groups for person in group), default=0)
        self.met = [[0] * count for _ in range(count)]
        for group in groups:
            for one, other in combinations(group, 2):
                self.met[one][other] += 1
                self.met[other][one] += 1
        # A third meeting costs more than a second, which spreads those that cannot be avoided.
        self.cost = sum(n * (n - 1) for row in self.met for n in row) // 4
        self.frozen_until: dict[tuple[int, int], int] = {}

    def run(self, most_effort: int) -> list[Round]:
        best, lowest, effort, step = self._copy(), self.cost, 0, 0
        while lowest and effort < most_effort and (clashes := self._clashes()):
            # In a large league one listing serves for many swaps.
            for clash in self.rng.sample(clashes, 1 + len(clashes) // 20):
                step += 1
                effort += self._move(*clash, step, lowest)
            effort += len(self.met) * len(self.rounds) // 2
            if self.cost < lowest:
                best, lowest = self._copy(), self.cost
        return best

    def _copy(self) -> list[Round]:
        return [[list(group) for group in each] for each in self.rounds]

    def _clashes(self) -> list[tuple[int, int]]:
        """Each round and person who meets there someone whom they also meet elsewhere."""
        return [
            (number, person)
            for number, groups in enumerate(self.rounds)
            if len(groups) > 1
            for group in groups
            for person in group
            if max(map(self.met[person].__getitem__, group)) > 1
        ]

    def _move(self, number: int, person: int, step: int, lowest: int) -> int:
        """Make the best swap of one person, and count the swaps that were weighed."""
        groups, met = self.rounds[number], self.met
        own = next(group for group in groups if person in group)
        staying = [each for each in own if each != person]
        saved = sum(met[person][each] - 1 for each in staying)
        swaps = []
        for group in groups:
            if group is own:
                continue
            joining = sum(map(met[person].__getitem__, group))
            for other in group:
                row = met[other].__getitem__
                change = joining - row(person) - saved + sum(map(row, staying))
                change -= sum(map(row, group)) - len(group) + 1
                frozen = self.frozen_until.get((number, other), 0) > step
                if not frozen or self.cost + change < lowest:
                    swaps.append((change, self.rng.random(), other, group))
        if swaps:
            change, _, other, group = min(swaps)
            if change <= 0 or self.rng.random() < 0.05**change:
                self._replace(own, person, other)
                self._replace(group, other, person)
                self.cost += change
                self.frozen_until[number, person] = step + TABU_STEPS
        return len(swaps)

    def _replace(self, group: Group, leaving: int, coming: int) -> None:
        group.remove(leaving)
        for each in group:
            for person, change in ((leaving, -1), (coming, 1)):
                self.met[person][each] += change
                self.met[each][person] += change
        group.append(coming)


def _order_seats(rounds: list[Round], played: Sequence[Group]) -> None:
    """At each table, whoever has sat latest elsewhere sits first."""
    lateness: dict[int, float] = {}

    def count(group: Group, sign: int) -> None:
        for seat, person in enumerate(group):
            late = seat / (len(group) - 1) - 0.5 if len(group) > 1 else 0
            lateness[person] = lateness.get(person, 0) + sign * late

    groups = [group for each in rounds for group in each]
    for group in [*played, *groups]:
        count(group, 1)
    for group in groups * 5:
        count(group, -1)
        group.sort(key=lambda person: -round(lateness[person], 6))
        count(group, 1)
