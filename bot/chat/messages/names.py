"""Names as people chose them, made fit for a table: each can be seen, and no two look alike."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from string import ascii_uppercase

from bot.chat.ui import markdown

COMPUTER_SIGN = "🤖"
LONGEST = 32
LONGEST_TITLE = 50
"""Of a table or a league."""

# Letters and symbols by their category, which nevertheless show as nothing.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159"), " ")
_LOOK_ALIKES = str.maketrans("аеорсухіјѕкмнтвαβεικμνορτχi1|0", "aeopcyxljskmhtbabelkmvoptxlllo")
_UNSEEN_MARKS = ("VARIATION SELECTOR", "COMBINING GRAPHEME JOINER")
_MARK = "[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff]"
_PILED_MARKS = re.compile(f"({_MARK}{{2}}){_MARK}+")


@lru_cache(maxsize=1024)
def tidied(name: str) -> str:
    """The name as it is shown; empty if nothing of it could be seen."""
    name = markdown.plain(name.replace("\n", " ")).translate(_BLANKS).replace(COMPUTER_SIGN, "")
    name = _PILED_MARKS.sub(r"\1", " ".join(name.split()))
    return name if _look(name) else ""


def told_apart(names: Iterable[str]) -> list[str]:
    """Whoever comes later with a name that looks the same gets a number."""
    taken, distinct = set(), []
    for name in names:
        shown, number = name, 1
        while _look(shown) in taken:
            number += 1
            shown = f"{name[: LONGEST - 5]} ({number})"
        taken.add(_look(shown))
        distinct.append(shown)
    return distinct


def computer_letters(names: Iterable[str]) -> list[str]:
    """The letters that name computers. A number could be taken for the seat's.

    People's initials come last, since the markers on a board show those.
    """
    initials = {
        next(filter(str.isalpha, unicodedata.normalize("NFKC", name).upper()), "") for name in names
    }
    return sorted(ascii_uppercase, key=initials.__contains__)


@lru_cache(maxsize=1024)
def _look(name: str) -> str:
    """What is left of a name for the eye."""
    letters = unicodedata.normalize("NFKC", name).casefold().translate(_LOOK_ALIKES)
    seen = "".join(each for each in letters if unicodedata.category(each)[0] not in "CZ")
    shaped = (each for each in seen if not unicodedata.name(each, "").startswith(_UNSEEN_MARKS))
    text = "".join(shaped)
    return text if any(unicodedata.category(each)[0] != "M" for each in text) else ""


def shown_names(given: Mapping[int, str]) -> dict[int, str]:
    """By user id, as Markdown. A phone shows a mention as a number if it lacks that member."""
    seen = {user_id: name for user_id in sorted(given) if (name := tidied(given[user_id]))}
    return dict(zip(seen, map(markdown.escape, told_apart(seen.values())), strict=True))
