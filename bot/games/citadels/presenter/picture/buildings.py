"""Each district's skyline, put together from a few kinds of part."""

import math
from collections.abc import Callable
from functools import cache

from bot.drawing import Canvas, Colour, Point, palette
from bot.games.citadels.rules.components import DISTRICT_BY_KEY, District

Outline = list[Point]
"""Corners from the middle of a part's foot, with heights counted upwards."""


def _house(half: float, height: float) -> Outline:
    eaves = max(height - half, height / 2)
    left = [(-half, 0), (-half, eaves), (-half - 1.5, eaves)]
    return _mirrored([*left, (0, height)])


def _spire(half: float, height: float) -> Outline:
    eaves = height * 0.55
    return _mirrored([(-half, 0), (-half, eaves), (-half - 1, eaves), (0, height)])


def _tower(half: float, height: float) -> Outline:
    notches = max(1, round(half / 2.5))
    step = 2 * half / (2 * notches + 1)
    top: Outline = []
    for number in range(2 * notches + 1):
        level = height - 2.5 * (number % 2)
        top += [(-half + step * number, level), (-half + step * (number + 1), level)]
    return [(-half, 0), *top, (half, 0)]


def _dome(half: float, height: float) -> Outline:
    angles = (math.pi * step / 10 for step in range(11))
    arc = [(-half * math.cos(a), height - half + half * math.sin(a)) for a in angles]
    return [(-half, 0), *arc, (half, 0)]


def _tent(half: float, height: float) -> Outline:
    return [(-half, 0), (0, height), (half, 0)]


def _ship(half: float, height: float) -> Outline:
    sail = [(-half + 2, 6), (0, height), (1, height), (1, height - 4), (half - 2, 6), (1, 6)]
    hull = [(1, 4), (half, 4), (half - 3, 0), (3 - half, 0), (-half, 4), (-0.5, 4), (-0.5, 6)]
    return [*sail, *hull]


def _cross(half: float, height: float) -> Outline:
    arm = height - half
    left = [(-1, 0), (-1, arm - 1), (-half, arm - 1), (-half, arm + 1), (-1, arm + 1)]
    return _mirrored([*left, (-1, height)])


def _mirrored(left: Outline) -> Outline:
    return [*left, *((-x, y) for x, y in reversed(left))]


Part = tuple[Callable[[float, float], Outline], float, float, float]
"""A kind of part, how far it stands from the middle, half its width, and its height."""

_WITH_DOOR = (_house, _spire, _tower, _dome)

# From back to front. The last part is the main one, and has the door.
_SKYLINES: dict[District, tuple[Part, ...]] = {
    District.MANOR: ((_house, 8, 6, 13), (_house, -4, 8, 19)),
    District.CASTLE: ((_spire, -11, 3.5, 22), (_spire, 11, 3.5, 22), (_tower, 0, 8, 14)),
    District.PALACE: ((_dome, -11, 4.5, 15), (_dome, 11, 4.5, 15), (_dome, 0, 7.5, 23)),
    District.TEMPLE: ((_house, 0, 10, 15),),
    District.CHURCH: ((_house, 5, 8, 13), (_spire, -6, 4, 23)),
    District.MONASTERY: ((_house, -9, 6, 11), (_house, 9, 6, 11), (_dome, 0, 5, 19)),
    District.CATHEDRAL: ((_spire, -9, 4, 24), (_spire, 9, 4, 24), (_house, 0, 7, 17)),
    District.TAVERN: ((_tower, 5, 1.8, 18), (_house, 0, 9, 16)),
    District.MARKET: ((_tent, -9, 7, 12), (_tent, 9, 7, 12), (_house, 0, 6, 14)),
    District.TRADING_POST: ((_tent, 9, 7, 11), (_house, -3, 7, 20)),
    District.DOCKS: ((_ship, 8, 8, 17), (_house, -8, 6, 13)),
    District.HARBOR: ((_ship, -6, 10, 22), (_spire, 11, 3, 22)),
    District.TOWN_HALL: ((_house, -8, 7, 14), (_house, 8, 7, 14), (_spire, 0, 4, 24)),
    District.WATCHTOWER: ((_tower, 0, 4.5, 22),),
    District.PRISON: ((_tower, 9, 3.5, 18), (_tower, -2, 10, 12)),
    District.BATTLEFIELD: ((_tent, -9, 7, 13), (_tent, 10, 6, 11), (_tent, 0, 9, 19)),
    District.FORTRESS: ((_tower, -11, 4.5, 20), (_tower, 11, 4.5, 20), (_tower, 0, 8, 14)),
    District.HAUNTED_CITY: ((_spire, -9, 3, 17), (_spire, 9, 2.5, 21), (_house, 0, 5, 13)),
    District.KEEP: ((_tower, 0, 13, 9), (_tower, 0, 7, 22)),
    District.SMITHY: ((_tower, 9, 2.5, 22), (_house, -2, 10, 14)),
    District.LABORATORY: ((_tower, -9, 2, 20), (_tower, 9, 2, 15), (_dome, 0, 8, 14)),
    District.GRAVEYARD: ((_cross, -11, 3.5, 13), (_cross, 11, 3.5, 15), (_dome, 0, 5, 13)),
    District.OBSERVATORY: ((_tower, 0, 12, 8), (_dome, 0, 7, 22)),
    District.LIBRARY: ((_dome, 0, 7, 22), (_house, 0, 13, 14)),
    District.SCHOOL_OF_MAGIC: ((_spire, -9, 3, 16), (_spire, 9, 3, 20), (_spire, 0, 5, 24)),
    District.DRAGON_GATE: ((_spire, -11, 4, 23), (_spire, 11, 4, 23), (_dome, 0, 9, 17)),
    District.UNIVERSITY: ((_spire, -13, 2.5, 19), (_dome, 6, 6, 23), (_house, 0, 11, 15)),
    District.ARMORY: ((_cross, -11, 3, 20), (_cross, 11, 3, 20), (_tower, 0, 9, 15)),
    District.BASILICA: ((_cross, 0, 3, 24), (_house, 0, 15, 11), (_dome, 0, 8, 18)),
    District.CAPITOL: ((_dome, 0, 6, 24), (_tower, 0, 15, 10), (_house, 0, 7, 14)),
    District.FACTORY: (
        (_tower, -11, 2, 23),
        (_tower, -5, 2, 19),
        (_house, 10, 6, 12),
        (_house, 0, 7, 12),
    ),
    District.FRAMEWORK: ((_cross, -10, 5, 22), (_cross, 10, 5, 22), (_cross, 0, 9, 19)),
    District.GOLD_MINE: ((_tent, -5, 11, 22), (_tent, 8, 8, 15), (_dome, -3, 5, 10)),
    District.GREAT_WALL: ((_tower, 0, 16, 11), (_tower, 11, 4, 17), (_tower, -6, 5, 20)),
    District.IMPERIAL_TREASURY: (
        (_tower, 0, 14, 9),
        (_dome, -9, 4, 16),
        (_dome, 9, 4, 16),
        (_house, 0, 7, 20),
    ),
    District.IVORY_TOWER: ((_dome, 0, 8, 8), (_spire, 0, 3.5, 24)),
    District.MAP_ROOM: ((_ship, 9, 7, 20), (_dome, -4, 9, 16)),
    District.MONUMENT: ((_tower, 0, 12, 6), (_tent, 0, 5, 24)),
    District.MUSEUM: ((_dome, -10, 5, 13), (_dome, 10, 5, 13), (_house, 0, 9, 19)),
    District.NECROPOLIS: ((_tent, -9, 7, 15), (_cross, 12, 3.5, 15), (_house, 1, 6, 18)),
    District.PARK: ((_tent, -10, 5, 19), (_tent, 10, 5, 15), (_tent, 0, 6, 23)),
    District.POOR_HOUSE: ((_house, -8, 5, 10), (_house, 4, 7, 13)),
    District.QUARRY: ((_tower, -8, 8, 18), (_tower, 2, 8, 12), (_tent, 10, 6, 9)),
    District.SECRET_VAULT: ((_tower, 0, 13, 7), (_dome, 0, 8, 13)),
    District.STABLES: ((_house, -9, 6, 11), (_house, 9, 6, 11), (_house, 0, 6, 15)),
    District.STATUE: ((_cross, 0, 5, 24), (_tower, 0, 6, 10)),
    District.THEATER: ((_spire, -13, 2, 20), (_spire, 13, 2, 20), (_dome, 0, 12, 17)),
    District.THIEVES_DEN: ((_spire, 9, 3, 18), (_tent, -8, 8, 13), (_dome, 1, 6, 11)),
    District.WISHING_WELL: ((_house, 0, 6, 20), (_tower, 0, 9, 8)),
}
_RENAMED = {"barracks": "battlefield", "haunted-quarter": "haunted-city"}


def _skyline(card: District) -> tuple[Part, ...]:
    """A card's buildings, which are the same in both editions."""
    return _SKYLINES[DISTRICT_BY_KEY[_RENAMED.get(card.key, card.key)]]


@cache
def _outlines(card: District) -> list[Outline]:
    return [
        [(offset + x, y) for x, y in kind(half, height)]
        for kind, offset, half, height in _skyline(card)
    ]


def draw(
    canvas: Canvas, card: District, x: float, ground: float, colour: Colour, scale: float = 1
) -> None:
    """A district's buildings, standing on `ground` around `x`. They are at most 32 by 24."""

    def stand(outline: Outline, fill: Colour) -> None:
        canvas.polygon([(x + dx * scale, ground - up * scale) for dx, up in outline], fill)

    *behind, front = _outlines(card)
    for outline in behind:
        stand(outline, palette.mix(colour, palette.CARD, 0.22))
    stand(front, palette.shade(colour, 0.2))
    kind, offset, _, _ = _skyline(card)[-1]
    if kind in _WITH_DOOR:
        stand([(offset + dx, up) for dx, up in _dome(2, 6.5)], palette.tint(palette.GOLD, 0.4))
