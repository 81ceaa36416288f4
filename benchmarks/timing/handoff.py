"""All that a hand-off costs with its pictures, beside the fixed Pillow scene."""

from functools import partial
from statistics import mean, median

from benchmarks.timing.figure import Figure, of_cpu
from benchmarks.timing.pictures import scene_cpu
from benchmarks.timing.stock import Pattern
from benchmarks.timing.venue import NAMES, Seated, Venue, venue
from bot import games
from bot.sandbox import Message

MOST_HAND_OFFS = 60
WARM_UP = 2


async def measure() -> list[Figure]:
    """Each game is dealt anew in each language, and the tables take turns."""
    patterns = [
        Pattern(key, seed, language=language)
        for seed, language in enumerate(NAMES)
        for key in games.FOLDERS
    ]
    costs: dict[str, list[tuple[float, float]]] = {key: [] for key in games.FOLDERS}
    scenes = []
    async with venue(patterns, pictures=True) as place, place.running() as bot:
        for number in range(MOST_HAND_OFFS):
            for pattern, table in zip(patterns, place.tables, strict=True):
                if (cost := await _hand_off(place, table)) and number >= WARM_UP:
                    costs[pattern.game].append(cost)
            scenes.append(scene_cpu())
        if bot.workers():
            raise RuntimeError("The bot has started a process, whose time is not counted")
    scene = median(scenes)
    moves, plays = zip(*(cost for of_game in costs.values() for cost in of_game), strict=True)
    return [
        *(of_cpu(f"{key} ({len(of)})", mean(map(sum, of)), scene) for key, of in costs.items()),
        of_cpu("all: the move and its table message", mean(moves), scene, judged=False),
        of_cpu("all: Play", mean(plays), scene, judged=False),
    ]


async def _hand_off(place: Venue, table: Seated) -> tuple[float, float] | None:
    """The cost of the next move that calls someone new, and of their Play."""
    while before := table.waited_for():
        last_post = table.thread.last()
        move = await place.move(table)
        assert move is not None and table.panel and table.panel.only_for
        mover, waiting = table.panel.only_for, table.waited_for()
        called = [user for user in waiting if user not in before]
        if not waiting:
            break
        _check_drawn(table.panel)
        if mover not in waiting:
            # Their next turn comes hours later, when this panel can no longer be redrawn.
            more = partial(table.press, mover.click, table.panel, f"more:{table.id}")
            await place.cost(more)
        if called:
            if (post := table.thread.last()) is not last_post:
                _check_drawn(post)
            play = await place.cost(table.play(called[0]))
            _check_drawn(table.panel)
            return move, play
    return None


def _check_drawn(message: Message | None) -> None:
    if not (message and message.files):
        raise RuntimeError(f"A picture was dropped from {message!r}")
