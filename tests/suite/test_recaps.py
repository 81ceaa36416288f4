"""The suite catches a finished game that keeps a secret."""

import pytest

from bot.testing.topics.recaps import check_revealed
from tests.example_game import words
from tests.suite.dressed import dressed_table


@pytest.mark.parametrize(
    ("revealed", "complaint"),
    [(lambda events, voice: ["Somebody bid."], "Still a secret"), (words.story, "Not told openly")],
    ids=["without the card", "to the bidder alone"],
)
def test_a_secret_that_is_not_revealed_is_caught(revealed, complaint, rng):
    check_revealed(dressed_table(), rng)
    with pytest.raises(AssertionError, match=complaint):
        check_revealed(dressed_table("recap.revealed", revealed), rng)
