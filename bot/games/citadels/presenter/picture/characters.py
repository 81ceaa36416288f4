"""The top of the board: the banner, the character track and the unused characters."""

from collections.abc import Sequence

from bot.drawing import WIDTH, Box, Canvas, palette
from bot.engine import Event, Voice
from bot.games.citadels.presenter import names, signs, wording
from bot.games.citadels.presenter.picture import buildings, cards
from bot.games.citadels.rules import draft, events
from bot.games.citadels.rules.components import Character, District
from bot.games.citadels.rules.public import Phase, Public

HEIGHT = 148
MARGIN = 6

_BANNER = 38
_TILE = 36
_SKYLINE = (District.CHURCH, District.CASTLE, District.UNIVERSITY)


def draw(canvas: Canvas, table: Public, recent: Sequence[Event], voice: Voice) -> None:
    _banner(canvas, table, voice)
    named = {event.target for event in recent if isinstance(event, events.Named)}
    tops = (_BANNER + 6, _BANNER + 10 + _TILE)
    rows = (Box(MARGIN, top, WIDTH - 2 * MARGIN, _TILE) for top in tops)
    tiles = [tile for row in rows for tile in row.columns(4, 4)]
    for who, tile in zip(Character, tiles, strict=True):
        _tile(canvas, tile, table, who, voice)
    for target in (table.round.killed, table.round.robbed):
        if target is not None and target in named:
            canvas.highlight(tiles[target - 1])
    _unused(canvas, table, HEIGHT - 14, voice)


def _banner(canvas: Canvas, table: Public, voice: Voice) -> None:
    canvas.rect(Box(0, 0, WIDTH, _BANNER), palette.NIGHT)
    for place, card in enumerate(_SKYLINE):
        buildings.draw(canvas, card, 138 + 38 * place, _BANNER, (104, 88, 124), 1.2)
    canvas.rect(Box(0, _BANNER, WIDTH, 1.5), palette.GOLD)
    middle = _BANNER / 2
    canvas.text(10, middle, wording.title(voice), 20, palette.GOLD, bold=True, anchor="lm")
    number = table.round.number
    if table.phase is Phase.OVER:
        stage, fill = voice.say("Game over"), palette.GOLD
    elif table.final_round:
        stage, fill = voice.say("Final round ({number})", number=number), palette.RED
    else:
        stage, fill = voice.say("Round {number}", number=number), palette.SAND
    canvas.pill(WIDTH - 8, middle, stage, fill, size=13, anchor="rm", width=140)


def _tile(canvas: Canvas, box: Box, table: Public, who: Character, voice: Voice) -> None:
    """One rank. Nothing on it depends on whether a character that stayed silent is held."""
    this = table.round
    holder = this.revealed.get(who)
    acting = table.turn is not None and table.turn.character is who
    silent = who in this.face_up or (holder is None and who <= table.called)
    if acting:
        canvas.card(box, palette.tint(palette.GOLD, 0.65), outline=palette.BRONZE, stroke=2)
    else:
        canvas.card(box, palette.SAND if silent else palette.CARD)
    ink = palette.MUTED if silent else palette.INK
    canvas.sign(signs.CHARACTERS[who], box.x + 15, box.cy, 22, faded=silent)
    left, line = box.x + 29, box.bottom - 12
    name = names.character(who, voice)
    canvas.text(left, box.y + 4, name, 12, ink, bold=not silent, width=box.right - left - 2)
    canvas.text(left, line, str(who.value), 12, ink, bold=True, anchor="lm")
    if who.colour:
        canvas.sign(signs.COLOURS[who.colour], left + 15, line, 10)
    right = box.right - 12
    if holder is not None:
        canvas.seat(right, line, holder, 7)
        right -= 17
    if who is this.killed:
        canvas.sign(signs.KILLED, right, line, 16)
    elif who is this.robbed:
        canvas.sign(signs.STOLEN if this.stolen else signs.ROBBED, right, line, 16)
    elif who in this.face_up:
        canvas.sign(signs.NOTHING, right, line, 12)


def _unused(canvas: Canvas, table: Public, y: float, voice: Voice) -> None:
    x = canvas.text(MARGIN + 2, y, voice.say("Unused"), 12, palette.MUTED, anchor="lm").right + 5
    for who in table.round.face_up:
        cards.character(canvas, x + 9, y, who)
        x = canvas.text(x + 21, y, names.character(who, voice), 12, anchor="lm").right + 6
    for number in range(draft.face_down_count(table)):
        cards.character(canvas, x + 9 + 20 * number, y, None)
    deck = voice.say("Deck {count}", count=table.deck)
    label = canvas.text(WIDTH - MARGIN - 2, y, deck, 12, bold=True, anchor="rm")
    canvas.sign(signs.CARDS, label.x - 10, y, 16)
