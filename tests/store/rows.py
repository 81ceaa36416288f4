"""Rows to fill a database with."""

from sqlalchemy import BigInteger, Boolean, Double, Integer, LargeBinary, insert, select

from bot.store import tables
from bot.store.models import Details, Pace, Place, Status, Table
from bot.store.schema import metadata

SNOWFLAKE = 2**62 + 12345
"""A Discord id that neither 32 bits nor a float can hold."""

SAMPLES = {
    BigInteger: SNOWFLAKE,
    Integer: 7,
    Boolean: True,
    Double: 1_800_000_000.125,
    LargeBinary: b"\x00\xff{}",
}


def add_table(db, **fields):
    details = Details(place=Place(SNOWFLAKE), language="ja", pace=Pace.DAILY, options={})
    usual = {"game": "bids", "status": Status.PLAYING, "guild_id": SNOWFLAKE, "details": details}
    return tables.add(db, Table(id=0, **usual | fields))


def fill(db):
    """Put a row with every column set into every table, whatever the schema has come to be."""
    table_id = add_table(db, snapshot=b"state", due_at=5.0)
    parents = {"table_id": table_id}
    for table in metadata.sorted_tables:
        if table.name != "tables":
            row = {c.name: SAMPLES.get(type(c.type), "字 '") for c in table.c if c.name != "id"}
            added = db.execute(insert(table), row | {k: v for k, v in parents.items() if k in row})
            if table.name == "activities":
                parents["activity_id"] = added.inserted_primary_key[0]
    return table_id


def everything(db):
    return {
        table.name: db.execute(select(table).order_by(*table.primary_key)).all()
        for table in metadata.sorted_tables
    }
