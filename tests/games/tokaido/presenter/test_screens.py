"""What a player reads: labels, the help and the picture."""

from itertools import combinations

import pytest

from bot.drawing import WIDTH, has_sign
from bot.engine import Move
from bot.games.tokaido import GAME
from bot.games.tokaido.presenter import names, picture, signs
from bot.games.tokaido.presenter.rulebook.readings import READINGS
from bot.games.tokaido.rules.components import Achievement, Item, Stop, Traveller
from bot.games.tokaido.rules.public import Part
from tests.games.tokaido.scenes import VOICE, Scene
from tests.suite.catalogue import LANGUAGES
from tests.suite.screens import buttons_of, choices_of, long_names


def panel(scene, draft=None):
    return GAME.presenter.panel.screen(scene.view(), scene.asked, draft, VOICE)


def test_a_stop_says_what_it_gives_and_whether_you_move_again():
    scene = Scene(at=(7, 13, 12, 10), coins=4).painted(sea=2)
    assert [button.label for button in buttons_of(panel(scene))] == [
        "8 · Village: souvenirs ↻",
        "9 · Temple: donate ↻",
        "11 · Sea, part 3: +3",
        "14 · Inn: a meal",
    ]
    described = GAME.presenter.wording.move(scene.view(), Move.parse("go 8"), VOICE)
    assert described == "8 · Village: 3 souvenirs, you have 4 coins (you move again)"


def test_a_basket_shows_its_price_and_points():
    scene = Scene(traveller="sasayakko").give("sake").play("go 1", souvenirs=["koma", "geta"])
    assert "Geta and Koma, 2 coins: +8" in [choice.label for choice in choices_of(panel(scene))]


def test_moves_with_an_amulet_wait_behind_one_button():
    scene = Scene(crossroads=True).give("hospitality").play("go 14", meals=["fugu"])
    (part,) = [choice for choice in choices_of(panel(scene)) if choice.part]
    assert "Fugu, free: +6" in [choice.label for choice in choices_of(panel(scene, part.move))]


def test_why_not_explains_each_closed_stop():
    scene = Scene(at=(8, 13, 12, 10), coins=0)
    assert GAME.presenter.panel.why_not(scene.view(), scene.asked, VOICE)[:2] == [
        "**9 Temple**: You need a coin to stop at a village or a temple.",
        "**10 Encounter**: Space 10 is taken.",
    ]


def test_the_help_has_a_page_for_every_component_and_option():
    keys = {page.key for page in GAME.presenter.rulebook.pages(None, VOICE)}
    options = (*(option.key for option in GAME.rules.options), *GAME.rules.presets)
    assert keys >= {*names.CARDS, *Stop, "gamble", "cherry", "bathhouse", *READINGS}
    assert keys >= {f"option-{key}" for key in options}
    assert keys >= {f"achievement-{achievement}" for achievement in Achievement}


def test_the_help_follows_the_tables_options():
    def village(**options):
        pages = GAME.presenter.rulebook.pages(GAME.rules.with_defaults(options), VOICE)
        return next(page.text for page in pages if page.key == "village")

    assert "toll" in village(village_toll=True) and "toll" not in village()
    assert "legendary" in village(crossroads=True) and "legendary" not in village()


def test_every_sign_can_be_drawn():
    every = (*signs.STOP.values(), *signs.KIND.values(), *signs.ACTIVITY.values())
    assert all(map(has_sign, every))


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > 0.5 and min(one.bottom, other.bottom) - max(one.y, other.y) > 0.5


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("inn", [0, 14, 27, 41])
def test_no_text_of_the_fullest_picture_overlaps_and_only_names_are_cut(language, inn):
    scene = Scene(at=(inn,) * 5, crossroads=True).give("hospitality", "friendship", "contemplation")
    for player in scene.players:
        player.traveller, player.coins, player.donated = Traveller.GOTOZAEMON, 28, 15
        player.items = list(Item)
        player.score(Part.MEALS, 128)
    voice = GAME.voice(language, long_names(5))
    labels = picture.paint(scene.view(), [], voice).labels
    assert [(a.text, b.text) for a, b in combinations(labels, 2) if overlap(a.box, b.box)] == []
    assert all(label.box.x >= 0 and label.box.right <= WIDTH for label in labels)
    assert sum(label.text.endswith("…") for label in labels) == len(scene.players)
