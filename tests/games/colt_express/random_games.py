"""Whole games of random moves."""

from bot.engine import FastChance, random_move
from tests.games.colt_express.scene import RULES

SETUPS = [
    (2, {"bandits": "chosen"}),
    (3, {"expert": True}),
    (4, {}),
    (4, {"sealed_rounds": True}),
    (5, {"sealed_rounds": True, "expert": True}),
    (6, {"bandits": "chosen"}),
]


def random_game(seats, options, seed):
    """The state, decision and move just before each move, and all the events until then.

    The state and the list of events are the same objects throughout, and end as the game does.
    """
    chance = FastChance(seed)
    state, first_events = RULES.start(seats, RULES.settle(seats, options), chance)
    events = list(first_events)
    while asked := RULES.decisions(state):
        move = random_move(asked[0], chance)
        yield state, asked[0], move, events
        events += RULES.play(state, asked[0].seat, move, chance).events
