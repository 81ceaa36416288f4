"""Pig, the least game: rules without secrets and two functions of wording, in a lone module."""

import sys

from msgspec import Struct

from bot.engine import Decision, Event, Move, OpenRules, Score, Step, make_game, places

GOAL = 20


class State(Struct):
    banked: list[int]
    turn: int = 0
    risked: int = 0


class Rolled(Event, frozen=True):
    seat: int
    face: int


class Pig(OpenRules[State]):
    players = range(2, 4)
    state_type = State
    event_types = (Rolled,)

    def start(self, seats, options, chance):
        return State([0] * seats), []

    def decisions(self, state):
        if max(state.banked) >= GOAL:
            return []
        moves = [Move("roll"), Move("hold")] if state.risked else [Move("roll")]
        return [Decision(state.turn % len(state.banked), "dare", str(state.turn), moves)]

    def play(self, state, seat, move, chance):
        self.require_offered(state, seat, move)
        events = []
        if move.verb == "roll":
            events = [Rolled(seat, face := chance.draw("die", range(1, 7)))]
            state.risked = 0 if face == 1 else state.risked + face
        else:
            state.banked[seat] += state.risked
            state.risked = 0
        state.turn += not state.risked
        return Step(events)

    def result(self, state):
        ranks = places([(points,) for points in state.banked])
        return [
            Score(ranks[s], points, {"banked": points}) for s, points in enumerate(state.banked)
        ]


def lines(view, voice):
    banked = [f"{voice.who(seat)}: {points}" for seat, points in enumerate(view.banked)]
    return [*banked, f"At risk: {view.risked}"]


def tell(event, voice):
    return f"{voice.who(event.seat)} rolled {event.face}."


GAME = make_game("pig", __name__, Pig(), sys.modules[__name__])
