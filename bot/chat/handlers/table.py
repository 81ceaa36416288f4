"""`/table`, and the buttons by which players agree and take seats."""

from contextlib import suppress
from typing import ParamSpec

from bot import games, locales
from bot.chat.handlers import confirming, panel
from bot.chat.messages.words import game_title, shared_voice, table_title
from bot.chat.request.request import BadInput, Request
from bot.chat.request.routes import handles
from bot.chat.ui import ids
from bot.chat.ui.custom_id import BadPress, whole_number
from bot.chat.ui.ids import Deed
from bot.parsing.moves import fold, key
from bot.tables.accounts import find_tables
from bot.tables.errors import Denied, Reason
from bot.tables.manage import nudging, seats, votes
from bot.tables.manage.votes import Verdict
from bot.tables.service import Action

P = ParamSpec("P")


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
    near = await request.service.query(find_tables.nearby, request.caller, with_hosted=anywhere)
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
    """The tables here, the caller's own, and those that they moderate."""
    number = _table_number(typed)
    near, places = await request.service.query(find_tables.to_name, request.caller, number)
    known, fitting = [*near.here, *near.own], []
    for each in sorted(dict.fromkeys([*known, *places]), key=lambda e: e.id != number):
        title = table_title(each, request.voice)
        if each.id != number and fold(typed) not in fold(title):
            continue
        if each in known or (await request.access(each.guild_id, places[each])).moderates:
            fitting.append((title, str(each.id)))
    return fitting


async def propose(
    request: Request, typed: str, motion: Action[P, Verdict], *args: P.args, **kw: P.kwargs
) -> None:
    table_id = await table_meant(request, typed)
    await _report(
        request, await request.service.change(table_id, request.caller, motion, *args, **kw)
    )


async def _report(request: Request, verdict: Verdict) -> None:
    await request.tell(request.voice.say(confirming.VERDICTS[verdict]))


async def ask_first(request: Request, typed: str, deed: Deed, user_id: int | None = None) -> None:
    await confirming.attempt(request, ids.Confirm(await table_meant(request, typed), deed, user_id))


async def nudge(request: Request, typed: str) -> None:
    await request.service.change(await table_meant(request, typed), request.caller, nudging.nudge)
    await request.tell(request.voice.say("I have reminded them."))


async def move(request: Request, typed: str) -> None:
    """A table that was not named is a guess, so the caller is asked about it."""
    wish = ids.Confirm(await table_meant(request, typed, anywhere=True), Deed.MOVE)
    await (confirming.confirm if typed else confirming.attempt)(request, wish)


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
