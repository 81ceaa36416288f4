"""Going back over things: a message in one's own language, and Replay, Export and Rematch."""

from bot.chat.handlers import lobby
from bot.chat.messages import buttons, pictures
from bot.chat.messages.lobby import lobby_sheet
from bot.chat.messages.news import trouble_line
from bot.chat.messages.table import table_message
from bot.chat.request.request import BadInput, Handler, Request
from bot.chat.ui import markdown
from bot.chat.ui.custom_id import Press, address
from bot.chat.ui.sheet import MOST_TEXT, Button, Document, Row, Sheet
from bot.tables.delivery import posts
from bot.tables.manage.rematch import rematch as open_rematch
from bot.tables.play import results
from bot.tables.play.views import replay as replay_step

LEAP = 10


async def read(request: Request, press: Press) -> None:
    if press.text(0) == "lobby":
        table_voice = request.table_voice(
            await request.read(press.table_id, lambda session: session)
        )
        await request.show(lobby_sheet(table_voice))
        return
    if press.text(0) == "trouble":
        table = await request.read(press.table_id, lambda session: session.table)
        mended = request.voice.say("This table's messages get through again.")
        await request.tell(
            trouble_line(table, request.voice) if table.details.place.trouble else mended
        )
        return
    key, caller = press.number(0), request.caller
    session, post = await request.read(press.table_id, lambda s: (s, posts.recall(s, key)))
    as_picture = caller.gets_pictures
    await request.show(
        await table_message(request.table_voice(session), post, None, as_picture=as_picture)
    )


async def replay(request: Request, press: Press) -> None:
    wanted, caller = press.number(0) if press.args else 0, request.caller
    session, (scene, step, steps) = await request.read(
        press.table_id, lambda s: (s, replay_step(s, wanted, caller.user_id))
    )
    table_voice, as_picture = request.table_voice(session), caller.gets_pictures
    voice = table_voice.voice
    board = await pictures.board(table_voice, scene.view, scene.events, as_picture=as_picture)
    title = voice.say("Replay, turn {step} of {steps}", step=step + 1, steps=steps)
    top = f"{table_voice.heading(scene.view)}\n{markdown.small(title)}"
    story = session.game.presenter.narrator.story(scene.events, table_voice.game_voice)
    room = MOST_TEXT - markdown.size(top) - (markdown.size(board) if isinstance(board, str) else 0)
    lines = markdown.last_lines(table_voice.text("\n".join(story)).splitlines(), room, "…")
    row = []
    for at, (sign, by) in enumerate({"⏪": -LEAP, "⬅️": -1, "➡️": 1, "⏩": LEAP}.items()):
        to = max(0, min(step + by, steps - 1))
        row.append(Button("", address("replay", press.table_id, to, at), sign, disabled=to == step))
    row.append(buttons.back_to_panel(press.table_id, voice))
    await request.show(Sheet([top, "\n".join(lines), board, Row(row)]))


async def export(request: Request, press: Press) -> None:
    key, text = await request.read(press.table_id, lambda s: (s.game.key, results.exported(s)))
    voice = request.voice
    if not request.caller.may_attach:
        raise BadInput(voice.say("I may not attach files here. A moderator can allow that."))
    about = voice.say("The whole game, with no names or ids. `turnwise replay` plays it again.")
    document = Document(f"{key}-{press.table_id}.json", text.encode())
    await request.show(
        Sheet([about, document, Row([buttons.back_to_panel(press.table_id, voice)])])
    )


async def rematch(request: Request, press: Press) -> None:
    await request.load_person()
    service = request.service
    seen = await service.write(
        open_rematch, request.caller, press.table_id, request.parent_id, service.limits
    )
    await lobby.seated(request, seen, [])


HANDLERS: dict[str, Handler] = {
    "read": read,
    "replay": replay,
    "export": export,
    "rematch": rematch,
}
