"""Going back over things: a message in one's own language, and Replay, Export and Rematch."""

from bot.chat import buttons, markup, opening, pictures
from bot.chat.lobby import lobby_sheet
from bot.chat.news import trouble_line
from bot.chat.press import Press, address
from bot.chat.sheet import MOST_TEXT, Button, Document, Row, Sheet
from bot.chat.table_message import table_message
from bot.chat.visit import Handler, Unwelcome, Visit
from bot.tables import posts, results
from bot.tables.glance import replay as replay_step
from bot.tables.rematch import rematch as open_rematch

LEAP = 10


async def read(visit: Visit, press: Press) -> None:
    if press.text(0) == "lobby":
        speech = visit.speech(await visit.read(press.table_id, lambda sitting: sitting))
        await visit.show(lobby_sheet(speech))
        return
    if press.text(0) == "trouble":
        table = await visit.read(press.table_id, lambda sitting: sitting.table)
        mended = visit.voice.say("This table's messages get through again.")
        await visit.tell(
            trouble_line(table, visit.voice) if table.details.place.trouble else mended
        )
        return
    key, caller = press.number(0), visit.caller
    sitting, post = await visit.read(press.table_id, lambda s: (s, posts.recall(s, key)))
    as_picture = caller.gets_pictures
    await visit.show(await table_message(visit.speech(sitting), post, None, as_picture=as_picture))


async def replay(visit: Visit, press: Press) -> None:
    wanted, caller = press.number(0) if press.args else 0, visit.caller
    sitting, (scene, step, steps) = await visit.read(
        press.table_id, lambda s: (s, replay_step(s, wanted, caller.user_id))
    )
    speech, as_picture = visit.speech(sitting), caller.gets_pictures
    voice = speech.voice
    board = await pictures.board(speech, scene.view, scene.events, as_picture=as_picture)
    title = voice.say("Replay, turn {step} of {steps}", step=step + 1, steps=steps)
    top = f"{speech.heading(scene.view)}\n{markup.small(title)}"
    story = sitting.game.presenter.narrator.story(scene.events, speech.game_voice)
    room = MOST_TEXT - markup.size(top) - (markup.size(board) if isinstance(board, str) else 0)
    lines = markup.last_lines(speech.text("\n".join(story)).splitlines(), room, "…")
    row = []
    for at, (sign, by) in enumerate({"⏪": -LEAP, "⬅️": -1, "➡️": 1, "⏩": LEAP}.items()):
        to = max(0, min(step + by, steps - 1))
        row.append(Button("", address("replay", press.table_id, to, at), sign, disabled=to == step))
    row.append(buttons.back_to_panel(press.table_id, voice))
    await visit.show(Sheet([top, "\n".join(lines), board, Row(row)]))


async def export(visit: Visit, press: Press) -> None:
    key, text = await visit.read(press.table_id, lambda s: (s.game.key, results.exported(s)))
    voice = visit.voice
    if not visit.caller.may_attach:
        raise Unwelcome(voice.say("I may not attach files here. A moderator can allow that."))
    about = voice.say("The whole game, with no names or ids. `turnwise replay` plays it again.")
    document = Document(f"{key}-{press.table_id}.json", text.encode())
    await visit.show(Sheet([about, document, Row([buttons.back_to_panel(press.table_id, voice)])]))


async def rematch(visit: Visit, press: Press) -> None:
    await visit.meet()
    desk = visit.desk
    seen = await desk.write(
        open_rematch, visit.caller, press.table_id, visit.parent_id, desk.limits
    )
    await opening.seated(visit, seen, [])


HANDLERS: dict[str, Handler] = {
    "read": read,
    "replay": replay,
    "export": export,
    "rematch": rematch,
}
