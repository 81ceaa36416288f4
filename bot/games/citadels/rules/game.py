"""The `Rules` of Citadels: what the engine calls. The other modules here do the work."""

from collections.abc import Sequence

from bot.engine import (
    Chance,
    Decision,
    Event,
    FastChance,
    Move,
    Options,
    Pile,
    Refusal,
    Rules,
    Score,
    Seat,
    Step,
)
from bot.games.citadels.rules import casts, decisions, events, refusals, rounds, scoring, turns
from bot.games.citadels.rules import options as table_options
from bot.games.citadels.rules.components import (
    CHARACTER_BY_KEY,
    STARTING_CARDS,
    STARTING_COINS,
    District,
    Edition,
)
from bot.games.citadels.rules.imagining import imagine
from bot.games.citadels.rules.play import Play
from bot.games.citadels.rules.public import Phase, Player, Public, Round
from bot.games.citadels.rules.state import State
from bot.games.citadels.rules.view import View, seat_view, view


class Citadels(Rules[State, View]):
    players = table_options.PLAYERS[Edition.REVISED]
    options = table_options.OPTIONS
    state_type = State
    event_types = events.EVENT_TYPES

    def usual(self, chosen: Options, seats: int | None) -> Options:
        return table_options.usual(chosen, seats)

    def applies(self, key: str, chosen: Options, seats: int | None) -> bool:
        return table_options.applies(key, chosen, seats)

    def check_setup(self, seats: int, options: Options) -> None:
        table_options.check(seats, options)

    def start(self, seats: int, options: Options, chance: Chance) -> tuple[State, Sequence[Event]]:
        settings = table_options.settings(options, seats)
        table = Public(settings, [Player(STARTING_COINS) for _ in range(seats)], 0, Round(0, 0))
        play = Play(State(table, [[] for _ in table.players], Pile([])), chance)
        if settings.edition is Edition.REVISED:
            table.cast, table.uniques = casts.choose(
                settings.cast, seats, settings.rank_nine, chance
            )
            play.tell(events.CastChosen(table.cast, table.uniques))
        play.state.deck.shuffle_under(table.all_cards)
        table.deck = len(play.state.deck)
        play.tell(*(play.gain(seat, STARTING_CARDS) for seat in range(seats)))
        rounds.begin(play, 1)
        return play.state, play.log

    def decisions(self, state: State) -> Sequence[Decision]:
        decision = decisions.decision(state)
        return () if decision is None else (decision,)

    def decision(self, state: State, seat: Seat | None) -> Decision | None:
        asked = decisions.decision(state)
        return asked if asked is not None and asked.seat == seat else None

    def play(self, state: State, seat: Seat, move: Move, chance: Chance) -> Step:
        if not decisions.is_plain_step(state, seat, move):
            self.require_offered(state, seat, move)
        play, table, turn = Play(state, chance), state.table, state.table.turn
        if table.drafting:
            rounds.take(play, seat, CHARACTER_BY_KEY[move.args[0]])
        else:
            turns.make(play, move)
        turns.carry_on(play)
        if turn is None or table.turn is not turn:
            return Step(play.log, undoable=table.phase is Phase.DISCARD)
        still_asked = turn.seat == seat == decisions.asked_seat(table)
        return Step(play.log, undoable=still_asked and not play.final)

    def explain_refusal(self, state: State, decision: Decision, move: Move) -> Refusal:
        return refusals.explain(seat_view(state, decision.seat, state.table), move)

    def ends_turn(self, view: View, seat: Seat, move: Move) -> bool:
        """Another player's question only interrupts a turn, which may go on after it."""
        if view.table.turn is None or view.table.turn.seat != seat:
            return super().ends_turn(view, seat, move)
        if move.verb == "spy":  # it depends on what the Spy finds
            return False
        chance = FastChance(0)
        state = imagine(view, chance)
        table, turn = state.table, state.table.acting
        self.play(state, seat, move, chance)
        question = turns.QUESTIONS.get(table.phase)
        if table.turn is turn and question and question.passive:
            play = Play(state, chance)
            turns.make(play, question.passive)
            turns.carry_on(play)
        return table.turn is not turn

    def view(self, state: State, seat: Seat | None) -> View:
        return view(state, seat)

    def imagine(self, view: View, chance: Chance) -> State:
        return imagine(view, chance)

    def result(self, state: State) -> Sequence[Score]:
        over = state.table.phase is Phase.OVER
        return scoring.result(state.table, None if over else state.holder_of(District.SECRET_VAULT))


RULES = Citadels()
