"""Telling a replayed game in plain text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from bot.engine import Event, Voice, fill, visible
from bot.records.checking import Replayed, step_name
from bot.records.record import BadRecord

_MARKDOWN = re.compile(r"\*\*|^(?:-#|#+) ", re.MULTILINE)
_CONTROL_CODES = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


@dataclass(frozen=True)
class Telling:
    title: str
    story: list[str]
    secrets: list[str]
    standings: list[str]
    verdict: str


def tell(replayed: Replayed, language: str) -> Telling:
    """The game as a spectator saw it, then what was secret, and the result."""
    shared = Voice(language)
    seats = range(len(replayed.result))
    names = [shared.say("Player {number}", number=seat + 1) for seat in seats]
    voice = replayed.game.voice(language, names)
    story, secrets = _narrate(replayed, voice)
    standings = [
        f"{score.place}. {names[seat]}: {score.total:,}"
        for seat, score in sorted(enumerate(replayed.result), key=lambda pair: pair[1].place)
    ]
    title = replayed.game.presenter.wording.title(voice)
    verdict = _verdict(replayed, shared)
    return Telling(title, _plain(story, names), _plain(secrets, names), standings, verdict)


def _narrate(replayed: Replayed, voice: Voice) -> tuple[list[str], list[str]]:
    narrator = replayed.game.presenter.narrator
    events = list(chain.from_iterable(replayed.steps))
    try:
        return narrator.story(visible(events, None), voice), narrator.secrets(events, voice)
    except Exception:
        if replayed.checked:
            raise
        # Unchecked events have the right types, but may hold any values.
        failing = (n for n, step in enumerate(replayed.steps) if not _tells(replayed, step, voice))
        where = next(map(step_name, failing), "the game")
        raise BadRecord(f"The file is damaged: the events of {where} make no sense.") from None


def _tells(replayed: Replayed, events: Sequence[Event], voice: Voice) -> bool:
    try:
        replayed.game.presenter.narrator.story(visible(events, None), voice)
    except Exception:
        return False
    return True


def _verdict(replayed: Replayed, voice: Voice) -> str:
    if replayed.checked:
        return voice.say("Checked: every move and the result match the rules.")
    return voice.say(
        "Could not check this game: it was played under another version of the rules. "
        "The story and the result are as the file has them."
    )


def _plain(lines: Sequence[str], names: Sequence[str]) -> list[str]:
    """Without Markdown, and without codes by which a file could command the terminal."""
    return [_CONTROL_CODES.sub("\ufffd", fill(_MARKDOWN.sub("", line), names)) for line in lines]
