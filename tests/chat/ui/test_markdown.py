"""The text that people can put into a message."""

import re

from hypothesis import given
from hypothesis import strategies as st

from bot.chat.ui import markdown


@given(st.text(st.sampled_from("a1. -*_~|`<>#@[]():\\\n&t") | st.characters(), max_size=40))
def test_escaped_text_shows_as_typed_and_has_no_markup_left(text):
    escaped = markdown.escape(text)
    shown = re.sub(r"\\(.)", r"\1", escaped).replace("@\u200b", "@")
    assert shown == markdown.plain(text)
    assert not re.search(r"[*_~|`<>#\[]|@(?!\u200b)", re.sub(r"\\.", "", escaped))


@given(st.text(st.sampled_from("a名🎲"), max_size=30), st.integers(1, 30))
def test_clipped_text_fits_and_splits_no_character(text, most):
    clipped = markdown.clip(text, most)
    assert markdown.size(clipped) <= most and text.startswith(clipped.removesuffix("…"))
