"""What the recent events changed, so that the picture can point it out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from bot.engine import Event
from bot.games.colt_express.presenter import signs
from bot.games.colt_express.rules import events as ev
from bot.games.colt_express.rules.components import Bandit


@dataclass
class Changes:
    moved: set[Bandit] = field(default_factory=set)
    loot: set[Bandit] = field(default_factory=set)
    wounded: set[Bandit] = field(default_factory=set)
    marshal: bool = False
    outcomes: dict[Bandit, str] = field(default_factory=dict)
    """A sign for what last befell a bandit: a blow, a piece of loot, or a wasted card."""
    shots: list[tuple[Bandit, Bandit]] = field(default_factory=list)
    cards: int = 0
    """How many cards at the end of the queue are new."""

    @classmethod
    def of(cls, events: Sequence[Event]) -> Self:
        changes = cls()
        for event in events:
            changes._note(event)
        return changes

    def _note(self, event: Event) -> None:
        match event:
            case ev.Played():
                self.cards += 1
            case ev.RoundBegan() | ev.RobberyBegan():
                self.cards = 0
            case ev.Walked(bandit) | ev.Climbed(bandit):
                self.moved.add(bandit)
            case ev.Swept(bandits):
                self.moved.update(bandits)
            case ev.MarshalMoved(_, chased):
                self.marshal = True
                self.moved.update(chased)
            case ev.Shot(bandit, target, pushed_to):
                self.shots.append((bandit, target))
                self.outcomes[target] = signs.HIT
                self.wounded.add(target)
                if pushed_to is not None:
                    self.moved.add(target)
            case ev.Punched(bandit, victim, dropped=dropped, pocketed=pocketed):
                self.moved.add(victim)
                self.outcomes[victim] = signs.HIT
                if dropped:
                    self.loot.update((victim, bandit) if pocketed else (victim,))
            case ev.Robbed(bandit, kind):
                self.loot.add(bandit)
                self.outcomes[bandit] = signs.LOOT[kind]
            case ev.Fizzled(bandit):
                self.outcomes[bandit] = signs.WASTED
            case ev.PurseLost(bandit):
                self.loot.add(bandit)
            case ev.RansomPaid(bandits):
                self.loot.update(bandits)
            case ev.Wounded(bandits, True):
                self.wounded.update(bandits)
                self.outcomes |= dict.fromkeys(bandits, signs.HIT)
