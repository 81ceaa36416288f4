"""A game night's card, and the messages that it sends."""

from collections.abc import Iterator, Sequence

from bot.chat.messages.activity_words import ActivityVoice, full_time, restored_line
from bot.chat.messages.result import winners_line
from bot.chat.messages.words import TableVoice
from bot.chat.ui import ids, markdown
from bot.chat.ui.ids import NightAction
from bot.chat.ui.sheet import Accent, Button, Part, Row, Sheet, Style
from bot.community import night_timers
from bot.store.activity_models import ORGANISER, Attendance, Night, Stage, Tell, Topic
from bot.store.models import Pace, Status, Table
from bot.tables.waking_hours import MINUTE

ROOM_FOR_TABLES = 2200


def card(speaker: ActivityVoice, night: Night, tables: Sequence[Table]) -> Sheet:
    voice, heading = speaker.voice, f"## 🌙 {speaker.title()}"
    translate = Button("", ids.Night(speaker.id, NightAction.READ), "🌐")
    if night.stage in (Stage.FINISHED, Stage.CALLED_OFF):
        off = night.stage is Stage.CALLED_OFF
        state = voice.say("This night was called off." if off else "This night is over.")
        return Sheet([heading, f"{markdown.when(night.starts_at, 'F')}\n{state}", Row([translate])])

    def button(
        label: str, action: NightAction, sign: str = "", style: Style = Style.PLAIN
    ) -> Button:
        return Button(label, ids.Night(speaker.id, action, night.week), sign, style)

    leave = button(voice.say("Leave"), NightAction.LEAVE)
    if night.stage is Stage.SIGN_UP:
        lines = _signing_up(speaker, night)
        row = [button(voice.say("Sign up"), NightAction.SIGN_UP, "🙋", Style.GOOD), leave]
    elif night.stage is Stage.READY_CHECK:
        lines = _checking(speaker, night)
        row = [_here(speaker, night.week), leave]
    else:
        lines = _playing(speaker, night, tables)
        again = button(voice.say("Seat me at the next table"), NightAction.HERE, "🙋", Style.GOOD)
        row = [again, leave, button(voice.say("Finish at the daily pace"), NightAction.DAILY, "📅")]
    organiser = voice.say("Organised by {player}", player=speaker.who(ORGANISER))
    terms = markdown.small(" · ".join(filter(None, [speaker.options(), organiser])))
    tools = Row([button(voice.say("Manage"), NightAction.MANAGE, "🛠️"), translate])
    return Sheet([heading, "\n".join(lines), terms, Row(row), tools], Accent.OPEN)


def _here(speaker: ActivityVoice, week: int) -> Button:
    to = ids.Night(speaker.id, NightAction.HERE, week)
    return Button(speaker.voice.say("I am here"), to, "✋", Style.GOOD)


def _signing_up(speaker: ActivityVoice, night: Night) -> Iterator[str]:
    voice = speaker.voice
    yield f"**{full_time(night.starts_at)}**"
    if night.weekly:
        yield voice.say("🔁 Every week, by the clocks of {zone}", zone=markdown.escape(night.zone))
    people = [n for n, each in night.people.items() if each.attendance is Attendance.IN]
    yield signed_up_line(speaker, people)
    yield markdown.small(
        voice.say(
            "I remind you {minutes} minutes before. At the hour I ask who is there, and seat "
            "those who answer at live tables, with 5 minutes for a turn.",
            minutes=night_timers.REMINDER_SECONDS // MINUTE,
        )
    )


def signed_up_line(speaker: ActivityVoice, people: Sequence[int]) -> str:
    if not people:
        return speaker.voice.say("Nobody has signed up yet.")
    return speaker.voice.say(
        "**Signed up ({count}):** {players}", count=len(people), players=speaker.all_of(people)
    )


def _checking(speaker: ActivityVoice, night: Night) -> Iterator[str]:
    yield _check_line(speaker, night.check_until)
    if here := night_timers.waiting(night):
        yield speaker.voice.say(
            "**Here ({count}):** {players}", count=len(here), players=speaker.all_of(here)
        )


def _check_line(speaker: ActivityVoice, until: float) -> str:
    return speaker.voice.say(
        "The tables start {time}, with all who have pressed **I am here**. "
        "You need not have signed up.",
        time=markdown.when(until),
    )


def _playing(speaker: ActivityVoice, night: Night, tables: Sequence[Table]) -> Iterator[str]:
    voice = speaker.voice
    yield voice.say("The night is on. Open a table and press Play to watch it.")
    yield from _table_lines(speaker, sorted(tables, key=lambda table: table.open))
    if waiting := night_timers.waiting(night):
        yield voice.say("**Waiting for a table:** {players}", players=speaker.all_of(waiting))


def _table_lines(speaker: ActivityVoice, tables: Sequence[Table]) -> list[str]:
    lines = [_table_line(speaker, each) for each in tables if each.status is not Status.ABANDONED]
    return markdown.last_lines(lines, ROOM_FOR_TABLES, "…")


def _table_line(speaker: ActivityVoice, table: Table) -> str:
    voice = speaker.voice
    table_voice = TableVoice(table, speaker.game, voice.language, nameless=speaker.nameless)
    name = voice.say("Table {number}", number=table.id)
    where = markdown.channel(thread) if (thread := table.details.place.thread_id) else name
    if table.status is Status.FINISHED:
        return f"- {where} {winners_line(table_voice)}"
    players = table_voice.text(voice.all_of(map(voice.who, range(len(table.chairs)))))
    slower = "" if table.details.pace is Pace.LIVE else "📅 "
    return f"- {where} {slower}{players}"


def news(speaker: ActivityVoice, night: Night, tell: Tell, tables: Sequence[Table]) -> Sheet:
    voice, by = speaker.voice, speaker.who(-1 if tell.by is None else tell.by)
    parts: list[Part] = [full_time(tell.at)]
    match tell.topic:
        case Topic.NIGHT_SOON:
            line = voice.say("It starts soon.")
            leave = ids.Night(speaker.id, NightAction.LEAVE, tell.week)
            parts.append(Row([Button(voice.say("I cannot come"), leave)]))
        case Topic.READY_CHECK:
            line = voice.say("Are you there? Answer now to get a seat.")
            parts = [_check_line(speaker, tell.at), Row([_here(speaker, tell.week)])]
        case Topic.NIGHT_MOVED:
            line = voice.say("{player} moved it to a new time.", player=by)
            leave = ids.Night(speaker.id, NightAction.LEAVE, tell.week)
            parts.append(Row([Button(voice.say("I cannot come"), leave)]))
        case Topic.NIGHT_CANCELLED:
            line = voice.say("{player} called it off.", player=by)
        case Topic.NIGHT_MISSED:
            line = voice.say("It did not take place: I was offline or could not post at its hour.")
        case Topic.RESTORED:
            line, parts = restored_line(voice), []
        case _:
            line, parts = _summary(speaker, night, tables)
    pings = [night.people[each].user_id for each in tell.people]
    return Sheet(
        parts, Accent.CALL, pings=pings, push=speaker.push(line, tell.people), classic=True
    )


def _summary(
    speaker: ActivityVoice, night: Night, tables: Sequence[Table]
) -> tuple[str, list[Part]]:
    voice = speaker.voice
    if not tables:
        stops = night.empty_weeks >= night_timers.MOST_EMPTY_WEEKS
        why = voice.say("After {count} such weeks it is not repeated.", count=night.empty_weeks)
        return voice.say("No game was played tonight."), [why if stops else ""]
    people = {guest.user_id for table in tables for guest in table.details.guests}
    line = voice.say(
        "That was the night. Games: {games}. Players: {players}.",
        games=len(tables),
        players=len(people),
    )
    lines = _table_lines(speaker, tables)
    if any(table.open for table in tables):
        lines.append(markdown.small(voice.say("The tables without a winner play on.")))
    return line, ["\n".join(lines)]


def managing(speaker: ActivityVoice, night: Night, *, elsewhere: bool) -> Sheet:
    voice = speaker.voice

    def to(action: NightAction) -> ids.Night:
        return ids.Night(speaker.id, action, night.week)

    row = []
    if night.stage is Stage.SIGN_UP:
        row.append(Button(voice.say("Change the time…"), ids.NightTime(speaker.id, night.week)))
    post = voice.say("Move it to this channel" if elsewhere else "Post its message again")
    row.append(Button(post, to(NightAction.POST)))
    if night.weekly:
        row.append(Button(voice.say("Call off this week…"), to(NightAction.ASK_SKIP)))
    row.append(Button(voice.say("Call it off…"), to(NightAction.ASK_CANCEL), style=Style.DANGER))
    return Sheet([f"**{speaker.title()}**\n{full_time(night.starts_at)}", Row(row)])
