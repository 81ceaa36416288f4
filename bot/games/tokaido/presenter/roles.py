"""The traveller that a player went as, for their record."""

from collections.abc import Sequence

from bot.engine import Event, Seat, Voice
from bot.games.tokaido.presenter import names
from bot.games.tokaido.rules.components import Traveller
from bot.games.tokaido.rules.events import SetOut


def heading(voice: Voice) -> str:
    return voice.say("By traveller")


def played(events: Sequence[Event], seat: Seat) -> list[str]:
    set_out = (e for e in events if isinstance(e, SetOut) and e.seat == seat)
    return [event.traveller.value for event in set_out if event.traveller]


def name(key: str, voice: Voice) -> str:
    return names.card(Traveller(key), voice)
