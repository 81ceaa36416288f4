"""The commands' names and descriptions in each language, from the same catalogues."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

import discord
from discord.app_commands import (
    Choice,
    TranslationContextLocation,
    TranslationContextTypes,
    Translator,
    locale_str,
)

from bot import locales
from bot.chat.messages.words import shared_voice
from bot.chat.ui.markdown import clip
from bot.engine import Voice

T = TypeVar("T", bound=str | int)

_NAMES = (
    TranslationContextLocation.command_name,
    TranslationContextLocation.group_name,
    TranslationContextLocation.parameter_name,
)


def spoken(message: str, package: str = "bot") -> locale_str:
    """A marked message of one package's catalogue."""
    return worded(lambda voice: Voice(voice.language, package).say(message))


def worded(say: Callable[[Voice], str], english: str = "") -> locale_str:
    """Whatever a function says in each language."""
    return locale_str(english or clip(say(shared_voice(locales.SOURCE_LANGUAGE)), 100), say=say)


def choices(name: Callable[[T, Voice], str], values: Iterable[T]) -> list[Choice[Any]]:
    """An option's values, each under its name in every language."""
    return [
        Choice(name=worded(partial(name, each)), value=each if isinstance(each, int) else str(each))
        for each in values
    ]


class Catalogues(Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: TranslationContextTypes
    ) -> str | None:
        language = locales.nearest(locale.value)
        if language == locales.SOURCE_LANGUAGE or "say" not in string.extras:
            return None
        text: str = string.extras["say"](shared_voice(language))
        return _as_name(text) if context.location in _NAMES else clip(text, 100)


def _as_name(text: str) -> str | None:
    words = re.findall(r"[\w'-]+", unicodedata.normalize("NFKC", text).lower())
    return "_".join(words)[:32] or None
