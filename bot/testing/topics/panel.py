"""The panel leads to exactly the legal moves, within its limits, in every language."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import cycle
from random import Random

from bot.engine import Decision, Game, Move, Voice
from bot.testing.forgery import made_up
from bot.testing.playing import Moment, Table, asked, at, some_legal_moves
from bot.testing.screens import (
    BUTTON_CHARACTERS,
    Screens,
    buttons_of,
    check_lines,
    check_reaches,
    check_rivals,
    check_screen,
    check_text,
    moves_on,
    panel_screens,
    walk,
)
from bot.testing.setups import LANGUAGES

PANEL_CHARACTERS = 2_400


def panels(
    table: Table, count: int, rng: Random
) -> Iterator[tuple[Moment, object, Decision, Voice]]:
    """The view and decision of the seat that moves, at some moments, in changing languages."""
    for moment, language in zip(table.moments(count, rng), cycle(LANGUAGES)):
        state = moment.state()
        view = table.rules.view(state, moment.seat)
        yield moment, view, asked(table.rules, state, moment.seat), table.game.voice(language)


def test_the_panel_reaches_every_legal_move_and_no_other(table: Table, rng: Random) -> None:
    """Offer each move of the decision once, labelled apart, within the limits of `Screen`."""
    for moment, view, decision, voice in panels(table, 45, rng):
        with at(f"{moment}, in {voice.language}"):
            screens = panel_screens(table.game, view, decision, voice)
            has_picker = check_reaches(screens, decision)
            for move in some_legal_moves(decision, rng, 0):
                if move not in moves_on(screens):
                    assert has_picker, f"No way to {move}"
                    screens |= ticked(table.game, view, decision, move, voice)
            for screen in screens.values():
                check_screen(screen, table.seats, PANEL_CHARACTERS, decision.subset)
                if table.game.presenter.bands:
                    check_rivals(screen, moment.seat, table.seats, voice)


def ticked(game: Game, view: object, decision: Decision, move: Move, voice: Voice) -> Screens:
    """Tick the items of a subset's move, which must bring up the button that plays it."""
    screens = walk(partial(game.presenter.panel.screen, view, decision, voice=voice), move)
    offered = moves_on(screens)
    assert all(map(decision.allows, offered))
    assert (move.verb, Counter(move.args)) in [(its.verb, Counter(its.args)) for its in offered]
    return screens


def test_button_labels_fit_a_phone(table: Table, rng: Random) -> None:
    """Shorten the label, or offer the move in a `Menu`."""
    labels = set[str]()
    for _, view, decision, voice in panels(table, 30, rng):
        for screen in panel_screens(table.game, view, decision, voice).values():
            labels.update(button.label for button in buttons_of(screen))
    long = sorted(label for label in labels if len(label) > BUTTON_CHARACTERS)
    assert not long, f"Longer than {BUTTON_CHARACTERS} characters: {long}"


def test_a_made_up_draft_offers_nothing_illegal(table: Table, rng: Random) -> None:
    """In `screen`, treat a draft that makes no sense as none."""
    show = table.game.presenter.panel.screen
    for moment, view, decision, voice in panels(table, 10, rng):
        with at(moment):
            plain = show(view, decision, None, voice)
            assert show(view, decision, Move("no-such-verb"), voice) == plain
        for draft in (
            *made_up(moment.move),
            *(m for _, m in rng.choices(moment.played.moves, k=3)),
        ):
            with at(f"{moment}, with the draft {draft!r}"):
                offered = moves_on({draft: show(view, decision, draft, voice)})
                assert all(map(decision.allows, offered))


def test_a_seat_that_is_not_asked_is_offered_no_move(table: Table, rng: Random) -> None:
    """In `screen`, give no controls when the decision is None."""
    show = table.game.presenter.panel.screen
    moments = (*table.moments(9, rng), *table.ends(3, rng))
    for moment, language in zip(moments, cycle(LANGUAGES)):
        state, voice = moment.state(), table.game.voice(language)
        for seat in range(table.seats):
            if table.rules.decision(state, seat) is None:
                with at(f"{moment}, seat {seat}, in {language}"):
                    draft = rng.choice((None, moment.move))
                    screen = show(table.rules.view(state, seat), None, draft, voice)
                    check_screen(screen, table.seats, PANEL_CHARACTERS)
                    assert not any(control.choices for control in screen.controls)
                    if table.game.presenter.bands:
                        check_rivals(screen, seat, table.seats, voice)


def test_legal_moves_can_be_described_and_typed(table: Table, rng: Random) -> None:
    """Let `move` describe each move in 100 characters, and `vocabulary` name each argument."""
    presenter = table.game.presenter
    for moment, view, decision, voice in panels(table, 45, rng):
        check_lines(presenter.panel.why_not(view, decision, voice), table.seats)
        moves = some_legal_moves(decision, rng, 100)
        verbs = {move.verb for move in moves}
        names = {verb: presenter.wording.vocabulary(view, verb, voice) for verb in verbs}
        for move in moves:
            with at(f"{moment}, describing {move} in {voice.language}"):
                description = presenter.wording.move(view, move, voice)
                check_text(description, table.seats)
                assert len(description) <= 100 or move not in decision.moves, description
                for argument in move.args:
                    assert argument in names[move.verb]
                    check_text(names[move.verb][argument], table.seats)
