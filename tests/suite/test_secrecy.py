"""The secrecy test catches a leak, wherever it is planted."""

import copy
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.engine import Advice, Event, Picture, Screen, Step
from bot.testing import secrecy
from bot.testing.playing import table_of
from bot.testing.secrecy import Leak
from bot.testing.showing import BANDS, TEXTS, Viewing
from bot.testing.topics import secrecy as topic
from bot.testing.topics.secrecy import check_pictures, check_texts
from tests.suite.catalogue import EXAMPLE
from tests.suite.dressed import band, dressed_table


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


@pytest.mark.parametrize("planted", ["advice", "reason"])
def test_a_leak_planted_in_a_hint_is_caught(planted, rng):
    """The secret goes round the view, where comparing views cannot find it."""
    honest, secrets = table_of(EXAMPLE, 3), []

    def view(state, viewer):
        secrets.append(repr(honest.kit.secret(state, viewer)))
        return honest.rules.view(state, viewer)

    def advise(view, decision, chance):
        return Advice(decision.moves[0], secrets[-1] if planted == "advice" else "any")

    game = with_rules(honest, view=view).game
    reasons = SimpleNamespace(reason=lambda *given: secrets[-1] if planted == "reason" else "Any.")
    game = replace(
        game,
        policy=replace(game.policy, adviser=SimpleNamespace(advise=advise)),
        presenter=replace(game.presenter, reasons=reasons),
    )
    with pytest.raises(Leak, match="in the hint"):
        topic.test_hints_and_their_reasons_keep_secrets(replace(honest, game=game), rng)


def test_a_leak_planted_in_an_event_is_caught(table, rng):
    def play(state, seat, move, chance):
        whisper = Whisper(repr(table.kit.secret(state, None)))
        step = table.rules.play(state, seat, move, chance)
        return Step([*step.events, whisper], step.undoable)

    with pytest.raises(Leak, match="in the events"):
        secrecy.check_events(with_rules(table, play=play), table.moments(50, rng), rng)


def test_a_secret_move_told_in_public_is_caught(rng):
    table = table_of(EXAMPLE, 3)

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
