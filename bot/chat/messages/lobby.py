"""The lobby message, and the host's menus."""

from collections.abc import Iterator, Sequence

from bot import locales
from bot.chat.messages import buttons, coaching
from bot.chat.messages.words import (
    TableVoice,
    language_name,
    level_name,
    on_or_off,
    option_value,
    pace_name,
    span_name,
)
from bot.chat.ui import ids, markdown
from bot.chat.ui.sheet import Accent, Button, Item, Part, Row, Select, Sheet, Style
from bot.engine import Level, Option, Options, Voice
from bot.store.models import Pace, Status, Table
from bot.tables.manage import lobby, starting, vacancies

PACE, LANGUAGE, HINTS, RESERVED, PRESET = "+pace", "+language", "+hints", "+reserved", "+preset-"
RATED, FILL = "+rated", "+fill"
"""Menu values that no game's option can have."""
MOST_LISTED = 6
"""With more options than these, only the menu lists the switches that were left off."""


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
        options_menu(table_voice),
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


def _fixed_seats(table: Table) -> int | None:
    return table.details.wanted if table.snapshot is None else len(table.chairs)


def _in_force(table_voice: TableVoice) -> Options:
    """The options that were chosen, and the defaults that go with them."""
    table = table_voice.table
    return table_voice.game.rules.with_defaults(table.details.options, _fixed_seats(table))


def _applying(table_voice: TableVoice) -> list[Option]:
    rules, seats, now = (
        table_voice.game.rules,
        _fixed_seats(table_voice.table),
        _in_force(table_voice),
    )
    return [option for option in rules.options if rules.applies(option.key, now, seats)]


def terms(table_voice: TableVoice) -> Iterator[str]:
    details, voice, game = table_voice.table.details, table_voice.voice, table_voice.game
    if details.learning:
        yield voice.say("🎓 **A game to learn from**, and not rated")
        yield from filter(None, [coaching.goal(table_voice)])
    else:
        yield _rated(table_voice)
    yield f"⏱️ **{pace_name(details.pace, voice)}**"
    if details.pace is Pace.NONE:
        yield markdown.small(voice.say("Reminders come at growing gaps, and nobody times out."))
    elif details.pace is Pace.LIVE:
        yield markdown.small(voice.say("When time runs out, the computer makes that turn."))
    else:
        yield markdown.small(
            voice.say(
                "When time runs out, the computer makes that turn. "
                "Your clock stands in your quiet hours: see `/settings`."
            )
        )
    if game.policy.planner and details.pace is not Pace.LIVE and table_voice.table.snapshot is None:
        plain, planned = game.policy.planner.likely_days(game.rules.with_defaults(details.options))
        yield markdown.small(
            voice.say(
                "Four people who look in four times a day need about {plain} days, "
                "or {planned} with plans.",
                planned=planned,
                plain=plain,
            )
        )
    options, now = _applying(table_voice), _in_force(table_voice)
    if len(options) > MOST_LISTED:
        options = [each for each in options if each.default or now[each.key]]
    settings = [_setting(table_voice, option) for option in options]
    yield " · ".join([*settings, _hints(table_voice), _language(table_voice)])
    if preview := game.presenter.preview:
        seats = _fixed_seats(table_voice.table)
        yield from preview.preview(details.options, seats, table_voice.game_voice)


def _named(table_voice: TableVoice, name: str, value: str) -> str:
    return table_voice.voice.say("{name}: {value}", name=name, value=value)


def _setting(table_voice: TableVoice, option: Option) -> str:
    name, _ = table_voice.game.presenter.wording.option(option.key, table_voice.game_voice)
    value = _in_force(table_voice)[option.key]
    return _named(
        table_voice, name, option_value(table_voice.game, option.key, value, table_voice.voice)
    )


def _rated(table_voice: TableVoice) -> str:
    table, voice = table_voice.table, table_voice.voice
    if not table.details.rated:
        return voice.say("🤝 **Not rated**")
    if table.snapshot is None or table.solo:
        return voice.say("🏅 **Rated**, if two or more people play")
    return voice.say("🏅 **Rated**")


def _fill(table_voice: TableVoice) -> str:
    fill, voice = table_voice.table.details.fill, table_voice.voice
    return _named(
        table_voice, voice.say("Computers fill in"), _after(fill.seconds if fill else 0, voice)
    )


def _after(seconds: int, voice: Voice) -> str:
    return (
        voice.say("after {time}", time=span_name(seconds, voice)) if seconds else voice.say("never")
    )


def _hints(table_voice: TableVoice) -> str:
    voice = table_voice.voice
    return _named(
        table_voice, voice.say("Hints"), on_or_off(table_voice.table.details.hints, voice)
    )


def _language(table_voice: TableVoice) -> str:
    name = language_name(locales.nearest(table_voice.table.details.language))
    return _named(table_voice, table_voice.voice.say("Language"), name)


def options_menu(table_voice: TableVoice) -> Select:
    """A switch says what it sets, so that choosing it twice does not switch it back."""
    details, voice, game = table_voice.table.details, table_voice.voice, table_voice.game
    explain = game.presenter.wording.option

    def switch(name: str, key: str, on: bool, meaning: str) -> Item:
        label = voice.say("Turn off: {name}" if on else "Turn on: {name}", name=name)
        return Item(label, f"{key}={int(not on)}", meaning)

    def change(setting: str, key: str, meaning: str) -> Item:
        return Item(voice.say("Change {setting}…", setting=setting), key, meaning)

    items = []
    for option in _applying(table_voice):
        name, meaning = explain(option.key, table_voice.game_voice)
        if isinstance(now := _in_force(table_voice)[option.key], bool):
            items.append(switch(name, option.key, now, meaning))
        else:
            items.append(change(_setting(table_voice, option), option.key, meaning))
    for key in game.rules.presets:
        name, meaning = explain(key, table_voice.game_voice)
        items.append(Item(name, f"{PRESET}{key}", meaning))
    pace = _named(table_voice, voice.say("Pace"), pace_name(details.pace, voice))
    items += [
        change(pace, PACE, voice.say("How long a turn may take")),
        change(
            _fill(table_voice), FILL, voice.say("After how long computers take the empty seats")
        ),
        change(
            _language(table_voice),
            LANGUAGE,
            voice.say("The language of the table's public messages"),
        ),
        switch(
            voice.say("Hints"),
            HINTS,
            details.hints,
            voice.say("Players may ask what the computer would do"),
        ),
        switch(
            voice.say("Reserved"),
            RESERVED,
            details.reserved,
            voice.say("Only invited people may join"),
        ),
    ]
    if not details.learning:
        meaning = voice.say("The result changes the players' ratings")
        items.append(switch(voice.say("Rated"), RATED, details.rated, meaning))
    return Select(voice.say("Change an option (host)"), ids.Option(table_voice.table.id), items)


def setting_now(table_voice: TableVoice, key: str) -> str:
    """What one entry of the options' menu is set to; for a preset, each option that it covers."""
    details, voice, rules = table_voice.table.details, table_voice.voice, table_voice.game.rules
    shared = {
        PACE: pace_name(details.pace, voice),
        LANGUAGE: _language(table_voice),
        HINTS: _hints(table_voice),
        RATED: _rated(table_voice),
        FILL: _fill(table_voice),
        RESERVED: _named(table_voice, voice.say("Reserved"), on_or_off(details.reserved, voice)),
    }
    keys = rules.presets.get(key.removeprefix(PRESET)) or [key]
    own = (_setting(table_voice, option) for option in rules.options if option.key in keys)
    return shared.get(key) or " · ".join(own)


def values_menu(table_voice: TableVoice, key: str) -> Select | None:
    """The values of a setting that is more than a switch."""
    details, voice, game = table_voice.table.details, table_voice.voice, table_voice.game
    named: dict[str, str]
    if key == PACE:
        now, named = details.pace.value, {pace.value: pace_name(pace, voice) for pace in Pace}
    elif key == FILL:
        now = str(details.fill.seconds if details.fill else 0)
        named = {str(each): _after(each, voice) for each in (0, *vacancies.FILL_SECONDS)}
    elif key == LANGUAGE:
        now, named = details.language, {each: language_name(each) for each in locales.languages()}
    elif option := next((option for option in game.rules.options if option.key == key), None):
        now = str(_in_force(table_voice)[key])
        name = game.presenter.wording.option(key, table_voice.game_voice)[0]
        named = {
            str(value): _named(table_voice, name, option_value(game, key, value, voice))
            for value in option.values
        }
    else:
        return None
    items = [Item(name, f"{key}={value}", chosen=value == now) for value, name in named.items()]
    return Select(voice.say("Choose a value"), ids.Option(table_voice.table.id, "value"), items)
