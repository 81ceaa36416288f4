"""The ids that the database counts up. Buttons name rows by them, so none may come back."""

from sqlalchemy import Connection, Table, text

from bot.store.schema import metadata


def counted() -> list[Table]:
    return [table for table in metadata.sorted_tables if "id" in table.c]


def last(db: Connection, table: Table) -> int:
    """The highest id ever given out, which may belong to a row that is gone."""
    if db.dialect.name == "sqlite":
        query = "SELECT seq FROM sqlite_sequence WHERE name = :name"
    else:
        query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(:name, 'id')::regclass)"
    return db.scalar(text(query), {"name": table.name}) or 0


def count_on(db: Connection, table: Table, last_id: int) -> None:
    """Give out only higher ids from now on."""
    values = {"name": table.name, "last": last_id}
    if db.dialect.name == "sqlite":
        db.execute(text("DELETE FROM sqlite_sequence WHERE name = :name"), values)
        db.execute(text("INSERT INTO sqlite_sequence VALUES (:name, :last)"), values)
    elif last_id:
        db.execute(text("SELECT setval(pg_get_serial_sequence(:name, 'id'), :last)"), values)
