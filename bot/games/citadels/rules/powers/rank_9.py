"""The Artist, the Queen and the Tax Collector."""

from collections.abc import Sequence

from bot.engine import Event, Move, Seat
from bot.games.citadels.rules import events, moves
from bot.games.citadels.rules.components import (
    ARTIST_DISTRICTS,
    ARTIST_PRICE,
    CROWN_RANK,
    QUEEN_COINS,
    TAX_COINS,
    Character,
)
from bot.games.citadels.rules.play import Play
from bot.games.citadels.rules.powers.base import Power, Powers
from bot.games.citadels.rules.powers.rank_4 import killed_ruler
from bot.games.citadels.rules.public import Public


class Artist(Power):
    verbs = ("beautify",)

    def offers(self, table: Public, funds: int) -> Sequence[Move]:
        if funds < ARTIST_PRICE:
            return ()
        city = dict.fromkeys(table.players[table.acting.seat].buildings)
        return [moves.beautify(built.card) for built in city if not built.beautified]

    def use(self, play: Play, move: Move) -> None:
        turn, card = play.turn, play.table.card(move.args[0])
        play.pay(ARTIST_PRICE)
        play.player.beautified += (card,)
        turn.beautified += 1
        turn.power_used = turn.beautified == ARTIST_DISTRICTS
        play.tell(events.Beautified(turn.seat, card))


class Queen(Power):
    def start(self, play: Play) -> None:
        self._reward(
            play, play.seat, play.table.round.revealed.get(play.table.cast[CROWN_RANK - 1])
        )

    def on_round_end(self, play: Play) -> None:
        if (queen := play.table.playing(Character.QUEEN)) is not None:
            self._reward(play, queen, killed_ruler(play.table))

    def _reward(self, play: Play, queen: Seat, ruler: Seat | None) -> None:
        if ruler in neighbours(play.table, queen):
            play.table.players[queen].coins += QUEEN_COINS
            play.tell(events.Gained(queen, Character.QUEEN, QUEEN_COINS))


def neighbours(table: Public, seat: Seat) -> tuple[Seat, Seat]:
    others = table.after(seat)
    return others[0], others[-1]


class TaxCollector(Power):
    def start(self, play: Play) -> None:
        if pot := play.table.pot:
            play.player.coins += pot
            play.table.pot = 0
            play.tell(events.Gained(play.seat, Character.TAX_COLLECTOR, pot))

    def after_build(self, table: Public, owner: Seat, log: list[Event]) -> None:
        turn, player = table.acting, table.players[owner]
        exempt = turn.character is Character.TAX_COLLECTOR and turn.seat == owner
        if player.coins >= TAX_COINS and not exempt:
            player.coins -= TAX_COINS
            table.pot += TAX_COINS
            log.append(events.Taxed(owner))


POWERS: Powers = {
    Character.ARTIST: Artist(),
    Character.QUEEN: Queen(),
    Character.TAX_COLLECTOR: TaxCollector(),
}
