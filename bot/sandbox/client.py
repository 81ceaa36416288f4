"""What a person can send to the bot from their client: commands, presses, menus and forms.

Channels, messages and answers are type variables here, because `world` imports this module.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.sandbox import inputs
from bot.sandbox.components import Control, Modal
from bot.sandbox.content import Content
from bot.sandbox.errors import Json
from bot.sandbox.inputs import Pick, Trigger

Channel = TypeVar("Channel")
Message = TypeVar("Message", bound=Content)
Answer = TypeVar("Answer")


@dataclass(frozen=True, slots=True)
class Action(Generic[Channel, Message]):
    """One interaction, as a client sends it."""

    trigger: Trigger
    channel: Channel
    data: Json
    picked: Iterable[Pick | float] = ()
    """The values in `data`. Discord adds the details of each user, role and channel among them."""
    source: Message | None = None
    command: str = ""


class Client(ABC, Generic[Channel, Message, Answer]):
    """The ways to act. `User` says where they are allowed, and sends them."""

    async def slash(self, channel: Channel, command: str, /, **options: Pick | float) -> Answer:
        """Run a command, such as "dice roll", by its default names."""
        data = inputs.typed(self._usable_commands(channel), command, options, None)
        return await self._send(
            Action(Trigger.COMMAND, channel, data, options.values(), command=command)
        )

    async def autocomplete(
        self,
        channel: Channel,
        command: str,
        option: str,
        typed: str = "",
        /,
        **others: Pick | float,
    ) -> Answer:
        """Type into one option of a command, with the others filled in as given."""
        values = {**others, option: typed}
        data = inputs.typed(self._usable_commands(channel), command, values, option)
        return await self._send(Action(Trigger.AUTOCOMPLETE, channel, data, others.values()))

    async def click(
        self, message: Message, button: Control | str, *, force: bool = False
    ) -> Answer:
        """Press a button. With `force` the message need not show it."""
        data = inputs.clicked(message, button, force)
        channel = self._reach(message, force)
        return await self._send(Action(Trigger.COMPONENT, channel, data, source=message))

    async def select(
        self, message: Message, menu: Control | str, values: Sequence[Pick], *, force: bool = False
    ) -> Answer:
        """Choose options' values, users, roles or channels. With `force` anything goes."""
        values = [values] if isinstance(values, str) else values
        data = inputs.selected(message, menu, values, force)
        channel = self._reach(message, force)
        return await self._send(Action(Trigger.COMPONENT, channel, data, values, message))

    async def submit(self, modal: Modal, values: Mapping[str, str | Sequence[Pick]]) -> Answer:
        """Send a form, with values by custom_id or label. A field left out keeps its default."""
        data = inputs.submitted(modal, values)
        picks = [pick for value in values.values() if not isinstance(value, str) for pick in value]
        channel, message = self._opened_from(modal)
        return await self._send(Action(Trigger.SUBMIT, channel, data, picks, message))

    @abstractmethod
    def _usable_commands(self, channel: Channel) -> list[Json]:
        """The commands that they can type here. `Refused` if they cannot type here at all."""

    @abstractmethod
    def _reach(self, message: Message, force: bool) -> Channel:
        """Open the channel of a message to press on it. `Refused` if they cannot."""

    @abstractmethod
    def _opened_from(self, modal: Modal) -> tuple[Channel, Message | None]: ...

    @abstractmethod
    async def _send(self, action: Action[Channel, Message]) -> Answer: ...
