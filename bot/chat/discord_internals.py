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


# The public forms of these requests need objects that are not cached, or one more request.


async def unarchive(client: discord.Client, thread_id: int) -> None:
    await client.http.edit_channel(thread_id, archived=False)


async def start_thread(
    client: discord.Client, channel_id: int, message_id: int, name: str, minutes: Literal[10080]
) -> None:
    await client.http.start_thread_with_message(
        channel_id, message_id, name=name, auto_archive_duration=minutes
    )


async def open_dm(client: discord.Client, user_id: int) -> int:
    return int((await client.http.start_private_message(user_id))["id"])


async def command_names(client: discord.Client) -> set[str]:
    assert client.application_id
    return {each["name"] for each in await client.http.get_global_commands(client.application_id)}
