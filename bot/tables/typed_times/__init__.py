"""Hours, time zones and days as people type them, in English, Japanese and Chinese."""

from bot.tables.typed_times.days import day_named
from bot.tables.typed_times.hours import quiet_hours, spell_hours
from bot.tables.typed_times.reading import Ambiguous, NotUnderstood
from bot.tables.typed_times.zones import zone_named, zone_of, zones_like

__all__ = [
    "Ambiguous",
    "NotUnderstood",
    "day_named",
    "quiet_hours",
    "spell_hours",
    "zone_named",
    "zone_of",
    "zones_like",
]
