"""The banner, and the track with a tile for each character."""

from collections.abc import Sequence

from bot.drawing import Box, Canvas, palette, reuse
from bot.engine import Event, Voice
from bot.games.citadels.presenter import names, signs, wording
from bot.games.citadels.presenter.picture import buildings
from bot.games.citadels.presenter.picture.layout import GAP, Block
from bot.games.citadels.rules import events
from bot.games.citadels.rules.components import Character, District
from bot.games.citadels.rules.public import Phase, Public
from bot.games.citadels.rules.view import View

_TILE = 33
_FLAT_TILE = 26
_SKYLINE = (District.CHURCH, District.CASTLE, District.UNIVERSITY)


def banner(table: Public, voice: Voice) -> Block:
    def paint(canvas: Canvas, box: Box) -> None:
        _backdrop(canvas, box, wording.title(voice))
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


@reuse.in_box
def _backdrop(canvas: Canvas, box: Box, title: str) -> None:
    canvas.rect(box, palette.NIGHT, radius=5)
    for place, card in enumerate(_SKYLINE):
        buildings.draw(canvas, card, box.x + 108 + 32 * place, box.bottom, (104, 88, 124))
    canvas.text(box.x + 8, box.cy, title, 17, palette.GOLD, bold=True, anchor="lm")


def track(view: View, recent: Sequence[Event], voice: Voice) -> Block:
    """Eight characters in two rows, or nine in three flatter ones."""
    cast = view.table.cast
    rows, height, gap = (2, _TILE, GAP) if len(cast) % 3 else (3, _FLAT_TILE, 2)

    def paint(canvas: Canvas, box: Box) -> None:
        strips = (Box(box.x, box.y + row * (height + gap), box.w, height) for row in range(rows))
        places = (tile for strip in strips for tile in strip.columns(len(cast) // rows, GAP))
        tiles = dict(zip(cast, places, strict=True))
        for who, tile in tiles.items():
            _tile(canvas, tile, view, who, voice)
        for who in cast:
            if _fates(view, who, voice) and _just_marked(recent, who):
                canvas.spark(tiles[who].right - 7, tiles[who].bottom - 9, 5)

    return Block(rows * (height + gap) - gap, paint)


def _just_marked(recent: Sequence[Event], who: Character) -> bool:
    return any(
        (isinstance(event, events.Named) and event.target is who)
        or (isinstance(event, events.Marked) and who in event.targets)
        for event in recent
    )


def _tile(canvas: Canvas, box: Box, view: View, who: Character, voice: Voice) -> None:
    table = view.table
    holder = view.seat if who in view.characters else table.round.revealed.get(who)
    absence = _absence(view, who, voice) if holder is None else ""
    fates = _fates(view, who, voice)
    fate = "".join(sign for sign, _ in fates) + (fates[-1][1] if fates else "")
    _tile_face(
        canvas,
        box,
        who,
        names.character(who, voice),
        fate or absence or names.short_power(who, voice),
        playing=table.turn is not None and table.turn.character is who,
        absent=bool(absence),
        marked=bool(fate),
    )
    upper, lower = _tile_lines(box)
    if holder is None:
        canvas.text(box.x + 10.5, lower, str(who.rank), colour=palette.MUTED, anchor="mm")
    else:
        canvas.seat(box.x + 10.5, lower + 0.5 * (box.h == _TILE), holder, 6.5)
    if who is Character.TAX_COLLECTOR:
        canvas.text(box.right - 3, upper, f"{signs.POT}{table.pot}", bold=True, anchor="rm")


@reuse.in_box
def _tile_face(
    canvas: Canvas,
    box: Box,
    who: Character,
    name: str,
    note: str,
    *,
    playing: bool,
    absent: bool,
    marked: bool,
) -> None:
    if playing:
        gold = palette.tint(palette.GOLD, 0.6)
        canvas.card(box, gold, radius=4, outline=palette.BRONZE, stroke=2)
    else:
        canvas.card(box, palette.SAND if absent else palette.CARD, radius=4)
    upper, lower = _tile_lines(box)
    canvas.sign(signs.CHARACTERS[who], box.x + 10.5, upper, 14, faded=absent)
    ink = palette.MUTED if absent else palette.INK
    canvas.text(box.x + 20, upper, name, colour=ink, bold=not absent, anchor="lm")
    if who.colour:
        canvas.sign(signs.COLOURS[who.colour], box.right - 8, upper, 11, faded=absent)
    ink = palette.RED if marked else palette.MUTED
    canvas.text(box.x + 20, lower, note, colour=ink, bold=marked, anchor="lm", width=box.w - 21)


def _tile_lines(box: Box) -> tuple[float, float]:
    """The middles of a tile's two lines."""
    return (box.y + 9.5, box.bottom - 9.5) if box.h == _TILE else (box.y + 7.5, box.bottom - 6.5)


def _fates(view: View, who: Character, voice: Voice) -> list[tuple[str, str]]:
    """A sign and a word for each mark on a character. Only its placer sees which one is true."""
    this, found = view.table.round, []
    if who is this.killed:
        found.append((signs.KILLED, voice.say("killed")))
    if who is this.bewitched:
        found.append((signs.BEWITCHED, voice.say("hexed")))
    if who is this.robbed:
        robbed = (signs.STOLEN, voice.say("robbed"))
        found.append(robbed if this.stolen else (signs.ROBBED, voice.say("target")))
    if this.is_threatened(who):
        found.append((signs.THREAT, voice.say("real" if who is view.real_threat else "threat")))
    if this.is_warranted(who):
        found.append((signs.WARRANT, voice.say("signed" if who is view.signed else "warrant")))
    return found


def _absence(view: View, who: Character, voice: Voice) -> str:
    """Why a character with no known holder is faded, or nothing if it is not."""
    if who in view.unused:
        return voice.say("out")
    if view.pack and who not in view.pack:
        return voice.say("gone")
    return voice.say("no answer") if who.rank <= view.table.called else ""
