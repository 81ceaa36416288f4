"""The computer players."""

import math
from collections.abc import Sequence

from bot.engine import Chance, Decision, Move, Seat, random_move, shares
from bot.games.colt_express.policy import advice, appraisal, tactics
from bot.games.colt_express.rules import moves, scoring
from bot.games.colt_express.rules.components import GUNSLINGER_PRIZE, ROUNDS, Card
from bot.games.colt_express.rules.public import Phase, Queued
from bot.games.colt_express.rules.state import State
from bot.games.colt_express.rules.train import inside
from bot.games.colt_express.rules.view import View

PLAYOUTS = 1500
MOST_CANDIDATES = 4


def normal(view: View, decision: Decision, chance: Chance) -> Move:
    return advice.advise(view, decision, chance).move


def caretaker(view: View, decision: Decision, chance: Chance) -> Move:
    """As `normal`, which already keeps Ghost's card face down."""
    return normal(view, decision, chance)


def candidates(view: View, decision: Decision, chance: Chance) -> Sequence[Move]:
    if decision.kind in ("slot", "cover"):
        ranked = advice.ranked_cards(view, advice.expected_train(view), decision, chance)
        ranked[MOST_CANDIDATES:] = [move for move in ranked[MOST_CANDIDATES:] if move == moves.DRAW]
        # A face-up Fire earns a cover card, which may be worth more than Ghost's secret.
        return ranked + [move for move in decision.moves if move.verb == "show"]
    usual = normal(view, decision, chance)
    if view.phase is not Phase.ROBBERY or decision.kind == "rob":
        return [usual]
    others = [move for move in decision.moves if move != usual]
    if decision.kind == "punch":
        others = [move for move in others if _takes_a_good_token(view, move)]
    return [usual, *others]


def _takes_a_good_token(view: View, punch: Move) -> bool:
    victim = view.train.figure(punch.args[0])
    if not victim.loot:
        return True
    usual = tactics.punch_move(view.train, view.actor, victim)
    return punch.args[1] in (usual.args[1], tactics.best_token(victim.loot, view.me).word(view.me))


def playout(state: State, decision: Decision, chance: Chance) -> Move:
    seat, train = decision.seat, state.train
    if decision.kind == "slot":
        return _playout_slot(state, decision, chance)
    if state.phase is Phase.ROBBERY:
        card, later = state.queue[state.resolved].card, state.queue[state.resolved + 1 :]
        return tactics.usual_move(
            train, train.actor(seat, card), card.action, later, state.rounds[-1]
        )
    if decision.kind == "keep":
        return moves.keep_actions(state.players[seat].hand)
    return random_move(decision, chance)


def _playout_slot(state: State, decision: Decision, chance: Chance) -> Move:
    seat, card = decision.seat, state.rounds[-1]
    player = state.players[seat]
    if state.sealed:
        later = state.slots_of(seat)[len(player.sealed)].later
        seen = [Queued(seat, held, 0) for held in player.sealed if isinstance(held, Card)]
    else:
        later = state.schedule[state.slot].later
        seen = [queued for queued in state.queue if queued.seat == seat or not queued.face_down]
    train = tactics.foresee(state.train, seen, card)
    best = appraisal.best_for_slot(train, seat, player.hand, later, card, chance)
    return moves.PLAY[best] if best else moves.DRAW


def stage(state: State) -> int:
    return len(state.rounds)


def evaluate(state: State, seat: Seat) -> float:
    """The seat's lead over the field, where the strongest rivals count most, and the win."""
    to_come = _rounds_to_come(state)
    standings = _standings(state, seat, to_come)
    own, spread, best = standings.pop(seat), _spread(to_come), max(standings)
    field = math.log(sum(math.exp((other - best) / spread) for other in standings))
    lead = (own - best) / spread - field
    if to_come > 1:
        return lead
    return math.tanh(lead / 3) + (0 if to_come else winning_chance(state, seat))


def winning_chance(state: State, seat: Seat) -> float:
    if to_come := _rounds_to_come(state):
        return shares(_standings(state, seat, to_come), _spread(to_come))[seat]
    return float(scoring.scores(state.train, len(state.players), final=True)[seat].place == 1)


def _rounds_to_come(state: State) -> int:
    return 0 if state.phase is Phase.OVER else ROUNDS + 1 - len(state.rounds)


def _spread(to_come: int) -> float:
    """A lead of this many dollars makes a win e times as likely."""
    return 400 + 100 * to_come


def _standings(state: State, judge: Seat, to_come: int) -> list[float]:
    """What each seat can expect to end with, apart from loot that anyone may still take."""
    train = state.train
    hits = scoring.hits(train, len(state.players))
    if to_come:
        odds = shares(hits, math.sqrt(to_come) / 1.3)
        standings = [GUNSLINGER_PRIZE * 1.2 * share for share in odds]
    else:
        standings = [float(GUNSLINGER_PRIZE * (count == max(hits))) for count in hits]
    for figure in train.figures:
        held = sum([tactics.worth(token, judge) for token in figure.loot])
        standings[figure.seat] += held - figure.wounds * (1 + 18 * to_come)
        if to_come:
            near = 0.3 * tactics.best_worth(train.loot[figure.spot], judge)
            if figure.spot & ~1 != inside(train.marshal):
                near += 0.15 * tactics.best_worth(train.loot[figure.spot & ~1], judge)
            standings[figure.seat] += near
    return standings
