"""The characters that earn and build."""

from collections.abc import Sequence

from bot.engine import Move, Seat
from bot.games.citadels.rules import events, moves
from bot.games.citadels.rules.components import (
    ALMS_COINS,
    ARCHITECT_CARDS,
    MERCHANT_COINS,
    NAVIGATOR_GAIN,
    SCHOLAR_CARDS,
    Character,
)
from bot.games.citadels.rules.play import Play
from bot.games.citadels.rules.powers.base import Power, Powers, Question, Questions
from bot.games.citadels.rules.public import Phase, Public
from bot.games.citadels.rules.state import State


class Abbot(Power):
    verbs = ("alms",)

    def offers(self, table: Public, funds: int) -> Sequence[Move]:
        return [moves.towards("alms", seat) for seat in richest(table, table.acting.seat)]

    def use(self, play: Play, move: Move) -> None:
        other = moves.seat_of(move.args[0])
        play.transfer(other, play.seat, ALMS_COINS)
        play.tell(events.TookAlms(play.seat, other))

    def incomes(self, table: Public) -> Sequence[Move]:
        return [moves.income(cards) for cards in range(min(table.income_due(), table.deck) + 1)]

    def unclaimed(self, play: Play) -> None:
        if offered := self.offers(play.table, 0):
            self.use(play, offered[0])


def richest(table: Public, abbot: Seat) -> list[Seat]:
    """The richest players, unless the Abbot is one of them."""
    most = max([player.coins for player in table.players])
    if table.players[abbot].coins == most:
        return []
    return [seat for seat in table.after(abbot) if table.players[seat].coins == most]


class Merchant(Power):
    def start(self, play: Play) -> None:
        play.player.coins += MERCHANT_COINS
        play.tell(events.MerchantPaid(play.seat, MERCHANT_COINS))


class Alchemist(Power):
    def last(self, play: Play) -> None:
        if spent := play.turn.spent:
            play.player.coins += spent
            play.tell(events.Gained(play.seat, Character.ALCHEMIST, spent))


class Architect(Power):
    def start(self, play: Play) -> None:
        if play.table.deck:
            got = play.gain(play.seat, ARCHITECT_CARDS)
            play.tell(events.ArchitectDrew(play.seat, len(got.cards)), got)


class Navigator(Power):
    verbs = ("navigate",)

    def offers(self, table: Public, funds: int) -> Sequence[Move]:
        return (moves.NAVIGATE_COINS, moves.NAVIGATE_CARDS)[: 1 + bool(table.deck)]

    def use(self, play: Play, move: Move) -> None:
        if move == moves.NAVIGATE_COINS:
            play.player.coins += NAVIGATOR_GAIN
            play.tell(events.Gained(play.seat, Character.NAVIGATOR, NAVIGATOR_GAIN))
        else:
            got = play.gain(play.seat, NAVIGATOR_GAIN)
            play.tell(events.Gained(play.seat, Character.NAVIGATOR, cards=len(got.cards)), got)

    def unclaimed(self, play: Play) -> None:
        self.use(play, moves.NAVIGATE_COINS)


class Scholar(Power):
    verbs = ("study",)

    def offers(self, table: Public, funds: int) -> Sequence[Move]:
        return (moves.STUDY,) if table.deck else ()

    def use(self, play: Play, move: Move) -> None:
        cards = play.draw(SCHOLAR_CARDS)
        play.tell(events.Studied(play.seat, len(cards)))
        play.choose_from(cards)
        if len(cards) == 1:
            play.keep(cards)
        else:
            play.table.phase = Phase.STUDY


class Study(Question):
    verbs = ("keep",)

    def offers(self, state: State) -> Sequence[Move]:
        return [moves.keep([card]) for card in dict.fromkeys(state.drawn)]

    def answer(self, play: Play, move: Move) -> None:
        play.keep(play.table.cards(move))
        play.state.shuffle()


POWERS: Powers = {
    Character.BISHOP: Power(),  # see `rank_8.exposed`
    Character.ABBOT: Abbot(),
    Character.CARDINAL: Power(),  # see `building.ways`
    Character.MERCHANT: Merchant(),
    Character.ALCHEMIST: Alchemist(),
    Character.TRADER: Power(),  # see `building.outside_limit`
    Character.ARCHITECT: Architect(),
    Character.NAVIGATOR: Navigator(),
    Character.SCHOLAR: Scholar(),
}
QUESTIONS: Questions = {Phase.STUDY: Study()}
