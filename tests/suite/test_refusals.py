"""Whatever is typed is legal, or is refused in words and changes nothing."""

import random
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine import Move
from bot.testing.playing import tables_of
from bot.testing.setups import EFFORT
from bot.testing.topics.refusals import check_refused
from tests.suite.catalogue import game_of


@cache
def moments_and_words(key):
    tables = tables_of(game_of(key))
    moments = [moment for table in tables for moment in table.moments(20, random.Random(key))]
    words = {word for moment in moments for word in (moment.move.verb, *moment.move.args)}
    return moments, sorted(words)


def test_any_typed_text_is_legal_or_refused(game):
    moments, words = moments_and_words(game.key)
    word = st.sampled_from(words) | st.text(max_size=6) | st.integers().map(str)

    @settings(max_examples=80 * EFFORT, derandomize=True, deadline=None, database=None)
    @given(st.integers(0, len(moments) - 1), st.lists(word, max_size=4).map(" ".join))
    def refuse(index, text):
        moment = moments[index]
        typed = (text, f"{moment.move.verb} {text}", f"{moment.move} {text}")
        check_refused(game, moment, [(moment.seat, Move.parse(text)) for text in typed])

    refuse()
