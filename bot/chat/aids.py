"""What helps a player decide: the board, the log, a hint, why not, a note, and DMs."""

from msgspec.structs import replace

from bot.chat import buttons, markup, pictures, playing
from bot.chat.press import Press, address
from bot.chat.sheet import Button, Field, Form, Row, Sheet
from bot.chat.visit import Handler, Visit
from bot.engine import Event, Move, Picture
from bot.store.records import Person, Status
from bot.tables import moves, people
from bot.tables.errors import Denied, Reason, Stale
from bot.tables.glance import Glance, glance, history, review
from bot.tables.sitting import Sitting

LOG_PAGE = 1500
LONGEST_MEMO = 1500


async def _begun(visit: Visit, table_id: int) -> Glance:
    seen = await visit.glance(table_id)
    if seen.view is None:
        raise Denied(Reason.NOT_STARTED)
    return seen


async def board(visit: Visit, press: Press) -> None:
    seen = await _begun(visit, press.table_id)
    speech, caller = visit.speech(seen), visit.caller
    wanted = caller.gets_pictures and press.text(0) != "text"
    shown = await pictures.board(speech, seen.view, seen.recent, as_picture=wanted)
    row = [buttons.back_to_panel(press.table_id, speech.voice)]
    if isinstance(shown, Picture):
        row.append(Button(speech.voice.say("As text"), address("board", press.table_id, "text")))
    await visit.show(Sheet([speech.heading(seen.view), shown, Row(row)]))


async def log(visit: Visit, press: Press) -> None:
    def gather(sitting: Sitting) -> tuple[Sitting, list[Event], list[Event]]:
        finished = sitting.table.status is Status.FINISHED
        seen = history(sitting, visit.caller.user_id)
        return sitting, seen, review(sitting).events if finished else []

    sitting, events, everything = await visit.look(press.table_id, gather)
    speech, narrator = visit.speech(sitting), sitting.game.presenter.narrator
    voice, told = speech.voice, narrator.story(events, speech.game_voice)
    if everything and (secrets := narrator.secrets(everything, speech.game_voice)):
        told = [*told, voice.say("**Now it can be told**"), *secrets]
    pages = markup.pages(speech.text("\n".join(told)).splitlines(), LOG_PAGE)
    last = len(pages) - 1
    page = min(press.number(0), last) if press.args else last
    title = voice.say("Log, page {page} of {pages}", page=page + 1, pages=len(pages))
    turns = {"⏮️": 0, "⬅️": max(page - 1, 0), "➡️": min(page + 1, last), "⏭️": last}
    row = [
        Button("", address("log", press.table_id, to, at), sign, disabled=to == page)
        for at, (sign, to) in enumerate(turns.items())
    ]
    back = buttons.back_to_panel(press.table_id, voice)
    heading = f"{speech.heading()}\n{markup.small(title)}"
    await visit.show(
        Sheet([heading, "\n".join(pages[page]), Row([*row, back] if last else [back])])
    )


async def more(visit: Visit, press: Press) -> None:
    await _show_more(visit, await _begun(visit, press.table_id))


async def _show_more(visit: Visit, seen: Glance) -> None:
    speech, table = visit.speech(seen), seen.table
    voice, deciding, own, memo = speech.voice, [], [], ""
    if seen.decision:
        deciding.append(Button(voice.say("Why not?"), address("whynot", table.id), "❓"))
        if table.details.hints:
            deciding.append(Button(voice.say("Hint"), address("hint", table.id), "💡"))
    if seen.seat is not None and (guest := table.holder(seen.seat)):
        own.append(Button(voice.say("My note"), address("memo", table.id), "🗒️"))
        memo = f"🗒️ {markup.escape(guest.memo)}" if guest.memo else ""
    own += [buttons.dms(table.id, visit.caller.person, voice), buttons.settings(voice)]
    rows = [
        Row([*deciding, buttons.log(table.id, voice), buttons.rules(table.id, voice)]),
        Row([*own, buttons.back_to_panel(table.id, voice)]),
    ]
    tip = markup.small(voice.say("`/table` can nudge, pause, change the pace, resign or end."))
    await visit.show(Sheet([speech.heading(seen.view), memo, *rows, tip]))


async def why_not(visit: Visit, press: Press) -> None:
    seen = await _begun(visit, press.table_id)
    if seen.decision is None:
        raise Stale
    speech = visit.speech(seen)
    lines = seen.game.presenter.panel.why_not(seen.view, seen.decision, speech.game_voice)
    text = speech.text("\n".join(lines)) or speech.voice.say("Nothing that you hold is ruled out.")
    back = buttons.back_to_panel(press.table_id, speech.voice)
    await visit.show(Sheet([speech.heading(seen.view), text, Row([back])]))


async def hint(visit: Visit, press: Press) -> None:
    def think(sitting: Sitting) -> tuple[Move, Glance]:
        return moves.hint(sitting, visit.caller), glance(sitting, visit.caller.user_id)

    move, seen = await visit.look(press.table_id, think)
    advice = visit.voice.say("💡 Knowing only what you know, the computer would choose:")
    await visit.show(playing.panel(visit, seen).offering(advice, [move]))


async def memo(visit: Visit, press: Press) -> None:
    if "memo" in press.fields:
        text = press.fields["memo"].strip()

        def keep(sitting: Sitting) -> None:
            visit.check_length(text)
            people.keep_memo(sitting, visit.caller, text)

        await _show_more(visit, (await visit.act(press.table_id, keep))[1])
        return
    kept = await visit.read(
        press.table_id, lambda s: s.details.guests[s.holder_number(visit.caller)].memo
    )
    voice, most = visit.voice, min(visit.desk.limits.typed_text, LONGEST_MEMO)
    field = Field("memo", voice.say("Only you can see this"), kept, most=most, long=True)
    await visit.ask(Form(voice.say("My note"), address("memo", press.table_id), [field]))


async def dms(visit: Visit, press: Press) -> None:
    wanted = press.text(0) == "on"

    def switch(person: Person) -> None:
        person.habits = replace(person.habits, dms=wanted)
        person.locale = visit.caller.locale

    visit.caller.person = await visit.desk.write(people.change, visit.caller.user_id, switch)
    voice = visit.voice
    on = voice.say("🔔 On your turn I will DM you your panel, and you can play from there.")
    await visit.tell(on if wanted else voice.say("🔕 I will not DM you any more."))


HANDLERS: dict[str, Handler] = {
    "board": board,
    "log": log,
    "more": more,
    "whynot": why_not,
    "hint": hint,
    "memo": memo,
    "dms": dms,
}
