"""What a game's rules give: no I/O, clock, database, Discord or human language."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar, Union

import msgspec
from msgspec import Struct

from bot.engine.chance import Chance, FastChance
from bot.engine.moves import Decision, Event, Move, Refusal, Seat, Step

State = TypeVar("State")
View = TypeVar("View")

OptionValue: TypeAlias = bool | int | str
Options: TypeAlias = Mapping[str, OptionValue]


class Option(Struct, frozen=True):
    key: str
    default: OptionValue
    values: tuple[OptionValue, ...] = (False, True)

    def allows(self, value: object) -> bool:
        return type(value) is type(self.default) and value in self.values


class Score(Struct, frozen=True):
    """One seat's result. The best place is 1, and seats that tie share a place."""

    place: int
    total: int
    parts: dict[str, int]


def places(ranks: Sequence[tuple[int, ...]]) -> list[int]:
    """Each seat's place, given its score and then its tie-breaks. Higher is better."""
    return [1 + sum(other > rank for other in ranks) for rank in ranks]


class Rules(ABC, Generic[State, View]):
    players: ClassVar[range]
    options: ClassVar[tuple[Option, ...]] = ()
    presets: ClassVar[Mapping[str, Options]] = {}
    """Options that the lobby also offers together, under one name."""

    state_type: type[State]
    event_types: ClassVar[tuple[type[Event], ...]]
    version: ClassVar[int] = 1
    """Raised when the same seed and moves may give another game than before."""
    state_format: ClassVar[int] = 1
    """Raised, with a step in `upgrade`, when older snapshots no longer fit `state_type`."""

    @abstractmethod
    def start(self, seats: int, options: Options, chance: Chance) -> tuple[State, Sequence[Event]]:
        """The first state and the events of the set-up, for options that `settle` returned."""

    @abstractmethod
    def decisions(self, state: State) -> Sequence[Decision]:
        """What is asked now, at most once for each seat, in seat order; nothing when over.

        Who is asked, and the `turn`, are public and so may depend on public facts only.
        """

    @abstractmethod
    def play(self, state: State, seat: Seat, move: Move, chance: Chance) -> Step:
        """Apply a move in place, and all that follows without a choice.

        Anything but an offered move raises `Refusal` before the state or `chance` is touched.
        """

    @abstractmethod
    def view(self, state: State, seat: Seat | None) -> View:
        """All that a seat, or a spectator, may know. It shares nothing mutable with the state."""

    @abstractmethod
    def imagine(self, view: View, chance: Chance) -> State:
        """A whole state that would give this view."""

    @abstractmethod
    def result(self, state: State) -> Sequence[Score]:
        """Each seat's result if the game ended as it stands. Secret until it does end."""

    def check_setup(self, seats: int, options: Options) -> None:
        """Raise `Refusal` if these options do not go with each other or this many seats."""

    def usual(self, chosen: Options, seats: int | None) -> Options:
        """The defaults that depend on other options, or on the players if their number is known."""
        return {}

    def applies(self, key: str, chosen: Options, seats: int | None) -> bool:
        """Whether an option means anything beside these. The lobby offers only those that do."""
        return True

    def upgrade(self, snapshot: dict[str, Any], state_format: int) -> dict[str, Any]:
        """Turn a snapshot in an older format into one in the next format."""
        raise ValueError(f"No upgrade from state format {state_format}")

    def with_defaults(self, chosen: Options, seats: int | None = None) -> dict[str, OptionValue]:
        known = {**self.usual(chosen, seats), **chosen}
        return {option.key: known.get(option.key, option.default) for option in self.options}

    def amended(self, earlier: Options, chosen: Options) -> dict[str, OptionValue]:
        """Options after a change, without the earlier ones that no longer apply."""
        both = {**earlier, **chosen}
        return {k: value for k, value in both.items() if k in chosen or self.applies(k, both, None)}

    def counts(self, chosen: Options) -> list[int]:
        """How many can play with these options."""
        allowed = []
        for seats in self.players:
            with suppress(Refusal):
                self.settle(seats, chosen)
                allowed.append(seats)
        return allowed

    def settle(self, seats: int, chosen: Options) -> dict[str, OptionValue]:
        """Check a set-up, and fill in the options that were left out."""
        known = {option.key: option for option in self.options}
        for key, value in chosen.items():
            if key not in known or not known[key].allows(value):
                raise Refusal(Refusal.BAD_SETUP, name=key, value=str(value))
        if seats not in self.players:
            raise Refusal(Refusal.BAD_SETUP, name="players", value=seats)
        options = self.with_defaults(chosen, seats)
        self.check_setup(seats, options)
        return options

    def decision(self, state: State, seat: Seat | None) -> Decision | None:
        return next((asked for asked in self.decisions(state) if asked.seat == seat), None)

    def require_offered(self, state: State, seat: Seat, move: Move) -> Decision:
        """The guard for the top of `play`: the decision that a move answers, or a `Refusal`."""
        decision = self.decision(state, seat)
        if decision is None:
            raise Refusal(Refusal.NOT_ASKED)
        if not decision.allows(move):
            raise self.explain_refusal(state, decision, move)
        return decision

    def explain_refusal(self, state: State, decision: Decision, move: Move) -> Refusal:
        """Why a move is not offered, from what the mover may know."""
        return Refusal(Refusal.NOT_OFFERED)

    def ends_turn(self, view: View, seat: Seat, move: Move) -> bool:
        """Whether a legal move is the last of a seat's turn.

        It is tried in an imagined game, so the answer gives no secret away.
        """
        chance = FastChance(0)
        state = self.imagine(view, chance)
        before = self.decision(state, seat)
        self.play(state, seat, move, chance)
        after = self.decision(state, seat)
        return before is None or after is None or after.turn != before.turn

    def save(self, state: State) -> bytes:
        return msgspec.json.encode(state)

    def load(self, snapshot: bytes, state_format: int | None = None) -> State:
        if state_format is None or state_format == self.state_format:
            return self._state_decoder.decode(snapshot)
        if state_format > self.state_format:
            raise ValueError(f"State format {state_format} is from a newer version")
        upgraded = self.upgrade(msgspec.json.decode(snapshot), state_format)
        return self.load(msgspec.json.encode(upgraded), state_format + 1)

    def copy(self, state: State) -> State:
        return self.load(self.save(state))

    def save_events(self, events: Sequence[Event]) -> bytes:
        return msgspec.json.encode(events)

    def load_events(self, saved: bytes) -> list[Event]:
        return self._event_decoder.decode(saved)

    @cached_property
    def _state_decoder(self) -> msgspec.json.Decoder[State]:
        return msgspec.json.Decoder(self.state_type)

    @cached_property
    def _event_decoder(self) -> msgspec.json.Decoder[list[Event]]:
        return msgspec.json.Decoder(list[Union[self.event_types]])  # type: ignore[name-defined]  # noqa: UP007
