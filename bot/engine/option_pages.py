"""The pages of `/rules` on a game's options, which every game lays out alike."""

from collections.abc import Mapping
from typing import Any

from bot.engine.presenter import Wording
from bot.engine.rules import Option, Options, OptionValue, Rules
from bot.engine.screen import Page
from bot.engine.voice import Voice


def option_pages(
    rules: Rules[Any, Any],
    wording: Wording[Any],
    chosen: Options | None,
    voice: Voice,
    *,
    details: Mapping[str, str] | None = None,
    key_prefix: str = "option-",
) -> list[Page]:
    """A chapter that lists the options and presets, and a page for each.

    `chosen` is a table's options, if the help is read at one. `details` adds a paragraph to an
    option's page.
    """
    shared = Voice(voice.language)

    def value_name(option: Option, value: OptionValue) -> str:
        if isinstance(value, bool):
            return shared.say("on") if value else shared.say("off")
        return wording.option_value(option.key, value, voice)

    def setting(option: Option) -> str:
        usual = value_name(option, option.default)
        if chosen is None:
            return shared.say("Usually: {usual}.", usual=usual)
        here = value_name(option, rules.with_defaults(chosen)[option.key])
        return shared.say("At this table: **{value}**. Usually: {usual}.", value=here, usual=usual)

    settings = {option.key: setting(option) for option in rules.options}
    in_force = rules.with_defaults(chosen or {})
    changed = {option.key for option in rules.options if in_force[option.key] != option.default}
    listed, pages = [], []
    for key in (*settings, *rules.presets):
        name, effect = wording.option(key, voice)
        listed.append(f"{'✅ ' if key in changed else ''}**{name}** · {effect}")
        text = "\n\n".join(filter(None, [effect, (details or {}).get(key), settings.get(key)]))
        title = shared.say("Option: {name}", name=name)
        pages.append(Page(f"{key_prefix}{key}", title, text, "options", "⚙️", [name]))
    return [Page("options", shared.say("Options"), "\n".join(listed), sign="⚙️"), *pages]
