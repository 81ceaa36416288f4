"""Translations: one gettext `.po` file for each language, here and in each game's `locales`."""

import gettext
import io
from functools import cache
from importlib import import_module, resources

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

SOURCE_LANGUAGE = "en"


@cache
def languages() -> tuple[str, ...]:
    """English and every language that has a catalogue here, by Discord's locale names."""
    files = (entry.name for entry in resources.files(__name__).iterdir())
    translated = sorted(name.removesuffix(".po") for name in files if name.endswith(".po"))
    return (SOURCE_LANGUAGE, *translated)


def nearest(locale: str | None) -> str:
    """Our language for one of Discord's locales, and English where we have none."""
    for candidate in (locale, (locale or "").partition("-")[0]):
        if candidate in languages():
            return str(candidate)
    return SOURCE_LANGUAGE


@cache
def babel_locale(language: str) -> Locale:
    return Locale.parse(language, sep="-")


def has_catalogue(package: str, language: str) -> bool:
    return isinstance(catalogue(package, language), gettext.GNUTranslations)


@cache
def catalogue(package: str, language: str) -> gettext.NullTranslations:
    """Compile a catalogue on first use, so that a translation needs no build step."""
    folder = import_module(package).__package__  # a game may name a module, even a lone one
    source = resources.files(folder) / "locales" / f"{language}.po" if folder else None
    if source is None or not source.is_file():
        return gettext.NullTranslations()
    compiled = io.BytesIO()
    write_mo(compiled, read_po(io.BytesIO(source.read_bytes())))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
