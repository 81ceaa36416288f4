"""What the readers of times and zones share: one plain form of a text, and two ways to fail."""

import re
import unicodedata
from collections.abc import Iterable

LONGEST = 100

_DASH = re.compile(r"[\u2010-\u2015\u2212]|(?<![\u3040-\u30ff])ー")
_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"兩": 2, "〇": 0}
_DIGIT = f"[{''.join(_DIGITS)}]"
_NUMERAL = re.compile(f"({_DIGIT})?十({_DIGIT})?|({_DIGIT})")


class NotUnderstood(Exception):
    """The text is no time, zone or day that we know."""


class Ambiguous(Exception):
    """The text may mean any of `candidates`: texts that are each read in one way only."""

    def __init__(self, candidates: Iterable[str]) -> None:
        self.candidates = list(candidates)
        super().__init__(self.candidates)


def plain(text: str) -> str:
    """In lower case and half width, with one kind of dash and single spaces."""
    if len(text) > LONGEST:
        raise NotUnderstood
    text = unicodedata.normalize("NFKC", text).casefold()
    text = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return " ".join(_DASH.sub("-", text).split())


def with_digits(text: str) -> str:
    """Chinese and Japanese numerals below 100, as digits."""
    return _NUMERAL.sub(_number, text)


def _number(numeral: re.Match[str]) -> str:
    tens, ones, single = numeral.groups()
    return str(_DIGITS[single] if single else _DIGITS.get(tens, 1) * 10 + _DIGITS.get(ones, 0))
