"""The rules of Colt Express: which phase asks what, and what follows it."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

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
from bot.games.colt_express.rules import (
    boarding,
    planning,
    refusals,
    robbery,
    round_events,
    scoring,
)
from bot.games.colt_express.rules import events as ev
from bot.games.colt_express.rules.components import ROUNDS
from bot.games.colt_express.rules.moves import Reason
from bot.games.colt_express.rules.public import Phase
from bot.games.colt_express.rules.state import Player, State
from bot.games.colt_express.rules.view import View, imagine, view

Ask: TypeAlias = Callable[[State, Seat], Decision]
Answer: TypeAlias = Callable[[State, Seat, Move, Chance, ev.Events], None]

_PHASES: dict[Phase, tuple[Ask, Answer]] = {
    Phase.CHOOSING: (boarding.ask_bandit, boarding.choose),
    Phase.PLACING: (boarding.ask_caboose, boarding.place),
    Phase.PICKING: (planning.ask_pick, planning.pick),
    Phase.PLANNING: (planning.ask_slot, planning.fill_slot),
    Phase.COVERING: (planning.ask_cover, planning.cover),
    Phase.SEALING: (planning.ask_sealed, planning.seal),
    Phase.KEEPING: (planning.ask_keep, planning.keep),
    Phase.ROBBERY: (robbery.ask, robbery.answer),
    Phase.PICKPOCKETING: (robbery.ask_pickpocket, robbery.pick_pocket),
}


class ColtExpress(Rules[State, View]):
    players = range(2, 7)
    options = (
        Option("sealed_rounds", False),
        Option("bandits", "dealt", ("dealt", "chosen")),
        Option("expert", False),
    )
    state_type = State
    event_types = ev.EVENT_TYPES

    def check_setup(self, seats: int, options: Options) -> None:
        if seats == 2 and options["sealed_rounds"]:
            raise Refusal(Reason.SEALED_NEEDS_THREE)
        if seats == 2 and options["expert"]:
            raise Refusal(Reason.EXPERT_NEEDS_THREE)

    def start(self, seats: int, options: Options, chance: Chance) -> tuple[State, Sequence[Event]]:
        first, sealed = chance.draw("first", range(seats)), bool(options["sealed_rounds"])
        state = State(
            expert=bool(options["expert"]),
            sealed=sealed,
            train=boarding.build_train(seats, chance),
            players=[Player() for _ in range(seats)],
            first=first,
            phase=Phase.CHOOSING,
            waiting=[first],
            on_offer=boarding.line_up(seats, sealed, chance),
        )
        events: ev.Events = []
        if options["bandits"] == "dealt":
            boarding.deal_bandits(state, chance, events)
            _carry_on(state, chance, events)
        return state, events

    def decisions(self, state: State) -> Sequence[Decision]:
        return [_PHASES[state.phase][0](state, seat) for seat in state.waiting]

    def decision(self, state: State, seat: Seat | None) -> Decision | None:
        # Working out only this seat's decision keeps a sealed round quick to search.
        if seat is None or seat not in state.waiting:
            return None
        return _PHASES[state.phase][0](state, seat)

    def explain_refusal(self, state: State, decision: Decision, move: Move) -> Refusal:
        return refusals.explain(state, decision, move)

    def play(self, state: State, seat: Seat, move: Move, chance: Chance) -> Step:
        decision = self.require_offered(state, seat, move)
        _, answer = _PHASES[state.phase]
        events: ev.Events = []
        answer(state, seat, move, chance, events)
        # A draw shows new cards, but the table never undoes a step that used chance.
        undoable = decision.kind == "slot" and seat in state.waiting
        if not state.waiting:
            _carry_on(state, chance, events)
        return Step(events, undoable)

    def view(self, state: State, seat: Seat | None) -> View:
        return view(state, seat)

    def imagine(self, view: View, chance: Chance) -> State:
        return imagine(view, chance)

    def result(self, state: State) -> Sequence[Score]:
        return scoring.scores(state.train, len(state.players), final=state.phase is Phase.OVER)


RULES = ColtExpress()


def _carry_on(state: State, chance: Chance, events: ev.Events) -> None:
    """Go from phase to phase until somebody is asked or the game is over."""
    while not state.waiting and state.phase is not Phase.OVER:
        match state.phase:
            case Phase.CHOOSING if state.teams:
                boarding.begin_placing(state)
            case Phase.CHOOSING | Phase.PLACING:
                boarding.board(state, events)
                planning.begin_round(state, chance, events)
            case Phase.PICKING:
                planning.begin_slots(state)
            case Phase.PLANNING if state.keeps_cards:
                planning.begin_keeping(state)
            case Phase.PLANNING | Phase.KEEPING:
                robbery.begin(state, chance, events)
            case Phase.SEALING:
                planning.unseal(state, events)
                robbery.begin(state, chance, events)
            case Phase.ROBBERY:
                robbery.end_round(state, chance, events)
                if len(state.rounds) < ROUNDS:
                    planning.begin_round(state, chance, events)
                elif not state.waiting:
                    _end_game(state, events)
            case Phase.PICKPOCKETING:
                _end_game(state, events)


def _end_game(state: State, events: ev.Events) -> None:
    state.phase = Phase.OVER
    for figure in state.train.figures:
        if values := sorted(purse.value for purse in round_events.purses(figure.loot)):
            events.append(ev.PursesOpened(figure.seat, figure.bandit, tuple(values)))
    events.append(ev.GameEnded(scoring.gunslingers(state.train, len(state.players))))
