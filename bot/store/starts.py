"""Each start of the bot, by Discord's clock, and the ids that had been given out until then."""

import msgspec
from sqlalchemy import Connection

from bot.store import serials, settings
from bot.store.database import upsert
from bot.store.schema import facts, outbox

MOST_KEPT = 500
_FACT = "starts"


class Start(msgspec.Struct, array_like=True):
    snowflake: int
    last_ids: dict[str, int]
    """By the name of the database's table."""


def note(db: Connection, snowflake: int) -> list[Start]:
    """Add a start, and return all in order. Of those with the same ids, the last will do."""
    upsert(db, facts, {"name": _FACT, "value": "[]"}, replace=False)
    try:
        known = msgspec.json.decode(settings.fact(db, _FACT, lock=True) or "", type=list[Start])
    except ValueError:
        known = []
    last_ids = {
        each.name: serials.last(db, each) for each in serials.counted() if each is not outbox
    }
    known = [each for each in known if each.snowflake < snowflake and each.last_ids != last_ids]
    known = [*known, Start(snowflake, last_ids)][-MOST_KEPT:]
    settings.save_fact(db, _FACT, msgspec.json.encode(known).decode())
    return known
