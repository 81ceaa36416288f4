"""Rules of thumb for filling a slot: what each card in hand is likely to bring, in dollars."""

from collections.abc import Sequence

from bot.engine import Chance, Move, Seat
from bot.games.colt_express.policy import tactics
from bot.games.colt_express.policy.tactics import WOUND, best_worth
from bot.games.colt_express.rules import actions, moves
from bot.games.colt_express.rules.components import BULLET, Card, RoundCard
from bot.games.colt_express.rules.train import Figure, Spot, Train, inside, is_roof, other_level

FIRE_AT_TARGET = 330
FIRE_BLIND = 90
NEXT_SLOT = 0.6
"""The share of a gain that counts when it takes one more card."""
WHIM = 0.2


def rate_slot(
    train: Train, seat: Seat, hand: Sequence[Card], later: int, card: RoundCard, chance: Chance
) -> list[tuple[float, Card | None]]:
    """Each kind of card in hand, and `None` for drawing, with its rating.

    `train` is as it is expected to be when the card's time comes, and `later` counts the
    seat's slots after this one.
    """
    playable = [held for held in hand if held != BULLET]
    rated: list[tuple[float, Card | None]] = []
    for held in dict.fromkeys(playable):
        figure = train.actor(seat, held)
        follow_ups = [c.action for c in playable if c.bandit is held.bandit] if later else []
        rating = _rate_card(train, figure, held.action, follow_ups, later, card)
        rated.append((rating * (1 + WHIM * chance.fraction()), held))
    rated.append((_rate_draw(playable, later), None))
    return rated


def best_for_slot(
    train: Train, seat: Seat, hand: Sequence[Card], later: int, card: RoundCard, chance: Chance
) -> Card | None:
    return max(rate_slot(train, seat, hand, later, card, chance), key=lambda rated: rated[0])[1]


def ranked_moves(rated: list[tuple[float, Card | None]], offered: Sequence[Move]) -> list[Move]:
    """The moves for a slot or a cover, the best first."""
    by_card = {moves.CARD_NAMED.get(move.args): move for move in offered if move.verb != "show"}
    ranked = sorted(rated, key=lambda rating: -rating[0])
    return [by_card[held] for _, held in ranked if held in by_card]


def _rate_draw(playable: Sequence[Card], later: int) -> float:
    if not later:
        return 0
    can_rob = any(held.action == "rob" for held in playable)
    return 20 + 60 * (len(playable) <= later) + 90 * (not can_rob)


def _rate_card(
    train: Train, figure: Figure, action: str, then: Sequence[str], later: int, card: RoundCard
) -> float:
    seat, spot = figure.seat, figure.spot
    match action:
        case "rob":
            return best_worth(train.loot[spot], seat) or 10
        case "fire":
            if targets := actions.targets(train, figure):
                return FIRE_AT_TARGET if any(f.seat != seat for f in targets) else -WOUND
            return FIRE_BLIND if figure.bullets else -1
        case "punch":
            return _rate_punch(train, figure, "rob" in then)
        case "marshal":
            return _rate_marshal(train, figure, "rob" in then)
    spots = actions.destinations(spot, train.last_car) if action == "move" else (other_level(spot),)
    there = max([_rate_spot(train, figure, to, then, later, card) for to in spots])
    return 30 + there - 0.7 * _rate_spot(train, figure, spot, then, later, card)


def _rate_spot(
    train: Train, figure: Figure, spot: Spot, then: Sequence[str], later: int, card: RoundCard
) -> float:
    """How good it is to stand on a spot, with these cards to follow."""
    marshal, seat, rating = inside(train.marshal), figure.seat, 0.0
    if spot == marshal:
        rating, spot = -WOUND, other_level(spot)
    share = NEXT_SLOT if "rob" in then else 0.25
    gain = share * best_worth(train.loot[spot], seat)
    if is_roof(spot) and other_level(spot) != marshal:
        share *= NEXT_SLOT if "climb" in then and later > 1 else 0.3
        gain = max(gain, share * best_worth(train.loot[other_level(spot)], seat))
    if "fire" in then and figure.bullets and actions.in_sight(train, figure, spot):
        gain += 0.3 * FIRE_AT_TARGET
    return rating + gain + tactics.event_worth(train, figure, spot, card) / (1 + later)


def _rate_punch(train: Train, figure: Figure, rob_next: bool) -> float:
    victims = actions.victims(train, figure)
    if not victims:
        return 25
    victim = tactics.best_victim(victims, figure.seat)
    if victim.seat == figure.seat:
        return -WOUND
    share = 1.2 if figure.bandit is actions.CHEYENNE else 0.8 if rob_next else 0.4
    return 80 + share * best_worth(victim.loot, figure.seat)


def _rate_marshal(train: Train, figure: Figure, rob_next: bool) -> float:
    seat = figure.seat
    rating = 40 + tactics.marshal_worth(train, seat, tactics.best_marshal_car(train, seat))
    if rob_next and figure.spot == other_level(inside(train.marshal)):
        rating += 0.35 * best_worth(train.loot[inside(train.marshal)], seat)
    return rating
