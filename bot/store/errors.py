"""Why the database could not be used."""


class StoreError(Exception):
    """The database cannot be used. The message says why, to whoever hosts the bot."""


class Unavailable(StoreError):
    """The database is locked, full or out of reach for now. The work was not done."""


class Uncertain(Unavailable):
    """The connection broke during the commit, so the work may have been done."""
