"""The last person at a table claims the win, and computers play the game out."""

from bot.engine import Level
from bot.store.models import GuestNumber, Status, Table
from bot.store.notices import Announce, News
from bot.tables import rights
from bot.tables.errors import Denied, Reason
from bot.tables.manage import seats
from bot.tables.play import pings
from bot.tables.rights import Act
from bot.tables.session import Caller, TableSession
from bot.tables.waking_hours import DAY

UNCLAIMED_SECONDS = 3 * DAY
"""For how long a lost seat can be taken back before it counts as given up."""


def claimable_at(table: Table) -> float | None:
    """From when the one player who is left may claim, if there is just one."""
    details, players = table.details, table.players()
    if table.status is not Status.PLAYING or len(players) != 1 or details.claimed_by is not None:
        return None
    others = [guest for n, guest in enumerate(details.guests) if guest.began and n not in players]
    waits = (0 if g.resigned or g.gone else g.left_at + UNCLAIMED_SECONDS for g in others)
    return max(waits, default=None)


def claim(session: TableSession, caller: Caller) -> None:
    session.require(Status.PLAYING)
    rights.require(session, caller, Act.CLAIM)
    details, number = session.details, session.player_number(caller)
    if details.claimed_by is not None:
        raise Denied(Reason.CLAIMED)
    if (at := claimable_at(session.table)) is None:
        raise Denied(Reason.NOT_LAST)
    if at > session.now:
        raise Denied(Reason.CLAIM_LATER, again_at=int(at))
    rights.confirm(caller)
    details.claimed_by, details.votes, details.ready = number, [], None
    details.paused, details.paused_until = False, None
    _leave_to_computers(session, number)
    session.tell(Announce(News.CLAIMED, (number,)))


def _leave_to_computers(session: TableSession, number: GuestNumber) -> None:
    session.details.guests[number].away = None
    for seat, chair in enumerate(session.table.chairs):
        if chair.owner == number:
            chair.kept = True
            seats.hand_over(session, seat, None)
        if chair.level is Level.HARD:  # nobody is left to wait for its thinking
            chair.level = Level.NORMAL


def due_at(table: Table, now: float) -> float | None:
    at = claimable_at(table)
    if table.details.claim_told:
        return now if at is None or at > now else None
    return at


def offer(session: TableSession, heard_until: float) -> None:
    """Tell the last player once that they may claim."""
    table, details = session.table, session.details
    at = claimable_at(table)
    told, details.claim_told = details.claim_told, at is not None and at <= heard_until
    if details.claim_told and not told:
        last = tuple(table.players())
        session.tell(
            Announce(News.CLAIMABLE, last, to=last if pings.allow(session, "claim", 1) else ())
        )
