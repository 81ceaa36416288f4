"""The help has a page for everything."""

from bot.games.colt_express import GAME
from bot.games.colt_express.presenter import rulebook, signs
from bot.games.colt_express.presenter.rulebook.readings import READINGS
from bot.games.colt_express.rules import components
from bot.games.colt_express.rules.components import Action, Bandit, LootKind, RoundCard, Turn
from tests.games.colt_express.scene import RULES, plain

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
