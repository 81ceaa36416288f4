"""How each of a person's tables stands for them, for `/games`."""

from enum import StrEnum

from bot.chat.ui import markdown
from bot.engine import Voice, mark
from bot.store.models import Status, Table
from bot.tables import clocks, rights
from bot.tables.manage import claims, ready, votes


class Section(StrEnum):
    """In the order in which they are shown."""

    TURN = mark("**Your turn**")
    ANSWER = mark("**Waiting for your answer**")
    LOST = mark("**Seats that you can take back**")
    STOPPED = mark("**Paused**")
    STAND_IN = mark("**The computer stands in**")
    WAITING = mark("**Waiting for others**")
    LOBBY = mark("**Not started yet**")


def standing(table: Table | None, user_id: int, voice: Voice, now: float) -> tuple[Section, str]:
    """Where to list a table, and what to say of it. `None` is one that cannot be read."""
    number = table.guest_number(user_id) if table else None
    if table is None or number is None or table.details.aside:
        return Section.STOPPED, voice.say("something is wrong with it, and its clocks stand")
    details = table.details
    only_hosts = rights.organises(table, user_id)
    if not only_hosts and number not in table.players():
        return Section.LOST, voice.say("the computer plays it, and anyone may take it over")
    if details.place.trouble:
        return Section.STOPPED, voice.say("I cannot post there, so its clocks stand: see its panel")
    if only_hosts:
        begun = Section.STOPPED if details.paused else Section.WAITING
        section = Section.LOBBY if table.status is Status.LOBBY else begun
        return section, voice.say("you host it without playing")
    seat = table.seat_of(user_id)
    if seat is not None and table.moving and table.chairs[seat].asked:
        return Section.TURN, _deadline(table, [seat], voice, now)
    if details.ready and number in ready.missing(table, details.ready, now):
        return Section.ANSWER, voice.say("are you ready?")
    if any(number in votes.awaited(table, vote, now) for vote in details.votes):
        return Section.ANSWER, voice.say("there is a proposal")
    if table.status is Status.LOBBY:
        return Section.LOBBY, ""
    if details.paused:
        return Section.STOPPED, _until(details.paused_until, voice)
    if away := seat is None and details.guests[number].away:
        return Section.STAND_IN, _until(away[1], voice)
    return Section.WAITING, _deadline(table, table.waited_for(), voice, now)


def claim_remark(table: Table | None, user_id: int, voice: Voice, now: float) -> str:
    if table is None or (at := claims.claimable_at(table)) is None:
        return ""
    if table.guest_number(user_id) not in table.players():
        return voice.say(
            "the last player can claim the win {when}", when=markdown.when(max(at, now))
        )
    return voice.say("`/table claim` ends it with your win") if at <= now else ""


def _until(end: float | None, voice: Voice) -> str:
    return voice.say("until {until}", until=markdown.when(end, "f")) if end else ""


def _deadline(table: Table, seats: list[int], voice: Voice, now: float) -> str:
    deadlines = (clocks.deadline(table, seat, now) for seat in seats if table.holder(seat))
    latest = max(filter(None, deadlines), default=None)
    return voice.say("time runs out {when}", when=markdown.when(latest)) if latest else ""
