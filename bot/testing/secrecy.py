"""The checks that nothing secret reaches a viewer. Planted leaks go through the same ones."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any, TypeAlias
from unittest import SkipTest

from bot.engine import Advice, FastChance, Game, Level, Move, Rules, Seat, search, visible
from bot.testing.explaining import difference
from bot.testing.forgery import refusal_of
from bot.testing.playing import AnyPoint, Moment, Table, asked, at, some_legal_moves
from bot.testing.screens import panel_screens
from bot.testing.showing import Kind, Viewing
from bot.testing.turns import Turn

FEW_PLAYOUTS = 2

Derive: TypeAlias = Callable[[Game, Any, Any], object]
"""Something worked out from a game, a state and a viewer."""


class Leak(AssertionError):
    """A viewer is shown something that they cannot know."""


def same(what: str, viewer: Seat | None, one: Any, other: Any) -> None:
    if one != other:
        who = "a spectator" if viewer is None else f"seat {viewer}"
        raise Leak(f"A secret shows in {what} of {who}: {difference(one, other)}")


def redealt(table: Table, moment: AnyPoint, viewer: Seat | None, rng: Random) -> Any:
    if not table.kit.redeals:
        raise SkipTest("It has no kit that deals secrets anew")
    state = moment.state()
    table.kit.redeal(state, viewer, rng)
    return state


def waited_for(rules: Rules[Any, Any], state: Any) -> list[Turn]:
    return [(decision.seat, decision.turn) for decision in rules.decisions(state)]


def check_states_alike(rules: Rules[Any, Any], viewer: Seat | None, one: Any, other: Any) -> None:
    same("the view", viewer, rules.view(one, viewer), rules.view(other, viewer))
    same("the decision", viewer, rules.decision(one, viewer), rules.decision(other, viewer))
    same("who is waited for", viewer, waited_for(rules, one), waited_for(rules, other))


def check_views(table: Table, moments: Sequence[Moment], rng: Random) -> None:
    for moment in moments:
        state = moment.state()
        for viewer in table.viewers:
            with at(moment):
                check_states_alike(table.rules, viewer, state, redealt(table, moment, viewer, rng))


def check_events(table: Table, moments: Sequence[Moment], rng: Random) -> None:
    """Where a move leaves a viewer knowing the same in two deals, it told them the same."""
    rules, compared = table.rules, 0
    for moment in moments:
        state = moment.state()
        step = rules.play(state, moment.seat, moment.move, moment.chance())
        for viewer in table.viewers:
            with at(moment):
                other = redealt(table, moment, viewer, rng)
                if not asked(rules, other, moment.seat).allows(moment.move):
                    continue
                its = rules.play(other, moment.seat, moment.move, moment.chance())
                if rules.view(state, viewer) == rules.view(other, viewer):
                    seen = visible(step.events, viewer), visible(its.events, viewer)
                    same("the events", viewer, *seen)
                    same("the right to undo", viewer, step.undoable, its.undoable)
                    compared += 1
    assert compared, "No move was legal in two deals, so the events could not be compared"


def disguises_of(table: Table, moment: Moment, viewer: Seat | None, rng: Random) -> Sequence[Move]:
    """Other moves that must look to a viewer like the one that was made."""
    if table.kit.disguises:
        return table.kit.disguises(moment.state(), moment.seat, moment.move, viewer)

    def after(move: Move) -> object:
        state = moment.state()
        table.rules.play(state, moment.seat, move, moment.chance())
        return state

    rules, true = table.rules, after(moment.move)
    moves = some_legal_moves(asked(rules, moment.state(), moment.seat), rng, 4)
    others = ((move, state) for move in moves if (state := after(move)) != true)
    return [move for move, its in others if rules.view(its, viewer) == rules.view(true, viewer)]


def check_disguises(table: Table, moments: Sequence[Moment], rng: Random) -> None:
    """Moves that differ only in a secret give a viewer the same events, story and view."""
    rules, voice = table.rules, table.game.voice()
    story = table.game.presenter.narrator.story
    for moment in moments:
        state = moment.state()
        events = rules.play(state, moment.seat, moment.move, moment.chance()).events
        for viewer in table.viewers:
            disguises = disguises_of(table, moment, viewer, rng)
            for move in rng.sample(disguises, min(2, len(disguises))):
                with at(f"{moment}, disguised as {move}"):
                    other = moment.state()
                    its = rules.play(other, moment.seat, move, moment.chance()).events
                    seen = visible(events, viewer), visible(its, viewer)
                    same("the events", viewer, *seen)
                    same("the story", viewer, *(story(told, voice) for told in seen))
                    check_states_alike(rules, viewer, state, other)


def check_derived(
    table: Table, moment: Moment, viewer: Seat | None, rng: Random, what: str, derive: Derive
) -> None:
    """`derive(game, state, viewer)` gives the same in the true deal and in another."""
    with at(moment):
        states = moment.state(), redealt(table, moment, viewer, rng)
        same(what, viewer, *(derive(table.game, state, viewer) for state in states))


def messages(game: Game, state: Any, viewer: Seat | None) -> list[object]:
    """The board, the panel and the plan screen, as text."""
    presenter, voice = game.presenter, game.voice()
    view, decision = game.rules.view(state, viewer), game.rules.decision(state, viewer)
    board = presenter.board
    shown: list[object] = [board.headline(view, voice), board.lines(view, voice)]
    shown.append(presenter.rulebook.page_for(view))
    if viewer is None:
        return shown
    shown.append(panel_screens(game, view, decision, voice))
    if decision:
        shown.append(presenter.panel.why_not(view, decision, voice))
    if presenter.plan_panel:
        shown.append(presenter.plan_panel.screen(view, None, None, voice))
    return shown


def quick_moves(game: Game, state: Any, seat: Seat) -> list[Move]:
    view, decision = game.rules.view(state, seat), asked(game.rules, state, seat)
    computer = game.policy.computer
    return [play(view, decision, FastChance(1)) for play in (computer.normal, computer.caretaker)]


def hint(game: Game, state: Any, seat: Seat) -> tuple[Advice, Move, str]:
    """The hint and its reason in words, and what `easy` would do."""
    view, decision = game.rules.view(state, seat), asked(game.rules, state, seat)
    advice, reasons = game.advise(view, decision, FastChance(1)), game.presenter.reasons
    easy = game.choose(Level.EASY, view, decision, FastChance(1))
    return advice, easy, reasons.reason(view, advice, game.voice()) if reasons else ""


def hard_move(game: Game, state: Any, seat: Seat) -> Move:
    view, decision = game.rules.view(state, seat), asked(game.rules, state, seat)
    return search(game.rules, game.policy.computer, view, decision, FastChance(1), FEW_PLAYOUTS)


def refusals(moment: Moment, moves: Sequence[Move]) -> Derive:
    def derive(game: Game, state: Any, seat: Seat) -> object:
        refused = (refusal_of(game.rules, state, seat, move, moment.chance()) for move in moves)
        return [(refusal.reason, refusal.facts) for refusal in refused]

    return derive


def two_deals(
    table: Table, moment: AnyPoint, viewer: Seat | None, rng: Random
) -> tuple[Viewing, Viewing]:
    """A viewer in the true deal and in another.

    Where the next move leaves them knowing the same in both, it is made, so that each deal has
    events of its own.
    """
    rules, true = table.rules, Viewing.at(table.game, moment, viewer)
    start, state = (redealt(table, its, viewer, rng) for its in (moment.played.start, moment))
    before = true, replace(true, start=start, state=state)
    if moment.move is None or moment.seat is None:
        return before
    seat, move = moment.seat, moment.move
    if not asked(rules, state, seat).allows(move):
        return before

    def moved(viewing: Viewing) -> Viewing:
        state = rules.copy(viewing.state)
        new = visible(rules.play(state, seat, move, moment.chance()).events, viewer)
        return replace(viewing, state=state, seen=[*true.seen, *new], recent=[*true.recent, *new])

    one, other = map(moved, before)
    return (one, other) if one.view == other.view else before


def check_shown(
    table: Table, moment: AnyPoint, viewer: Seat | None, rng: Random, kinds: Sequence[Kind]
) -> set[Kind]:
    """Each kind of text or picture is the same in two deals. Returns the kinds that showed any."""
    with at(moment):
        deals, shown = two_deals(table, moment, viewer, rng), set[Kind]()
        for kind in kinds:
            one, other = map(kind, deals)
            same(f"the {kind.__name__}", viewer, one, other)
            if one:
                shown.add(kind)
        return shown
