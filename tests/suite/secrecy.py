"""The checks that nothing secret reaches a viewer. Planted leaks go through the same ones."""

from dataclasses import replace

from bot.engine import FastChance, search, visible
from tests.suite.forgery import refusal_of
from tests.suite.playing import at
from tests.suite.screens import panel_screens
from tests.suite.showing import Viewing

FEW_PLAYOUTS = 2


class Leak(AssertionError):
    pass


def same(what, viewer, one, other):
    try:
        assert one == other
    except AssertionError as difference:
        raise Leak(f"A secret shows in {what} of viewer {viewer}: {difference}") from None


def redealt(table, moment, viewer, rng):
    state = moment.state()
    table.kit.redeal(state, viewer, rng)
    return state


def waited_for(rules, state):
    return [(decision.seat, decision.turn) for decision in rules.decisions(state)]


def check_states_alike(rules, viewer, one, other):
    same("the view", viewer, rules.view(one, viewer), rules.view(other, viewer))
    same("the decision", viewer, rules.decision(one, viewer), rules.decision(other, viewer))
    same("who is waited for", viewer, waited_for(rules, one), waited_for(rules, other))


def check_views(table, moments, rng):
    for moment in moments:
        state = moment.state()
        for viewer in table.viewers:
            with at(moment):
                check_states_alike(table.rules, viewer, state, redealt(table, moment, viewer, rng))


def check_events(table, moments, rng):
    """Where a move leaves a viewer knowing the same in two deals, it told them the same."""
    rules, compared = table.rules, 0
    for moment in moments:
        state = moment.state()
        step = rules.play(state, moment.seat, moment.move, moment.chance())
        for viewer in table.viewers:
            with at(moment):
                other = redealt(table, moment, viewer, rng)
                if not rules.decision(other, moment.seat).allows(moment.move):
                    continue
                its = rules.play(other, moment.seat, moment.move, moment.chance())
                if rules.view(state, viewer) == rules.view(other, viewer):
                    seen = visible(step.events, viewer), visible(its.events, viewer)
                    same("the events", viewer, *seen)
                    same("the right to undo", viewer, step.undoable, its.undoable)
                    compared += 1
    assert compared, "No move was legal in two deals"


def check_disguises(table, moments, rng):
    """Moves that differ only in a secret give a viewer the same events, story and view."""
    rules, voice = table.rules, table.game.voice()
    story = table.game.presenter.narrator.story
    for moment in moments:
        before, state = moment.state(), moment.state()
        events = rules.play(state, moment.seat, moment.move, moment.chance()).events
        for viewer in table.viewers:
            disguises = table.kit.disguises(before, moment.seat, moment.move, viewer)
            for move in rng.sample(disguises, min(2, len(disguises))):
                with at(f"{moment}, disguised as {move}"):
                    other = moment.state()
                    its = rules.play(other, moment.seat, move, moment.chance()).events
                    seen = visible(events, viewer), visible(its, viewer)
                    same("the events", viewer, *seen)
                    same("the story", viewer, *(story(told, voice) for told in seen))
                    check_states_alike(rules, viewer, state, other)


def check_derived(table, moment, viewer, rng, what, derive):
    """`derive(game, state, viewer)` gives the same in the true deal and in another."""
    with at(moment):
        states = moment.state(), redealt(table, moment, viewer, rng)
        same(what, viewer, *(derive(table.game, state, viewer) for state in states))


def messages(game, state, viewer):
    """The board, the panel and the plan screen, as text."""
    presenter, voice = game.presenter, game.voice()
    view, decision = game.rules.view(state, viewer), game.rules.decision(state, viewer)
    board = presenter.board
    shown = [board.headline(view, voice), board.lines(view, voice)]
    shown.append(presenter.rulebook.page_for(view))
    if viewer is None:
        return shown
    shown.append(panel_screens(game, view, decision, voice))
    if decision:
        shown.append(presenter.panel.why_not(view, decision, voice))
    if presenter.plan_panel:
        shown.append(presenter.plan_panel.screen(view, None, None, voice))
    return shown


def quick_moves(game, state, seat):
    view, decision = game.rules.view(state, seat), game.rules.decision(state, seat)
    computer = game.policy.computer
    return [play(view, decision, FastChance(1)) for play in (computer.normal, computer.caretaker)]


def hard_move(game, state, seat):
    view, decision = game.rules.view(state, seat), game.rules.decision(state, seat)
    return search(game.rules, game.policy.computer, view, decision, FastChance(1), FEW_PLAYOUTS)


def refusals(moment, moves):
    def derive(game, state, seat):
        refused = (refusal_of(game.rules, state, seat, move, moment.chance()) for move in moves)
        return [(refusal.reason, refusal.facts) for refusal in refused]

    return derive


def two_deals(table, moment, viewer, rng):
    """A viewer in the true deal and in another.

    Where the next move leaves them knowing the same in both, it is made, so that each deal has
    events of its own.
    """
    rules, true = table.rules, Viewing.at(table.game, moment, viewer)
    start, state = (redealt(table, its, viewer, rng) for its in (moment.played.start, moment))
    before = true, replace(true, start=start, state=state)
    if moment.move is None or not rules.decision(state, moment.seat).allows(moment.move):
        return before

    def moved(viewing):
        state = rules.copy(viewing.state)
        new = visible(rules.play(state, moment.seat, moment.move, moment.chance()).events, viewer)
        return replace(viewing, state=state, seen=[*true.seen, *new], recent=[*true.recent, *new])

    one, other = map(moved, before)
    return (one, other) if one.view == other.view else before


def check_shown(table, moment, viewer, rng, kinds):
    """Each kind of text or picture is the same in two deals. Returns the kinds that showed any."""
    with at(moment):
        deals, shown = two_deals(table, moment, viewer, rng), set()
        for kind in kinds:
            one, other = map(kind, deals)
            same(f"the {kind.__name__}", viewer, one, other)
            if one:
                shown.add(kind)
        return shown
