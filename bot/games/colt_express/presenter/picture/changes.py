"""What the recent events changed, so that the picture can point it out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from bot.engine import Event
from bot.games.colt_express.rules import events as ev
from bot.games.colt_express.rules.components import Bandit


@dataclass
class Changes:
    moved: set[Bandit] = field(default_factory=set)
    loot: set[Bandit] = field(default_factory=set)
    wounded: set[Bandit] = field(default_factory=set)
    marshal: bool = False
    new_round: bool = False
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
            case ev.RoundBegan():
                self.new_round, self.cards = True, 0
            case ev.Played():
                self.cards += 1
            case ev.RobberyBegan():
                self.cards = 0
            case ev.Walked(bandit) | ev.Climbed(bandit):
                self.moved.add(bandit)
            case ev.Swept(bandits):
                self.moved.update(bandits)
            case ev.MarshalMoved(_, chased):
                self.marshal = True
                self.moved.update(chased)
            case ev.Shot(_, target, pushed_to):
                self.wounded.add(target)
                if pushed_to is not None:
                    self.moved.add(target)
            case ev.Punched(bandit, victim, dropped=dropped, pocketed=pocketed):
                self.moved.add(victim)
                if dropped:
                    self.loot.update((victim, bandit) if pocketed else (victim,))
            case ev.Robbed(bandit) | ev.PurseLost(bandit):
                self.loot.add(bandit)
            case ev.RansomPaid(bandits):
                self.loot.update(bandits)
            case ev.Wounded(bandits, True):
                self.wounded.update(bandits)
