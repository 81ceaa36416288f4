"""The fullest board of each game, beside a fixed Pillow scene."""

import io
import random
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import median

from PIL import Image, ImageDraw, ImageFont

from benchmarks.timing.figure import Figure, of_cpu
from bot import games
from bot.drawing import caches
from bot.engine import Event, FastChance, Game, Level, visible

GAMES_EACH = 3
NAMES = {"en": "Player of many games", "ja": "ゲームがだいすきなひと", "zh-TW": "喜歡玩桌遊的玩家"}


async def measure() -> list[Figure]:
    return [figure for game in games.every() if game.presenter.bands for figure in _fullest(game)]


def _fullest(game: Game) -> list[Figure]:
    """All of a board's bands: with no letter, sign or shape kept, and then with all of them."""
    bands, cold, warm, scenes = game.presenter.bands, [], [], []
    assert bands
    for seed in range(GAMES_EACH):
        boards = list(_boards(game, seed))
        for language, name in NAMES.items():
            names = [f"{name} {seed}{seat}" for seat in range(game.rules.counts({})[-1])]
            voice = game.voice(language, names)
            times = []
            for board in boards:
                times.append(_cold_and_warm(partial(bands.board, *board, voice)))
                scenes.append(scene_cpu())
            cold.append([first for first, _ in times])
            warm.append([again for _, again in times])
    return [
        of_cpu(game.key, _slowest_stage(cold), median(scenes)),
        of_cpu(f"{game.key}, drawn again", _slowest_stage(warm), median(scenes), judged=False),
    ]


def _slowest_stage(times: list[list[float]]) -> float:
    return float(max(median(stage) for stage in zip(*times, strict=True)))


def _boards(game: Game, seed: int) -> Iterator[tuple[object, Sequence[Event]]]:
    """A player's view at each sixth of a game with the most players, and at its end."""
    rules, chance, seats = game.rules, FastChance(seed), game.rules.counts({})[-1]
    state, _ = rules.start(seats, rules.settle(seats, {}), chance)
    views, events = [], []
    while asked := rules.decisions(state):
        move = game.choose(Level.NORMAL, rules.view(state, asked[0].seat), asked[0], chance)
        events.append(visible(rules.play(state, asked[0].seat, move, chance).events, 0))
        views.append(rules.view(state, 0))
    for sixth in range(1, 7):
        end = len(views) * sixth // 6
        yield views[end - 1], [event for step in events[end - seats : end] for event in step]


def scene_cpu() -> float:
    return _cpu(_scene)


def _cold_and_warm(draw: Callable[[], object]) -> tuple[float, float]:
    caches.clear()
    return _cpu(draw), _cpu(draw)


def _cpu(draw: Callable[[], object]) -> float:
    began = time.process_time()
    draw()
    return time.process_time() - began


_FONT = ImageFont.load_default(20)


def _scene() -> bytes:
    """150 shapes at 2x and 80 labels, with Pillow's quickest reduction and palette."""
    rng = random.Random(0)
    colours = [(rng.randrange(256), rng.randrange(256), rng.randrange(256)) for _ in range(12)]
    image = Image.new("RGB", (2400, 1800), "white")
    draw = ImageDraw.Draw(image)
    for number in range(150):
        x, y = rng.randrange(2200), rng.randrange(1650)
        box = x, y, x + rng.randrange(40, 200), y + rng.randrange(40, 150)
        shape = draw.ellipse if number % 2 else partial(draw.rounded_rectangle, radius=12)
        shape(box, fill=rng.choice(colours), outline="black", width=2)
    image = image.reduce(2)
    draw = ImageDraw.Draw(image)
    for number in range(80):
        draw.text((rng.randrange(1100), rng.randrange(880)), f"Label {number}", "black", _FONT)
    packed = io.BytesIO()
    image.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(packed, "PNG")
    return packed.getvalue()
