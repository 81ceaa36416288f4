"""How a phone wraps buttons. Each row starts a new line, so it matters where one ends."""

from collections.abc import Sequence

from bot.chat.ui import markdown
from bot.chat.ui.sheet import ROW_WIDTH, Button, Part, Row, Select

# Rough sizes in pixels.
_ROOM, _GAP = 286, 8
_LEAST, _PADDING, _SIGN, _COLUMN = 60, 24, 27, 7.6


def in_fewest_lines(row: Row) -> list[Row]:
    """Buttons that need two rows, cut where a phone shows them in the fewest lines."""
    buttons = row.buttons
    if not ROW_WIDTH < len(buttons) <= 2 * ROW_WIDTH:
        return [row]
    # Among equals four is best, since five labels seldom fit one line even on a desktop.
    cuts = sorted(range(len(buttons) - ROW_WIDTH, ROW_WIDTH + 1), key=lambda at: abs(at - 4))
    cut = min(cuts, key=lambda at: _lines(buttons[:at]) + _lines(buttons[at:]))
    return [Row(buttons[:cut]), Row(buttons[cut:])]


def text_lines(parts: Sequence[Part]) -> int:
    """How many lines of text would be as high as these parts. A line of controls counts as two."""
    count = 0
    for part in parts:
        match part:
            case str():
                count += markdown.phone_lines(part)
            case Row(buttons):
                starts = range(0, len(buttons), ROW_WIDTH)
                count += 2 * sum(_lines(buttons[at : at + ROW_WIDTH]) for at in starts)
            case Select():
                count += 2
    return count


def _lines(buttons: Sequence[Button]) -> int:
    count, left = 0, 0.0
    for button in buttons:
        face = _SIGN * bool(button.sign) + _COLUMN * markdown.columns(button.label)
        width = max(_LEAST, _PADDING + face)
        if width > left:
            count, left = count + 1, _ROOM
        left -= width + _GAP
    return count
