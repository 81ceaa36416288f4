"""The ways in which a request to Discord fails, and what each says about trying again."""

from enum import IntEnum

import aiohttp
import discord

NETWORK_ERRORS = (OSError, aiohttp.ClientError, TimeoutError, discord.RateLimited)
"""Discord could not be reached just now."""


class Code(IntEnum):
    NONE = 0
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_GUILD = 10004
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_USER = 10013
    UNKNOWN_WEBHOOK = 10015
    UNKNOWN_INTERACTION = 10062
    TOO_OLD_TO_EDIT = 30046
    OPENING_DMS_TOO_FAST = 40003
    ALREADY_ANSWERED = 40060
    BLOCKED_BY_CLOUDFLARE = 40333
    MISSING_ACCESS = 50001
    DMS_CLOSED = 50007
    MALFORMED = 50035
    ARCHIVED = 50083
    NO_SHARED_SERVER = 50278
    THREAD_EXISTS = 160004
    LOCKED = 160005
    BLOCKED_BY_AUTOMOD = 200000
    TITLE_BLOCKED_BY_AUTOMOD = 200001


CANNOT_DM = (Code.DMS_CLOSED, Code.NO_SHARED_SERVER)
_PASSING = (Code.OPENING_DMS_TOO_FAST, Code.BLOCKED_BY_CLOUDFLARE)
_NOT_THE_FILES = (
    *CANNOT_DM,
    Code.MISSING_ACCESS,
    Code.ARCHIVED,
    Code.LOCKED,
    Code.BLOCKED_BY_AUTOMOD,
)


def lasting(error: discord.HTTPException) -> bool:
    """Whether trying the same again would get the same answer."""
    if error.status == 403 and error.code == Code.NONE:  # a page of Cloudflare's, not Discord's
        return False
    return error.status in (400, 403, 404, 413) and error.code not in _PASSING


def may_be_the_files(error: discord.HTTPException) -> bool:
    """Whether the message might pass without its files. Discord has many codes for refusing one."""
    return error.status in (400, 403, 413) and error.code not in _NOT_THE_FILES
