"""A finished game as steps to page through, each in its round, with every secret told."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from bot.engine import Event
from bot.tables.errors import game_code
from bot.tables.play.history import History

MOST_JOINED = 8


@dataclass
class Step:
    """Some turns in a row and the spectator's view after them, or one frame of a playback."""

    round: int
    view: object
    events: Sequence[Event] = ()
    frame: object = None


def steps(past: History) -> list[Step]:
    turns = _turns(past)
    with game_code(past.table.id):
        return list(_with_frames(past, turns) if past.game.presenter.playback else turns)


def _turns(past: History) -> list[Step]:
    """Turns of one kind that change no score, such as the picks of a draft, make one step."""
    rules, stage = past.game.rules, past.game.policy.computer.stage
    hand_offs = [row for row in past.rows if row.snapshot]
    found: list[Step] = []
    events = past.all_events(past.rows[:1])
    state = past.state_after(hand_offs[0])
    with game_code(past.table.id):
        found.append(Step(stage(state), rules.view(state, None), events))
        last_kind, joined = None, 0
        for before, after in pairwise(hand_offs):
            asked = [each.kind for each in rules.decisions(state)][:1]
            round_, state = stage(state), past.state_after(after)
            events = past.all_events(past.rows[before.number + 1 : after.number + 1])
            kind = (round_, asked) if before.scores == after.scores else None
            joined = joined + 1 if kind and kind == last_kind and joined + 1 < MOST_JOINED else 0
            earlier = found.pop().events if joined else ()
            found.append(Step(round_, rules.view(state, None), [*earlier, *events]))
            last_kind = kind
    return found


def _with_frames(past: History, turns: list[Step]) -> Iterator[Step]:
    """From where a round begins to run by itself, its frames take the place of its turns."""
    playback = past.game.presenter.playback
    assert playback

    def frames_until(last: int) -> list[object]:
        events = [event for turn in turns[: last + 1] for event in turn.events]
        return [frame for each in playback.stretches(turns[0].view, events) for frame in each]

    shown = 0
    for round_, group in groupby(range(len(turns)), lambda at: turns[at].round):
        positions = list(group)
        quiet = bisect_right(positions, shown, key=lambda at: len(frames_until(at)))
        yield from (turns[at] for at in positions[:quiet])
        frames, view = frames_until(positions[-1]), turns[positions[0]].view
        yield from (Step(round_, view, frame=frame) for frame in frames[shown:])
        shown = len(frames)
    if shown:
        yield Step(turns[-1].round, turns[-1].view)
