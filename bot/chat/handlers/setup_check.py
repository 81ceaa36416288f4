"""The check in `/setup`: what the bot lacks, in each channel where games may start."""

from collections import defaultdict
from collections.abc import Iterator

import discord

from bot.chat.handlers.place import notifies_of_everything, require_membership
from bot.chat.request.request import Request
from bot.chat.ui import markdown, permissions
from bot.engine import Voice
from bot.store.settings_models import Server


def findings(request: Request, guild: discord.Guild, server: Server) -> list[str]:
    require_membership(request)
    voice, here = request.voice, request.caller.channel_id
    channels = {each: guild.get_channel(each) for each in server.channel_ids}
    held = {each: found.permissions_for(guild.me) for each, found in channels.items() if found}
    if not channels or here in channels or request.parent_id in channels:
        held[here] = request.interaction.app_permissions
    kinds = {**channels, here: request.interaction.channel}
    lacks = defaultdict[tuple[tuple[str, ...], bool], list[int]](list)
    for channel_id, rights in held.items():
        needed, wanted = _needs(kinds[channel_id], server)
        lacking = tuple(permissions.missing(rights, wanted))
        lacks[lacking, bool(permissions.missing(rights, needed))].append(channel_id)
    lines = [_lack(list(names), fatal, ids, voice) for (names, fatal), ids in lacks.items()]
    if not all(channels.values()):
        lines.append(voice.say("⚠️ A channel that was chosen for games is gone. Choose anew."))
    if notifies_of_everything(guild):
        lines.append(
            voice.say(
                "⚠️ This server notifies of all messages, so each turn pings every player, even at "
                "night. In Server Settings, set the default notifications to **Only @mentions**."
            )
        )
    return [*lines, *_role_trouble(guild, server, held, voice)]


def _needs(channel: object, server: Server) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The permissions without which no game runs in a channel, and all that are of use there."""
    needed = permissions.to_post(permissions.kind_of(channel))
    threaded = server.threads and isinstance(channel, discord.TextChannel)
    useful = {*needed, "embed_links", "attach_files", *(permissions.FOR_THREADS * threaded)}
    return needed, tuple(name for name in permissions.ALL_NAMES if name in useful)


def _where(channel_ids: list[int], voice: Voice) -> str:
    return voice.all_of(map(markdown.channel, channel_ids))


def _lack(names: list[str], fatal: bool, channel_ids: list[int], voice: Voice) -> str:
    facts = {"channels": _where(channel_ids, voice), "permissions": permissions.named(names, voice)}
    if not names:
        return voice.say("✅ I have all that I need in {channels}.", **facts)
    if fatal:
        return voice.say("❌ No game can run in {channels}: I lack {permissions}.", **facts)
    return voice.say("⚠️ Games can run in {channels}, but I lack {permissions}.", **facts)


def _role_trouble(
    guild: discord.Guild, server: Server, held: dict[int, discord.Permissions], voice: Voice
) -> Iterator[str]:
    if server.role_id is None:
        return
    role = guild.get_role(server.role_id)
    mute = [each for each in held if permissions.missing(held[each], ("mention_everyone",))]
    if role is None:
        yield voice.say("⚠️ The role to ping is gone. Choose another.")
    elif mute and not role.mentionable:
        yield voice.say(
            "⚠️ I cannot ping {role} in {channels}. Let anyone mention that role, "
            "or give me **Mention Everyone**.",
            role=role.mention,
            channels=_where(mute, voice),
        )
