"""The `normal` computer player, and what the shared search needs to be the `hard` one."""

from collections.abc import Sequence
from heapq import nlargest

from bot.engine import Chance, Decision, Move, Seat, random_move
from bot.games.citadels.policy import advice, appraisal, power_advice, tactics
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import CHARACTER_BY_KEY
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.state import State
from bot.games.citadels.rules.view import View, seat_view

PLAYOUTS = 1500
_MOST_ANSWERS = 12
_STEPS = ("coins", "draw", "build", "swap", "smithy", "navigate", "look", "crown")


def normal(view: View, decision: Decision, chance: Chance) -> Move:
    return advice.advise(view, decision, chance).move


def caretaker(view: View, decision: Decision, chance: Chance) -> Move:
    """Draft at random: the table sees that time ran out, and could work out a reasoned pick."""
    if view.table.drafting:
        return random_move(decision, chance)
    return normal(view, decision, chance)


def candidates(view: View, decision: Decision, chance: Chance) -> Sequence[Move]:
    first = normal(view, decision, chance)
    if first.verb in ("warrants", "threats"):
        return [first]  # a searched choice of the true mark could be read
    if first.verb in ("kill", "rob", "bewitch"):
        others = _victims(view, decision, first.verb)
    elif view.table.phase is Phase.TURN:
        others = _other_steps(view, decision, first)
    else:
        others = list(decision.moves[:_MOST_ANSWERS])
    return list(dict.fromkeys((first, *others)))


def _victims(view: View, decision: Decision, verb: str) -> list[Move]:
    out = (*view.table.round.face_up, *view.characters, *view.discards, None)
    named = (move for move in decision.moves if move.verb == verb)
    return [move for move in named if CHARACTER_BY_KEY.get(move.args[0]) not in out]


def _other_steps(view: View, decision: Decision, first: Move) -> list[Move]:
    table = view.table
    steps = [
        move
        for move in decision.moves
        if move.verb in _STEPS and not moves.says_end(move) and not _throws_the_game(view, move)
    ]
    if decision.subset is not None:
        weak = [c for c in view.hand if appraisal.card_worth(table, view.me, c) < 2.5]
        steps += [moves.exchange(weak)] if weak else []
    if any(move.verb == "laboratory" for move in decision.moves):
        worst = min(view.hand, key=lambda card: appraisal.card_worth(table, view.me, card))
        steps.append(moves.LABORATORY[worst])
    if table.acting.acted:
        steps.append(moves.END)
        if first.verb != "build":
            steps += _attacks(view, decision)
    return steps


def _throws_the_game(view: View, move: Move) -> bool:
    table = view.table
    return move.verb == "build" and tactics.loses_by_building(
        view, table.cards(move)[0], table.funds(), table.acting.builds_left
    )


def _attacks(view: View, decision: Decision) -> list[Move]:
    """The best seizures or trades, free demolitions, and any against the two strongest rivals."""
    table = view.table
    rivals = sorted(table.others(view.me), key=lambda seat: -appraisal.threat(table, seat))[:2]
    taking = [move for move in decision.moves if move.verb in ("seize", "trade")]
    return nlargest(3, taking, key=lambda move: power_advice.swing(view, move)) + [
        move
        for move in decision.moves
        if move.verb == "destroy"
        and (moves.seat_of(move.args[0]) in rivals or table.cards(move)[0].cost == 1)
    ]


def playout(state: State, decision: Decision, chance: Chance) -> Move:
    return normal(seat_view(state, decision.seat, state.table), decision, chance)


def stage(state: State) -> int:
    return state.table.round.number


def evaluate(state: State, seat: Seat) -> float:
    """The chance of winning. Once that is settled, a point is still worth having."""
    over = state.table.phase is Phase.OVER
    return winning_chance(state, seat) + (0.005 * appraisal.lead(state.table, seat) if over else 0)


def winning_chance(state: State, seat: Seat) -> float:
    return appraisal.winning_chance(state.table, state.hands, seat)
