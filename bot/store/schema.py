"""The database's tables. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)

# SQLite counts up only a key that is declared INTEGER, which has 64 bits there.
Serial = BigInteger().with_variant(Integer, "sqlite")


def _table_id(*, primary_key: bool) -> Column[int]:
    table = ForeignKey("tables.id", ondelete="CASCADE")
    return Column("table_id", BigInteger, table, primary_key=primary_key, nullable=False)


tables = Table(
    "tables",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("game", Text, nullable=False, index=True),
    Column("status", Text, nullable=False),
    Column("guild_id", BigInteger, nullable=False),
    Column("home_id", BigInteger, nullable=False),
    Column("seeking", Boolean, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("state_format", Integer, nullable=False),
    Column("due_at", Double, index=True),
    Column("lease_until", Double, nullable=False),
    Column("lease_owner", Text, nullable=False),
    Column("details", LargeBinary, nullable=False),
    Column("snapshot", LargeBinary),
    Index(None, "guild_id", "status", "seeking"),
    Index(None, "home_id", "status"),
    # Buttons name a table by its id, so the id of a deleted one must never come back.
    sqlite_autoincrement=True,
)

members = Table(
    "members",
    metadata,
    _table_id(primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("seated", Boolean, nullable=False),
    Column("waited_for", Boolean, nullable=False),
    Index(None, "user_id", "seated"),
)

log = Table(
    "log",
    metadata,
    _table_id(primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer),
    Column("move", Text, nullable=False),
    Column("mover", Text, nullable=False),
    Column("events", LargeBinary, nullable=False),
    Column("rules_version", Integer, nullable=False),
    Column("at", Double, nullable=False),
    Column("seconds", Double),
    Column("snapshot", LargeBinary),
    Column("state_format", Integer),
    Column("scores", Text),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", Serial, primary_key=True),
    _table_id(primary_key=False),
    Column("lane", Integer, nullable=False),
    Column("urgency", Integer, nullable=False),
    Column("notice", LargeBinary, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("not_before", Double, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("nonce", Text),
    Column("lease_until", Double, nullable=False),
    Column("lease_owner", Text, nullable=False),
    Index(None, "table_id", "lane"),
    Index(None, "urgency", "not_before"),
    sqlite_autoincrement=True,
)

posts = Table(
    "posts",
    metadata,
    _table_id(primary_key=True),
    Column("key", BigInteger, primary_key=True),
    Column("notices", LargeBinary, nullable=False),
)

reviews = Table(
    "reviews",
    metadata,
    _table_id(primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("asked_at", Double, nullable=False),
    Column("lease_until", Double, index=True),  # null once it is done
    Column("lease_owner", Text, nullable=False),
    Column("found", LargeBinary),
)

people = Table(
    "people",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("ranked", Boolean, nullable=False),
    Column("settings", LargeBinary, nullable=False),
)

servers = Table(
    "servers",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("removed_at", Double, index=True),
    Column("settings", LargeBinary, nullable=False),
)

outcomes = Table(
    "outcomes",
    metadata,
    _table_id(primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("game", Text, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("score", Integer),
    Column("move_seconds", Text, nullable=False),
    Column("place", Integer),
    Column("players", Integer),
    Column("finished_at", Double),
    Column("mu_before", Double),
    Column("mu_after", Double),
    Column("rated_games", Integer),
    Column("roles", Text),
    Index(None, "user_id", "guild_id"),
)

ratings = Table(
    "ratings",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("games", Integer, nullable=False),
)

heartbeats = Table(
    "heartbeats",
    metadata,
    Column("shard_id", Integer, primary_key=True, autoincrement=False),
    Column("beat_at", Double, nullable=False),
)

outages = Table(
    "outages",
    metadata,
    Column("shard_id", Integer, primary_key=True),
    Column("ended_at", Double, primary_key=True),
    Column("began_at", Double, nullable=False),
)

facts = Table(
    "facts",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

activities = Table(
    "activities",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("kind", Text, nullable=False),
    Column("open", Boolean, nullable=False),
    Column("details", LargeBinary, nullable=False),
    Index(None, "guild_id", "kind", "open"),
    sqlite_autoincrement=True,
)


def _activity_id(*, primary_key: bool) -> Column[int]:
    activity = ForeignKey("activities.id", ondelete="CASCADE")
    key, index = primary_key, not primary_key
    return Column("activity_id", BigInteger, activity, primary_key=key, index=index, nullable=False)


participants = Table(
    "participants",
    metadata,
    _activity_id(primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("plays", Boolean, nullable=False),
    Column("won", Boolean, nullable=False),
)

activity_due = Table(
    "activity_due",
    metadata,
    Column("id", Serial, primary_key=True),
    _activity_id(primary_key=False),
    Column("due_at", Double, nullable=False, index=True),
    Column("added_at", Double, nullable=False),
    sqlite_autoincrement=True,
)

activity_outbox = Table(
    "activity_outbox",
    metadata,
    Column("id", Serial, primary_key=True),
    _activity_id(primary_key=False),
    Column("notice", LargeBinary, nullable=False),
    Column("not_before", Double, nullable=False, index=True),
    Column("attempts", Integer, nullable=False),
    Column("nonce", Text),
    Column("lease_until", Double, nullable=False),
    Column("lease_owner", Text, nullable=False),
    sqlite_autoincrement=True,
)

alerts = Table(
    "alerts",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("pace", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
)
