"""The few lines on a panel that say what has happened since its reader last moved."""

from bot.chat.messages.words import TableVoice
from bot.chat.ui import markdown
from bot.tables.play.views import TableView


def recap(seen: TableView, table_voice: TableVoice, room: int) -> str:
    """As much as fits in so many of a phone's lines. The Log has the rest."""
    presenter, voice = seen.game.presenter, table_voice.game_voice
    ranked = presenter.recap if seen.seat is not None else None
    if ranked:
        told = ranked.recap(seen.view, seen.recent, voice)
    else:
        told = presenter.narrator.story(seen.recent, voice)[::-1]  # the latest matters most
    kept: list[str] = []
    for line in filter(str.strip, map(table_voice.text, told)):
        room -= markdown.phone_lines(line)
        if room < 0 and kept:
            break
        kept.append(line)
    lines = "\n".join(kept if ranked else reversed(kept)).splitlines()
    return "\n".join(f"> {line}" for line in lines)
