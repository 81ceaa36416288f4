"""The banner, and the track with a tile for each character."""

import math
from collections.abc import Sequence

from bot.drawing import Box, Canvas, palette
from bot.engine import Event, Voice
from bot.games.citadels.presenter import names, signs, wording
from bot.games.citadels.presenter.picture import buildings
from bot.games.citadels.presenter.picture.layout import GAP, Block
from bot.games.citadels.rules import events
from bot.games.citadels.rules.components import CHARACTERS, Character, District
from bot.games.citadels.rules.public import Phase, Public
from bot.games.citadels.rules.view import View

_TILE = 33
_SKYLINE = (District.CHURCH, District.CASTLE, District.UNIVERSITY)


def banner(table: Public, voice: Voice) -> Block:
    def paint(canvas: Canvas, box: Box) -> None:
        canvas.rect(box, palette.NIGHT, radius=5)
        for place, card in enumerate(_SKYLINE):
            buildings.draw(canvas, card, 112 + 32 * place, box.bottom, (104, 88, 124))
        title = wording.title(voice)
        canvas.text(box.x + 8, box.cy, title, 17, palette.GOLD, bold=True, anchor="lm")
        number = table.round.number
        if table.phase is Phase.OVER:
            stage, fill = voice.say("Game over"), palette.GOLD
        elif table.final_round:
            stage, fill = voice.say("Last round"), palette.RED
        else:
            stage, fill = voice.say("Round {number}", number=number), palette.SAND
        pill = canvas.pill(box.right - 5, box.cy, stage, fill, anchor="rm")
        deck = voice.say("Deck {count}", count=table.deck)
        canvas.text(pill.x - 8, box.cy, deck, colour=palette.SAND, anchor="rm")

    return Block(28, paint)


def track(view: View, recent: Sequence[Event], voice: Voice) -> Block:
    def paint(canvas: Canvas, box: Box) -> None:
        rows = (Box(box.x, top, box.w, _TILE) for top in (box.y, box.bottom - _TILE))
        places = (tile for row in rows for tile in row.columns(math.ceil(len(CHARACTERS) / 2), GAP))
        tiles = dict(zip(CHARACTERS, places, strict=False))
        for who, tile in tiles.items():
            _tile(canvas, tile, view, who, voice)
        named = {event.target for event in recent if isinstance(event, events.Named)}
        for target in (view.table.round.killed, view.table.round.robbed):
            if target is not None and target in named:
                canvas.spark(tiles[target].right - 7, tiles[target].bottom - 9, 5)

    return Block(2 * _TILE + GAP, paint)


def _tile(canvas: Canvas, box: Box, view: View, who: Character, voice: Voice) -> None:
    table = view.table
    holder = view.seat if who in view.characters else table.round.revealed.get(who)
    absence = _absence(view, who, voice) if holder is None else ""
    if table.turn is not None and table.turn.character is who:
        canvas.card(
            box, palette.tint(palette.GOLD, 0.6), radius=4, outline=palette.BRONZE, stroke=2
        )
    else:
        canvas.card(box, palette.SAND if absence else palette.CARD, radius=4)
    ink, upper, lower = palette.MUTED if absence else palette.INK, box.y + 9.5, box.bottom - 9.5
    canvas.sign(signs.CHARACTERS[who], box.x + 10.5, upper, 14, faded=bool(absence))
    name = names.character(who, voice)
    canvas.text(box.x + 20, upper, name, colour=ink, bold=not absence, anchor="lm")
    if who.colour:
        canvas.sign(signs.COLOURS[who.colour], box.right - 8, upper, 11, faded=bool(absence))
    if holder is None:
        canvas.text(box.x + 10.5, lower, str(who.value), colour=palette.MUTED, anchor="mm")
    else:
        canvas.seat(box.x + 10.5, lower + 0.5, holder, 6.5)
    fate = _fate(table, who, voice)
    text = fate or absence or names.short_power(who, voice)
    ink = palette.RED if fate else palette.MUTED
    canvas.text(box.x + 20, lower, text, colour=ink, bold=bool(fate), anchor="lm", width=box.w - 21)


def _fate(table: Public, who: Character, voice: Voice) -> str:
    """What the Assassin or the Thief has done to a character."""
    if who is table.round.killed:
        return signs.KILLED + voice.say("killed")
    if who is not table.round.robbed:
        return ""
    if table.round.stolen:
        return signs.STOLEN + voice.say("robbed")
    return signs.ROBBED + voice.say("target")


def _absence(view: View, who: Character, voice: Voice) -> str:
    """Why a character with no known holder is faded, or nothing if it is not."""
    if who in view.unused:
        return voice.say("out")
    if view.pack and who not in view.pack:
        return voice.say("gone")
    return voice.say("no answer") if who <= view.table.called else ""
