"""The characters that a player kept, for their record."""

from collections.abc import Sequence

from bot.engine import Event, Seat, Voice
from bot.games.citadels.presenter import names
from bot.games.citadels.rules.components import CHARACTER_BY_KEY
from bot.games.citadels.rules.events import YouPicked


def heading(voice: Voice) -> str:
    return voice.say("By character")


def played(events: Sequence[Event], seat: Seat) -> list[str]:
    return [e.character.key for e in events if isinstance(e, YouPicked) and e.seat == seat]


def name(key: str, voice: Voice) -> str:
    return names.signed_character(CHARACTER_BY_KEY[key], voice)
