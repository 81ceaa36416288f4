"""A league's card with its standings, the messages that it sends, and its private pages."""

from collections.abc import Iterator
from fractions import Fraction

from bot.chat.messages.activity_words import ActivityVoice, full_time, restored_line
from bot.chat.messages.night import signed_up_line
from bot.chat.messages.words import pace_name
from bot.chat.ui import ids, markdown
from bot.chat.ui.ids import LeagueAction
from bot.chat.ui.sheet import Accent, Button, Part, Row, Select, Sheet, Source, Style
from bot.community import leagues, standings
from bot.community.standings import Standing
from bot.engine import mark
from bot.store.activity_models import ORGANISER, Attendance, League, Number, Stage, Tell, Topic
from bot.store.models import Table

TOP = 20
NOTES = {
    Attendance.ABSENT: mark("absent"),
    Attendance.WITHDRAWN: mark("withdrew"),
    Attendance.REMOVED: mark("removed"),
}


def button(
    speaker: ActivityVoice,
    label: str,
    action: LeagueAction,
    sign: str = "",
    style: Style = Style.PLAIN,
    value: int | None = None,
) -> Button:
    return Button(label, ids.League(speaker.id, action, value), sign, style)


def card(speaker: ActivityVoice, league: League) -> Sheet:
    voice, heading = speaker.voice, f"## 🏆 {speaker.title()}"
    tools = [button(speaker, "", LeagueAction.READ, "🌐")]
    if league.stage in (Stage.SIGN_UP, Stage.PLAYING):
        tools.insert(0, button(speaker, voice.say("Manage"), LeagueAction.MANAGE, "🛠️"))
    if league.stage is Stage.SIGN_UP:
        row = [
            button(speaker, voice.say("Sign up"), LeagueAction.SIGN_UP, "🙋", Style.GOOD),
            button(speaker, voice.say("Leave"), LeagueAction.LEAVE),
            button(speaker, voice.say("Start"), LeagueAction.START, "▶️", Style.PRIMARY),
        ]
        terms = "\n".join([*_terms(speaker, league), *_scoring(speaker, league)])
        people = [n for n, each in league.people.items() if each.attendance is Attendance.IN]
        state = f"{_start_line(speaker, league)}\n{signed_up_line(speaker, people)}"
        return Sheet([heading, terms, state, Row(row), Row(tools)], Accent.OPEN)
    if not league.begun:
        return Sheet([heading, voice.say("This league was called off."), Row(tools)])
    ranked = standings.standings(league)
    top = [_line(speaker, league, place, each) for place, each in enumerate(ranked[:TOP], 1)]
    if (more := len(ranked) - TOP) > 0:
        top.append(markdown.small(voice.say("{count} more", count=more)))
    row = [
        button(speaker, voice.say("My place"), LeagueAction.MINE, "🙋", Style.PRIMARY),
        button(speaker, voice.say("Download"), LeagueAction.DOWNLOAD, "💾"),
    ]
    parts = [heading, "\n".join(_scoring(speaker, league)), "\n".join(top)]
    accent = Accent.CALL if league.stage is Stage.PLAYING else Accent.DONE
    return Sheet([*parts, "\n".join(_state(speaker, league)), Row([*row, *tools])], accent)


def _terms(speaker: ActivityVoice, league: League) -> Iterator[str]:
    voice = speaker.voice
    yield voice.say_count(
        "Everyone plays {count} game at a table of about {size}.",
        "Everyone plays {count} games at tables of about {size}, {at_once} at a time.",
        league.games_each,
        size=league.table_size,
        at_once=league.at_once,
    )
    if league.has_final:
        yield voice.say("The top {count} then play a final for the title.", count=league.table_size)
    yield f"⏱️ **{pace_name(league.pace, voice)}**"
    if options := speaker.options():
        yield options
    yield markdown.small(
        voice.say(
            "Hints are off, nobody can take over your seat, and no game ends by agreement. "
            "Organised by {player}.",
            player=speaker.who(ORGANISER),
        )
    )


def _scoring(speaker: ActivityVoice, league: League) -> Iterator[str]:
    yield markdown.small(
        speaker.voice.say(
            "A game gives {most} points for first place and 0 for last, in even steps. Whoever "
            "leaves it gets 0. Ties go to more wins, then to stronger rivals met, then by lot.",
            most=standings.FOR_A_WIN,
        )
    )


def _start_line(speaker: ActivityVoice, league: League) -> str:
    if league.starts_at is None:
        return speaker.voice.say("It begins when its organiser presses **Start**.")
    return speaker.voice.say("It begins {time}.", time=full_time(league.starts_at))


def spell_points(points: Fraction) -> str:
    return f"{round(float(points), 2):g}"


def _line(speaker: ActivityVoice, league: League, place: int, standing: Standing) -> str:
    voice = speaker.voice
    games = voice.say_count("{count} game", "{count} games", standing.games)
    note = NOTES.get(league.people[standing.number].attendance)
    # The place is bold, or Discord would renumber it as a list.
    name = f"**{place}.** {speaker.who(standing.number)}"
    parts = [name, f"**{spell_points(standing.points)}**", games, voice.say(note) if note else ""]
    return " · ".join(filter(None, parts))


def _state(speaker: ActivityVoice, league: League) -> Iterator[str]:
    voice, final = speaker.voice, standings.final_of(league)
    if final:
        yield voice.say("**Final:** {players}", players=speaker.all_of(final.people))
    if league.stage is Stage.FINISHED:
        yield f"### {_winner_line(speaker, league)}"
    elif league.stage is Stage.CALLED_OFF:
        yield voice.say("This league was ended early, so it has no winner.")
    elif not final:
        done = sum(each.placings is not None for each in league.fixtures)
        yield voice.say(
            "Games played: {done} of {all}. Under way: {running}.",
            done=done,
            all=len(league.fixtures),
            running=sum(bool(each.table_id) for each in league.fixtures) - done,
        )


def _winner_line(speaker: ActivityVoice, league: League) -> str:
    if league.winner is None:
        return speaker.voice.say("The league is over, and nobody is left to win it.")
    return "🏆 " + speaker.voice.say("{player} wins the league!", player=speaker.who(league.winner))


def news(speaker: ActivityVoice, league: League, tell: Tell) -> Sheet:
    voice, by = speaker.voice, speaker.who(-1 if tell.by is None else tell.by)
    mine = Row([button(speaker, voice.say("My place"), LeagueAction.MINE, "🙋")])
    player = speaker.who(tell.about) if tell.about is not None else ""
    parts: list[Part] = []
    match tell.topic:
        case Topic.CANNOT_START:
            line = voice.say("It could not begin on its date.")
            why = voice.say("Those who signed up do not fill its tables. Sign-up stays open.")
            parts = [why, Row([button(speaker, voice.say("Start"), LeagueAction.START, "▶️")])]
        case Topic.ABSENT:
            line = voice.say("{player} has lost a seat, and gets no new games.", player=player)
            back = button(speaker, voice.say("I am back"), LeagueAction.BACK, "✋", Style.GOOD)
            parts = [Row([back])]
        case Topic.REMOVED:
            line = voice.say("{by} removed {player} from the league.", by=by, player=player)
        case Topic.EXTENDED:
            line = voice.say(
                "{player} extended the league to {count} games each.", player=by, count=int(tell.at)
            )
            parts = [mine]
        case Topic.LEAGUE_ENDED if tell.by is None:
            line = voice.say("The league is called off, because nobody started it.")
        case Topic.LEAGUE_ENDED:
            line = voice.say("{player} ended the league, with no winner.", player=by)
        case Topic.RESTORED:
            line, parts = restored_line(voice), []
        case _:
            line, parts = _winner_line(speaker, league), [mine]
    pings = [league.people[each].user_id for each in tell.people]
    return Sheet(
        parts, Accent.CALL, pings=pings, push=speaker.push(line, tell.people), classic=True
    )


def own_place(speaker: ActivityVoice, league: League, me: Number, tables: list[Table]) -> Sheet:
    voice, ranked = speaker.voice, standings.standings(league)
    at = next((at for at, each in enumerate(ranked) if each.number == me), None)
    lines = [f"**{speaker.title()}**"]
    if at is not None:
        for place in range(max(0, at - 2), min(len(ranked), at + 3)):
            lines.append("👉 " * (place == at) + _line(speaker, league, place + 1, ranked[place]))
    homes = {table.id: markdown.channel(table.details.place.home_id) for table in tables}
    games = list(_own_games(speaker, league, me, homes))
    attendance, row = league.people[me].attendance, []
    if league.stage is Stage.PLAYING and attendance is Attendance.ABSENT:
        row.append(button(speaker, voice.say("I am back"), LeagueAction.BACK, "✋", Style.GOOD))
    if league.stage is Stage.PLAYING and attendance in (Attendance.IN, Attendance.ABSENT):
        row.append(button(speaker, voice.say("Withdraw…"), LeagueAction.ASK_WITHDRAW))
    return Sheet(["\n".join(lines), "\n".join(games), Row(row)])


def _own_games(
    speaker: ActivityVoice, league: League, me: Number, homes: dict[int, str]
) -> Iterator[str]:
    voice, own = speaker.voice, [each for each in league.fixtures if me in each.people]
    for fixture in (each for each in own if each.table_id):
        name = voice.say("Table {number}", number=fixture.table_id)
        if fixture.placings is None:
            yield f"▶️ {name} {homes.get(fixture.table_id or 0, '')}"
            continue
        placing = fixture.placings[fixture.people.index(me)]
        place = voice.say("place {place} of {seats}", place=placing.place, seats=fixture.seats)
        points = f"+{spell_points(standings.points(placing, fixture.seats))}"
        yield f"{name} · {place} · {voice.say('the final') if fixture.final else points}"
    if (ahead := sum(not each.table_id for each in own)) and league.stage is Stage.PLAYING:
        yield voice.say_count(
            "{count} more game starts when its players are free.",
            "{count} more games start when their players are free.",
            ahead,
        )


def managing(speaker: ActivityVoice, league: League, *, elsewhere: bool) -> Sheet:
    voice, row = speaker.voice, []
    if league.stage is Stage.SIGN_UP:
        row.append(button(speaker, voice.say("Set the date…"), LeagueAction.DATE, "📅"))
    elif league.games_each < leagues.MOST_GAMES and not standings.final_of(league):
        more, label = league.games_each + 1, voice.say("One more game each…")
        row.append(button(speaker, label, LeagueAction.ASK_EXTEND, "➕", value=more))
    post = voice.say("Move it to this channel" if elsewhere else "Post its message again")
    row.append(button(speaker, post, LeagueAction.POST))
    row.append(
        button(speaker, voice.say("End the league…"), LeagueAction.ASK_END, "", Style.DANGER)
    )
    whom = ids.League(speaker.id, LeagueAction.ASK_REMOVE)
    menu = Select(voice.say("Remove a player…"), whom, source=Source.USERS)
    return Sheet([f"**{speaker.title()}**", menu, Row(row)])
