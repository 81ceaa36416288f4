"""A league's points, and the order that follows from them."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction

from bot.store.activity_models import Attendance, Fixture, League, Number, Placing

FOR_A_WIN = 60
"""It divides evenly among the places of up to seven players."""


@dataclass
class Standing:
    number: Number
    points: Fraction = Fraction(0)
    games: int = 0
    wins: int = 0
    rivals: Fraction = Fraction(0)
    """The mean points of the rivals that they met."""


def points(placing: Placing, seats: int) -> Fraction:
    """From 60 for the first to 0 for the last in even steps, so the mean is 30 at any table.

    Those who tie share the points of their places. Whoever left gets none.
    """
    if placing.score is None:
        return Fraction(0)
    mean_place = placing.place + Fraction(placing.shared_by - 1, 2)
    return FOR_A_WIN * (seats - mean_place) / (seats - 1) if seats > 1 else Fraction(FOR_A_WIN)


def standings(league: League) -> list[Standing]:
    """By points, then wins, then the strength of the rivals met, then by lot. No final counts."""
    players = {
        number: Standing(number)
        for number, each in league.people.items()
        if each.attendance is not Attendance.OUT
    }
    met: dict[Number, list[Number]] = defaultdict(list)
    for fixture in league.fixtures:
        if fixture.placings is None or fixture.final:
            continue
        for number, placing in zip(fixture.people, fixture.placings, strict=True):
            player = players[number]
            player.points += points(placing, fixture.seats)
            player.games += 1
            player.wins += placing.place == 1 and placing.score is not None
            met[number] += [each for each in fixture.people if each != number]
    for number, rivals in met.items():
        if rivals:
            total = sum(players[each].points for each in rivals)
            players[number].rivals = Fraction(total) / len(rivals)
    began = (each for each in players.values() if each.games or not _left(league, each.number))
    return sorted(began, key=lambda it: (-it.points, -it.wins, -it.rivals, _lot(league, it.number)))


def _left(league: League, number: Number) -> bool:
    return league.people[number].attendance in (Attendance.WITHDRAWN, Attendance.REMOVED)


def _lot(league: League, number: Number) -> bytes:
    return hashlib.blake2b(f"{league.seed} {number}".encode()).digest()


def final_of(league: League) -> Fixture | None:
    return next((fixture for fixture in league.fixtures if fixture.final), None)


def winner(league: League) -> Number | None:
    """The best of the final, or else of the standings, who is still in the league."""
    final = final_of(league)
    finalists = final.people if final else ()
    ranked = [each.number for each in standings(league) if each.points or each.number in finalists]
    if final and final.placings:
        finished = zip(final.people, final.placings, strict=True)
        places = {number: each.place for number, each in finished if each.score is not None}
        ranked.sort(key=lambda number: places.get(number, final.seats + 1))
    return next((number for number in ranked if not _left(league, number)), None)
