"""Recaps, playbacks and the telling of a finished game, for the games that have them."""

import re
from collections import Counter
from itertools import chain, cycle
from random import Random

from bot.engine import Move
from bot.testing.playing import Moment, Table, at, part
from bot.testing.screens import BUTTON_CHARACTERS, check_lines, check_text
from bot.testing.secrecy import disguises_of
from bot.testing.setups import LANGUAGES
from bot.testing.showing import Viewing

NOT_TOLD_OPENLY = re.compile(r"\b(in secret|you|your)\b", re.IGNORECASE)
"""A replay has no secrets, and its reader may be anyone."""


def test_any_run_of_moves_can_be_recapped_and_revealed(table: Table, rng: Random) -> None:
    """Let `recap` and `revealed` give a list of lines for any run of events, even an empty one."""
    recap = part(table.game.presenter.recap, "recap")
    for moment, language in zip((*table.moments(15, rng), *table.ends(1, rng)), cycle(LANGUAGES)):
        played, voice, seat = moment.played, table.game.voice(language), rng.randrange(table.seats)
        stop = moment.number + 1
        first = max(0, stop - rng.choice((0, 1, 4, 20, stop)))
        with at(f"{played}, steps {first} to {stop}, seat {seat}, in {language}"):
            view = table.rules.view(moment.state(), seat)
            check_lines(recap.recap(view, played.seen(seat, first, stop), voice), table.seats)
            everything = list(chain.from_iterable(played.steps[first:stop]))
            check_lines(recap.revealed(everything, voice), table.seats)


def check_revealed(table: Table, rng: Random) -> None:
    """Moves that looked alike during the game are told apart after it."""
    revealed, voice = part(table.game.presenter.recap, "recap").revealed, table.game.voice()

    def told(moment: Moment, move: Move) -> list[str]:
        step = table.rules.play(moment.state(), moment.seat, move, moment.chance())
        return revealed(step.events, voice)

    compared = 0
    for moment in table.moments(50, rng):
        disguises = disguises_of(table, moment, None, rng)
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
    assert compared or not table.kit.disguises, "No secret move was tried"


def test_a_finished_game_is_told_with_no_secrets(table: Table, rng: Random) -> None:
    """Let `revealed` name each secret move in full, and address nobody as 'you'."""
    check_revealed(table, rng)


def test_a_playback_tells_each_frame(table: Table, rng: Random) -> None:
    """Give each frame a text, and a `label` only while there is something to watch."""
    playback, frames = part(table.game.presenter.playback, "playback"), 0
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
