"""The panel at its limits, the story and the rulebook, as a player reads them."""

import pytest

from bot.engine import Picker
from bot.games.citadels import GAME
from bot.games.citadels.presenter import board, plan_panel, rulebook
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import Character, District
from bot.games.citadels.rules.game import RULES
from bot.testing import screens
from bot.testing.setups import LANGUAGES
from tests.games.citadels.scene import KINDS, THIRTY, VOICE, A, B, C, Scene, crowded, plain


def labels(screen):
    return [plain([choice.label]) for choice in screens.choices_of(screen)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("character", ["assassin", "magician", "architect", "warlord"])
def test_thirty_cards_and_seven_long_names_fit_with_every_card_in_reach(character, language):
    scene, voice = crowded(character).play("coins"), GAME.voice(language)
    view, decision = scene.view(A), scene.decision
    shown = screens.panel_screens(GAME, view, decision, voice)
    screens.check_reaches(shown, decision)
    for screen in shown.values():
        screens.check_screen(screen, 7, 2_400, decision.subset)
    built = {move.args[0] for move in screens.moves_on(shown) if move.verb == "build"}
    assert built == set(KINDS)
    screens.check_lines(board.lines(view, voice), 7, 3_000)


def test_any_of_thirty_cards_can_be_redrawn():
    scene = crowded("magician")
    (picker,) = (control for control in scene.panel(A).controls if isinstance(control, Picker))
    assert len(picker.choices) == 30
    assert labels(scene.panel(A, moves.exchange(scene.hand(A)))) == ["Redraw 30 cards"]


def test_a_turn_can_be_planned_with_thirty_cards():
    scene = Scene.holding("thief warlord king bishop")
    view = scene.set(B, coins=9, hand=" ".join(THIRTY)).view(B)
    screen = plan_panel.screen(view, None, None, VOICE)
    screens.check_screen(screen, 7, 600)
    assert {choice.move.args[-1] for choice in screens.choices_of(screen)} >= set(KINDS)


def test_a_turn_is_told_on_one_line():
    scene = Scene.holding("thief merchant warlord architect").set(B, city="tavern", hand="market")
    scene.events.clear()
    scene.play("rob merchant", "coins end", "coins", "build market")
    assert scene.story(C).splitlines()[:3] == [
        "**A**: Will rob the ⚖️ Merchant. Took 2 coins.",
        "Nobody answered for the King and Bishop.",
        "**B** is the ⚖️ Merchant. Lost 2 coins to the Thief, A. Got 1 coin extra. Took 2 coins. "
        "Built the 🍀 Market. Collected 2 coins of income.",
    ]


def test_every_component_and_option_has_a_page():
    keys = {page.key for page in rulebook.pages(None, VOICE)}
    assert {thing.key for thing in (*Character, *District, *RULES.options)} <= keys


def test_the_rulebook_follows_the_tables_options():
    def text(key, **options):
        return next(page.text for page in rulebook.pages(options, VOICE) if page.key == key)

    assert "**5 districts**" in text("overview", target_districts=5)
    assert "the crown stays" in text("king", kings_power=False)
    assert "the crown stays" not in text("king")
    assert "27 + 4 + 3 = **34**" in text("scoring")
