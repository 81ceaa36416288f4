"""What a person can do on the page. Each action is the JSON that the page posts."""

from collections.abc import Mapping
from typing import TypeAlias, TypeVar

from msgspec import Struct

from bot.sandbox.commands import OptionKind, find_command
from bot.sandbox.components import Control, Kind
from bot.sandbox.errors import Json, Refused
from bot.sandbox.interactions import Answer
from bot.sandbox.page.stage import Stage
from bot.sandbox.world import Channel, Message, Picked, User, Value

T = TypeVar("T")

_NAMED_BY_ID = range(OptionKind.USER, OptionKind.MENTIONABLE + 1)


class _Action(Struct, tag_field="do", tag=str.lower, rename="camel"):
    user: str

    def actor(self, stage: Stage) -> User:
        return _find(stage.world.users, self.user, "user")

    def outcome(self, stage: Stage, answer: Answer) -> Json:
        if answer.modal:
            stage.forms[self.actor(stage)] = answer.modal
        return {
            "unanswered": answer.unanswered,
            "reply": str(answer.reply.id) if answer.reply else "",
            "form": answer.modal
            and {"title": answer.modal.title, "components": answer.modal.components},
            "choices": answer.choices,
        }


class Say(_Action):
    channel: str
    text: str

    async def perform(self, stage: Stage) -> Json:
        self.actor(stage).say(_channel(stage, self.channel), self.text)
        return {}


class Command(_Action):
    """Run a slash command, or with `focused` ask for that option's suggestions."""

    channel: str
    name: str
    options: dict[str, str | int | float | bool]
    focused: str = ""

    async def perform(self, stage: Stage) -> Json:
        user, channel = self.actor(stage), _channel(stage, self.channel)
        declared = find_command(user.commands(channel), self.name)[-1].get("options") or ()
        by_id = {option["name"] for option in declared if option["type"] in _NAMED_BY_ID}
        values: dict[str, Value] = {
            name: _thing(stage, str(value)) if name in by_id else value
            for name, value in self.options.items()
        }
        if not self.focused:
            return self.outcome(stage, await user.slash(channel, self.name, **values))
        typed = str(values.pop(self.focused, ""))
        answer = await user.autocomplete(channel, self.name, self.focused, typed, **values)
        return self.outcome(stage, answer)


class Press(_Action):
    """Press a button, or with `values` choose from a menu."""

    message: str
    custom_id: str
    values: list[str] | None = None

    async def perform(self, stage: Stage) -> Json:
        user = self.actor(stage)
        message = _message(stage, self.message, user)
        if self.values is None:
            return self.outcome(stage, await user.click(message, self.custom_id))
        picks = _picks(stage, message.controls, self.custom_id, self.values)
        return self.outcome(stage, await user.select(message, self.custom_id, picks))


class Submit(_Action):
    values: dict[str, str | list[str]]

    async def perform(self, stage: Stage) -> Json:
        user = self.actor(stage)
        form = stage.forms.get(user)
        if form is None:
            raise Refused("That form is no longer open.")
        values = {
            name: value if isinstance(value, str) else _picks(stage, form.controls, name, value)
            for name, value in self.values.items()
        }
        answer = await user.submit(form, values)
        stage.forms.pop(user, None)
        return self.outcome(stage, answer)


class Dismiss(_Action):
    message: str

    async def perform(self, stage: Stage) -> Json:
        message = _message(stage, self.message, self.actor(stage))
        if not message.ephemeral:
            raise Refused("Only a message that is for you alone can be dismissed.")
        message.delete()
        return {}


class Speak(_Action):
    locale: str

    async def perform(self, stage: Stage) -> Json:
        if all(language.locale != self.locale for language in stage.languages):
            raise Refused(f"There is no language {self.locale!r}.")
        stage.set_locale(self.locale)
        return {}


class Begin(_Action):
    offer: int

    async def perform(self, stage: Stage) -> Json:
        offer = _find(dict(enumerate(stage.offers)), str(self.offer), "offer")
        try:
            return {"channel": str((await offer.begin(self.actor(stage))).id)}
        except TimeoutError:
            return {"unanswered": True}


class Skip(_Action):
    async def perform(self, stage: Stage) -> Json:
        if stage.skip is None:
            raise Refused("This clock cannot be moved.")
        return {"skipped": await stage.skip()}


Action: TypeAlias = Say | Command | Press | Submit | Dismiss | Speak | Begin | Skip


def _find(things: Mapping[int, T], wanted: str, what: str) -> T:
    try:
        return things[int(wanted)]
    except (KeyError, ValueError):
        raise Refused(f"There is no such {what}.") from None


def _channel(stage: Stage, wanted: str) -> Channel:
    return _find(stage.world.channels, wanted, "channel")


def _message(stage: Stage, wanted: str, user: User) -> Message:
    message = _find(stage.world.messages, wanted, "message")
    if not message.visible_to(user):
        raise Refused("There is no such message.")
    return message


def _thing(stage: Stage, wanted: str) -> Picked:
    world = stage.world
    roles = {role.id: role for role in stage.server.roles}
    things: dict[int, Picked] = {**world.channels, **roles, **world.users}
    return _find(things, wanted, "user, role or channel")


def _picks(
    stage: Stage, controls: list[Control], custom_id: str, values: list[str]
) -> list[Picked]:
    kind = next((control.kind for control in controls if control.custom_id == custom_id), None)
    return [v if kind in (Kind.STRING_SELECT, None) else _thing(stage, v) for v in values]
