"""An activity's side of a delivery: claiming one message, and noting how it went."""

import secrets
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection

from bot.community.session import ActivitySession, open_session
from bot.store import activity_outbox, settings
from bot.store.activity_models import Activity, Board, Night, Number, ShowCard, Stage, Tell, Topic
from bot.store.activity_outbox import Row
from bot.store.models import Availability, Table
from bot.store.settings_models import Server
from bot.tables import finding
from bot.tables.delivery import retries
from bot.tables.session import Caller, Moment
from bot.tables.waking_hours import HOUR, MINUTE, quiet_until

LEASE_SECONDS = 60
EDIT_CAP_SECONDS = 5 * MINUTE
_BEFORE_THE_NIGHT = (Topic.NIGHT_SOON, Topic.NIGHT_MOVED)


@dataclass
class Post:
    """One message to send, with all that it takes to word it."""

    row: Row
    activity: Activity
    tables: list[Table] = field(default_factory=list)
    server: Server | None = None
    """For a board."""


def ready(db: Connection, now: float, owner: str, most: int) -> list[int]:
    return activity_outbox.ready(db, now, owner, most)


def claim(db: Connection, moment: Moment, activity_id: int, owner: str) -> Post | None:
    """Fix the words and the nonce of the next message, so that every try sends the same."""
    session: ActivitySession[Any] = open_session(db, moment, activity_id, lock=True)
    rows, now = activity_outbox.waiting(db, activity_id), moment.now
    if any(row.lease_until > now and row.lease_owner != owner for row in rows):
        return None
    if not session.has_game:
        hold_back(db, moment, activity_id)
        return None
    for row in (each for each in rows if each.not_before <= now):
        notice = row.notice if isinstance(row.notice, ShowCard) else _for_now(session, row.notice)
        if notice is None:
            activity_outbox.remove(db, row.id)
            continue
        nonce = row.nonce or secrets.token_hex(12)
        row = row._replace(notice=notice, nonce=nonce)
        activity_outbox.claim(db, row._replace(lease_until=now + LEASE_SECONDS, lease_owner=owner))
        if isinstance(session.details, Board):
            guild_id = session.activity.guild_id
            tables = finding.open_tables(db, guild_id, now, None)
            return Post(row, session.activity, tables, settings.server(db, guild_id))
        if isinstance(notice, ShowCard):
            return Post(row, session.activity, tables_shown(session))
        return Post(row, session.activity, session.tables(notice.table_ids))
    return None


def tables_shown(session: ActivitySession[Any], caller: Caller | None = None) -> list[Table]:
    """The tables on a card. A league's are too many, and each player is shown their own."""
    return session.tables(session.details.table_ids) if isinstance(session.details, Night) else []


def _for_now(session: ActivitySession[Any], notice: Tell) -> Tell | None:
    """What is still worth saying, without those in their quiet hours, who hear it on waking."""
    if notice.until <= session.now or _overtaken(session, notice):
        return None
    awake: list[Number] = []
    asleep: dict[float, list[Number]] = defaultdict(list)
    for number in notice.people:
        if (person := session.details.people.get(number)) and person.user_id:
            known = settings.person(session.db, person.user_id)
            at = quiet_until(known.habits if known else Availability(), session.now)
            (asleep[at] if at > session.now else awake).append(number)
    for at, people in asleep.items():
        if at < notice.until:
            later = replace(notice, people=tuple(people), repeated=True)
            activity_outbox.add(session.db, session.activity.id, later, at)
    return replace(notice, people=tuple(awake)) if awake or not notice.repeated else None


def _overtaken(session: ActivitySession[Any], notice: Tell) -> bool:
    night = session.details
    if not isinstance(night, Night):
        return False
    if notice.topic is Topic.READY_CHECK:
        return night.stage is not Stage.READY_CHECK
    as_told = (night.stage, night.starts_at) == (Stage.SIGN_UP, notice.at)
    return notice.topic in _BEFORE_THE_NIGHT and not as_told


def delivered(db: Connection, moment: Moment, post: Post, card_id: int | None = None) -> None:
    """`card_id` is that of a card that was posted anew."""
    session: ActivitySession[Any] = open_session(db, moment, post.activity.id, lock=True)
    activity_outbox.remove(db, post.row.id)
    now, sent = session.details, post.activity.details
    if not isinstance(post.row.notice, ShowCard):
        return
    if now.old_card == sent.old_card:
        now.old_card = None
    if card_id and (now.card_id, now.place) == (sent.card_id, sent.place):
        now.card_id = card_id
    elif card_id:  # it was to be posted anew or elsewhere meanwhile
        now.old_card = now.old_card or (sent.place.channel_id, card_id)
    session.save()


def failed(db: Connection, moment: Moment, post: Post, lasting: bool) -> None:
    """Try again later. What cannot be shown of an activity that is over is given up."""
    if lasting and not post.activity.open:
        activity_outbox.remove(db, post.row.id)
        return
    wait = retries.wait_seconds(post.row.attempts, lasting=lasting)
    activity_outbox.put_off(db, post.row.id, moment.now + wait, post.row.attempts + 1)


def edited_too_often(db: Connection, moment: Moment, post: Post) -> None:
    """Discord caps the edits of old messages. Wait that out, longer each time."""
    wait = min(EDIT_CAP_SECONDS * (post.row.attempts + 1), HOUR)
    activity_outbox.put_off(db, post.row.id, moment.now + wait, post.row.attempts + 1)


def hold_back(db: Connection, moment: Moment, activity_id: int) -> None:
    """Put off messages that could not even be made."""
    activity_outbox.put_off_all(db, activity_id, moment.now + HOUR)
