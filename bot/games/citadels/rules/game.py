"""The `Rules` of Citadels: what the engine calls. The other modules here do the work."""

from collections.abc import Sequence

import msgspec

from bot.engine import (
    Chance,
    Decision,
    Event,
    FastChance,
    Move,
    Option,
    Options,
    Pile,
    Refusal,
    Rules,
    Score,
    Seat,
    Step,
)
from bot.games.citadels.rules import events, moves, refusals, rounds, scoring
from bot.games.citadels.rules.components import (
    CHARACTER_BY_KEY,
    DECK,
    FACE_UP,
    STARTING_CARDS,
    STARTING_COINS,
)
from bot.games.citadels.rules.public import Phase, Player, Public, Round, Settings
from bot.games.citadels.rules.state import State
from bot.games.citadels.rules.turns import TurnStep
from bot.games.citadels.rules.view import View, imagine, seat_view, view

_DEFAULT = Settings()
_UNDOABLE = frozenset(("coins", "keep", "income", "build", "laboratory", "destroy", "end"))


class Citadels(Rules[State, View]):
    players = range(min(FACE_UP), max(FACE_UP) + 1)
    options = (
        Option("target_districts", _DEFAULT.target_districts, tuple(range(3, 11))),
        Option("kings_power", _DEFAULT.kings_power),
        Option("haunted_city_last_round", _DEFAULT.haunted_city_last_round),
        Option("warlord_own_city", _DEFAULT.warlord_own_city),
        Option("allow_duplicates", _DEFAULT.allow_duplicates),
    )
    state_type = State
    event_types = events.EVENT_TYPES

    def start(self, seats: int, options: Options, chance: Chance) -> tuple[State, Sequence[Event]]:
        players = [Player(STARTING_COINS) for _ in range(seats)]
        table = Public(settings(options), players, len(DECK), Round(0, 0))
        state = State(table, [[] for _ in players], Pile([list(DECK)]))
        log: list[Event] = [
            rounds.draw_into_hand(state, seat, STARTING_CARDS, chance) for seat in range(seats)
        ]
        rounds.begin(state, 1, chance, log)
        return state, log

    def decisions(self, state: State) -> Sequence[Decision]:
        decision = moves.decision(state)
        return () if decision is None else (decision,)

    def play(self, state: State, seat: Seat, move: Move, chance: Chance) -> Step:
        self.require_offered(state, seat, move)
        log: list[Event] = []
        table, turn = state.table, state.table.turn
        if turn is None:
            rounds.take(state, seat, CHARACTER_BY_KEY[move.args[0]], chance, log)
            return Step(log, undoable=table.phase is Phase.DISCARD)
        TurnStep(state, chance, log).play(move)
        still_asked = table.turn is turn and table.phase is not Phase.GRAVEYARD
        return Step(log, undoable=still_asked and move.verb in _UNDOABLE)

    def explain_refusal(self, state: State, decision: Decision, move: Move) -> Refusal:
        return refusals.explain(seat_view(state, decision.seat, state.table), move)

    def ends_turn(self, view: View, seat: Seat, move: Move) -> bool:
        """The Graveyard's question interrupts the Warlord's turn, which may go on after it."""
        if move.verb != "destroy":
            return super().ends_turn(view, seat, move)
        chance = FastChance(0)
        state = imagine(view, chance)
        turn = state.table.turn
        self.play(state, seat, move, chance)
        if state.table.phase is Phase.GRAVEYARD:
            TurnStep(state, chance, []).play(moves.DECLINE)
        return state.table.turn is not turn

    def view(self, state: State, seat: Seat | None) -> View:
        return view(state, seat)

    def imagine(self, view: View, chance: Chance) -> State:
        return imagine(view, chance)

    def result(self, state: State) -> Sequence[Score]:
        return scoring.result(state.table)


RULES = Citadels()


def settings(options: Options) -> Settings:
    return msgspec.convert(dict(options), Settings)
