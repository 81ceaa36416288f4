"""A robbery step by step, worked out from the events that a viewer saw.

No move is played again, so an old game looks the same after the rules have changed.
"""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.engine import Event, Seat
from bot.games.colt_express.presenter import tracking
from bot.games.colt_express.rules import events as ev
from bot.games.colt_express.rules.components import MARSHAL_CARD, Action, Bandit, Card, RoundCard
from bot.games.colt_express.rules.public import Phase
from bot.games.colt_express.rules.schedule import slots_of
from bot.games.colt_express.rules.train import Train
from bot.games.colt_express.rules.view import SeenCard, View

_ACTION_OF: dict[type[Event], Action] = {
    ev.Walked: Action.MOVE,
    ev.Climbed: Action.CLIMB,
    ev.Shot: Action.FIRE,
    ev.Robbed: Action.ROB,
    ev.Punched: Action.PUNCH,
}


class Frame(Struct, frozen=True):
    """The start of a robbery, one of its cards, or the round's event."""

    viewer: Seat | None
    bandits: tuple[tuple[Bandit, ...], ...]
    rounds: tuple[RoundCard, ...]
    first: Seat
    queue: tuple[SeenCard, ...]
    resolved: int
    """How many cards have been carried out, this frame's included."""
    before: Train
    train: Train
    events: tuple[Event, ...]

    @property
    def shows_card(self) -> bool:
        return not isinstance(self.events[0], ev.RobberyBegan | ev.EventStruck)


def robberies(start: View, events: Sequence[Event]) -> list[list[Frame]]:
    """The frames of each robbery. One that waits for its first card is left out."""
    recorder = _Recorder(start)
    for event in events:
        recorder.note(event)
    if recorder.robbing and len(recorder.robberies[-1]) == 1:
        recorder.robberies.pop()
    return recorder.robberies


class _Recorder:
    def __init__(self, start: View) -> None:
        self.viewer, self.bandits = start.seat, list(start.bandits)
        self.rounds, self.first = start.rounds, start.first
        self.queue, self.slot, self.resolved = list(start.queue), start.slot, start.resolved
        self.train = start.train.copy()
        self.robberies: list[list[Frame]] = []
        self.sealed, self.sealed_cards = start.sealed, defaultdict[Seat, list[Card]](list)
        self.robbing = self.event_struck = False
        if start.phase is Phase.ROBBERY:
            self.note(ev.RobberyBegan())

    def note(self, event: Event) -> None:
        match event:
            case ev.RoundBegan(number, card, first):
                self.rounds, self.first = (*self.rounds[: number - 1], card), first
                self.queue, self.slot, self.resolved = [], 0, 0
                self.robbing = self.event_struck = False
            case ev.RobberyBegan():
                self.robbing = True
                self.queue.sort(key=lambda seen: seen.slot)
                self.robberies.append([])
                self._add_frame(event)
            case _ if self.robbing:
                self._note_robbery(event)
            case ev.Joined(seat, bandits):
                self.bandits[seat] = bandits
            case ev.Boarded():
                tracking.board(self.train, self.bandits, event)
            case ev.Played(seat, card, cover):
                self.slot += not cover
                self.queue.append(SeenCard(seat, card, self.slot - 1, card is None))
            case ev.PlayedUnseen(card, seen_by=(seat,)) if self.sealed:
                self.sealed_cards[seat].append(card)
            case ev.PlayedUnseen(card):
                self.queue[-1] = replace(self.queue[-1], card=card)
            case ev.Drew():
                self.slot += 1
            case ev.Unsealed(seat, fillings):
                slots = slots_of(self.rounds[-1], len(self.bandits), self.first, seat)
                known = iter(self.sealed_cards.pop(seat, ()))
                self.queue += [
                    SeenCard(seat, next(known, filling), slot.number, filling is None)
                    for slot, filling in zip(slots, fillings, strict=True)
                    if not isinstance(filling, int)
                ]

    def _note_robbery(self, event: Event) -> None:
        if isinstance(event, ev.EventStruck):
            self.event_struck = True
            self._add_frame(event)
        elif not self.event_struck and (card := self._card_behind(event)):
            seen = self.queue[self.resolved]
            self.queue[self.resolved] = SeenCard(seen.seat, card, seen.slot)
            self.resolved += 1
            self._add_frame(event)
        else:
            frame = self.robberies[-1].pop()
            self._add_frame(*frame.events, event, before=frame.before)

    def _card_behind(self, event: Event) -> Card | None:
        """The card whose first effect this is. That is how a face-down card becomes known."""
        match event:
            case ev.MarshalMoved():
                return MARSHAL_CARD
            case ev.Fizzled(bandit, action):
                pass
            case ev.Walked() | ev.Climbed() | ev.Shot() | ev.Robbed() | ev.Punched():
                bandit, action = event.bandit, _ACTION_OF[type(event)]
            case _:
                return None
        return Card(action, bandit if len(self.bandits) == 2 else None)

    def _add_frame(self, *events: Event, before: Train | None = None) -> None:
        before = before or self.train
        self.train = tracking.after(before, events)
        table = self.viewer, tuple(self.bandits), self.rounds, self.first
        frame = Frame(*table, tuple(self.queue), self.resolved, before, self.train, events)
        self.robberies[-1].append(frame)
