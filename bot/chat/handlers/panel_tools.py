"""What helps a player decide: the board, the log, a hint, why not, a note, and DMs."""

from bot.chat.handlers import panel
from bot.chat.messages import buttons
from bot.chat.messages.words import TableVoice
from bot.chat.request.request import Request
from bot.chat.request.routes import handles
from bot.chat.ui import ids, markdown
from bot.chat.ui.sheet import Button, Field, Form, Row, Sheet
from bot.engine import Seat
from bot.store.models import Status
from bot.tables.accounts import people
from bot.tables.errors import Denied, Reason, Stale
from bot.tables.play import history, moves
from bot.tables.play.history import History
from bot.tables.play.views import TableView

LOG_PAGE = 1500
LONGEST_MEMO = 1500


async def _begun(request: Request, table_id: int) -> TableView:
    seen = await request.view(table_id)
    if seen.view is None:
        raise Denied(Reason.NOT_STARTED)
    return seen


@handles(ids.Board)
async def board(request: Request, pressed: ids.Board) -> None:
    seen = await _begun(request, pressed.table_id)
    as_text = pressed.form == "text" or not request.caller.gets_pictures
    await request.show(panel.panel_for(request, seen).board(as_text=as_text))


@handles(ids.Log)
async def log(request: Request, pressed: ids.Log) -> None:
    service = request.service
    past, seen = await service.view_with(pressed.table_id, request.caller, history.load)
    if seen.view is None:
        raise Denied(Reason.NOT_STARTED)
    table_voice = request.table_voice(seen)
    voice, pages = (
        table_voice.voice,
        await service.work_out(_log_pages, past, seen.seat, table_voice),
    )
    last = len(pages) - 1
    page = last if pressed.page is None else min(pressed.page, last)
    title = voice.say("Log, page {page} of {pages}", page=page + 1, pages=len(pages))
    turns = {"⏮️": 0, "⬅️": max(page - 1, 0), "➡️": min(page + 1, last), "⏭️": last}
    row = [
        Button("", ids.Log(pressed.table_id, to, at), sign, disabled=to == page)
        for at, (sign, to) in enumerate(turns.items())
    ]
    back = buttons.back_to_panel(pressed.table_id, voice)
    heading = f"{table_voice.heading()}\n{markdown.small(title)}"
    await request.show(
        Sheet([heading, "\n".join(pages[page]), Row([*row, back] if last else [back])])
    )


def _log_pages(past: History, viewer: Seat | None, table_voice: TableVoice) -> list[list[str]]:
    narrator, game_voice = past.game.presenter.narrator, table_voice.game_voice
    told = narrator.story(past.events(viewer), game_voice)
    finished = past.table.status is Status.FINISHED
    if finished and (secrets := narrator.secrets(past.review().events, game_voice)):
        told = [*told, table_voice.voice.say("**Now it can be told**"), *secrets]
    return markdown.pages(table_voice.text("\n".join(told)).splitlines(), LOG_PAGE)


@handles(ids.More)
async def more(request: Request, pressed: ids.More) -> None:
    seen = await _begun(request, pressed.table_id)
    await request.show(panel.panel_for(request, seen).more())


@handles(ids.WhyNot)
async def why_not(request: Request, pressed: ids.WhyNot) -> None:
    seen = await _begun(request, pressed.table_id)
    if seen.decision is None:
        raise Stale
    table_voice = request.table_voice(seen)
    lines = seen.game.presenter.panel.why_not(seen.view, seen.decision, table_voice.game_voice)
    text = table_voice.text("\n".join(lines)) or table_voice.voice.say(
        "Nothing that you hold is ruled out."
    )
    back = buttons.back_to_panel(pressed.table_id, table_voice.voice)
    await request.show(Sheet([table_voice.heading(seen.view), text, Row([back])]))


@handles(ids.Hint)
async def hint(request: Request, pressed: ids.Hint) -> None:
    advice, seen = await request.service.view_with(pressed.table_id, request.caller, moves.hint)
    await request.show(panel.panel_for(request, seen).hinting(advice))


@handles(ids.Memo)
async def memo(request: Request, pressed: ids.Memo) -> None:
    service, table_id = request.service, pressed.table_id
    kept = await service.read_settled(table_id, request.caller, people.memo)
    if "memo" in request.fields:
        text = request.fields["memo"].strip()
        request.check_length(text)
        _, seen = await service.change_and_view(table_id, request.caller, people.keep_memo, text)
        await request.show(panel.panel_for(request, seen).more())
        return
    voice, most = request.voice, min(service.limits.typed_text, LONGEST_MEMO)
    field = Field("memo", voice.say("Only you can see this"), kept.value, most=most, long=True)
    await request.ask(Form(voice.say("My note"), pressed, [field]))


@handles(ids.Dms)
async def dms(request: Request, pressed: ids.Dms) -> None:
    caller, wanted = request.caller, pressed.switch == "on"
    changes: people.Changes = {"dms": wanted, "locale": caller.locale}
    caller.person = await request.service.change_many(people.change, caller.user_id, changes)
    voice = request.voice
    on = voice.say("🔔 On your turn I will DM you your panel, and you can play from there.")
    await request.tell(on if wanted else voice.say("🔕 I will not DM you any more."))
