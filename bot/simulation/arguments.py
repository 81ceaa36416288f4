"""Reading a match from the command line, as people type it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from rapidfuzz import process

from bot import games
from bot.engine import Game, Level, Option, Options, OptionValue, Refusal
from bot.simulation.match import Match

USUAL_PLAYERS = 4
MOST_GAMES = 1_000_000
SWITCH_WORDS = {
    **dict.fromkeys(("on", "true", "yes", "y", "1"), True),
    **dict.fromkeys(("off", "false", "no", "n", "0"), False),
}


class BadArgument(Exception):
    """The command line asks for a match that cannot be played. The text says why."""


def read_match(
    key: str, players: int | None, count: int, seed: int, seats: str | None, options: Sequence[str]
) -> Match:
    game = games.get(_pick("game", key, games.installed()))
    if count < 1:
        raise BadArgument(f"--games must be at least 1, not {count}.")
    if count > MOST_GAMES:
        raise BadArgument(f"--games must be at most {MOST_GAMES:,}. For more, use several seeds.")
    levels = _read_levels(game, players, seats)
    chosen: dict[str, OptionValue] = {}
    for text in options:
        chosen.update(_read_option(game, text))
    return Match(game.key, levels, _settle(game, len(levels), chosen), count, seed)


def spell(value: OptionValue) -> str:
    """An option's value as one would type it."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


def _read_levels(game: Game, players: int | None, seats: str | None) -> tuple[Level, ...]:
    allowed = game.rules.players
    words = re.findall(r"[^,\s]+", unicodedata.normalize("NFKC", seats or ""))
    levels = tuple(Level(_pick("level", word, Level)) for word in words)
    if players is None:
        players = len(levels) or min(allowed, key=lambda count: abs(count - USUAL_PLAYERS))
    if players not in allowed:
        raise BadArgument(f"{game.key} takes {allowed[0]} to {allowed[-1]} players, not {players}.")
    if seats is not None and len(levels) != players:
        raise BadArgument(
            f"--seats needs one level for each of the {players} players, and names {len(levels)}."
        )
    return levels or (Level.RANDOM,) * players


def _read_option(game: Game, text: str) -> Options:
    """Read `NAME=VALUE`, the bare name of a switch or a preset, or `preset=NAME`."""
    name, equals, value = unicodedata.normalize("NFKC", text).partition("=")
    options = {option.key: option for option in game.rules.options}
    presets = game.rules.presets
    if _plain(name) == "preset":
        return presets[_pick("preset", value, presets)]
    key = _pick("option", name, [*options, *presets])
    if key in options:
        if not equals and not isinstance(options[key].default, bool):
            raise BadArgument(f"The option {key} needs a value: {key}={options[key].default}.")
        return {key: _read_value(options[key], value if equals else "on")}
    return presets[key] if not equals or _read_value(Option(key, False), value) else {}


def _read_value(option: Option, text: str) -> OptionValue:
    if isinstance(option.default, bool) and _plain(text) in SWITCH_WORDS:
        return SWITCH_WORDS[_plain(text)]
    values = {spell(value): value for value in option.values}
    return values[_pick(f"{option.key} value", text, values)]


def _settle(game: Game, seats: int, chosen: Options) -> dict[str, OptionValue]:
    try:
        return game.rules.settle(seats, chosen)
    except Refusal as refusal:
        if refusal.reason != Refusal.BAD_SETUP:
            raise BadArgument(game.presenter.wording.refusal(refusal, game.voice())) from None
        listed = ", ".join(f"{key}={spell(value)}" for key, value in chosen.items())
        raise BadArgument(f"{game.key} cannot be played by {seats} with {listed}.") from None


def _pick(kind: str, typed: str, names: Iterable[str]) -> str:
    """The name that was meant, whatever the case, width or dashes; else a suggestion."""
    known = {_plain(name): str(name) for name in names}
    if _plain(typed) in known:
        return known[_plain(typed)]
    message = f"There is no {kind} {typed!r}."
    if near := process.extractOne(_plain(typed), list(known), score_cutoff=70):
        message += f" Did you mean {known[near[0]]}?"
    if known:
        message += f" Choose from: {', '.join(known.values())}."
    raise BadArgument(message)


def _plain(text: str) -> str:
    return re.sub(r"[-_\s]+", "_", unicodedata.normalize("NFKC", text).strip().casefold())
