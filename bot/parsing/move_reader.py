"""Which move a text means. Only an exact name or label makes a move; all else is a question."""

import re
import string
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from rapidfuzz import fuzz, process

from bot.engine import Decision, Game, Move, Voice
from bot.parsing import moves
from bot.parsing.labels import Label, Labels
from bot.parsing.moves import Words, fold, key, verbatim
from bot.parsing.reading import with_digits

ANY_VERB = ""
NEAR = 62
LONGEST_SUGGESTION = 100
_BEGINS, _INSIDE, _OTHER_VERB = 90, 75, 12
_TELLING_LETTERS = 4
_CLIPPED_FROM = 70
"""Discord cuts a button's label at 80 and a suggestion's at 100, counting an emoji twice."""


@dataclass
class Reading:
    move: Move | None = None
    """What was certainly meant. It may be illegal, which is for the rules to explain."""
    candidates: list[Move] = field(default_factory=list)
    """The legal moves that may be meant, nearest first."""


class MoveReader:
    """Reads for one decision. The first of `voices` is the reader's own, and each has the names.

    `verbs` are those that the game has commands for, whether or not they can be used now.
    """

    def __init__(
        self,
        game: Game,
        view: object,
        decision: Decision,
        voices: Sequence[Voice],
        verbs: Iterable[str] = (),
    ) -> None:
        self.decision = decision
        self._languages = [Labels(game, view, decision, voice) for voice in voices]
        self._own = self._languages[0]
        self._verbs = list(dict.fromkeys([*moves.verbs_of(decision), *verbs]))
        self._known_words: dict[str, Words] = {}

    def label(self, move: Move) -> str:
        return self._own.of(move)

    def suggested_as(self, verb: str, move: Move) -> tuple[str, str]:
        """A suggestion's label and value. A label is never cut, since it may be sent as text."""
        value, label = " ".join(move.args) if verb else str(move), self.label(move)
        if _fits(label) and not label.endswith("…"):
            return label, value
        names = self._own.names(move.verb)
        words = [] if verb else [self._own.voice.say(move.verb)]
        plain = " ".join([*words, *(names.get(each, each) for each in move.args)])
        return plain if _fits(plain) else value, value

    def offered(self, verb: str) -> list[Move]:
        return [move for move in moves.offered(self.decision) if verb in (ANY_VERB, move.verb)]

    def read(self, verb: str, typed: str) -> Reading:
        value = Move.parse(f"{verb} {typed}")
        if self.decision.allows(value) and not self._is_a_players_name(value.args):
            return Reading(value)
        if not typed.strip():
            offered = self.offered(verb)
            return Reading(None if offered else value, offered)
        labels = self._labelled(typed)
        own = [label for label in labels if verb in (ANY_VERB, label.move.verb)]
        named = self._named(verb, typed)
        legal = moves.legal(self.decision, named) or self._with_needless_name(named)
        if self.decision.allows(value):  # and so is a player's name too
            legal = self._distinct([*legal, value])
        elif move := self._certain(own):
            return Reading(move)
        if len(legal) == 1 and (
            verb or not own or self._distinct(each.move for each in own) == legal
        ):
            return Reading(legal[0])
        if verb and not named and (move := self._certain(labels)):
            return Reading(move)
        if not (verb or labels or named) and (move := self._by_name_alone(typed)):
            return Reading(move)
        possible = [*legal, *(label.move for label in own)]
        if possible := self._distinct(possible) or moves.containing(self.decision, named):
            return Reading(None, possible)
        near = self._distinct([*(label.move for label in labels), *self.nearest(verb, typed)])
        return Reading(named[0] if named else None, near)

    def suggestions(self, verb: str, typed: str) -> list[Move]:
        """Legal moves for a half-typed text, the likeliest first."""
        subset, growing = self.decision.subset, []
        if subset and verb in (ANY_VERB, subset.verb):
            for rest in self._after_verb(subset.verb, typed):
                growing += moves.continuations(rest, self._words(subset.verb), self.decision)
        if not typed.strip():
            return self._distinct([*self.offered(verb), *growing])
        named = self._named(verb, typed)
        exact = [*moves.legal(self.decision, named), *moves.containing(self.decision, named)]
        found = self._distinct([*exact, *growing, *self.nearest(verb, typed)])
        return [move for move in found if verb in (ANY_VERB, move.verb)]

    def nearest(self, verb: str, typed: str) -> list[Move]:
        texts: dict[Move, set[str]] = {
            m: set() for m in [*self._pick_like(typed), *self.offered("")]
        }
        for label in self._own.listed:
            if label.final:
                texts.setdefault(label.move, set()).add(fold(label.text))
        text, words = fold(typed), [fold(word) for word in typed.split()]
        whole_words = {*words, *re.findall(r"\d+", with_digits(verbatim(typed)))}
        fits = {}
        for move, labels in texts.items():
            names = self._names_in(move, with_verb=move.verb != verb)
            # Each typed word counts, so `Ben Tavren` prefers Ben's Tavern to Ana's.
            by_word = sum(_best(word, names) for word in words) / max(len(words), 1)
            by_name = _best(text, names)
            fit = max((by_name + by_word) / 2, by_word, _best(text, labels) - 5)
            if mentioned := sum(_mentions(text, whole_words, name) for name in names):
                fit = max(fit, NEAR + mentioned)
            fits[move] = fit - (0 if verb in (ANY_VERB, move.verb) else _OTHER_VERB)
        near = (move for move, fit in fits.items() if fit >= NEAR)
        return sorted(near, key=lambda move: (-round(fits[move]), len(move.args)))

    def _labelled(self, typed: str) -> list[Label]:
        """The controls and suggestions that read just so. The reader's own language goes first."""
        for languages in ([self._own], self._languages[1:]):
            labels = [e for each in languages for e in (*each.listed, *each.of_picks(typed))]
            if len(typed) >= _CLIPPED_FROM and typed.endswith("…"):
                found = [e for e in labels if verbatim(e.text).startswith(verbatim(typed[:-1]))]
                # What was cut off a subset's move may be more items.
                if found:
                    return [e._replace(final=e.move in self.decision.moves) for e in found]
            for level in (verbatim, key):
                wanted = level(typed)
                if found := [label for label in labels if level(label.text) == wanted]:
                    return [label for label in found if not label.inner] or found
        return []

    def _named(self, verb: str, typed: str) -> list[Move]:
        """The moves, legal or not, that a text spells out with nothing left over."""
        found = []
        for each in [verb] if verb else self._verbs:
            rests = self._after_verb(each, typed)
            for rest in filter(str.strip, rests) if verb else rests[1:]:
                if spellings := moves.spelt(rest, self._words(each)):
                    found += [Move(each, args) for args in spellings]
                    break
        return found

    def _after_verb(self, verb: str, typed: str) -> list[str]:
        """The text, and then what is left of it without the verb's name at either end."""
        text, rests = verbatim(typed), [typed]
        for name in dict.fromkeys([verb, *(each.voice.say(verb) for each in self._languages)]):
            name = verbatim(name)
            if text.startswith(name):
                rests.append(text.removeprefix(name))
            elif text.endswith(name):
                rests.append(text.removesuffix(name).rstrip("を"))
        return rests

    def _by_name_alone(self, typed: str) -> Move | None:
        """Without a verb, names are enough if they suit only one: a Temple is built or sold."""
        now = moves.verbs_of(self.decision)
        verbs = now if len(now) == 1 else self._verbs
        named = [
            Move(each, args) for each in verbs for args in moves.spelt(typed, self._words(each))
        ]
        legal = moves.legal(self.decision, named)
        return legal[0] if len(legal) == len({move.verb for move in named}) == 1 else None

    def _with_needless_name(self, named: list[Move]) -> list[Move]:
        """`Prison end`, where the last name says only what follows anyway.

        It repeats the move's label, or is a bare verb that the game has no need to join to it.
        """
        found = []
        for move in named:
            shorter = Move(move.verb, move.args[:-1])
            if move.args and move.args[-1] not in shorter.args and self.decision.allows(shorter):
                last = move.args[-1]
                names = [
                    (e.names(move.verb).get(last, last), e.of(shorter)) for e in self._languages
                ]
                players = self._own.voice.names
                repeats = any(fold(n) in fold(label) and n not in players for n, label in names)
                if repeats or (last in self._verbs and not self._words(last)):
                    found.append(shorter)
        return found

    def _pick_like(self, typed: str) -> list[Move]:
        """The move of a subset that has the nearest item for each typed word."""
        subset = self.decision.subset
        if subset is None:
            return []
        words, left, picked = self._words(subset.verb), Counter(subset.items), []
        for word in re.split(r"[\s,、]+", typed):
            held = [(name, item) for name in words for item in words[name] if left[item]]
            if near := process.extractOne(
                fold(word), [name for name, _ in held], scorer=fuzz.ratio, score_cutoff=_INSIDE
            ):
                picked.append(held[near[2]][1])
                left[picked[-1]] -= 1
        move = Move(subset.verb, tuple(picked))
        return [move] if picked and subset.allows(move) else []

    def _names_in(self, move: Move, *, with_verb: bool) -> set[str]:
        names = {name for name, args in self._words(move.verb).items() if args & {*move.args}}
        if with_verb:
            names |= {fold(each.voice.say(move.verb)) for each in self._languages}
        return names

    def _words(self, verb: str) -> Words:
        if verb not in self._known_words:
            names = [pair for each in self._languages for pair in each.names(verb).items()]
            for each in self._languages:
                names += ((argument, alias) for alias, argument in each.aliases(verb).items())
            self._known_words[verb] = moves.words_of(names)
        return self._known_words[verb]

    def _certain(self, labels: list[Label]) -> Move | None:
        meant = self._distinct(label.move for label in labels)
        return meant[0] if len(meant) == 1 and any(label.final for label in labels) else None

    def _distinct(self, found: Iterable[Move]) -> list[Move]:
        """The order of a subset's items makes no other move."""
        subset, first = self.decision.subset, dict[Move, Move]()
        for move in found:
            unordered = subset is not None and subset.verb == move.verb
            first.setdefault(Move(move.verb, tuple(sorted(move.args))) if unordered else move, move)
        return list(first.values())

    def _is_a_players_name(self, args: Iterable[str]) -> bool:
        return not {key(name) for name in self._own.voice.names}.isdisjoint(args)


def _fits(label: str) -> bool:
    return len(label.encode("utf-16-le")) <= 2 * LONGEST_SUGGESTION


def _mentions(text: str, words: set[str], name: str) -> bool:
    """Whether a name stands among any number of other words. `2 Temple` may lack its number."""
    bare = name.strip(string.digits)
    telling = len(bare) >= (_TELLING_LETTERS if bare.isascii() else 1)
    return name in words or (telling and bare in text)


def _best(text: str, names: Iterable[str]) -> float:
    def fit(name: str) -> float:
        likeness = fuzz.ratio(text, name)
        if name.startswith(text):
            return _BEGINS + likeness / 10
        inside = min(len(text), len(name)) >= (2 if text.isascii() else 1) and (
            text in name or name in text
        )
        return max(likeness, _INSIDE + likeness / 10) if inside else likeness

    return max(map(fit, names), default=0) if text else 0
