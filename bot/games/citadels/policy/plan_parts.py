"""What a plan holds, and which of its parts are still to come."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from bot.engine import Seat
from bot.games.citadels.rules import draft, moves
from bot.games.citadels.rules.components import (
    DISTRICT_BY_KEY,
    Character,
    District,
    destruction_price,
)
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.view import View


class Wish(StrEnum):
    """The words of an order that stand for a rule, where others name a card or a player."""

    NOTHING = "nothing"
    DEAREST = "dearest"
    CHEAPEST = "cheapest"
    SPARES = "spares"
    FREE = "free"
    NEW = "new"


class TurnPlan(Struct, frozen=True):
    character: Character
    round: int
    action: str = ""
    """The verb of the action; empty until it is chosen."""
    build: str = ""
    """A district's key or a `Wish`."""
    power: tuple[str, ...] = ()
    """The arguments of the power's move, or a `Wish`; empty until it is chosen."""

    # What the player could see when they last gave an order for this turn.
    robbed: bool = False
    swapped: bool = False
    final_round: bool = False
    partner_cards: int = 0

    @property
    def card(self) -> District | None:
        """The district to build, if the order names one."""
        return DISTRICT_BY_KEY.get(self.build)

    @property
    def target(self) -> tuple[Seat, District] | None:
        """The district to destroy, if the order names one."""
        if self.character is not Character.WARLORD or len(self.power) < 2:
            return None
        return moves.seat_of(self.power[0]), DISTRICT_BY_KEY[self.power[1]]

    @property
    def price(self) -> int:
        """What the orders that name a district cost."""
        card, target = self.card, self.target
        return (card.cost if card else 0) + (destruction_price(target[1]) if target else 0)

    @property
    def power_waits(self) -> bool:
        """Destroying needs the action's coins, and a swap would give a named card away."""
        return self.character is Character.WARLORD or (self.swaps and self.card is not None)

    @property
    def swaps(self) -> bool:
        return self.character is Character.MAGICIAN and "".join(self.power).isdigit()

    @property
    def lacks_power(self) -> bool:
        return not self.power and self.character not in _WITHOUT_CHOICE

    @property
    def complete(self) -> bool:
        return bool(self.action) and not self.lacks_power


class Plan(Struct, frozen=True):
    ranking: tuple[Character, ...] = ()
    draft: int = 0
    """The round that the ranking is for."""
    turns: tuple[TurnPlan, ...] = ()
    graveyard: str = ""

    def turn(self, character: Character) -> TurnPlan | None:
        return next((turn for turn in self.turns if turn.character is character), None)

    def without_turn(self, character: Character) -> "Plan":
        return replace(self, turns=tuple(t for t in self.turns if t.character is not character))

    def without_ranking(self) -> "Plan":
        return replace(self, ranking=(), draft=0)

    def or_none(self) -> "Plan | None":
        return None if self == Plan() else self


_WITHOUT_CHOICE = (Character.KING, Character.BISHOP, Character.MERCHANT)


def current(plan: Plan | None, view: View) -> Plan:
    """A plan without the parts whose moment has passed."""
    if plan is None:
        return Plan()
    table = view.table
    now = table.round.number
    turns = tuple(t for t in plan.turns if t.round == now and t.character >= table.called)
    if plan.draft < now + (not table.drafting):
        plan = plan.without_ranking()
    return replace(plan, turns=turns, graveyard=plan.graveyard if owns_graveyard(view) else "")


def next_draft(view: View) -> int | None:
    """The round in which the viewer is next asked anew for a character, if there will be one."""
    table = view.table
    if table.phase is Phase.OVER or table.final_round:
        return None
    to_come = draft.steps(table)[table.round.drafted + 1 :]
    return table.round.number + all(step.seat != view.seat for step in to_come)


def turns_to_come(view: View) -> list[Character]:
    """The viewer's characters that have not been called. A killed one counts like any other."""
    return [character for character in view.characters if character > view.table.called]


def owns_graveyard(view: View) -> bool:
    return District.GRAVEYARD in view.table.players[view.me].city


def unfinished_turn(plan: Plan, view: View) -> Character | None:
    """The first turn that still wants an order."""
    for character in turns_to_come(view):
        turn = plan.turn(character)
        if character is not view.table.round.killed and not (turn and turn.complete):
            return character
    return None


def ranked(plan: Plan, view: View) -> tuple[Character, ...]:
    return plan.ranking if plan.draft == next_draft(view) else ()


def unranked(plan: Plan, view: View) -> list[Character]:
    """The characters that could still be added to the ranking."""
    table, number = view.table, next_draft(view)
    if number is None:
        return []
    out = ranked(plan, view)
    if number == table.round.number:
        out += (*table.round.face_up, *view.characters, *view.discards)
    return [character for character in Character if character not in out]
