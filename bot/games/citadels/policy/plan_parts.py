"""What a plan holds, and which of its parts are still to come."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from bot.games.citadels.rules import draft
from bot.games.citadels.rules.components import (
    CHARACTER_BY_KEY,
    DISTRICT_BY_KEY,
    Character,
    District,
    by_rank,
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
    USE = "use"
    FULLEST = "fullest"
    BEST = "best"
    COINS = "coins"
    CARDS = "cards"
    ALWAYS = "always"
    REAL = "real"
    LOWER = "lower"
    HIGHER = "higher"


RESUME = "resume"
"""In place of the action, for the turn that the Witch takes over."""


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

    built: bool = False
    """Whether the order to build has been carried out, even if outside the limit."""

    @property
    def card(self) -> str:
        """The key of the district to build, if the order names one."""
        return self.build if self.build in DISTRICT_BY_KEY else ""

    @property
    def attacks(self) -> bool:
        """Whether the order for rank 8 names a district."""
        return self.character.rank == Character.WARLORD.rank and len(self.power) > 1

    @property
    def power_waits(self) -> bool:
        """Some powers need the coins that are left, and a swap would give a named card away."""
        spends = self.character.rank >= Character.WARLORD.rank
        return spends or (self.swaps and bool(self.card))

    @property
    def swaps(self) -> bool:
        return self.character is Character.MAGICIAN and "".join(self.power).isdigit()

    @property
    def builds_on(self) -> bool:
        """Whether "the costliest you can" is repeated. The Architect has an order for that."""
        several = self.character in (Character.SEER, Character.SCHOLAR, Character.TRADER)
        return several and self.build == Wish.DEAREST

    @property
    def lacks_power(self) -> bool:
        return not self.power and self.character not in _WITHOUT_CHOICE

    @property
    def complete(self) -> bool:
        return bool(self.action) and not self.lacks_power


class Plan(Struct, frozen=True, omit_defaults=True):
    ranking: tuple[Character, ...] = ()
    draft: int = 0
    """The round that the ranking is for."""
    turns: tuple[TurnPlan, ...] = ()

    # Standing answers: see `answers`.
    graveyard: str = ""
    warrant: str = ""
    threat: str = ""
    bribe: str = ""
    theater: str = ""
    """`Wish.NOTHING`, or a seat and which rank to give, which holds for one draft."""
    heir: str = ""
    """Seats, in the order in which they would get the crown."""

    def turn(self, character: Character) -> TurnPlan | None:
        return next((turn for turn in self.turns if turn.character is character), None)

    def without_turn(self, character: Character) -> "Plan":
        return replace(self, turns=tuple(t for t in self.turns if t.character is not character))

    def with_turn(self, turn: TurnPlan) -> "Plan":
        turns = (*self.without_turn(turn.character).turns, turn)
        return replace(self, turns=tuple(sorted(turns, key=lambda each: each.character.rank)))

    def without_ranking(self) -> "Plan":
        return replace(self, ranking=(), draft=0)

    def or_none(self) -> "Plan | None":
        return None if self == Plan() else self


_WITHOUT_CHOICE = (
    *(Character.KING, Character.EMPEROR, Character.PATRICIAN, Character.BISHOP),
    *(Character.MERCHANT, Character.ALCHEMIST, Character.TRADER, Character.QUEEN),
    Character.TAX_COLLECTOR,
)


def current(plan: Plan | None, view: View) -> Plan:
    """A plan without the parts whose moment has passed."""
    if plan is None:
        return Plan()
    table = view.table
    now = table.round.number
    plan = replace(plan, turns=tuple(turn for turn in plan.turns if turn.round == now))
    own = (*view.characters, borrowed(plan, view))
    turns = tuple(t for t in plan.turns if t.character in own and t.character.rank >= table.called)
    if plan.draft < now + (not table.drafting):
        plan = plan.without_ranking()
    city = table.players[view.me].city
    return replace(
        plan,
        turns=turns,
        graveyard=plan.graveyard if District.GRAVEYARD in city else "",
        theater=plan.theater if District.THEATER in city else "",
    )


def next_draft(view: View) -> int | None:
    """The round in which the viewer is next asked anew for a character, if there will be one."""
    table = view.table
    if table.phase is Phase.OVER or table.final_round:
        return None
    to_come = draft.steps(table)[table.round.drafted + 1 :]
    return table.round.number + all(step.seat != view.seat for step in to_come)


def borrowed(plan: Plan, view: View) -> Character | None:
    """The character that the viewer, as the Witch, has named or plans to name."""
    if not view.table.revised or Character.WITCH not in view.characters:
        return None
    planned = plan.turn(Character.WITCH)
    return view.table.round.bewitched or CHARACTER_BY_KEY.get(
        "".join(planned.power if planned else ())
    )


def is_cut_short(view: View, character: Character) -> bool:
    """Whether another player's Witch leaves this character nothing but its action."""
    return character is view.table.round.bewitched and Character.WITCH not in view.characters


def turns_to_come(plan: Plan, view: View) -> list[Character]:
    """The viewer's turns that have not begun. A killed character counts like any other."""
    table, named = view.table, borrowed(plan, view)
    own = view.characters
    to_come = [character for character in own if character.rank > table.called]
    if named and named not in own and named not in table.round.face_up:
        begun = named.rank < table.called or (table.turn is not None and table.turn.resumed)
        to_come += [] if begun else [named]
    return sorted(to_come, key=by_rank)


def unfinished_turn(plan: Plan, view: View) -> Character | None:
    """The first turn that still wants an order."""
    for character in turns_to_come(plan, view):
        turn = plan.turn(character)
        done = turn and (turn.complete or (turn.action and is_cut_short(view, character)))
        if character is not view.table.round.killed and not done:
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
    return [character for character in table.cast if character not in out]
