"""Playing a record again, to see that the rules give the same events and result."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from bot import games
from bot.engine import Event, Game, Move, Refusal, Score, SeededChance
from bot.records.record import BadRecord, Record, quoted


@dataclass(frozen=True)
class Replayed:
    game: Game
    steps: Sequence[Sequence[Event]]
    """The events of the set-up, and then of each move."""
    result: Sequence[Score]
    checked: bool
    """False when the game was played under other rules, so that the file is taken on trust."""


def check(record: Record) -> Replayed:
    if record.game not in games.installed():
        raise BadRecord(
            f"There is no game {quoted(record.game)} here: the file was edited, or needs a "
            f"package or a newer version of Turnwise. This one has {', '.join(games.installed())}."
        )
    game = games.get(record.game)
    if record.rules_version == game.rules.version:
        return _play_again(game, record)
    return _as_stored(game, record)


def step_name(number: int) -> str:
    return f"move {number}" if number else "the set-up"


def _play_again(game: Game, record: Record) -> Replayed:
    rules, chance = game.rules, SeededChance(bytes.fromhex(record.seed))
    try:
        options = rules.settle(record.seats, record.options)
    except Refusal as refusal:
        raise _edited("the set-up", _why(refusal)) from None
    state, events = rules.start(record.seats, options, chance)
    _compare(game, "the set-up", record.setup, events)
    steps = [events]
    for number, played in enumerate(record.moves, 1):
        where = f"move {number} (seat {played.seat}, {quoted(played.move)})"
        if not rules.decisions(state):
            raise _edited(where, "The game was already over.")
        try:
            events = rules.play(state, played.seat, Move.parse(played.move), chance).events
        except Refusal as refusal:
            raise _edited(where, _why(refusal)) from None
        _compare(game, where, played.events, events)
        steps.append(events)
    last = step_name(len(record.moves))
    if rules.decisions(state):
        raise _edited(last, "The moves stop there, but the game is not over.")
    result = rules.result(state)
    for seat, (stored, true) in enumerate(zip(_scores(record), result, strict=True)):
        if stored != true:
            cause = f"For seat {seat} the rules give {msgspec.json.encode(true).decode()}."
            raise _edited(f"the result after {last}", cause)
    return Replayed(game, steps, result, checked=True)


def _compare(game: Game, where: str, stored: list[dict[str, Any]], true: Sequence[Event]) -> None:
    # As JSON, because loading the stored events would pass over a key that was added.
    expected = json.loads(game.rules.save_events(true))
    if json.dumps(stored, sort_keys=True) != json.dumps(expected, sort_keys=True):
        raise _edited(where, "The seed, options and moves give other events than the file has.")


def _why(refusal: Refusal) -> str:
    match refusal.reason:
        case Refusal.NOT_ASKED:
            return "It was not that seat's turn."
        case Refusal.NOT_OFFERED:
            return "That move was not legal."
        case Refusal.BAD_SETUP:
            setting = f"{refusal.facts.get('name')}={refusal.facts.get('value')}"
            return f"The rules do not allow {quoted(setting)}."
    # The game's own sentence may repeat the file's words, and speaks to the mover.
    return f"The rules refuse it ({refusal.reason})."


def _edited(where: str, cause: str) -> BadRecord:
    return BadRecord(f"The file was edited or damaged at {where}. {cause}")


def _as_stored(game: Game, record: Record) -> Replayed:
    steps = []
    for number, events in enumerate([record.setup, *(move.events for move in record.moves)]):
        try:
            steps.append(game.rules.load_events(json.dumps(events).encode()))
        except msgspec.DecodeError as error:
            newer = record.rules_version > game.rules.version
            origin = "from a newer version of Turnwise" if newer else "damaged"
            raise BadRecord(
                f"The file is {origin}: the events of {step_name(number)} cannot be read "
                f"({quoted(str(error))[1:-1]})."
            ) from None
    return Replayed(game, steps, _scores(record), checked=False)


def _scores(record: Record) -> list[Score]:
    return [Score(score.place, score.total, score.parts) for score in record.result]
