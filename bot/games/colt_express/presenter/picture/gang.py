"""Each player's bandits with their loot and bullets, and the viewer's hand."""

import math
from collections import Counter

from bot.drawing import WIDTH, Box, Canvas, palette
from bot.engine import Seat, Voice
from bot.games.colt_express.presenter import board, names, signs
from bot.games.colt_express.presenter.picture import pieces
from bot.games.colt_express.presenter.picture.changes import Changes
from bot.games.colt_express.presenter.picture.pieces import MARGIN
from bot.games.colt_express.rules import scoring
from bot.games.colt_express.rules.components import GUNSLINGER_PRIZE, OWN_BULLETS, Bandit
from bot.games.colt_express.rules.public import Phase
from bot.games.colt_express.rules.train import Figure
from bot.games.colt_express.rules.view import View

_INNER = WIDTH - 2 * MARGIN
_ROW, _DISCARDS, _GAP = 41, 19, 3
_NAME, _LOOT, _GUN, _CARDS = 42, 205, 250, 333
"""Where the columns of a bandit's row stand."""
_HAND_TITLE, _HAND_ROW, _HAND_COLUMNS = 18, 30, 3


def players_height(view: View) -> float:
    return sum(_seat_height(view, seat) + _GAP for seat in range(view.seats)) - _GAP


def _seat_height(view: View, seat: Seat) -> float:
    return _ROW * max(1, len(view.bandits[seat])) + _DISCARDS * bool(view.holdings[seat].discards)


def draw_players(canvas: Canvas, top: float, view: View, changes: Changes, voice: Voice) -> None:
    for seat in range(view.seats):
        box = Box(MARGIN, top, _INNER, _seat_height(view, seat))
        if seat in view.waiting:
            canvas.card(box, palette.tint(palette.GOLD, 0.72), outline=palette.INK, stroke=2)
        else:
            canvas.card(box)
        _player(canvas, box, view, seat, voice)
        for position, bandit in enumerate(view.bandits[seat]):
            row = Box(box.x, top + position * _ROW, box.w, _ROW)
            _bandit(canvas, row, bandit, position == 0, voice)
            if view.train.figures:
                _belongings(canvas, row, view.train.figure(bandit), changes)
        top = box.bottom + _GAP


def _player(canvas: Canvas, box: Box, view: View, seat: Seat, voice: Voice) -> None:
    left, y, held = _NAME, box.y + 13, view.holdings[seat]
    if view.teams:
        canvas.seat(left + 7, y, seat, 7)
        left += 18
    name = voice.names[seat] if voice.names else str(seat + 1)
    canvas.text(left, y, name, 13, bold=True, anchor="lm", width=_LOOT - 36 - left)
    if seat in board.leaders(view):
        canvas.sign(signs.GUNSLINGER, _GUN + 66, y, 16)
    if view.phase is Phase.OVER:
        if seat in scoring.gunslingers(view.train, view.seats):
            prize = f"+{names.money(GUNSLINGER_PRIZE)}"
            canvas.text(_CARDS - 5, y, prize, 13, bold=True, anchor="lm", width=52)
    elif view.rounds:
        canvas.sign(signs.DRAW, _CARDS + 8, y, 15)
        canvas.text(_CARDS + 19, y, str(held.hand), 13, bold=True, anchor="lm")
        deck = voice.say("deck {count}", count=held.deck)
        canvas.text(_CARDS - 1, y + 16, deck, 12, palette.MUTED, anchor="lm", width=49)
    if held.discards:
        y = box.bottom - _DISCARDS / 2 - 2
        label = canvas.text(_NAME, y, voice.say("Discards"), 12, palette.MUTED, anchor="lm")
        step = min(16, (box.right - label.right - 16) / len(held.discards))
        for position, card in enumerate(held.discards):
            canvas.sign(signs.ACTIONS[card.action], label.right + 13 + position * step, y, 13)


def _bandit(canvas: Canvas, row: Box, bandit: Bandit, under_player: bool, voice: Voice) -> None:
    pieces.bandit(canvas, row.x + 18, row.bottom - 2.5, bandit)
    y = row.y + 29 if under_player else row.cy
    canvas.text(_NAME, y, names.bandit(bandit, voice), 12, palette.MUTED, anchor="lm", width=120)


def _belongings(canvas: Canvas, row: Box, figure: Figure, changes: Changes) -> None:
    upper, lower = row.y + 13, row.y + 29
    wealth = canvas.text(
        _LOOT, upper, names.wealth(figure.loot), 14, bold=True, anchor="mm", width=62
    )
    pieces.loot(canvas, _LOOT, lower, figure.loot, 70, palette.INK)
    for number in range(OWN_BULLETS):
        _cartridge(canvas, _GUN + number * 9, upper, loaded=number < figure.bullets)
    canvas.sign(signs.WOUND, _GUN + 7, lower, 14, faded=not figure.wounds)
    wounds = canvas.text(_GUN + 18, lower, str(figure.wounds), 12, bold=True, anchor="lm")
    if figure.bandit in changes.loot:
        canvas.spark(wealth.x - 7, upper, 5)
    if figure.bandit in changes.wounded:
        canvas.spark(wounds.right + 9, lower, 5)


def _cartridge(canvas: Canvas, x: float, y: float, *, loaded: bool) -> None:
    if loaded:
        canvas.rect(Box(x, y - 7, 6, 12), palette.SLATE, radius=3)
        canvas.rect(Box(x, y - 2, 6, 9), palette.GOLD, outline=palette.BRONZE)
    else:
        canvas.circle(x + 3, y + 3, 2.5, outline=palette.EDGE)


def hand_height(view: View) -> float:
    rows = math.ceil(len(set(view.hand)) / _HAND_COLUMNS)
    return _HAND_TITLE + rows * _HAND_ROW - _GAP if rows else 0


def draw_hand(canvas: Canvas, top: float, view: View, changes: Changes, voice: Voice) -> None:
    canvas.text(MARGIN + 2, top + 1, voice.say("Your hand"), 12, bold=True)
    for position, (card, count) in enumerate(Counter(view.hand).items()):
        line, column = divmod(position, _HAND_COLUMNS)
        row = Box(MARGIN, top + _HAND_TITLE + line * _HAND_ROW, _INNER, _HAND_ROW - _GAP)
        box = row.columns(_HAND_COLUMNS, _GAP)[column]
        canvas.card(
            box, palette.tint(pieces.COLOURS[card.bandit or view.bandits[view.me][0]], 0.86)
        )
        canvas.sign(signs.ACTIONS[card.action], box.x + 13, box.cy, 17)
        name = voice.say(names.ACTIONS[card.action])
        canvas.text(box.x + 25, box.cy, name, 12, anchor="lm", width=box.w - 46)
        if card.bandit:
            canvas.sign(signs.BANDITS[card.bandit], box.right - 12, box.cy, 15)
        elif count > 1:
            canvas.text(box.right - 4, box.cy, f"×{count}", 12, bold=True, anchor="rm")
