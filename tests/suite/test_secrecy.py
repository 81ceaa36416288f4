"""Dealing anew what a viewer cannot know changes nothing that reaches them."""

import copy
from dataclasses import replace

import pytest

from bot.engine import Event, Picture, Screen, Step
from tests.suite import secrecy
from tests.suite.catalogue import EXAMPLE
from tests.suite.dressed import band, dressed_table
from tests.suite.forgery import mangled
from tests.suite.playing import at, table_of
from tests.suite.secrecy import Leak, check_derived, check_shown
from tests.suite.showing import BANDS, TEXTS, Viewing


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


def check_texts(table, rng):
    shown = set()
    for moment in (*table.moments(6, rng), *table.late_moments(1, rng)):
        for viewer in (None, rng.choice((moment.seat, rng.randrange(table.seats)))):
            shown |= check_shown(table, moment, viewer, rng, TEXTS)
    return shown


def check_pictures(table, rng):
    """Drawing is slow, so each kind is drawn for the viewers who get it most."""
    shown = set()
    for moment in table.late_moments(1, rng):
        shown |= check_shown(table, moment, moment.seat, rng, BANDS)
    for moment in table.moments(1, rng):
        shown |= check_shown(table, moment, None, rng, [Viewing.table_bands])
        shown |= check_shown(table, moment, rng.randrange(table.seats), rng, [Viewing.panel_band])
    for moment in table.moments(1, rng):
        shown |= check_shown(table, moment, None, rng, [Viewing.whole_picture])
    return shown


def test_prompts_recaps_and_playbacks_keep_secrets(table, rng):
    presenter, shown = table.game.presenter, check_texts(table, rng)
    assert Viewing.prompt in shown
    assert Viewing.recap in shown or not presenter.recap
    assert Viewing.picture_text in shown or not presenter.bands
    assert {Viewing.frame_story, Viewing.frame_picture_text} <= shown or not presenter.playback


@pytest.mark.parametrize("end", [0, -1], ids=["fewest players", "most players"])
def test_pictures_keep_secrets(game, end, rng):
    presenter = game.presenter
    if not (presenter.artist or presenter.bands or presenter.playback):
        pytest.skip("This game has no picture")
    shown = check_pictures(table_of(game.key, game.rules.players[end]), rng)
    assert Viewing.panel_band in shown or not presenter.bands
    assert Viewing.frame_picture in shown or not presenter.playback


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


def _described(secret):
    return Picture(band("").png, secret)


LEAKS = [
    ("board.prompt", "prompt", lambda secret: secret),
    ("panel.screen", "picture_text", lambda secret: Screen([], picture_text=[secret])),
    ("recap.recap", "recap", lambda secret: [secret]),
    ("playback.label", "playback_label", lambda secret: secret),
    ("playback.tell", "frame_story", lambda secret: [secret]),
    ("playback.picture_text", "frame_picture_text", lambda secret: [secret]),
    ("playback.draw", "frame_picture", band),
    ("bands.board", "board_bands", lambda secret: [band("A"), band(secret)]),
    ("bands.table", "table_bands", lambda secret: [band(secret)]),
    ("bands.panel", "panel_band", band),
    ("bands.panel", "panel_band", _described),
    ("artist.draw", "whole_picture", band),
]


@pytest.mark.parametrize(("planted", "kind", "show"), LEAKS, ids=[leak[0] for leak in LEAKS])
def test_a_leak_planted_in_a_presenter_is_caught(planted, kind, show, rng):
    """The secret goes round the view, where comparing views cannot find it."""
    secrets = []
    honest = dressed_table(planted, lambda *given: show(secrets[-1]))

    def view(state, viewer):
        secrets.append(repr(honest.kit.secret(state, viewer)))
        return honest.rules.view(state, viewer)

    table = with_rules(honest, view=view)
    with pytest.raises(Leak, match=f"in the {kind} of"):
        check_texts(table, rng)
        check_pictures(table, rng)


def test_the_presenter_that_leaks_are_planted_in_has_none_of_its_own(rng):
    shown = check_texts(dressed_table(), rng) | check_pictures(dressed_table(), rng)
    assert shown == {*TEXTS, *BANDS, Viewing.whole_picture}
