"""The help has a page for everything, and the fullest picture stays legible."""

from itertools import combinations

import pytest

from bot.drawing import WIDTH
from bot.games.colt_express import GAME
from bot.games.colt_express.presenter import picture, rulebook, signs
from bot.games.colt_express.presenter.rulebook.readings import READINGS
from bot.games.colt_express.rules import components
from bot.games.colt_express.rules.components import Action, Bandit, LootKind, RoundCard, Turn
from bot.games.colt_express.rules.train import JEWEL, STRONGBOX
from tests.games.colt_express.scene import RULES, Scene, plain, purse

PAGES = {page.key: page for page in rulebook.pages(None, GAME.voice())}


def test_every_component_and_option_has_a_page():
    wanted = {
        *(f"card-{action}" for action in Action),
        *(f"bandit-{bandit}" for bandit in Bandit),
        *(f"loot-{kind}" for kind in LootKind),
        *(f"round-{card}" for card in RoundCard),
        *(f"turn-{turn.name.lower()}" for turn in Turn),
        *(f"option-{option.key}" for option in RULES.options),
    }
    assert wanted | READINGS.keys() <= PAGES.keys()


def test_the_help_gives_the_figures_of_the_rules():
    assert f"${components.JEWEL_VALUE}" in PAGES["loot-jewel"].text
    assert "$250×8 · $300×2" in PAGES["loot-purse"].text
    assert "5 or more players: ☀️ Standard · ⏩ Speed-up" in plain(
        PAGES["round-bridge"].text.splitlines()
    )


def test_the_help_follows_the_tables_options():
    options = RULES.settle(6, {"sealed_rounds": True})
    pages = {page.key: page.text for page in rulebook.pages(options, GAME.voice())}
    assert "Sealed rounds" in pages["round"] and "Sealed rounds" not in PAGES["round"].text
    assert pages["bandit-ghost"].startswith("Is dealt 7 cards")


def test_no_two_things_share_a_sign():
    tables = (signs.BANDITS, signs.ACTIONS, signs.LOOT, signs.TURNS, signs.ROUND_CARDS)
    used = [sign for table in tables for sign in table.values()]
    assert len(set(used)) == len(used)


@pytest.mark.parametrize("language", ["en", "ja", "zh-TW"])
def test_no_text_overlaps_on_the_fullest_board_and_only_names_are_cut(language):
    scene = Scene(" ".join(Bandit), "take-it-all", expert=True)
    heap = (*[purse(500)] * 12, *[JEWEL] * 6, STRONGBOX, STRONGBOX)
    scene.train.loot = [heap[7:]] * len(scene.train.loot)
    for figure in scene.train.figures:
        figure.loot, figure.wounds = heap, 22
    view = scene.view(0)
    labels = picture.paint(view, scene.events, GAME.voice(language, ["W" * 32] * 6)).labels
    assert [label.text for label in labels if "…" in label.text and "W" not in label.text] == []
    assert all(label.box.x >= 0 and label.box.right <= WIDTH for label in labels)
    for (text, one, _), (other_text, other, _) in combinations(labels, 2):
        apart = one.right <= other.x or other.right <= one.x
        assert apart or one.bottom <= other.y or other.bottom <= one.y, (text, other_text)
