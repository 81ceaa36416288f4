"""The bands keep their limits and stay legible, up to the most crowded table."""

from itertools import combinations

import pytest

from bot.drawing import BAND_HEIGHT, PANEL_HEIGHT, WIDTH
from bot.games.citadels import GAME
from bot.games.citadels.presenter import names, picture
from bot.games.citadels.presenter.picture import buildings, layout
from bot.games.citadels.rules import events
from bot.games.citadels.rules.components import Character, District
from bot.testing import screens
from bot.testing.setups import LANGUAGES
from tests.games.citadels.scene import DECK, KINDS, VOICE, A, B, Scene, crowded, played


def largest_hand():
    scene = crowded("warlord").set(A, hand=" ".join(DECK[:-2]), city="")
    for seat in range(1, 7):
        scene.set(seat, city="")
    return scene


def largest_cities():
    """All but one card of the deck are built, and most cities have a third row."""
    scene, deck = crowded("warlord").set(A, hand="university"), list(DECK)
    for seat, size in enumerate([0, 12, 11, 11, 11, 11, 8]):
        scene.set(seat, coins=99, city=" ".join(deck.pop(-2) for _ in range(size)))
    scene.table.round.killed, scene.table.round.robbed = Character.BISHOP, Character.MERCHANT
    scene.table.first_complete = scene.table.crown = B
    return scene


def two_characters_each():
    return Scene(3).draft("king bishop merchant warlord thief assassin").set(B, coins=120)


def texts(blocks, voice=VOICE):
    return [label.text for label in layout.paint(blocks, voice).labels]


def check_legible(blocks, most, voice):
    canvas = layout.paint(blocks, voice)
    assert canvas.height <= most
    for text, box, _ in canvas.labels:
        assert box.x >= 0 and box.right <= WIDTH and box.y >= 0 and box.bottom <= canvas.height
        if text.endswith("…"):
            assert len(text) > 3 and any(name.startswith(text[:-1]) for name in voice.names)
    boxes = [(label.text, label.box.inset(0.5)) for label in canvas.labels]
    assert [
        (text, its_text)
        for (text, one), (its_text, other) in combinations(boxes, 2)
        if one.x < other.right and other.x < one.right
        if one.y < other.bottom and other.y < one.bottom
    ] == []


def check_bands(view, recent, voice):
    check_legible(picture.panel_blocks(view, recent, voice), PANEL_HEIGHT, voice)
    board = picture.board_blocks(view, recent, voice)
    assert len(board) <= 5
    for band in (picture.table_blocks(view, recent, voice), *board):
        check_legible(band, BAND_HEIGHT, voice)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "make", [lambda: crowded("warlord"), largest_hand, largest_cities, two_characters_each]
)
def test_no_text_overlaps_and_only_long_names_are_cut(make, language):
    view = make().view(A)
    voice = GAME.voice(language, screens.long_names(len(view.table.players)))
    check_bands(view, [events.Destroyed(A, B, District.DRAGON_GATE, 5)], voice)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_bands_of_a_played_game_are_legible(language):
    voice = GAME.voice(language, screens.long_names(4))
    for view, _, recent in list(played(4, seed=1))[1::25]:
        check_bands(view, recent, voice)


def test_the_board_names_every_card_and_the_panel_shows_a_hand_of_thirty():
    view = crowded("warlord").view(A)
    written = "".join(t for band in picture.board_blocks(view, [], VOICE) for t in texts(band))
    for card in KINDS:
        assert names.district(card, VOICE).replace(" ", "") in written.replace(" ", "")
    assert "Your hand" in texts(picture.panel_blocks(view, [], VOICE))


def test_the_panel_shows_your_hand_and_what_your_purple_districts_do():
    scene = Scene.holding("king bishop merchant warlord").set(A, city="library", hand="temple")
    assert {"Temple", "🔮Library: keep 2 when you draw"} <= set(
        texts(picture.panel_blocks(scene.view(A), [], VOICE))
    )
    assert "Temple" not in texts(picture.panel_blocks(scene.view(B), [], VOICE))


@pytest.mark.parametrize("cards", [3, 8, 14, 30])
def test_what_a_crowded_picture_leaves_out_is_in_the_text_once(cards):
    hand = [*KINDS[:cards], District.SMITHY]
    view = crowded("warlord").set(A, city="library", hand=" ".join(hand)).view(A)
    screen = GAME.presenter.panel.screen(view, None, None, VOICE)
    drawn = texts(picture.panel_blocks(view, [], VOICE))
    with_picture = "".join("".join([*drawn, *screen.lines]).split())
    wanted = [names.district(card, VOICE) for card in hand]
    wanted += [names.with_short_effect(card, VOICE) for card in (District.LIBRARY, District.SMITHY)]
    assert [each for each in wanted if "".join(each.split()) not in with_picture] == []
    assert set(screen.lines).isdisjoint(screen.picture_text)


@pytest.mark.parametrize("card", [District.PALACE, District.CASTLE, District.FORTRESS])
def test_domes_spires_and_towers_are_the_same_on_both_sides(card):
    for outline in buildings._outlines(card):
        middle = (outline[0][0] + outline[-1][0]) / 2
        corners = {(round(x - middle, 3), round(y, 3)) for x, y in outline}
        assert corners == {(-x, y) for x, y in corners}
