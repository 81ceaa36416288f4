import re
from contextlib import suppress
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.cli.config_file import load
from bot.cli.config_values import BadConfig, config_from
from bot.config import Config, DiscordConfig, Limits, LogConfig

EXAMPLE = Path(__file__).parents[1] / "config.example.toml"
KEYS = [
    (section.name, key)
    for section in msgspec.structs.fields(Config)
    for key in section.type.__struct_fields__
]
TOKEN = "MTIz.Secret-x_y"
SAMPLE = f"""# 設定
[discord]
token = "{TOKEN}"
api_url = "http://127.0.0.1:9/api/v10"
shard_count = 4
shard_ids = [0, 1]
[limits]
tables_per_server = 2000
[log]
level = "debug"
"""
MEANT = Config(
    DiscordConfig(TOKEN, "http://127.0.0.1:9/api/v10", shard_count=4, shard_ids=[0, 1]),
    limits=Limits(tables_per_server=2000),
    log=LogConfig("debug"),
)


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)

    def read(text, encoding="utf-8"):
        (tmp_path / "config.toml").write_bytes(text.encode(encoding))
        return load(tmp_path / "config.toml")

    return read


def test_the_example_has_every_key_with_its_default(read):
    example = EXAMPLE.read_text()
    assert read(example) == read("") == load(None) == Config()
    assert re.findall(r"(?m)^(?:# )?(\w+) = ", example) == [key for _, key in KEYS]
    assert read(re.sub(r"(?m)^# (\w+ = )", r"\1", example)).discord.shard_ids == [0, 1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "shift-jis", "big5"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_editor_may_save_it(read, encoding, newline):
    assert read(SAMPLE.replace("\n", newline), encoding) == MEANT


@pytest.mark.parametrize(
    ("usual", "typed"),
    [
        ("[discord]", "[Discord]"),
        ("token", "TOKEN"),
        ("token = ", "\u3000token\u00a0=\u00a0"),
        ("shard_count", "shard-count"),
        ("shard_count", "shardCount"),
        (TOKEN, f"  {TOKEN} "),
        (TOKEN, f"Bot {TOKEN}"),
        (TOKEN, f"bot  {TOKEN[:4]} {TOKEN[4:]}\\n"),
        ("v10", "v10/"),
        ("2000", '"2000"'),
        ("2000", '" 2,000 "'),
        ("2000", '"２０００"'),
        ("2000", "2000.0"),
        ("[0, 1]", '["0", "1"]'),
        ("[0, 1]", '"0, 1"'),
        ("debug", "DEBUG"),
        ("[log]", '[metrics]\nport = ""\n[log]'),
    ],
)
def test_the_same_settings_typed_another_way(read, usual, typed):
    assert read(SAMPLE.replace(usual, typed)) == MEANT


@pytest.mark.parametrize("typed", ['["Colt", "ＴＯＫＡＩＤＯ"]', '"Colt, Tokaido"'])
def test_offered_games_are_forgiven_case_and_width(read, typed):
    assert read(f"[games]\noffered = {typed}").games.offered == ["colt", "tokaido"]


@pytest.mark.parametrize(
    ("usual", "typed", "message"),
    [
        ("token", "tokn", "no key tokn under [discord]. Did you mean token, under [discord]?"),
        ("[limits]", "[limts]", "no section [limts]. Did you mean [limits]?"),
        ("[limits]\n", "", "Did you mean tables_per_server, under [limits]?"),
        ("[discord]\n", "", "token is in no section. Did you mean token, under [discord]?"),
        ("shard_count", 'Token = "x"\nshard_count', "discord.token is set twice"),
        ("shard_count", 'token = "x"\nshard_count', "Line 5 (token) is not valid TOML. It appears"),
        (f'"{TOKEN}"', TOKEN, 'Line 3 (token) is not valid TOML. Write key = "text"'),
        (f'"{TOKEN}"', f"“{TOKEN}”", "Line 3 (token) is not valid TOML. Use plain quotes"),
        (f'token = "{TOKEN}"', TOKEN, "Line 3 is not valid TOML"),
        (f'"{TOKEN}"', f'["{TOKEN}"]', "discord.token must be text in quotes"),
        (TOKEN, f"{TOKEN}é", "discord.token holds characters that no token has"),
        ("/api/v10", "", "discord.api_url must end in /api/v10"),
        ("http://", "", "discord.api_url must be an address that starts https:// or http://"),
        ("2000", "0", "limits.tables_per_server must be a whole number, 1 or more"),
        ("2000", "true", "limits.tables_per_server must be a whole number"),
        ("2000", '"2.000"', "limits.tables_per_server must be a whole number"),
        pytest.param("[log]", f"[log]\n{'a.' * 20_000}a = 1", "too deeply nested", id="dotted"),
        ("[log]", "[backups]\nkeep = -1\n[log]", "backups.keep must be a whole number, 0 or more"),
        ("[log]", '[backups]\nfolder = "~backups"\n[log]', "backups.folder names the home of no"),
        ("debug", "loud", "log.level must be one of: debug, error, info, warning"),
        ("shard_count = 4", "", "shard_ids needs discord.shard_count"),
        ("[0, 1]", "[4]", "shard_ids must name shards from 0 to 3"),
        ("[0, 1]", "[1, 1]", "each once"),
        ("[log]", "[metrics]\nport = 70000\n[log]", "metrics.port must be a whole number from 1"),
        ("[log]", '[database]\nurl = "sqlite:///C:\\Users"\n[log]', "(url) is not valid TOML"),
        ("[log]", '[database]\nurl = "sqlite:///C:\\temp"\n[log]', "with / in place of \\"),
    ],
)
def test_a_mistake_is_named_without_showing_the_token(read, usual, typed, message):
    with pytest.raises(BadConfig, match=re.escape(message)) as refused:
        read(SAMPLE.replace(usual, typed))
    assert "Secret" not in str(refused.value)


def test_the_environments_token_wins_unless_it_is_empty(read, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", ' "Bot other" ')
    assert read(SAMPLE).discord.token == load(None).discord.token == "other"
    monkeypatch.setenv("DISCORD_TOKEN", "")
    assert read(SAMPLE) == MEANT


def test_printing_the_config_does_not_show_the_token():
    assert TOKEN not in repr(MEANT)


scalars = st.text() | st.integers() | st.floats() | st.booleans() | st.dates()


@given(st.sampled_from(KEYS), scalars | st.lists(scalars, max_size=2))
def test_any_value_is_read_or_refused(place, value):
    with suppress(BadConfig):
        assert isinstance(config_from({place[0]: {place[1]: value}}), Config)
