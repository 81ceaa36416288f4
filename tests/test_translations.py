import gettext
import io
import json

import pytest
from babel.messages.mofile import write_mo

from scripts import translations

PACKAGES = pytest.mark.parametrize("package", translations.packages(), ids=lambda p: p.name)

SOURCE = """
TITLE = mark("Rules")
def tell(voice, n):
    voice.say("**{player_name}** built the {district}.", district=voice.say("Temple"))
    voice.say_count("One coin", "{count} coins", n)
    voice.say("Yes" if n else "No")
    voice.say(NAMES["not a message"])
"""
BUILT = "**{player_name}** built the {district}."
TRANSLATED = {
    "Rules": ["ルール", "規則"],
    BUILT: ["**{player_name}**が{district}を建てた。", "**{player_name}**建造了{district}。"],
    "Temple": {"ja": "寺院", "zh-TW": "神殿"},
    "One coin": ["金貨{count}枚", "{count}枚金幣"],
    "Yes": ["はい", "是"],
    "No": ["いいえ", "否"],
}


@PACKAGES
@pytest.mark.parametrize("language", translations.languages())
def test_every_message_is_translated(package, language):
    faults = translations.faults(package, language)
    assert not faults, f"{len(faults)} faults; see docs/translating.md"


@PACKAGES
def test_every_message_is_a_literal(package):
    assert translations.source_faults(package) == []


class Project:
    """A small translated project to plant faults in."""

    def __init__(self, root):
        self.root = root
        self.write("bot/words.py", SOURCE)
        self.write("bot/games/dice/__init__.py", 'mark("Roll")')
        self.write("cogs/dice.py", 'mark("Play dice")')
        assert self.fill(TRANSLATED) == 0
        assert self.run("check", "shared") == 0

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def read(self, name="bot/locales/ja.po"):
        return (self.root / name).read_text(encoding="utf-8")

    def run(self, *argv):
        return translations.main(argv, self.root)

    def fill(self, entries, *options):
        self.write("new.json", json.dumps(entries))
        return self.run("fill", "shared", str(self.root / "new.json"), *options)

    def compiled(self, language):
        compiled = io.BytesIO()
        write_mo(compiled, translations.packages(self.root)[0].read(language))
        return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.mark.parametrize(
    ("sound", "planted", "fault"),
    [
        ('msgid "Yes"\nmsgstr "はい"', "", "missing: 'Yes'"),
        ('"はい"', '""', "empty: 'Yes'"),
        ('"はい"', '" "', "empty: 'Yes'"),
        ('msgid "Yes"', '#, fuzzy\nmsgid "Yes"', "fuzzy: 'Yes'"),
        ('msgid "Yes"', 'msgid "Old"\nmsgstr "古"\n\nmsgid "Yes"', "stale: 'Old'"),
        ('msgstr "いいえ"', 'msgstr "いいえ"\n\n#~ msgid "Old"\n#~ msgstr "古"', "stale: 'Old'"),
        ("{district}を", "{地区}を", "mismatched placeholder {district} {地区}"),
        ("{district}を", "{district:d}を", "mismatched placeholder"),
        ("{district}を", "{districtを", "broken placeholder"),
        ("金貨{count}枚", "金貨", "mismatched placeholder {count}"),
        ("**が", "が", "unbalanced Markdown **"),
        ("はい", "`はい", "unbalanced Markdown `"),
        ("はい", "_はい", "unbalanced Markdown _"),
        ('msgstr "はい"', "はい", "not a readable catalogue"),
    ],
)
def test_a_planted_fault_is_found(project, capsys, sound, planted, fault):
    assert sound in project.read()
    project.write("bot/locales/ja.po", project.read().replace(sound, planted))
    assert project.run("check", "shared") == 1
    assert fault in capsys.readouterr().err


@pytest.mark.parametrize("call", ['say(f"Hi {x}")', 'mark("a" + x)', "say_count(one, many, 2)"])
def test_a_message_made_at_run_time_is_found(project, capsys, call):
    project.write("cogs/more.py", call)
    assert project.run("check", "shared") == 1
    assert "cogs/more.py:1" in capsys.readouterr().err


def test_a_game_and_its_cog_have_their_own_catalogue(project):
    assert project.run("update") == 0
    game = project.read("bot/games/dice/locales/zh-TW.po")
    assert '#: cogs/dice.py\nmsgid "Play dice"' in game
    assert "Roll" in game
    assert "Roll" not in project.read()


def test_update_changes_nothing_until_a_message_does(project):
    before = project.read()
    assert "model-written" in before
    assert "nplurals=1" in before
    assert "Date" not in before
    project.write("bot/words.py", "\n\n" + SOURCE)
    project.run("update")
    assert project.read() == before
    project.write("bot/words.py", SOURCE.replace("Temple", "Temples"))
    project.run("update")
    assert project.read() == before.replace("Temple", "Temples").replace("寺院", "")


def test_numbers_outlast_edits_to_the_source(project, capsys):
    project.write("cogs/more.py", 'mark("Join")')
    capsys.readouterr()
    project.run("missing", "shared", "--json")
    listed = json.loads(capsys.readouterr().out)
    assert listed["languages"] == ["ja", "zh-TW"]
    [(number, message)] = listed["shared"].items()
    project.write("cogs/more.py", 'mark("Leave"), mark("Join")')
    assert project.fill({number: ["参加", "加入"]}) == 0
    assert project.compiled("zh-TW").gettext(message) == "加入"
    assert project.compiled("zh-TW").ngettext("One coin", "{count} coins", 1) == "{count}枚金幣"


def test_fill_keeps_the_sound_and_names_the_rest(project, capsys):
    entries = {BUILT: ["建てた", 3], "Nonsense": ["a", "b"], "No": "否", "Yes": {"ja": "ええ"}}
    assert project.fill(entries) == 1
    assert len(capsys.readouterr().err.splitlines()) == 4
    assert project.compiled("ja").gettext("Yes") == "ええ"
    assert project.compiled("ja").gettext(BUILT) == TRANSLATED[BUILT][0]


def test_a_new_language_gets_its_plural_forms(project):
    assert project.run("update", "--language", "pl") == 0
    assert translations.languages(project.root) == ["ja", "pl", "zh-TW"]
    forms = ["Moneta", "{count} monety", "{count} monet"]
    assert project.fill({"One coin": {"pl": forms[:2]}}) == 1
    assert project.fill({"One coin": {"pl": forms}}) == 0
    assert [project.compiled("pl").ngettext("One coin", "", n) for n in (1, 3, 5)] == forms


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["update", "chess"], "Choose from shared, dice"),
        (["update", "--language", "klingon"], "not a language"),
        (["fill", "nowhere.json"], "Cannot read nowhere.json"),
    ],
)
def test_bad_arguments_are_named(project, capsys, argv, cause):
    assert project.run(*argv) == 1
    assert cause in capsys.readouterr().err
