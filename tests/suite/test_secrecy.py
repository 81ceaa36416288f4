"""Dealing anew what a viewer cannot know changes nothing that reaches them."""

import copy
from dataclasses import replace

import pytest

from bot.engine import Event, Step
from tests.suite import secrecy
from tests.suite.catalogue import EXAMPLE
from tests.suite.forgery import mangled
from tests.suite.playing import at, table_of
from tests.suite.secrecy import Leak, check_derived


def test_the_kit_redeals_secrets_and_loses_nothing(table, rng):
    changed = set()
    for moment in table.moments(20, rng):
        for viewer in table.viewers:
            with at(f"{moment}, viewer {viewer}"):
                other = secrecy.redealt(table, moment, viewer, rng)
                table.kit.check_conserved(other)
                if table.kit.secret(other, viewer) != table.kit.secret(moment.state(), viewer):
                    changed.add(viewer)
    assert changed == set(table.viewers)


def test_views_and_decisions_keep_secrets(table, rng):
    secrecy.check_views(table, table.moments(50, rng), rng)


def test_events_keep_secrets(table, rng):
    secrecy.check_events(table, table.moments(50, rng), rng)


def test_secret_moves_look_alike(table, rng):
    secrecy.check_disguises(table, table.moments(50, rng), rng)


def test_messages_keep_secrets(table, rng):
    for moment in table.moments(8, rng):
        for viewer in (moment.seat, rng.choice(table.viewers)):
            check_derived(table, moment, viewer, rng, "the messages", secrecy.messages)


def test_refusals_keep_secrets(table, rng):
    known = [move for played in table.games for _, move in played.moves]
    for moment in table.moments(20, rng):
        decision = table.rules.decision(moment.state(), moment.seat)
        tried = (*mangled(moment.move), *rng.choices(known, k=30))
        refusals = secrecy.refusals(moment, [move for move in tried if not decision.allows(move)])
        check_derived(table, moment, moment.seat, rng, "the refusals", refusals)


def test_computers_do_not_peek(table, rng):
    for moment in table.moments(20, rng):
        check_derived(table, moment, moment.seat, rng, "the move", secrecy.quick_moves)
    for moment in table.moments(2, rng):
        check_derived(table, moment, moment.seat, rng, "the search", secrecy.hard_move)


def test_pictures_keep_secrets(table, rng):
    if table.game.presenter.artist is None:
        pytest.skip("This game has no picture")
    for moment in table.moments(1, rng):
        viewer = rng.choice((None, moment.seat))
        check_derived(table, moment, viewer, rng, "the picture", secrecy.picture(moment))


class Whisper(Event, frozen=True):
    secret: str


def with_rules(table, **methods):
    rules = copy.copy(table.rules)
    vars(rules).update(methods)
    return replace(table, game=replace(table.game, rules=rules))


def test_a_leak_planted_in_a_view_is_caught(table, rng):
    def view(state, viewer):
        return table.rules.view(state, viewer), table.kit.secret(state, viewer)

    with pytest.raises(Leak, match="in the view"):
        secrecy.check_views(with_rules(table, view=view), table.moments(50, rng), rng)


def test_a_leak_planted_in_an_event_is_caught(table, rng):
    def play(state, seat, move, chance):
        whisper = Whisper(repr(table.kit.secret(state, None)))
        step = table.rules.play(state, seat, move, chance)
        return Step([*step.events, whisper], step.undoable)

    with pytest.raises(Leak, match="in the events"):
        secrecy.check_events(with_rules(table, play=play), table.moments(50, rng), rng)


def test_a_secret_move_told_in_public_is_caught(rng):
    table = table_of(EXAMPLE.key, 3)

    def play(state, seat, move, chance):
        return Step([*table.rules.play(state, seat, move, chance).events, Whisper(str(move))])

    with pytest.raises(Leak, match="in the events"):
        secrecy.check_disguises(with_rules(table, play=play), table.moments(50, rng), rng)
