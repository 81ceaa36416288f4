"""Walking through a panel as a player's thumb does, and the limits on what it shows."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from bot.engine import (
    Buttons,
    Choice,
    Decision,
    Game,
    Move,
    Picker,
    Screen,
    Seat,
    Subset,
    Voice,
    fill,
)

LONGEST_NAME = 32
BUTTON_CHARACTERS = 34
MOST_SCREENS = 2_000
"""More screens than this behind one panel means that its parts never end."""

Screens: TypeAlias = dict[Move | None, Screen]
"""Each screen, by the draft that leads to it."""

_LEFT_UNFILLED = re.compile(r"\{\w*\}|[\U000f0000-\U000fffff]")


def long_names(seats: int) -> list[str]:
    return [f"{seat}{'W名'[seat % 2] * LONGEST_NAME}"[:LONGEST_NAME] for seat in range(seats)]


def check_text(text: str, seats: int, most: int | None = None) -> None:
    assert isinstance(text, str) and text.strip(), f"No text: {text!r}"
    filled = fill(text, long_names(seats))
    assert not _LEFT_UNFILLED.search(filled), f"Something is not filled in: {text!r}"
    assert most is None or len(filled) <= most, f"{len(filled)} > {most} characters: {filled}"


def check_lines(lines: Sequence[str], seats: int, most: int | None = None) -> None:
    assert not isinstance(lines, str), f"Lines must be a list: {lines!r}"
    if lines:
        check_text("\n".join(lines), seats, most)


def choices_of(screen: Screen) -> list[Choice]:
    """What can be tapped. The items of a picker are only ticked."""
    tapped = (control for control in screen.controls if not isinstance(control, Picker))
    return [choice for control in tapped for choice in control.choices]


def buttons_of(screen: Screen) -> list[Choice]:
    rows = (control for control in screen.controls if isinstance(control, Buttons))
    return [choice for row in rows for choice in row.choices]


def texts_of(screen: Screen) -> Iterator[str]:
    yield from screen.lines
    yield from screen.picture_text
    for control in screen.controls:
        if not isinstance(control, Buttons):
            yield control.prompt
        for choice in control.choices:
            yield choice.label
            yield choice.detail


def check_screen(
    screen: Screen, seats: int, most: int | None, subset: Subset | None = None
) -> None:
    """The limits of `Screen` and `Choice`, and Discord's own on buttons and menus."""
    check_lines(screen.lines, seats)
    check_lines(screen.picture_text, seats)
    check_lines([*screen.picture_text, *screen.lines], seats, most)
    check_distinct(screen)
    buttons = buttons_of(screen)
    menus = [control for control in screen.controls if not isinstance(control, Buttons)]
    assert len(buttons) <= 10 and len(menus) <= 4
    for button in buttons:
        check_text(button.label, seats, 80)
    for menu in menus:
        assert menu.choices, f"An empty menu: {menu.prompt}"
        check_text(menu.prompt, seats, 150)
    for choices in (buttons, *(menu.choices for menu in menus if not isinstance(menu, Picker))):
        offered = Counter((str(choice.move), choice.part) for choice in choices)
        assert max(offered.values(), default=1) == 1, f"Offered twice: {offered.most_common(1)}"
    for choice in (choice for control in screen.controls for choice in control.choices):
        check_text(f"{choice.label} {choice.detail}" if choice.label else "", seats)
        assert re.fullmatch(r"([0-9#*]?[^\x00-\x7f]{1,8})?", choice.sign), choice
    for choice in choices_of(screen):
        assert Move.parse(str(choice.move)) == choice.move
        assert len(str(choice.move)) <= 60 or (subset and subset.verb == choice.move.verb)


def check_distinct(screen: Screen) -> None:
    """No two controls read the same, nor two choices of a menu. A picker may list equal cards."""
    menus = [control for control in screen.controls if not isinstance(control, Buttons)]
    controls = [f"{button.sign} {button.label}".strip() for button in buttons_of(screen)]
    groups: list[list[object]] = [[*controls, *(menu.prompt for menu in menus)]]
    for menu in menus:
        if not isinstance(menu, Picker):
            groups.append([(its.sign, its.label[:100], its.detail[:100]) for its in menu.choices])
    twice = [text for texts in groups for text, count in Counter(texts).items() if count > 1]
    assert not twice, f"Two controls read the same: {twice}"


def check_rivals(screen: Screen, seat: Seat, seats: int, voice: Voice) -> None:
    """Each rival is the first player that some line of `picture_text` names."""
    players = {voice.who(other): other for other in range(seats)}
    first = {next((players[c] for c in line if c in players), None) for line in screen.picture_text}
    missing = set(range(seats)) - first - {seat}
    assert not missing, f"No line for the rivals {missing} in {screen.picture_text}"


def walk(show: Callable[[Move | None], Screen | None], first: Move | None = None) -> Screens:
    """Every screen that `show(draft)` leads to from the draft `first`, by its draft."""
    screens: Screens = {}

    def visit(draft: Move | None, path: tuple[Move | None, ...]) -> None:
        assert draft not in path, f"A loop of parts: {[str(part) for part in (*path, draft)]}"
        if draft in screens:
            return
        assert len(screens) < MOST_SCREENS
        if screen := show(draft):
            screens[draft] = screen
        if path:
            leads_on = screen and any(control.choices for control in screen.controls)
            assert leads_on, f"The part '{draft}' is a dead end"
        for choice in choices_of(screen) if screen else ():
            if choice.part:
                visit(choice.move, (*path, draft))

    visit(first, ())
    return screens


def moves_on(screens: Screens) -> list[Move]:
    choices = (choice for screen in screens.values() for choice in choices_of(screen))
    return list(dict.fromkeys(choice.move for choice in choices if not choice.part))


def panel_screens(game: Game, view: object, decision: Decision | None, voice: Voice) -> Screens:
    return walk(lambda draft: game.presenter.panel.screen(view, decision, draft, voice))


def check_reaches(screens: Screens, decision: Decision) -> bool:
    """The panel leads to every listed move and to no illegal one, with a picker for a subset."""
    reached = moves_on(screens)
    illegal = [str(move) for move in reached if not decision.allows(move)]
    assert not illegal, f"The panel offers what is not legal: {illegal}"
    missing = [str(move) for move in decision.moves if move not in reached]
    assert not missing, f"The panel has no way to: {missing}"
    controls = (control for screen in screens.values() for control in screen.controls)
    sizes = {len(control.choices) for control in controls if isinstance(control, Picker)}
    assert sizes <= ({len(decision.subset.items)} if decision.subset else set())
    return bool(sizes)
