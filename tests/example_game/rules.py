from msgspec import Struct

from bot.engine import Decision, Event, Move, Option, Refusal, Rules, Score, Seat, Step, places

DECK = range(1, 21)


class State(Struct):
    hands: list[list[int]]
    bids: list[int | None]
    taken: list[list[int]]


class View(Struct, frozen=True):
    seat: Seat | None
    hand: tuple[int, ...]
    bid: int | None
    rounds_left: int
    has_bid: tuple[bool, ...]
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

    def start(self, seats, options, chance):
        cards = chance.sample("deck", DECK, seats * options["rounds"])
        hands = [sorted(cards[seat::seats]) for seat in range(seats)]
        return State(hands, [None] * seats, [[] for _ in hands]), []

    def decisions(self, state):
        return [
            Decision(seat, "bid", f"{seat}/{len(hand)}", [Move("bid", (str(c),)) for c in hand])
            for seat, hand in enumerate(state.hands)
            if hand and state.bids[seat] is None
        ]

    def play(self, state, seat, move, chance):
        decision = self.decision(state, seat)
        if decision is None or not decision.allows(move):
            raise Refusal(Refusal.NOT_OFFERED if decision else Refusal.NOT_ASKED)
        state.bids[seat] = card = int(move.args[0])
        events = [Bid(card, seen_by=(seat,))]
        if None not in state.bids:
            winner = state.bids.index(max(state.bids))
            events.append(Won(winner, tuple(state.bids)))
            state.taken[winner] += state.bids
            for hand, bid in zip(state.hands, state.bids, strict=True):
                hand.remove(bid)
            state.bids = [None] * len(state.hands)
        return Step(events)

    def view(self, state, seat):
        hand, bid = ((), None) if seat is None else (tuple(state.hands[seat]), state.bids[seat])
        has_bid = tuple(card is not None for card in state.bids)
        return View(seat, hand, bid, len(state.hands[0]), has_bid, tuple(map(tuple, state.taken)))

    def imagine(self, view, chance):
        unseen = sorted(set(DECK).difference(view.hand, *view.taken))
        state = State([], [], [list(cards) for cards in view.taken])
        for seat, has_bid in enumerate(view.has_bid):
            if seat == view.seat:
                hand, bid = view.hand, view.bid
            else:
                hand = [chance.take("deck", unseen) for _ in range(view.rounds_left)]
                bid = hand[0] if has_bid else None
            state.hands.append(sorted(hand))
            state.bids.append(bid)
        return state

    def result(self, state):
        totals = [sum(cards) for cards in state.taken]
        ranked = zip(places([(total,) for total in totals]), totals, strict=True)
        return [Score(place, total, {"cards": total}) for place, total in ranked]
