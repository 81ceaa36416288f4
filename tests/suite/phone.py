"""About how tall some text and a screen are on a phone, in pixels."""

import math
import re
import unicodedata

from bot.engine import Buttons, fill

COLUMN = 310
CONTROL_HEIGHT = 44
BUTTONS_IN_A_ROW = 5
# The width of a letter and the height of a line.
TEXT, SMALL_TEXT = (7.5, 22), (6.2, 18)
NAMES = ("Player",) * 8


def phone_height(lines, screen):
    controls = screen.controls if screen else ()
    every = [*lines, *(screen.lines if screen else ())]
    return sum(map(_line_height, every)) + CONTROL_HEIGHT * sum(map(_rows, controls))


def _letters(text):
    shown = re.sub(r"\*\*|^-# |\ufe0f", "", fill(text, NAMES))
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in shown)


def _line_height(line):
    letter, height = SMALL_TEXT if line.startswith("-# ") else TEXT
    return height * math.ceil(_letters(line) * letter / COLUMN)


def _rows(control):
    if not isinstance(control, Buttons):
        return 1
    rows = used = 0
    for number, choice in enumerate(control.choices):
        width = 32 + TEXT[0] * _letters(choice.label) + 22 * bool(choice.sign)
        if number % BUTTONS_IN_A_ROW == 0 or used + width > COLUMN:
            rows, used = rows + 1, 0
        used += width + 8
    return rows
