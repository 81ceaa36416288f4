"""The help, and the signs that it shares with the pictures."""

from bot.drawing import has_sign
from bot.games.tokaido import GAME
from bot.games.tokaido.presenter import names, signs
from bot.games.tokaido.presenter.rulebook.readings import READINGS
from bot.games.tokaido.rules.components import Achievement, Stop
from tests.games.tokaido.scenes import VOICE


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
    every += (*signs.RACE.values(), signs.COIN, signs.POINTS)
    assert all(map(has_sign, every))
