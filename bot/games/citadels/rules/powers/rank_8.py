"""The Warlord, the Diplomat and the Marshal, and what stands in their way."""

from collections.abc import Sequence
from functools import lru_cache

from bot.engine import Move, Seat
from bot.games.citadels.rules import events, moves
from bot.games.citadels.rules.components import (
    GRAVEYARD_PRICE,
    KEEPS,
    MARSHAL_REACH,
    WALL_TOLL,
    WARLORD_DISCOUNT,
    Building,
    Character,
    District,
)
from bot.games.citadels.rules.play import Play
from bot.games.citadels.rules.powers.base import Power, Powers, Question, Questions
from bot.games.citadels.rules.public import Phase, Player, Public
from bot.games.citadels.rules.state import State

Target = tuple[Seat, Building]

_WALL = District.GREAT_WALL


def exposed(table: Public, attacker: Seat, *, own_too: bool = False) -> list[Target]:
    """The districts that rank 8 may touch, if it can pay."""
    bishop = table.playing(Character.BISHOP)
    return [
        (seat, built)
        for seat, player in enumerate(table.players)
        if seat != bishop and (own_too or seat != attacker) and not table.complete(seat)
        for built in _touchable(player.city, player.beautified)
    ]


@lru_cache(maxsize=256)  # a city is asked about many times before it changes
def _touchable(city: tuple[District, ...], beautified: tuple[District, ...]) -> Sequence[Building]:
    buildings = Player(0, city=city, beautified=beautified).buildings
    return [built for built in dict.fromkeys(buildings) if built.card not in KEEPS]


def toll(table: Public, owner: Seat, built: Building) -> int:
    return WALL_TOLL if _WALL in table.players[owner].city and built.card is not _WALL else 0


def destruction_price(table: Public, owner: Seat, built: Building) -> int:
    return built.cost - WARLORD_DISCOUNT + toll(table, owner, built)


def seizure_price(table: Public, owner: Seat, built: Building) -> int:
    return built.cost + toll(table, owner, built)


def trade_price(table: Public, own: Building, owner: Seat, built: Building) -> int:
    return max(0, built.cost - own.cost) + toll(table, owner, built)


def demolitions(table: Public, warlord: Seat, funds: int) -> list[Target]:
    return [
        (seat, built)
        for seat, built in exposed(table, warlord, own_too=table.settings.warlord_own_city)
        if destruction_price(table, seat, built) <= funds
    ]


def seizures(table: Public, marshal: Seat, funds: int) -> list[Target]:
    return [
        (seat, built)
        for seat, built in exposed(table, marshal)
        if built.cost <= MARSHAL_REACH
        and built.card not in table.players[marshal].city
        and seizure_price(table, seat, built) <= funds
    ]


def trades(table: Public, diplomat: Seat, funds: int) -> list[tuple[Building, Seat, Building]]:
    player = table.players[diplomat]
    offered = [own for own in dict.fromkeys(player.buildings) if own.card not in KEEPS]
    return [
        (own, seat, built)
        for seat, built in exposed(table, diplomat)
        if built.card not in player.city
        for own in offered
        if own.card not in table.players[seat].city
        and trade_price(table, own, seat, built) <= funds
        and table.stays_complete(diplomat, own, built.card)
    ]


def target_of(table: Public, words: Sequence[str]) -> Target:
    """The seat and the district that a move's arguments end with."""
    return moves.seat_of(words[-2]), table.building(words[-1])


def price(table: Public, move: Move) -> int:
    """What a move of rank 8 costs."""
    owner, built = target_of(table, move.args)
    if move.verb == "trade":
        return trade_price(table, table.building(move.args[0]), owner, built)
    pricing = seizure_price if move.verb == "seize" else destruction_price
    return pricing(table, owner, built)


class Warlord(Power):
    verbs = ("destroy",)

    def offers(self, table: Public, funds: int) -> Sequence[Move]:
        return [moves.destroy(*target) for target in demolitions(table, table.acting.seat, funds)]

    def keeps_turn_open(self, table: Public, funds: int) -> bool:
        reached = exposed(table, table.acting.seat, own_too=table.settings.warlord_own_city)
        return any(destruction_price(table, *target) <= funds for target in reached)

    def use(self, play: Play, move: Move) -> None:
        table = play.table
        owner, built = target_of(table, move.args)
        play.pay(price := destruction_price(table, owner, built))
        table.players[owner].remove(built)
        play.tell(events.Destroyed(play.seat, owner, built.card, price))
        keeper = table.owner(District.GRAVEYARD)
        if keeper is None or keeper == play.seat or table.players[keeper].coins < GRAVEYARD_PRICE:
            play.bury(built.card)
        else:
            table.rubble, table.phase = built.card, Phase.GRAVEYARD


class Graveyard(Question):
    verbs = ("graveyard",)
    passive = moves.DECLINE

    def seat(self, table: Public) -> Seat | None:
        return table.owner(District.GRAVEYARD)

    def offers(self, state: State) -> Sequence[Move]:
        return moves.RECOVER, moves.DECLINE

    def answer(self, play: Play, move: Move) -> None:
        table = play.table
        keeper, card, table.rubble = self.seat(table), table.rubble, None
        assert keeper is not None and card is not None
        if move == moves.RECOVER:
            table.players[keeper].coins -= GRAVEYARD_PRICE
            play.state.give(keeper, (card,))
        else:
            play.bury(card)
        play.tell(events.GraveyardAnswered(keeper, card, move == moves.RECOVER))


class Diplomat(Power):
    verbs = ("trade",)

    def offers(self, table: Public, funds: int) -> Sequence[Move]:
        return [moves.trade(*trade) for trade in trades(table, table.acting.seat, funds)]

    def use(self, play: Play, move: Move) -> None:
        table = play.table
        own, (owner, built) = table.building(move.args[0]), target_of(table, move.args)
        play.pay(price := trade_price(table, own, owner, built), to=owner)
        play.tell(events.Traded(play.seat, owner, own, built, price))
        for seat, gained, lost in (play.seat, built, own), (owner, own, built):
            if play.enter(seat, gained, instead_of=lost):
                play.completed(seat)


class Marshal(Power):
    verbs = ("seize",)

    def offers(self, table: Public, funds: int) -> Sequence[Move]:
        targets = seizures(table, table.acting.seat, funds)
        return [moves.towards("seize", seat, built.key) for seat, built in targets]

    def use(self, play: Play, move: Move) -> None:
        table = play.table
        owner, built = target_of(table, move.args)
        play.pay(price := seizure_price(table, owner, built), to=owner)
        table.players[owner].remove(built)
        play.tell(events.Seized(play.seat, owner, built, price))
        if play.enter(play.seat, built):
            play.completed(play.seat)


POWERS: Powers = {
    Character.WARLORD: Warlord(),
    Character.DIPLOMAT: Diplomat(),
    Character.MARSHAL: Marshal(),
}
QUESTIONS: Questions = {Phase.GRAVEYARD: Graveyard()}
