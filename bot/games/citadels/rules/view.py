"""What one seat knows, and a whole game imagined from that."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from bot.engine import Chance, Pile, Seat
from bot.games.citadels.rules import draft
from bot.games.citadels.rules.components import CHARACTERS, DECK, Character, District
from bot.games.citadels.rules.public import Public
from bot.games.citadels.rules.state import State


class Offer(Struct, frozen=True):
    """A pack that the viewer was handed in this round, and what they took out of it."""

    step: int
    pack: tuple[Character, ...]
    taken: Character | None


class View(Struct, frozen=True):
    table: Public
    seat: Seat | None = None
    hand: tuple[District, ...] = ()
    drawn: tuple[District, ...] = ()
    offers: tuple[Offer, ...] = ()

    @property
    def me(self) -> Seat:
        """The viewer's seat. Do not call this on a spectator's view."""
        assert self.seat is not None
        return self.seat

    @property
    def characters(self) -> list[Character]:
        """The viewer's own characters in this round, by rank."""
        return self._taken(keeps=True)

    @property
    def discards(self) -> list[Character]:
        return self._taken(keeps=False)

    @property
    def pack(self) -> tuple[Character, ...]:
        """The characters that the viewer is choosing from now, if any."""
        return self.offers[-1].pack if self.offers and not self.offers[-1].taken else ()

    @property
    def unused(self) -> set[Character]:
        """The characters that the viewer knows nobody holds in this round."""
        table, last = self.table, len(draft.steps(self.table)) - 1
        unused = {*table.round.face_up, *self.discards}
        for offer in self.offers:
            if offer.step == 0 and not draft.offers_face_down(table, last):
                unused |= set(CHARACTERS) - set(offer.pack)
            if offer.step == last and offer.taken:
                unused |= set(offer.pack) - {offer.taken}
        return unused

    def _taken(self, keeps: bool) -> list[Character]:
        steps = draft.steps(self.table)
        return sorted(o.taken for o in self.offers if o.taken and steps[o.step].keeps == keeps)


def view(state: State, seat: Seat | None) -> View:
    table = state.table.copy()
    return View(table) if seat is None else seat_view(state, seat, table)


def seat_view(state: State, seat: Seat, table: Public) -> View:
    """A seat's view, holding `table` without copying it.

    A caller that drops the view before the next move may pass the state's own table.
    """
    done = table.round.drafted
    offers = [
        Offer(step, draft.pack(state, step), state.taken[step] if step < done else None)
        for step, (drafter, _) in enumerate(draft.steps(table)[: done + 1])
        if drafter == seat
    ]
    drawn = state.drawn if state.drawn and table.acting.seat == seat else ()
    return View(table, seat, tuple(state.hands[seat]), drawn, tuple(offers))


def imagine(seen: View, chance: Chance) -> State:
    table = seen.table.copy()
    unseen = _unseen_cards(seen)
    state = State(table, [[] for _ in table.players], Pile([]))
    for seat, player in enumerate(table.players):
        own = seat == seen.seat
        state.set_hand(seat, seen.hand if own else _deal(unseen, player.cards, chance))
    if table.turn is not None:
        state.drawn = seen.drawn or _deal(unseen, table.turn.drawn, chance)
    state.deck.shuffle_under(unseen)
    state.face_down, *state.taken = next(_Drafts(seen, chance).fitting())
    return state


def _unseen_cards(seen: View) -> list[District]:
    unseen = list(DECK)
    for cards in seen.hand, seen.drawn, *(player.city for player in seen.table.players):
        for card in cards:
            unseen.remove(card)
    if seen.table.rubble:
        unseen.remove(seen.table.rubble)
    return unseen


def _deal(cards: list[District], count: int, chance: Chance) -> tuple[District, ...]:
    return tuple([chance.take("imagine", cards) for _ in range(count)])


class _Drafts:
    """Finds drafts that fit what the viewer knows, in a random order that favours likely ones."""

    def __init__(self, seen: View, chance: Chance) -> None:
        self.seen, self.table, self.chance = seen, seen.table, chance
        self.steps = draft.steps(self.table)[: self.table.round.drafted]
        self.in_play = [c for c in CHARACTERS if c not in self.table.round.face_up]
        self.candidates = [self._candidates(step) for step in range(len(self.steps))]

    def fitting(self) -> Iterator[list[Character]]:
        """Each fitting draft, as the face-down card followed by the card taken at each step."""
        for face_down in self.chance.shuffled("imagine", self.in_play):
            if self._may_be_face_down(face_down):
                yield from self._continue(face_down, [])

    def _may_be_face_down(self, character: Character) -> bool:
        for offer in self.seen.offers:
            if (character in offer.pack) != draft.offers_face_down(self.table, offer.step):
                return False
        holder, last = self.table.round.revealed.get(character), len(self.steps) - 1
        return holder is None or (
            draft.offers_face_down(self.table, last) and holder == self.steps[last].seat
        )

    def _continue(self, face_down: Character, taken: list[Character]) -> Iterator[list[Character]]:
        step = len(taken)
        if step == len(self.steps):
            if all(character in taken for character in self.table.round.revealed):
                yield [face_down, *taken]
            return
        for character in self.candidates[step]:
            on_offer = character is not face_down or draft.offers_face_down(self.table, step)
            if on_offer and character not in taken:
                yield from self._continue(face_down, [*taken, character])

    def _candidates(self, step: int) -> list[Character]:
        cards: Sequence[Character] = self.in_play
        for offer in self.seen.offers:
            if offer.step == step and offer.taken:
                return [offer.taken]
            if offer.step > step:
                cards = [c for c in cards if c not in offer.pack]
            elif not draft.offers_face_down(self.table, step):
                cards = [c for c in cards if c in offer.pack and c is not offer.taken]
        seat, keeps = self.steps[step]
        if not keeps:
            cards = [c for c in cards if c not in self.table.round.revealed]
        else:
            cards = [c for c in cards if self._may_hold(seat, c)]
        # Players lean towards the characters that pay them.
        player = self.table.players[seat]
        return sorted(cards, key=lambda c: -player.income(c) - 4 * self.chance.fraction())

    def _may_hold(self, seat: Seat, character: Character) -> bool:
        table = self.table
        if character in table.round.revealed:
            return table.round.revealed[character] == seat
        silenced = character is table.round.killed and table.turn is not None
        return (silenced or character > table.called) and draft.hidden_characters(table, seat) > 0
