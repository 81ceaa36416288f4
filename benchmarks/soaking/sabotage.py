"""Ways to break the bot, each of which the soak must notice.

`python -m benchmarks.soaking.sabotage NAME ARGUMENTS…` is `turnwise ARGUMENTS…` with one of them.
"""

import runpy
import sys
from collections.abc import Callable
from itertools import count
from typing import Any
from unittest.mock import patch

from bot.engine import Event
from bot.store.models import Mover
from bot.tables.delivery import parcels
from bot.tables.play import history
from bot.tables.session import TableSession


def forget() -> None:
    """Answer every tenth move without saving it."""
    save, moves = TableSession.save, count(1)

    def save_most(session: TableSession) -> None:
        if not any(row.mover == Mover.PERSON for row in session.rows) or next(moves) % 10:
            save(session)

    patch.object(TableSession, "save", save_most).start()


def repeat() -> None:
    """Send each try of a message with a new nonce."""
    claim = parcels.claim

    def claim_anew(*arguments: Any) -> parcels.Parcel | None:
        if parcel := claim(*arguments):
            parcel.nonce = f"{parcel.now:.6f}"
        return parcel

    patch.object(parcels, "claim", claim_anew).start()


def mute() -> None:
    """Give a message up when its first try fails."""

    def give_up(*arguments: Any) -> None:
        parcels.delivered(*arguments[:3])

    patch.object(parcels, "failed", give_up).start()


def leak() -> None:
    """Tell everyone the events that only the first seat may see."""

    def visible(events: list[Event], viewer: int | None) -> list[Event]:
        return [e for e in events if e.seen_by is None or {0, viewer} & set(e.seen_by)]

    patch.object(history, "visible", visible).start()


SABOTAGES: dict[str, Callable[[], None]] = {
    each.__name__: each for each in (forget, repeat, mute, leak)
}

if __name__ == "__main__":
    SABOTAGES[sys.argv.pop(1)]()
    runpy.run_module("bot.cli", run_name="__main__")
