"""What one seat knows."""

from msgspec import Struct

from bot.engine import Seat
from bot.games.citadels.rules import draft
from bot.games.citadels.rules.components import Character, District, by_rank
from bot.games.citadels.rules.public import Phase, Public
from bot.games.citadels.rules.state import Glimpse, State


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
    traded: tuple[Character, ...] = ()
    """The character that the viewer gave at the Theater, and the one that they got."""
    signed: Character | None = None
    real_threat: Character | None = None
    glimpses: tuple[Glimpse, ...] = ()
    open_hand: tuple[District, ...] = ()
    """The hand that the viewer, as the Wizard, is choosing from now."""
    exhibits: tuple[District, ...] = ()
    """The cards under the Museum that the viewer put there."""

    @property
    def me(self) -> Seat:
        """The viewer's seat. Do not call this on a spectator's view."""
        assert self.seat is not None
        return self.seat

    @property
    def characters(self) -> list[Character]:
        """The viewer's own characters in this round, by rank."""
        kept = self._taken(keeps=True)
        if self.traded:
            gave, got = self.traded
            return sorted((got if who is gave else who for who in kept), key=by_rank)
        return kept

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
                unused |= set(table.cast) - set(offer.pack)
            if offer.step == last and offer.taken:
                unused |= set(offer.pack) - {offer.taken}
        return unused

    def _taken(self, keeps: bool) -> list[Character]:
        steps = draft.steps(self.table)
        taken = [o.taken for o in self.offers if o.taken and steps[o.step].keeps == keeps]
        return sorted(taken, key=by_rank)


def view(state: State, seat: Seat | None) -> View:
    table = state.table.copy()
    return View(table) if seat is None else seat_view(state, seat, table)


def seat_view(state: State, seat: Seat, table: Public) -> View:
    """A seat's view, holding `table` without copying it.

    A caller that drops the view before the next move may pass the state's own table.
    """
    this, done = table.round, table.round.drafted
    offers = [
        Offer(step, draft.pack(state, step), state.taken[step] if step < done else None)
        for step, (drafter, _) in enumerate(draft.steps(table)[: done + 1])
        if drafter == seat
    ]
    acting = table.turn is not None and table.turn.seat == seat
    known = table, seat, tuple(state.hands[seat]), state.drawn if acting else (), tuple(offers)
    if not table.revised:
        return View(*known)
    choosing = acting and table.phase is Phase.TAKE
    return View(
        *known,
        traded=state.traded[:: 1 if this.theater[0] == seat else -1]
        if seat in this.theater
        else (),
        signed=state.signed if table.playing(Character.MAGISTRATE) == seat else None,
        real_threat=state.real_threat if table.playing(Character.BLACKMAILER) == seat else None,
        glimpses=tuple([glimpse for glimpse in state.glimpses if glimpse.seat == seat]),
        open_hand=tuple(state.hands[table.acting.others[0]]) if choosing else (),
        exhibits=tuple(
            [c for c, by in zip(state.exhibits, table.exhibits, strict=True) if by == seat]
        ),
    )
