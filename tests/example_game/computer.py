from bot.engine import random_move

PLAYOUTS = 40


def normal(view, decision, chance):
    """Keep the high cards for last."""
    return decision.moves[0]


caretaker = normal


def candidates(view, decision, chance):
    return decision.moves


def playout(state, decision, chance):
    return random_move(decision, chance)


def stage(state):
    """The game is so short that every playout runs to its end."""
    return 0


def evaluate(state, seat):
    return sum(state.taken[seat])
