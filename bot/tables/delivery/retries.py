"""When to try again a message that did not go out."""

from bot.tables.waking_hours import DAY, HOUR, MINUTE


def wait_seconds(earlier_failures: int, *, lasting: bool) -> float:
    """Twice as long each time. A `lasting` cause will not go away by itself."""
    first, longest = (HOUR, DAY) if lasting else (1, MINUTE)
    return min(first << min(earlier_failures, 10), longest)
