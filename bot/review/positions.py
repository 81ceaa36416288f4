"""The decisions of an exported game, as each player met them."""

from collections.abc import Iterator
from typing import Any

from bot.engine import Game, Move, Refusal, Seat, SeededChance
from bot.records.record import BadRecord, Record
from bot.review.analysis import Position

_OTHER_RULES = "The game was played under other rules, and today's rules do not play it again."


def positions(game: Game, record: Record, seat: Seat) -> list[Position]:
    rules, found = game.rules, []
    for number, state in states(game, record):
        played = record.moves[number - 1]
        if played.seat == seat and (decision := rules.decision(state, seat)):
            view = rules.view(state, seat)
            found.append(Position(number, view, decision, Move.parse(played.move)))
    return found


def states(game: Game, record: Record) -> Iterator[tuple[int, Any]]:
    """Each move's number, with the state before it, which the next step changes in place.

    A game under older rules will do, if today's take all its moves to the same scores.
    """
    rules, chance = game.rules, SeededChance(bytes.fromhex(record.seed))
    try:
        state, _ = rules.start(record.seats, rules.settle(record.seats, record.options), chance)
        for number, played in enumerate(record.moves, 1):
            yield number, state
            rules.play(state, played.seat, Move.parse(played.move), chance)
    except Refusal:
        raise BadRecord(_OTHER_RULES) from None
    totals = [score.total for score in rules.result(state)]
    if rules.decisions(state) or totals != [score.total for score in record.result]:
        raise BadRecord(_OTHER_RULES)
