"""Time in which the bot could not hear a table's server, which counts against nobody."""

from sqlalchemy import Connection

from bot.store import uptime
from bot.store.models import Details
from bot.tables import clocks
from bot.tables.waking_hours import without


def credit(db: Connection, details: Details, shard_id: int) -> None:
    """Move a table's times by each outage that is new to it. Opening a table does this."""
    outages = uptime.outages_since(db, shard_id, details.credited_until)
    if not outages:
        return
    details.credited_until = back_at = max(end for _, end in outages)

    def moved(since: float) -> float:
        return since + sum(max(0, end - max(start, since)) for start, end in outages)

    for chair in details.chairs:
        if chair.running_since is not None and chair.running_since < back_at:
            clocks.stop(chair, back_at)
            chair.running_since = back_at
        chair.ran = [part for span in chair.ran for part in without(span, outages)]
        chair.asked_at = chair.asked_at and moved(chair.asked_at)
    for guest in details.guests:
        guest.active_at = moved(guest.active_at)
    for vote in details.votes:
        vote.opened_at = moved(vote.opened_at)
    details.touched_at = moved(details.touched_at)
    details.deserted_at = details.deserted_at and moved(details.deserted_at)
