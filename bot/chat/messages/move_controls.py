"""A game's controls as buttons and menus, and the tokens by which a move comes back.

A token is a letter and a body: `m` and a move, or `p` and a part of one. A move of a subset that
is too long for a `custom_id` goes as a hexadecimal mask of its items, after `M` or `P`.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from bot.chat.messages.words import TableVoice
from bot.chat.ui.custom_id import BadPress, CustomId, whole_number
from bot.chat.ui.sheet import MOST_ITEMS, ROW_WIDTH, Button, Item, Part, Row, Select, Style
from bot.chat.ui.wrapping import in_fewest_lines
from bot.engine import Buttons, Choice, Menu, Move, Picker, Screen, Subset
from bot.tables.play.moves import Ticked

LONGEST_MOVE = 60
MOST_BUTTON_ROWS = 4
MENU, TICKS = "c", "k"
ASK_FIRST = "!"
"""Before a token: the control appeared unasked, so a final move has to be confirmed."""


def token_of(move: Move, subset: Subset | None, *, part: bool = False) -> str:
    text = str(move)
    if len(text) > LONGEST_MOVE and subset:
        return f"{'P' if part else 'M'}{_mask(_positions(move, subset)):x}"
    return f"{'p' if part else 'm'}{text}"


def is_part(token: str) -> bool:
    return token.startswith(("p", "P"))


def chosen_by(token: str) -> Move | Ticked:
    letter, body = token[:1], token[1:]
    if letter in ("m", "p"):
        return Move.parse(body)
    if letter not in ("M", "P"):
        raise BadPress
    return Ticked(_hexadecimal(body))


def move_of(token: str, subset: Subset | None) -> Move:
    chosen = chosen_by(token)
    if isinstance(chosen, Move):
        return chosen
    if subset is None:
        raise BadPress
    return chosen.move(subset)


def ticked(body: str, values: Sequence[str]) -> str:
    """The part that a picker's menu makes, from what its other menus hold and its own ticks."""
    positions = [whole_number(value) for value in values]
    if max(positions, default=0) > 4 * MOST_ITEMS:
        raise BadPress
    return f"P{_hexadecimal(body.partition('-')[2]) | _mask(positions):x}"


def _hexadecimal(text: str) -> int:
    if not text or text.strip("0123456789abcdef"):
        raise BadPress
    return int(text, 16)


def _mask(positions: Iterable[int]) -> int:
    return sum(1 << at for at in set(positions))


def _positions(move: Move | None, subset: Subset) -> list[int]:
    wanted = list(move.args) if move and move.verb == subset.verb else []
    found = []
    for at, item in enumerate(subset.items):
        if item in wanted:
            wanted.remove(item)
            found.append(at)
    return found


def parent_of(draft: Move, show: Callable[[Move | None], Screen | None]) -> Move | None:
    """The draft whose screen offers this one as a part: where Back leads."""
    drafts: list[Move | None] = [None]
    for earlier in drafts:
        screen = show(earlier)
        controls = [c for c in (screen.controls if screen else ()) if not isinstance(c, Picker)]
        parts = [choice.move for control in controls for choice in control.choices if choice.part]
        if draft in parts:
            return earlier
        drafts.extend(part for part in parts if part not in drafts and len(drafts) < 60)
    return None


@dataclass
class Controls:
    """Lays out one screen."""

    table_voice: TableVoice
    id_for_token: Callable[[str], CustomId]
    id_for_page: Callable[[int], CustomId]
    page: int = 0
    subset: Subset | None = None
    draft: Move | None = None

    def of(self, screen: Screen) -> list[Part]:
        parts: list[Part] = []
        for index, control in enumerate(screen.controls):
            match control:
                case Buttons(choices):
                    parts += in_fewest_lines(Row([self.button(choice) for choice in choices]))
                case Menu():
                    parts.append(self._menu(index, control))
                case Picker():
                    parts.extend(self._picker(index, control))
        return [*_packed(parts), self._pager(screen)]

    def button(self, choice: Choice) -> Button:
        style = Style.PRIMARY if choice.primary else Style.PLAIN
        custom_id = self.id_for_token(self._token(choice))
        return Button(self.table_voice.label(choice.label), custom_id, choice.sign, style)

    def _token(self, choice: Choice) -> str:
        return token_of(choice.move, self.subset, part=choice.part)

    def _item(self, choice: Choice, value: str, chosen: bool = False) -> Item:
        label = self.table_voice.label
        return Item(label(choice.label), value, label(choice.detail), choice.sign, chosen)

    def _menu(self, index: int, menu: Menu) -> Select:
        pages = _page_count(menu)
        page, prompt = self.page % pages, self.table_voice.label(menu.prompt)
        shown = menu.choices[page * MOST_ITEMS :][:MOST_ITEMS]
        items = [self._item(choice, self._token(choice)) for choice in shown]
        prompt = f"{prompt} ({page + 1}/{pages})" if pages > 1 else prompt
        return Select(prompt, self.id_for_token(f"{MENU}{index}"), items)

    def _picker(self, index: int, picker: Picker) -> Iterable[Select]:
        assert self.subset
        chosen, count = _positions(self.draft, self.subset), len(picker.choices)
        for start in range(0, count, MOST_ITEMS):
            own = range(start, min(start + MOST_ITEMS, count))
            items = [self._item(picker.choices[at], str(at), at in chosen) for at in own]
            others = _mask(at for at in chosen if at not in own)
            custom_id = self.id_for_token(f"{TICKS}{index}.{start}-{others:x}")
            most, prompt = min(self.subset.most, len(own)), self.table_voice.label(picker.prompt)
            if count <= MOST_ITEMS:
                yield Select(prompt, custom_id, items, min(self.subset.least, most), most)
            else:
                yield Select(f"{prompt} ({start + 1}-{own.stop})", custom_id, items, 0, most)

    def _pager(self, screen: Screen) -> Row:
        pages = max((_page_count(c) for c in screen.controls if isinstance(c, Menu)), default=1)
        if pages == 1:
            return Row([])
        label = self.table_voice.voice.say("More choices")
        return Row([Button(label, self.id_for_page((self.page + 1) % pages), "⏭️")])


def _page_count(menu: Menu) -> int:
    return -(-len(menu.choices) // MOST_ITEMS)


def _packed(parts: list[Part]) -> list[Part]:
    """Rows count towards Discord's 40 components, so too many short ones are joined."""
    rows = [part for part in parts if isinstance(part, Row)]
    if sum(-(-len(row.buttons) // ROW_WIDTH) for row in rows) <= MOST_BUTTON_ROWS:
        return parts
    joined = Row([button for row in rows for button in row.buttons])
    return [joined, *(part for part in parts if not isinstance(part, Row))]
