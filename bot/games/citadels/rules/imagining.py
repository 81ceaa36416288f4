"""A whole game imagined from what one seat knows."""

from collections.abc import Iterator, Sequence
from itertools import product

from bot.engine import Chance, Pile, Seat
from bot.games.citadels.rules import draft
from bot.games.citadels.rules.components import Character, District
from bot.games.citadels.rules.draft import DraftStep
from bot.games.citadels.rules.public import Marks
from bot.games.citadels.rules.state import State
from bot.games.citadels.rules.view import View


def imagine(seen: View, chance: Chance) -> State:
    table = seen.table.copy()
    state = State(table, [[] for _ in table.players], Pile([]), glimpses=seen.glimpses)
    _deal_districts(state, seen, chance)
    _deal_characters(state, seen, chance)
    state.signed = seen.signed or _guess(table.round.warrants, chance)
    state.real_threat = seen.real_threat or _guess(table.round.threats, chance)
    return state


def _guess(marks: Marks | None, chance: Chance) -> Character | None:
    return None if marks is None else chance.draw("imagine", marks.possible)


def _deal_districts(state: State, seen: View, chance: Chance) -> None:
    table, known = state.table, _known_hands(seen)
    unseen = list(table.all_cards)
    for cards in *known.values(), seen.drawn, seen.exhibits, _cards_on_table(seen):
        for card in cards:
            unseen.remove(card)

    def deal(count: int) -> tuple[District, ...]:
        return tuple([chance.take("imagine", unseen) for _ in range(count)])

    for seat, player in enumerate(table.players):
        held = known.get(seat, ())
        state.set_hand(seat, held + deal(player.cards - len(held)))
    if table.turn is not None:
        state.drawn = seen.drawn or deal(table.turn.drawn)
    own = iter(seen.exhibits)
    state.exhibits = tuple(next(own) if by == seen.seat else deal(1)[0] for by in table.exhibits)
    state.deck.shuffle_under(unseen)


def _known_hands(seen: View) -> dict[Seat, tuple[District, ...]]:
    known: dict[Seat, tuple[District, ...]] = {}
    if seen.table.vault is not None:
        known[seen.table.vault] = (District.SECRET_VAULT,)
    if seen.open_hand:
        known[seen.table.acting.others[0]] = seen.open_hand
    if seen.seat is not None:
        known[seen.seat] = seen.hand
    return known


def _cards_on_table(seen: View) -> list[District]:
    table = seen.table
    site = table.turn and table.turn.site
    between = [card for card in (table.rubble, site and site.card) if card]
    return [*(card for player in table.players for card in player.city), *between]


def _deal_characters(state: State, seen: View, chance: Chance) -> None:
    for traded in _trades(seen, chance):
        for state.face_down, *state.taken in _Drafts(seen, traded, chance).fitting():
            state.traded = tuple(state.taken[step] for step in traded)
            return
    raise LookupError("No draft fits the view")


def _trades(seen: View, chance: Chance) -> Sequence[tuple[int, ...]]:
    """The steps of the draft whose characters the Theater can have swapped."""
    steps, seats = draft.steps(seen.table), seen.table.round.theater
    if not seats:
        return [()]
    own = {offer.step: offer.taken for offer in seen.offers}
    picks = [
        [
            step
            for step in range(len(steps))
            if steps[step] == DraftStep(seat, True)
            and (step not in own or own[step] is seen.traded[0])
        ]
        for seat in seats
    ]
    return chance.shuffled("imagine", list(product(*picks)))


class _Drafts:
    """Finds drafts that fit what the viewer knows, in a random order that favours likely ones."""

    def __init__(self, seen: View, traded: tuple[int, ...], chance: Chance) -> None:
        self.seen, self.table, self.chance = seen, seen.table, chance
        self.steps = list(draft.steps(self.table)[: self.table.round.drafted])
        """Each step, with the seat that holds its character now."""
        self.known = {offer.step: offer.taken for offer in seen.offers if offer.taken}
        for step, seat in zip(traded, reversed(self.table.round.theater), strict=True):
            self.steps[step] = DraftStep(seat, True)
            if seat == seen.seat:
                self.known[step] = seen.traded[1]
        self.in_play = [c for c in self.table.cast if c not in self.table.round.face_up]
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
        cards: Sequence[Character] = [self.known[step]] if step in self.known else self.in_play
        for offer in self.seen.offers:
            if offer.step > step:
                cards = [c for c in cards if c not in offer.pack]
            elif offer.step < step and not draft.offers_face_down(self.table, step):
                cards = [c for c in cards if c in offer.pack and c is not offer.taken]
        seat, keeps = self.steps[step]
        if not keeps:
            cards = [c for c in cards if c not in self.table.round.revealed]
        else:
            cards = [c for c in cards if self._may_hold(seat, c)]
        if step in self.known:
            return cards
        if seat == draft.BY_CHANCE:
            return self.chance.shuffled("imagine", cards)
        # Players lean towards the characters that pay them.
        player = self.table.players[seat]
        return sorted(cards, key=lambda c: -player.income(c) - 4 * self.chance.fraction())

    def _may_hold(self, seat: Seat, character: Character) -> bool:
        table = self.table
        if character in table.round.revealed:
            return table.round.revealed[character] == seat
        silenced = character is table.round.killed and table.turn is not None
        hidden = silenced or character.rank > table.called
        return hidden and draft.hidden_characters(table, seat) > 0
