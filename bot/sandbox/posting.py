"""Turning a request's body into a new or an edited message, and working out who is notified."""

import re
from dataclasses import dataclass, field, replace

from bot.sandbox import limits
from bot.sandbox.components import Kind, walk
from bot.sandbox.content import COMPONENTS_V2, EPHEMERAL, LOADING, SILENT, File, without_code
from bot.sandbox.errors import ApiError, Json, check_list, check_text, require
from bot.sandbox.permissions import Permission
from bot.sandbox.world import Channel, Message, Push, User

_MENTION = re.compile(r"(?<!\\)<@([!&]?)(\d+)>|@(everyone|here)")
_ANYONE: Json = {"parse": ["users", "roles", "everyone"]}
_USERS_ONLY: Json = {"parse": ["users"]}


@dataclass(slots=True)
class Draft:
    """A message's JSON, with each upload's name and bytes by its index."""

    body: Json
    uploads: dict[int, tuple[str, bytes]] = field(default_factory=dict)

    @property
    def flags(self) -> int:
        return int(self.body.get("flags") or 0)


def post(
    channel: Channel, draft: Draft, answering: User | None = None, command: str = ""
) -> Message:
    """Send the bot's message: to a channel, or in answer to someone's interaction."""
    message = _blank(channel, draft.flags, answering, command)
    message.flags |= draft.flags & SILENT
    allowed = _allowed_mentions(draft, _USERS_ONLY if answering else _ANYONE)
    message = _revised(message, draft, allowed)
    message.pinged = message.mentioned
    if channel.parent and not message.ephemeral:
        channel.member_ids.update(user.id for user in _mentioned(message, message.content, allowed))
        channel.unarchive()
    for user in _notified(message):
        user.pushes.append(Push(message, message.content))
    return _publish(message)


def post_placeholder(channel: Channel, flags: int, answering: User, command: str) -> Message:
    """Show "thinking", which settles who will see the answer."""
    message = _blank(channel, flags, answering, command)
    message.flags |= LOADING
    return _publish(message)


def edit(message: Message, draft: Draft) -> Message:
    """Change a message, or leave it whole if the result would be refused. Nobody is pinged."""
    new = _revised(message, draft, _allowed_mentions(draft, _ANYONE))
    world = message.channel.world
    for file in message.files:
        world.files.pop(file.id, None)
    message.edited_at = None if message.loading else world.clock()
    message.content, message.embeds, message.components = new.content, new.embeds, new.components
    message.files, message.flags, message.mentioned = new.files, new.flags, new.mentioned
    return _publish(message)


def _notified(message: Message) -> list[User]:
    """Who gets a push for a new message."""
    channel = message.channel
    if message.silent or message.ephemeral:
        return []
    if channel.recipient:
        return [channel.recipient]
    reached = list(message.pinged)
    if channel.server and channel.server.all_messages:
        everyone = channel.world.users.values()
        reached += (u for u in everyone if channel.parent is None or u.id in channel.member_ids)
    return [user for user in dict.fromkeys(reached) if channel.visible_to(user)]


def _allowed_mentions(draft: Draft, default: Json) -> Json:
    allowed: Json | None = draft.body.get("allowed_mentions")
    return default if allowed is None else allowed


def _blank(channel: Channel, flags: int, answering: User | None, command: str) -> Message:
    world = channel.world
    message = Message(world.new_id(), channel, world.bot, world.clock())
    if answering and flags & EPHEMERAL:
        message.only_for, message.flags = answering, EPHEMERAL
    if command:
        message.invoker, message.command = answering, command
    return message


def _publish(message: Message) -> Message:
    message.register()
    message.channel.world.changed(message)
    return message


def _revised(old: Message, draft: Draft, allowed_mentions: Json) -> Message:
    body = draft.body
    if old.is_v2 and body.get("flags") is not None:
        require(draft.flags & COMPONENTS_V2, "a Components V2 message cannot go back to classic")
    new = replace(
        old,
        content=body.get("content", old.content) or "",
        embeds=body.get("embeds", old.embeds) or [],
        components=body.get("components", old.components) or [],
        files=_files(old, draft),
        flags=old.flags & ~LOADING | draft.flags & COMPONENTS_V2,
    )
    names = [file.name for file in new.files]
    limits.check_message(new.content, new.embeds, new.components, names, v2=new.is_v2)
    server = new.channel.server
    if server and server.blocked_words and not new.ephemeral and server.blocks(new.text):
        raise ApiError(200000)
    if new.files:
        _take_alt_text(new)
    new.mentioned = _mentioned(new, new.body, allowed_mentions)
    return new


def _files(old: Message, draft: Draft) -> list[File]:
    world = old.channel.world
    listed = {int(entry["id"]): entry for entry in draft.body.get("attachments") or ()}
    files = [file for file in old.files if file.id in listed or "attachments" not in draft.body]
    for index, (name, data) in draft.uploads.items():
        if len(data) > limits.FILE_BYTES:
            raise ApiError(40005, f"{name} has {len(data)} bytes")
        entry = listed.get(index, {})
        check_text(entry.get("description"), "alt text", 1024)
        # Discord renames a file whose name is not plain, and attachment:// then misses it.
        name = re.sub(
            r"[^\w.-]", "", (entry.get("filename") or name).replace(" ", "_"), flags=re.ASCII
        )
        kept = data if world.keep_files else b""
        files.append(File(world.new_id(), name, len(data), kept, entry.get("description") or ""))
    return files


def _take_alt_text(message: Message) -> None:
    files = {f"attachment://{file.name}": file for file in message.files}
    for part in walk(message.components):
        if part["type"] in (Kind.GALLERY, Kind.THUMBNAIL):
            for item in part.get("items", [part]):
                if file := files.get(item["media"]["url"]):
                    file.alt = item.get("description") or file.alt


def _mentioned(message: Message, text: str, allowed: Json) -> tuple[User, ...]:
    parse = allowed.get("parse") or ()
    named = {}
    for kind in ("users", "roles"):
        named[kind] = set(map(int, check_list(allowed.get(kind), f"allowed {kind}", 100)))
        require(not (named[kind] and kind in parse), f"allowed {kind} are both parsed and listed")
    channel = message.channel
    users = channel.world.users
    found: list[User] = []
    for sigil, digits, everyone in _MENTION.findall(without_code(text)):
        if everyone:
            found += users.values() if "everyone" in parse and _may_ping_all(channel) else ()
        elif sigil == "&":
            if "roles" in parse or int(digits) in named["roles"]:
                found += _role_members(channel, int(digits))
        elif int(digits) in users and ("users" in parse or int(digits) in named["users"]):
            found.append(users[int(digits)])
    # A mention brings a person into a private thread, so the parent decides who can be reached.
    place = channel.parent or channel
    return tuple(
        u for u in dict.fromkeys(found) if message.only_for in (None, u) and place.visible_to(u)
    )


def _may_ping_all(channel: Channel) -> bool:
    return Permission.MENTION_EVERYONE in channel.permissions(channel.world.bot)


def _role_members(channel: Channel, role_id: int) -> list[User]:
    for role in channel.server.roles if channel.server else ():
        if role.id == role_id and (role.mentionable or _may_ping_all(channel)):
            return role.members
    return []
