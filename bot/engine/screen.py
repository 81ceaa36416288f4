"""What a game shows a player, with no Discord in it.

Text is Markdown; labels and details are plain. In either, `Voice.who` stands for a player.
"""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from bot.engine.moves import Move


class Choice(Struct, frozen=True):
    """One thing to tap. It makes `move`, or as a `part` shows the screen for that draft.

    Keep the label within 34 characters on a button. Only menus show the detail, and cut
    both at 100. `sign` is one emoji. The text of `move` has at most 60 characters, unless
    it belongs to the decision's subset.
    """

    label: str
    move: Move
    detail: str = ""
    sign: str = ""
    part: bool = False
    primary: bool = False


class Buttons(Struct, frozen=True):
    choices: Sequence[Choice]


class Menu(Struct, frozen=True):
    """Choose one. Past 25 choices it gets pages."""

    prompt: str
    choices: Sequence[Choice]


class Picker(Struct, frozen=True):
    """Tick items of the decision's subset: one choice for each item, in the same order.

    What is ticked comes back as the draft, and that screen offers the button that plays it.
    """

    prompt: str
    choices: Sequence[Choice]


Control: TypeAlias = Buttons | Menu | Picker


class Screen(Struct, frozen=True):
    """At most 2,400 characters with the longest names, 10 buttons and 4 menus.

    The chat adds the heading, the recap, Back, Confirm, Undo and the other shared buttons.
    `lines` stand just above the controls, and the last of them is the question. `picture_text`
    takes the place of the panel's picture where there is none: a line for each rival, and
    whatever else of the picture the decision needs.
    """

    lines: Sequence[str]
    controls: Sequence[Control] = ()
    picture_text: Sequence[str] = ()


class Picture(Struct, frozen=True):
    png: bytes
    alt: str


class Page(Struct, frozen=True):
    """A page of `/rules`, short enough for a phone: at most 1,500 characters.

    A page with no `parent` is a chapter. A page has at most 25 children, which have none.
    `aliases` are more words to find it by, such as a reading in kana.
    """

    key: str
    title: str
    text: str
    parent: str = ""
    sign: str = ""
    aliases: Sequence[str] = ()
