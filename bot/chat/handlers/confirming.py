"""What cannot be taken back. It is tried unconfirmed, so that a refusal comes before a question."""

from bot.chat.handlers.place import place_here
from bot.chat.messages.words import table_title
from bot.chat.request.request import Request
from bot.chat.request.routes import handles
from bot.chat.ui import ids, markdown
from bot.chat.ui.custom_id import BadPress
from bot.chat.ui.ids import Deed
from bot.chat.ui.sheet import Button, Row, Sheet, Style
from bot.engine import mark
from bot.store.models import Status, Table
from bot.tables import transaction
from bot.tables.errors import Broken
from bot.tables.manage import claims, lobby, relocating, votes
from bot.tables.manage.votes import Verdict
from bot.tables.session import Unconfirmed

VERDICTS = {
    Verdict.DONE: mark("Done."),
    Verdict.OPEN: mark("Noted. It happens as soon as the other players agree."),
    Verdict.CLOSED: mark("You disagreed, so it will not happen."),
    Verdict.NO_SAY: mark("This proposal is about you, so your vote does not count."),
}
_QUESTIONS = {
    Deed.CANCEL: (mark("Close the lobby of {table}?"), mark("Close the lobby")),
    Deed.LEAVE: (mark("Leave the lobby of {table}?"), mark("Leave")),
    Deed.END: (mark("End {table} for good, with no result?"), mark("End the game")),
    Deed.RESIGN: (
        mark("Resign from {table}? You then rank last, and the computer plays your seat."),
        mark("Resign"),
    ),
    Deed.REPLACE: (mark("Take the seat at {table} away from {player}?"), mark("Replace")),
    Deed.CLAIM: (
        mark("Claim the win at {table}? Computers then play it out."),
        mark("Claim the win"),
    ),
    Deed.MOVE: (mark("Move {table} to this channel?"), mark("Move it here")),
}
_IN_A_LOBBY = {Deed.END: Deed.CANCEL, Deed.RESIGN: Deed.LEAVE}
"""A question about a lobby must not hit the game that has begun when it is answered."""


async def attempt(request: Request, wish: ids.Confirm) -> None:
    request.caller.sure = False
    try:
        await request.tell(await _do(request, wish))
    except Unconfirmed:
        await request.show(_question(request, wish, request.caller.table))


@handles(ids.Confirm)
async def confirm(request: Request, pressed: ids.Confirm) -> None:
    await request.show(Sheet([await _do(request, pressed)]))


@handles(ids.Cancel)
async def cancel(request: Request, pressed: ids.Cancel) -> None:
    await attempt(request, ids.Confirm(pressed.table_id, Deed.CANCEL))


@handles(ids.Claim)
async def claim(request: Request, pressed: ids.Claim) -> None:
    await attempt(request, ids.Confirm(pressed.table_id, Deed.CLAIM))


def _question(request: Request, wish: ids.Confirm, table: Table | None) -> Sheet:
    voice, deed = request.voice, wish.deed
    title = voice.say("table {number}", number=wish.table_id)
    names = {guest.user_id: guest.name for guest in table.details.guests} if table else {}
    if table:
        title = f"**{table_title(table, voice)}** ({markdown.channel(table.details.place.home_id)})"
        deed = _IN_A_LOBBY.get(deed, deed) if table.status is Status.LOBBY else deed
    question, label = _QUESTIONS[deed]
    player = markdown.escape(names.get(wish.user_id or 0, ""))
    yes = ids.Confirm(wish.table_id, deed, wish.user_id)
    row = [
        Button(voice.say(label), yes, style=Style.DANGER),
        Button(voice.say("Never mind"), ids.Confirm(wish.table_id, Deed.NOTHING)),
    ]
    return Sheet([voice.say(question, table=title, player=player), Row(row)])


async def _do(request: Request, wish: ids.Confirm) -> str:
    """Returns the sentence to answer with."""
    change, where = request.service.change, (wish.table_id, request.caller)
    match wish.deed:
        case Deed.NOTHING:
            await request.load_person()
            return request.voice.say("Nothing was changed.")
        case Deed.CANCEL:
            await change(*where, lobby.cancel)
            return request.voice.say("This lobby is closed.")
        case Deed.LEAVE | Deed.RESIGN:
            await change(*where, lobby.resign if wish.deed is Deed.LEAVE else lobby.leave_or_resign)
            return request.voice.say("You have left the table.")
        case Deed.CLAIM:
            await change(*where, claims.claim)
            return request.voice.say("The win is yours. The result comes in a moment.")
        case Deed.MOVE:
            return await _move(request, wish.table_id)
        case Deed.END:
            verdict = await _end(request, wish.table_id)
        case Deed.REPLACE:
            if wish.user_id is None:
                raise BadPress
            verdict = await change(*where, votes.replace, wish.user_id)
    return request.voice.say(VERDICTS[verdict])


async def _end(request: Request, table_id: int) -> Verdict:
    try:
        return await request.service.change(table_id, request.caller, votes.end)
    except Broken:
        await request.service.change_many(transaction.end_unreadable, table_id, request.caller)
        return Verdict.DONE


async def _move(request: Request, table_id: int) -> str:
    service, caller = request.service, request.caller
    await request.load_person()
    place, remarks = await place_here(request)
    assert caller.guild_id is not None
    shut_out = []
    for user_id in await service.change(table_id, caller, relocating.players_to_follow, place):
        access = await request.bot.members.access(caller.guild_id, place.channel_id, user_id)
        if not (access.sees or access.gone):
            shut_out.append(user_id)
    await service.change(table_id, caller, relocating.move, place, request.parent_id, shut_out)
    here = markdown.channel(place.channel_id)
    return "\n".join([request.voice.say("The table goes on in {channel}.", channel=here), *remarks])
