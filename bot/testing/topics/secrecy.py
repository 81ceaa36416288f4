"""Dealing anew what a viewer cannot know changes nothing that reaches them."""

from random import Random

from bot.drawing import caches
from bot.engine import FastChance, Game, Seat
from bot.testing import secrecy
from bot.testing.forgery import mangled
from bot.testing.playing import Table, asked, at, part, table_of
from bot.testing.secrecy import check_derived, check_shown
from bot.testing.showing import BANDS, TEXTS, Kind, Viewing


def test_the_kit_redeals_secrets_and_loses_nothing(table: Table, rng: Random) -> None:
    """Write `redeal(state, viewer, rng)` beside the rules: in their file, or in `kit.py`.

    It deals anew, in place, all that this seat or a spectator (None) cannot know.
    """
    rules, kit = table.rules, table.kit
    unsure, changed = set[Seat | None](), set[Seat | None]()
    for moment in table.moments(20, rng):
        for viewer in table.viewers:
            with at(f"{moment}, viewer {viewer}"):
                state, other = moment.state(), moment.state()
                kit.redeal(other, viewer, rng)
                kit.check_conserved(other)
                if kit.secret(other, viewer) != kit.secret(state, viewer):
                    changed.add(viewer)
                chance = FastChance(rng.getrandbits(32))
                if rules.imagine(rules.view(state, viewer), chance) != state:
                    unsure.add(viewer)
    events = (event for played in table.games for step in played.steps for event in step)
    has_secrets = unsure or any(event.seen_by is not None for event in events)
    assert kit.redeals or not has_secrets, "The game has secrets, and no kit with a redeal function"
    assert unsure <= changed, f"redeal changes nothing for the viewers {unsure - changed}"
    assert changed or not kit.redeals, "redeal changes nothing"


def test_views_and_decisions_keep_secrets(table: Table, rng: Random) -> None:
    """Build the view only from what this viewer may know. If they may, `redeal` must leave it."""
    secrecy.check_views(table, table.moments(50, rng), rng)


def test_events_keep_secrets(table: Table, rng: Random) -> None:
    """Give an event that holds a secret `seen_by=(seat,)`.

    If the event is meant to turn the secret face up, let the next view show it too.
    """
    secrecy.check_events(table, table.moments(50, rng), rng)


def test_secret_moves_look_alike(table: Table, rng: Random) -> None:
    """Tell a secret move only in events with `seen_by=(seat,)`, and show it in no other view."""
    secrecy.check_disguises(table, table.moments(50, rng), rng)


def test_messages_keep_secrets(table: Table, rng: Random) -> None:
    """Word things from the view alone, and keep secrets out of it."""
    for moment in table.moments(8, rng):
        for viewer in (moment.seat, rng.choice(table.viewers)):
            check_derived(table, moment, viewer, rng, "the messages", secrecy.messages)


def test_refusals_keep_secrets(table: Table, rng: Random) -> None:
    """Give a refusal only a reason and facts that the mover may know."""
    known = [move for played in table.games for _, move in played.moves]
    for moment in table.moments(20, rng):
        decision = asked(table.rules, moment.state(), moment.seat)
        tried = (*mangled(moment.move), *rng.choices(known, k=30))
        refusals = secrecy.refusals(moment, [move for move in tried if not decision.allows(move)])
        check_derived(table, moment, moment.seat, rng, "the refusals", refusals)


def test_computers_do_not_peek(table: Table, rng: Random) -> None:
    """Choose moves from the view and `chance` alone, and keep secrets out of the view."""
    for moment in table.moments(20, rng):
        check_derived(table, moment, moment.seat, rng, "the move", secrecy.quick_moves)
    for moment in table.moments(2, rng):
        check_derived(table, moment, moment.seat, rng, "the search", secrecy.hard_move)


def test_hints_and_their_reasons_keep_secrets(table: Table, rng: Random) -> None:
    """Advise, and say why, from the view alone."""
    for moment in table.moments(20, rng):
        check_derived(table, moment, moment.seat, rng, "the hint", secrecy.hint)


def check_texts(table: Table, rng: Random) -> set[Kind]:
    shown = set[Kind]()
    for moment in (*table.moments(6, rng), *table.late_moments(1, rng)):
        for viewer in (None, rng.choice((moment.seat, rng.randrange(table.seats)))):
            shown |= check_shown(table, moment, viewer, rng, TEXTS)
    return shown


def check_pictures(table: Table, rng: Random) -> set[Kind]:
    """Drawing is slow, so each kind is drawn for the viewers who get it most."""
    shown = set[Kind]()
    for moment in table.late_moments(1, rng):
        shown |= check_shown(table, moment, moment.seat, rng, BANDS)
    for moment in table.moments(1, rng):
        shown |= check_shown(table, moment, None, rng, [Viewing.table_bands])
        shown |= check_shown(table, moment, rng.randrange(table.seats), rng, [Viewing.panel_band])
    for moment in table.moments(1, rng):
        shown |= check_shown(table, moment, None, rng, [Viewing.whole_picture])
    return shown


def test_prompts_recaps_and_playbacks_keep_secrets(table: Table, rng: Random) -> None:
    """Word things from the view and the given events alone, and keep secrets out of both."""
    presenter, shown = table.game.presenter, check_texts(table, rng)
    assert Viewing.prompt in shown
    assert Viewing.recap in shown or not presenter.recap
    assert Viewing.picture_text in shown or not presenter.bands
    assert {Viewing.frame_story, Viewing.frame_picture_text} <= shown or not presenter.playback


def test_pictures_keep_secrets(game: Game, rng: Random) -> None:
    """Draw from the view and the given events alone, and keep secrets out of both."""
    presenter = game.presenter
    part(presenter.artist or presenter.bands or presenter.playback, "picture")
    for seats in (game.rules.players[0], game.rules.players[-1]):
        shown = check_pictures(table_of(game, seats), rng)
        assert Viewing.panel_band in shown or not presenter.bands
        assert Viewing.frame_picture in shown or not presenter.playback


def test_pictures_keep_nothing_of_earlier_ones(game: Game, rng: Random) -> None:
    """Key whatever you keep between pictures by all that is drawn, never by a table or a place."""
    part(game.presenter.bands, "bands")
    table = table_of(game, game.rules.players[-1])
    for moment in table.late_moments(1, rng):
        viewings = [Viewing.at(game, moment, seat) for seat in range(min(table.seats, 3))]
        viewings.append(Viewing.at(game, moment, None))
        warm = [each.panel_band() or each.table_bands() for each in viewings]
        for viewing, after_others in zip(viewings, warm, strict=True):
            caches.clear()
            cold = viewing.panel_band() or viewing.table_bands()
            with at(moment):
                assert after_others == cold, f"Viewer {viewing.viewer} got part of another picture"
