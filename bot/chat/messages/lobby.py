"""The lobby message."""

from collections.abc import Iterator, Sequence

from bot.chat.messages import buttons
from bot.chat.messages.lobby_terms import options_menus, terms
from bot.chat.messages.words import (
    TableVoice,
    level_name,
)
from bot.chat.ui import ids, markdown
from bot.chat.ui.sheet import Accent, Button, Part, Row, Sheet, Style
from bot.engine import Level
from bot.store.models import Status
from bot.tables.manage import lobby, starting, vacancies


def lobby_sheet(table_voice: TableVoice, role_id: int | None = None) -> Sheet:
    table, voice = table_voice.table, table_voice.voice
    heading = f"## {table_voice.title()}"
    if table.status is not Status.LOBBY:
        return _after_the_lobby(table_voice, heading)
    call = f"<@&{role_id}>" if role_id else ""
    joining = [
        Button(voice.say("Join"), ids.Join(table.id), "🙋", Style.GOOD),
        Button(voice.say("Leave"), ids.Leave(table.id)),
        Button(voice.say("Start"), ids.Start(table.id), "▶️", Style.PRIMARY),
        Button(voice.say("Cancel"), ids.Cancel(table.id), style=Style.DANGER),
    ]
    hosting = [
        Button(voice.say("Add computer"), ids.Computer(table.id, Level.NORMAL), "🤖"),
        Button(voice.say("Add easy computer"), ids.Computer(table.id, Level.EASY), "🐣"),
        Button(voice.say("Add hard computer"), ids.Computer(table.id, Level.HARD), "🧠"),
        Button(voice.say("Invite"), ids.Invite(table.id), "✉️"),
        Button(voice.say("Remove"), ids.Remove(table.id)),
    ]
    if _held(table_voice):
        hosting.append(Button(voice.say("Free the held seats"), ids.Release(table.id)))
    parts: list[Part] = [
        "\n".join(filter(None, [heading, call, *_seats(table_voice)])),
        "\n".join(terms(table_voice)),
        Row(joining),
        *options_menus(table_voice),
        Row(hosting),
        Row([buttons.rules(table.id, voice), buttons.translate(table.id, "lobby")]),
    ]
    push = table_voice.push(f"{call} {voice.say('Players wanted')}") if role_id else ""
    return Sheet(parts, Accent.OPEN, ping_role=role_id, push=push)


def _after_the_lobby(table_voice: TableVoice, heading: str) -> Sheet:
    table, voice = table_voice.table, table_voice.voice
    translate = buttons.translate(table.id, "lobby")
    if table.snapshot is None:
        return Sheet([heading, voice.say("This lobby is closed."), Row([translate])])
    if table.details.league_id:
        begun = voice.say("A league game has begun, with these seats:")
    elif table.details.night_id:
        begun = voice.say("A game of the night has begun, with these seats:")
    else:
        begun = voice.say("The game has begun. The seats were drawn at random:")
    row = Row([buttons.play(table.id, voice), buttons.rules(table.id, voice), translate])
    return Sheet(
        ["\n".join([heading, begun, *_players(table_voice)]), "\n".join(terms(table_voice)), row]
    )


def _players(table_voice: TableVoice) -> Iterator[str]:
    table, voice = table_voice.table, table_voice.voice
    for seat, chair in enumerate(table.chairs):
        name = table_voice.text(voice.who(seat))
        if chair.owner is None:
            level = level_name(chair.level, voice)
            name = voice.say("{player} (computer, {level})", player=name, level=level)
        elif chair.owner == table.details.host:
            name = voice.say("{player} (host)", player=name)
        yield f"{seat + 1}. {name}"


def _seats(table_voice: TableVoice) -> Iterator[str]:
    table, details, voice = table_voice.table, table_voice.table.details, table_voice.voice
    players = _player_counts(table_voice)
    if details.wanted:
        yield voice.say("It starts by itself when {count} are seated.", count=details.wanted)
    else:
        yield voice.say(
            "For {fewest} to {most} players. The host starts it.",
            fewest=players[0],
            most=players[-1],
        )
    if starting.players_may_start_at(table) is not None:
        yield "-# " + voice.say("After a day in which nothing changes here, any player may.")
    if (at := lobby.fills_at(table)) is not None:
        yield voice.say("🤖 Computers take the empty seats {when}.", when=markdown.when(at))
    if details.organised:
        yield voice.say("Host, not playing: {player}", player=table_voice.guest(details.host))
    yield from _players(table_voice)
    invited = [
        table_voice.guest(number)
        for number, guest in enumerate(details.guests)
        if guest.invited and not guest.removed and table.seat_of(guest.user_id) is None
    ]
    if invited:
        yield voice.say("Invited: {players}", players=voice.all_of(invited))
    if held := _held(table_voice):
        until = markdown.when(details.held_until, "f")
        yield voice.say("Seats are held for {players} until {until}.", players=held, until=until)
    if details.reserved:
        yield voice.say("🔒 Reserved for those who are invited.")


def _held(table_voice: TableVoice) -> str:
    """For whom seats were held at the lobby's last change, when its message was drawn."""
    numbers = vacancies.held_for(table_voice.table, table_voice.table.details.touched_at)
    return table_voice.voice.all_of(map(table_voice.guest, numbers)) if numbers else ""


def _player_counts(table_voice: TableVoice) -> Sequence[int]:
    """The counts that the options in force allow."""
    rules = table_voice.game.rules
    return rules.counts(table_voice.table.details.options) or rules.players
