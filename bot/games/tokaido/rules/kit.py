"""What the shared suite needs to know about the secrets of Tokaido."""

from collections import Counter
from itertools import chain
from random import Random
from typing import Any

from bot.engine import Move, Seat
from bot.games.tokaido.rules import components as box
from bot.games.tokaido.rules import moves, prices
from bot.games.tokaido.rules.components import Amulet, Calligraphy, Stop, Traveller
from bot.games.tokaido.rules.public import Part, Phase, Player
from bot.games.tokaido.rules.state import State
from bot.games.tokaido.rules.turns import travellers


def redeal(state: State, viewer: Seat | None, rng: Random) -> None:
    table = state.table
    looking = table.phase if viewer == table.turn.seat else None
    others = [hand for seat, hand in enumerate(state.hands) if seat != viewer]

    free_meal = [state.free_meal] if state.free_meal else []
    offer = [] if looking is Phase.MEAL else state.offer
    _mix(rng, *state.meals.layers, offer, [] if looking is Phase.FREE_MEAL else free_meal)
    state.free_meal = free_meal[0] if free_meal else None
    state.offer.sort()
    _mix(rng, *state.encounters.layers, [] if looking is Phase.ENCOUNTER else state.drawn)

    pile = [] if looking is Phase.AMULET else state.amulet_pile()
    _mix(rng, pile, *(hand.amulets for hand in others))
    if table.phase is not Phase.OVER:
        sheets = [] if looking is Phase.CALLIGRAPHY else state.calligraphy_pile()
        _mix(rng, sheets, *(hand.calligraphies for hand in others))
    for hand in others:
        hand.last_menu = tuple(rng.sample(box.MEALS, len(hand.last_menu)))
    _redeal_travellers(state, viewer, rng)


def _redeal_travellers(state: State, viewer: Seat | None, rng: Random) -> None:
    players = state.table.players
    known = [player.traveller for player in players]
    known += [] if viewer is None else state.hands[viewer].dealt
    unseen = [card for card in travellers(state.table.settings) if card not in known]
    rng.shuffle(unseen)
    for seat, (hand, player) in enumerate(zip(state.hands, players, strict=True)):
        if seat != viewer and hand.dealt:
            hand.dealt = [player.traveller or unseen.pop(), unseen.pop()]
            hand.picked = hand.picked and hand.dealt[0]


def _mix(rng: Random, *places: list[Any]) -> None:
    cards = list(chain(*places))
    rng.shuffle(cards)
    for place in places:
        place[:] = [cards.pop() for _ in place]


def check_conserved(state: State) -> None:
    table, players = state.table, state.table.players

    def held(field: str) -> list[Any]:
        return [card for player in players for card in getattr(player, field)]

    meals = [*held("meals"), *state.meals.cards(), *state.offer, *filter(None, [state.free_meal])]
    assert Counter(meals) == Counter(box.MEALS)
    encounters = [*held("encounters"), *state.encounters.cards(), *state.drawn]
    assert Counter(encounters) == Counter(box.ENCOUNTERS)
    assert Counter(held("springs") + table.springs) == Counter(box.SPRINGS)
    crossroads = table.settings.crossroads
    items = held("items") + table.souvenirs.cards() + table.display + table.legends
    assert sorted(items) == sorted(box.SOUVENIRS + box.LEGENDS * crossroads)
    for pile, size in (("cherry_trees", box.CHERRY_TREES), ("bathhouses", box.BATHHOUSES)):
        assert sum(getattr(owner, pile) for owner in (table, *players)) == size * crossroads
    secret_cards = [card for hand in state.hands for card in hand.amulets + hand.calligraphies]
    assert len(set(secret_cards)) == len(secret_cards)
    for player, hand in zip(players, state.hands, strict=True):
        assert player.amulets == len(hand.amulets)
        assert player.calligraphies == len(hand.calligraphies)
        _check_player(player)
    for position, count in Counter(table.positions).items():
        assert table.road.stops[position] is Stop.INN or count <= 2


def _check_player(player: Player) -> None:
    """The running score is what the cards add up to."""
    earned = Counter(player.earned)
    assert player.coins >= 0 and len(set(player.meals)) == len(player.meals)
    assert all(player.panoramas[kind] <= last for kind, last in box.PANORAMA_PARTS.items())
    assert earned[Part.PANORAMAS] == sum(n * (n + 1) // 2 for n in player.panoramas.values())
    assert earned[Part.SOUVENIRS] == prices.collection_points(player.items)
    assert earned[Part.DONATIONS] == player.donated
    bonus = player.traveller is Traveller.MITSUKUNI
    assert earned[Part.ACHIEVEMENTS] == (3 + bonus) * len(player.achievements)


def disguises(state: State, seat: Seat, move: Move, viewer: Seat | None) -> list[Move]:
    phase = state.table.phase
    if viewer == seat:
        return []
    if phase is Phase.PICK and sum(hand.picked is None for hand in state.hands) > 1:
        return [Move("pick", (card.value,)) for card in state.hands[seat].dealt]
    # On the last day, forced moves may follow and end the game, which shows all calligraphy.
    if phase in (Phase.AMULET, Phase.CALLIGRAPHY) and state.table.leg < 3:
        alike = (its for its in moves.legal(state) if its.args[1:] == move.args[1:])
        return [its for its in alike if its.args[0] in (*Amulet, *Calligraphy)]
    return []


def secret(state: State, viewer: Seat | None) -> object:
    hands = [hand for seat, hand in enumerate(state.hands) if seat != viewer]
    return repr((hands, state.meals, state.encounters))
