"""Going back over things: a message in one's own language, and Replay, Export and Rematch."""

from bot.chat.handlers import lobby
from bot.chat.messages import buttons, pictures
from bot.chat.messages.lobby import lobby_sheet
from bot.chat.messages.news import trouble_line
from bot.chat.messages.table import table_message
from bot.chat.request.request import BadInput, Request
from bot.chat.request.routes import handles
from bot.chat.ui import ids, markdown
from bot.chat.ui.custom_id import whole_number
from bot.chat.ui.sheet import MOST_TEXT, Button, Document, Row, Sheet
from bot.tables.delivery import posts
from bot.tables.play import history
from bot.tables.rematch import open_or_join
from bot.tables.service import nothing

LEAP = 10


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
        table_voice, as_picture = request.table_voice(post), caller.gets_pictures
        await request.show(
            await table_message(table_voice, post.value, None, as_picture=as_picture)
        )


@handles(ids.Replay)
async def replay(request: Request, pressed: ids.Replay) -> None:
    service, caller = request.service, request.caller
    found = await service.read_settled(pressed.table_id, caller, history.load)
    viewer = found.table.seat_of(caller.user_id)
    scene, step, steps = await service.work_out(found.value.replay, pressed.step or 0, viewer)
    table_voice, as_picture = request.table_voice(found), caller.gets_pictures
    voice = table_voice.voice
    board = await pictures.board(table_voice, scene.view, scene.events, as_picture=as_picture)
    title = voice.say("Replay, turn {step} of {steps}", step=step + 1, steps=steps)
    top = f"{table_voice.heading(scene.view)}\n{markdown.small(title)}"
    story = found.game.presenter.narrator.story(scene.events, table_voice.game_voice)
    room = MOST_TEXT - markdown.size(top) - (markdown.size(board) if isinstance(board, str) else 0)
    lines = markdown.last_lines(table_voice.text("\n".join(story)).splitlines(), room, "…")
    row = []
    for at, (sign, by) in enumerate({"⏪": -LEAP, "⬅️": -1, "➡️": 1, "⏩": LEAP}.items()):
        to = max(0, min(step + by, steps - 1))
        row.append(Button("", ids.Replay(pressed.table_id, to, at), sign, disabled=to == step))
    row.append(buttons.back_to_panel(pressed.table_id, voice))
    await request.show(Sheet([top, "\n".join(lines), board, Row(row)]))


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
    seen = await service.change_many(
        open_or_join, request.caller, pressed.table_id, request.parent_id, service.limits
    )
    await lobby.seated(request, seen, [])
