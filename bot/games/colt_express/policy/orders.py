"""What a plan holds, and how it lines up with the round as it stands."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.engine import Move
from bot.games.colt_express.policy import aims, tactics
from bot.games.colt_express.rules import moves, planning, robbery
from bot.games.colt_express.rules.components import Action, Card
from bot.games.colt_express.rules.public import Phase
from bot.games.colt_express.rules.schedule import Slot
from bot.games.colt_express.rules.train import Spot, Train
from bot.games.colt_express.rules.view import SeenCard, View


class Premise(Struct, frozen=True):
    """Where a lined-up card was expected to find its bandit, and whether it would do anything."""

    spot: Spot
    effective: bool


class Play(Struct, frozen=True):
    """What to do in a slot that is still to come, or as the cover card after it."""

    slot: int
    move: Move
    premise: Premise | None = None

    @property
    def card(self) -> Card | None:
        return moves.CARD_NAMED.get(self.move.args)


class Aim(Struct, frozen=True):
    slot: int
    card: Card
    word: str


class Plan(Struct, frozen=True, omit_defaults=True):
    round: int
    plays: tuple[Play, ...] = ()
    aims: tuple[Aim, ...] = ()
    usual_this_round: bool = False
    # The standing orders, which outlast the round:
    usual_always: bool = False
    keeps_actions: bool = False

    @property
    def usual(self) -> bool:
        return self.usual_always or self.usual_this_round

    def aim_for(self, seen: SeenCard) -> str:
        given = (aim.word for aim in self.aims if (aim.slot, aim.card) == (seen.slot, seen.card))
        return next(given, aims.USUAL if self.usual else aims.ASK)

    def or_none(self) -> "Plan | None":
        return None if self == Plan(self.round) else self


def current(plan: Plan | None, view: View) -> Plan:
    """The plan without what the game has left behind."""
    number = len(view.rounds)
    if plan is None:
        return Plan(number)
    if plan.round != number:
        return Plan(number, usual_always=plan.usual_always, keeps_actions=plan.keeps_actions)
    plan = replace(plan, plays=tuple(play for play in plan.plays if _is_to_come(play, view)))
    ahead = {(seen.slot, seen.card) for seen in own_cards(plan, view)}
    return replace(plan, aims=tuple(aim for aim in plan.aims if (aim.slot, aim.card) in ahead))


def _is_to_come(play: Play, view: View) -> bool:
    if view.phase is Phase.COVERING and play.slot == view.slot:
        return play.move.verb in ("cover", "pass")
    return play.slot >= view.slot


def _lined_up(plays: Sequence[Play], view: View) -> list[SeenCard]:
    return [SeenCard(view.me, play.card, play.slot) for play in plays if play.card]


def own_cards(plan: Plan, view: View) -> list[SeenCard]:
    """The seat's cards that are queued or lined up, in order."""
    queued = [seen for seen in view.pending if seen.seat == view.seat]
    return [*queued, *_lined_up(plan.plays, view)]


def aimable(plan: Plan, view: View) -> list[SeenCard]:
    """The seat's cards that may leave a choice, apart from one that is being asked about."""
    asked_now = view.phase is Phase.ROBBERY and view.seat in view.waiting
    cards = own_cards(plan, view)[asked_now:]
    return [seen for seen in cards if seen.card and seen.card.action is not Action.CLIMB]


def spare_hand(plan: Plan, view: View) -> list[Card]:
    """The cards in hand that are not lined up."""
    hand = list(view.hand)
    for play in plan.plays:
        if play.card in hand:
            hand.remove(play.card)
    return hand


def next_opening(plan: Plan, view: View) -> tuple[Slot, list[Move]] | None:
    """The first slot, or cover, that the plan has not filled, and what could fill it."""
    planning_now = view.phase in (Phase.PICKING, Phase.PLANNING, Phase.COVERING)
    if not planning_now or view.seat in view.waiting:
        return None
    hand, bandits = spare_hand(plan, view), view.bandits[view.me]
    last = plan.plays[-1] if plan.plays else None
    if last and last.card and last.move.verb != "cover":
        slot = view.schedule[last.slot]
        if planning.earns_cover(slot, bandits, last.move):
            return slot, planning.cover_moves(hand, last.card)
    for slot in view.my_slots:
        if slot.number >= (last.slot + 1 if last else view.slot):
            return slot, planning.slot_moves(hand, slot, bandits)
    return None


def expected_train(view: View, plays: Sequence[Play] = ()) -> Train:
    """The train after the known cards and these, if everyone does the usual thing."""
    return tactics.foresee(view.train, [*view.pending, *_lined_up(plays, view)], view.rounds[-1])


def premise(card: Card | None, view: View, after: Sequence[Play] = ()) -> Premise | None:
    """How things look for a card that follows the known cards and these."""
    if card is None or card.action is Action.MARSHAL:
        return None
    train = expected_train(view, after)
    figure = train.actor(view.me, card)
    return Premise(figure.spot, bool(robbery.outcomes(train, figure, card.action)))
