"""The tables' side of a waiting panel that redraws itself when its player's turn comes."""

from dataclasses import dataclass

from sqlalchemy import Connection

from bot.store import outbox, settings
from bot.store.settings_models import Person
from bot.tables import transaction
from bot.tables.delivery.parcels import Parcel
from bot.tables.play import calls, undo
from bot.tables.play.views import TableView, table_view
from bot.tables.session import Moment, TableSession


@dataclass
class Redraw:
    seen: TableView
    person: Person


def prepare(db: Connection, moment: Moment, table_id: int, user_id: int) -> Redraw | None:
    """Someone's panel, if they hold a seat and it is asked now. It is no sign of life from them."""
    session = TableSession.open(db, table_id, moment, lock=True)
    seen = table_view(session, user_id)
    if seen.decision is None:
        return None
    if undo.close_if_seen(session.table, user_id):
        transaction.close(session)
    return Redraw(seen, settings.person(db, user_id) or Person(user_id))


def replaced_call(db: Connection, moment: Moment, parcel: Parcel, shown: TableView) -> None:
    """A redraw was shown in place of this message. The call is held until a press, or its time."""
    assert shown.seat is not None
    with transaction.changing(db, parcel.table.id, moment) as session:
        outbox.remove(db, parcel.lane, parcel.rows[-1].id)
        chair = session.table.chairs[shown.seat]
        if chair.asked and chair.number == shown.chair.number:
            calls.hold(chair, session.now)
