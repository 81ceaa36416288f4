"""The panel's own controls: opening it, moving, going back, undoing and planning."""

from collections.abc import Callable

from bot.chat.messages import move_controls
from bot.chat.messages.lobby import lobby_sheet
from bot.chat.messages.panel import Panel
from bot.chat.messages.result import private_result
from bot.chat.request.request import Handler, Request
from bot.chat.ui.custom_id import Press
from bot.engine import Decision, Move
from bot.store.models import Status
from bot.tables.errors import Denied, Reason, Stale
from bot.tables.play import moves, plans
from bot.tables.play.moves import Manner
from bot.tables.play.views import TableView


def panel(request: Request, seen: TableView, remark: str = "") -> Panel:
    return Panel(seen, request.caller.person, request.table_voice(seen), remark)


async def show(request: Request, seen: TableView, remark: str = "") -> None:
    """Show a table as it is now, at whatever stage."""
    if seen.view is None:
        await request.show(lobby_sheet(request.table_voice(seen)))
    elif seen.table.status is Status.FINISHED:
        await request.show(await private_result(request, seen.table.id))
    else:
        await request.show(panel(request, seen, remark).sheet())


async def open_panel(request: Request, press: Press) -> None:
    await show(request, await request.table_view(press.table_id))


async def _show_stale(request: Request, seen: TableView) -> None:
    await show(request, seen, request.voice.say("That was already settled. This is the game now."))


async def make(
    request: Request, press: Press, choose: Callable[[Decision], Move], manner: Manner
) -> None:
    seat, number = press.number(0), press.number(1)
    try:
        unmade, seen = await request.act(
            press.table_id, lambda s: moves.make(s, request.caller, seat, number, choose, manner)
        )
    except Stale:
        await _show_stale(request, await request.table_view(press.table_id))
        return
    if unmade is None:
        await show(request, seen)
    elif manner is Manner.TYPED:
        question = request.voice.say("You have only just made that move. Make it again?")
        await request.show(panel(request, seen).offering(question, [unmade]))
    else:
        question = request.voice.say("This cannot be taken back:")
        await request.show(panel(request, seen).offering(question, [unmade]))


async def move(request: Request, press: Press) -> None:
    token, manner = press.text(2), Manner.BUTTON
    if token.startswith(move_controls.MENU):
        token, manner = press.value, Manner.MENU
    elif token.startswith(move_controls.TICKS):
        token = move_controls.ticked(token, press.values)
    if move_controls.is_part(token):
        await _show_draft(request, press, token)
    else:
        await make(
            request, press, lambda decision: move_controls.move_of(token, decision.subset), manner
        )


async def _show_draft(
    request: Request, press: Press, token: str, page: int = 0, *, back: bool = False
) -> None:
    seat, number = press.number(0), press.number(1)
    seen = await request.table_view(press.table_id)
    if seen.seat != seat:
        raise Denied(Reason.NOT_SEATED if seen.seat is None else Reason.NOT_YOUR_SEAT)
    if seen.decision is None or seen.chair.number != number:
        await _show_stale(request, seen)
        return
    shown = panel(request, seen)
    draft = move_controls.move_of(token, seen.decision.subset) if token else None
    if draft and back:
        draft = move_controls.parent_of(draft, shown.screen)
    await request.show(shown.sheet(draft, page))


async def go_back(request: Request, press: Press) -> None:
    await _show_draft(request, press, press.text(2), back=True)


async def turn_page(request: Request, press: Press) -> None:
    await _show_draft(request, press, press.text(3), press.number(2))


async def undo(request: Request, press: Press) -> None:
    seat, number = press.number(0), press.number(1)
    try:
        _, seen = await request.act(
            press.table_id, lambda s: moves.undo(s, request.caller, seat, number)
        )
    except Stale:
        await _show_stale(request, await request.table_view(press.table_id))
    else:
        await show(request, seen, request.voice.say("Taken back."))


async def _show_plans(
    request: Request, table_id: int, token: str, page: int = 0, *, back: bool = False
) -> None:
    seen = await request.table_view(table_id)
    if seen.seat is None or seen.table.status is not Status.PLAYING:
        await show(request, seen)
        return
    shown = panel(request, seen)
    draft = move_controls.move_of(token, None) if token else None
    if draft and back:
        draft = move_controls.parent_of(draft, shown.plan_screen)
    await request.show(shown.planning(draft, page))


async def open_plans(request: Request, press: Press) -> None:
    page = press.number(0) if press.args else 0
    await _show_plans(request, press.table_id, press.text(1), page, back=press.text(2) == "back")


async def plan(request: Request, press: Press) -> None:
    seat, number, token = press.number(0), press.number(1), press.text(2)
    if token.startswith(move_controls.MENU):
        token = press.value
    if move_controls.is_part(token):
        await _show_plans(request, press.table_id, token)
        return
    order = None if token == "drop" else move_controls.move_of(token, None)
    try:
        _, seen = await request.act(
            press.table_id, lambda s: plans.give(s, request.caller, seat, number, order)
        )
    except Stale:
        await _show_stale(request, await request.table_view(press.table_id))
        return
    shown = panel(request, seen)
    await request.show(shown.planning() if seen.decision else shown.sheet())


HANDLERS: dict[str, Handler] = {
    "play": open_panel,
    "panel": open_panel,
    "move": move,
    "back": go_back,
    "page": turn_page,
    "undo": undo,
    "plans": open_plans,
    "plan": plan,
}
