"""What one seat, or a spectator, may know, and a whole state made up to fit it."""

from collections.abc import Iterator

from msgspec import Struct

from bot.engine import Chance, Seat
from bot.games.colt_express.rules import boarding, cards, moves, planning
from bot.games.colt_express.rules.components import (
    BULLET,
    ROUNDS,
    Bandit,
    Card,
    RoundCard,
    action_deck,
)
from bot.games.colt_express.rules.public import Holdings, Phase, Queued
from bot.games.colt_express.rules.schedule import Slot, schedule, slots_of
from bot.games.colt_express.rules.state import Player, State
from bot.games.colt_express.rules.train import UNKNOWN, Figure, Loot, Train


class SeenCard(Struct, frozen=True, gc=False):
    """A place in the queue. The card is `None` while it is another player's and face down."""

    seat: Seat
    card: Card | None
    slot: int
    face_down: bool = False


class View(Struct, frozen=True):
    seat: Seat | None
    expert: bool
    sealed: bool
    phase: Phase
    waiting: tuple[Seat, ...]
    first: Seat
    bandits: tuple[tuple[Bandit, ...], ...]
    on_offer: tuple[tuple[Bandit, ...], ...]
    train: Train
    """With `UNKNOWN` for the value of each purse that the viewer has not seen."""
    holdings: tuple[Holdings, ...]
    rounds: tuple[RoundCard, ...]
    slot: int
    queue: tuple[SeenCard, ...]
    resolved: int
    last_queue: tuple[Queued, ...]
    pickpockets: tuple[Bandit, ...]
    hand: tuple[Card, ...]
    caboose: Bandit | None
    filled: tuple[Card | int, ...]
    """The viewer's own slots so far in a sealed round."""

    @property
    def seats(self) -> int:
        return len(self.bandits)

    @property
    def keeps_cards(self) -> bool:
        return self.expert and len(self.rounds) < ROUNDS

    @property
    def teams(self) -> bool:
        return self.seats == 2

    @property
    def me(self) -> Seat:
        if self.seat is None:
            raise ValueError("A spectator has no seat")
        return self.seat

    @property
    def schedule(self) -> tuple[Slot, ...]:
        return schedule(self.rounds[-1], self.seats, self.first) if self.rounds else ()

    @property
    def my_slots(self) -> tuple[Slot, ...]:
        if self.seat is None or not self.rounds:
            return ()
        return slots_of(self.rounds[-1], self.seats, self.first, self.seat)

    @property
    def current_slot(self) -> Slot | None:
        """The slot being filled: the table's, or in a sealed round the viewer's own."""
        if self.phase is Phase.SEALING:
            return next(iter(self.my_slots[len(self.filled) :]), None)
        return self.schedule[self.slot] if self.phase in (Phase.PLANNING, Phase.COVERING) else None

    @property
    def current_turn(self) -> int | None:
        """The turn of the round card that is being filled or carried out."""
        if self.phase is Phase.ROBBERY:
            return self.schedule[self.queue[self.resolved].slot].turn
        slot = self.current_slot
        return slot.turn if slot else None

    @property
    def pending(self) -> tuple[SeenCard, ...]:
        """The cards still to be resolved; in a sealed round, the viewer's own so far."""
        if self.phase is not Phase.SEALING:
            return self.queue[self.resolved :]
        return tuple(
            SeenCard(self.me, filling, slot.number)
            for slot, filling in zip(self.my_slots, self.filled, strict=False)
            if isinstance(filling, Card)
        )

    @property
    def current_card(self) -> Card:
        """The card that the robbery has stopped at, which is always face up."""
        card = self.queue[self.resolved].card
        assert card is not None
        return card

    @property
    def actor(self) -> Figure:
        """The bandit for whom the robbery waits, or the viewer's next pickpocket."""
        if self.phase is Phase.PICKPOCKETING:
            return next(f for f in self.train.team(self.me) if f.bandit in self.pickpockets)
        return self.train.actor(self.waiting[0], self.current_card)


def view(state: State, seat: Seat | None) -> View:
    own = Player() if seat is None else state.players[seat]
    return View(
        seat=seat,
        expert=state.expert,
        sealed=state.sealed,
        phase=state.phase,
        waiting=tuple(state.waiting),
        first=state.first,
        bandits=tuple([player.bandits for player in state.players]),
        on_offer=tuple(state.on_offer),
        train=_seen_train(state.train, seat, state.phase is Phase.OVER),
        holdings=tuple(
            (other != seat and player.at_deal) or cards.holdings(state, other)
            for other, player in enumerate(state.players)
        ),
        rounds=tuple(state.rounds),
        slot=state.slot,
        queue=tuple([_seen_card(queued, seat) for queued in state.queue]),
        resolved=state.resolved,
        last_queue=state.last_queue,
        pickpockets=tuple(state.pickpockets),
        hand=tuple(own.hand),
        caboose=own.caboose,
        filled=tuple(own.sealed),
    )


def _seen_card(queued: Queued, seat: Seat | None) -> SeenCard:
    card = None if queued.face_down and queued.seat != seat else queued.card
    return SeenCard(queued.seat, card, queued.slot, queued.face_down)


def _seen_train(train: Train, seat: Seat | None, over: bool) -> Train:
    figures = [
        Figure(f.bandit, f.seat, f.spot, _seen(f.loot, seat, over), f.bullets, f.hits, f.wounds)
        for f in train.figures
    ]
    lying = [_seen(tokens, seat, False) if tokens else () for tokens in train.loot]
    return Train(train.last_car, lying, figures, train.marshal, train.neutral_bullets)


def _seen(tokens: tuple[Loot, ...], seat: Seat | None, opened: bool) -> tuple[Loot, ...]:
    """Tokens as a seat knows them. They are sorted, since their order could give values away."""
    seen = [
        token if opened or token.known_to(seat) else Loot(token.kind, UNKNOWN, False, token.seen_by)
        for token in tokens
    ]
    seen.sort()
    return tuple(seen)


def imagine(view: View, chance: Chance) -> State:
    state = State(
        expert=view.expert,
        sealed=view.sealed,
        train=_imagine_train(view, chance),
        players=[],
        first=view.first,
        phase=view.phase,
        waiting=list(view.waiting),
        on_offer=list(view.on_offer),
        rounds=list(view.rounds),
        slot=view.slot,
        resolved=view.resolved,
        last_queue=view.last_queue,
        pickpockets=list(view.pickpockets),
    )
    unseen = [_unseen_cards(view, seat) for seat in range(view.seats)]
    for seen in view.queue:
        card = seen.card or _take_action(unseen[seen.seat], chance)
        state.queue.append(Queued(seen.seat, card, seen.slot, seen.face_down))
    state.players = [_imagine_player(view, seat, pool, chance) for seat, pool in enumerate(unseen)]
    if view.phase is Phase.SEALING:
        for seat in range(view.seats):
            if seat != view.seat and seat not in view.waiting:
                _imagine_sealing(state, seat, chance)
    return state


def _imagine_train(view: View, chance: Chance) -> Train:
    train = view.train.copy()
    values = boarding.purses_for_the_train(view.seats)
    for token in _every_token(train):
        if not token.public and token.value != UNKNOWN:
            values.remove(token.value)

    def filled(tokens: tuple[Loot, ...]) -> tuple[Loot, ...]:
        return tuple(
            Loot(token.kind, chance.take("purses", values), False, token.seen_by)
            if token.value == UNKNOWN
            else token
            for token in tokens
        )

    train.loot = [filled(tokens) for tokens in train.loot]
    for figure in train.figures:
        figure.loot = filled(figure.loot)
    return train


def _every_token(train: Train) -> Iterator[Loot]:
    for tokens in (*train.loot, *(figure.loot for figure in train.figures)):
        yield from tokens


def _unseen_cards(view: View, seat: Seat) -> list[Card]:
    """A seat's cards whose place the viewer does not see."""
    held = view.holdings[seat]
    bullets = view.train.wounds(seat) - held.bullets_on_top
    pool = [*action_deck(view.bandits[seat]), *[BULLET] * bullets]
    queued = [seen.card for seen in view.pending if seen.seat == seat and seen.card]
    for card in (*held.discards, *queued, *(view.hand if seat == view.seat else ())):
        pool.remove(card)
    return pool


def _take_action(pool: list[Card], chance: Chance) -> Card:
    card = chance.draw("cards", [card for card in pool if card != BULLET])
    pool.remove(card)
    return card


def _imagine_player(view: View, seat: Seat, pool: list[Card], chance: Chance) -> Player:
    held, bandits = view.holdings[seat], view.bandits[seat]
    player = Player(bandits, deck=pool, discards=list(held.discards))
    player.bullets_dealt_in = view.train.wounds(seat) - held.bullets_on_top
    player.at_deal = held if view.phase is Phase.SEALING else None
    if seat == view.seat:
        player.hand, player.sealed = list(view.hand), list(view.filled)
        player.caboose = view.caboose
        return player
    player.hand = cards.in_order([chance.take("cards", pool) for _ in range(held.hand)])
    if view.phase is Phase.PLACING and seat not in view.waiting:
        player.caboose = chance.draw("caboose", bandits)
    return player


def _imagine_sealing(state: State, seat: Seat, chance: Chance) -> None:
    """Fill the slots of a seat that has sealed, with cards wherever it has any."""
    state.waiting.append(seat)
    while seat in state.waiting:
        asked = planning.ask_sealed(state, seat)
        if asked.subset:
            move = moves.keep_actions(state.players[seat].hand)
        else:
            move = chance.draw("move", asked.moves[:-1] or asked.moves)
        planning.seal(state, seat, move, chance, [])
