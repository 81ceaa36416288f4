"""All the help as books of pages, and searching it in every language at once."""

import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from rapidfuzz import fuzz

from bot import games, locales
from bot.chat.help import guide
from bot.chat.messages.words import game_title, shared_voice
from bot.engine import Options, Page, Voice
from bot.parsing.moves import fold

GUIDE = "turnwise"
"""The book on the bot itself. Every other book has its game's key."""

# How well a page fits, from its label, and its whole name at 100, down to a mention in its text.
_LABEL = 110
_BEGINS = 90
_WORD = 88
_INSIDE = 80
_ASKED_ABOUT = 76
MENTIONED = 65
MATCH = 75
"""From here up a page is what was meant, and below it only near."""
_AT_HOME = 3
_ONE_WORD, _MOST_WORDS = 0.7, 5
"""A page that fits only one word of a question is near, and never a match."""

_building = threading.Lock()


def books() -> tuple[str, ...]:
    return GUIDE, *games.installed()


def pages(book: str, voice: Voice, options: Options | None = None) -> Sequence[Page]:
    if book == GUIDE:
        return guide.pages(voice)
    game = games.get(book)
    return game.presenter.rulebook.pages(options, game.voice(voice.language))


def book_title(book: str, voice: Voice) -> str:
    return "Turnwise" if book == GUIDE else game_title(games.get(book), voice)


def label(book: str, title: str, voice: Voice) -> str:
    """A page as autocomplete offers it."""
    return f"{title} · {book_title(book, voice)}"


class Hit(NamedTuple):
    book: str
    key: str
    title: str
    fit: float


@dataclass
class _Topic:
    book: str
    key: str
    chapter: bool
    titles: dict[str, str]
    names: set[str]
    words: set[str]
    labels: set[str]
    """How autocomplete offers the page, in each language."""
    tails: set[str]
    """Each name from each of its words on."""
    text: str = ""

    def fit(self, text: str) -> float:
        """Latin letters count only from the start of a word: Witch is no part of Switching."""
        typed, tails = fold(text), _tails(text)
        if typed in self.labels:
            return _LABEL
        spaced = typed.isascii()
        mentions = self.text.count(f" {_spaced(text)}" if spaced else typed)
        fits = [MENTIONED + min(mentions, 9) if mentions else 0.0]
        inside = _telling(typed) and any(tail.startswith(typed) for tail in self.tails)
        for name in self.names:
            likeness = fuzz.ratio(typed, name)
            fits.append(_as_a_slip(typed, name))
            # Of the names that hold what was typed, the shortest comes first.
            if name.startswith(typed):
                fits.append(_BEGINS + likeness / 20)
            elif typed in name and (inside if spaced else _telling(typed)):
                fits.append(_INSIDE + likeness / 20)
            elif _telling(name) and _names(name, typed, tails):
                fits.append(_ASKED_ABOUT + likeness / 20)
        fits += (_as_a_slip(typed, word) * _WORD / 100 for word in self.words)
        return max(fits)


def _as_a_slip(typed: str, name: str) -> float:
    """How likely a text is a misspelt name. One with another first letter is never a match.

    Nor is one that adds to a short name.
    """
    likeness = fuzz.ratio(typed, name)
    other_word = typed[:1] != name[:1] or (name.isascii() and len(name) <= 4 < len(typed))
    return min(likeness, MATCH - 1) if other_word else likeness


def _names(name: str, typed: str, tails: set[str]) -> bool:
    return any(tail.startswith(name) for tail in tails) if name.isascii() else name in typed


def _spaced(text: str) -> str:
    return " ".join(filter(None, map(fold, re.split(r"[\W_]+", text))))


def _tails(text: str) -> set[str]:
    words = _spaced(re.sub(r"(?<=[\u3000-\u9fff])(?=[A-Za-z])", " ", text)).split()
    return {"".join(words[at:]) for at in range(len(words))}


def _telling(folded: str) -> bool:
    """Whether a text is too long to be inside another by chance."""
    return len(folded) >= (4 if folded.isascii() else 2)


@cache
def _topics(books: tuple[str, ...]) -> list[_Topic]:
    topics: dict[tuple[str, str], _Topic] = {}
    for book in books:
        for language in locales.languages():
            for page in pages(book, shared_voice(language)):
                blank = _Topic(book, page.key, not page.parent, {}, set(), set(), set(), set())
                topic = topics.setdefault((book, page.key), blank)
                topic.titles[language] = page.title
                topic.names.update(filter(None, map(fold, (page.title, *page.aliases))))
                topic.words.update(filter(_telling, map(fold, page.title.split())))
                topic.labels.add(fold(label(book, page.title, shared_voice(language))))
                topic.tails.update(*map(_tails, (page.title, *page.aliases)))
                topic.text += f" {_spaced(page.text) if language == 'en' else fold(page.text)}"
    return list(topics.values())


def search(typed: str, language: str, only: str = "", home: str = "") -> list[Hit]:
    """Pages in order of their fit; for no text, chapters. Call it off the event loop.

    `only` keeps to one book. The book `home` wins where others fit as well.
    """
    with _building:
        topics = [topic for topic in _topics(books()) if only in ("", topic.book)]
    if not (text := fold(typed)):
        topics = [topic for topic in topics if topic.chapter]
    words = [word for word in typed.split() if _telling(fold(word)) and fold(word) != text]
    hits = []
    for topic in topics:
        by_word = (topic.fit(word) * _ONE_WORD for word in words[:_MOST_WORDS])
        fit = max([topic.fit(typed), *by_word]) if text else 0
        if topic.book == home and (fit >= MATCH or not text):
            fit += _AT_HOME
        hits.append(Hit(topic.book, topic.key, topic.titles[language], fit))
    # One language's name for a page may be another language's name for another.
    return sorted(hits, key=lambda hit: (-hit.fit, fold(hit.title) != text))
