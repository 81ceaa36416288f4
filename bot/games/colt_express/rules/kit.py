"""What the shared suite needs to know about the secrets of Colt Express."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from bot.engine import Move, Seat
from bot.games.colt_express.rules import moves
from bot.games.colt_express.rules.cards import in_order
from bot.games.colt_express.rules.components import (
    BULLET,
    NEUTRAL_BULLETS,
    OWN_BULLETS,
    PURSES,
    STARTING_PURSE,
    Bandit,
    Card,
    LootKind,
    RoundCard,
    Turn,
    action_deck,
)
from bot.games.colt_express.rules.public import Phase
from bot.games.colt_express.rules.state import Player, State
from bot.games.colt_express.rules.train import Loot


def redeal(state: State, viewer: Seat | None, rng: Random) -> None:
    _redeal_purses(state, viewer, rng)
    for seat, player in enumerate(state.players):
        if seat != viewer:
            _redeal_cards(state, seat, rng)
            player.caboose = player.caboose and rng.choice(player.bandits)


def _tokens(state: State) -> list[Loot]:
    train = state.train
    return [token for held in (*train.loot, *(f.loot for f in train.figures)) for token in held]


def _box_of_purses(state: State) -> Counter[int]:
    """The purses that were shuffled for the train."""
    return Counter(PURSES) - Counter({STARTING_PURSE: 4 if state.teams else len(state.players)})


def _redeal_purses(state: State, viewer: Seat | None, rng: Random) -> None:
    if state.phase is Phase.OVER:
        return
    seen = Counter(token.value for token in _tokens(state) if viewer in token.seen_by)
    values = list((_box_of_purses(state) - seen).elements())
    rng.shuffle(values)

    def redealt(tokens: tuple[Loot, ...]) -> tuple[Loot, ...]:
        return tuple(
            token if token.public or viewer in token.seen_by else replace(token, value=values.pop())
            for token in tokens
        )

    state.train.loot = [redealt(tokens) for tokens in state.train.loot]
    for figure in state.train.figures:
        figure.loot = redealt(figure.loot)


def _redeal_cards(state: State, seat: Seat, rng: Random) -> None:
    player = state.players[seat]
    hidden = [i for i, queued in enumerate(state.queue) if queued.seat == seat and queued.face_down]
    sealed = [i for i, filling in enumerate(player.sealed) if isinstance(filling, Card)]
    pool = [*player.hand, *player.deck]
    pool += (state.queue[i].card for i in hidden)
    pool += (filling for filling in player.sealed if isinstance(filling, Card))
    rng.shuffle(pool)

    def an_action() -> Card:
        return pool.pop(next(i for i, card in enumerate(pool) if card != BULLET))

    for i in hidden:
        state.queue[i] = replace(state.queue[i], card=an_action())
    for i in sealed:
        player.sealed[i] = an_action()
    rng.shuffle(pool)
    player.hand, player.deck = in_order(pool[: len(player.hand)]), pool[len(player.hand) :]


def check_conserved(state: State) -> None:
    train = state.train
    for seat, player in enumerate(state.players):
        queued = [queued.card for queued in state.queue[state.resolved :] if queued.seat == seat]
        sealed = [filling for filling in player.sealed if isinstance(filling, Card)]
        cards = [*player.hand, *player.deck, *player.discards, *queued, *sealed]
        owned = [*action_deck(player.bandits), *[BULLET] * player.bullets_dealt_in]
        assert Counter(cards) == Counter(owned)
        assert player.bullets_dealt_in <= train.wounds(seat)
    fired = sum(OWN_BULLETS - figure.bullets for figure in train.figures)
    assert sum(f.wounds for f in train.figures) == fired + NEUTRAL_BULLETS - train.neutral_bullets
    assert train.neutral_bullets >= 0
    for figure in train.figures:
        assert 0 <= figure.spot < len(train.loot) and figure.spot != 2 * train.marshal
        assert 0 <= figure.hits <= OWN_BULLETS - figure.bullets <= OWN_BULLETS
    tokens = _tokens(state)
    assert Counter(token.value for token in tokens if not token.public) <= _box_of_purses(state)
    kinds = Counter(token.kind for token in tokens if token.public)
    assert kinds[LootKind.STRONGBOX] == 1 + (RoundCard.TAKE_IT_ALL in state.rounds[:-1])
    assert kinds[LootKind.PURSE] == len(train.figures) or state.phase is Phase.OVER


def disguises(state: State, seat: Seat, move: Move, viewer: Seat | None) -> list[Move]:
    if viewer == seat:
        return []
    player = state.players[seat]
    plays = [moves.PLAY[card] for card in set(player.hand) - {BULLET}]
    match state.phase:
        case Phase.PLACING if len(state.waiting) > 1:
            alike = [Move("caboose", (bandit.value,)) for bandit in player.bandits]
        case Phase.PICKING if len(state.waiting) > 1:
            alike = [moves.PICK[card] for card in action_deck(player.bandits)]
        case Phase.SEALING if move.verb != "keep" and _stays_sealed(state, seat):
            alike = [*plays, moves.DRAW]
        case Phase.PLANNING if move.verb == "play" and _stays_face_down(state, player):
            alike = plays
        case _:
            alike = []
    return sorted((other for other in alike if other != move), key=str)


def _stays_sealed(state: State, seat: Seat) -> bool:
    return len(state.waiting) > 1 or len(state.players[seat].sealed) + 1 < len(state.slots_of(seat))


def _stays_face_down(state: State, player: Player) -> bool:
    slot = state.schedule[state.slot]
    hidden = slot.kind is Turn.TUNNEL or (slot.turn == 0 and Bandit.GHOST in player.bandits)
    return hidden and slot != state.schedule[-1]


def secret(state: State, viewer: Seat | None) -> object:
    hands = [list(player.hand) for seat, player in enumerate(state.players) if seat != viewer]
    return hands, [token.value for token in _tokens(state) if not token.known_to(viewer)]
