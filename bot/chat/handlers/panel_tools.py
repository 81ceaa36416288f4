"""What helps a player decide: the board, the log, a hint, why not, a note, and DMs."""

from msgspec.structs import replace

from bot.chat.handlers import panel
from bot.chat.messages import buttons, pictures
from bot.chat.request.request import Handler, Request
from bot.chat.ui import markdown
from bot.chat.ui.custom_id import Press, address
from bot.chat.ui.sheet import Button, Field, Form, Row, Sheet
from bot.engine import Event, Move, Picture
from bot.store.models import Person, Status
from bot.tables.accounts import people
from bot.tables.errors import Denied, Reason, Stale
from bot.tables.play import moves
from bot.tables.play.views import TableView, history, review, table_view
from bot.tables.session import TableSession

LOG_PAGE = 1500
LONGEST_MEMO = 1500


async def _begun(request: Request, table_id: int) -> TableView:
    seen = await request.table_view(table_id)
    if seen.view is None:
        raise Denied(Reason.NOT_STARTED)
    return seen


async def board(request: Request, press: Press) -> None:
    seen = await _begun(request, press.table_id)
    table_voice, caller = request.table_voice(seen), request.caller
    wanted = caller.gets_pictures and press.text(0) != "text"
    shown = await pictures.board(table_voice, seen.view, seen.recent, as_picture=wanted)
    row = [buttons.back_to_panel(press.table_id, table_voice.voice)]
    if isinstance(shown, Picture):
        row.append(
            Button(table_voice.voice.say("As text"), address("board", press.table_id, "text"))
        )
    await request.show(Sheet([table_voice.heading(seen.view), shown, Row(row)]))


async def log(request: Request, press: Press) -> None:
    def gather(session: TableSession) -> tuple[TableSession, list[Event], list[Event]]:
        finished = session.table.status is Status.FINISHED
        seen = history(session, request.caller.user_id)
        return session, seen, review(session).events if finished else []

    session, events, everything = await request.look(press.table_id, gather)
    table_voice, narrator = request.table_voice(session), session.game.presenter.narrator
    voice, told = table_voice.voice, narrator.story(events, table_voice.game_voice)
    if everything and (secrets := narrator.secrets(everything, table_voice.game_voice)):
        told = [*told, voice.say("**Now it can be told**"), *secrets]
    pages = markdown.pages(table_voice.text("\n".join(told)).splitlines(), LOG_PAGE)
    last = len(pages) - 1
    page = min(press.number(0), last) if press.args else last
    title = voice.say("Log, page {page} of {pages}", page=page + 1, pages=len(pages))
    turns = {"⏮️": 0, "⬅️": max(page - 1, 0), "➡️": min(page + 1, last), "⏭️": last}
    row = [
        Button("", address("log", press.table_id, to, at), sign, disabled=to == page)
        for at, (sign, to) in enumerate(turns.items())
    ]
    back = buttons.back_to_panel(press.table_id, voice)
    heading = f"{table_voice.heading()}\n{markdown.small(title)}"
    await request.show(
        Sheet([heading, "\n".join(pages[page]), Row([*row, back] if last else [back])])
    )


async def more(request: Request, press: Press) -> None:
    await _show_more(request, await _begun(request, press.table_id))


async def _show_more(request: Request, seen: TableView) -> None:
    table_voice, table = request.table_voice(seen), seen.table
    voice, deciding, own, memo = table_voice.voice, [], [], ""
    if seen.decision:
        deciding.append(Button(voice.say("Why not?"), address("whynot", table.id), "❓"))
        if table.details.hints:
            deciding.append(Button(voice.say("Hint"), address("hint", table.id), "💡"))
    if seen.seat is not None and (guest := table.holder(seen.seat)):
        own.append(Button(voice.say("My note"), address("memo", table.id), "🗒️"))
        memo = f"🗒️ {markdown.escape(guest.memo)}" if guest.memo else ""
    own += [buttons.dms(table.id, request.caller.person, voice), buttons.settings(voice)]
    rows = [
        Row([*deciding, buttons.log(table.id, voice), buttons.rules(table.id, voice)]),
        Row([*own, buttons.back_to_panel(table.id, voice)]),
    ]
    tip = markdown.small(voice.say("`/table` can nudge, pause, change the pace, resign or end."))
    await request.show(Sheet([table_voice.heading(seen.view), memo, *rows, tip]))


async def why_not(request: Request, press: Press) -> None:
    seen = await _begun(request, press.table_id)
    if seen.decision is None:
        raise Stale
    table_voice = request.table_voice(seen)
    lines = seen.game.presenter.panel.why_not(seen.view, seen.decision, table_voice.game_voice)
    text = table_voice.text("\n".join(lines)) or table_voice.voice.say(
        "Nothing that you hold is ruled out."
    )
    back = buttons.back_to_panel(press.table_id, table_voice.voice)
    await request.show(Sheet([table_voice.heading(seen.view), text, Row([back])]))


async def hint(request: Request, press: Press) -> None:
    def think(session: TableSession) -> tuple[Move, TableView]:
        return moves.hint(session, request.caller), table_view(session, request.caller.user_id)

    move, seen = await request.look(press.table_id, think)
    advice = request.voice.say("💡 Knowing only what you know, the computer would choose:")
    await request.show(panel.panel(request, seen).offering(advice, [move]))


async def memo(request: Request, press: Press) -> None:
    if "memo" in press.fields:
        text = press.fields["memo"].strip()

        def keep(session: TableSession) -> None:
            request.check_length(text)
            people.keep_memo(session, request.caller, text)

        await _show_more(request, (await request.act(press.table_id, keep))[1])
        return
    kept = await request.read(
        press.table_id, lambda s: s.details.guests[s.holder_number(request.caller)].memo
    )
    voice, most = request.voice, min(request.service.limits.typed_text, LONGEST_MEMO)
    field = Field("memo", voice.say("Only you can see this"), kept, most=most, long=True)
    await request.ask(Form(voice.say("My note"), address("memo", press.table_id), [field]))


async def dms(request: Request, press: Press) -> None:
    wanted = press.text(0) == "on"

    def switch(person: Person) -> None:
        person.habits = replace(person.habits, dms=wanted)
        person.locale = request.caller.locale

    request.caller.person = await request.service.write(
        people.change, request.caller.user_id, switch
    )
    voice = request.voice
    on = voice.say("🔔 On your turn I will DM you your panel, and you can play from there.")
    await request.tell(on if wanted else voice.say("🔕 I will not DM you any more."))


HANDLERS: dict[str, Handler] = {
    "board": board,
    "log": log,
    "more": more,
    "whynot": why_not,
    "hint": hint,
    "memo": memo,
    "dms": dms,
}
