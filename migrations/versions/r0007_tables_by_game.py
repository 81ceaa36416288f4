"""Find the tables of a game without reading every row."""

from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_index(op.f("ix_tables_game"), "tables", ["game"])
