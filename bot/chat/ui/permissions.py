"""What the bot needs to be allowed in a channel, and who counts as a moderator."""

import discord

from bot.engine import Voice, mark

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
FOR_THREADS = ("create_public_threads", "send_messages_in_threads", "read_message_history")
_MODERATING = discord.Permissions(
    administrator=True, manage_guild=True, manage_messages=True, manage_threads=True
)


def moderates(held: discord.Permissions) -> bool:
    return bool(held.value & _MODERATING.value)


def to_post(*, in_thread: bool) -> tuple[str, ...]:
    return ("view_channel", "send_messages_in_threads" if in_thread else "send_messages")


def missing(held: discord.Permissions, wanted: tuple[str, ...]) -> list[str]:
    return [] if held.administrator else [name for name in wanted if not getattr(held, name)]


def named(names: list[str], voice: Voice) -> str:
    return voice.all_of(f"**{voice.say(NAMES[name])}**" for name in names)
