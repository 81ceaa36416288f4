"""How Discord says no: to the bot with an error code, and to a person in their client."""

from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]

_ERRORS = {
    0: (404, "404: Not Found"),
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10013: (404, "Unknown User"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    20009: (400, "Explicit content cannot be sent to the desired recipient(s)"),
    20028: (429, "The channel you are writing has hit the write rate limit"),
    30003: (400, "Maximum number of pins reached (250)"),
    30046: (429, "Maximum number of edits to messages older than 1 hour reached"),
    30034: (400, "Max number of daily application command creates has been reached (200)"),
    40003: (400, "You are opening direct messages too fast"),
    40005: (413, "Request entity too large"),
    40333: (403, "Cloudflare is blocking your request"),
    40060: (400, "Interaction has already been acknowledged"),
    50001: (403, "Missing Access"),
    50005: (403, "Cannot edit a message authored by another user"),
    50006: (400, "Cannot send an empty message"),
    50007: (403, "Cannot send messages to this user"),
    50008: (400, "Cannot send messages in a non-text channel"),
    50013: (403, "Missing Permissions"),
    50024: (400, "Cannot execute action on this channel type"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50109: (400, "The request body contains invalid JSON"),
    50240: (400, "You cannot remove this app's Entry Point command in a bulk update operation"),
    50278: (403, "Cannot send messages to this user due to having no mutual guilds"),
    160004: (400, "A thread has already been created for this message"),
    160005: (403, "Thread is locked"),
    160006: (400, "Maximum number of active threads reached"),
    200000: (400, "Message was blocked by automatic moderation"),
    200001: (400, "Title was blocked by automatic moderation"),
    400001: (403, "Access to file uploads has been limited for this guild"),
}

# These are the bot's own fault. The others come from the state of the world.
_VIOLATIONS = frozenset({0, 10015, 10062, 40005, 40060, 50006, 50027, 50035, 50109})


class ApiError(Exception):
    """An error answer of the REST API, by Discord's code."""

    def __init__(self, code: int, detail: str = "") -> None:
        self.code = code
        self.status, title = _ERRORS[code]
        self.is_violation = code in _VIOLATIONS
        super().__init__(f"{title}: {detail}" if detail else title)


class Refused(Exception):
    """Discord's client would not let this person do that, so the bot never hears of it."""


def require(condition: object, detail: str) -> None:
    """Refuse a request's body unless the condition holds."""
    if not condition:
        raise ApiError(50035, detail)


def check_text(value: object, what: str, most: int, least: int = 0) -> int:
    """Refuse a text of the wrong length, and return the length. None counts as empty."""
    text = "" if value is None else value
    if not isinstance(text, str):
        raise ApiError(50035, f"{what} must be a string")
    if not least <= len(text) <= most or (least and not text.strip()):
        raise ApiError(50035, f"{what} must have {least}-{most} characters, not {len(text)}")
    return len(text)


def check_list(value: object, what: str, most: int, least: int = 0) -> list[Any]:
    """Refuse a list of the wrong length, and return the list. None counts as empty."""
    items = [] if value is None else value
    if not isinstance(items, list):
        raise ApiError(50035, f"{what} must be a list")
    if not least <= len(items) <= most:
        raise ApiError(50035, f"{what} must have {least}-{most} items, not {len(items)}")
    return items
