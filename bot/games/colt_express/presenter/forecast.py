"""Where the cards that a viewer can see could leave each bandit, whatever anyone chooses.

Each bandit is followed as a set of possible spots. The set may hold too many spots, but it never
leaves out one that the bandit can really reach.
"""

from collections.abc import Iterable, Sequence

from bot.games.colt_express.rules import actions
from bot.games.colt_express.rules.components import Action, Bandit
from bot.games.colt_express.rules.train import (
    Figure,
    Spot,
    Train,
    car_of,
    inside,
    is_roof,
    other_level,
)
from bot.games.colt_express.rules.view import SeenCard


class Forecast:
    def __init__(self, train: Train, pending: Sequence[SeenCard]) -> None:
        self.last_car = train.last_car
        self.spots = {figure.bandit: {figure.spot} for figure in train.figures}
        self.marshal = {inside(train.marshal)}
        self.most_loot = [len(tokens) for tokens in train.loot]
        for seen in pending:
            if seen.card:
                self._follow(train.actor(seen.seat, seen.card), seen.card.action)

    def wasted(self, bandit: Bandit, action: Action) -> bool:
        """Whether a card that came next would find nothing, wherever its bandit stood."""
        own = self.spots[bandit]
        others = {spot for who, spots in self.spots.items() if who != bandit for spot in spots}
        match action:
            case Action.ROB:
                return not any(self.most_loot[spot] for spot in own)
            case Action.PUNCH:
                return not own & others
            case Action.FIRE:
                below = bandit is Bandit.TUCO and others & set(map(other_level, own))
                return not below and not any(_in_line(gun, spot) for gun in own for spot in others)
        return False

    def over_the_marshal(self, bandit: Bandit) -> bool:
        return len(self.marshal) == 1 and set(map(other_level, self.spots[bandit])) == self.marshal

    def _follow(self, figure: Figure, action: Action) -> None:
        own = self.spots[figure.bandit]
        match action:
            case Action.MOVE:
                onward = (to for spot in own for to in actions.destinations(spot, self.last_car))
                self.spots[figure.bandit] = self._settled(onward)
            case Action.CLIMB:
                self.spots[figure.bandit] = self._settled(map(other_level, own))
            case Action.MARSHAL:
                self.marshal = self._next_door(self.marshal)
                self.spots = {who: self._settled(spots) for who, spots in self.spots.items()}
            case Action.ROB if len(own) == 1:
                (spot,) = own
                self.most_loot[spot] = max(0, self.most_loot[spot] - 1)
            case Action.PUNCH:
                self._punch(figure.bandit)
            case Action.FIRE if figure.bandit is Bandit.DJANGO and figure.bullets:
                self._push()

    def _next_door(self, spots: Iterable[Spot]) -> set[Spot]:
        return {to for spot in spots for to in actions.next_door(spot, self.last_car)}

    def _settled(self, spots: Iterable[Spot]) -> set[Spot]:
        """The spots after the Marshal has chased off whoever he may meet."""
        reached = set(spots)
        fled = set(map(other_level, reached & self.marshal))
        return (reached - self.marshal if len(self.marshal) == 1 else reached) | fled

    def _punch(self, puncher: Bandit) -> None:
        own = self.spots[puncher]
        near = {who: spots for who, spots in self.spots.items() if who != puncher and spots & own}
        if len(own) == 1 and any(spots == own for who, spots in near.items() if who != "belle"):
            near.pop(Bandit.BELLE, None)
        for spot in own & set().union(*near.values()):
            self.most_loot[spot] += 1
        for victim, spots in near.items():
            missed = spots - own if len(own) == len(near) == 1 else spots
            self.spots[victim] = missed | self._settled(self._next_door(spots & own))

    def _push(self) -> None:
        own = self.spots[Bandit.DJANGO]
        for target, spots in self.spots.items():
            if target is not Bandit.DJANGO:
                pushed = [
                    spot + (2 if spot > gun else -2)
                    for gun in own
                    for spot in spots
                    if _in_line(gun, spot)
                ]
                spots |= self._settled(to for to in pushed if 0 <= car_of(to) <= self.last_car)


def _in_line(gun: Spot, target: Spot) -> bool:
    """Whether a shot can reach that far, if nobody stands between."""
    return (gun != target and is_roof(gun) and is_roof(target)) or abs(gun - target) == 2
