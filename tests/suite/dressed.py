"""Bids with bands, a recap and a playback: a presenter in which tests can plant faults."""

from dataclasses import replace
from types import SimpleNamespace

from bot.drawing import Canvas
from bot.engine import Lesson, Screen
from bot.testing.playing import table_of
from tests.example_game import words
from tests.example_game.rules import Won
from tests.suite.catalogue import EXAMPLE


def band(text, height=40, y=8):
    canvas = Canvas(height)
    canvas.text(8, y, text, width=370)
    return canvas.picture("The points taken")


def _standing(view, recent, voice):
    return band(str([sum(cards) for cards in view.taken]))


def _screen(view, decision, draft, voice):
    plain = words.screen(view, decision, draft, voice)
    return Screen(plain.lines, plain.controls, words.lines(view, voice))


def _revealed(events, voice):
    return [
        words.story([event], voice)[0]
        if isinstance(event, Won)
        else f"{voice.who(event.seen_by[0])} bid {event.card}."
        for event in events
    ]


def _stretches(start, events):
    return [[event] for event in events if isinstance(event, Won)]


_PARTS = {
    "board": vars(words),
    "panel": {**vars(words), "screen": _screen},
    "artist": {"draw": _standing},
    "bands": {
        "board": lambda *given: [_standing(*given)],
        "table": lambda *given: [_standing(*given)],
        "panel": _standing,
    },
    "recap": {
        "recap": lambda view, events, voice: words.story(events, voice),
        "revealed": _revealed,
    },
    "coach": {"lessons": lambda *given: [Lesson("bid", "The highest bid wins.")]},
    "playback": {
        "label": lambda view, voice: "Last round" if any(view.taken) else "",
        "stretches": _stretches,
        "tell": lambda frame, voice: words.story([frame], voice),
        "draw": lambda frame, voice: band(str(frame.cards)),
        "picture_text": lambda frame, voice: [str(frame.cards)],
    },
}


def dressed_table(planted=None, function=None):
    """Bids for three. `planted` names one function, as "bands.panel", that `function` replaces."""
    parts = {name: SimpleNamespace(**functions) for name, functions in _PARTS.items()}
    if planted:
        part, name = planted.split(".")
        setattr(parts[part], name, function)
    coach = parts.pop("coach")
    game = replace(EXAMPLE, presenter=replace(EXAMPLE.presenter, **parts), coach=coach)
    return replace(table_of(EXAMPLE, 3), game=game)
