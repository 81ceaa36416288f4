"""The panel's own controls: opening it, moving, going back, undoing and planning."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from bot.chat.messages import denials, move_controls
from bot.chat.messages.lobby import lobby_sheet
from bot.chat.messages.panel import Panel, link_home
from bot.chat.messages.plan_screen import plan_screen
from bot.chat.messages.result import result_parts
from bot.chat.request.open_panels import OpenPanel
from bot.chat.request.request import Request
from bot.chat.request.routes import handles
from bot.chat.ui import ids
from bot.chat.ui.sheet import Accent, Part, Sheet
from bot.engine import Move, Seat
from bot.store.errors import Unavailable
from bot.store.models import Status
from bot.tables.accounts import people
from bot.tables.errors import Denied, Reason, Stale, game_code
from bot.tables.play import coming_back, history, moves, plans
from bot.tables.play.moves import Manner, Ticked
from bot.tables.play.views import TableView


def panel_for(request: Request, seen: TableView, remark: str = "") -> Panel:
    link = link_home(seen.table, request.caller.channel_id)
    return Panel(seen, request.caller.person, request.table_voice(seen), remark, link=link)


async def show(
    request: Request, seen: TableView, remark: str = "", more: Sequence[Part] = ()
) -> None:
    """Show a table as it is now, at whatever stage. `more` goes below a panel."""
    if seen.view is None:
        await request.show(lobby_sheet(request.table_voice(seen)))
        return
    if seen.table.status is Status.FINISHED:
        await request.show(await _private_result(request, seen.table.id))
        return
    panel, caller = panel_for(request, seen, remark), request.caller
    async with request.service.setting_aside_if_broken():
        with game_code(seen.table.id):
            sheet = panel.sheet()
    sheet.parts = [*sheet.parts, *more]
    await request.show(sheet)
    if panel.waiting and request.reply.message_id:
        language = request.voice.language
        opened = OpenPanel(
            request.reply,
            language,
            caller.gets_pictures,
            panel.offers_plan,
            caller.channel_id,
            more,
        )
        request.bot.open_panels.keep(caller.user_id, seen.table.id, opened)


async def _private_result(request: Request, table_id: int) -> Sheet:
    found = await request.service.read_settled(table_id, request.caller, history.load)
    past = await request.service.work_out(found.value.review)
    table_voice = request.table_voice(found)
    return Sheet([table_voice.heading(), *result_parts(table_voice, past)], Accent.DONE)


@handles(ids.Play)
@handles(ids.Panel)
async def open_panel(request: Request, pressed: ids.Play | ids.Panel) -> None:
    await show(request, await request.view(pressed.table_id))


async def _show_stale(request: Request, table_id: int) -> None:
    seen = await request.view(table_id)
    await show(request, seen, request.voice.say("That was already settled. This is the game now."))


async def make(
    request: Request, table_id: int, seat: Seat, number: int, chosen: Move | Ticked, manner: Manner
) -> None:
    try:
        unmade, seen = await request.service.change_and_view(
            table_id, request.caller, moves.make, seat, number, chosen, manner
        )
    except Stale:
        await _show_stale(request, table_id)
        return
    person, remark = request.caller.person, ""
    away = coming_back.was_asked(seen.table, person, seen.now)
    if unmade is None:
        if away:
            with suppress(Unavailable):  # the move is made, and the next one tries again
                await request.service.change_many(people.change, person.user_id, {"away_until": 0})
                remark = request.voice.say("Welcome back. Your clocks run again at every table.")
        await show(request, seen, remark)
        return
    question = request.voice.say("This cannot be taken back:")
    if manner is Manner.TYPED:
        question = request.voice.say("You have only just made that move. Make it again?")
    if away:
        question = request.voice.say(
            "You are marked as away, and your other games wait. Are you back? "
            "This move ends your absence:"
        )
    await request.show(panel_for(request, seen).offering(question, [unmade]))


@handles(ids.Move)
async def move(request: Request, pressed: ids.Move) -> None:
    token, manner = pressed.token.removeprefix(move_controls.ASK_FIRST), Manner.BUTTON
    if token.startswith(move_controls.MENU):
        token, manner = request.value, Manner.MENU
    elif token.startswith(move_controls.TICKS):
        token = move_controls.ticked(token, request.values)
    if pressed.token.startswith(move_controls.ASK_FIRST):
        manner = Manner.UNASKED
    if move_controls.is_part(token):
        await _show_draft(request, pressed, token)
    else:
        chosen = move_controls.chosen_by(token)
        await make(request, pressed.table_id, pressed.seat, pressed.number, chosen, manner)


@handles(ids.Back)
@handles(ids.Page)
async def browse(request: Request, pressed: ids.Back | ids.Page) -> None:
    await _show_draft(request, pressed, pressed.token)


async def _show_draft(
    request: Request, pressed: ids.Move | ids.Back | ids.Page, token: str
) -> None:
    seen = await request.view(pressed.table_id)
    if seen.seat != pressed.seat:
        raise Denied(Reason.NOT_SEATED if seen.seat is None else Reason.NOT_YOUR_SEAT)
    if seen.decision is None or seen.chair.number != pressed.number:
        await _show_stale(request, pressed.table_id)
        return
    shown = panel_for(request, seen)
    draft = move_controls.move_of(token, seen.decision.subset) if token else None
    if draft and isinstance(pressed, ids.Back):
        draft = move_controls.parent_of(draft, shown.screen)
    await request.show(shown.sheet(draft, pressed.page if isinstance(pressed, ids.Page) else 0))


@handles(ids.Undo)
async def undo(request: Request, pressed: ids.Undo) -> None:
    try:
        refused, seen = await request.service.change_and_view(
            pressed.table_id, request.caller, moves.take_back, pressed.seat, pressed.number
        )
    except Stale:
        await _show_stale(request, pressed.table_id)
        return
    voice = request.voice
    news = denials.denied(Denied(refused), voice) if refused else voice.say("Taken back.")
    await show(request, seen, news)


@handles(ids.Plans)
async def open_plans(request: Request, pressed: ids.Plans) -> None:
    seen = await request.view(pressed.table_id)
    if seen.seat is None or seen.table.status is not Status.PLAYING:
        await show(request, seen)
        return
    shown = panel_for(request, seen)
    draft = move_controls.move_of(pressed.token, None) if pressed.token else None
    if draft and pressed.back:
        draft = move_controls.parent_of(draft, partial(plan_screen, seen, shown.table_voice))
    await request.show(shown.planning(draft, pressed.page or 0))


@handles(ids.Plan)
async def plan(request: Request, pressed: ids.Plan) -> None:
    token = request.value if pressed.token.startswith(move_controls.MENU) else pressed.token
    if move_controls.is_part(token):
        await open_plans(request, ids.Plans(pressed.table_id, 0, token))
        return
    order = None if token == "drop" else move_controls.move_of(token, None)
    try:
        _, seen = await request.service.change_and_view(
            pressed.table_id, request.caller, plans.give, pressed.seat, pressed.number, order
        )
    except Stale:
        await _show_stale(request, pressed.table_id)
        return
    if seen.decision:
        await request.show(panel_for(request, seen).planning())
    else:
        await show(request, seen)
