"""The routes for channels, threads and DMs."""

from bot.sandbox import payloads
from bot.sandbox.errors import ApiError, Json, check_text, require
from bot.sandbox.permissions import Permission
from bot.sandbox.routes.call import Call, need, need_active, need_to_post, need_unlocked, route
from bot.sandbox.world import Channel, ChannelKind

_ARCHIVE_MINUTES = (60, 1440, 4320, 10080)


@route("POST", "/channels/{channel}/threads", "/channels/{channel}/messages/{message}/threads")
def start_thread(call: Call) -> Json:
    channel = call.channel()
    if channel.kind not in (ChannelKind.TEXT, ChannelKind.ANNOUNCEMENT):
        raise ApiError(50024)
    starter = call.message() if "message" in call.path else None
    private = starter is None and call.body.get("type") != ChannelKind.PUBLIC_THREAD
    need(
        channel, Permission.CREATE_PRIVATE_THREADS if private else Permission.CREATE_PUBLIC_THREADS
    )
    if starter and starter.id in call.world.channels:
        raise ApiError(160004)
    name, minutes = _thread_settings(channel, {"name": ""} | call.body)
    thread = channel.add_thread(name, private=private, starter=starter)
    thread.auto_archive_minutes = minutes
    thread.member_ids.add(call.world.bot.id)
    return payloads.channel(thread)


def _thread_settings(channel: Channel, body: Json) -> tuple[str, int]:
    name = body.get("name", channel.name)
    minutes = body.get("auto_archive_duration") or channel.auto_archive_minutes
    check_text(name, "a thread's name", 100, 1)
    require(minutes in _ARCHIVE_MINUTES, f"auto_archive_duration must be in {_ARCHIVE_MINUTES}")
    if "name" in body and channel.server and channel.server.blocks(name):
        raise ApiError(200001)
    return name, minutes


@route("GET", "/channels/{channel}")
def get_channel(call: Call) -> Json:
    return payloads.channel(call.channel())


@route("PATCH", "/channels/{channel}")
def edit_thread(call: Call) -> Json:
    thread, body = call.channel(), call.body
    if thread.parent is None:
        raise ApiError(50013)
    need_unlocked(thread)
    # Anyone may reopen a thread. All else is for its owner, and locking is for moderators.
    only_reopens = body == {"archived": False}
    foreign = thread.owner_id != call.world.bot.id and not only_reopens
    if foreign or body.get("locked", thread.locked) != thread.locked:
        need(thread, Permission.MANAGE_THREADS)
    if thread.archived and body.get("archived") is not False:
        raise ApiError(50083)
    thread.name, thread.auto_archive_minutes = _thread_settings(thread, body)
    thread.archived, thread.locked = body.get("archived", False), body.get("locked", thread.locked)
    thread.announce("UPDATE")
    return payloads.channel(thread)


@route("DELETE", "/channels/{channel}")
def delete_channel(call: Call) -> Json:
    channel = call.channel()
    need(channel, Permission.MANAGE_THREADS if channel.parent else Permission.MANAGE_CHANNELS)
    channel.delete()
    return payloads.channel(channel)


@route("GET", "/channels/{channel}/thread-members/{user}")
def get_thread_member(call: Call) -> Json:
    thread, user = call.channel(), call.user()
    if thread.parent is None:
        raise ApiError(50024)
    if user.id not in thread.member_ids:
        raise ApiError(10007)
    joined_at = call.world.timestamp(0)
    return {"id": str(thread.id), "user_id": str(user.id), "join_timestamp": joined_at, "flags": 0}


@route("PUT", "/channels/{channel}/thread-members/{user}")
@route("POST", "/channels/{channel}/thread-members/{user}")
def add_thread_member(call: Call) -> None:
    thread, user = call.channel(), call.user()
    if thread.parent is None:
        raise ApiError(50024)
    need_active(thread)
    need_to_post(thread)
    if not thread.parent.visible_to(user):
        raise ApiError(50001)
    thread.member_ids.add(user.id)
    call.world.changed(thread)


@route("POST", "/users/@me/channels")
def open_dm(call: Call) -> Json:
    return payloads.channel(call.user(str(call.body["recipient_id"])).dm)
