"""Hours, time zones and days as people type them, in English, Japanese and Chinese.

Typed moves are read by `move_reader`.
"""

from bot.parsing.days import day_named
from bot.parsing.hours import quiet_hours, spell_hours
from bot.parsing.moments import times_named
from bot.parsing.reading import Ambiguous, NotUnderstood
from bot.parsing.zones import zone_named, zone_of, zones_like

__all__ = [
    "Ambiguous",
    "NotUnderstood",
    "day_named",
    "quiet_hours",
    "spell_hours",
    "times_named",
    "zone_named",
    "zone_of",
    "zones_like",
]
