"""Tokaido's `Rules`: the engine's way into this package."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from bot.engine import (
    Chance,
    Decision,
    Event,
    Move,
    Option,
    Options,
    Refusal,
    Rules,
    Score,
    Seat,
    Step,
)
from bot.games.tokaido.rules import events, moves, refusals, scoring, turns
from bot.games.tokaido.rules.public import Phase, Settings
from bot.games.tokaido.rules.state import State
from bot.games.tokaido.rules.view import View, imagine, view

HOUSE_RULES = ("village_toll", "first_arrival_extra_meal", "gourmet_by_paid", "doubles_always")


class Tokaido(Rules[State, View]):
    players = range(2, 6)
    options = tuple(Option(key, False) for key in Settings.__struct_fields__)
    presets: ClassVar[Mapping[str, Options]] = {
        "chinese_help_page": dict.fromkeys(HOUSE_RULES, True)
    }
    state_type = State
    event_types = events.EVENT_TYPES

    def start(self, seats: int, options: Options, chance: Chance) -> tuple[State, Sequence[Event]]:
        log: list[Event] = []
        return turns.set_up(seats, Settings.of(options), chance, log), log

    def decisions(self, state: State) -> Sequence[Decision]:
        return moves.decisions(state)

    def play(self, state: State, seat: Seat, move: Move, chance: Chance) -> Step:
        self.require_offered(state, seat, move)
        log: list[Event] = []
        if state.table.phase is Phase.PICK:
            turns.pick(state, seat, move, chance, log)
        else:
            turns.play(state, move, chance, log)
        return Step(log, undoable=not any(event.seen_by for event in log))

    def explain_refusal(self, state: State, decision: Decision, move: Move) -> Refusal:
        refusal = refusals.explain(view(state, decision.seat), move)
        return refusals.with_alternatives(refusal, decision, move)

    def view(self, state: State, seat: Seat | None) -> View:
        return view(state, seat)

    def imagine(self, view: View, chance: Chance) -> State:
        return imagine(view, chance)

    def result(self, state: State) -> Sequence[Score]:
        return scoring.result(state)


RULES = Tokaido()
