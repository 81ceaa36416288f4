"""Make every open table due, so that it takes the rules on pauses, proposals and departures."""

from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.execute("UPDATE tables SET due_at = 1 WHERE status IN ('lobby', 'playing')")
