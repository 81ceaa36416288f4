"""The `normal` computer player, and what the shared search needs to be the `hard` one."""

from collections.abc import Sequence

from bot.engine import Chance, Decision, Move, Seat, random_move
from bot.games.citadels.policy import appraisal, tactics
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import CHARACTER_BY_KEY, SMITHY_PRICE, Character
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.state import State
from bot.games.citadels.rules.view import View, seat_view

PLAYOUTS = 200


def normal(view: View, decision: Decision, chance: Chance) -> Move:
    table = view.table
    match table.phase:
        case Phase.TURN:
            return _turn_step(view, decision, chance)
        case Phase.PICK:
            return moves.PICK[tactics.ranking(view, view.offers[-1].pack, chance)[0]]
        case Phase.DISCARD:
            return moves.DISCARD[tactics.denials(view, view.offers[-1].pack, chance)[0]]
        case Phase.KEEP:
            best = tactics.best_cards(view, view.drawn, table.funds())
            return moves.keep(best[: table.players[view.me].keeps])
        case Phase.TARGET:
            return tactics.victim(view, table.acting.character, chance)
    wanted = table.rubble is not None and tactics.wants_rubble(view, table.rubble)
    return moves.RECOVER if wanted else moves.DECLINE


def _turn_step(view: View, decision: Decision, chance: Chance) -> Move:
    table = view.table
    turn, funds = table.acting, table.funds()
    if turn.owes_target:
        return tactics.victim(view, turn.character, chance)
    magician = turn.character is Character.MAGICIAN and not turn.power_used
    if magician and (spell := tactics.magic(view)):
        return spell
    if chore := _workshop(view, funds):
        return chore
    if not turn.acted:
        return moves.DRAW if tactics.wants_cards(view, funds) else moves.COINS
    if card := tactics.next_build(view, funds, turn.builds_left):
        return moves.BUILD[card]
    if turn.character is Character.WARLORD and not turn.power_used:
        return tactics.demolition(view, funds) or moves.END
    return moves.END


def _workshop(view: View, funds: int) -> Move | None:
    table = view.table
    if table.laboratory_ready() and (spare := tactics.spare_cards(view)):
        return moves.LABORATORY[spare[0]]
    if table.smithy_ready(funds) and funds >= SMITHY_PRICE + 2:
        return None if appraisal.usable(table, view.me, view.hand) else moves.SMITHY
    return None


def caretaker(view: View, decision: Decision, chance: Chance) -> Move:
    """Draft at random: the table sees that time ran out, and could work out a reasoned pick."""
    if view.table.drafting:
        return random_move(decision, chance)
    return normal(view, decision, chance)


def candidates(view: View, decision: Decision, chance: Chance) -> Sequence[Move]:
    first = normal(view, decision, chance)
    if first.verb in ("kill", "rob"):
        others = _victims(view, decision, first.verb)
    elif view.table.phase is Phase.TURN:
        others = _other_steps(view, decision, first)
    else:
        others = list(decision.moves)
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
        if move.verb in ("coins", "draw", "build", "swap", "smithy") and not moves.says_end(move)
    ]
    if decision.subset is not None:
        weak = [c for c in view.hand if appraisal.card_worth(table, view.me, c) < 2.5]
        steps += [moves.exchange(weak)] if weak else []
    if table.laboratory_ready():
        worst = min(view.hand, key=lambda card: appraisal.card_worth(table, view.me, card))
        steps.append(moves.LABORATORY[worst])
    if table.acting.acted:
        steps.append(moves.END)
        if first.verb != "build":
            steps += _attacks(view, decision)
    return steps


def _attacks(view: View, decision: Decision) -> list[Move]:
    """The free demolitions, and any against the two strongest rivals."""
    table = view.table
    rivals = sorted(table.others(view.me), key=lambda seat: -appraisal.threat(table, seat))[:2]
    return [
        move
        for move in decision.moves
        if move.verb == "destroy"
        and (moves.seat_of(move.args[0]) in rivals or moves.cards_of(move)[0].cost == 1)
    ]


def playout(state: State, decision: Decision, chance: Chance) -> Move:
    return normal(seat_view(state, decision.seat, state.table), decision, chance)


def stage(state: State) -> int:
    return state.table.round.number


def evaluate(state: State, seat: Seat) -> float:
    return appraisal.winning_chance(state.table, state.hands, seat)
