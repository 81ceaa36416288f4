"""Bringing a table that an earlier release left open under today's rules."""

from bot.store.models import RULES_OF_TABLES, Motion
from bot.tables.clocks import LONGEST_PAUSE_DAYS
from bot.tables.manage import pace, votes
from bot.tables.session import TableSession


def apply(session: TableSession) -> None:
    """Every seat and open proposal stays. What had no end gets its whole time from now."""
    table, details = session.table, session.details
    if details.version >= RULES_OF_TABLES or not table.open:
        return
    details.version = RULES_OF_TABLES
    players = table.players()
    for number, guest in enumerate(details.guests):
        guest.sat = number in players or guest.seat is not None
        if guest.seat is not None and number not in players:
            guest.left_at = session.now
    holders = {chair.holder for chair in table.chairs}
    for vote in details.votes:
        # Those who were pinged then are not pinged again, and are left out by no silence.
        present = (n for n in players if n in holders and n not in vote.asleep)
        since = vote.opened_at - votes.SILENCE_SECONDS
        vote.asked = [n for n in present if details.guests[n].active_at > since]
        if vote.motion is Motion.PAUSE:
            vote.value = str(LONGEST_PAUSE_DAYS)
    if details.paused:
        pace.pause(session, LONGEST_PAUSE_DAYS)
