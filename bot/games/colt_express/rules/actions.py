"""What the six actions can reach and what they do, on a real train or an imagined one."""

from collections.abc import Sequence
from functools import cache

from bot.engine import Seat
from bot.games.colt_express.rules import events as ev
from bot.games.colt_express.rules.components import ROOF_REACH, Bandit, LootKind
from bot.games.colt_express.rules.train import (
    Figure,
    Loot,
    Spot,
    Train,
    car_of,
    inside,
    is_roof,
    other_level,
    without,
)

# Looking a member up on its enum is slow, and these are read in the innermost loops.
BELLE, CHEYENNE, DJANGO, TUCO = Bandit.BELLE, Bandit.CHEYENNE, Bandit.DJANGO, Bandit.TUCO


@cache
def cars_within(reach: int, car: int, last_car: int) -> tuple[int, ...]:
    return tuple(other for other in range(last_car + 1) if 0 < abs(other - car) <= reach)


@cache
def destinations(spot: Spot, last_car: int) -> tuple[Spot, ...]:
    """Where a Move can go. Whoever meets the Marshal there ends on the roof instead."""
    cars = cars_within(ROOF_REACH if is_roof(spot) else 1, car_of(spot), last_car)
    return tuple(inside(car) + is_roof(spot) for car in cars)


@cache
def next_door(spot: Spot, last_car: int) -> tuple[Spot, ...]:
    """The spots one car away on the same level."""
    return tuple(inside(car) + is_roof(spot) for car in cars_within(1, car_of(spot), last_car))


def in_sight(train: Train, shooter: Figure, spot: Spot) -> list[Figure]:
    """Everyone in the line of fire from a spot, Belle included."""
    ahead, behind = spot - 2, spot + 2
    if is_roof(spot):
        ahead, behind = -1, 99
        for figure in train.figures:
            if figure.spot & 1 and figure is not shooter:
                if ahead < figure.spot < spot:
                    ahead = figure.spot
                elif spot < figure.spot < behind:
                    behind = figure.spot
    seen = (ahead, behind, other_level(spot)) if shooter.bandit is TUCO else (ahead, behind)
    return [figure for figure in train.figures if figure.spot in seen and figure is not shooter]


def targets(train: Train, shooter: Figure) -> list[Figure]:
    return _sparing_belle(in_sight(train, shooter, shooter.spot)) if shooter.bullets else []


def victims(train: Train, puncher: Figure) -> list[Figure]:
    spot = puncher.spot
    return _sparing_belle([f for f in train.figures if f.spot == spot and f is not puncher])


def _sparing_belle(figures: list[Figure]) -> list[Figure]:
    if len(figures) < 2:
        return figures
    return [figure for figure in figures if figure.bandit is not BELLE]


def walk(train: Train, figure: Figure, spot: Spot, events: ev.Events) -> None:
    events.append(ev.Walked(figure.bandit, spot, spot == inside(train.marshal)))
    _arrive(train, figure, spot, events)


def climb(train: Train, figure: Figure, events: ev.Events) -> None:
    spot = other_level(figure.spot)
    events.append(ev.Climbed(figure.bandit, spot, spot == inside(train.marshal)))
    _arrive(train, figure, spot, events)


def rob(train: Train, figure: Figure, token: Loot, events: ev.Events) -> None:
    train.loot[figure.spot] = without(train.loot[figure.spot], token)
    events.append(ev.Robbed(figure.bandit, token.kind, figure.spot))
    _pocket(figure, token, events)


def shoot(train: Train, shooter: Figure, target: Figure, events: ev.Events) -> None:
    shooter.bullets -= 1
    shooter.hits += target.seat != shooter.seat
    target.wounds += 1
    if shooter.bandit is DJANGO:
        spot = target.spot + (2 if target.spot > shooter.spot else -2)
        if 0 <= car_of(spot) <= train.last_car:
            caught = spot == inside(train.marshal)
            events.append(ev.Shot(shooter.bandit, target.bandit, spot, caught))
            _arrive(train, target, spot, events)
            return
    events.append(ev.Shot(shooter.bandit, target.bandit))


def punch(
    train: Train, puncher: Figure, victim: Figure, token: Loot | None, spot: Spot, events: ev.Events
) -> None:
    kind = token.kind if token else None
    pocketed = puncher.bandit is CHEYENNE and kind is LootKind.PURSE
    caught = spot == inside(train.marshal)
    events.append(ev.Punched(puncher.bandit, victim.bandit, spot, caught, kind, pocketed))
    if token:
        victim.loot = without(victim.loot, token)
        if pocketed:
            _pocket(puncher, token, events)
        else:
            train.loot[puncher.spot] += (token,)
    _arrive(train, victim, spot, events)


def send_marshal(
    train: Train,
    car: int,
    events: ev.Events,
    seat: Seat | None = None,
    bandit: Bandit | None = None,
) -> None:
    train.marshal = car
    chased = train.at(inside(car))
    events.append(ev.MarshalMoved(car, names(chased), seat, bandit))
    for figure in chased:
        figure.spot = other_level(figure.spot)
    wound(train, chased, events)


def wound(train: Train, figures: Sequence[Figure], events: ev.Events) -> None:
    """Deal one batch of neutral bullets: to everyone in it, or to nobody."""
    if not figures:
        return
    enough = train.neutral_bullets >= len(figures)
    events.append(ev.Wounded(names(figures), enough))
    if enough:
        train.neutral_bullets -= len(figures)
        for figure in figures:
            figure.wounds += 1


def names(figures: Sequence[Figure]) -> tuple[Bandit, ...]:
    return tuple([figure.bandit for figure in figures])


def _arrive(train: Train, figure: Figure, spot: Spot, events: ev.Events) -> None:
    if spot == inside(train.marshal):
        figure.spot = other_level(spot)
        wound(train, (figure,), events)
    else:
        figure.spot = spot


def _pocket(figure: Figure, token: Loot, events: ev.Events) -> None:
    figure.loot += (token.shown_to(figure.seat),)
    if token.kind == "purse":
        events.append(ev.Peeked(figure.bandit, token.value, seen_by=(figure.seat,)))
