"""Whether Review finds a planted mistake, and keeps quiet about games that have none.

`hard` plays a game against three `normal`. The same game is then played again, except that one
of `hard`'s moves in its first three quarters is replaced by a bad one. Both are reviewed.
"""

import argparse
import json
import time
from collections.abc import Callable, Iterator
from itertools import count, islice
from typing import Any, NamedTuple

from bot import games
from bot.engine import Decision, FastChance, Game, Move, Seat, search
from bot.games.citadels.policy import appraisal as citadels
from bot.games.citadels.rules.components import ACTION_COINS
from bot.games.colt_express.policy.advice import expected_train
from bot.review import Position, TurningPoint, turning_points

SEATS = 4
DRAW = Move("draw")
STOPS_PASSED = 4


def draw_with_cards_to_pay_for(view: Any, decision: Decision) -> Move | None:
    """Citadels: draw with two cards in hand and build nothing, where coins would pay for one."""
    if not decision.allows(DRAW):
        return None
    costs = [card.cost for card in citadels.usable(view.table, decision.seat, view.hand)]
    short = len(costs) >= 2 and 0 < min(costs) - view.table.funds() <= ACTION_COINS
    return DRAW if short else None


def draw_instead_of_robbing(view: Any, decision: Decision) -> Move | None:
    """Colt Express: draw in the round's last turn, which does nothing, and leave loot lying."""
    if not decision.allows(Move("play", ("rob",))) or view.current_slot.later:
        return None
    train = expected_train(view)
    return DRAW if train.loot[train.team(decision.seat)[0].spot] else None


def walk_too_far(view: Any, decision: Decision) -> Move | None:
    """Tokaido: walk past four free stops."""
    walks = [move for move in decision.moves if move.verb == "go"]
    return walks[STOPS_PASSED] if len(walks) > STOPS_PASSED else None


MISTAKES: dict[str, Callable[[Any, Decision], Move | None]] = {
    "citadels": draw_with_cards_to_pay_for,
    "colt": draw_instead_of_robbing,
    "tokaido": walk_too_far,
}


class Pair(NamedTuple):
    untouched: list[Position]
    planted: list[Position]
    planted_at: int
    won: bool


def play(
    game: Game, seed: str, seat: Seat, playouts: int | None, script: dict[int, Move]
) -> tuple[list[Position], bool]:
    """A seat's decisions, and whether it won. It follows the script, and else plays `hard`."""
    rules, computer = game.rules, game.policy.computer
    cards, positions = FastChance(f"cards {seed}"), []
    state, _ = rules.start(SEATS, rules.settle(SEATS, {}), cards)
    number = 0
    while asked := rules.decisions(state):
        number += 1
        decision, whims = asked[0], FastChance(f"whims {seed} {number}")
        view = rules.view(state, decision.seat)
        if decision.seat == seat:
            move = script.get(number) or search(rules, computer, view, decision, whims, playouts)
            positions.append(Position(number, view, decision, move))
        else:
            move = computer.normal(view, decision, whims)
        rules.play(state, decision.seat, move, cards)
    return positions, rules.result(state)[seat].place == 1


def pairs(game: Game, seed: int, playouts: int | None) -> Iterator[Pair]:
    """A game that offers no occasion for the mistake is passed over."""
    for number in count():
        name, seat = f"{seed} {number}", number % SEATS
        untouched, won = play(game, name, seat, playouts, {})
        occasions = [
            (position.move_number, mistake)
            for position in untouched[: len(untouched) * 3 // 4]
            if (mistake := MISTAKES[game.key](position.view, position.decision))
            and mistake != position.played
        ]
        if occasions:
            at, mistake = FastChance(f"plant {name}").draw("plant", occasions)
            script = {it.move_number: it.played for it in untouched if it.move_number < at}
            planted, _ = play(game, name, seat, playouts, script | {at: mistake})
            yield Pair(untouched, planted, at, won)


def measure(game: Game, games_wanted: int, seed: int, playouts: int | None) -> dict[str, float]:
    found = alarms = wins = 0
    seconds = 0.0
    for pair in islice(pairs(game, seed, playouts), games_wanted):
        started = time.process_time()
        found += pair.planted_at in _serious(turning_points(game, pair.planted))
        alarms += bool(_serious(turning_points(game, pair.untouched)))
        seconds += time.process_time() - started
        wins += pair.won
    return {
        "games": games_wanted,
        "planted_found": found,
        "untouched_alarms": alarms,
        "untouched_wins": wins,
        "review_seconds": round(seconds / games_wanted / 2, 2),
    }


def _serious(points: list[TurningPoint]) -> list[int]:
    return [point.move_number for point in points if point.serious]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=MISTAKES, action="append", help="default: all")
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--seed", type=int, default=9003)
    parser.add_argument("--playouts", type=int, help="a smaller budget for `hard`")
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    results = {}
    for key in given.game or MISTAKES:
        results[key] = its = measure(games.get(key), given.games, given.seed, given.playouts)
        if not given.json:
            print(
                f"{key}: of {its['games']} games, the planted mistake was called serious in "
                f"{its['planted_found']}. Untouched, {its['untouched_alarms']} were told of one, "
                f"and `hard` won {its['untouched_wins']}. A review took {its['review_seconds']} s.",
                flush=True,
            )
    if given.json:
        print(json.dumps(results))


if __name__ == "__main__":
    main()
