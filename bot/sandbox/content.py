"""What a message shows: its text, controls and files, whoever sent it and wherever it stands."""

from dataclasses import dataclass, field

from bot.sandbox.components import Control, Kind, controls, walk
from bot.sandbox.errors import Json

EPHEMERAL = 1 << 6
LOADING = 1 << 7
SILENT = 1 << 12
COMPONENTS_V2 = 1 << 15


@dataclass(slots=True)
class File:
    """An attachment. Its `alt` is its own description, or that of the component showing it."""

    id: int
    name: str
    size: int
    data: bytes = field(repr=False)
    alt: str = ""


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
