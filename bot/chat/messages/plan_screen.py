"""A seat's plan read back, and the orders that can be added to it."""

from functools import partial

from bot.chat.messages.move_controls import Controls
from bot.chat.messages.words import TableVoice
from bot.chat.ui import ids
from bot.chat.ui.sheet import Button, Part, Row
from bot.engine import Move, Screen
from bot.tables.play.views import TableView


def plan_screen(seen: TableView, table_voice: TableVoice, draft: Move | None) -> Screen | None:
    plan_panel = seen.game.presenter.plan_panel
    if plan_panel is None:
        return None
    return plan_panel.screen(seen.view, seen.plan, draft, table_voice.game_voice)


def plan_parts(
    seen: TableView, table_voice: TableVoice, draft: Move | None = None, page: int = 0
) -> list[Part]:
    """Empty where there is no plan and nothing to order."""
    plan_panel, screen = seen.game.presenter.plan_panel, plan_screen(seen, table_voice, draft)
    assert seen.seat is not None
    order = partial(ids.Plan, seen.table.id, seen.seat, seen.chair.plan_number)
    voice, lines, parts = table_voice.voice, [], []
    if plan_panel and seen.plan is not None:
        read_back = plan_panel.sentences(seen.view, seen.plan, table_voice.game_voice)
        lines += [voice.say("📝 **Your plan**"), *read_back]
    elif screen:
        lines.append(voice.say("📝 **Plan ahead**, and nobody has to wait for you"))
    if screen:
        lines += screen.lines
        turn_to = partial(ids.Plans, seen.table.id, token=f"p{draft}" if draft else "")
        parts = Controls(table_voice, order, turn_to, page).of(screen)
    if seen.plan is not None and draft is None:
        parts.append(Row([Button(voice.say("Drop the plan"), order("drop"), "🗑️")]))
    return [table_voice.text("\n".join(lines)), *parts] if lines else []
