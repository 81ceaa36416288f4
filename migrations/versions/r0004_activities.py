"""Game nights and leagues."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def _serial_id() -> sa.Column[int]:
    return sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False)


def _of_an_activity(table: str) -> list[Any]:
    name = op.f(f"fk_{table}_activity_id")
    return [
        sa.Column("activity_id", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["activity_id"], ["activities.id"], name=name, ondelete="CASCADE"),
    ]


def _index(table: str, *columns: str) -> None:
    op.create_index(op.f(f"ix_{table}_{'_'.join(columns)}"), table, list(columns))


def upgrade() -> None:
    op.create_table(
        "activities",
        _serial_id(),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("open", sa.Boolean(), nullable=False),
        sa.Column("details", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_activities")),
        sqlite_autoincrement=True,
    )
    _index("activities", "guild_id", "kind", "open")
    op.create_table(
        "participants",
        *_of_an_activity("participants"),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("plays", sa.Boolean(), nullable=False),
        sa.Column("won", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("activity_id", "user_id", name=op.f("pk_participants")),
    )
    _index("participants", "user_id")
    op.create_table(
        "activity_due",
        _serial_id(),
        *_of_an_activity("activity_due"),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.Column("added_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_activity_due")),
        sqlite_autoincrement=True,
    )
    _index("activity_due", "activity_id")
    _index("activity_due", "due_at")
    op.create_table(
        "activity_outbox",
        _serial_id(),
        *_of_an_activity("activity_outbox"),
        sa.Column("notice", sa.LargeBinary(), nullable=False),
        sa.Column("not_before", sa.Double(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("nonce", sa.Text(), nullable=True),
        sa.Column("lease_until", sa.Double(), nullable=False),
        sa.Column("lease_owner", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_activity_outbox")),
        sqlite_autoincrement=True,
    )
    _index("activity_outbox", "activity_id")
    _index("activity_outbox", "not_before")
