"""The JSON in which Discord describes each thing to a bot."""

import mimetypes
from collections.abc import Iterable

import msgspec

from bot.sandbox.components import media, walk
from bot.sandbox.content import File
from bot.sandbox.errors import Json
from bot.sandbox.inputs import Pick, as_sent
from bot.sandbox.permissions import Permission
from bot.sandbox.world import Channel, Message, Role, Server, User, World

_LONG_AGO = "2020-01-01T00:00:00+00:00"
_ROLE_OVERWRITE, _MEMBER_OVERWRITE = 0, 1
_ALL_MESSAGES, _ONLY_MENTIONS = 0, 1
_UNASKED = Permission.USE_APPLICATION_COMMANDS | Permission.CONNECT


def user(who: User) -> Json:
    return {
        "id": str(who.id),
        "username": who.name,
        "global_name": who.name,
        "discriminator": "0",
        "avatar": None,
        "bot": who is who.world.bot,
    }


def application(world: World) -> Json:
    settings = world.application
    params = {"scopes": settings.scopes, "permissions": str(settings.permissions.value)}
    install: Json = {"install_params": params} if settings.scopes else {}
    kinds: Json = {"0": {"oauth2_install_params": params} if settings.scopes else {}}
    if settings.user_install:
        only_commands = {"scopes": ["applications.commands"], "permissions": "0"}
        kinds["1"] = {"oauth2_install_params": only_commands}
    return install | {
        "integration_types_config": kinds,
        "interactions_endpoint_url": settings.interactions_url,
        "id": str(world.bot.id),
        "name": world.bot.name,
        "description": "",
        "icon": None,
        "bot_public": settings.public,
        "bot_require_code_grant": settings.requires_code_grant,
        "owner": user(world.bot),
        "verify_key": "",
        "flags": 0,
    }


def _bot_joined(where: Server) -> str:
    return where.world.timestamp(where.bot_joined_at) if where.bot_joined_at else _LONG_AGO


def member(who: User, where: Server) -> Json:
    held = [str(each.id) for each in where.roles if who in each.members]
    if who is who.world.bot:
        held.append(_bot_role_id(where))
    elif who.permissions not in _everyone_may(where):
        held.append(str(who.permissions.value))
    return {
        "user": user(who),
        "roles": held,
        "joined_at": _bot_joined(where) if who is who.world.bot else _LONG_AGO,
        "deaf": False,
        "mute": False,
        "flags": 0,
    }


def role(which: Role) -> Json:
    return _role(str(which.id), which.name, which.permissions) | {"mentionable": which.mentionable}


def roles(where: Server) -> list[Json]:
    """A server's roles. Users' own permissions appear as a role too, whose id is their bits."""
    own = {who.permissions for who in where.world.users.values()}
    return [
        _role(str(where.id), "@everyone", _everyone_may(where)),
        _role(_bot_role_id(where), where.world.bot.name, where.bot_permissions),
        *map(role, where.roles),
        *(role(own_role(held)) for held in sorted(own) if held not in _everyone_may(where)),
    ]


def own_role(held: Permission) -> Role:
    return Role(held.value, "Permissions", [], mentionable=False, permissions=held)


def _everyone_may(where: Server) -> Permission:
    return Permission.MEMBER & where.bot_permissions | _UNASKED


def _role(role_id: str, name: str, permissions: Permission) -> Json:
    return {
        "id": role_id,
        "name": name,
        "permissions": str(permissions.value),
        "position": 0,
        "color": 0,
        "colors": {"primary_color": 0},
        "hoist": False,
        "managed": False,
        "mentionable": False,
        "flags": 0,
    }


def _bot_role_id(where: Server) -> str:
    return str(where.id + 1)


def server(where: Server) -> Json:
    bot = where.world.bot
    threads = [thread for parent in where.channels for thread in parent.threads]
    return {
        "id": str(where.id),
        "name": where.name,
        "owner_id": "1",
        "preferred_locale": where.locale,
        "member_count": len(where.world.users) + 1,
        "joined_at": _bot_joined(where),
        "system_channel_id": where.system_channel and str(where.system_channel.id),
        "features": [],
        "emojis": [],
        "stickers": [],
        "default_message_notifications": _ALL_MESSAGES if where.all_messages else _ONLY_MENTIONS,
        "roles": roles(where),
        "members": [member(bot, where)],
        "channels": [channel(each) for each in where.channels],
        "threads": [
            channel(thread) for thread in threads if not thread.archived and thread.visible_to(bot)
        ],
    }


def channel(which: Channel) -> Json:
    data: Json = {"id": str(which.id), "type": which.kind.value, "flags": 0}
    if which.server is None:
        return data | {"recipients": [user(which.recipient or which.world.bot)]}
    data |= {"guild_id": str(which.server.id), "name": which.name}
    if which.parent is None:
        role_ids = {which.server.id, *(each.id for each in which.server.roles)}
        overwrites = [
            {"id": str(who), "allow": str(allow), "deny": str(deny)}
            | {"type": _ROLE_OVERWRITE if who in role_ids else _MEMBER_OVERWRITE}
            for who, (allow, deny) in which.overwrites.items()
        ]
        return data | {
            "position": 0,
            "bitrate": 64000,
            "user_limit": 0,
            "permission_overwrites": overwrites,
        }
    return data | {
        "parent_id": str(which.parent.id),
        "owner_id": str(which.owner_id),
        "message_count": len(which.messages),
        "member_count": len(which.member_ids),
        "thread_metadata": {
            "archived": which.archived,
            "locked": which.locked,
            "auto_archive_duration": which.auto_archive_minutes,
            "archive_timestamp": _LONG_AGO,
        },
    }


def message(which: Message) -> Json:
    world = which.channel.world
    attachments = [_attachment(world, file) for file in which.files]
    listed = {file.name for file in (which.files if which.is_v2 else which.loose_files)}
    data: Json = {
        "id": str(which.id),
        "channel_id": str(which.channel.id),
        "type": 0,
        "author": user(which.author),
        "content": which.content,
        "embeds": [_embed(embed, attachments) for embed in which.embeds],
        "components": _with_urls(which.components, attachments),
        "attachments": [each for each in attachments if each["filename"] in listed],
        "timestamp": world.timestamp(which.sent_at),
        "edited_timestamp": which.edited_at and world.timestamp(which.edited_at),
        "mentions": [user(who) for who in which.mentioned],
        "mention_roles": [],
        "mention_everyone": False,
        "tts": False,
        "pinned": which.pinned,
        "flags": which.flags,
    }
    if thread := which.thread:
        data["thread"] = channel(thread)
    return data


def _attachment(world: World, file: File) -> Json:
    url = f"{world.origin}/attachments/{file.id}/{file.name}"
    return {
        "id": str(file.id),
        "filename": file.name,
        "size": file.size,
        "url": url,
        "proxy_url": url,
        "description": file.alt or None,
        "content_type": mimetypes.guess_type(file.name)[0],
    }


def _embed(embed: Json, attachments: list[Json]) -> Json:
    urls = {f"attachment://{each['filename']}": each["url"] for each in attachments}
    pictures = {key: embed[key]["url"] for key in ("image", "thumbnail") if embed.get(key)}
    return embed | {key: {"url": urls.get(url, url)} for key, url in pictures.items()}


def _with_urls(components: list[Json], attachments: list[Json]) -> list[Json]:
    if not attachments:
        return components
    urls = {f"attachment://{each['filename']}": each["url"] for each in attachments}
    copy: list[Json] = msgspec.json.decode(msgspec.json.encode(components))
    for part in walk(copy):
        for item in media(part):
            item["url"] = urls.get(item["url"], item["url"])
    return copy


def resolved(values: Iterable[Pick | float], picker: User, here: Channel) -> Json:
    """The details of each user, role and channel that someone picked."""
    found: Json = {}
    for value in values:
        details: Json = {}
        if isinstance(value, User):
            details["users"] = user(value)
            if here.server:
                held = {"permissions": str(here.permissions(value).value)}
                details["members"] = member(value, here.server) | held
        elif isinstance(value, Role):
            details["roles"] = role(value)
        elif isinstance(value, Channel):
            held = {"permissions": str(value.permissions(picker).value)}
            details["channels"] = channel(value) | held
        for kind, data in details.items():
            found.setdefault(kind, {})[as_sent(value)] = data
    return found
