"""The panel's tools, as `/GAME do` takes them: by a label in any language, or a word for one."""

from collections.abc import Iterator

from bot import locales
from bot.chat.messages.panel import Panel
from bot.chat.messages.words import TableVoice
from bot.chat.request.request import Request
from bot.chat.request.routes import HANDLERS
from bot.chat.ui.sheet import Button
from bot.parsing.moves import fold
from bot.tables.play.views import TableView

_READINGS = {
    "Undo": (
        "とりけし",
        "取り消し",
        "取り消す",
        "元に戻す",
        "撤回",
        "撤銷",
        "撤销",
        "復原",
        "复原",
    ),
    "Board": ("ばんめん", "盘面"),
    "Plan": ("よやく", "計劃", "计划"),
    "Log": ("記錄", "记录", "纪录"),
    "Rules": ("规则",),
    "Refresh": ("こうしん", "刷新"),
    "Settings": ("せってい", "设定", "设置"),
}
"""By the English label: the tool in kana and in Simplified Chinese, and other names in use."""


def table_voices(request: Request, seen: TableView) -> list[TableVoice]:
    """In every language, the caller's first."""
    languages = dict.fromkeys([request.voice.language, *locales.languages()])
    return [TableVoice(seen.table, seen.game, each) for each in languages]


def _named(request: Request, seen: TableView) -> Iterator[tuple[str, Button]]:
    """Each folded name of each tool, with the button as the caller sees it."""
    person = request.caller.person
    tools = [Panel(seen, person, each).typeable_tools() for each in table_voices(request, seen)]
    for in_one_language in tools:
        for button, own in zip(in_one_language, tools[0], strict=True):
            yield from (
                (fold(name), own) for name in (button.label, *_READINGS.get(button.label, ()))
            )


async def press(request: Request, seen: TableView, typed: str) -> bool:
    """Press the tool that has this name. False if there is none."""
    wanted = fold(typed)
    for name, button in _named(request, seen):
        if wanted and name == wanted:
            await HANDLERS[type(button.custom_id)](request, button.custom_id)
            return True
    return False


def beginning_with(request: Request, seen: TableView, typed: str) -> list[str]:
    """The labels of the tools that a half-typed text may mean."""
    if not (wanted := fold(typed)):
        return []
    found = (button.label for name, button in _named(request, seen) if name.startswith(wanted))
    return list(dict.fromkeys(found))
