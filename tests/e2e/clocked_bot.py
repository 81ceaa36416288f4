"""The bot in a process of its own, on a clock that stands still: `API GATEWAY TOKEN URL NOW`."""

import asyncio
import sys

from bot import app
from bot.config import Config, DatabaseConfig, DiscordConfig

if __name__ == "__main__":
    api_url, gateway_url, token, database_url, now = sys.argv[1:]
    config = Config(DiscordConfig(token, api_url, gateway_url), DatabaseConfig(database_url))
    asyncio.run(app.serve(config, lambda: float(now)))
