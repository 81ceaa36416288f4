"""The routes for a channel's messages and pins."""

from itertools import islice

from bot.sandbox import payloads, posting
from bot.sandbox.errors import ApiError, Json, check_text
from bot.sandbox.permissions import Permission
from bot.sandbox.posting import Draft
from bot.sandbox.routes.call import Call, need, need_active, need_to_post, route
from bot.sandbox.world import Channel, Message

NONCE_SECONDS = 300


def _permitted(channel: Channel, draft: Draft) -> Draft:
    """Without Embed Links, a message with content loses its embeds, and nobody is told."""
    if draft.uploads:
        need(channel, Permission.ATTACH_FILES)
    held = channel.permissions(channel.world.bot)
    if not draft.body.get("embeds") or Permission.EMBED_LINKS in held:
        return draft
    if not draft.body.get("content"):
        raise ApiError(50013)
    return Draft(draft.body | {"embeds": []}, draft.uploads)


@route("POST", "/channels/{channel}/messages")
def send_message(call: Call) -> Json:
    channel, world = call.channel(), call.world
    need_to_post(channel)
    draft = _permitted(channel, call.draft)
    nonce = str(call.body.get("nonce") or "")
    check_text(nonce, "nonce", 25)
    message = world.nonces.get(nonce) if call.body.get("enforce_nonce") else None
    if message is None or world.clock() - message.sent_at > NONCE_SECONDS:
        message = posting.post(channel, draft)
        if nonce:
            world.nonces[nonce] = message
    if message.deleted:
        raise ApiError(10008)
    return payloads.message(message) | {"nonce": call.body.get("nonce")}


@route("GET", "/channels/{channel}/messages")
def list_messages(call: Call) -> list[Json]:
    channel, query = call.channel(), call.query
    if Permission.READ_MESSAGE_HISTORY not in channel.permissions(call.world.bot):
        return []
    after, before = int(query.get("after", 0)), int(query.get("before", 2**63))
    stored = channel.messages.values()
    public = (m for m in (stored if "after" in query else reversed(stored)) if not m.ephemeral)
    page = islice((m for m in public if after < m.id < before), int(query.get("limit", 50)))
    return [payloads.message(m) for m in sorted(page, key=lambda m: -m.id)]


@route("GET", "/channels/{channel}/messages/{message}")
def get_message(call: Call) -> Json:
    need(call.channel(), Permission.READ_MESSAGE_HISTORY)
    return payloads.message(call.message())


@route("PATCH", "/channels/{channel}/messages/{message}")
def edit_message(call: Call) -> Json:
    message = call.message()
    if message.author is not call.world.bot:
        raise ApiError(50005)
    need_active(message.channel)
    return payloads.message(posting.edit(message, _permitted(message.channel, call.draft)))


@route("DELETE", "/channels/{channel}/messages/{message}")
def delete_message(call: Call) -> None:
    message = call.message()
    if message.author is not call.world.bot:
        need(message.channel, Permission.MANAGE_MESSAGES)
    message.delete()


@route("PUT", "/channels/{channel}/messages/pins/{message}")
def pin(call: Call) -> None:
    if sum(message.pinned for message in call.channel().messages.values()) >= 250:
        raise ApiError(30003)
    _set_pinned(call.message(), True)


@route("DELETE", "/channels/{channel}/messages/pins/{message}")
def unpin(call: Call) -> None:
    _set_pinned(call.message(), False)


def _set_pinned(message: Message, pinned: bool) -> None:
    need(message.channel, Permission.PIN_MESSAGES)
    need_active(message.channel)
    message.pinned = pinned
    message.channel.world.changed(message)
