"""Who wins."""

from bot.engine import Score, Seat, places
from bot.games.colt_express.rules.components import GUNSLINGER_PRIZE, LootKind
from bot.games.colt_express.rules.train import Train

GUNSLINGER = "gunslinger"


def hits(train: Train, seats: int) -> list[int]:
    counts = [0] * seats
    for figure in train.figures:
        counts[figure.seat] += figure.hits
    return counts


def gunslingers(train: Train, seats: int) -> tuple[Seat, ...]:
    counts = hits(train, seats)
    return tuple(seat for seat, count in enumerate(counts) if count == max(counts))


def scores(train: Train, seats: int, *, final: bool) -> list[Score]:
    """The prize counts only at the end, or a chart of the scores would jump with every shot."""
    parts = [{kind.value: 0 for kind in LootKind} | {GUNSLINGER: 0} for _ in range(seats)]
    for figure in train.figures:
        for token in figure.loot:
            parts[figure.seat][token.kind] += token.value
    for seat in gunslingers(train, seats) if final else ():
        parts[seat][GUNSLINGER] = GUNSLINGER_PRIZE
    totals = [sum(part.values()) for part in parts]
    ranks = places([(total, -train.wounds(seat)) for seat, total in enumerate(totals)])
    return [Score(*score) for score in zip(ranks, totals, parts, strict=True)]
