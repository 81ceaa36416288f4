"""The checks on coaching fail when a fault is planted."""

import pytest

from bot.engine import Lesson
from bot.testing.secrecy import Leak
from bot.testing.topics import coaching
from tests.suite.dressed import dressed_table
from tests.suite.test_secrecy import with_rules


@pytest.mark.parametrize("show", [lambda it: Lesson("bid", it), lambda it: Lesson(it, "Bid.")])
def test_a_secret_in_a_lesson_or_in_its_choice_is_caught(show, rng):
    secrets = []
    honest = dressed_table("coach.lessons", lambda *given: [show(secrets[-1])])

    def view(state, viewer):
        secrets.append(repr(honest.kit.secret(state, viewer)))
        return honest.rules.view(state, viewer)

    coaching.check_lessons_keep_secrets(dressed_table(), rng)
    with pytest.raises(Leak, match="in the lessons of"):
        coaching.check_lessons_keep_secrets(with_rules(honest, view=view), rng)


@pytest.mark.parametrize(
    ("texts", "fault"),
    [([], "Nothing explains"), (["札" * 61], "one short line"), (["You should bid."], "advice")],
)
def test_a_lesson_that_is_missing_long_or_advice_is_caught(texts, fault, rng):
    table = dressed_table("coach.lessons", lambda *given: [Lesson("bid", it) for it in texts])
    with pytest.raises(AssertionError, match=fault):
        coaching.test_each_decision_has_short_lessons_that_do_not_advise(table, rng)
