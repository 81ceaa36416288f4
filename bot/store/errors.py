"""Why the database could not be used."""


class StoreError(Exception):
    """The database cannot be used. The message says why, to whoever hosts the bot."""


class Unavailable(StoreError):
    """The database is locked, full or out of reach for now. The work was not done."""


class Uncertain(Unavailable):
    """No answer came to the commit, so the work may have been done."""


class Damaged(Unavailable):
    """SQLite cannot make sense of its file."""

    def __init__(self, found: str) -> None:
        super().__init__(f"{found}\nIt is damaged. Restore a backup.")


class BadQuery(StoreError):
    """The database refused our SQL. That is a fault of ours, which waiting will not mend."""
