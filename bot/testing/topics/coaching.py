"""The coaching of newcomers and the record by role, for the games that have them."""

import re
from collections.abc import Iterable
from itertools import chain, cycle
from random import Random
from unicodedata import east_asian_width

from bot.engine import Game, fill
from bot.testing.playing import Table, at, part
from bot.testing.screens import BUTTON_CHARACTERS, check_text, long_names
from bot.testing.secrecy import check_shown
from bot.testing.setups import LANGUAGES
from bot.testing.showing import Viewing

MOST_COLUMNS = 120
ADVICE = re.compile(r"\b(should|ought|try to|best to|better|wise|avoid|tip)\b", re.IGNORECASE)


def check_short(lines: Iterable[str], seats: int) -> None:
    for line in lines:
        check_text(line, seats)
        shown = fill(line, long_names(seats)).replace("*", "")
        columns = sum(1 + (east_asian_width(each) in "WF") for each in shown)
        assert "\n" not in line and columns <= MOST_COLUMNS, f"More than one short line: {line}"
        assert not ADVICE.search(line), f"This is advice: {line}"


def test_a_first_game_can_be_set_up_and_has_a_goal(game: Game, language: str) -> None:
    """Let `first_game` give a set-up that the rules allow, and `goal` two short lines."""
    coach = part(game.coach, "coach")
    seats, options = coach.first_game()
    goal = coach.goal(game.rules.settle(seats, options), game.voice(language))
    assert len(goal) == 2
    check_short(goal, seats)


def test_each_decision_has_short_lessons_that_do_not_advise(table: Table, rng: Random) -> None:
    """Give each kind of decision a lesson that states a rule in 120 columns, under one topic."""
    part(table.game.coach, "coach")
    for moment, language in zip(table.moments(60, rng), cycle(LANGUAGES)):
        with at(f"{moment}, in {language}"):
            english, lessons = (
                Viewing.at(table.game, moment, moment.seat, each).lessons()
                for each in ("en", language)
            )
            assert lessons, "Nothing explains this decision"
            assert [each.topic for each in lessons] == [each.topic for each in english]
            check_short((each.text for each in lessons), table.seats)


def check_lessons_keep_secrets(table: Table, rng: Random) -> None:
    shown = [
        check_shown(table, moment, viewer, rng, [Viewing.lessons])
        for moment in table.moments(12, rng)
        for viewer in range(table.seats)
    ]
    assert any(shown), "No lesson was shown"


def test_lessons_keep_secrets(table: Table, rng: Random) -> None:
    """Choose and word lessons from the view and the given events alone."""
    part(table.game.coach, "coach")
    check_lessons_keep_secrets(table, rng)


def test_each_role_has_a_name(table: Table, rng: Random) -> None:
    """Let `name` take every key that `played` can give."""
    roles, named = part(table.game.roles, "roles"), 0
    for end, language in zip(table.ends(6, rng), cycle(LANGUAGES)):
        events, voice = list(chain.from_iterable(end.played.steps)), table.game.voice(language)
        check_text(roles.heading(voice), table.seats, BUTTON_CHARACTERS)
        for seat in range(table.seats):
            for key in roles.played(events, seat):
                check_text(roles.name(key, voice), table.seats)
                named += 1
    assert named, "Nobody had a role in any game"
