"""The usual way to carry out each card: fixed rules, with no chance in them.

They are what a plan's usual aims do, and what computer players expect of everyone.
"""

from collections.abc import Sequence

from bot.engine import Move, Seat
from bot.games.colt_express.rules import actions, moves
from bot.games.colt_express.rules import events as ev
from bot.games.colt_express.rules.components import RANSOM, Action, RoundCard
from bot.games.colt_express.rules.public import Queued
from bot.games.colt_express.rules.train import (
    Figure,
    Loot,
    Spot,
    Train,
    car_of,
    inside,
    is_roof,
    other_level,
    roof,
)
from bot.games.colt_express.rules.view import SeenCard

Pending = Sequence[SeenCard | Queued]

# What things are worth, in dollars.
UNSEEN_PURSE = 360
WOUND = 120
SHOT = 220
BLOW = 200


def worth(token: Loot, seat: Seat) -> int:
    return token.value if token.value and (token.public or seat in token.seen_by) else UNSEEN_PURSE


def best_worth(tokens: Sequence[Loot], seat: Seat) -> int:
    return max([worth(token, seat) for token in tokens]) if tokens else 0


def best_token(tokens: Sequence[Loot], seat: Seat) -> Loot:
    return max(tokens, key=lambda token: (worth(token, seat), token.kind))


def richest(figures: Sequence[Figure], seat: Seat) -> Figure:
    """The rival who seems to hold most. A teammate comes last."""
    if len(figures) == 1:
        return figures[0]
    return max(figures, key=lambda f: (f.seat != seat, sum([worth(t, seat) for t in f.loot])))


def event_worth(train: Train, figure: Figure, spot: Spot, card: RoundCard) -> int:
    """What the round's event would give to, or take from, a bandit on this spot."""
    match card:
        case "angry-marshal":
            return -WOUND if spot in (roof(train.marshal), inside(train.marshal + 1)) else 0
        case "rebellion":
            return 0 if is_roof(spot) else -WOUND
        case "revenge":
            return -RANSOM if spot == roof(train.marshal) else 0
        case "hostage":
            return RANSOM if car_of(spot) == 0 else 0
        case "pickpocketing" if any(token.kind == "purse" for token in train.loot[spot]):
            return 0 if any(f is not figure for f in train.at(spot)) else UNSEEN_PURSE
    return 0


def own_actions(figure: Figure, later: Pending) -> list[Action]:
    """What a bandit is still to do, of the cards that can be seen."""
    return [
        card.action
        for queued in later
        if queued.seat == figure.seat
        and (card := queued.card)
        and card.bandit in (None, figure.bandit)
    ]


def prospects(
    train: Train, figure: Figure, spot: Spot, to_do: Sequence[Action], card: RoundCard
) -> float:
    """What a bandit's later cards would bring from a spot, if nobody else stirred."""
    marshal, seat = inside(train.marshal), figure.seat
    total, robbed = 0.0, 0
    if spot == marshal:
        total, spot = -WOUND, other_level(spot)
    for position, action in enumerate(to_do):
        if action == "climb":
            if other_level(spot) == marshal:
                total -= WOUND
            else:
                spot, robbed = other_level(spot), 0
        elif action == "rob" and len(train.loot[spot]) > robbed:
            total += UNSEEN_PURSE if robbed else best_worth(train.loot[spot], seat)
            robbed += 1
        elif action == "fire" and figure.bullets:
            total += SHOT * any(f.seat != seat for f in actions.in_sight(train, figure, spot))
        elif action == "punch":
            total += BLOW * any(f.seat != seat for f in train.at(spot))
        elif action == "move":
            # Only the nearest steps are followed up, which is enough to tell spots apart.
            rest = [later for later in to_do[position + 1 :] if later != "move"]
            onward = actions.next_door(spot, train.last_car)
            return total + 0.9 * max([prospects(train, figure, to, rest, card) for to in onward])
    below = train.loot[spot & ~1]
    return total + event_worth(train, figure, spot, card) + 0.15 * best_worth(below, seat)


def best_spot(train: Train, figure: Figure, later: Pending, card: RoundCard) -> Spot:
    spots = actions.destinations(figure.spot, train.last_car)
    if len(spots) == 1:
        return spots[0]
    to_do = own_actions(figure, later)
    return max(spots, key=lambda spot: prospects(train, figure, spot, to_do, card))


def marshal_worth(train: Train, seat: Seat, car: int) -> float:
    """What a seat gains by the Marshal's entering a car."""
    spot, total = inside(car), 0.0
    for figure in train.figures:
        if figure.spot == spot:
            total += -3 * WOUND if figure.seat == seat else WOUND
        elif figure.seat == seat and abs(car_of(figure.spot) - car) <= 1:
            total -= 0.1 * best_worth(train.loot[spot], seat) + 1
    return total


def best_marshal_car(train: Train, seat: Seat) -> int:
    cars = actions.cars_within(1, train.marshal, train.last_car)
    return max(cars, key=lambda car: marshal_worth(train, seat, car))


def best_victim(victims: Sequence[Figure], seat: Seat) -> Figure:
    """The rival with the best single token."""
    return max(victims, key=lambda f: (f.seat != seat, best_worth(f.loot, seat)))


def best_blow(train: Train, puncher: Figure, victim: Figure) -> tuple[Loot | None, Spot]:
    """The token to knock loose, and where to: into the Marshal, or else away from loot."""
    seat, marshal = puncher.seat, inside(train.marshal)
    spots = actions.next_door(puncher.spot, train.last_car)
    rate = min if victim.seat == seat else max
    spot = rate(spots, key=lambda to: (to == marshal, -best_worth(train.loot[to], seat)))
    if not victim.loot:
        return None, spot
    token = rate(victim.loot, key=lambda token: (worth(token, seat), token.kind))
    if puncher.bandit is actions.CHEYENNE and token.kind != "strongbox":
        purses = [held for held in victim.loot if held.kind == "purse"]
        token = best_token(purses, seat) if purses else token
    return token, spot


def punch_move(train: Train, puncher: Figure, victim: Figure) -> Move:
    token, spot = best_blow(train, puncher, victim)
    word = token.word(puncher.seat) if token else moves.NOTHING
    return moves.punch(victim.bandit, word, spot < puncher.spot)


def usual_move(
    train: Train, figure: Figure, action: Action, later: Pending, card: RoundCard
) -> Move:
    """The usual answer for a card that has an effect and leaves a choice."""
    seat = figure.seat
    match action:
        case "move":
            return moves.WALK[car_of(best_spot(train, figure, later, card))]
        case "fire":
            return moves.FIRE[richest(actions.targets(train, figure), seat).bandit]
        case "rob":
            return moves.rob(best_token(train.loot[figure.spot], seat).word(seat))
        case "punch":
            return punch_move(train, figure, best_victim(actions.victims(train, figure), seat))
    return moves.MARSHAL[best_marshal_car(train, seat)]


def usual_purse(train: Train, figure: Figure) -> Move:
    purses = [token for token in train.loot[figure.spot] if token.kind == "purse"]
    return moves.rob(best_token(purses, figure.seat).word(figure.seat))


def foresee(train: Train, pending: Pending, card: RoundCard) -> Train:
    """The train after these cards are carried out the usual way. Unseen ones are left out."""
    train = train.copy()
    unused: ev.Events = []
    for position, queued in enumerate(pending, 1):
        if queued.card is None:
            continue
        figure, seat = train.actor(queued.seat, queued.card), queued.seat
        match queued.card.action:
            case "move":
                spot = best_spot(train, figure, pending[position:], card)
                actions.walk(train, figure, spot, unused)
            case "climb":
                actions.climb(train, figure, unused)
            case "fire" if targets := actions.targets(train, figure):
                actions.shoot(train, figure, richest(targets, seat), unused)
            case "rob" if tokens := train.loot[figure.spot]:
                actions.rob(train, figure, best_token(tokens, seat), unused)
            case "punch" if victims := actions.victims(train, figure):
                victim = best_victim(victims, seat)
                actions.punch(train, figure, victim, *best_blow(train, figure, victim), unused)
            case "marshal":
                actions.send_marshal(train, best_marshal_car(train, seat), unused)
    return train
