"""Rules for a game without secrets."""

from bot.engine.chance import Chance
from bot.engine.moves import Seat
from bot.engine.rules import Rules, State


class OpenRules(Rules[State, State]):
    """Everybody sees the whole state, so it must not hold a hand or the order of a deck."""

    def view(self, state: State, seat: Seat | None) -> State:
        return self.copy(state)

    def imagine(self, view: State, chance: Chance) -> State:
        return self.copy(view)
