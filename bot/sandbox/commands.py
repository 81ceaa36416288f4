"""Slash commands: what may be registered, and what a client sends when one is typed."""

import re
from collections.abc import Mapping
from enum import IntEnum

from bot.sandbox.errors import Json, Refused, check_list, check_text, require
from bot.sandbox.limits import check_choices

LOCALES = frozenset(
    "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg "  # noqa: SIM905
    "ru uk hi th zh-CN ja zh-TW ko".split()
)
_NAME = re.compile(r"[-'\w\u0900-\u097f\u0e00-\u0e7f]{1,32}")
_CHAT_INPUT = 1
ENTRY_POINT = 4


class OptionKind(IntEnum):
    SUBCOMMAND = 1
    GROUP = 2
    STRING = 3
    INTEGER = 4
    BOOLEAN = 5
    USER = 6
    CHANNEL = 7
    ROLE = 8
    MENTIONABLE = 9
    NUMBER = 10


_PYTHON_TYPES: dict[int, tuple[type, ...]] = {
    OptionKind.STRING: (str,),
    OptionKind.INTEGER: (int,),
    OptionKind.BOOLEAN: (bool,),
    OptionKind.NUMBER: (int, float),
}


def is_entry_point(command: Json) -> bool:
    """Whether it is the command that Discord adds when Activities are switched on."""
    return command.get("type") == ENTRY_POINT


def check_commands(commands: object) -> None:
    """Check a whole list of commands, as `tree.sync()` sends it."""
    listed = check_list(commands, "commands", 130)
    chat = [command for command in listed if command.get("type", _CHAT_INPUT) == _CHAT_INPUT]
    _check_siblings(check_list(chat, "chat commands", 100))
    for command in chat:
        size = _check_node(command, {OptionKind.SUBCOMMAND, OptionKind.GROUP})
        require(size <= 8000, f"/{command['name']} has {size} characters, over 8000")


def _check_node(node: Json, may_nest: set[OptionKind]) -> int:
    """Check a command or an option, and return its size by its longest translations."""
    names, descriptions = _translations(node, "name"), _translations(node, "description")
    for name in names:
        require(_NAME.fullmatch(name) and name == name.lower(), f"{name!r} is not a valid name")
    for description in descriptions:
        check_text(description, f"the description of {node['name']!r}", 100, 1)
    choices = node.get("choices") or []
    check_choices(choices)
    require(not (choices and node.get("autocomplete")), "autocomplete rules out fixed choices")
    size = max(map(len, names)) + max(map(len, descriptions))
    size += sum(max(map(len, _translations(c, "name"))) + len(str(c["value"])) for c in choices)
    return size + _check_options(node, may_nest)


def _check_options(node: Json, may_nest: set[OptionKind]) -> int:
    options = check_list(node.get("options"), f"the options of {node['name']!r}", 25)
    _check_siblings(options)
    nested = [option["type"] for option in options if option["type"] <= OptionKind.GROUP]
    require(len(nested) in (0, len(options)), "subcommands cannot stand beside options")
    require(set(nested) <= may_nest, f"{node['name']!r} nests too deep")
    needed = [bool(option.get("required")) for option in options]
    require(needed == sorted(needed, reverse=True), "required options must come first")
    return sum(
        _check_node(
            option, {OptionKind.SUBCOMMAND} if option["type"] == OptionKind.GROUP else set()
        )
        for option in options
    )


def _check_siblings(nodes: list[Json]) -> None:
    defaults = [node["name"] for node in nodes]
    require(len(set(defaults)) == len(nodes), f"a name is duplicated in {defaults}")
    taken: set[tuple[str, str]] = set()
    for node in nodes:
        for locale, name in (node.get("name_localizations") or {}).items():
            clash = (locale, name) in taken or (name != node["name"] and name in defaults)
            require(not clash, f"the {locale} name {name!r} is duplicated")
            taken.add((locale, name))


def _translations(node: Json, field: str) -> list[str]:
    translated = node.get(f"{field}_localizations") or {}
    require(translated.keys() <= LOCALES, f"unknown locale among {sorted(translated)}")
    return [node.get(field) or "", *translated.values()]


def find_command(commands: list[Json], name: str) -> list[Json]:
    """The command, group and subcommand that a name such as "dice roll" stands for."""
    path: list[Json] = []
    candidates = commands
    for word in name.removeprefix("/").split():
        node = next((node for node in candidates if node["name"] == word), None)
        if node is None:
            raise Refused(f"There is no command /{name}.")
        path.append(node)
        candidates = [o for o in node.get("options") or () if o["type"] <= OptionKind.GROUP]
    if candidates or not path:
        raise Refused(f"/{name} needs a subcommand.")
    return path


def command_data(path: list[Json], values: Mapping[str, object], focused: str | None) -> Json:
    """An interaction's data. Users, roles and channels are given as their ids, in text."""
    declared = {option["name"]: option for option in path[-1].get("options") or ()}
    if unknown := values.keys() - declared.keys():
        raise Refused(f"/{path[0]['name']} has no option {min(unknown)}.")
    if focused is None:
        _check_values(declared, values)
    elif not declared[focused].get("autocomplete"):
        raise Refused(f"The option {focused} has no autocomplete.")
    options: list[Json] = [
        {"name": name, "type": declared[name]["type"], "value": value}
        | ({"focused": True} if name == focused else {})
        for name, value in values.items()
    ]
    for node in reversed(path[1:]):
        options = [{"name": node["name"], "type": node["type"], "options": options}]
    return {"id": path[0]["id"], "name": path[0]["name"], "type": _CHAT_INPUT, "options": options}


def _check_values(declared: Mapping[str, Json], values: Mapping[str, object]) -> None:
    for name, option in declared.items():
        if name in values:
            _check_value(option, values[name])
        elif option.get("required"):
            raise Refused(f"The option {name} is required.")


def _check_value(option: Json, value: object) -> None:
    name = option["name"]
    if type(value) not in _PYTHON_TYPES.get(option["type"], (str,)):
        kind = OptionKind(option["type"]).name.lower()
        raise Refused(f"The option {name} takes a value of type {kind}, not {value!r}.")
    choices = [choice["value"] for choice in option.get("choices") or ()]
    if choices and value not in choices:
        raise Refused(f"The option {name} takes one of {choices}, not {value!r}.")
    if isinstance(value, str):
        _check_range(
            f"The length of {name}",
            len(value),
            option.get("min_length"),
            option.get("max_length") or 6000,
        )
    elif isinstance(value, int | float):
        _check_range(f"The option {name}", value, option.get("min_value"), option.get("max_value"))


def _check_range(what: str, value: float, least: float | None, most: float | None) -> None:
    if least is not None and value < least:
        raise Refused(f"{what} must be at least {least}.")
    if most is not None and value > most:
        raise Refused(f"{what} must be at most {most}.")
