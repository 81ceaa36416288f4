"""What the bot needs to be allowed in a channel, and who counts as a moderator."""

from typing import Any

import discord

from bot.engine import Voice, mark
from bot.store.models import PlaceKind

NAMES = {
    "view_channel": mark("View Channel"),
    "send_messages": mark("Send Messages"),
    "embed_links": mark("Embed Links"),
    "attach_files": mark("Attach Files"),
    "read_message_history": mark("Read Message History"),
    "create_public_threads": mark("Create Public Threads"),
    "send_messages_in_threads": mark("Send Messages in Threads"),
}
WANTED = discord.Permissions(**dict.fromkeys(NAMES, True))
ALL_NAMES = NAMES | {"connect": mark("Connect")}
"""The invite link need not ask for Connect: all have it, unless a voice channel denies it."""
FOR_THREADS = ("create_public_threads", "send_messages_in_threads", "read_message_history")
_MODERATING = discord.Permissions(
    administrator=True, manage_guild=True, manage_messages=True, manage_threads=True
)


def moderates(held: discord.Permissions) -> bool:
    return bool(held.value & _MODERATING.value)


def moderates_here(interaction: discord.Interaction[Any]) -> bool:
    """In the interaction's channel, or in the whole server whatever that channel denies."""
    user = interaction.user
    if not isinstance(user, discord.Member) or interaction.client.get_guild(user.guild.id) is None:
        return moderates(interaction.permissions)
    return moderates(interaction.permissions | user.guild_permissions)


def expels(held: discord.Permissions) -> bool:
    return held.kick_members or held.ban_members


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=WANTED)


def kind_of(channel: object) -> PlaceKind:
    """A forum counts as a thread, since all that is posted there is in one."""
    if isinstance(channel, discord.Thread) and channel.is_private():
        return PlaceKind.PRIVATE_THREAD
    if isinstance(channel, discord.Thread | discord.ForumChannel):
        return PlaceKind.THREAD
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        return PlaceKind.VOICE
    return PlaceKind.TEXT


def to_post(kind: PlaceKind) -> tuple[str, ...]:
    match kind:
        case PlaceKind.TEXT:
            return ("view_channel", "send_messages")
        case PlaceKind.VOICE:
            return ("view_channel", "send_messages", "connect")
    return ("view_channel", "send_messages_in_threads")


def missing(held: discord.Permissions, wanted: tuple[str, ...]) -> list[str]:
    return [] if held.administrator else [name for name in wanted if not getattr(held, name)]


def named(names: list[str], voice: Voice) -> str:
    return voice.all_of(f"**{voice.say(ALL_NAMES[name])}**" for name in names)
