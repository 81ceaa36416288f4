"""Going back over things: a message in one's own language, a robbery, and a finished game."""

from bot.chat.handlers import lobby
from bot.chat.handlers.place import require_posting_at
from bot.chat.messages import buttons
from bot.chat.messages.lobby import lobby_sheet
from bot.chat.messages.replay import replay_sheet, watch_sheet
from bot.chat.messages.result import scores_sheet
from bot.chat.messages.table import word_post
from bot.chat.messages.trouble import trouble_line
from bot.chat.request.request import BadInput, Request
from bot.chat.request.routes import handles
from bot.chat.ui import ids
from bot.chat.ui.custom_id import whole_number
from bot.chat.ui.sheet import Document, Row, Sheet
from bot.tables.delivery import posts
from bot.tables.errors import Denied, Reason
from bot.tables.play import history
from bot.tables.rematch import open_or_join
from bot.tables.service import nothing


@handles(ids.Read)
async def read(request: Request, pressed: ids.Read) -> None:
    service, caller = request.service, request.caller
    if pressed.key == "lobby":
        found = await service.read_settled(pressed.table_id, caller, nothing)
        await request.show(lobby_sheet(request.table_voice(found)))
    elif pressed.key == "trouble":
        table = (await service.read_settled(pressed.table_id, caller, nothing)).table
        mended = request.voice.say("This table's messages get through again.")
        await request.tell(
            trouble_line(table, request.voice) if table.details.place.trouble else mended
        )
    else:
        post = await service.read_settled(
            pressed.table_id, caller, posts.recall, whole_number(pressed.key)
        )
        await request.show(await word_post(request.table_voice(post), post.value, None))


@handles(ids.Replay)
async def replay(request: Request, pressed: ids.Replay) -> None:
    found = await request.service.read_settled(pressed.table_id, request.caller, history.load)
    step = pressed.step or 0
    await request.show(
        await request.service.work_out(replay_sheet, request.table_voice(found), found.value, step)
    )


@handles(ids.Watch)
async def watch(request: Request, pressed: ids.Watch) -> None:
    service = request.service
    past, seen = await service.view_with(pressed.table_id, request.caller, history.load)
    if seen.view is None:
        raise Denied(Reason.NOT_STARTED)
    sheet = await service.work_out(watch_sheet, request.table_voice(seen), past, seen.seat, pressed)
    if sheet is None:
        raise BadInput(request.voice.say("There is nothing to watch yet."))
    await request.show(sheet)


@handles(ids.Scores)
async def scores(request: Request, pressed: ids.Scores) -> None:
    service = request.service
    found = await service.read_settled(pressed.table_id, request.caller, history.load)
    past = await service.work_out(found.value.review)
    await request.show(await service.work_out(scores_sheet, request.table_voice(found), past))


@handles(ids.Export)
async def export(request: Request, pressed: ids.Export) -> None:
    found = await request.service.read_settled(pressed.table_id, request.caller, history.load)
    key, text = found.game.key, await request.service.work_out(found.value.export)
    voice = request.voice
    if not request.caller.may_attach:
        raise BadInput(voice.say("I may not attach files here. A moderator can allow that."))
    about = voice.say("The whole game, with no names or ids. `turnwise replay` plays it again.")
    document = Document(f"{key}-{pressed.table_id}.json", text.encode())
    await request.show(
        Sheet([about, document, Row([buttons.back_to_panel(pressed.table_id, voice)])])
    )


@handles(ids.Rematch)
async def rematch(request: Request, pressed: ids.Rematch) -> None:
    service = request.service
    old = await service.read_settled(pressed.table_id, request.caller, nothing)
    await require_posting_at(request, old.table.details.place)
    seen = await service.change_many(
        open_or_join, request.caller, pressed.table_id, request.parent_id, service.limits
    )
    await lobby.seated(request, seen, [])
