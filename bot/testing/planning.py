"""Giving orders on the plan screen, and playing a game in which everybody does."""

import re
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Any

import msgspec

from bot import games
from bot.engine import (
    Decision,
    FastChance,
    Followed,
    Game,
    Move,
    Picker,
    Planner,
    PlanPanel,
    Screen,
    Seat,
    SeededChance,
)
from bot.testing.playing import MOST_DECISIONS, at, part
from bot.testing.screens import (
    MOST_SCREENS,
    buttons_of,
    check_lines,
    check_screen,
    check_text,
    choices_of,
    texts_of,
)
from bot.testing.setups import Setup

PLAN_CHARACTERS = 600
MOST_BUTTONS = 8
JARGON = re.compile(
    r"\b(standing|aim(s|ed)?|lined? up|slots?|baskets?|rank(s|ed|ing)?|draft|premise)\b", re.I
)
"""Our own words for the parts of a plan, which mean nothing to a player."""
MOST_ORDERS = 40
MOST_PARTS = 10
LONGEST_CHAIN = 400
"""Plans that make this many moves in a row, with no new order, would never stop."""


@dataclass
class Planning:
    """One seat at its plan screen, checking all that it is shown."""

    game: Game
    seats: int
    view: object
    plan: object
    language: str = "en"
    read: list[Screen] = field(default_factory=list)
    """The screens that were shown."""
    given: list[Move] = field(default_factory=list)
    """The orders that were given."""

    def show(self, draft: Move | None) -> Screen | None:
        voice = self.game.voice(self.language)
        screen = plan_panel_of(self.game).screen(self.view, self.plan, draft, voice)
        if screen:
            check_screen(screen, self.seats, PLAN_CHARACTERS)
            assert not any(isinstance(control, Picker) for control in screen.controls)
            assert len(buttons_of(screen)) <= MOST_BUTTONS
            check_plain(self.game, texts_of(screen))
            self.read.append(screen)
        return screen

    def sentences(self) -> list[str]:
        if self.plan is None:
            return []
        voice = self.game.voice(self.language)
        return plan_panel_of(self.game).sentences(self.view, self.plan, voice)

    def give(self, order: Move) -> None:
        with at(f"the order '{order}' on {self.plan}"):
            planner = planner_of(self.game)
            self.plan = stored(planner, planner.amend(self.plan, order, self.view))
            self.given.append(order)
            check_lines(told := self.sentences(), self.seats, PLAN_CHARACTERS)
            check_plain(self.game, told)

    def random_order(self, rng: Random) -> Move | None:
        """Tap at random until that makes an order; None if the screen offers nothing."""
        draft = None
        for _ in range(MOST_PARTS):
            screen = self.show(draft)
            if not (screen and choices_of(screen)):
                assert draft is None, f"The part '{draft}' is a dead end"
                return None
            choice = rng.choice(rng.choice(screen.controls).choices)
            if not choice.part:
                return choice.move
            draft = choice.move
        raise AssertionError(f"The parts up to '{draft}' lead to no order")

    def tap_at_random(self, rng: Random) -> None:
        for _ in range(rng.randint(1, 4)):
            if order := self.random_order(rng):
                self.give(order)

    def give_any(self, rng: Random) -> None:
        """Draw evenly from all orders, since random taps seldom reach those behind two menus."""
        voice, panel = self.game.voice(self.language), plan_panel_of(self.game)
        drafts: list[Move | None] = [None]
        orders: list[Move] = []
        for draft in drafts:
            screen = panel.screen(self.view, self.plan, draft, voice)
            for choice in choices_of(screen) if screen else ():
                if choice.move not in drafts:
                    (drafts if choice.part else orders).append(choice.move)
        if orders:
            self.give(rng.choice(orders))

    def take_suggestions(self, rng: Random) -> None:
        planner, chance = planner_of(self.game), FastChance(rng.getrandbits(32))
        for _ in range(MOST_ORDERS):
            order = planner.suggest(self.plan, self.view, chance)
            if order is None:
                return
            assert self.offers(order), f"'{order}' is suggested but not on the plan screen"
            self.give(order)
        raise AssertionError(f"The suggestions never end: {self.plan}")

    def offers(self, order: Move) -> bool:
        drafts, seen = deque[Move | None]([None]), set[Move]()
        while drafts and len(seen) < MOST_SCREENS:
            screen = self.show(drafts.popleft())
            for choice in choices_of(screen) if screen else ():
                if not choice.part and choice.move == order:
                    return True
                if choice.part and choice.move not in seen:
                    seen.add(choice.move)
                    likely = str(order).startswith(str(choice.move))
                    (drafts.appendleft if likely else drafts.append)(choice.move)
        return False


def planner_of(game: Game) -> Planner[Any, Any]:
    return part(game.policy.planner, "plans")


def plan_panel_of(game: Game) -> PlanPanel[Any, Any]:
    return part(game.presenter.plan_panel, "plans")


def check_plain(game: Game, texts: Iterable[str]) -> None:
    """A bundled game shows none of our jargon. In another's game it may be the rulebook's."""
    if game.key in games.FOLDERS:
        assert not [text for text in texts if JARGON.search(text)]


def stored(planner: Planner[Any, Any], plan: object) -> object:
    """A plan as it comes back from the database."""
    if plan is None:
        return None
    loaded = msgspec.json.decode(msgspec.json.encode(plan), type=planner.PLAN_TYPE)
    assert loaded == plan
    return loaded


def play_with_plans(
    game: Game,
    setup: Setup,
    rng: Random,
    on_answer: Callable[[Any, Decision, object, Followed[Any]], None],
    on_orders: Callable[[Seat, Planning], None] | None = None,
) -> int:
    """Play a game in which people give orders after their own moves and at other times.

    `on_answer(state, decision, plan, answer)` sees each answer before it is played, and
    `on_orders(seat, planning)` each visit to the plan screen that changed a plan.
    Returns how many moves were made by plans.
    """
    rules, planner = game.rules, planner_of(game)
    chance, whims = SeededChance(rng.randbytes(16)), FastChance(rng.getrandbits(32))
    state, _ = rules.start(setup.seats, setup.options, chance)
    plans: list[object] = [None] * setup.seats
    planned = chain = 0
    for number in range(MOST_DECISIONS):
        if not (asked := rules.decisions(state)):
            return planned
        decision = rng.choice(asked)
        seat, move = decision.seat, None
        view = rules.view(state, seat)
        with at(f"{setup}, after {number} moves, with the plans {plans}"):
            if plans[seat] is not None:
                answer = _follow(game, setup.seats, plans[seat], view, decision)
                on_answer(state, decision, plans[seat], answer)
                move, plans[seat] = answer.move, stored(planner, answer.plan)
            planned, chain = (planned + 1, chain + 1) if move else (planned, 0)
            assert chain < LONGEST_CHAIN
            move = move or game.policy.computer.normal(view, decision, whims)
            rules.play(state, seat, move, chance)
            if not chain and rules.decisions(state) and rng.random() < 0.5:
                seat = rng.choice((seat, rng.randrange(setup.seats)))
                planning = Planning(game, setup.seats, rules.view(state, seat), plans[seat])
                ways = (planning.tap_at_random, planning.give_any, planning.take_suggestions)
                for way in rng.choices(ways, k=2):
                    way(rng)
                plans[seat] = planning.plan
                if on_orders and planning.given:
                    on_orders(seat, planning)
    raise AssertionError(f"{setup} did not end with plans")


def _follow(
    game: Game, seats: int, plan: object, view: object, decision: Decision
) -> Followed[Any]:
    answer = planner_of(game).follow(plan, view, decision)
    assert answer.move is None or decision.allows(answer.move), f"Illegal: {answer.move}"
    if answer.stopped:
        check_text(why := plan_panel_of(game).stopped(answer.stopped, game.voice()), seats)
        check_plain(game, [why])
    return answer
