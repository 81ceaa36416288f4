"""The settings of people and servers. Times are seconds since 1970, in UTC.

These are stored as JSON: a released record only ever gains fields with defaults.
"""

from enum import StrEnum

from msgspec import Struct

from bot.engine import OptionValue
from bot.store.models import Availability, Pace, Span


class Person(Struct, omit_defaults=True):
    user_id: int
    locale: str = ""
    """The language of their Discord, as last seen."""
    language: str = ""
    habits: Availability = Availability()
    confirm: bool = True
    pictures: bool = True
    ranked: bool = True
    dm_channel_id: int | None = None
    welcomed: bool = False
    quiet_set_at: float = 0
    rested: list[Span] = []
    """The quiet hours of the day before that."""
    called_at: float = 0
    """When they were last pinged because a lobby needed players."""
    called_by: str = ""
    """The nonce of that message."""
    coaching: bool | None = None
    """`None` until they have switched it on or off."""
    taught: dict[str, list[str]] = {}
    """By game, the topics of the lessons that they have had."""


class Organisers(StrEnum):
    """Who may create a game night or a league, apart from moderators."""

    EVERYONE = "everyone"
    NOBODY = "moderators"
    ROLE = "role"


class Server(Struct, omit_defaults=True):
    guild_id: int
    channel_ids: list[int] = []
    """Where games may start; anywhere if empty."""
    threads: bool = True
    pace: Pace = Pace.DAILY
    options: dict[str, dict[str, OptionValue]] = {}
    language: str = ""
    role_id: int | None = None
    away_days: int = 14
    games_off: list[str] = []
    """The games that it does not offer, so that one installed later is on."""
    night_organisers: Organisers = Organisers.EVERYONE
    league_organisers: Organisers = Organisers.EVERYONE
    organiser_role_id: int | None = None
    introduced: bool = False
