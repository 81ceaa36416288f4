"""`/table`, and the buttons by which players agree and take seats."""

from contextlib import suppress
from typing import ParamSpec

from bot import games, locales
from bot.chat.handlers import panel
from bot.chat.handlers.place import place_here
from bot.chat.messages.words import game_title, shared_voice, table_title
from bot.chat.request.request import BadInput, Request
from bot.chat.request.routes import handles
from bot.chat.ui import ids, markdown
from bot.chat.ui.custom_id import BadPress, whole_number
from bot.engine import mark
from bot.parsing.moves import fold, key
from bot.tables import transaction
from bot.tables.accounts import find_tables
from bot.tables.errors import Broken, Denied, Reason
from bot.tables.manage import lobby, nudging, relocating, seats, votes
from bot.tables.manage.votes import Verdict
from bot.tables.service import Action

P = ParamSpec("P")

_VERDICTS = {
    Verdict.DONE: mark("Done."),
    Verdict.OPEN: mark("Noted. It happens as soon as the other players agree."),
    Verdict.CLOSED: mark("You disagreed, so it will not happen."),
}


def _table_number(typed: str) -> int | None:
    """From `12`, `#12`, `table 12` or a suggestion's label, in any language."""
    text = key(typed)
    for voice in map(shared_voice, locales.languages()):
        for game in ("", *(game_title(each, voice) for each in games.every())):
            title = voice.say("{game} · table {number}", game=game, number="NUMBER")
            before, _, after = key(title).rpartition("number")
            for number in (text, text.removeprefix(before).removesuffix(after)):
                with suppress(BadPress):
                    return whole_number(number)
    return None


async def table_meant(request: Request, typed: str, *, anywhere: bool = False) -> int:
    near = await request.service.query(find_tables.nearby, request.caller)
    voice = request.voice
    if typed:
        if (number := _table_number(typed)) is None:
            raise BadInput(voice.say("Give the table's number, as `/games` shows it."))
        return number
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
    near, offers = await request.service.query(find_tables.overview, request.caller, 25)
    others = [*offers.free_seats, *offers.to_watch, *offers.lobbies]
    tables = dict.fromkeys([*near.here, *near.own, *(others if request.caller.moderator else [])])
    fitting = [each for each in tables if fold(typed) in fold(table_title(each, request.voice))]
    if (number := _table_number(typed)) is not None:
        exact = [each for each in tables if each.id == number]
        if not exact and request.caller.moderator:
            exact = await request.service.query(find_tables.numbered, request.caller, number)
        fitting = list(dict.fromkeys([*exact, *fitting]))
    return [(table_title(each, request.voice), str(each.id)) for each in fitting]


async def propose(
    request: Request, typed: str, motion: Action[P, Verdict], *args: P.args, **kw: P.kwargs
) -> None:
    table_id = await table_meant(request, typed)
    await _report(
        request, await request.service.change(table_id, request.caller, motion, *args, **kw)
    )


async def _report(request: Request, verdict: Verdict) -> None:
    await request.tell(request.voice.say(_VERDICTS[verdict]))


async def end(request: Request, typed: str) -> None:
    table_id = await table_meant(request, typed)
    try:
        verdict = await request.service.change(table_id, request.caller, votes.end)
    except Broken:
        await request.service.save(transaction.end_unreadable, table_id, request.caller)
        verdict = Verdict.DONE
    await _report(request, verdict)


async def resign(request: Request, typed: str) -> None:
    table_id = await table_meant(request, typed)
    await request.service.change(table_id, request.caller, lobby.leave_or_resign)
    await request.tell(request.voice.say("You have left the table."))


async def nudge(request: Request, typed: str) -> None:
    await request.service.change(await table_meant(request, typed), request.caller, nudging.nudge)
    await request.tell(request.voice.say("I have reminded them."))


async def move(request: Request, typed: str) -> None:
    table_id = await table_meant(request, typed, anywhere=True)
    place, remarks = await place_here(request)
    await request.service.change(
        table_id, request.caller, relocating.move, place, request.parent_id
    )
    here = markdown.channel(place.channel_id)
    moved = request.voice.say("The table goes on in {channel}.", channel=here)
    await request.tell("\n".join([moved, *remarks]))


@handles(ids.Vote)
async def vote(request: Request, pressed: ids.Vote) -> None:
    number, agrees = pressed.number, pressed.answer == "yes"
    verdict = await request.service.change(
        pressed.table_id, request.caller, votes.answer, number, agrees
    )
    await _report(request, verdict)


@handles(ids.Take)
async def take_seat(request: Request, pressed: ids.Take) -> None:
    seat, limits = pressed.seat, request.service.limits
    _, seen = await request.service.change_and_view(
        pressed.table_id, request.caller, seats.take, seat, limits
    )
    await panel.show(request, seen, request.voice.say("The seat is yours."))
