"""What one seat knows, and how to fill in the rest at random for a computer player."""

from collections.abc import Iterable
from itertools import chain
from typing import TypeVar

from msgspec import Struct

from bot.engine import Chance, Pile, Seat
from bot.games.tokaido.rules import turns
from bot.games.tokaido.rules.components import (
    ENCOUNTERS,
    MEALS,
    TRAVELLERS_DEALT,
    Amulet,
    Calligraphy,
    Dish,
    Encounter,
    Traveller,
)
from bot.games.tokaido.rules.public import Phase, Player, Public
from bot.games.tokaido.rules.state import Hand, State

Card = TypeVar("Card")


class View(Struct):
    table: Public
    offer_size: int
    """How many meals the inn has on offer."""
    picking: tuple[Seat, ...]
    """Who has yet to pick a traveller."""
    revealed: tuple[tuple[Calligraphy, ...], ...] = ()
    """Each seat's calligraphy, once the game is over."""
    seat: Seat | None = None
    dealt: tuple[Traveller, ...] = ()
    picked: Traveller | None = None
    amulets: tuple[Amulet, ...] = ()
    calligraphies: tuple[Calligraphy, ...] = ()
    last_menu: tuple[Dish, ...] = ()
    # What lies in front of the viewer while they choose from it.
    offer: tuple[Dish, ...] = ()
    free_meal: Dish | None = None
    drawn: tuple[Encounter, ...] = ()
    amulet_pile: tuple[Amulet, ...] = ()
    calligraphy_pile: tuple[Calligraphy, ...] = ()

    @property
    def me(self) -> Seat:
        """The viewer's seat, in code that never runs for a spectator."""
        assert self.seat is not None
        return self.seat

    @property
    def player(self) -> Player:
        return self.table.players[self.me]


def view(state: State, seat: Seat | None) -> View:
    table, hands = state.table.copy(), state.hands
    picking = [other for other, hand in enumerate(hands) if hand.dealt and not hand.picked]
    seen = View(table, len(state.offer), tuple(picking), seat=seat)
    if table.phase is Phase.OVER:
        seen.revealed = tuple(tuple(hand.calligraphies) for hand in hands)
    if seat is None:
        return seen
    hand = hands[seat]
    seen.dealt, seen.picked = tuple(hand.dealt), hand.picked
    seen.amulets, seen.calligraphies = tuple(hand.amulets), tuple(hand.calligraphies)
    seen.last_menu = hand.last_menu
    if seat == table.turn.seat:
        match table.phase:
            case Phase.MEAL:
                seen.offer = tuple(state.offer)
            case Phase.FREE_MEAL:
                seen.free_meal = state.free_meal
            case Phase.ENCOUNTER:
                seen.drawn = tuple(state.drawn)
            case Phase.AMULET:
                seen.amulet_pile = tuple(state.amulet_pile())
            case Phase.CALLIGRAPHY:
                seen.calligraphy_pile = tuple(state.calligraphy_pile())
    return seen


def imagine(seen: View, chance: Chance) -> State:
    table = seen.table.copy()
    eaten = chain.from_iterable(player.meals for player in table.players)
    meals = _without(MEALS, (*eaten, *seen.offer, *filter(None, [seen.free_meal])))
    met = chain.from_iterable(player.encounters for player in table.players)
    encounters = _without(ENCOUNTERS, (*met, *seen.drawn))
    state = State(table, _imagine_hands(seen, chance), Pile([meals]), Pile([encounters]))
    state.offer = list(seen.offer) or sorted(_deal(meals, seen.offer_size, chance))
    if table.phase is Phase.FREE_MEAL:
        state.free_meal = seen.free_meal or chance.take("imagined", meals)
    if table.phase is Phase.ENCOUNTER:
        state.drawn = list(seen.drawn) or _deal(encounters, 2, chance)
    return state


def _imagine_hands(seen: View, chance: Chance) -> list[Hand]:
    table = seen.table
    on_the_road = [player.traveller for player in table.players if player.traveller]
    travellers = _without(turns.travellers(table.settings), {*seen.dealt, *on_the_road})
    amulets = _without(Amulet, (*seen.amulets, *seen.amulet_pile))
    calligraphies = _without(Calligraphy, (*seen.calligraphies, *seen.calligraphy_pile))
    hands = []
    for seat, player in enumerate(table.players):
        if seat == seen.seat:
            held = [*seen.amulets], [*seen.calligraphies]
            hands.append(Hand([*seen.dealt], seen.picked, *held, seen.last_menu))
            continue
        hand = Hand(amulets=_deal(amulets, player.amulets, chance))
        if seen.revealed:
            hand.calligraphies = list(seen.revealed[seat])
        else:
            hand.calligraphies = _deal(calligraphies, player.calligraphies, chance)
        if not table.settings.initiation:
            hand.dealt = [player.traveller] if player.traveller else []
            hand.dealt += _deal(travellers, TRAVELLERS_DEALT - len(hand.dealt), chance)
            hand.picked = None if seat in seen.picking else hand.dealt[0]
        hands.append(hand)
    return hands


def _without(cards: Iterable[Card], known: Iterable[Card]) -> list[Card]:
    left = list(cards)
    for card in known:
        left.remove(card)
    return left


def _deal(cards: list[Card], count: int, chance: Chance) -> list[Card]:
    return [chance.take("imagined", cards) for _ in range(count)]
