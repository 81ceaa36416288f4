"""A player's own cards: dealing, drawing and discarding."""

from collections.abc import Iterable

from bot.engine import Chance, Seat
from bot.games.colt_express.rules.components import (
    BULLET,
    CARD_ORDER,
    HAND,
    LARGE_HAND,
    Bandit,
    Card,
    action_deck,
)
from bot.games.colt_express.rules.public import Holdings
from bot.games.colt_express.rules.state import Player, State


def in_order(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=CARD_ORDER.__getitem__)


def hand_size(bandits: tuple[Bandit, ...], sealed: bool) -> int:
    """How many cards are dealt. A team's picked card comes on top of these."""
    return LARGE_HAND if Bandit.DOC in bandits or (sealed and Bandit.GHOST in bandits) else HAND


def gather(player: Player, wounds: int) -> None:
    """Shuffle all of a player's cards together, with every bullet received."""
    player.hand = []
    player.deck = [*action_deck(player.bandits), *[BULLET] * wounds]
    player.bullets_dealt_in = wounds


def draw(player: Player, wounds: int, count: int, chance: Chance) -> tuple[Card, ...]:
    """Draw up to `count` cards, turning the discards into a new deck if it runs out."""
    drawn: list[Card] = []
    for _ in range(count):
        if player.bullets_dealt_in < wounds:
            player.bullets_dealt_in += 1
            drawn.append(BULLET)
            continue
        if not player.deck:
            player.deck, player.discards = player.discards, []
        if player.deck:
            drawn.append(chance.take("cards", player.deck))
    player.hand = in_order(player.hand + drawn)
    return tuple(drawn)


def discard(player: Player, cards: Iterable[Card]) -> None:
    player.discards = in_order([*player.discards, *cards])


def holdings(state: State, seat: Seat) -> Holdings:
    player = state.players[seat]
    on_top = state.train.wounds(seat) - player.bullets_dealt_in
    return Holdings(len(player.hand), len(player.deck) + on_top, on_top, tuple(player.discards))
