"""The game's pictures: which blocks each band has, and at what size."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.drawing import PANEL_HEIGHT, stacked
from bot.engine import Event, Picture, Voice
from bot.games.citadels.presenter import names, signs
from bot.games.citadels.presenter.board import museum, options_on, site
from bot.games.citadels.presenter.picture import characters, cities, layout
from bot.games.citadels.presenter.picture.cards import Size
from bot.games.citadels.presenter.picture.layout import Block
from bot.games.citadels.presenter.picture.standings import LEAST_ROW, standings
from bot.games.citadels.rules import draft, scoring
from bot.games.citadels.rules.components import District
from bot.games.citadels.rules.view import View

_MOST_BANDS = 5
_MOST_CARDS_IN_A_BAND = 35
_MOST_KINDS_DESCRIBED = 12
_TABLE_ROW = 26
_PANEL_ROW = 23


def board(view: View, recent: Sequence[Event], voice: Voice) -> list[Picture]:
    first, *rest = board_blocks(view, recent, voice)
    more = voice.say("More of the Citadels board: cities and cards.")
    return [
        layout.paint(first, voice).picture(_alt(view, voice)),
        *(layout.paint(band, voice).picture(more) for band in rest),
    ]


def table(view: View, recent: Sequence[Event], voice: Voice) -> list[Picture]:
    return [layout.paint(table_blocks(view, recent, voice), voice).picture(_alt(view, voice))]


def panel(view: View, recent: Sequence[Event], voice: Voice) -> Picture:
    return layout.paint(panel_blocks(view, recent, voice), voice).picture(_alt(view, voice))


def draw(view: View, recent: Sequence[Event], voice: Voice) -> Picture:
    return stacked(board(view, recent, voice))


def board_blocks(view: View, recent: Sequence[Event], voice: Voice) -> list[list[Block]]:
    """Every card by name: with its picture, unless that would take too many bands."""
    players = view.table.players
    face_down = voice.say("{count} face down", count=draft.face_down_count(view.table))
    notes = [voice.say("Unused characters: {characters}", characters=face_down)]
    notes += _site(view, voice) + museum(View(view.table), voice)
    purple = [names.district(card, voice) for card in view.table.uniques]
    in_play = [voice.say("Purple in this game:"), *purple] if purple else []

    def bands(size: Size) -> list[list[Block]]:
        return layout.into_bands(
            [
                characters.banner(view.table, voice),
                characters.track(view, recent, voice),
                *(cities.city(view, seat, size, recent, voice) for seat in range(len(players))),
                *([] if view.seat is None else [cities.hand(view, _hand_size(view, size), voice)]),
                *cities.effects(
                    [*(c for player in players for c in player.city), *view.hand], voice
                ),
                *cities.lines([*notes, *options_on(view.table, voice)], voice),
                *cities.lines(in_play, voice),
            ]
        )

    large = bands(Size.CARD)
    return large if len(large) <= _MOST_BANDS else bands(Size.CHIP)


def table_blocks(view: View, recent: Sequence[Event], voice: Voice) -> list[Block]:
    return [
        characters.banner(view.table, voice),
        characters.track(view, recent, voice),
        standings(view, recent, voice, _TABLE_ROW),
        *cities.lines(_site(view, voice), voice),
    ]


def _site(view: View, voice: Voice) -> list[str]:
    turn = view.table.turn
    return [signs.SITE + site(view.table, voice)] if turn and turn.site else []


class PanelBand(NamedTuple):
    """A way to fill the panel's band. The panel's text tells what it has no room for."""

    blocks: list[Block]
    names_hand: bool = False
    explained: Sequence[District] = ()


def panel_blocks(view: View, recent: Sequence[Event], voice: Voice) -> list[Block]:
    return panel_band(view, recent, voice).blocks


def panel_band(view: View, recent: Sequence[Event], voice: Voice) -> PanelBand:
    track = characters.track(view, recent, voice)
    for own in _own_cards(view, voice):
        for row_height in (_PANEL_ROW, LEAST_ROW):
            blocks = [track, standings(view, recent, voice, row_height), *own.blocks]
            if layout.height_of(blocks) <= PANEL_HEIGHT:
                return own._replace(blocks=blocks)
    return PanelBand(blocks)


def _own_cards(view: View, voice: Voice) -> Iterator[PanelBand]:
    """Ways to show the viewer's hand and purple effects, from the fullest to none."""
    if view.seat is not None:
        city = view.table.players[view.seat].city
        for explained in ([*city, *view.hand], city, ()):
            for size in (Size.CARD, Size.CHIP):
                blocks = [cities.hand(view, size, voice), *cities.effects(explained, voice)]
                yield PanelBand(blocks, True, explained)
        yield PanelBand([cities.hand(view, Size.HOUSE, voice)])
    yield PanelBand([])


def _hand_size(view: View, size: Size) -> Size:
    return size if len(view.hand) <= _MOST_CARDS_IN_A_BAND else Size.CHIP


def _alt(view: View, voice: Voice) -> str:
    public = view.table
    sentences = [voice.say("The Citadels board in round {number}.", number=public.round.number)]
    sentences += [
        voice.say(
            "{name}: city {built}/{target}, {points}, {coins}, {cards}.",
            name=voice.who(seat),
            built=player.size,
            target=public.settings.target_districts,
            points=names.points(scoring.total(public, seat), voice),
            coins=names.coins(player.coins, voice),
            cards=names.cards(player.cards, voice),
        )
        for seat, player in enumerate(public.players)
    ]
    if view.hand:
        few_kinds = len(set(view.hand)) <= _MOST_KINDS_DESCRIBED
        held = names.listed(view.hand, voice) if few_kinds else names.cards(len(view.hand), voice)
        sentences.append(voice.say("Your hand: {cards}", cards=held))
    return " ".join(sentences)
