"""Speaking one language about one table."""

from collections.abc import Iterable, Sequence

from babel.lists import format_list

from bot import locales
from bot.engine.moves import Seat

_FIRST_STAND_IN = 0xF0000  # a private-use plane, which no translation contains


def mark(message: str) -> str:
    """Mark a message for the catalogue where it is defined, to `say` it later."""
    return message


def fill(text: str, names: Sequence[str]) -> str:
    """Replace each `Voice.who` in a text with that seat's name."""
    for_seat = dict(enumerate(names, _FIRST_STAND_IN))
    return text.translate(for_seat)


class Voice:
    """Translates with one package's catalogue. Messages are whole sentences with `{names}`."""

    def __init__(
        self, language: str = "en", package: str = "bot", names: Sequence[str] = ()
    ) -> None:
        self.language = language
        self.names = names
        """The players' names as typed, for pictures. Text uses `who`."""
        self._catalogue = locales.catalogue(package, language)

    def say(self, message: str, /, **values: object) -> str:
        return self._catalogue.gettext(message).format(**values)

    def say_count(self, one: str, many: str, count: int, /, **values: object) -> str:
        """Say the form that fits `count`, which the message knows as `{count}`."""
        return self._catalogue.ngettext(one, many, count).format(count=count, **values)

    def who(self, seat: Seat) -> str:
        """A stand-in for a player's name, which the chat fills in and escapes as needed."""
        return chr(_FIRST_STAND_IN + seat)

    def all_of(self, items: Iterable[str]) -> str:
        return format_list(list(items), locale=locales.babel_locale(self.language))

    def any_of(self, items: Iterable[str]) -> str:
        return format_list(list(items), "or", locale=locales.babel_locale(self.language))
