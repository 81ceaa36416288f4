"""What is looked up now and then: powers, decks and discards, the round card and the hand."""

from bot.drawing import WIDTH, Box, Canvas, measure, palette, reuse
from bot.engine import Seat, Voice
from bot.games.colt_express.presenter import names, signs
from bot.games.colt_express.presenter.picture import pieces
from bot.games.colt_express.presenter.picture.pieces import MARGIN
from bot.games.colt_express.rules.components import Bandit, turns_of
from bot.games.colt_express.rules.view import View

_INNER = WIDTH - 2 * MARGIN
_TEXT, _DISCARDS = 32, 17
_TILE, _GAP = 17, 3


def line_up(view: View) -> list[tuple[Bandit, Seat | None]]:
    """The bandits that are taken, each with its seat, and then those still on offer."""
    taken = [(bandit, seat) for seat, team in enumerate(view.bandits) for bandit in team]
    return [*taken, *((bandit, None) for team in view.on_offer for bandit in team)]


def draw_bandits(canvas: Canvas, top: float, row_height: float, view: View, voice: Voice) -> float:
    """A row for each bandit with its power, and its player's cards. Returns where they end."""
    for bandit, seat in line_up(view):
        first_of_team = seat is not None and bandit is view.bandits[seat][0]
        held = view.holdings[seat] if seat is not None and first_of_team and view.rounds else None
        row = Box(0, top, WIDTH, row_height)
        block = row._replace(h=row.h + _DISCARDS * bool(held and held.discards))
        canvas.rect(block, pieces.OWN if seat is not None and seat == view.seat else palette.CARD)
        canvas.rect(Box(0, block.bottom - 0.5, WIDTH, 0.5), palette.EDGE)
        _bandit(canvas, row, bandit, seat, view.sealed, voice)
        if held:
            counts = voice.say("hand {hand} · deck {deck}", hand=held.hand, deck=held.deck)
            canvas.text(WIDTH - MARGIN, row.cy - row.h * 0.24, counts, 12, anchor="rm")
        if held and held.discards:
            y = block.bottom - _DISCARDS / 2 - 3
            label = canvas.text(_TEXT, y, voice.say("Discards"), 12, palette.MUTED, anchor="lm")
            step = min(16, (WIDTH - label.right - 20) / len(held.discards))
            for position, card in enumerate(held.discards):
                canvas.sign(signs.ACTIONS[card.action], label.right + 13 + position * step, y, 13)
        top = block.bottom
    return top


def _bandit(
    canvas: Canvas, row: Box, bandit: Bandit, seat: Seat | None, sealed: bool, voice: Voice
) -> None:
    upper, lower = row.cy - row.h * 0.24, row.cy + row.h * 0.24
    pieces.head(canvas, 16, row.cy, bandit, 12)
    name = canvas.text(_TEXT, upper, names.bandit(bandit, voice), 12, bold=True, anchor="lm")
    if seat is not None:
        player = pieces.player_name(seat, voice)
        canvas.text(name.right + 6, upper, player, 12, anchor="lm", width=150)
    power = names.power(bandit, sealed, voice)
    canvas.text(_TEXT, lower, power, 12, palette.MUTED, anchor="lm", width=WIDTH - _TEXT - 2)


def draw_round(canvas: Canvas, top: float, view: View, voice: Voice) -> float:
    """The round card in full, and the viewer's own cards and purses. Returns where they end."""
    card = view.rounds[-1]
    title = f"{signs.ROUND_CARDS[card]} {names.round_card(card, voice)}"
    y = canvas.text(MARGIN, top + 8, title, 15, bold=True).bottom + 6
    y = canvas.paragraph(MARGIN, y, names.event(card, voice), 13, width=_INNER).bottom + 7
    turns = [names.signed_turn(turn, voice) for turn in turns_of(card, view.seats)]
    y = draw_tiles(canvas, y, turns, voice)
    own = () if view.seat is None else view.train.team(view.seat)
    sections = (
        (voice.say("Your hand"), names.cards(view.hand, voice).split(" · ") if view.hand else []),
        (voice.say("Your loot"), names.loot(token for f in own for token in f.loot).split()),
    )
    for heading, texts in sections:
        if texts:
            y = canvas.text(MARGIN, y + 6, heading, 12, bold=True).bottom + 2
            y = draw_tiles(canvas, y, texts, voice)
    return y + _GAP


def tiles_height(texts: list[str], voice: Voice) -> float:
    return _tile_boxes(texts, 0, voice)[-1].bottom + _GAP if texts else 0


def draw_tiles(canvas: Canvas, top: float, texts: list[str], voice: Voice) -> float:
    """Short texts on small cards, in as many lines as they need. Returns where they end."""
    for text, box in zip(texts, _tile_boxes(texts, top, voice), strict=True):
        _tile(canvas, box, text)
    return top + tiles_height(texts, voice)


@reuse.in_box
def _tile(canvas: Canvas, box: Box, text: str) -> None:
    canvas.rect(box, palette.WHITE, radius=4, outline=palette.EDGE)
    canvas.text(box.cx, box.cy, text, 12, anchor="mm")


def _tile_boxes(texts: list[str], top: float, voice: Voice) -> list[Box]:
    boxes, x, y = [], float(MARGIN), top + _GAP
    for text in texts:
        width = measure(text, language=voice.language) + 8
        if x + width > WIDTH - _GAP:
            x, y = MARGIN, y + _TILE + _GAP - 1
        boxes.append(Box(x, y, width, _TILE))
        x += width + _GAP
    return boxes
