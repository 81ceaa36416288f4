"""Every use of discord.py's private or undocumented parts. Check each when that library changes."""

from typing import Any, Literal

import aiohttp
import discord
import yarl


class RawView(discord.ui.LayoutView):
    """Ready components. It is stopped, so discord.py keeps nothing: our router takes presses."""

    def __init__(self, components: list[dict[str, Any]], *, v2: bool = True) -> None:
        super().__init__(timeout=None)
        self._components = components
        self._v2 = v2
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._components

    def has_components_v2(self) -> bool:
        return self._v2


def silence_voice_warnings() -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def use_api(url: str) -> None:
    """Send every request of this process to another address than Discord's."""
    discord.http.Route.BASE = url.rstrip("/")


def use_gateway(client: discord.Client, url: str) -> None:
    """Open every socket here, also to resume, for which Discord names a host of its own."""
    connect, gateway = client.http.ws_connect, yarl.URL(url)

    async def connect_here(url: str, *, compress: int = 0) -> aiohttp.ClientWebSocketResponse:
        return await connect(str(gateway.update_query(yarl.URL(url).query)), compress=compress)

    client.http.ws_connect = connect_here  # type: ignore[method-assign]


def end_global_wait(client: discord.Client) -> None:
    """A request that is cancelled during a global 429 would block all others for ever."""
    client.http._global_over.set()


def forget_lost_servers(client: discord.Client) -> None:
    """At each new login, drop the servers that it does not list. A sharded client keeps them."""
    state = client._connection
    parse_ready = state.parsers["READY"]

    def forget_and_parse(ready: dict[str, Any]) -> None:
        listed = {int(guild["id"]) for guild in ready["guilds"]}
        for guild in list(client.guilds):
            if guild.shard_id == ready["shard"][0] and guild.id not in listed:
                state._remove_guild(guild)
        parse_ready(ready)

    state.parsers["READY"] = forget_and_parse


# The public forms of these requests need objects that are not cached, or one more request.


async def unarchive(client: discord.Client, thread_id: int) -> None:
    await client.http.edit_channel(thread_id, archived=False)


async def start_thread(
    client: discord.Client, channel_id: int, message_id: int, name: str, minutes: Literal[10080]
) -> None:
    await client.http.start_thread_with_message(
        channel_id, message_id, name=name, auto_archive_duration=minutes
    )


async def member_data(client: discord.Client, guild_id: int, user_id: int) -> dict[str, Any]:
    return dict(await client.http.get_member(guild_id, user_id))


def member_from(guild: discord.Guild, data: Any) -> discord.Member:
    return discord.Member(data=data, guild=guild, state=guild._state)


async def open_dm(client: discord.Client, user_id: int) -> int:
    return int((await client.http.start_private_message(user_id))["id"])


async def registered_commands(client: discord.Client) -> list[dict[str, Any]]:
    """The global commands as Discord has them. The public form drops their translations."""
    params = {"with_localizations": "true"}
    return list(await client.http.request(_commands("GET", client), params=params))


async def set_commands(
    client: discord.Client, commands: list[dict[str, Any]]
) -> list[dict[str, Any]]:
    """Replace the global commands. The public form cannot keep an Entry Point command."""
    return list(await client.http.request(_commands("PUT", client), json=commands))


def _commands(method: str, client: discord.Client) -> discord.http.Route:
    path = "/applications/{application_id}/commands"
    return discord.http.Route(method, path, application_id=client.application_id)
