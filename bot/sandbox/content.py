"""What a message shows: its text, controls and files, whoever sent it and wherever it stands."""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.sandbox.components import Control, Kind, controls, media, walk
from bot.sandbox.errors import Json
from bot.sandbox.screens import Drawn, Frame, Screen, draw

EPHEMERAL = 1 << 6
LOADING = 1 << 7
SILENT = 1 << 12
COMPONENTS_V2 = 1 << 15

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_COMMAND = re.compile(r"(?<!\\)</([-\w ]+):(\d+)>")
_CODE = re.compile(r"```.*?```|(?<!\\)`[^`]+`", re.DOTALL)


@dataclass(slots=True)
class File:
    """An attachment. Its `alt` is its own description, or that of the component showing it."""

    id: int
    name: str
    size: int
    data: bytes = field(repr=False)
    alt: str = ""

    @property
    def pixels(self) -> tuple[int, int] | None:
        """The width and height, if it is a PNG whose bytes were kept."""
        if not self.data.startswith(_PNG_SIGNATURE) or len(self.data) < 24:
            return None
        width, height = struct.unpack(">II", self.data[16:24])
        return width, height


@dataclass(frozen=True, slots=True)
class Picture:
    """An attached PNG that a message shows, and how large each kind of client draws it."""

    file: File
    frame: Frame
    desktop: Drawn
    phone: Drawn


def without_code(markdown: str) -> str:
    """The text outside code spans and blocks, where mentions work."""
    return _CODE.sub("", markdown)


class Content:
    """The ways to read a message. `Message` supplies the fields."""

    __slots__ = ()

    content: str
    embeds: list[Json]
    components: list[Json]
    files: list[File]
    flags: int

    @property
    def body(self) -> str:
        """The content and the text displays: where a mention counts."""
        shown = [part["content"] for part in walk(self.components) if part["type"] == Kind.TEXT]
        return "\n".join([self.content, *shown] if self.content else shown)

    @property
    def text(self) -> str:
        """All its Markdown, embeds included, without the controls' labels."""
        parts: list[str | None] = [self.body]
        for embed in self.embeds:
            parts += [
                embed.get("author", {}).get("name"),
                embed.get("title"),
                embed.get("description"),
            ]
            parts += [entry[key] for entry in embed.get("fields", ()) for key in ("name", "value")]
            parts.append(embed.get("footer", {}).get("text"))
        return "\n".join(filter(None, parts))

    @property
    def is_v2(self) -> bool:
        return bool(self.flags & COMPONENTS_V2)

    @property
    def command_mentions(self) -> list[tuple[str, int]]:
        """The name and id of each `</name:ID>` in its text."""
        return [(name, int(id_)) for name, id_ in _COMMAND.findall(without_code(self.text))]

    @property
    def loose_files(self) -> list[File]:
        """The attachments that stand on their own. A V2 message shows none that way."""
        framed = {url for *_, urls in self._frames() for url in urls}
        return [f for f in self.files if not self.is_v2 and f"attachment://{f.name}" not in framed]

    @property
    def pictures(self) -> list[Picture]:
        """The attached pictures that it shows, from the top: loose, then in embeds or galleries."""
        by_url = {f"attachment://{file.name}": file for file in self.files}
        groups = [(Frame.ATTACHMENT, False, self.loose_files)]
        for frame, inset, urls in self._frames():
            groups.append((frame, inset, [by_url[url] for url in urls if url in by_url]))
        found: list[Picture] = []
        for frame, inset, files in groups:
            shown = [file for file in files if file.pixels]
            sizes = [size for file in files if (size := file.pixels)]
            desktop = draw(sizes, frame, Screen.DESKTOP)
            phone = draw(sizes, frame, Screen.PHONE, inset=inset)
            found += map(Picture, shown, [frame] * len(shown), desktop, phone)
        return found

    def _frames(self) -> Iterator[tuple[Frame, bool, list[str]]]:
        """Each place that shows pictures, whether it is inset, and their URLs."""
        for embed in self.embeds:
            for key, frame in (("thumbnail", Frame.THUMBNAIL), ("image", Frame.EMBED)):
                if embed.get(key):
                    yield frame, True, [embed[key]["url"]]
        for part in walk(self.components):
            if part["type"] in (Kind.GALLERY, Kind.THUMBNAIL):
                frame = Frame.GALLERY if part["type"] == Kind.GALLERY else Frame.THUMBNAIL
                inset = not any(part is outermost for outermost in self.components)
                yield frame, inset, [item["url"] for item in media(part)]

    @property
    def controls(self) -> list[Control]:
        return controls(self.components)

    def control(self, name: str) -> Control:
        """The first control with this label, or whose custom_id starts so."""
        for control in self.controls:
            if control.label == name or control.custom_id.startswith(name):
                return control
        raise LookupError(f"No control {name!r} on {self!r}")

    @property
    def silent(self) -> bool:
        return bool(self.flags & SILENT)

    @property
    def loading(self) -> bool:
        """Whether it is still the placeholder of a deferred answer."""
        return bool(self.flags & LOADING)
