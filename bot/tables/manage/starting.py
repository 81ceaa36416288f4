"""From a lobby to its game, once everyone is ready."""

from bot.engine import SeededChance
from bot.store.models import Pace, Status, Table
from bot.store.notices import Announce, News, OpenThread, ShowLobby
from bot.tables import rights
from bot.tables.errors import Denied, Reason
from bot.tables.manage import ready, seats
from bot.tables.play import pings, step
from bot.tables.rights import Act
from bot.tables.session import Caller, TableSession
from bot.tables.waking_hours import DAY

HOST_AWAITED_SECONDS = DAY


def players_may_start_at(table: Table) -> float | None:
    """From when the others need not wait for a host who may be gone.

    Only in a lobby that strangers are sent to, and that would never start by itself.
    """
    details = table.details
    if details.reserved or details.wanted or details.fill:
        return None
    others = set(table.players()) - {details.host}
    return details.touched_at + HOST_AWAITED_SECONDS if others else None


def _require_right(session: TableSession, caller: Caller) -> None:
    try:
        rights.require(session, caller, Act.START)
    except Denied:
        at = players_may_start_at(session.table)
        if at is None or session.table.seat_of(caller.user_id) is None:
            raise
        if session.now < at:
            raise Denied(Reason.HOST_AWAITED, again_at=int(at)) from None


def start(session: TableSession, caller: Caller) -> None:
    session.require(Status.LOBBY)
    _require_right(session, caller)
    table, details = session.table, session.details
    if len(table.chairs) < (fewest := session.rules.players[0]):
        raise Denied(Reason.TOO_FEW, fewest=fewest)
    if not table.players():
        raise Denied(Reason.NO_PERSON)
    if caller.channel_id == details.place.channel_id and not caller.may_post:
        raise Denied(Reason.CANNOT_POST)
    if (number := table.guest_number(caller.user_id)) is not None:
        details.guests[number].terms = ""
    details.touched_at = session.now
    when_ready(session)


def when_ready(session: TableSession) -> None:
    session.rules.settle(len(session.table.chairs), session.details.options)  # for its refusal
    if ready.everyone_is(session, live=session.details.pace is Pace.LIVE):
        begin(session)


def answer(session: TableSession, caller: Caller, terms: str) -> None:
    """The Ready button. After a check has failed, it asks anew where the lobby could start."""
    table, details = session.table, session.details
    if not table.open:
        raise Denied(Reason.OVER)
    number = session.player_number(caller)
    pings.forgive(session, f"ready {number}")
    if table.status is not Status.LOBBY:
        return
    if terms != ready.terms_of(table):
        raise Denied(Reason.NEW_TERMS)
    details.guests[number].terms = ""
    if details.ready is None and len(table.chairs) == details.wanted:
        when_ready(session)
    elif details.ready is None and number == details.host:
        start(session, caller)


def review(session: TableSession) -> None:
    """Begin if the last answer to a check has come."""
    table, check = session.table, session.details.ready
    if table.status is Status.LOBBY and check and not ready.missing(table, check, session.now):
        begin(session)


def begin(session: TableSession, *, shuffle: bool = True) -> None:
    """Start the game now, and ask nobody. For a live table, follow it with `pace.go_live`."""
    details = session.details
    details.options = session.rules.settle(len(details.chairs), details.options)
    if shuffle:
        details.chairs = SeededChance(session.secret("seats")).shuffled("seats", details.chairs)
    session.table.status, details.ready, details.stopped_at = Status.PLAYING, None, None
    if details.rated and session.table.solo:
        details.rated, details.hints = False, True
    show(session)
    if details.place.wants_thread:
        session.tell(OpenThread())
    details.fill = None
    if not session.table.solo or details.night_id or details.league_id:
        session.tell(Announce(News.STARTED, to=tuple(sorted(session.table.players()))))
    step.set_up(session)
    for seat, guest in session.table.people().items():
        guest.seat = seat
        seats.review_absence(session, seat)


def show(session: TableSession) -> None:
    """Bring the lobby's message up to date. A table in a DM has none."""
    told = any(isinstance(notice, ShowLobby) for notice in session.notices)
    if not told and not session.table.in_dm:
        session.tell(ShowLobby())
