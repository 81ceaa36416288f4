"""Announcements about a table itself: its seats, votes, pauses and end."""

from collections.abc import Collection

from bot.chat.messages.result import winners_line
from bot.chat.messages.words import TableVoice, pace_name, table_title
from bot.chat.ui import markdown
from bot.engine import mark
from bot.store.models import GuestNumber, Motion, Pace, Status, Table
from bot.store.notices import Announce, News
from bot.tables.clocks import LONGEST_PAUSE_DAYS, OVERDUE_SECONDS
from bot.tables.manage.ready import NOTICE_SECONDS
from bot.tables.play import pings
from bot.tables.waking_hours import DAY, HOUR

_NEWS = {
    News.STARTED: mark("🎲 Your game has begun."),
    News.WITHDREW: mark("🪑 {player} is out of the league. The computer plays that seat."),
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
    News.PAUSED: mark("⏸️ The game is paused until {until}, or until all agree to `/table resume`."),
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
    News.READY: mark("⏱️ {players}: ready to play live, at 5 minutes a turn? Press Ready."),
    News.NOT_READY: mark("⏱️ No answer from {players}, so the game goes on as daily."),
    News.LEFT: mark("🪑 {player} has left the lobby."),
    News.REMOVED: mark("🪑 {by} has removed {player} from the lobby."),
    News.HOSTS: mark("🪑 {player} is the host now."),
    News.CLOSED: mark("🛑 Nothing has happened in this lobby for a week, so it is closed."),
    News.GONE: mark(
        "🪑 {player} is no longer in this server. The computer plays until someone takes the seat."
    ),
    News.OVERDUE: mark(
        "⏳ The turn of {player} has been open for {days} days. "
        "With `/table replace` the others can let the computer play that seat."
    ),
    News.CARED: mark(
        "🪑 {player} let a turn stand for {days} days. "
        "The computer plays until someone takes the seat."
    ),
    News.CLAIMABLE: mark("🏁 {player}: everyone else has left, so you may claim the win."),
    News.CLAIMED: mark("🏁 {player} has claimed the win. Computers play the game out."),
}
_BY_A_MODERATOR = {
    News.PAUSED: mark("⏸️ {by} has paused the game until {until}."),
    News.RESUMED: mark("▶️ {by} has ended the pause. The game goes on."),
    News.ENDED: mark("🛑 {by} has ended this game, with no result."),
    News.CLOSED: mark("🛑 {by} has closed this lobby."),
}
_IN_A_LEAGUE = {
    News.ABSENT: mark(
        "🪑 {player} missed two turns in a row. The computer plays unless they return."
    ),
    News.RESIGNED: mark("🪑 {player} resigned. The computer plays unless they return."),
    News.GONE: mark("🪑 {player} is no longer in this server. The computer plays that seat."),
    News.REPLACED: mark("🪑 {by} has replaced {player}. The computer plays that seat."),
    News.DESERTED: mark("⏸️ Nobody is left. Unless someone returns in 3 days, all take last place."),
}
"""A league takes no substitutes."""
_REPLACED_BY = mark(
    "🪑 {by} has replaced {player}. The computer plays until someone takes the seat."
)
_ALL_AWAY = mark("⏸️ Nobody is at the table now, so the game waits until {until}.")
_PAUSED_WITH_NO_END = mark("⏸️ The game is paused by agreement. `/table resume` goes on with it.")
_NEW_TERMS = mark(
    "📋 {players}: the terms have changed since you joined. Press Ready or Leave. "
    "With no answer, the game begins after {hours} of your waking hours."
)
_LOBBY_WAITS = mark("⏱️ No answer from {players}, so the lobby waits. Ready or Start asks again.")
_PROPOSALS = {
    Motion.END: mark("🗳️ {player} proposes to end the game with no result. {players}: agreed?"),
    Motion.PAUSE: mark("🗳️ {player} proposes a pause ({length}). {players}: agreed?"),
    Motion.RESUME: mark("🗳️ {player} proposes to go on with the game. {players}: agreed?"),
    Motion.PACE: mark("🗳️ {player} proposes another pace ({pace}). {players}: agreed?"),
    Motion.REPLACE: mark("🗳️ {player} proposes to replace {other}. {players}: agreed?"),
    Motion.CARE: mark("🗳️ {player} proposes that the computer play for {other}. {players}: agreed?"),
}
_WITH_AN_END = (News.AWAY, News.STAND_IN, News.DESERTED, News.PAUSED)


def news_line(news: Announce, table_voice: TableVoice, pinged: Collection[GuestNumber]) -> str:
    """Whoever it pings is mentioned where it names them, or else at its start."""
    mentioned = [number for number in pings.concerned(news) if number in pinged]
    unnamed = (table_voice.guest(n, mentioned) for n in mentioned if n not in news.guests)
    if news.news is News.FINISHED:
        return " ".join([*unnamed, winners_line(table_voice)])
    facts = _facts(news, table_voice, mentioned)
    return " ".join([*unnamed, table_voice.voice.say(_sentence(news, table_voice.table), **facts)])


def _sentence(news: Announce, table: Table) -> str:
    match news.news:
        case News.PROPOSED:
            return _PROPOSALS[Motion(news.motion)]
        case News.DESERTED if news.value:
            return _ALL_AWAY
        case News.PAUSED if not news.value:
            return _PAUSED_WITH_NO_END
        case News.REPLACED if len(news.guests) > 1 and not table.details.league_id:
            return _REPLACED_BY
        case News.READY if table.status is Status.LOBBY and table.details.pace is not Pace.LIVE:
            return _NEW_TERMS
        case News.NOT_READY if news.value == Status.LOBBY:
            return _LOBBY_WAITS
    if table.details.league_id and news.news in _IN_A_LEAGUE:
        return _IN_A_LEAGUE[news.news]
    return (news.guests and _BY_A_MODERATOR.get(news.news)) or _NEWS[news.news]


def _facts(
    news: Announce, table_voice: TableVoice, mentioned: Collection[GuestNumber]
) -> dict[str, object]:
    voice, names = table_voice.voice, [table_voice.guest(n, mentioned) for n in news.guests]
    facts: dict[str, object] = {"seat": news.number + 1}
    if names:
        listed = names[1:] if news.news is News.PROPOSED else names
        facts |= {"player": names[0], "players": voice.all_of(listed), "by": names[-1]}
    if news.news in _WITH_AN_END and news.value:
        facts["until"] = markdown.when(float(news.value), "f")
    elif news.news is News.PACE or news.motion == Motion.PACE:
        facts["pace"] = pace_name(Pace(news.value), voice)
    elif news.news is News.REMATCH:
        facts["channel"] = markdown.channel(int(news.value))
    elif news.news is News.READY:
        facts["hours"] = NOTICE_SECONDS // HOUR
    elif news.news in (News.OVERDUE, News.CARED):
        facts["days"] = OVERDUE_SECONDS // DAY
    elif news.motion == Motion.PAUSE:
        days = int(news.value or LONGEST_PAUSE_DAYS)
        facts["length"] = voice.say_count("{count} day", "{count} days", days)
    elif news.motion in (Motion.REPLACE, Motion.CARE):
        facts["other"] = table_voice.guest(int(news.value))
    return facts


def moved_line(table_voice: TableVoice) -> str:
    table, voice = table_voice.table, table_voice.voice
    return voice.say(
        "📦 {table} has moved to {channel}.",
        table=table_title(table, voice),
        channel=markdown.channel(table.details.place.home_id),
    )
