"""`/table`, and the buttons by which players agree and take seats."""

from collections.abc import Callable

from bot.chat import markup, playing
from bot.chat.opening import place_here
from bot.chat.press import BadPress, Press, whole_number
from bot.chat.typed_moves import fold
from bot.chat.visit import Handler, Unwelcome, Visit
from bot.chat.words import table_title
from bot.engine import mark
from bot.store.records import Status
from bot.tables import deliveries, finding, lobby, seats, transaction, votes
from bot.tables.errors import Broken, Denied, Reason
from bot.tables.sitting import Caller, Sitting
from bot.tables.votes import Verdict

_VERDICTS = {
    Verdict.DONE: mark("Done."),
    Verdict.OPEN: mark("Noted. It happens as soon as the other players agree."),
    Verdict.CLOSED: mark("You disagreed, so it will not happen."),
}


async def table_meant(visit: Visit, typed: str, *, anywhere: bool = False) -> int:
    near = await visit.desk.database.read(finding.nearby, visit.caller)
    voice = visit.voice
    if typed:
        try:
            return whole_number(fold(typed))
        except BadPress:
            raise Unwelcome(voice.say("Give the table's number, as `/games` shows it.")) from None
    meant = [e for e in near.own if e.guild_id == visit.caller.guild_id] if anywhere else []
    if not anywhere:
        # A moderator might mean any table here, and must not end the wrong one.
        meant = near.here if visit.caller.moderator else near.own_here or near.here
    if len(meant) == 1:
        return meant[0].id
    if not meant and near.past and not anywhere:
        raise Denied(Reason.OVER)
    raise Unwelcome(
        voice.say("Which table? Type that in its thread, or name it with the `table` option.")
    )


async def complete_table(visit: Visit, typed: str) -> list[tuple[str, str]]:
    near, offers = await visit.desk.database.read(finding.overview, visit.caller, 25)
    others = [*offers.free_seats, *offers.to_watch, *offers.lobbies]
    tables = dict.fromkeys([*near.here, *near.own, *(others if visit.caller.moderator else [])])
    named = ((table_title(each, visit.voice), str(each.id)) for each in tables)
    return [(name, value) for name, value in named if fold(typed) in fold(name)]


async def propose(visit: Visit, typed: str, motion: Callable[[Sitting, Caller], Verdict]) -> None:
    table_id = await table_meant(visit, typed)
    await _report(visit, await visit.change(table_id, lambda s: motion(s, visit.caller)))


async def _report(visit: Visit, verdict: Verdict) -> None:
    await visit.tell(visit.voice.say(_VERDICTS[verdict]))


async def end(visit: Visit, typed: str) -> None:
    def end_it(sitting: Sitting) -> Verdict:
        if sitting.table.status is not Status.LOBBY:
            return votes.end(sitting, visit.caller)
        lobby.cancel(sitting, visit.caller)
        return Verdict.DONE

    table_id = await table_meant(visit, typed)
    try:
        verdict = await visit.change(table_id, end_it)
    except Broken:
        await visit.desk.database.write(transaction.end_unreadable, table_id, visit.caller)
        verdict = Verdict.DONE
    await _report(visit, verdict)


async def resign(visit: Visit, typed: str) -> None:
    def give_up(sitting: Sitting) -> None:
        leave = lobby.leave if sitting.table.status is Status.LOBBY else seats.resign
        leave(sitting, visit.caller)

    await visit.change(await table_meant(visit, typed), give_up)
    await visit.tell(visit.voice.say("You have left the table."))


async def nudge(visit: Visit, typed: str) -> None:
    await visit.change(await table_meant(visit, typed), lambda s: votes.nudge(s, visit.caller))
    await visit.tell(visit.voice.say("I have reminded them."))


async def move(visit: Visit, typed: str) -> None:
    table_id = await table_meant(visit, typed, anywhere=True)
    place, remarks = place_here(visit)
    await visit.change(table_id, lambda s: deliveries.move(s, visit.caller, place, visit.parent_id))
    here = markup.channel(place.channel_id)
    moved = visit.voice.say("The table goes on in {channel}.", channel=here)
    await visit.tell("\n".join([moved, *remarks]))


async def vote(visit: Visit, press: Press) -> None:
    number, agrees = press.number(0), press.text(1) == "yes"
    verdict = await visit.change(
        press.table_id, lambda s: votes.answer(s, visit.caller, number, agrees)
    )
    await _report(visit, verdict)


async def take_seat(visit: Visit, press: Press) -> None:
    seat, limits = press.number(0), visit.desk.limits
    _, seen = await visit.act(press.table_id, lambda s: seats.take(s, visit.caller, seat, limits))
    await playing.show(visit, seen, visit.voice.say("The seat is yours."))


HANDLERS: dict[str, Handler] = {"vote": vote, "take": take_seat}
