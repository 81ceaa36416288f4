"""What a refusal from Discord means, and what the host can do about it."""

import discord

NEW_TOKEN = (
    "In the developer portal, choose Reset Token on the Bot page, and set DISCORD_TOKEN "
    "or discord.token to it."
)
MISSING_PERMISSIONS = 50013

_CLOUDFLARE = 40333
_REPORT = "That is a fault of Turnwise's. Please report this line."
_AUTOMOD = "A rule of the server's AutoMod blocks it. Exempt the bot's role from that rule."
_BY_CODE = {
    10003: "The channel is gone. Name another.",
    20009: "Discord's filter took a picture for explicit. Until it relents, boards go as text.",
    40005: f"The upload is too large. {_REPORT}",
    50001: "The bot cannot see this place. Allow it View Channel.",
    50006: _REPORT,
    MISSING_PERMISSIONS: (
        "Allow the bot what the permissions check names, and see that it is not timed out."
    ),
    50035: _REPORT,
    160005: "The thread is locked. Unlock it, or name another place.",
    160006: "The server has too many active threads. Close some; until then, games get none.",
    200000: _AUTOMOD,
    200001: _AUTOMOD,
    400001: "Discord has limited this server's uploads. Until it lifts that, boards go as text.",
    _CLOUDFLARE: "Cloudflare blocks this machine. Try another address, or take any proxy out.",
}


def _is_ban(error: discord.HTTPException) -> bool:
    return error.status == 429 and not error.response.headers.get("Via")


def shuts_out(error: discord.HTTPException) -> bool:
    return _is_ban(error) or error.status == 401 or error.code == _CLOUDFLARE


def refusal(error: discord.HTTPException) -> str:
    if _is_ban(error):
        seconds = error.response.headers.get("Retry-After", "3600")
        return (
            "Cloudflare has banned this machine's address for too many refused requests. "
            f"Stop all that calls Discord from it, and wait {seconds} seconds."
        )
    if error.status == 401:
        return f"Discord refused the token. {NEW_TOKEN}"
    if error.status >= 500:
        return f"Discord is failing (status {error.status}). Try again later."
    if not error.code:
        return f"The answer was status {error.status}. If discord.api_url is set, check it."
    unknown = "Wait and try again." if error.status == 429 else "Please report this line."
    said = " ".join(error.text.split())
    return f'Discord said "{said}" ({error.code}). {_BY_CODE.get(error.code, unknown)}'


def out_of_reach(error: Exception) -> str:
    cause = str(error) or "no answer in time"
    return f"Could not reach Discord: {cause}. Check the network, and discord.api_url if it is set."
