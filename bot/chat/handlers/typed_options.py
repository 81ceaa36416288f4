"""A game's options as one typed list, for a command that serves every game."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot import locales
from bot.chat.messages.words import named_value, option_value, shared_voice
from bot.chat.request.request import BadInput
from bot.chat.ui import markdown
from bot.engine import Game, Options, Voice
from bot.parsing.reading import plain

_COMMA = re.compile("[,，、]")
_LONGEST = 100


class _Choice(NamedTuple):
    key: str
    label: str
    options: Options


def _choices(game: Game, voice: Voice) -> Iterator[_Choice]:
    def named(key: str) -> str:
        return game.presenter.wording.option(key, game.voice(voice.language))[0]

    def choice(key: str, label: str, options: Options) -> _Choice:
        return _Choice(key, " ".join(_COMMA.sub(" ", label).split()), options)

    for key, options in game.rules.presets.items():
        yield choice(key, named(key), options)
    for option in game.rules.options:
        for value in sorted(option.values, key=lambda each: each == option.default):
            if value is True:
                yield choice(option.key, named(option.key), {option.key: True})
                continue
            spelt = option_value(game, option.key, value, voice)
            label = named_value(named(option.key), spelt, voice)
            key = f"{option.key}={'off' if value is False else value}"
            yield choice(key, label, {option.key: value})


def _bare(text: str) -> str:
    return plain(text[:_LONGEST]).replace(" ", "").replace(":", "=")


def _find(game: Game, text: str) -> _Choice | None:
    """By its key, or by its label in any language, since a phone may send that."""
    wanted = _bare(text)
    for language in locales.languages():
        for each in _choices(game, shared_voice(language)):
            if wanted in (_bare(each.key), _bare(each.label), f"{_bare(each.key)}=on"):
                return each
    return None


def read_options(game: Game, text: str, voice: Voice) -> Options:
    options: dict[str, bool | int | str] = {}
    for part in filter(str.strip, _COMMA.split(text)):
        if (found := _find(game, part)) is None:
            raise BadInput(
                voice.say(
                    "This game has no option “{text}”. Choose from the suggestions, with commas.",
                    text=markdown.escape(part.strip()[:_LONGEST]),
                )
            )
        options.update(found.options)
    return options


def suggest_options(game: Game, text: str, voice: Voice) -> list[tuple[str, str]]:
    """What has been typed, with each option that its last words may be the start of."""
    *done, last = _COMMA.split(text)
    chosen = [found for part in done if (found := _find(game, part))]
    labels = {each.key: each.label for each in _choices(game, voice)}
    taken, suggested = {key for each in chosen for key in each.options}, []
    for each in _choices(game, voice):
        fits = _bare(last) in _bare(each.label) or _bare(last) in _bare(each.key)
        if fits and not taken >= each.options.keys():
            keys = [it.key for it in (*chosen, each)]
            label, value = ", ".join(labels[key] for key in keys), ", ".join(keys)
            suggested.append((label if len(label) <= _LONGEST else value, value))
    return suggested
