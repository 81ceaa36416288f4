"""Whether a packaged game fits in. Discord refuses all commands if a single one is faulty."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from bot import locales
from bot.engine import Game, Voice

RESERVED_KEYS = (
    *("find", "games", "league", "night", "play", "rules", "settings", "setup", "stats", "table"),
    "turnwise",  # the book of `/rules` on the bot itself
)
SHARED_SUBCOMMANDS = ("new", "learn", "do")
SHARED_OPTIONS = ("players", "computers", "level", "pace")
MOST_CHILDREN = 25
MOST_CHARACTERS = 7_000
"""Of Discord's 8,000 for a command. The rest is for the shared subcommands."""
LONGEST_KEY = 20
"""A key is part of `custom_id`s, beside an option's or a page's."""


class Unfit(Exception):
    """The text finishes the sentence "The game is left out: ..."."""


def check_key(key: str, others: Sequence[Game]) -> None:
    if not re.fullmatch(rf"[a-z][a-z0-9_-]{{0,{LONGEST_KEY - 1}}}", key):
        raise Unfit(f"a key has up to {LONGEST_KEY} of a-z, 0-9, - or _, and a letter first.")
    if key in RESERVED_KEYS:
        raise Unfit(f"Turnwise itself uses the name {key}. Give the game another key.")
    if any(other.key == key for other in others):
        raise Unfit(f"the key and the command /{key} belong to another game.")


def checked(key: str, game: object, others: Sequence[Game]) -> Game:
    if not isinstance(game, Game):
        raise Unfit(f"its entry point must name a bot.engine.Game, not a {type(game).__name__}.")
    if game.key != key:
        raise Unfit(f"its entry point must be named after the game's key, {game.key}.")
    _check_setup(game)
    for language in locales.languages():
        _check_names(game, language, others)
        game.presenter.rulebook.pages(None, game.voice(language))[0]  # `/rules` searches them all
    if characters(game) > MOST_CHARACTERS:
        raise Unfit(f"its commands and options have more than {MOST_CHARACTERS:,} characters.")
    return game


def characters(game: Game) -> int:
    """What a game adds to the size of its command. The longest translation of each text counts."""
    texts = (_texts(game, game.voice(language)) for language in locales.languages())
    return sum(min(max(map(len, each)), 100) for each in zip(*texts, strict=True))


def _check_setup(game: Game) -> None:
    rules = game.rules
    if not (rules.players and 1 <= rules.players[0] <= rules.players[-1] <= MOST_CHILDREN):
        raise Unfit(f"Rules.players must be a range within 1 to {MOST_CHILDREN}.")
    if len(rules.options) > (most := MOST_CHILDREN - len(SHARED_OPTIONS)):
        raise Unfit(f"it has more than {most} options.")
    if len(game.commands) > (most := MOST_CHILDREN - len(SHARED_SUBCOMMANDS)):
        raise Unfit(f"it has more than {most} commands.")
    for option in rules.options:
        if not re.fullmatch(r"[a-z][a-z0-9_]{0,31}", option.key):
            raise Unfit(f"the option {option.key!r} needs a key of up to 32 of a-z, 0-9 or _.")
        if not all(map(option.allows, (option.default, *option.values))):
            raise Unfit(f"the values of {option.key} must be of one type, and hold its default.")
        if len(option.values) > MOST_CHILDREN:
            raise Unfit(f"the option {option.key} has more than {MOST_CHILDREN} values.")


def _check_names(game: Game, language: str, others: Sequence[Game]) -> None:
    voice, shared = game.voice(language), Voice(language)
    english = language == locales.SOURCE_LANGUAGE
    verbs = [voice.say(command.verb) for command in game.commands]
    arguments = [voice.say(command.option) for command in game.commands if command.option]
    for name in (voice.say(game.key), *verbs, *arguments):
        if not re.fullmatch(r"[\w-]{1,32}", name) or name != name.lower():
            raise Unfit(f"Discord needs {name!r} in lower case, without spaces, in 32 characters.")
    if (name := voice.say(game.key)) != game.key:
        taken = [other.voice(language).say(other.key) for other in others]
        _check_free("command", [name], [*taken, *map(shared.say, RESERVED_KEYS)])
    _check_free("subcommand", verbs, map(shared.say, SHARED_SUBCOMMANDS))
    options = [
        option.key if english else game.presenter.wording.option(option.key, voice)[0]
        for option in game.rules.options
    ]
    _check_free("option", options, map(shared.say, SHARED_OPTIONS))


def _check_free(what: str, names: Sequence[str], taken: Iterable[str]) -> None:
    uses = Counter(map(plain, (*names, *taken)))
    for name in names:
        if uses[plain(name)] > 1:
            raise Unfit(f"the name of its {what} {name!r} is in use.")


def plain(name: str) -> str:
    return re.sub(r"[\W_]+", "_", unicodedata.normalize("NFKC", name).lower()).strip("_")[:32]


def _texts(game: Game, voice: Voice) -> Iterator[str]:
    """All that the game adds to its slash command."""
    for what, text in _described(game, voice):
        if not (isinstance(text, str) and text.strip()):
            raise Unfit(f"there is no text for {what}.")
        yield text


def _described(game: Game, voice: Voice) -> Iterator[tuple[str, object]]:
    wording = game.presenter.wording
    yield "its title", wording.title(voice)
    if game.summary:
        yield "its summary", voice.say(game.summary)
    for command in game.commands:
        texts = [command.verb, command.description]
        texts += [command.option, command.option_description] if command.option else []
        yield from ((f"the command {command.verb}", text and voice.say(text)) for text in texts)
    for option in game.rules.options:
        what = f"the option {option.key}"
        yield from ((what, text) for text in wording.option(option.key, voice))
        for value in () if isinstance(option.default, bool) else option.values:
            yield what, str(value)
            yield what, wording.option_value(option.key, value, voice)
