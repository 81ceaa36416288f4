"""The names in a typed move: in any language, and forgiving of case, spacing and width."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from bot.engine import Decision, Move

MOST_READINGS = 64
_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}
_SIGN, _POINT = r"(?<![a-z0-9])[-+−–—ー](?= ?\$?\d)", r"(?<![a-z])[./](?=\d)"
_MARKS_A_NUMBER = re.compile(rf"({_SIGN}|{_POINT})|(?<=\d)\W+(?=\d)")
_ENGLISH_GRAMMAR = re.compile(r"['’]s\b|\b(?:and|the)\b", re.IGNORECASE)
_GAP = "|"
_JOINERS = (_GAP, *"のと的和與及跟")

Words = Mapping[str, set[str]]
"""Each name's `key`, and the arguments that it can stand for."""


def fold(text: str) -> str:
    folded = unicodedata.normalize("NFKD", text).casefold().translate(_KATAKANA_TO_HIRAGANA)
    # Accents go, but the voicing marks of kana stay: they make another word.
    return "".join(each for each in folded if each.isalnum() or each in "\u3099\u309a")


def verbatim(text: str) -> str:
    """A text with its signs and punctuation, and only its case, width and spacing levelled."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("\ufe0f", "").split())


def key(text: str) -> str:
    """As `fold`, but -3 is not 3, and neither 1.5 nor `1 5` is 15."""
    text, parts, start = verbatim(text), list[str](), 0
    for mark in _MARKS_A_NUMBER.finditer(text):
        sign = mark[1] or next((each for each in mark[0] if each in "+-"), _GAP)
        parts += (fold(text[start : mark.start()]), sign)
        start = mark.end()
    return "".join([*parts, fold(text[start:])]) or text


def words_of(names: Iterable[tuple[str, str]]) -> Words:
    words: dict[str, set[str]] = {}
    for argument, name in names:
        for spelling in (argument, name):
            words.setdefault(key(spelling), set()).add(argument)
    return words


def spelt(typed: str, words: Words) -> list[tuple[str, ...]]:
    """The ways to read a whole text as names: `Ben Tavern`, `Ben's Tavern`, `Gofu and Hashi`."""
    found = _spellings(key(typed), words)
    bare = key(_ENGLISH_GRAMMAR.sub(" ", typed))
    return found or (_spellings(bare, words) if bare else [])


def _spellings(text: str, words: Words) -> list[tuple[str, ...]]:
    """The ways to read a key as names in a row: those with the fewest names."""
    tails: dict[int, list[tuple[str, ...]]] = {len(text): [()]}
    for start in reversed(range(len(text))):
        inside_a_number = start and text[start - 1 : start + 1].isdigit()
        found = [
            (argument, *tail)
            for name, arguments in words.items()
            if name and text.startswith(name, start) and not inside_a_number
            for argument in sorted(arguments)
            for tail in tails[start + len(name)]
        ]
        if not found and 0 < start < len(text) - 1 and text[start] in _JOINERS:
            found = tails[start + 1]
        fewest = min(map(len, found), default=0)
        shortest = dict.fromkeys(each for each in found if len(each) == fewest)
        tails[start] = list(islice(shortest, MOST_READINGS))
    return tails[0]


def verbs_of(decision: Decision) -> list[str]:
    subset = [decision.subset.verb] if decision.subset else []
    return list(dict.fromkeys([*(move.verb for move in decision.moves), *subset]))


def offered(decision: Decision) -> Iterator[Move]:
    """The listed moves, and of a subset each single item, none and all."""
    yield from decision.moves
    if subset := decision.subset:
        picks = [*((item,) for item in subset.items), (), subset.items]
        moves = (Move(subset.verb, args) for args in dict.fromkeys(picks))
        yield from (move for move in moves if subset.allows(move) and move not in decision.moves)


def legal(decision: Decision, meant: list[Move]) -> list[Move]:
    """Those that are legal, or failing that, would be with their names in another order."""
    wanted = [(move.verb, sorted(move.args)) for move in meant]
    return [move for move in meant if decision.allows(move)] or [
        move for move in decision.moves if (move.verb, sorted(move.args)) in wanted
    ]


def containing(decision: Decision, parts: list[Move]) -> list[Move]:
    """The legal moves that need only more names."""
    return [
        move
        for move in offered(decision)
        if any(p.verb == move.verb and Counter(p.args) <= Counter(move.args) for p in parts)
    ]


def continuations(typed: str, words: Words, decision: Decision) -> list[Move]:
    """For a subset: the items typed so far, and those with each further item."""
    subset = decision.subset
    if subset is None:
        return []
    text = rest = key(_ENGLISH_GRAMMAR.sub(" ", typed))
    head: tuple[str, ...] = ()
    for end in range(len(text), 0, -1):
        spellings = _spellings(text[:end], words)
        if found := [each for each in spellings if Counter(each) <= Counter(subset.items)]:
            head, rest = found[0], text[end:].lstrip("".join(_JOINERS))
            break
    begun = {each for name in words if name.startswith(rest) for each in words[name]}
    left = Counter(subset.items) - Counter(head)
    picks = [head] if head and not rest else []
    picks += ((*head, item) for item in left if item in begun)
    moves = (Move(subset.verb, args) for args in _filled_up(picks, subset.items, subset.least))
    return [move for move in moves if subset.allows(move)]


def _filled_up(
    picks: list[tuple[str, ...]], items: tuple[str, ...], least: int
) -> list[tuple[str, ...]]:
    """Only whole moves are suggested, so add items in every way until there are enough."""
    while picks and len(picks[0]) < least:
        longer = ((*pick, each) for pick in picks[:25] for each in Counter(items) - Counter(pick))
        picks = list({tuple(sorted(pick)): pick for pick in longer}.values())
    return picks
