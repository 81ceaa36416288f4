"""A table's terms as its lobby shows them, and the menus with which the host changes them."""

from collections.abc import Iterator

from bot import locales
from bot.chat.messages import coaching
from bot.chat.messages.words import (
    TableVoice,
    language_name,
    named_value,
    on_or_off,
    option_value,
    pace_name,
    span_name,
)
from bot.chat.ui import ids, markdown
from bot.chat.ui.sheet import MOST_ITEMS, Item, Select
from bot.engine import Option, Options, Voice
from bot.store.models import Pace, Table
from bot.tables.manage import vacancies

PACE, LANGUAGE, HINTS, RESERVED, PRESET = "+pace", "+language", "+hints", "+reserved", "+preset-"
RATED, FILL = "+rated", "+fill"
"""Menu values that no game's option can have."""
MOST_LISTED = 6
"""With more options than these, only the menu lists the switches that were left off."""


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


def _setting(table_voice: TableVoice, option: Option) -> str:
    game, voice = table_voice.game, table_voice.voice
    name, _ = game.presenter.wording.option(option.key, table_voice.game_voice)
    value = _in_force(table_voice)[option.key]
    return named_value(name, option_value(game, option.key, value, voice), voice)


def _rated(table_voice: TableVoice) -> str:
    table, voice = table_voice.table, table_voice.voice
    if not table.details.rated:
        return voice.say("🤝 **Not rated**")
    if table.snapshot is None or table.solo:
        return voice.say("🏅 **Rated**, if two or more people play")
    return voice.say("🏅 **Rated**")


def _fill(table_voice: TableVoice) -> str:
    fill, voice = table_voice.table.details.fill, table_voice.voice
    return named_value(
        voice.say("Computers fill in"), _after(fill.seconds if fill else 0, voice), voice
    )


def _after(seconds: int, voice: Voice) -> str:
    return (
        voice.say("after {time}", time=span_name(seconds, voice)) if seconds else voice.say("never")
    )


def _hints(table_voice: TableVoice) -> str:
    voice = table_voice.voice
    return named_value(voice.say("Hints"), on_or_off(table_voice.table.details.hints, voice), voice)


def _language(table_voice: TableVoice) -> str:
    voice = table_voice.voice
    name = language_name(locales.nearest(table_voice.table.details.language))
    return named_value(voice.say("Language"), name, voice)


def options_menus(table_voice: TableVoice) -> Iterator[Select]:
    """One menu, and more for a game with more options than a menu holds."""
    items, prompt = _option_items(table_voice), table_voice.voice.say("Change an option (host)")
    for start in range(0, len(items), MOST_ITEMS):
        to = ids.Option(table_voice.table.id, str(start) if start else None)
        yield Select(prompt, to, items[start : start + MOST_ITEMS])


def _option_items(table_voice: TableVoice) -> list[Item]:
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
    pace = named_value(voice.say("Pace"), pace_name(details.pace, voice), voice)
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
    return items


def setting_now(table_voice: TableVoice, key: str) -> str:
    """What one entry of the options' menu is set to; for a preset, each option that it covers."""
    details, voice, rules = table_voice.table.details, table_voice.voice, table_voice.game.rules
    shared = {
        PACE: pace_name(details.pace, voice),
        LANGUAGE: _language(table_voice),
        HINTS: _hints(table_voice),
        RATED: _rated(table_voice),
        FILL: _fill(table_voice),
        RESERVED: named_value(voice.say("Reserved"), on_or_off(details.reserved, voice), voice),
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
            str(value): named_value(name, option_value(game, key, value, voice), voice)
            for value in option.values
        }
    else:
        return None
    items = [Item(name, f"{key}={value}", chosen=value == now) for value, name in named.items()]
    return Select(voice.say("Choose a value"), ids.Option(table_voice.table.id, "value"), items)
