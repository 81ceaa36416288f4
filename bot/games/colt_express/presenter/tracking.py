"""What events did to the train.

Events do not say which of several purses changed hands. Where that leaves a value in doubt,
it becomes `UNKNOWN`, so every value that is kept is true.
"""

from collections.abc import Sequence

from bot.engine import Event
from bot.games.colt_express.rules import events as ev
from bot.games.colt_express.rules.components import PURSES, RANSOM, Bandit, LootKind
from bot.games.colt_express.rules.round_events import purses
from bot.games.colt_express.rules.train import (
    JEWEL,
    STRONGBOX,
    UNKNOWN,
    Figure,
    Loot,
    Spot,
    Train,
    inside,
    other_level,
    roof,
    without,
)


def board(train: Train, teams: Sequence[tuple[Bandit, ...]], boarded: ev.Boarded) -> None:
    train.figures = [
        Figure(bandit, seat, inside(boarded.last_car - (bandit in boarded.ahead)))
        for seat, team in enumerate(teams)
        for bandit in team
    ]


def after(before: Train, events: Sequence[Event]) -> Train:
    """A new train, as these events left it."""
    train = before.copy()
    for event, following in zip(events, (*events[1:], None), strict=True):
        _move_figures(train, event)
        _move_loot(train, event, following.value if isinstance(following, ev.Peeked) else UNKNOWN)
    return train


def _move_figures(train: Train, event: Event) -> None:
    """Follow the bandits, the Marshal and the bullets."""
    match event:
        case ev.Walked(bandit, spot, caught) | ev.Climbed(bandit, spot, caught):
            _arrive(train.figure(bandit), spot, caught)
        case ev.Punched(_, victim, spot, caught):
            _arrive(train.figure(victim), spot, caught)
        case ev.Shot(bandit, target, pushed_to, caught):
            shooter, hit = train.figure(bandit), train.figure(target)
            shooter.bullets -= 1
            shooter.hits += hit.seat != shooter.seat
            hit.wounds += 1
            if pushed_to is not None:
                _arrive(hit, pushed_to, caught)
        case ev.MarshalMoved(car, chased):
            train.marshal = car
            for bandit in chased:
                train.figure(bandit).spot = roof(car)
        case ev.Swept(bandits, spot):
            for bandit in bandits:
                train.figure(bandit).spot = spot
        case ev.Wounded(bandits, True):
            train.neutral_bullets -= len(bandits)
            for bandit in bandits:
                train.figure(bandit).wounds += 1


def _arrive(figure: Figure, spot: Spot, caught: bool) -> None:
    figure.spot = other_level(spot) if caught else spot


def _move_loot(train: Train, event: Event, peeked: int) -> None:
    match event:
        case ev.Robbed(bandit, kind, spot):
            token, train.loot[spot] = _take(train.loot[spot], kind, peeked)
            train.figure(bandit).loot += (token,)
        case ev.Punched(bandit, victim, dropped=LootKind() as kind, pocketed=pocketed):
            puncher, loser = train.figure(bandit), train.figure(victim)
            token, loser.loot = _take(loser.loot, kind, peeked)
            if pocketed:
                puncher.loot += (token,)
            else:
                train.loot[puncher.spot] += (token,)
        case ev.PurseLost(bandit):
            loser = train.figure(bandit)
            values = [purse.value for purse in purses(loser.loot)]
            smallest = min(PURSES) if min(PURSES) in values else min(values)
            token, loser.loot = _take(loser.loot, LootKind.PURSE, smallest)
            train.loot[loser.spot] += (token,)
        case ev.StrongboxPlaced(car):
            train.loot[inside(car)] += (STRONGBOX,)
        case ev.RansomPaid(bandits):
            for bandit in bandits:
                train.figure(bandit).loot += (_purse(RANSOM),)
        case ev.PursesOpened(_, bandit, opened):
            holder = train.figure(bandit)
            holder.loot = (*_all_but_purses(holder.loot), *map(_purse, opened))


def _take(heap: tuple[Loot, ...], kind: LootKind, value: int) -> tuple[Loot, tuple[Loot, ...]]:
    """One token out of a heap, and what is left. `value` is the purse's, if it is known."""
    if kind is not LootKind.PURSE:
        token = JEWEL if kind is LootKind.JEWEL else STRONGBOX
        return token, without(heap, token)
    values = [purse.value for purse in purses(heap)]
    if value == UNKNOWN and len(set(values)) > 1:
        values = [UNKNOWN] * len(values)
    value = value or values[0]
    values.remove(value if value in values else UNKNOWN)
    return _purse(value), (*_all_but_purses(heap), *map(_purse, values))


def _purse(value: int) -> Loot:
    return Loot(LootKind.PURSE, value)


def _all_but_purses(heap: tuple[Loot, ...]) -> list[Loot]:
    return [token for token in heap if token.kind is not LootKind.PURSE]
