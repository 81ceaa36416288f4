"""Every band keeps its size, and stays legible however full it is."""

from itertools import combinations, islice

import pytest

from bot.drawing import BAND_HEIGHT, PANEL_HEIGHT, WIDTH
from bot.engine import visible
from bot.games.colt_express import GAME
from bot.games.colt_express.presenter import picture, playback
from bot.games.colt_express.rules.components import (
    BULLET,
    OPEN_TRACK,
    STATIONS,
    Bandit,
    action_deck,
)
from bot.games.colt_express.rules.public import Phase, Queued
from bot.games.colt_express.rules.train import JEWEL, STRONGBOX
from tests.games.colt_express.random_games import SETUPS, random_game
from tests.games.colt_express.scene import RULES, Scene, purse

LANGUAGES = ["en", "ja", "zh-TW"]
NAMES = ["W" * 32, "W" + "名" * 31] * 3
TABLES = ["cheyenne+ghost django+doc", "cheyenne django ghost doc", " ".join(Bandit)]


def check_band(band, most):
    height, labels = band.height or band.canvas.height, band.canvas.labels
    assert height <= min(most, band.canvas.height)
    for text, box, _ in labels:
        assert "…" not in text or (text.startswith("W") and len(text) > 3), text
        assert box.x >= 0 and box.right <= WIDTH and box.y >= -0.5 and box.bottom <= height, text
    for (text, one, _), (other_text, other, _) in combinations(labels, 2):
        across = min(one.right, other.right) - max(one.x, other.x)
        down = min(one.bottom, other.bottom) - max(one.y, other.y)
        assert across <= 0 or down <= 0, (text, other_text)


def check_view(view, events, language):
    voice = GAME.voice(language, NAMES[: view.seats])
    check_band(picture.panel_band(view, events, voice), PANEL_HEIGHT)
    for band in picture.board_bands(view, events, voice):
        check_band(band, BAND_HEIGHT)


def fullest(bandits, round_card):
    """More loot, wounds and cards everywhere than one game can hold."""
    scene = Scene(bandits, expert="+" not in bandits)
    state = scene.state
    state.rounds[-1] = round_card
    heap = (*[purse(value, 0) for value in range(250, 501, 50)] * 2, *[JEWEL] * 6, STRONGBOX)
    scene.train.loot = [(*heap[5:], STRONGBOX)] * len(scene.train.loot)
    for figure in scene.train.figures:
        figure.loot, figure.wounds, figure.hits, figure.spot = heap, 22, 6, 2
    for player in state.players:
        deck = action_deck(player.bandits)
        player.hand = [*deck, *[BULLET] * 10]
        player.discards = list(player.hand) if state.expert else []
    state.slot = len(state.schedule) - 1
    state.queue = [
        Queued(slot.seat, state.players[slot.seat].hand[0], slot.number)
        for slot in state.schedule[:-1]
    ]
    return scene


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("bandits", TABLES)
def test_nothing_overlaps_on_the_fullest_board_and_only_names_are_cut(bandits, language):
    for round_card in (*OPEN_TRACK, *STATIONS):
        scene = fullest(bandits, round_card)
        check_view(scene.view(0), scene.events, language)
    scene.state.phase = Phase.OVER
    check_view(scene.view(None), [], language)


@pytest.mark.parametrize(("seats", "options"), SETUPS)
def test_the_bands_of_real_games_are_legible(seats, options):
    start = None
    for number, (state, decision, _, events) in enumerate(random_game(seats, options, seed=1)):
        start = start or RULES.view(state, 0)
        if number % 25 == 0 or not state.rounds:
            seen = visible(events[-9:], decision.seat)
            check_view(RULES.view(state, decision.seat), seen, LANGUAGES[number % 3])
    voice = GAME.voice("ja", NAMES[:seats])
    for frame in islice(playback.stretches(start, events)[-1], None, None, 3):
        check_band(picture.frame_band(frame, voice), PANEL_HEIGHT)


def test_the_queue_is_numbered_in_the_order_in_which_it_is_carried_out():
    scene = Scene("doc belle tuco", "angry-marshal")
    for seat in range(3):
        scene.hold(seat, "move")
    scene.play(*["draw"] * 9, "play move", "play move")
    labels = picture.panel_band(scene.view(1), [], GAME.voice("en", "ABC")).canvas.labels
    rows = {label.text: label.box.y for label in labels if label.text in ("Doc", "Belle", "Tuco")}
    in_queue = [label for label in labels if label.box.x > 350 and label.box.y > rows["Doc"]]
    owners = {its.text: min(rows, key=lambda who: abs(rows[who] - its.box.y)) for its in in_queue}
    assert owners == {"1": "Doc", "2": "Tuco"}
