"""`/table`, and the buttons by which players agree and take seats."""

from collections.abc import Callable

from bot.chat.handlers import panel
from bot.chat.handlers.lobby import place_here
from bot.chat.messages.words import table_title
from bot.chat.request.request import BadInput, Handler, Request
from bot.chat.ui import markdown
from bot.chat.ui.custom_id import BadPress, Press, whole_number
from bot.engine import mark
from bot.parsing.moves import fold
from bot.store.models import Status
from bot.tables import transaction
from bot.tables.accounts import find_tables
from bot.tables.delivery import parcels
from bot.tables.errors import Broken, Denied, Reason
from bot.tables.manage import lobby, seats, votes
from bot.tables.manage.votes import Verdict
from bot.tables.session import Caller, TableSession

_VERDICTS = {
    Verdict.DONE: mark("Done."),
    Verdict.OPEN: mark("Noted. It happens as soon as the other players agree."),
    Verdict.CLOSED: mark("You disagreed, so it will not happen."),
}


async def table_meant(request: Request, typed: str, *, anywhere: bool = False) -> int:
    near = await request.service.database.read(find_tables.nearby, request.caller)
    voice = request.voice
    if typed:
        try:
            return whole_number(fold(typed))
        except BadPress:
            raise BadInput(voice.say("Give the table's number, as `/games` shows it.")) from None
    meant = [e for e in near.own if e.guild_id == request.caller.guild_id] if anywhere else []
    if not anywhere:
        # A moderator might mean any table here, and must not end the wrong one.
        meant = near.here if request.caller.moderator else near.own_here or near.here
    if len(meant) == 1:
        return meant[0].id
    if not meant and near.past and not anywhere:
        raise Denied(Reason.OVER)
    raise BadInput(
        voice.say("Which table? Type that in its thread, or name it with the `table` option.")
    )


async def complete_table(request: Request, typed: str) -> list[tuple[str, str]]:
    near, offers = await request.service.database.read(find_tables.overview, request.caller, 25)
    others = [*offers.free_seats, *offers.to_watch, *offers.lobbies]
    tables = dict.fromkeys([*near.here, *near.own, *(others if request.caller.moderator else [])])
    named = ((table_title(each, request.voice), str(each.id)) for each in tables)
    return [(name, value) for name, value in named if fold(typed) in fold(name)]


async def propose(
    request: Request, typed: str, motion: Callable[[TableSession, Caller], Verdict]
) -> None:
    table_id = await table_meant(request, typed)
    await _report(request, await request.change(table_id, lambda s: motion(s, request.caller)))


async def _report(request: Request, verdict: Verdict) -> None:
    await request.tell(request.voice.say(_VERDICTS[verdict]))


async def end(request: Request, typed: str) -> None:
    def end_it(session: TableSession) -> Verdict:
        if session.table.status is not Status.LOBBY:
            return votes.end(session, request.caller)
        lobby.cancel(session, request.caller)
        return Verdict.DONE

    table_id = await table_meant(request, typed)
    try:
        verdict = await request.change(table_id, end_it)
    except Broken:
        await request.service.database.write(transaction.end_unreadable, table_id, request.caller)
        verdict = Verdict.DONE
    await _report(request, verdict)


async def resign(request: Request, typed: str) -> None:
    def give_up(session: TableSession) -> None:
        leave = lobby.leave if session.table.status is Status.LOBBY else seats.resign
        leave(session, request.caller)

    await request.change(await table_meant(request, typed), give_up)
    await request.tell(request.voice.say("You have left the table."))


async def nudge(request: Request, typed: str) -> None:
    await request.change(
        await table_meant(request, typed), lambda s: votes.nudge(s, request.caller)
    )
    await request.tell(request.voice.say("I have reminded them."))


async def move(request: Request, typed: str) -> None:
    table_id = await table_meant(request, typed, anywhere=True)
    place, remarks = place_here(request)
    await request.change(
        table_id, lambda s: parcels.move(s, request.caller, place, request.parent_id)
    )
    here = markdown.channel(place.channel_id)
    moved = request.voice.say("The table goes on in {channel}.", channel=here)
    await request.tell("\n".join([moved, *remarks]))


async def vote(request: Request, press: Press) -> None:
    number, agrees = press.number(0), press.text(1) == "yes"
    verdict = await request.change(
        press.table_id, lambda s: votes.answer(s, request.caller, number, agrees)
    )
    await _report(request, verdict)


async def take_seat(request: Request, press: Press) -> None:
    seat, limits = press.number(0), request.service.limits
    _, seen = await request.act(
        press.table_id, lambda s: seats.take(s, request.caller, seat, limits)
    )
    await panel.show(request, seen, request.voice.say("The seat is yours."))


HANDLERS: dict[str, Handler] = {"vote": vote, "take": take_seat}
