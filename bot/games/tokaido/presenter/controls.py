"""A decision's moves as buttons and menus that fit four rows of a phone."""

from collections.abc import Sequence
from unicodedata import east_asian_width

from bot.engine import Buttons, Choice, Control, Menu, Move, Voice
from bot.games.tokaido.presenter import move_labels
from bot.games.tokaido.rules.public import Phase
from bot.games.tokaido.rules.view import View

MOST_ROWS = 4
_MOST_BUTTONS = 10

# Discord's buttons on a phone, in pixels. It starts a new row after every fifth.
_COLUMN, _GAP, _PADDING, _SIGN, _CHARACTER = 310, 8, 32, 22, 7.5
_ROW_LENGTH = 5


def of(view: View, offered: Sequence[Move], parts: list[Choice], voice: Voice) -> list[Control]:
    """`parts` are buttons that lead to further screens, and come last."""
    listed = [move for move in offered if move.verb in ("go", "neutral", "buy", "eat")]
    others = [move_labels.button(view, move, voice) for move in offered if move not in listed]
    others += parts
    match view.table.phase:
        case Phase.SOUVENIRS:
            shown, prompt = _best_baskets(view, listed), voice.say("All baskets…")
            buttons = _as_many_as_fit(view, shown, others, len(listed), voice)
            in_menu = listed if len(buttons) < len(listed) else []
        case Phase.GO | Phase.NEUTRAL | Phase.MEAL | Phase.FREE_MEAL:
            buttons = _as_many_as_fit(view, listed, others, len(listed), voice)
            in_menu = listed[len(buttons) :]
            is_meal = view.table.phase is Phase.MEAL
            prompt = voice.say("More dishes…") if is_meal else voice.say("Further on…")
        case _:
            # What these cards do takes a sentence, which only a menu has room for.
            buttons, in_menu, prompt = [], listed, move_labels.shop_prompt(view, voice)
    controls: list[Control] = [Buttons(buttons + others)] if buttons or others else []
    if in_menu:
        controls.append(Menu(prompt, [move_labels.in_full(view, move, voice) for move in in_menu]))
    return controls


def rows(buttons: Sequence[Choice]) -> int:
    """How many rows some buttons wrap to."""
    count, free = 0, 0.0
    for index, button in enumerate(buttons):
        width = _PADDING + _CHARACTER * columns(button.label) + _SIGN * bool(button.sign)
        if width > free or index % _ROW_LENGTH == 0:
            count, free = count + 1, _COLUMN
        free -= width + _GAP
    return count


def columns(text: str) -> int:
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)


def _as_many_as_fit(
    view: View, wanted: Sequence[Move], others: list[Choice], total: int, voice: Voice
) -> list[Choice]:
    """Buttons for the first of some moves. Unless there are `total`, a menu takes one row."""
    buttons = [move_labels.button(view, m, voice) for m in wanted[: _MOST_BUTTONS - len(others)]]
    while len(buttons) > 1 and rows(buttons + others) + (len(buttons) < total) > MOST_ROWS:
        buttons.pop()
    return buttons


def _best_baskets(view: View, baskets: Sequence[Move]) -> list[Move]:
    """The baskets that no cheaper one matches in points, the dearest first."""
    values = {move: move_labels.basket_value(view, move) for move in baskets}
    best: list[Move] = []
    for move in sorted(baskets, key=lambda move: (values[move][0], -values[move][1])):
        if not best or values[move][1] > values[best[-1]][1]:
            best.append(move)
    return best[::-1]
