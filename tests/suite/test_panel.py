"""The panel leads to exactly the legal moves, within its limits, in every language."""

from collections import Counter
from functools import partial
from itertools import cycle

import pytest

from bot.engine import Buttons, Choice, Decision, Menu, Move, Screen
from tests.suite.catalogue import EXAMPLE, LANGUAGES
from tests.suite.forgery import made_up
from tests.suite.playing import at, some_legal_moves
from tests.suite.screens import (
    BUTTON_CHARACTERS,
    buttons_of,
    check_distinct,
    check_lines,
    check_reaches,
    check_rivals,
    check_screen,
    check_text,
    moves_on,
    panel_screens,
    walk,
)

PANEL_CHARACTERS = 2_400


def panels(table, count, rng):
    """The view and decision of the seat that moves, at some moments, in changing languages."""
    for moment, language in zip(table.moments(count, rng), cycle(LANGUAGES)):
        state = moment.state()
        view = table.rules.view(state, moment.seat)
        yield moment, view, table.rules.decision(state, moment.seat), table.game.voice(language)


def test_the_panel_reaches_every_legal_move_and_no_other(table, rng):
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


def ticked(game, view, decision, move, voice):
    """Tick the items of a subset's move, which must bring up the button that plays it."""
    screens = walk(partial(game.presenter.panel.screen, view, decision, voice=voice), move)
    offered = moves_on(screens)
    assert all(map(decision.allows, offered))
    assert (move.verb, Counter(move.args)) in [(its.verb, Counter(its.args)) for its in offered]
    return screens


def test_button_labels_fit_a_phone(table, rng):
    labels = set()
    for _, view, decision, voice in panels(table, 30, rng):
        for screen in panel_screens(table.game, view, decision, voice).values():
            labels.update(button.label for button in buttons_of(screen))
    assert sorted(label for label in labels if len(label) > BUTTON_CHARACTERS) == []


def test_a_made_up_draft_offers_nothing_illegal(table, rng):
    show = table.game.presenter.panel.screen
    for moment, view, decision, voice in panels(table, 10, rng):
        with at(moment):
            plain = show(view, decision, None, voice)
            assert show(view, decision, Move("no-such-verb"), voice) == plain
        for draft in (*made_up(moment.move), *(m for _, m in rng.sample(moment.played.moves, 3))):
            with at(f"{moment}, with the draft {draft!r}"):
                offered = moves_on({draft: show(view, decision, draft, voice)})
                assert all(map(decision.allows, offered))


def test_a_seat_that_is_not_asked_is_offered_no_move(table, rng):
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


def test_legal_moves_can_be_described_and_typed(table, rng):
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


GO, STAY, MORE = Move("go"), Move("stay"), Move("more")


@pytest.mark.parametrize(
    ("choices", "complaint"),
    [
        ([Choice("Go", GO)], "stay"),
        ([Choice("Go", GO), Choice("Stay", STAY), Choice("More", MORE)], "more"),
        ([Choice("Go", GO), Choice("Stay", STAY), Choice("More", MORE, part=True)], "loop"),
    ],
    ids=["a missing move", "an illegal move", "a loop"],
)
def test_a_faulty_panel_is_caught(choices, complaint):
    with pytest.raises(AssertionError, match=complaint):
        screens = walk(lambda draft: Screen([], [Buttons(choices)]))
        check_reaches(screens, Decision(0, "travel", "1", [GO, STAY]))


@pytest.mark.parametrize(
    "controls",
    [
        [Buttons([Choice("Rob…", GO)]), Buttons([Choice("Rob…", STAY, "A button hides this")])],
        [Menu("Rob…", [Choice("Go", GO)]), Menu("Rob…", [Choice("Stay", STAY)])],
        [Menu("Rob…", [Choice("Go", GO), Choice("Go", STAY)])],
    ],
    ids=["buttons", "menus", "choices"],
)
def test_controls_that_read_the_same_are_caught(controls):
    with pytest.raises(AssertionError, match="read the same"):
        check_distinct(Screen([], controls))


def test_a_rival_without_a_line_is_caught():
    voice = EXAMPLE.voice()
    one, two = voice.who(1), voice.who(2)
    check_rivals(Screen([], picture_text=[f"{one}: 3", f"{two}: 4"]), 0, 3, voice)
    with pytest.raises(AssertionError, match=r"rivals \{2\}"):
        check_rivals(Screen([], picture_text=[f"{one}: 3, ahead of {two}"]), 0, 3, voice)
