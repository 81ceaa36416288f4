"""Turning the commands that a text names, such as `/table end`, into ones that can be tapped."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from bot.chat.ui.markdown import size

# Escapes are matched so as to be skipped: in people's own text every backtick has one.
_CODE = re.compile(r"\\.|```.*?```|`([^`]+)`", re.DOTALL)
_COMMAND = re.compile(r"/([^:]+?)(?: (\S+:.*))?")
_CHAT_COMMAND, _SUBCOMMAND_KINDS = 1, (1, 2)


class CommandLinks:
    """Discord's mention of each command, by its name in every language.

    A mention works only with the default name, so it reads as English. A group, such as `/table`,
    has none, since it cannot be run.
    """

    def __init__(self) -> None:
        self._mentions: dict[str, str] = {}

    def learn(self, registered: Sequence[Mapping[str, Any]]) -> None:
        """Take the commands as Discord lists them, with their ids and translations."""
        self._mentions.clear()
        for command in registered:
            if command.get("type", _CHAT_COMMAND) == _CHAT_COMMAND:
                for path in _paths(command):
                    self._add(path, command["id"])

    def _add(self, path: list[Mapping[str, Any]], command_id: str) -> None:
        default = " ".join(node["name"] for node in path)
        mention = self._mentions[default] = f"</{default}:{command_id}>"
        translations = [node.get("name_localizations") or {} for node in path]
        for locale in set[str]().union(*translations):
            words = (t.get(locale, n["name"]) for t, n in zip(translations, path, strict=True))
            self._mentions.setdefault(" ".join(words), mention)

    def link(self, text: str, room: int) -> str:
        """The text, longer by at most `room`. A command that does not fit stays as it is."""

        def linked(code: re.Match[str]) -> str:
            nonlocal room
            named = _COMMAND.fullmatch(code[1] or "")
            if not named or named[1] not in self._mentions:
                return code[0]
            mention = self._mentions[named[1]] + (f" `{named[2]}`" if named[2] else "")
            if (more := size(mention) - size(code[0])) > room:
                return code[0]
            room -= more
            return mention

        return _CODE.sub(linked, text) if "`/" in text else text


def _paths(node: Mapping[str, Any]) -> Iterator[list[Mapping[str, Any]]]:
    """The way from a command down to each of its subcommands, or only to itself."""
    children = [each for each in node.get("options") or () if each["type"] in _SUBCOMMAND_KINDS]
    if not children:
        yield [node]
    for child in children:
        yield from ([node, *path] for path in _paths(child))
