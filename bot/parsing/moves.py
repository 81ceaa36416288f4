"""Reading a typed move: in any language, and forgiving of case, spacing and width."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice

from bot.engine import Decision, Move

MOST_READINGS = 64
_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}

Words = Mapping[str, set[str]]
"""Each folded name, and the arguments that it can stand for."""


def fold(text: str) -> str:
    folded = unicodedata.normalize("NFKD", text).casefold().translate(_KATAKANA_TO_HIRAGANA)
    # Accents go, but the voicing marks of kana stay: they make another word.
    return "".join(each for each in folded if each.isalnum() or each in "\u3099\u309a")


def words_of(names: Iterable[tuple[str, str]]) -> Words:
    words: dict[str, set[str]] = {}
    for argument, name in names:
        for spelling in (argument, name):
            words.setdefault(fold(spelling) or spelling.strip(), set()).add(argument)
    return words


@dataclass
class Reading:
    move: Move | None = None
    """What was certainly meant. It may be illegal, which is for the rules to explain."""
    candidates: list[Move] = field(default_factory=list)


def read(verb: str, typed: str, words: Words, decision: Decision) -> Reading:
    literal = Move(verb, tuple(unicodedata.normalize("NFKC", typed).lower().split()))
    if decision.allows(literal):
        return Reading(literal)
    text = fold(typed) or typed.strip()
    meant = [Move(verb, args) for args in _spellings(text, words)]
    if not meant:
        begun = sorted({each for name in words if name.startswith(text) for each in words[name]})
        if len(begun) != 1:
            inside = {each for name in words if text in name for each in words[name]}
            return Reading(candidates=_containing(decision, [Move(verb, (a,)) for a in inside]))
        meant = [Move(verb, (begun[0],))]
    legal = [move for move in meant if decision.allows(move)] or _reordered(decision, meant)
    if len(legal) == 1:
        return Reading(legal[0])
    candidates = legal or _containing(decision, meant)
    return Reading(None if candidates else meant[0], candidates)


def _spellings(text: str, words: Words) -> list[tuple[str, ...]]:
    """The ways to read a text as names in a row: those with the fewest names."""
    tails: dict[int, list[tuple[str, ...]]] = {len(text): [()]}
    for start in reversed(range(len(text))):
        found = [
            (argument, *tail)
            for name, arguments in words.items()
            if name and text.startswith(name, start)
            for argument in sorted(arguments)
            for tail in tails[start + len(name)]
        ]
        fewest = min(map(len, found), default=0)
        shortest = dict.fromkeys(each for each in found if len(each) == fewest)
        tails[start] = list(islice(shortest, MOST_READINGS))
    return tails[0]


def offered(decision: Decision, verb: str) -> Iterator[Move]:
    yield from (move for move in decision.moves if move.verb == verb)
    if (subset := decision.subset) and subset.verb == verb and subset.least <= 1:
        yield from (Move(verb, (item,)) for item in dict.fromkeys(subset.items))


def _reordered(decision: Decision, meant: list[Move]) -> list[Move]:
    wanted = [sorted(move.args) for move in meant]
    return [move for move in offered(decision, meant[0].verb) if sorted(move.args) in wanted]


def _containing(decision: Decision, parts: list[Move]) -> list[Move]:
    if not parts:
        return []
    wanted = [Counter(part.args) for part in parts]
    moves = offered(decision, parts[0].verb)
    return list(dict.fromkeys(m for m in moves if any(w <= Counter(m.args) for w in wanted)))


def continuations(verb: str, typed: str, words: Words, decision: Decision) -> list[Move]:
    """For a subset: the items typed so far, and those with each further item."""
    subset = decision.subset
    if subset is None or subset.verb != verb:
        return []
    text, rest = fold(typed), ""
    head: tuple[str, ...] = ()
    for end in range(len(text), -1, -1) if text else ():
        spelt = _spellings(text[:end], words)
        if found := [each for each in spelt if Counter(each) <= Counter(subset.items)]:
            head, rest = found[0], text[end:]
            break
    begun = {each for name in words if name.startswith(rest) for each in words[name]}
    left = Counter(subset.items) - Counter(head)
    longer = [(*head, item) for item in left if item in begun and len(head) < subset.most]
    return [Move(verb, args) for args in ([head] if head and not rest else []) + longer]
