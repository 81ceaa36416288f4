"""What the page is given to show, and the little that it remembers by itself."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path

from bot.sandbox.components import Modal
from bot.sandbox.world import Channel, Message, Server, User, World


@dataclass(frozen=True)
class Language:
    locale: str
    """As Discord names it."""
    name: str


@dataclass(frozen=True)
class Offer:
    """A card on the opening screen. Its texts and its picture are asked for by locale."""

    title: Callable[[str], str]
    blurb: Callable[[str], str]
    picture: Callable[[str], bytes | None]
    """A PNG. It is asked for in a worker thread."""
    command: str
    """What a person would type to do the same."""
    begin: Callable[[User], Awaitable[Channel]]
    """Acts for whoever chose the card, and says which channel to show them."""


@dataclass
class Stage:
    """One server of a sandbox, with at least one channel and one user."""

    server: Server
    languages: Sequence[Language]
    offers: Sequence[Offer] = ()
    font: Path | None = None
    """A variable TrueType font, in place of the system's."""
    skip: Callable[[], Awaitable[bool]] | None = None
    """Moves the clock on to whatever the bot waits for, and says whether there was anything."""
    forms: dict[User, Modal] = field(default_factory=dict, init=False)
    """The form that each person has open."""
    version: int = field(default=0, init=False)
    """Counts changes, so that a tab can tell when it shows what came of its action."""
    _read_up_to: dict[tuple[User, Channel], int] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        self._last_id_at_start = self.world.last_id

    @property
    def world(self) -> World:
        return self.server.world

    def set_locale(self, locale: str) -> None:
        """Switch the server and every user's client at once."""
        for user in self.world.users.values():
            user.locale = locale
            self.world.changed(user)
        self.server.set_locale(locale)

    def mark_read(self, user: User, channel: Channel) -> None:
        self._read_up_to[user, channel] = self.world.last_id

    def unread(self, user: User, channel: Channel) -> list[Message]:
        read = self._read_up_to.get((user, channel), self._last_id_at_start)
        newer = takewhile(lambda message: message.id > read, reversed(channel.messages.values()))
        return [message for message in newer if not message.ephemeral]

    def channels(self, user: User) -> list[Channel]:
        """All that a user can open: each channel before its threads, newest first, then DMs."""
        listed = [
            place for parent in self.server.channels for place in (parent, *parent.threads[::-1])
        ]
        return [channel for channel in (*listed, user.dm) if channel.visible_to(user)]
