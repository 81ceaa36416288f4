"""An interaction's life: sent to the bot, answered once within 3 seconds, edited for 15 minutes."""

import asyncio
import secrets
import time
from collections import deque
from dataclasses import dataclass, field
from enum import IntEnum

from bot.sandbox import limits, payloads, posting
from bot.sandbox.client import Action
from bot.sandbox.components import Modal, Option
from bot.sandbox.content import EPHEMERAL
from bot.sandbox.errors import ApiError, Json, require
from bot.sandbox.inputs import Trigger
from bot.sandbox.permissions import Permission
from bot.sandbox.posting import Draft
from bot.sandbox.world import Answer, Channel, Message, User, World

__all__ = ["TOKEN_SECONDS", "Answer", "Interactions", "Trigger"]

TOKEN_SECONDS = 15 * 60


class Reply(IntEnum):
    MESSAGE = 4
    THINKING = 5
    SILENT_DEFER = 6
    UPDATE = 7
    CHOICES = 8
    MODAL = 9


@dataclass(slots=True)
class Interaction:
    id: int
    token: str
    trigger: Trigger
    user: User
    channel: Channel
    source: Message | None
    command: str
    created: float
    finished: asyncio.Future[None]
    started: float = field(default_factory=time.perf_counter)
    answer: Answer = field(default_factory=Answer)
    original: Message | None = None

    def finish(self, message: Message | None = None) -> None:
        if not self.finished.done():
            self.answer.reply = message or self.answer.reply
            self.finished.set_result(None)

    def allows(self, reply: int) -> bool:
        match reply:
            case Reply.CHOICES:
                return self.trigger is Trigger.AUTOCOMPLETE
            case Reply.MESSAGE | Reply.THINKING:
                return self.trigger is not Trigger.AUTOCOMPLETE
            case Reply.SILENT_DEFER | Reply.UPDATE:
                return self.source is not None
            case Reply.MODAL:
                return self.trigger in (Trigger.COMMAND, Trigger.COMPONENT)
        return False


class Interactions:
    """The interactions of the last half hour, by their tokens."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.answer_within = 3.0
        self.patience = 10.0
        self._by_token: dict[str, Interaction] = {}
        self._by_age: deque[Interaction] = deque()

    async def run(self, user: User, action: Action[Channel, Message]) -> Answer:
        """Send an interaction to the bot and wait until its answer is whole, or overdue."""
        world, channel = self.world, action.channel
        self._forget_old()
        it = Interaction(
            world.new_id(),
            secrets.token_hex(16),
            action.trigger,
            user,
            channel,
            action.source,
            action.command,
            world.clock(),
            asyncio.get_running_loop().create_future(),
        )
        self._by_token[it.token] = it
        self._by_age.append(it)
        data = action.data | {"resolved": payloads.resolved(action.picked, user, channel)}
        if not world.application.interactions_url:
            world.gateway.dispatch("INTERACTION_CREATE", self._payload(it, data), channel.server)
        await asyncio.wait([it.finished], timeout=self.answer_within + 0.01)
        # An injected clock may stand still, and then only patience ends the wait.
        if not it.finished.done() and (it.answer.deferred or not self._is_late(it)):
            await asyncio.wait([it.finished], timeout=max(0, self.patience - self.answer_within))
        return it.answer

    def respond(self, token: str, reply: int, draft: Draft) -> Json:
        """Take the one first response."""
        it = self._by_token.get(token)
        if it and it.answer.seconds is not None:
            raise ApiError(40060)
        if it is None or self._is_late(it):
            raise ApiError(
                10062, f"the first response is due within {self.answer_within:g} seconds"
            )
        require(
            it.allows(reply), f"response type {reply} cannot answer a {it.trigger.name.lower()}"
        )
        self._apply(it, Reply(reply), draft)
        it.answer.seconds = time.perf_counter() - it.started
        it.answer.deferred = reply in (Reply.THINKING, Reply.SILENT_DEFER)
        if not it.answer.deferred:
            it.finish()
        return _receipt(it, reply)

    def follow_up(self, token: str, draft: Draft) -> Message:
        it = self._answered(token)
        if it.original and it.original.loading and not it.original.deleted:
            return self.edit(token, "@original", draft)
        if it.channel.deleted:
            raise ApiError(10003)
        message = posting.post(it.channel, draft, it.user)
        it.answer.followups.append(message)
        it.finish(message)
        return message

    def edit(self, token: str, which: str, draft: Draft) -> Message:
        message = self.message(token, which)
        if message.channel.archived and not message.ephemeral:
            raise ApiError(50083)
        was_loading = message.loading
        posting.edit(message, draft)
        if was_loading and draft.flags & EPHEMERAL and not message.ephemeral:
            self.world.traffic.violate(
                "followup", 0, "an ephemeral answer after a public defer is public"
            )
        self._by_token[token].finish(message)
        return message

    def delete(self, token: str, which: str) -> None:
        self.message(token, which).delete()
        it = self._by_token[token]
        if which == "@original" and not it.finished.done():
            it.answer.reply = None
            it.finish()

    def message(self, token: str, which: str) -> Message:
        """A message that this token may touch: "@original", or one of its own by id."""
        it = self._answered(token)
        own = filter(None, [it.original, *it.answer.followups])
        found = (
            it.original
            if which == "@original"
            else next((m for m in own if str(m.id) == which), None)
        )
        if found is None or found.deleted or found.channel.deleted:
            raise ApiError(10008)
        return found

    def _apply(self, it: Interaction, reply: Reply, draft: Draft) -> None:
        answer, data = it.answer, draft.body
        match reply:
            case Reply.MESSAGE:
                it.original = answer.reply = posting.post(it.channel, draft, it.user, it.command)
            case Reply.THINKING:
                require(not draft.flags & ~EPHEMERAL, "a defer takes no flag but ephemeral")
                placeholder = posting.post_placeholder(it.channel, draft.flags, it.user, it.command)
                it.original = answer.reply = placeholder
            case Reply.SILENT_DEFER:
                it.original = it.source
            case Reply.UPDATE:
                if it.source is None or it.source.deleted:
                    raise ApiError(10008)
                it.original = answer.reply = posting.edit(it.source, draft)
            case Reply.CHOICES:
                limits.check_choices(data.get("choices"))
                answer.choices = [_suggestion(c, it.user.locale) for c in data.get("choices") or ()]
            case Reply.MODAL:
                limits.check_modal(data)
                source_id = it.source.id if it.source else None
                answer.modal = Modal(
                    data["custom_id"], data["title"], data["components"], it.channel.id, source_id
                )

    def _is_late(self, it: Interaction) -> bool:
        return self.world.clock() - it.created > self.answer_within

    def _answered(self, token: str) -> Interaction:
        it = self._by_token.get(token)
        if it is None or it.answer.seconds is None:
            raise ApiError(10015, "the token is unknown, or has had no first response")
        if self.world.clock() - it.created > TOKEN_SECONDS:
            raise ApiError(50027, "a token lasts 15 minutes")
        return it

    def _forget_old(self) -> None:
        horizon = self.world.clock() - 2 * TOKEN_SECONDS
        while self._by_age and self._by_age[0].created < horizon:
            del self._by_token[self._by_age.popleft().token]

    def _payload(self, it: Interaction, data: Json) -> Json:
        bot, channel, server = self.world.bot, it.channel, it.channel.server
        # Where the bot is no member, these tell what its answers may hold, and so look fine.
        granted = Permission.BOT if server and not server.has_bot else channel.permissions(bot)
        payload: Json = {
            "id": str(it.id),
            "application_id": str(bot.id),
            "type": it.trigger,
            "token": it.token,
            "version": 1,
            "data": data,
            "locale": it.user.locale,
            "channel_id": str(channel.id),
            "channel": payloads.channel(channel),
            "app_permissions": str(granted.value),
            "attachment_size_limit": limits.FILE_BYTES,
            "entitlements": [],
            "authorizing_integration_owners": {"0": str(server.id if server else 0)},
        }
        if it.source:
            payload["message"] = payloads.message(it.source)
        if server is None:
            return payload | {"context": 1, "user": payloads.user(it.user)}
        held = {"permissions": str(channel.permissions(it.user).value)}
        return payload | {
            "context": 0,
            "guild_id": str(server.id),
            "guild_locale": server.locale,
            "guild": {"id": str(server.id), "locale": server.locale, "features": []},
            "member": payloads.member(it.user, server) | held,
        }


def _suggestion(choice: Json, locale: str) -> Option:
    name = (choice.get("name_localizations") or {}).get(locale) or choice["name"]
    return Option(name, str(choice["value"]))


def _receipt(it: Interaction, reply: int) -> Json:
    about: Json = {"id": str(it.id), "type": it.trigger}
    resource: Json = {"type": reply}
    if message := it.answer.reply:
        about["response_message_id"] = str(message.id)
        about["response_message_loading"] = message.loading
        about["response_message_ephemeral"] = message.ephemeral
        if not message.loading:
            resource["message"] = payloads.message(message)
    return {"interaction": about, "resource": resource}
