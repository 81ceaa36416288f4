"""The panel's own controls: opening it, moving, going back, undoing and planning."""

from collections.abc import Callable

from bot.chat import controls
from bot.chat.lobby import lobby_sheet
from bot.chat.panel import Panel
from bot.chat.press import Press
from bot.chat.result import private_result
from bot.chat.visit import Handler, Visit
from bot.engine import Decision, Move
from bot.store.records import Status
from bot.tables import moves, plans
from bot.tables.errors import Denied, Reason, Stale
from bot.tables.glance import Glance
from bot.tables.moves import Manner


def panel(visit: Visit, seen: Glance, remark: str = "") -> Panel:
    return Panel(seen, visit.caller.person, visit.speech(seen), remark)


async def show(visit: Visit, seen: Glance, remark: str = "") -> None:
    """Show a table as it is now, at whatever stage."""
    if seen.view is None:
        await visit.show(lobby_sheet(visit.speech(seen)))
    elif seen.table.status is Status.FINISHED:
        await visit.show(await private_result(visit, seen.table.id))
    else:
        await visit.show(panel(visit, seen, remark).sheet())


async def open_panel(visit: Visit, press: Press) -> None:
    await show(visit, await visit.glance(press.table_id))


async def _show_stale(visit: Visit, seen: Glance) -> None:
    await show(visit, seen, visit.voice.say("That was already settled. This is the game now."))


async def make(
    visit: Visit, press: Press, choose: Callable[[Decision], Move], manner: Manner
) -> None:
    seat, number = press.number(0), press.number(1)
    try:
        unmade, seen = await visit.act(
            press.table_id, lambda s: moves.make(s, visit.caller, seat, number, choose, manner)
        )
    except Stale:
        await _show_stale(visit, await visit.glance(press.table_id))
        return
    if unmade is None:
        await show(visit, seen)
    elif manner is Manner.TYPED:
        question = visit.voice.say("You have only just made that move. Make it again?")
        await visit.show(panel(visit, seen).offering(question, [unmade]))
    else:
        question = visit.voice.say("This cannot be taken back:")
        await visit.show(panel(visit, seen).offering(question, [unmade]))


async def move(visit: Visit, press: Press) -> None:
    token, manner = press.text(2), Manner.BUTTON
    if token.startswith(controls.MENU):
        token, manner = press.value, Manner.MENU
    elif token.startswith(controls.TICKS):
        token = controls.ticked(token, press.values)
    if controls.is_part(token):
        await _show_draft(visit, press, token)
    else:
        await make(visit, press, lambda decision: controls.move_of(token, decision.subset), manner)


async def _show_draft(
    visit: Visit, press: Press, token: str, page: int = 0, *, back: bool = False
) -> None:
    seat, number = press.number(0), press.number(1)
    seen = await visit.glance(press.table_id)
    if seen.seat != seat:
        raise Denied(Reason.NOT_SEATED if seen.seat is None else Reason.NOT_YOUR_SEAT)
    if seen.decision is None or seen.chair.number != number:
        await _show_stale(visit, seen)
        return
    shown = panel(visit, seen)
    draft = controls.move_of(token, seen.decision.subset) if token else None
    if draft and back:
        draft = controls.parent_of(draft, shown.screen)
    await visit.show(shown.sheet(draft, page))


async def go_back(visit: Visit, press: Press) -> None:
    await _show_draft(visit, press, press.text(2), back=True)


async def turn_page(visit: Visit, press: Press) -> None:
    await _show_draft(visit, press, press.text(3), press.number(2))


async def undo(visit: Visit, press: Press) -> None:
    seat, number = press.number(0), press.number(1)
    try:
        _, seen = await visit.act(
            press.table_id, lambda s: moves.undo(s, visit.caller, seat, number)
        )
    except Stale:
        await _show_stale(visit, await visit.glance(press.table_id))
    else:
        await show(visit, seen, visit.voice.say("Taken back."))


async def _show_plans(
    visit: Visit, table_id: int, token: str, page: int = 0, *, back: bool = False
) -> None:
    seen = await visit.glance(table_id)
    if seen.seat is None or seen.table.status is not Status.PLAYING:
        await show(visit, seen)
        return
    shown = panel(visit, seen)
    draft = controls.move_of(token, None) if token else None
    if draft and back:
        draft = controls.parent_of(draft, shown.plan_screen)
    await visit.show(shown.planning(draft, page))


async def open_plans(visit: Visit, press: Press) -> None:
    page = press.number(0) if press.args else 0
    await _show_plans(visit, press.table_id, press.text(1), page, back=press.text(2) == "back")


async def plan(visit: Visit, press: Press) -> None:
    seat, number, token = press.number(0), press.number(1), press.text(2)
    if token.startswith(controls.MENU):
        token = press.value
    if controls.is_part(token):
        await _show_plans(visit, press.table_id, token)
        return
    order = None if token == "drop" else controls.move_of(token, None)
    try:
        _, seen = await visit.act(
            press.table_id, lambda s: plans.give(s, visit.caller, seat, number, order)
        )
    except Stale:
        await _show_stale(visit, await visit.glance(press.table_id))
        return
    shown = panel(visit, seen)
    await visit.show(shown.planning() if seen.decision else shown.sheet())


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
