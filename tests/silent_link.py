"""A relay on loopback in front of a test's PostgreSQL, whose connections can go silent."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from sqlalchemy import make_url

from tests.postgres import HOST


class Link:
    def __init__(self, url: str) -> None:
        self._server_port = make_url(url).port
        self.url = url
        self._open: set[asyncio.StreamWriter] = set()
        self._silent: set[asyncio.StreamWriter] = set()
        self._relays: list[asyncio.Task[None]] = []

    def silence(self) -> None:
        """As a firewall that forgets: nothing passes and nothing closes. New connections work."""
        self._silent |= self._open

    async def cut(self) -> None:
        for writer in self._open:
            writer.close()
        await asyncio.gather(*self._relays, return_exceptions=True)

    def accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._open.add(writer)
        self._relays.append(asyncio.create_task(self._relay(reader, writer)))

    async def _relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection(HOST, self._server_port)
        self._open.add(far_writer)
        await asyncio.gather(self._pass_on(reader, far_writer), self._pass_on(far_reader, writer))

    async def _pass_on(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(ConnectionError):
            while data := await reader.read(2**16):
                if writer not in self._silent and not writer.is_closing():
                    writer.write(data)
        if writer not in self._silent:
            self._open.discard(writer)
            writer.close()


@asynccontextmanager
async def linked(url: str) -> AsyncIterator[Link]:
    link = Link(url)
    async with await asyncio.start_server(link.accept, HOST, 0) as server:
        port = server.sockets[0].getsockname()[1]
        link.url = make_url(url).set(port=port).render_as_string(hide_password=False)
        try:
            yield link
        finally:
            server.close()
            await link.cut()
