"""The checks of the channel: whether the bot can see it, and what it may do there."""

import discord

from bot.chat.ui import permissions
from bot.cli.doctor.portal import permission_names
from bot.cli.doctor.report import Failed, Forbidden

_VOICE = discord.VoiceChannel | discord.StageChannel


class Place:
    """Its attributes are set once `find` has passed."""

    channel: discord.TextChannel | discord.Thread | discord.VoiceChannel | discord.StageChannel

    def __init__(self, client: discord.Client, channel_id: int) -> None:
        self._client = client
        self._id = channel_id

    @property
    def takes_threads(self) -> bool:
        return isinstance(self.channel, discord.TextChannel)

    async def find(self) -> None:
        assert self._client.application_id
        try:
            channel = await self._client.fetch_channel(self._id)
        except discord.HTTPException as error:
            if error.code == 10003:
                raise Failed(
                    "No channel has that id. Right-click the channel, choose Copy Link, "
                    "and give that to --channel."
                ) from None
            if error.code == 50001:
                raise Failed(
                    "The bot cannot see it. Allow it View Channel there, and in a voice channel "
                    "Connect. In a private thread, mention it. If it is not in the member list, "
                    "add it with " + permissions.invite_link(self._client.application_id)
                ) from None
            raise
        if isinstance(channel, discord.ForumChannel):
            raise Failed("A forum takes no messages of its own. Name one of its posts.")
        if not isinstance(channel, discord.TextChannel | discord.Thread | _VOICE):
            raise Failed("Games cannot start there. Name a text channel of a server.")
        self.channel = channel

    async def check_permissions(self) -> str | None:
        channel = self.channel
        guild = await self._client.fetch_guild(channel.guild.id, with_counts=False)
        assert self._client.user
        member = await guild.fetch_member(self._client.user.id)
        # Fetched through its server, a channel knows the roles. A thread goes by its parent.
        ruling = await guild.fetch_channel(
            channel.parent_id if isinstance(channel, discord.Thread) else channel.id
        )
        assert not isinstance(ruling, discord.Thread)
        # The subclasses would also take away all that is useless without Send Messages.
        held = discord.abc.GuildChannel.permissions_for(ruling, member)
        wanted = [*permissions.to_post(permissions.kind_of(channel)), "embed_links", "attach_files"]
        wanted += permissions.FOR_THREADS if self.takes_threads else ()
        if missing := permissions.missing(held, tuple(wanted)):
            raise Forbidden(
                f"The bot lacks {permission_names(missing)}. Allow that for its role, "
                f"under Edit Channel and Permissions in #{ruling.name}."
            )
        if guild.default_notifications is discord.NotificationLevel.all_messages:
            return (
                "This server notifies of All Messages, so players hear of each other's turns too. "
                "Only @mentions, in the server's settings, keeps their nights quiet."
            )
        return None
