"""The process that works out one review, with whatever time the host has left over."""

import os
import pickle
import signal
import sys

import msgspec

from bot import games, review
from bot.records.record import BadRecord, Record
from bot.store.reviews import Findings, Mistake, Trouble
from bot.tables.play.reviews import Job

NICENESS = 19


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which then ends us
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    answers, sys.stdout = sys.stdout, sys.stderr  # a game's own prints must not pass for findings
    answers.buffer.write(msgspec.json.encode(work_out(pickle.load(sys.stdin.buffer))))
    answers.flush()


def work_out(job: Job) -> Findings:
    record = msgspec.json.decode(job.export, type=Record)
    game = games.get(record.game)
    try:
        positions = review.positions(game, record, job.seat)
    except BadRecord:
        return Findings(trouble=Trouble.OTHER_RULES)
    own = [position for position in positions if position.move_number in job.own_moves]
    snapshots = {number: game.rules.save(state) for number, state in review.states(game, record)}
    mistakes = [
        Mistake(
            point.played,
            point.better,
            point.loss,
            point.serious,
            point.move_number in job.planned_moves,
            snapshots[point.move_number].decode(),
            game.rules.state_format,
        )
        for point in review.turning_points(game, own)
    ]
    return Findings(len(own), mistakes)


if __name__ == "__main__":
    main()
