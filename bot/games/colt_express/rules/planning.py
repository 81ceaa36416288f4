"""The first half of a round: dealing, and filling the queue in turn or in a sealed round."""

from collections.abc import Sequence

from bot.engine import Chance, Decision, Move, Seat, Subset
from bot.games.colt_express.rules import cards, moves
from bot.games.colt_express.rules import events as ev
from bot.games.colt_express.rules.components import (
    BULLET,
    DRAW,
    OPEN_TRACK,
    ROUNDS,
    STATIONS,
    Action,
    Bandit,
    Card,
    Turn,
    action_deck,
)
from bot.games.colt_express.rules.public import Phase, Queued
from bot.games.colt_express.rules.schedule import Slot
from bot.games.colt_express.rules.state import State


def begin_round(state: State, chance: Chance, events: ev.Events) -> None:
    everyone = list(range(len(state.players)))
    if state.rounds:
        state.first = (state.first + 1) % len(everyone)
    pile = STATIONS if len(state.rounds) == ROUNDS - 1 else OPEN_TRACK
    state.rounds.append(chance.draw("rounds", [card for card in pile if card not in state.rounds]))
    state.last_queue = tuple(state.queue)
    state.slot, state.queue, state.resolved = 0, [], 0
    events.append(ev.RoundBegan(len(state.rounds), state.rounds[-1], state.first))
    if not state.expert:
        for seat, player in enumerate(state.players):
            cards.gather(player, state.train.wounds(seat))
    if state.teams:
        state.phase, state.waiting = Phase.PICKING, everyone
        return
    for seat in everyone:
        _deal(state, seat, len(state.players[seat].hand), chance, events)
    if state.sealed:
        for seat, player in enumerate(state.players):
            player.at_deal = cards.holdings(state, seat)
        state.phase, state.waiting = Phase.SEALING, everyone
    else:
        begin_slots(state)


def _deal(state: State, seat: Seat, held: int, chance: Chance, events: ev.Events) -> None:
    player = state.players[seat]
    count = cards.hand_size(player.bandits, state.sealed) - held
    cards.draw(player, state.train.wounds(seat), count, chance)
    events.append(ev.Dealt(tuple(player.hand), seen_by=(seat,)))


def ask_pick(state: State, seat: Seat) -> Decision:
    offered = [moves.PICK[card] for card in action_deck(state.players[seat].bandits)]
    return Decision(seat, "pick", f"{len(state.rounds)}.pick.{seat}", offered)


def pick(state: State, seat: Seat, move: Move, chance: Chance, events: ev.Events) -> None:
    player, card = state.players[seat], moves.CARD_NAMED[move.args]
    player.deck.remove(card)
    player.hand.append(card)
    _deal(state, seat, 0, chance, events)
    state.waiting.remove(seat)


def begin_slots(state: State) -> None:
    state.phase, state.waiting = Phase.PLANNING, [state.first]


def goes_face_down(slot: Slot, bandits: tuple[Bandit, ...], sealed: bool) -> bool:
    """Whether a card played in this slot is hidden, by a tunnel or by Ghost's power."""
    if slot.turn == 0:
        return Bandit.GHOST in bandits and not sealed
    return slot.kind is Turn.TUNNEL


def earns_cover(slot: Slot, bandits: tuple[Bandit, ...], move: Move) -> bool:
    """Whether this move is a team's face-up Fire in a standard turn."""
    if len(bandits) == 1 or slot.kind is not Turn.STANDARD or move.args[:1] != (Action.FIRE,):
        return False
    return move.verb == "show" or not goes_face_down(slot, bandits, sealed=False)


def slot_moves(hand: Sequence[Card], slot: Slot, bandits: tuple[Bandit, ...]) -> list[Move]:
    offered = _plays(hand)
    if slot.turn == 0 and len(bandits) == 2 and Bandit.GHOST in bandits:
        offered += [moves.SHOW[card] for card in hand if card.action is Action.FIRE]
    return offered


def cover_moves(hand: Sequence[Card], fire: Card) -> list[Move]:
    others = [card for card in hand if card.bandit not in (None, fire.bandit)]
    return [*[moves.COVER[card] for card in others], moves.PASS]


def _plays(hand: Sequence[Card]) -> list[Move]:
    return [*[moves.PLAY[card] for card in dict.fromkeys(hand) if card != BULLET], moves.DRAW]


def ask_slot(state: State, seat: Seat) -> Decision:
    player, slot = state.players[seat], state.schedule[state.slot]
    offered = slot_moves(player.hand, slot, player.bandits)
    return Decision(seat, "slot", f"{len(state.rounds)}.{slot.turn}.{seat}", offered)


def fill_slot(state: State, seat: Seat, move: Move, chance: Chance, events: ev.Events) -> None:
    player, slot = state.players[seat], state.schedule[state.slot]
    if move.verb == "draw":
        drawn = cards.draw(player, state.train.wounds(seat), DRAW, chance)
        events += (ev.Drew(seat, len(drawn), player.alone), ev.DrewUnseen(drawn, seen_by=(seat,)))
    else:
        card = moves.CARD_NAMED[move.args]
        hidden = move.verb == "play" and goes_face_down(slot, player.bandits, state.sealed)
        player.hand.remove(card)
        state.queue.append(Queued(seat, card, slot.number, hidden))
        events.append(ev.Played(seat, None if hidden else card, bandit=player.alone))
        if hidden:
            events.append(ev.PlayedUnseen(card, seen_by=(seat,)))
        elif earns_cover(slot, player.bandits, move):
            state.phase = Phase.COVERING
            return
    _next_slot(state)


def _next_slot(state: State) -> None:
    state.slot += 1
    slots = state.schedule
    state.waiting = [slots[state.slot].seat] if state.slot < len(slots) else []


def ask_cover(state: State, seat: Seat) -> Decision:
    offered = cover_moves(state.players[seat].hand, state.queue[-1].card)
    turn = f"{len(state.rounds)}.{state.schedule[state.slot].turn}.{seat}"
    return Decision(seat, "cover", turn, offered)


def cover(state: State, seat: Seat, move: Move, chance: Chance, events: ev.Events) -> None:
    if move == moves.PASS:
        events.append(ev.DeclinedCover(seat))
    else:
        card = moves.CARD_NAMED[move.args]
        state.players[seat].hand.remove(card)
        state.queue.append(Queued(seat, card, state.slot))
        events.append(ev.Played(seat, card, cover=True))
    state.phase = Phase.PLANNING
    _next_slot(state)


def ask_sealed(state: State, seat: Seat) -> Decision:
    player, turn = state.players[seat], f"{len(state.rounds)}.sealed.{seat}"
    if len(player.sealed) == len(state.slots_of(seat)):
        return Decision(seat, "keep", turn, (), _any_of(player.hand))
    return Decision(seat, "slot", turn, _plays(player.hand))


def seal(state: State, seat: Seat, move: Move, chance: Chance, events: ev.Events) -> None:
    """Take one step of a sealed round. The others learn only when a seat has finished."""
    player = state.players[seat]
    if move.verb == "keep":
        events.append(ev.Kept(seat, len(move.args), _keep(state, seat, move), seen_by=(seat,)))
    elif move.verb == "draw":
        drawn = cards.draw(player, state.train.wounds(seat), DRAW, chance)
        player.sealed.append(len(drawn))
        events.append(ev.DrewUnseen(drawn, seen_by=(seat,)))
    else:
        card = moves.CARD_NAMED[move.args]
        player.hand.remove(card)
        player.sealed.append(card)
        events.append(ev.PlayedUnseen(card, seen_by=(seat,)))
    filled = len(player.sealed) == len(state.slots_of(seat))
    if move.verb == "keep" or (filled and not state.keeps_cards):
        state.waiting.remove(seat)
        events.append(ev.Sealed(seat))


def unseal(state: State, events: ev.Events) -> None:
    """Queue everyone's cards in the usual order."""
    seats = len(state.players)
    for seat in ((state.first + offset) % seats for offset in range(seats)):
        player = state.players[seat]
        shown: list[Card | int | None] = []
        for slot, filling in zip(state.slots_of(seat), player.sealed, strict=True):
            hidden = isinstance(filling, Card) and slot.kind is Turn.TUNNEL
            shown.append(None if hidden else filling)
            if isinstance(filling, Card):
                state.queue.append(Queued(seat, filling, slot.number, hidden))
        events.append(ev.Unsealed(seat, tuple(shown), player.alone))
        player.sealed, player.at_deal = [], None
    state.queue.sort(key=lambda queued: queued.slot)
    state.slot = len(state.schedule)


def begin_keeping(state: State) -> None:
    state.phase, state.waiting = Phase.KEEPING, list(range(len(state.players)))


def ask_keep(state: State, seat: Seat) -> Decision:
    hand = state.players[seat].hand
    return Decision(seat, "keep", f"{len(state.rounds)}.keep.{seat}", (), _any_of(hand))


def keep(state: State, seat: Seat, move: Move, chance: Chance, events: ev.Events) -> None:
    events.append(ev.Kept(seat, len(move.args), _keep(state, seat, move)))
    state.waiting.remove(seat)


def _any_of(hand: list[Card]) -> Subset:
    return Subset("keep", tuple([card.action.value for card in hand]), 0, len(hand))


def _keep(state: State, seat: Seat, move: Move) -> tuple[Card, ...]:
    """Keep the named cards, and return those that were discarded."""
    player = state.players[seat]
    rest = player.hand
    player.hand = cards.in_order(moves.CARD_NAMED[word,] for word in move.args)
    for card in player.hand:
        rest.remove(card)
    cards.discard(player, rest)
    return tuple(rest)
