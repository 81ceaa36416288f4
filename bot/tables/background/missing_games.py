"""The tables of a game that is not installed. They wait, and go on when it is back."""

from contextlib import suppress

from sqlalchemy import Connection

from bot import games
from bot.store import outbox, settings, tables
from bot.tables import transaction
from bot.tables.errors import Broken, Denied
from bot.tables.session import Moment

_FACT = "missing games"


def counts(db: Connection) -> dict[str, int]:
    """How many open tables each game has that is not installed."""
    missing = sorted(set(tables.games_played(db)) - set(games.installed()))
    return {key: count for key in missing if (count := len(tables.open_of_game(db, key)))}


def review(db: Connection, moment: Moment) -> dict[str, int]:
    """At a start: set aside the tables of games that went, and wake those of games that came."""
    missing, before = counts(db), (settings.fact(db, _FACT) or "").split()
    for key in sorted({*missing, *before}):
        for table_id in tables.open_of_game(db, key):
            with suppress(Broken, Denied), transaction.changing(db, table_id, moment) as session:
                if key not in missing:  # opening the table has ended its wait
                    outbox.hurry(db, table_id, moment.now)
                elif session.details.missing_since is None:
                    session.details.missing_since = moment.now
    if sorted(missing) != before:
        settings.save_fact(db, _FACT, " ".join(sorted(missing)))
    return missing


def sentence(key: str, count: int) -> str:
    """For whoever hosts the bot."""
    return f"The game {key} is not installed. Its open tables ({count:,}) wait until it is."
