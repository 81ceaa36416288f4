"""Announcements about a table itself, and why its messages cannot be delivered."""

from collections.abc import Collection
from enum import StrEnum

from bot.chat.messages.words import TableVoice, pace_name
from bot.chat.ui import markdown, permissions
from bot.engine import Voice, mark
from bot.store.models import GuestNumber, Motion, Pace, PlaceKind, Table
from bot.store.notices import Announce, News

_NEWS = {
    News.INVITED: mark("✉️ {players}: you are invited to this table."),
    News.TIMED_OUT: mark("⏰ Time ran out for {player}, so the computer made that turn."),
    News.ABSENT: mark(
        "🪑 {player} missed two turns in a row. The computer plays until someone takes the seat."
    ),
    News.RESIGNED: mark("🪑 {player} resigned. The computer plays until someone takes the seat."),
    News.REPLACED: mark(
        "🪑 {player} was replaced. The computer plays until someone takes the seat."
    ),
    News.RETURNED: mark("🪑 {player} has taken their seat back."),
    News.SUBSTITUTED: mark("🪑 {player} has taken over seat {seat}."),
    News.AWAY: mark("🏖️ {player} is away, and their clock stands until {until}."),
    News.STAND_IN: mark("🏖️ {player} is away, and the computer stands in until {until}."),
    News.BACK: mark("👋 {player} is no longer counted as away."),
    News.OBJECTED: mark("🗳️ {player} did not agree, so the proposal is closed."),
    News.PAUSED: mark("⏸️ The game is paused by agreement. `/table resume` goes on with it."),
    News.RESUMED: mark("▶️ The game goes on."),
    News.PACE: mark("⏱️ The pace has changed. {pace}."),
    News.DESERTED: mark("⏸️ Nobody is left, so the game waits 30 days for someone to take a seat."),
    News.ENDED: mark("🛑 This game has been ended, with no result."),
    News.REMATCH: mark("🔁 The rematch is in {channel}."),
    News.MOVED: mark("📦 This table has moved here."),
    News.RESTORED: mark(
        "⏪ The bot was restored from a backup, so this game may have gone back some moves. "
        "It goes on from here, with fresh clocks."
    ),
}
_ALL_AWAY = mark("⏸️ Nobody is at the table now, so the game waits until {until}.")
_PROPOSALS = {
    Motion.END: mark("🗳️ {player} proposes to end the game with no result. {players}: agreed?"),
    Motion.PAUSE: mark("🗳️ {player} proposes to pause the game. {players}: agreed?"),
    Motion.RESUME: mark("🗳️ {player} proposes to go on with the game. {players}: agreed?"),
    Motion.PACE: mark("🗳️ {player} proposes another pace ({pace}). {players}: agreed?"),
    Motion.REPLACE: mark("🗳️ {player} proposes to replace {other}. {players}: agreed?"),
}


def news_line(news: Announce, table_voice: TableVoice, pinged: Collection[GuestNumber]) -> str:
    voice, proposed = table_voice.voice, news.news is News.PROPOSED
    if news.news is News.DESERTED and news.value:
        return voice.say(_ALL_AWAY, until=markdown.when(float(news.value), "f"))
    names = [table_voice.guest(number, pinged) for number in news.guests]
    facts: dict[str, object] = {"seat": news.number + 1}
    if names:
        facts["player"] = (
            names[0] if news.news is News.ABSENT else table_voice.guest(news.guests[0])
        )
        facts["players"] = voice.all_of(names[1:] if proposed else names)
    if news.news in (News.AWAY, News.STAND_IN):
        facts["until"] = markdown.when(float(news.value), "f")
    elif news.news is News.PACE or news.motion == Motion.PACE:
        facts["pace"] = pace_name(Pace(news.value), voice)
    elif news.news is News.REMATCH:
        facts["channel"] = markdown.channel(int(news.value))
    elif news.motion == Motion.REPLACE:
        facts["other"] = table_voice.guest(int(news.value))
    return voice.say(_PROPOSALS[Motion(news.motion)] if proposed else _NEWS[news.news], **facts)


class Trouble(StrEnum):
    GONE = "gone"
    FORBIDDEN = "forbidden"
    LOCKED = "locked"
    BLOCKED = "blocked"


_TROUBLES = {
    Trouble.GONE: mark(
        "⚠️ The channel of table {number} is gone. The game is kept and its clocks stand. "
        "Type `/table move table:{number}` where it should go on."
    ),
    Trouble.FORBIDDEN: mark(
        "⚠️ I may not post in {channel}, where I need {permissions}. The game is kept and its "
        "clocks stand. Allow that, or type `/table move table:{number}` in another channel."
    ),
    Trouble.LOCKED: mark(
        "⚠️ {channel} is locked. The game is kept and its clocks stand. "
        "Unlock it, or type `/table move table:{number}` in another channel."
    ),
    Trouble.BLOCKED: mark(
        "⚠️ AutoMod blocks my messages in {channel}. The game is kept and its clocks stand. "
        "Exempt me, or type `/table move table:{number}` in another channel."
    ),
}
_SHUT_OUT = mark(
    "⚠️ I cannot post in the private thread {channel}. The game is kept and its clocks stand. "
    "Mention me there and allow me {permissions}, or type `/table move table:{number}` elsewhere."
)


def trouble_line(table: Table, voice: Voice) -> str:
    place = table.details.place
    kind = PlaceKind.THREAD if place.thread_id else place.kind
    needed = permissions.to_post(kind)
    shut_out = kind is PlaceKind.PRIVATE_THREAD and place.trouble == Trouble.FORBIDDEN
    return voice.say(
        _SHUT_OUT if shut_out else _TROUBLES[Trouble(place.trouble)],
        number=table.id,
        channel=markdown.channel(place.home_id),
        permissions=permissions.named(list(needed), voice),
    )
