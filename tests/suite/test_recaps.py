"""Recaps, playbacks and the telling of a finished game, for the games that have them."""

import re
from collections import Counter
from itertools import chain, cycle

import pytest

from tests.example_game import words
from tests.suite.catalogue import LANGUAGES
from tests.suite.dressed import dressed_table
from tests.suite.playing import at
from tests.suite.screens import BUTTON_CHARACTERS, check_lines, check_text
from tests.suite.showing import Viewing

NOT_TOLD_OPENLY = re.compile(r"\b(in secret|you|your)\b", re.IGNORECASE)
"""A replay has no secrets, and its reader may be anyone."""


def require(table, part):
    if getattr(table.game.presenter, part) is None:
        pytest.skip(f"This game has no {part}")


def test_any_run_of_moves_can_be_recapped_and_revealed(table, rng):
    require(table, "recap")
    recap = table.game.presenter.recap
    for moment, language in zip((*table.moments(15, rng), *table.ends(1, rng)), cycle(LANGUAGES)):
        played, voice, seat = moment.played, table.game.voice(language), rng.randrange(table.seats)
        stop = moment.number + 1
        first = max(0, stop - rng.choice((0, 1, 4, 20, stop)))
        with at(f"{played}, steps {first} to {stop}, seat {seat}, in {language}"):
            view = table.rules.view(moment.state(), seat)
            check_lines(recap.recap(view, played.seen(seat, first, stop), voice), table.seats)
            everything = list(chain.from_iterable(played.steps[first:stop]))
            check_lines(recap.revealed(everything, voice), table.seats)


def check_revealed(table, rng):
    """Moves that looked alike during the game are told apart after it."""
    revealed, voice = table.game.presenter.recap.revealed, table.game.voice()

    def told(moment, move):
        step = table.rules.play(moment.state(), moment.seat, move, moment.chance())
        return revealed(step.events, voice)

    compared = 0
    for moment in table.moments(50, rng):
        disguises = table.kit.disguises(moment.state(), moment.seat, moment.move, None)
        others = [move for move in disguises if Counter(move.args) != Counter(moment.move.args)]
        for move in rng.sample(others, min(2, len(others))):
            with at(f"{moment}, against {move}"):
                assert told(moment, moment.move) != told(moment, move), "Still a secret"
                compared += 1
    for end in table.ends(2, rng):
        with at(end):
            lines = revealed(list(chain.from_iterable(end.played.steps)), voice)
            assert not any(map(NOT_TOLD_OPENLY.search, lines)), (
                f"Not told openly: {next(filter(NOT_TOLD_OPENLY.search, lines))}"
            )
    assert compared, "No secret move was tried"


def test_a_finished_game_is_told_with_no_secrets(table, rng):
    require(table, "recap")
    check_revealed(table, rng)


@pytest.mark.parametrize(
    ("revealed", "complaint"),
    [(lambda events, voice: ["Somebody bid."], "Still a secret"), (words.story, "Not told openly")],
    ids=["without the card", "to the bidder alone"],
)
def test_a_secret_that_is_not_revealed_is_caught(revealed, complaint, rng):
    check_revealed(dressed_table(), rng)
    with pytest.raises(AssertionError, match=complaint):
        check_revealed(dressed_table("recap.revealed", revealed), rng)


def test_a_playback_tells_each_frame(table, rng):
    require(table, "playback")
    playback, frames = table.game.presenter.playback, 0
    for moment, language in zip((*table.moments(9, rng), *table.ends(1, rng)), cycle(LANGUAGES)):
        viewing = Viewing.at(table.game, moment, rng.choice(table.viewers), language)
        with at(f"{moment}, viewer {viewing.viewer}, in {language}"):
            for label in viewing.playback_label():
                check_text(label, table.seats, BUTTON_CHARACTERS)
                assert viewing.frames(), "A button with nothing to watch"
            for frame in viewing.frames():
                for say in (playback.tell, playback.picture_text):
                    check_text("\n".join(say(frame, viewing.voice)), table.seats)
                frames += 1
    assert frames, "No frame in any game"
