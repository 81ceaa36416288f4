"""Rules of thumb for filling a slot: what each card in hand is likely to bring, in dollars."""

from collections.abc import Sequence
from typing import TypeAlias

from bot.engine import Chance, Move, Seat
from bot.games.colt_express.policy import tactics
from bot.games.colt_express.policy.tactics import WOUND, best_worth
from bot.games.colt_express.policy.why import Why
from bot.games.colt_express.rules import actions, moves
from bot.games.colt_express.rules.components import BULLET, Action, Card, RoundCard
from bot.games.colt_express.rules.train import Figure, Spot, Train, inside, is_roof, other_level

FIRE_AT_TARGET = 330
FIRE_BLIND = 90
NEXT_SLOT = 0.6
"""The share of a gain that counts when it takes one more card."""
WHIM = 0.2
DRAW_PER_SLOT = 60
DRAW_FOR_ROB = 90
DRAW_FOR_FIRE = 60
DRAW_FOR_SLOTS = 60

Rated: TypeAlias = tuple[float, Why]
"""A rating, and what most of it is for."""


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
        then = follow_ups(playable, held, later)
        rating, _ = rate_card(train, figure, held.action, then, later, card)
        rated.append((rating * (1 + WHIM * chance.fraction()), held))
    rated.append((rate_draw(playable, later)[0], None))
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


def rate_draw(playable: Sequence[Card], later: int) -> Rated:
    """Cards are worth drawing for the later slots, and most when the hand has no gainful ones."""
    if not later:
        return 0, Why.NO_GOOD_CARD
    actions_held = [held.action for held in playable]
    needs = (
        (DRAW_FOR_ROB * (Action.ROB not in actions_held), Why.DRAW_FOR_ROB),
        (DRAW_FOR_FIRE * (Action.FIRE not in actions_held), Why.DRAW_FOR_FIRE),
        (DRAW_FOR_SLOTS * (len(playable) <= later), Why.DRAW_FOR_SLOTS),
    )
    greatest, why = max(needs)
    rating = DRAW_PER_SLOT * min(later, 3) + sum([need for need, _ in needs])
    return rating, why if greatest else Why.DRAW_FOR_CHOICE


def follow_ups(playable: Sequence[Card], held: Card, later: int) -> list[str]:
    """What the same bandit could still do after a card."""
    return [other.action for other in playable if other.bandit is held.bandit] if later else []


def rate_card(
    train: Train, figure: Figure, action: str, then: Sequence[str], later: int, card: RoundCard
) -> Rated:
    seat, spot = figure.seat, figure.spot
    match action:
        case "rob":
            loot = best_worth(train.loot[spot], seat)
            return (loot, Why.LOOT_HERE) if loot else (10, Why.NO_GOOD_CARD)
        case "fire":
            if targets := actions.targets(train, figure):
                rival = any(f.seat != seat for f in targets)
                return (FIRE_AT_TARGET, Why.IN_SIGHT) if rival else (-WOUND, Why.NO_GOOD_CARD)
            return (FIRE_BLIND, Why.MAY_COME_IN_SIGHT) if figure.bullets else (-1, Why.NO_GOOD_CARD)
        case "punch":
            return _rate_punch(train, figure, "rob" in then)
        case "marshal":
            return _rate_marshal(train, figure, "rob" in then)
    there = max(
        [
            sum(rate_spot(train, figure, to, then, later, card))
            for to in reach(train, figure, action)
        ]
    )
    return 30 + there - 0.7 * sum(
        rate_spot(train, figure, spot, then, later, card)
    ), Why.BETTER_SPOT


def reach(train: Train, figure: Figure, action: str) -> Sequence[Spot]:
    """Where a Move or a Floor Change leads."""
    if action == "move":
        return actions.destinations(figure.spot, train.last_car)
    return (other_level(figure.spot),)


def rate_spot(
    train: Train, figure: Figure, spot: Spot, then: Sequence[str], later: int, card: RoundCard
) -> tuple[float, float, float, float]:
    """A spot's worth with these cards to follow: for the Marshal, loot, a shot and the event."""
    marshal, seat, rating = inside(train.marshal), figure.seat, 0.0
    if spot == marshal:
        rating, spot = -WOUND, other_level(spot)
    share = NEXT_SLOT if "rob" in then else 0.25
    gain = share * best_worth(train.loot[spot], seat)
    if is_roof(spot) and other_level(spot) != marshal:
        share *= NEXT_SLOT if "climb" in then and later > 1 else 0.3
        gain = max(gain, share * best_worth(train.loot[other_level(spot)], seat))
    can_shoot = "fire" in then and figure.bullets and actions.in_sight(train, figure, spot)
    shot = 0.3 * FIRE_AT_TARGET if can_shoot else 0.0
    return rating, gain, shot, tactics.event_worth(train, figure, spot, card) / (1 + later)


def _rate_punch(train: Train, figure: Figure, rob_next: bool) -> Rated:
    victims = actions.victims(train, figure)
    if not victims:
        return 25, Why.NO_GOOD_CARD
    victim = tactics.best_victim(victims, figure.seat)
    if victim.seat == figure.seat:
        return -WOUND, Why.NO_GOOD_CARD
    share = 1.2 if figure.bandit is actions.CHEYENNE else 0.8 if rob_next else 0.4
    loot = best_worth(victim.loot, figure.seat)
    return 80 + share * loot, Why.KNOCK_LOOSE if loot else Why.KNOCK_AWAY


def _rate_marshal(train: Train, figure: Figure, rob_next: bool) -> Rated:
    seat = figure.seat
    hit = tactics.marshal_worth(train, seat, tactics.best_marshal_car(train, seat))
    above = rob_next and figure.spot == other_level(inside(train.marshal))
    freed = 0.35 * best_worth(train.loot[inside(train.marshal)], seat) if above else 0.0
    why = Why.MARSHAL_HITS if hit > freed else Why.FREE_THE_LOOT if freed else Why.NO_GOOD_CARD
    return 40 + hit + freed, why
