"""The rate limits that are too long to sleep through, and Cloudflare's ban.

discord.py's own `max_ratelimit_timeout` cannot be used: it also refuses a request whose bucket has
room, if the bucket's window is long, as that for new threads is.
"""

import logging
from collections.abc import Callable

import aiohttp
import discord

logger = logging.getLogger(__name__)

LONGEST_SLEEP = 20.0
UNTIMED_BAN_SECONDS = 60.0


class RateLimits:
    """Sees every request of a client, and raises `discord.RateLimited` in place of a long wait."""

    def __init__(self, clock: Callable[[], float], on_ban: Callable[[float], None]) -> None:
        self._clock = clock
        self._on_ban = on_ban
        self._banned_until = 0.0
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._before)
        self.trace.on_request_end.append(self._after)

    @property
    def banned_for(self) -> float:
        """The seconds for which no request may be made. Each one would prolong the ban."""
        return max(0.0, self._banned_until - self._clock())

    async def _before(
        self, session: object, context: object, request: aiohttp.TraceRequestStartParams
    ) -> None:
        if self.banned_for and "Upgrade" not in request.headers:  # the gateway is another host
            raise discord.RateLimited(self.banned_for)

    async def _after(
        self, session: object, context: object, request: aiohttp.TraceRequestEndParams
    ) -> None:
        response = request.response
        if response.status != 429 or "Upgrade" in request.headers:
            return
        from_discord = "Via" in response.headers
        try:
            wait = float(response.headers["Retry-After"])
        except (KeyError, ValueError):
            wait = 0 if from_discord else UNTIMED_BAN_SECONDS
        if from_discord and wait <= LONGEST_SLEEP:
            return
        if not from_discord or "X-RateLimit-Global" in response.headers:
            logger.error("Discord has blocked all requests for %.0f seconds", wait)
            self._banned_until = self._clock() + wait
            self._on_ban(self._banned_until)
        response.close()
        raise discord.RateLimited(wait)
