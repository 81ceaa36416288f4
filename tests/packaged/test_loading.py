"""Packages are found, and one that cannot be used is named and harms no other."""

import pytest

from bot import games
from bot.chat.slash import new_options
from bot.packaged.vetting import RESERVED_KEYS, SHARED_OPTIONS, SHARED_SUBCOMMANDS
from tests.packaged.installing import PIG, install_pig


def test_a_package_adds_a_game_after_the_bundled_ones(site):
    site.install_example()
    assert games.installed() == [*games.FOLDERS, "bids"]
    assert games.every()[-1] is games.get("bids") and not games.rejected()
    site.uninstall("turnwise-bids")
    with pytest.raises(KeyError):
        games.get("bids")


def commands(*given):
    return f"GAME = replace(GAME, commands=[{', '.join(f'MoveCommand{e}' for e in given)}])"


FAULTS = [
    ("pig", "import no_such_library", "ModuleNotFoundError: No module named 'no_such_library'"),
    ("pig", "1 / 0", "faulty.py, line"),
    ("pig", "def (", "SyntaxError"),
    ("pig", "sys.exit(3)", "SystemExit"),
    ("pig", "del GAME", "AttributeError"),
    ("pig", "GAME = Pig()", "must name a bot.engine.Game, not a Pig"),
    ("pig", "GAME = replace(GAME, key='hog')", "named after the game's key, hog"),
    ("pig", "GAME = make_game('pig', __name__, Pig(), None)", "need lines(view, voice)"),
    ("pig", "GAME.presenter.wording.title = lambda voice: ''", "no text for its title"),
    ("pig", "GAME.presenter.wording.how_to_play = lambda voice: 1 / 0", "ZeroDivisionError"),
    ("citadels", "", "belong to another game"),
    ("rules", "", "Turnwise itself uses the name rules"),
    ("Pig", "", "a letter first"),
    ("pig", commands(("new", "Anew")), "subcommand 'new' is in use"),
    ("pig", commands(("roll", "Roll"), ("roll", "Again")), "subcommand 'roll' is in use"),
    ("pig", commands(("Roll on", "Roll")), "in lower case"),
    ("pig", commands(("roll", "Roll", "dice")), "no text for the command roll"),
    ("pig", commands(*((f"v{n}", "A verb") for n in range(23))), "more than 22 commands"),
    ("pig", "Pig.options = (Option('pace', False),)", "option 'pace' is in use"),
    ("pig", "Pig.options = (Option('goal', 5, (10, 20)),)", "hold its default"),
    ("pig", "Pig.options = (Option('goal', 1, tuple(range(26))),)", "more than 25 values"),
    ("pig", "Pig.players = range(0)", "Rules.players"),
    (
        "pig",
        "Pig.options = [Option(k, 'a' * 99, tuple(c * 99 for c in 'abcdefghij')) for k in 'wxyz']",
        "more than 7,000 characters",
    ),
]


@pytest.mark.parametrize(("key", "fault", "reason"), FAULTS, ids=[each[2] for each in FAULTS])
def test_a_faulty_package_is_named_and_left_out(site, key, fault, reason):
    install_pig(site, key, fault, name="faulty")
    install_pig(site, "sound")
    assert games.installed() == [*games.FOLDERS, "sound"]
    [rejected] = games.rejected()
    assert f"{key} of the package faulty 1.0" in str(rejected) and reason in str(rejected)
    assert games.get("citadels").package == "bot.games.citadels"


def test_two_packages_with_one_key_are_both_left_out(site):
    install_pig(site, name="one")
    install_pig(site, name="other")
    assert "pig" not in games.installed()
    assert [each.package for each in games.rejected()] == ["one 1.0", "other 1.0"]


@pytest.mark.parametrize(
    ("name", "loads"), [("ぶた", True), (games.get("colt").voice("ja").say("colt"), False)]
)
def test_a_package_brings_its_translations_and_they_may_not_clash(site, name, loads):
    catalogue = f'msgid "pig"\nmsgstr "{name}"\n'
    files = {"hog/__init__.py": "", "hog/game.py": PIG, "hog/locales/ja.po": catalogue}
    site.install("hog", {"pig": "hog.game:GAME"}, files)
    if loads:
        assert games.get("pig").voice("ja").say("pig") == name
    else:
        assert f"command {name!r} is in use" in str(games.rejected()[0])


def test_what_a_package_prints_stays_off_standard_output(site, capsys):
    install_pig(site, then="print('Hello')")
    assert "pig" in games.installed()
    assert capsys.readouterr() == ("", "Hello\n")


async def test_the_reserved_names_are_those_that_the_bot_uses(club):
    registered = {command["name"]: command for command in club.sandbox.commands}
    assert registered.keys() - {*games.FOLDERS} == {*RESERVED_KEYS} - {"turnwise"}
    subcommands = {each["name"]: each for each in registered["colt"]["options"]}
    verbs = {move.verb for move in club.bot.get_cog("ColtExpress").moves}
    assert subcommands.keys() - verbs <= {*SHARED_SUBCOMMANDS}
    own = {option.key for option in games.get("colt").rules.options}
    assert {each["name"] for each in subcommands["new"]["options"]} - own >= {*SHARED_OPTIONS}


@pytest.mark.parametrize(
    ("options", "count"),
    [
        ("[Option('name', False)]", 10),
        ("[Option(f'o{n}', False) for n in range(21)]", 4),
        ("[Option(k, 'a' * 98, tuple(c * 98 for c in 'abcdefghijk')) for k in 'xyz']", 4),
    ],
)
def test_the_other_shared_options_give_way_to_a_games_own(site, options, count):
    install_pig(site, then=f"Pig.options = {options}")
    names = [each.name for each in new_options.for_game(games.get("pig"))]
    assert names[:4] == [*SHARED_OPTIONS] and len(names) == count and "name" not in names
