"""Giving orders on the plan screen, and playing a game in which everybody does."""

import re
from collections import deque
from dataclasses import dataclass, field

import msgspec

from bot.engine import FastChance, Game, Picker, SeededChance
from tests.suite.playing import MOST_DECISIONS, at
from tests.suite.screens import (
    MOST_SCREENS,
    buttons_of,
    check_lines,
    check_screen,
    check_text,
    choices_of,
    texts_of,
)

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
    read: list = field(default_factory=list)
    """The screens that were shown."""
    given: list = field(default_factory=list)
    """The orders that were given."""

    def show(self, draft):
        voice = self.game.voice(self.language)
        screen = self.game.presenter.plan_panel.screen(self.view, self.plan, draft, voice)
        if screen:
            check_screen(screen, self.seats, PLAN_CHARACTERS)
            assert not any(isinstance(control, Picker) for control in screen.controls)
            assert len(buttons_of(screen)) <= MOST_BUTTONS
            check_plain(texts_of(screen))
            self.read.append(screen)
        return screen

    def sentences(self):
        if self.plan is None:
            return []
        voice = self.game.voice(self.language)
        return self.game.presenter.plan_panel.sentences(self.view, self.plan, voice)

    def give(self, order):
        with at(f"the order '{order}' on {self.plan}"):
            planner = self.game.policy.planner
            self.plan = stored(planner, planner.amend(self.plan, order, self.view))
            self.given.append(order)
            check_lines(told := self.sentences(), self.seats, PLAN_CHARACTERS)
            check_plain(told)

    def random_order(self, rng):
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

    def tap_at_random(self, rng):
        for _ in range(rng.randint(1, 4)):
            if order := self.random_order(rng):
                self.give(order)

    def give_any(self, rng):
        """Draw evenly from all orders, since random taps seldom reach those behind two menus."""
        voice, panel = self.game.voice(self.language), self.game.presenter.plan_panel
        drafts, orders = [None], []
        for draft in drafts:
            screen = panel.screen(self.view, self.plan, draft, voice)
            for choice in choices_of(screen) if screen else ():
                if choice.move not in drafts:
                    (drafts if choice.part else orders).append(choice.move)
        if orders:
            self.give(rng.choice(orders))

    def take_suggestions(self, rng):
        planner, chance = self.game.policy.planner, FastChance(rng.getrandbits(32))
        for _ in range(MOST_ORDERS):
            order = planner.suggest(self.plan, self.view, chance)
            if order is None:
                return
            assert self.offers(order), f"'{order}' is suggested but not on the plan screen"
            self.give(order)
        raise AssertionError(f"The suggestions never end: {self.plan}")

    def offers(self, order):
        drafts, seen = deque([None]), set()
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


def check_plain(texts):
    assert not [text for text in texts if JARGON.search(text)]


def stored(planner, plan):
    """A plan as it comes back from the database."""
    if plan is None:
        return None
    loaded = msgspec.json.decode(msgspec.json.encode(plan), type=planner.PLAN_TYPE)
    assert loaded == plan
    return loaded


def play_with_plans(game, setup, rng, on_answer, on_orders=None):
    """Play a game in which people give orders after their own moves and at other times.

    `on_answer(state, decision, plan, answer)` sees each answer before it is played, and
    `on_orders(seat, planning)` each visit to the plan screen that changed a plan.
    Returns how many moves were made by plans.
    """
    rules, planner = game.rules, game.policy.planner
    chance, whims = SeededChance(rng.randbytes(16)), FastChance(rng.getrandbits(32))
    state, _ = rules.start(setup.seats, setup.options, chance)
    plans, planned, chain = [None] * setup.seats, 0, 0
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
                request = Planning(game, setup.seats, rules.view(state, seat), plans[seat])
                ways = (request.tap_at_random, request.give_any, request.take_suggestions)
                for way in rng.choices(ways, k=2):
                    way(rng)
                plans[seat] = request.plan
                if on_orders and request.given:
                    on_orders(seat, request)
    raise AssertionError(f"{setup} did not end with plans")


def _follow(game, seats, plan, view, decision):
    answer = game.policy.planner.follow(plan, view, decision)
    assert answer.move is None or decision.allows(answer.move), f"Illegal: {answer.move}"
    if answer.stopped:
        check_text(why := game.presenter.plan_panel.stopped(answer.stopped, game.voice()), seats)
        check_plain([why])
    return answer
