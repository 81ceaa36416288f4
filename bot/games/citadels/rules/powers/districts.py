"""The purple districts that do something in a round. `scoring` has those that score."""

from collections.abc import Sequence

from bot.engine import Move, Seat
from bot.games.citadels.rules import building, draft, events, moves
from bot.games.citadels.rules.components import (
    CHARACTER_BY_KEY,
    LABORATORY_COINS,
    PARK_CARDS,
    POOR_HOUSE_COINS,
    REVISED_LABORATORY_COINS,
    REVISED_SMITHY_CARDS,
    REVISED_SMITHY_PRICE,
    SMITHY_CARDS,
    SMITHY_PRICE,
    Building,
    District,
)
from bot.games.citadels.rules.play import Play
from bot.games.citadels.rules.powers.base import Question, Questions, Workshop
from bot.games.citadels.rules.public import Phase, Public
from bot.games.citadels.rules.state import State


class Smithy(Workshop):
    verb = "smithy"

    def __init__(self, card: District, price: int, cards: int) -> None:
        self.card, self.price, self.cards = card, price, cards

    def is_used(self, table: Public) -> bool:
        return table.acting.smithy_used

    def note_use(self, table: Public) -> None:
        table.acting.smithy_used = True

    def is_ready(self, table: Public, funds: int) -> bool:
        return funds >= self.price and table.deck > 0

    def offers(self, table: Public, hand: Sequence[District]) -> Sequence[Move]:
        return (moves.SMITHY,)

    def use(self, play: Play, move: Move) -> None:
        play.pay(self.price)
        got = play.gain(play.seat, self.cards)
        play.tell(events.UsedSmithy(play.seat, len(got.cards)), got)


class Laboratory(Workshop):
    verb = "laboratory"

    def __init__(self, card: District, coins: int) -> None:
        self.card, self.coins = card, coins

    def offers(self, table: Public, hand: Sequence[District]) -> Sequence[Move]:
        return [moves.LABORATORY[card] for card in dict.fromkeys(hand)]

    def use(self, play: Play, move: Move) -> None:
        play.player.coins += self.coins
        play.tell(events.UsedLaboratory(play.seat), play.return_cards(play.table.cards(move)))


class ClassicLaboratory(Laboratory):
    """It works once a round, however many turns its owner has."""

    def is_used(self, table: Public) -> bool:
        return table.round.laboratory_used

    def note_use(self, table: Public) -> None:
        table.round.laboratory_used = True


class Museum(Workshop):
    verb = "museum"

    def offers(self, table: Public, hand: Sequence[District]) -> Sequence[Move]:
        return [moves.MUSEUM[card] for card in dict.fromkeys(hand)]

    def use(self, play: Play, move: Move) -> None:
        seat, card = play.seat, play.table.card(move.args[0])
        play.state.remove(seat, card)
        play.state.exhibits += (card,)
        play.table.exhibits += (seat,)
        play.tell(events.UsedMuseum(seat), events.YouGave((card,), seen_by=(seat,)))


class Armory(Workshop):
    verb = "armory"

    def targets(self, table: Public) -> list[tuple[Seat, Building]]:
        return [
            (seat, built)
            for seat, player in enumerate(table.players)
            if not table.complete(seat)
            for built in dict.fromkeys(player.buildings)
            if built.card is not self.card
        ]

    def is_ready(self, table: Public, funds: int) -> bool:
        return not table.complete(table.acting.seat) and bool(self.targets(table))

    def offers(self, table: Public, hand: Sequence[District]) -> Sequence[Move]:
        return [moves.towards("armory", seat, built.key) for seat, built in self.targets(table)]

    def use(self, play: Play, move: Move) -> None:
        owner, built = moves.seat_of(move.args[0]), play.table.building(move.args[1])
        for seat, lost in (play.seat, building.as_built(play.player, self.card)), (owner, built):
            play.table.players[seat].remove(lost)
            play.bury(lost.card)
        play.tell(events.Destroyed(play.seat, owner, built.card, 0, by_armory=True))


def poor_house(play: Play) -> None:
    if not play.player.coins:
        play.player.coins += POOR_HOUSE_COINS
        play.tell(events.DistrictPaid(play.seat, District.POOR_HOUSE, POOR_HOUSE_COINS))


def park(play: Play) -> None:
    if not play.player.cards and play.table.deck:
        got = play.gain(play.seat, PARK_CARDS)
        play.tell(events.DistrictPaid(play.seat, District.PARK, cards=len(got.cards)), got)


class Theater(Question):
    """Asked after every draft, whatever its owner holds."""

    verbs = ("theater",)

    def seat(self, table: Public) -> Seat:
        owner = table.owner(District.THEATER)
        assert owner is not None
        return owner

    def offers(self, state: State) -> Sequence[Move]:
        owner = self.seat(state.table)
        held = draft.held(state, owner)
        others = state.table.others(owner)
        swaps = [moves.towards("theater", seat, who.key) for seat in others for who in held]
        return [*swaps, moves.NO_THEATER]

    def answer(self, play: Play, move: Move) -> None:
        owner = self.seat(play.table)
        other = None if move == moves.NO_THEATER else moves.seat_of(move.args[0])
        play.tell(events.TheaterAnswered(owner, other))
        if other is None:
            return
        gave = CHARACTER_BY_KEY[move.args[1]]
        got = play.chance.draw("theater", draft.held(play.state, other))
        play.table.round.theater, play.state.traded = (owner, other), (gave, got)
        play.tell(
            events.YouTraded(owner, gave, got, seen_by=(owner,)),
            events.YouTraded(other, got, gave, seen_by=(other,)),
        )


WORKSHOPS: dict[District, Workshop] = {
    workshop.card: workshop
    for workshop in (
        Smithy(District.SMITHY, SMITHY_PRICE, SMITHY_CARDS),
        Smithy(District.REVISED_SMITHY, REVISED_SMITHY_PRICE, REVISED_SMITHY_CARDS),
        ClassicLaboratory(District.LABORATORY, LABORATORY_COINS),
        Laboratory(District.REVISED_LABORATORY, REVISED_LABORATORY_COINS),
        Museum(District.MUSEUM),
        Armory(District.ARMORY),
    )
}
AT_TURN_END = {District.POOR_HOUSE: poor_house, District.PARK: park}
QUESTIONS: Questions = {Phase.THEATER: Theater()}
