"""The baseline of a move: discord.py answers a click with one word, and sqlite3 commits rows.

The statements for the next click come on standard input, before its CPU time is counted.
"""

import asyncio
import os
import pickle
import sqlite3
import sys
from typing import Any

import discord
import yarl


class BareBot(discord.Client):
    def __init__(self, file: str) -> None:
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self._db = sqlite3.connect(file)
        self._db.execute("PRAGMA journal_mode=WAL")
        self._db.execute("PRAGMA synchronous=FULL")
        self._statements: list[tuple[str, list[Any]]] = []

    async def setup_hook(self) -> None:
        asyncio.get_running_loop().add_reader(sys.stdin, self._take_statements)

    def _take_statements(self) -> None:
        self._statements = pickle.load(sys.stdin.buffer)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        with self._db:
            for statement, values in self._statements:
                self._db.execute(statement, values)
        await interaction.response.edit_message(content="Done.")


if __name__ == "__main__":
    file, discord.http.Route.BASE, gateway = sys.argv[1:]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)
    BareBot(file).run(os.environ["DISCORD_TOKEN"], reconnect=False, log_handler=None)
