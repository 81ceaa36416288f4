"""The rules. They know nothing of Discord, the clock or any language."""

from msgspec import Struct

from bot.engine import (
    Chance,
    Decision,
    Event,
    Move,
    Option,
    Options,
    Rules,
    Score,
    Seat,
    Step,
    places,
)

DECK = range(1, 21)


class State(Struct):
    hands: list[list[int]]
    bids: dict[Seat, int]
    taken: list[list[int]]


class View(Struct, frozen=True):
    seat: Seat | None
    hand: tuple[int, ...]
    bid: int | None
    rounds_left: int
    have_bid: frozenset[Seat]
    taken: tuple[tuple[int, ...], ...]


class Bid(Event, frozen=True):
    card: int


class Won(Event, frozen=True):
    seat: Seat
    cards: tuple[int, ...]


class Bids(Rules[State, View]):
    players = range(2, 5)
    options = (Option("rounds", 3, (3, 4, 5)),)
    state_type = State
    event_types = (Bid, Won)

    def start(self, seats: int, options: Options, chance: Chance) -> tuple[State, list[Event]]:
        cards = chance.sample("deck", DECK, seats * int(options["rounds"]))
        hands = [sorted(cards[seat::seats]) for seat in range(seats)]
        return State(hands, {}, [[] for _ in hands]), []

    def decisions(self, state: State) -> list[Decision]:
        return [
            Decision(seat, "bid", str(len(hand)), [Move("bid", (str(card),)) for card in hand])
            for seat, hand in enumerate(state.hands)
            if hand and seat not in state.bids
        ]

    def play(self, state: State, seat: Seat, move: Move, chance: Chance) -> Step:
        self.require_offered(state, seat, move)
        state.bids[seat] = card = int(move.args[0])
        events: list[Event] = [Bid(card, seen_by=(seat,))]
        if len(state.bids) == len(state.hands):
            cards = tuple(card for _, card in sorted(state.bids.items()))
            winner = cards.index(max(cards))
            events.append(Won(winner, cards))
            state.taken[winner] += cards
            for hand, card in zip(state.hands, cards, strict=True):
                hand.remove(card)
            state.bids.clear()
        return Step(events)

    def view(self, state: State, seat: Seat | None) -> View:
        return View(
            seat,
            hand=() if seat is None else tuple(state.hands[seat]),
            bid=None if seat is None else state.bids.get(seat),
            rounds_left=len(state.hands[0]),
            have_bid=frozenset(state.bids),
            taken=tuple(map(tuple, state.taken)),
        )

    def imagine(self, view: View, chance: Chance) -> State:
        unseen = sorted(set(DECK).difference(view.hand, *view.taken))
        state = State([], {}, [list(cards) for cards in view.taken])
        for seat in range(len(view.taken)):
            if seat == view.seat:
                hand, bid = list(view.hand), view.bid
            else:
                hand = [chance.take("deck", unseen) for _ in range(view.rounds_left)]
                bid = hand[0] if seat in view.have_bid else None
            state.hands.append(sorted(hand))
            if bid is not None:
                state.bids[seat] = bid
        return state

    def result(self, state: State) -> list[Score]:
        totals = [sum(cards) for cards in state.taken]
        ranked = zip(places([(total,) for total in totals]), totals, strict=True)
        return [Score(place, total, {"cards": total}) for place, total in ranked]
