import json
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot import games
from bot.engine import Level
from bot.locales import languages
from bot.records.checking import check
from bot.records.reading import MOST_BYTES, read
from bot.records.record import BadRecord
from bot.records.telling import tell
from scripts.golden_games import GOLDEN, golden_path, play_and_export
from tests.cli.running import output_of, refusal_of

SEED = bytes(range(16))


@pytest.fixture
def exported(bids):
    return play_and_export(bids, 3, SEED)


def replay(data, *options):
    return output_of("replay", "-", *options, stdin=data)


def changed(text, path, value):
    """An export with the value at a path replaced, or removed if it is `...`."""
    parent = document = json.loads(text)
    for step in path[:-1]:
        parent = parent[step]
    if value is ...:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    return json.dumps(document)


@pytest.mark.parametrize("key", games.FOLDERS)
def test_the_present_rules_still_play_their_golden_game(key):
    """If this fails, raise the rules' version and run scripts/golden_games.py."""
    assert check(read(golden_path(games.get(key)).read_bytes())).checked


@pytest.mark.parametrize("file", sorted(GOLDEN.glob("*.json")), ids=lambda file: file.stem)
def test_every_golden_game_is_told_in_every_language(file):
    stories = set()
    for language in languages():
        told = json.loads(output_of("replay", file, "--json", "--language", language))
        assert told["result"] == json.loads(file.read_bytes())["result"]
        stories.add("\n".join(told["story"]))
    assert len(stories) == len(languages())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("indent", [None, "\t"])
def test_a_file_that_was_only_saved_again_gives_the_same(exported, encoding, indent):
    saved = json.dumps(json.loads(exported), indent=indent, sort_keys=True).replace("\n", "\r\n")
    assert replay(saved.encode(encoding)) == replay(exported)
    assert "Checked: every move" in replay(exported)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["version"], 2, "from a newer version of Turnwise"),
        (["format"], ..., "not a Turnwise export"),
        (["game"], "chess", "no game 'chess'"),
        (["seed"], "00" * 16, "edited or damaged at move 2"),
        (["seed"], "xyz", "hexadecimal digits"),
        (["options", "rounds"], 99, "do not allow 'rounds=99'"),
        (["moves", 3, "move"], "bid 99", "at move 4 (seat 0, 'bid 99'). That move was not legal"),
        (["moves", 1, "seat"], 0, "It was not that seat's turn"),
        (["moves", 1, "seat"], 3, "at move 2: a game for 3 has no seat 3"),
        (["moves", 4, "seat"], "one", "at move 5, in `seat`"),
        (["moves", 2, "events", 0, "card"], 99, "other events than the file has"),
        (["moves", 8], ..., "at move 8. The moves stop there, but the game is not over"),
        (["result", 1, "total"], 999, "the result after move 9. For seat 1"),
        (["result", 2], ..., "3 seats but 2 results"),
    ],
)
def test_an_edit_is_found_and_placed(exported, path, value, message):
    assert message in refusal_of("replay", "-", stdin=changed(exported, path, value))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: b"", "empty"),
        (lambda data: data[: data.rindex(b'"events"')], "near move 9: it is cut short"),
        (lambda data: data.replace(b"bid ", b"\xff", 1), "near move 1: it is not Unicode"),
        (lambda data: data.replace(b'"seats"', b'"seats": 2, "seats"'), "'seats' appears twice"),
        (lambda data: data + b" " * MOST_BYTES, "too large"),
        (lambda data: b"[" * 1_000_000, "nested too deep"),
        (lambda data: b"9" * 100_000, "far too long"),
    ],
)
def test_a_damaged_file_is_refused_with_the_cause(exported, damage, message):
    assert message in refusal_of("replay", "-", stdin=damage(exported.encode()))


def test_a_missing_file_and_an_unknown_language_are_named(exported, tmp_path):
    assert "Cannot read" in refusal_of("replay", tmp_path / "gone.json")
    assert "no language 'xx'" in refusal_of("replay", "-", "--language", "xx", stdin=exported)


def test_after_a_rule_fix_the_story_is_told_unchecked(bids, exported, monkeypatch):
    before = json.loads(replay(exported, "--json"))
    monkeypatch.setattr(type(bids.rules), "version", 2)
    monkeypatch.setattr(bids.rules, "play", None)
    assert json.loads(replay(exported, "--json")) == before | {"checked": False}
    assert "Could not check this game" in replay(exported)


@cache
def random_game(key):
    game = games.get(key)
    return play_and_export(game, game.rules.players[0], SEED, Level.RANDOM)


def paths(value, path=()):
    if isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*path, step)
            yield from paths(inner, (*path, step))


@pytest.mark.parametrize("key", games.FOLDERS)
@given(
    place=st.integers(0, 10**6),
    value=st.sampled_from([..., None, -1, 0, 2, 99, 10**30, 0.5, "", "\x1b[2J", "\ud800", [], {}]),
    other_rules=st.booleans(),
)
def test_any_edit_is_told_harmlessly_or_refused(key, place, value, other_rules):
    text = changed(random_game(key), ["rules_version"], 99) if other_rules else random_game(key)
    places = list(paths(json.loads(text)))
    with suppress(BadRecord):
        data = changed(text, places[place % len(places)], value).encode()
        telling = tell(check(read(data)), "en")
        assert b"\x1b" not in "".join(telling.story + telling.secrets).encode()
