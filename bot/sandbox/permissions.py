"""Discord's permission bits, as far as the sandbox acts on them, and how overwrites combine."""

from collections.abc import Iterable, Mapping
from enum import IntFlag


class Permission(IntFlag):
    NONE = 0
    ADMINISTRATOR = 1 << 3
    MANAGE_CHANNELS = 1 << 4
    MANAGE_GUILD = 1 << 5
    VIEW_CHANNEL = 1 << 10
    SEND_MESSAGES = 1 << 11
    MANAGE_MESSAGES = 1 << 13
    EMBED_LINKS = 1 << 14
    ATTACH_FILES = 1 << 15
    READ_MESSAGE_HISTORY = 1 << 16
    MENTION_EVERYONE = 1 << 17
    CONNECT = 1 << 20
    USE_APPLICATION_COMMANDS = 1 << 31
    MANAGE_THREADS = 1 << 34
    CREATE_PUBLIC_THREADS = 1 << 35
    CREATE_PRIVATE_THREADS = 1 << 36
    SEND_MESSAGES_IN_THREADS = 1 << 38
    MODERATE_MEMBERS = 1 << 40
    PIN_MESSAGES = 1 << 51

    BOT = (
        VIEW_CHANNEL
        | SEND_MESSAGES
        | EMBED_LINKS
        | ATTACH_FILES
        | READ_MESSAGE_HISTORY
        | CREATE_PUBLIC_THREADS
        | SEND_MESSAGES_IN_THREADS
    )
    MEMBER = BOT | USE_APPLICATION_COMMANDS
    MODERATOR = MEMBER | MANAGE_GUILD | MANAGE_CHANNELS | MANAGE_MESSAGES | MANAGE_THREADS


EVERYTHING = Permission((1 << 53) - 1)


def overwritten(
    held: Permission, overwrites: Mapping[int, tuple[int, int]], *levels: Iterable[int]
) -> Permission:
    """Apply a channel's overwrites, level by level. Within one level, allowing beats denying."""
    bits = held.value
    for ids in levels:
        allowed = denied = 0
        for allow, deny in (overwrites[id_] for id_ in ids if id_ in overwrites):
            allowed, denied = allowed | allow, denied | deny
        bits = bits & ~denied | allowed
    return Permission(bits)
