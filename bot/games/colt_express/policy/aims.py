"""Aims: how a card is to be carried out when its time comes.

An aim is one word: `usual`, `ask`, a direction, a car's number or a bandit.
"""

from enum import StrEnum

from bot.engine import Move
from bot.games.colt_express.policy import tactics
from bot.games.colt_express.rules import actions, moves
from bot.games.colt_express.rules.components import Action, Card
from bot.games.colt_express.rules.train import car_of, inside, is_roof
from bot.games.colt_express.rules.view import View

USUAL, ASK = "usual", "ask"


class Stop(StrEnum):
    """Why a plan has stopped. The words of the card, or the aim, follow."""

    CARD_GONE = "card-gone"
    WASTED = "wasted"
    DISPLACED = "displaced"
    OUT_OF_REACH = "out-of-reach"
    MARSHAL_IN_THE_WAY = "marshal-in-the-way"


def possible(view: View, card: Card) -> list[str]:
    """Every aim that a card can be given."""
    match card.action:
        case Action.MOVE:
            special = [*moves.STEP, *map(str, range(view.train.last_car + 1))]
        case Action.MARSHAL:
            special = [*moves.STEP]
        case Action.FIRE | Action.PUNCH:
            special = [f.bandit.value for f in view.train.figures if f.seat != view.seat]
        case Action.ROB:
            special = []
        case _:
            return []
    return [USUAL, *special, ASK]


def carry_out(aim: str, view: View) -> Move | Stop:
    """The move that an aim means for the card that the robbery has stopped at."""
    train, figure, action = view.train, view.actor, view.current_card.action
    if aim != USUAL:
        if action is Action.MOVE:
            return _walk(aim, view)
        if action is Action.MARSHAL:
            cars = actions.cars_within(1, train.marshal, train.last_car)
            return moves.MARSHAL[cars[0] if aim == moves.FORWARD else cars[-1]]
        named = train.figure(aim)
        if action is Action.FIRE and named in actions.targets(train, figure):
            return moves.FIRE[named.bandit]
        if action is Action.PUNCH and named in actions.victims(train, figure):
            return tactics.punch_move(train, figure, named)
    return tactics.usual_move(train, figure, action, view.pending[1:], view.rounds[-1])


def _walk(aim: str, view: View) -> Move | Stop:
    start = view.actor.spot
    spots = actions.destinations(start, view.train.last_car)
    if aim == moves.FORWARD:
        fitting = [spot for spot in spots[:1] if spot < start]
    elif aim == moves.BACKWARD:
        fitting = [spot for spot in spots[-1:] if spot > start]
    else:
        fitting = [spot for spot in spots if spot == inside(int(aim)) + is_roof(start)]
    if not fitting:
        return Stop.OUT_OF_REACH
    if fitting[0] == inside(view.train.marshal):
        return Stop.MARSHAL_IN_THE_WAY
    return moves.WALK[car_of(fitting[0])]
