"""The queue as a grid: a row for each bandit, and a column for each of a player's slots."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.drawing import Box, Canvas, palette, reuse
from bot.games.colt_express.presenter import signs
from bot.games.colt_express.presenter.frames import Frame
from bot.games.colt_express.rules.components import Action, Bandit, Card
from bot.games.colt_express.rules.public import Phase
from bot.games.colt_express.rules.schedule import Slot, schedule
from bot.games.colt_express.rules.view import SeenCard, View

_CARD_BACK = "#c3c6d6"
# Attacks are red. On a phone that also tells Fire from Rob, whose signs are both green.
_FACES = {signs.ACTIONS[attack]: "#fbc9c0" for attack in (Action.FIRE, Action.PUNCH)}


class Cell(NamedTuple):
    """A slot, or a cover card. With no sign it is still to be filled."""

    slot: Slot
    bandit: Bandit | None = None
    """Which of a team's bandits the card is for, if that is known."""
    sign: str = ""
    number: int = 0
    """Its place in the queue, counted from 1."""
    face_down: bool = False
    spent: bool = False
    now: bool = False


def of_view(view: View) -> list[Cell]:
    if view.phase is Phase.OVER:
        return []
    if view.phase is Phase.SEALING:
        return [_sealed(view, slot) for slot in view.schedule]
    now = view.resolved if view.phase is Phase.ROBBERY else None
    unfilled = view.schedule[view.slot + (view.phase is Phase.COVERING) :]
    filled = view.schedule[: len(view.schedule) - len(unfilled)]
    blanks = [Cell(slot, now=slot == view.current_slot) for slot in unfilled]
    return _filled(filled, view.queue, view.resolved, now) + blanks


def of_frame(frame: Frame) -> list[Cell]:
    slots = schedule(frame.rounds[-1], len(frame.bandits), frame.first)
    if frame.shows_card:
        return _filled(slots, frame.queue, frame.resolved - 1, frame.resolved - 1)
    return _filled(slots, frame.queue, frame.resolved, None)


def _filled(
    slots: Sequence[Slot], queue: Sequence[SeenCard], spent: int, now: int | None
) -> list[Cell]:
    cards = [
        Cell(
            slots[seen.slot],
            seen.card.bandit if seen.card else None,
            signs.ACTIONS[seen.card.action] if seen.card else signs.FACE_DOWN,
            position + 1,
            seen.face_down,
            spent=position < spent,
            now=position == now,
        )
        for position, seen in enumerate(queue)
    ]
    played = {seen.slot for seen in queue}
    return cards + [Cell(s, sign=signs.DRAW, spent=True) for s in slots if s.number not in played]


def _sealed(view: View, slot: Slot) -> Cell:
    filling = dict(zip(view.my_slots, view.filled, strict=False)).get(slot)
    if isinstance(filling, Card):
        return Cell(slot, sign=signs.ACTIONS[filling.action], face_down=True)
    if filling is not None:
        return Cell(slot, sign=signs.DRAW, spent=True)
    if slot.seat in view.waiting:
        return Cell(slot, now=slot == view.current_slot)
    return Cell(slot, sign=signs.SEALED, face_down=True)


def draw(canvas: Canvas, box: Box, cell: Cell) -> None:
    if cell.spent:
        canvas.sign(cell.sign, box.cx, box.cy, 16, faded=True)
    else:
        _card(canvas, box, cell.sign, cell.number, face_down=cell.face_down, now=cell.now)


@reuse.in_box
def _card(canvas: Canvas, box: Box, sign: str, number: int, *, face_down: bool, now: bool) -> None:
    if now:
        canvas.rect(box, palette.tint(palette.GOLD, 0.45), radius=4, outline=palette.INK, stroke=2)
    elif sign:
        face = _CARD_BACK if face_down else _FACES.get(sign, palette.WHITE)
        canvas.rect(box, face, radius=4, outline=palette.MUTED)
    else:
        canvas.rect(box, outline=palette.EDGE, stroke=0.5)
    if number:
        canvas.text(box.x + 8.5, box.cy, str(number), 12, anchor="mm")
        canvas.sign(sign, box.right - 10, box.cy, 16)
    elif sign:
        canvas.sign(sign, box.cx, box.cy, 16)
