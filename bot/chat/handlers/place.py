"""Whether a table can live where a command was typed, and who can see its channel."""

import asyncio
from collections.abc import Sequence

import discord

from bot import locales
from bot.chat.refusals import NETWORK_ERRORS, Code
from bot.chat.request.request import BadInput, Request
from bot.chat.ui import markdown, permissions
from bot.store.models import Place, Table

PROBE_SECONDS = 5


async def place_here(request: Request) -> tuple[Place, list[str]]:
    """This channel as a table's place, and what it will have to do without."""
    voice, held, caller = request.voice, request.interaction.app_permissions, request.caller
    if caller.guild_id is None:
        raise BadInput(voice.say("A table needs a channel in a server. Type that there."))
    await require_posting(request)
    place = Place(caller.channel_id, pictures=caller.may_attach, kind=request.place_kind)
    remarks = []
    if isinstance(request.interaction.channel, discord.TextChannel):
        lacking = permissions.missing(held, permissions.FOR_THREADS)
        place.wants_thread = not lacking
        if lacking:
            remarks.append(
                voice.say(
                    "I lack {permissions} here, so the game gets no thread of its own.",
                    permissions=permissions.named(lacking, voice),
                )
            )
    if not place.pictures:
        remarks.append(
            voice.say(
                "I lack {permissions} here, so the board comes as text.",
                permissions=permissions.named(["attach_files"], voice),
            )
        )
    return place, remarks


async def place_to_gather(
    request: Request, allowed: Sequence[int]
) -> tuple[Place, int | None, list[str]]:
    """Where to open a lobby for strangers, with the channel above it and any remarks.

    That is this channel rather than a thread of it, or else the first in which games may start.
    """
    guild, here = request.interaction.guild, request.parent_id or request.caller.channel_id
    for channel_id in [here] if not allowed or here in allowed else allowed:
        channel = guild.get_channel(channel_id) if guild else None
        if channel_id == request.caller.channel_id or not isinstance(channel, discord.TextChannel):
            continue
        held = channel.permissions_for(channel.guild.me)
        place = Place(
            channel_id,
            wants_thread=not permissions.missing(held, permissions.FOR_THREADS),
            pictures=held.attach_files,
        )
        may_post = not permissions.missing(held, permissions.to_post(place.kind))
        if may_post and (await request.access(channel.guild.id, place)).sees:
            return place, None, []
    place, remarks = await place_here(request)
    return place, request.parent_id, remarks


async def guests_here(request: Request, named: Sequence[discord.abc.User]) -> dict[int, str]:
    """The names of people to invite to a new table, by id. All of them must see this channel."""
    caller, voice, access = request.caller, request.voice, request.bot.members.access
    asked = (access(request.require_server(), caller.channel_id, each.id) for each in named)
    found = await asyncio.gather(*asked)
    if shut_out := [each for each, it in zip(named, found, strict=True) if not it.sees]:
        raise BadInput(
            voice.say(
                "No table was opened, since I do not find that {players} can see this channel.",
                players=voice.all_of(markdown.escape(each.display_name) for each in shut_out),
            )
        )
    return {each.id: each.display_name for each in named}


async def visible(
    request: Request, tables: Sequence[Table], most: int | None = None
) -> list[Table]:
    """The first `most` of these tables whose channels the caller can see."""
    sees: dict[int, bool] = {}
    found: list[Table] = []
    for table in tables:
        if len(found) == most:
            break
        place = table.details.place
        if place.channel_id not in sees:
            sees[place.channel_id] = (await request.access(table.guild_id, place)).sees
        if sees[place.channel_id]:
            found.append(table)
    return found


def server_language(request: Request) -> str:
    locale = request.interaction.guild_locale
    return locales.nearest(locale.value if locale else None)


def require_membership(request: Request) -> None:
    """A server can add the commands without the bot, which then can only answer them."""
    interaction = request.interaction
    if interaction.guild_id and interaction.client.get_guild(interaction.guild_id) is None:
        raise BadInput(
            request.voice.say(
                "This server has my commands, but I am not a member, so I cannot post here. "
                "Someone with **Manage Server** can [add me]({link}).",
                link=permissions.invite_link(interaction.application_id),
            )
        )


async def require_posting(request: Request) -> None:
    require_membership(request)
    if lacking := request.missing_to_post:
        raise BadInput(_lack(request, lacking))
    thread, voice = request.interaction.channel, request.voice
    if not isinstance(thread, discord.Thread):
        return
    if thread.locked and not request.interaction.app_permissions.manage_threads:
        raise BadInput(voice.say("This thread is locked, so I cannot post here. Unlock it first."))
    if thread.is_private() and await _shut_out(request):
        raise BadInput(
            voice.say(
                "I am not in this private thread. Mention {bot} in a message here, and try again.",
                bot=markdown.mention(request.interaction.client.user.id),
            )
        )


async def require_posting_at(request: Request, place: Place) -> None:
    """As `require_posting`, for a place that may be the channel above the press's thread."""
    if place.channel_id == request.caller.channel_id:
        await require_posting(request)
        return
    require_membership(request)
    channel, voice = request.interaction.client.get_channel(place.channel_id), request.voice
    if not isinstance(channel, discord.abc.GuildChannel):
        return
    held = discord.abc.GuildChannel.permissions_for(channel, channel.guild.me)
    if lacking := permissions.missing(held, permissions.to_post(place.kind)):
        raise BadInput(
            voice.say(
                "I cannot run a game in {channel} without {permissions}. "
                "A moderator can allow that.",
                channel=markdown.channel(channel.id),
                permissions=permissions.named(lacking, voice),
            )
        )


def notifies_of_everything(guild: discord.Guild | None) -> bool:
    """Whether members get a push for every message, unless they have chosen otherwise."""
    return bool(guild and guild.default_notifications is discord.NotificationLevel.all_messages)


def _lack(request: Request, lacking: list[str]) -> str:
    voice, named = request.voice, permissions.named(lacking, request.voice)
    if request.parent_id is None:
        return voice.say(
            "I cannot run a game here without {permissions}. A moderator can allow that.",
            permissions=named,
        )
    return voice.say(
        "I cannot run a game in this thread without {permissions}. "
        "A moderator can allow that in the settings of {channel}.",
        permissions=named,
        channel=markdown.channel(request.parent_id),
    )


async def _shut_out(request: Request) -> bool:
    """An interaction's permissions do not say whether the bot is in a private thread."""
    try:
        async with asyncio.timeout(PROBE_SECONDS):
            await request.interaction.client.fetch_channel(request.caller.channel_id)
    except discord.HTTPException as error:
        return error.code == Code.MISSING_ACCESS
    except NETWORK_ERRORS:
        pass  # Should the lobby then be refused, its host is told.
    return False
