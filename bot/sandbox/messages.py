"""A message, as a test or the page reads it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bot.sandbox.components import Control, Kind, controls, walk
from bot.sandbox.errors import Json

if TYPE_CHECKING:
    from bot.sandbox.places import Channel
    from bot.sandbox.users import User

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


@dataclass(eq=False, repr=False, slots=True)
class Message:
    """`pinged` is who was notified when it was sent; `mentioned` is who is highlighted now."""

    id: int
    channel: Channel
    author: User
    sent_at: float
    content: str = ""
    embeds: list[Json] = field(default_factory=list)
    components: list[Json] = field(default_factory=list)
    files: list[File] = field(default_factory=list)
    flags: int = 0
    only_for: User | None = None
    pinged: tuple[User, ...] = ()
    mentioned: tuple[User, ...] = ()
    # Who ran which command to get this answer, as Discord shows above it.
    invoker: User | None = None
    command: str = ""
    edited_at: float | None = None
    pinned: bool = False
    deleted: bool = False

    def __repr__(self) -> str:
        ids = [control.custom_id or control.url for control in self.controls]
        return f"<Message in {self.channel.name}: {self.text!r} {ids}>"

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
    def ephemeral(self) -> bool:
        return self.only_for is not None

    @property
    def silent(self) -> bool:
        return bool(self.flags & SILENT)

    @property
    def loading(self) -> bool:
        """Whether it is still the placeholder of a deferred answer."""
        return bool(self.flags & LOADING)

    @property
    def thread(self) -> Channel | None:
        """The thread that was started from it."""
        thread = self.channel.world.channels.get(self.id)
        return thread if thread and not thread.deleted else None

    def visible_to(self, user: User) -> bool:
        return not self.deleted and self.only_for in (None, user) and self.channel.visible_to(user)

    def register(self) -> None:
        world = self.channel.world
        world.messages[self.id] = self.channel.messages[self.id] = self
        world.files.update((file.id, file) for file in self.files)

    def delete(self) -> None:
        self.deleted = True
        self.channel.messages.pop(self.id, None)
        self.channel.world.changed(self)
