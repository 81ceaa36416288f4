"""The bandits that a player led, for their record."""

from collections.abc import Sequence

from bot.engine import Event, Seat, Voice
from bot.games.colt_express.presenter import names
from bot.games.colt_express.rules.components import Bandit
from bot.games.colt_express.rules.events import Joined


def heading(voice: Voice) -> str:
    return voice.say("By bandit")


def played(events: Sequence[Event], seat: Seat) -> list[str]:
    joined = (e for e in events if isinstance(e, Joined) and e.seat == seat)
    return [who.value for event in joined for who in event.bandits]


def name(key: str, voice: Voice) -> str:
    return names.signed_bandit(Bandit(key), voice)
