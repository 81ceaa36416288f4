"""Choose the palette that the bundled games' pictures share, from boards of many games.

Run it after changing a game's colours or signs. Until then such boards look right all the same,
and only take longer.
"""

import math
import textwrap
from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import Any
from unittest import mock

from PIL import Image

from bot import games
from bot.drawing import indexing, png
from bot.drawing.palette import Rgb
from bot.engine import Event, FastChance, Game, random_move, visible

COLOURS = 256
MOMENTS = 6
NAMES = ("Ann", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana")
RARE = 20
"""Colours with fewer pixels than this, in all the pictures together, are not considered."""
DAMPING = 0.7
"""The power of its pixels that a colour weighs. Below 1, small signs get their share."""


def main() -> None:
    pixels = Counter[Any]()

    def count(image: Image.Image) -> bytes:
        found = image.getcolors(image.width * image.height) or ()
        pixels.update({colour: number for number, colour in found})
        return b""

    with mock.patch.object(png, "encode", count):
        for game in map(games.get, games.FOLDERS):
            _draw(game)
    lines = textwrap.wrap(" ".join(bytes(colour).hex() for colour in _chosen(pixels)), 8 * 7)
    indexing.COMMON_COLOURS.write_text("\n".join(lines) + "\n")


def _draw(game: Game) -> None:
    bands, rules = game.presenter.bands, game.rules
    assert bands
    switches = [each.key for each in rules.options if each.default is False]
    variants: list[dict[str, Any]] = [{}, *({key: True} for key in switches)]
    for seed, (seats, options) in enumerate(product((4, rules.counts({})[-1]), variants)):
        voice = game.voice("en", NAMES[:seats])
        for view, recent in _moments(game, seats, options, seed):
            bands.board(view, recent, voice)
            bands.table(view, recent, voice)
            bands.panel(view, recent, voice)


def _moments(
    game: Game, seats: int, options: dict[str, Any], seed: int
) -> Iterator[tuple[object, list[Event]]]:
    rules, chance, moments = game.rules, FastChance(seed), []
    state, _ = rules.start(seats, rules.settle(seats, options), chance)
    while asked := rules.decisions(state):
        events = rules.play(state, asked[0].seat, random_move(asked[0], chance), chance).events
        viewer = (rules.decisions(state) or asked)[0].seat
        moments.append((rules.view(state, viewer), list(visible(events, viewer))))
    yield from moments[:: -math.ceil(len(moments) / MOMENTS)]


def _chosen(pixels: Counter[Rgb]) -> Iterator[Rgb]:
    """Each next colour is the one that those before it serve worst."""
    weights = {colour: count**DAMPING for colour, count in pixels.items() if count >= RARE}
    losses = {colour: weight * 3 * 255**2 for colour, weight in weights.items()}
    for _ in range(COLOURS):
        yield (worst := max(losses, key=losses.__getitem__))
        for colour, weight in weights.items():
            losses[colour] = min(losses[colour], weight * math.dist(colour, worst) ** 2)


if __name__ == "__main__":
    main()
