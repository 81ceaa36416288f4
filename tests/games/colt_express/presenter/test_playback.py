"""A robbery's frames, worked out from events alone, agree with what really happened."""

from collections import Counter

import pytest
from msgspec.structs import replace

from bot.engine import fill, visible
from bot.games.colt_express import GAME
from bot.games.colt_express.presenter import playback
from bot.games.colt_express.rules import events as ev
from bot.games.colt_express.rules.public import Phase
from tests.games.colt_express.random_games import SETUPS, random_game
from tests.games.colt_express.scene import PLAYERS, RULES, Scene


def heaps(train):
    return [*train.loot, *(figure.loot for figure in train.figures)]


def check_same(shown, true, known):
    """`known` is the train as the viewer may know it."""
    assert (shown.marshal, shown.neutral_bullets) == (true.marshal, true.neutral_bullets)
    assert [replace(f, loot=()) for f in shown.figures] == [
        replace(f, loot=()) for f in true.figures
    ]
    for heap, true_heap, known_heap in zip(heaps(shown), heaps(true), heaps(known), strict=True):
        assert Counter(t.kind for t in heap) == Counter(t.kind for t in true_heap)
        assert Counter(t.value for t in heap if t.value) <= Counter(t.value for t in known_heap)


def check_game(seats, options, seed):
    starts = None
    for number, (state, _, _, events) in enumerate(random_game(seats, options, seed)):
        viewers = (seed % seats, None)
        if starts is None:
            starts, setting_up = [RULES.view(state, viewer) for viewer in viewers], len(events)
        if number % 12 == 0 or state.phase is Phase.PICKPOCKETING:
            for start in starts:
                check_now(state, start, visible(events[setting_up:], start.seat))
    stored = RULES.load_events(RULES.save_events(events))
    for start in starts:
        check_now(state, start, visible(stored, start.seat))
    robberies = playback.stretches(starts[1], stored)
    check_same(robberies[-1][-1].train, state.train, state.train)
    assert [len(frames[0].rounds) for frames in robberies] == [1, 2, 3, 4, 5]
    for frames, queue in zip(robberies[-2:], (state.last_queue, state.queue), strict=True):
        assert [(s.seat, s.card, s.slot) for s in frames[-1].queue] == [
            (q.seat, q.card, q.slot) for q in queue
        ]
        assert sum(frame.shows_card for frame in frames) == len(queue)
    assert isinstance(robberies[-1][-1].events[0], ev.EventStruck)


def check_now(state, start, seen):
    view, robberies = RULES.view(state, start.seat), playback.stretches(start, seen)
    assert bool(playback.label(view, GAME.voice())) == bool(robberies)
    if robberies:
        check_same(robberies[-1][-1].train, state.train, view.train)
    if view.phase is Phase.ROBBERY and view.resolved:  # one's own face-down cards, and no others
        waiting = robberies[-1][-1].queue[view.resolved + 1 :]
        assert [seen.card for seen in waiting] == [seen.card for seen in view.pending[1:]]


@pytest.mark.parametrize(("seats", "options"), SETUPS)
def test_the_last_frame_is_the_true_train(seats, options):
    for seed in range(6):
        check_game(seats, options, seed)


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "options"), SETUPS)
def test_the_last_frame_is_the_true_train_in_many_games(seats, options):
    for seed in range(6, 106):
        check_game(seats, options, seed)


def test_each_frame_names_player_and_bandit_and_keeps_later_cards_hidden():
    scene = Scene("doc belle ghost", "bridge").put(doc="2i", belle="1i", ghost="3r")
    scene.hold(0, "fire")
    scene.hold(2, "climb")
    start, scene.events = scene.view(1), []
    scene.play("play fire", "draw", "play climb", *["draw"] * 9)
    (frames,) = playback.stretches(start, visible(scene.events, 1))
    assert [fill(" ".join(playback.tell(f, GAME.voice())), PLAYERS) for f in frames] == [
        "**Round 1: Bridge.** The robbery begins, with 2 cards in the queue.",
        "🔫 Ana (Doc) shoots Ben (Belle).",
        "🪜 Cho (Ghost) climbs down into car 3.",
    ]
    assert [frame.queue[1].card is None for frame in frames] == [True, True, False]
    assert [frame.train.figure("belle").wounds for frame in frames] == [0, 1, 1]
    assert [frame.train.figure("ghost").spot for frame in frames] == [7, 7, 6]
