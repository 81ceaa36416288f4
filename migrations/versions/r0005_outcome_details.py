"""Give each outcome its place and time, and room for its rating and roles."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_COLUMNS: dict[str, sa.types.TypeEngine[Any]] = {
    "place": sa.Integer(),
    "players": sa.Integer(),
    "finished_at": sa.Double(),
    "mu_before": sa.Double(),
    "mu_after": sa.Double(),
    "rated_games": sa.Integer(),
    "roles": sa.Text(),
}
_BATCH = 500
_FINISHED = sa.text(
    "SELECT id, details FROM tables WHERE status = 'finished' AND id > :id ORDER BY id LIMIT :most"
)
_PLACE = sa.text(
    "UPDATE outcomes SET place = :place, players = :players"
    " WHERE table_id = :table AND user_id = :user"
)


def upgrade() -> None:
    for name, kind in _COLUMNS.items():
        op.add_column("outcomes", sa.Column(name, kind))
    op.execute(
        "UPDATE outcomes SET finished_at ="
        " (SELECT max(log.at) FROM log WHERE log.table_id = outcomes.table_id)"
    )
    db, last = op.get_bind(), 0
    while batch := db.execute(_FINISHED, {"id": last, "most": _BATCH}).all():
        last = batch[-1].id
        if rows := [row for table in batch for row in _rows(table.id, table.details)]:
            db.execute(_PLACE, rows)


def _rows(table_id: int, details: bytes) -> list[dict[str, int]]:
    try:
        places, players = _places(json.loads(details))
    except (ValueError, LookupError, TypeError, AttributeError):
        return []  # a damaged table keeps its outcomes, without places
    return [
        {"table": table_id, "user": user_id, "place": place, "players": players}
        for user_id, place in places.items()
    ]


def _places(details: dict[str, Any]) -> tuple[dict[int, int], int]:
    """Each person's place, and of how many, as the result shows them: those who left come last."""
    guests, claimant = details["guests"], details.get("claimed_by")
    stayed = [
        (owner, 0 if owner is not None and owner == claimant else score["place"])
        for chair, score in zip(details["chairs"], details["result"], strict=True)
        if (owner := chair.get("owner")) is None or "holder" in chair or chair.get("kept")
    ]
    places = {n: 1 + sum(r < rank for _, r in stayed) for n, rank in stayed if n is not None}
    began = (n for n, guest in enumerate(guests) if "seat" in guest and not guest.get("substitute"))
    left = dict.fromkeys((n for n in began if n not in places), len(stayed) + 1)
    by_id = {guests[n]["user_id"]: place for n, place in (places | left).items()}
    return by_id, len(stayed) + len(left)
