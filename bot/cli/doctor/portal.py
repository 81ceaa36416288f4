"""The checks of what is set in Discord's developer portal."""

import discord

from bot.chat.ui import permissions
from bot.chat.ui.permissions import invite_link
from bot.cli.doctor.report import Failed


async def interactions(app: discord.AppInfo) -> None:
    if app.interactions_endpoint_url:
        raise Failed(
            "Discord sends every command and press to a web address, and none to the bot. "
            "In the portal, empty Interactions Endpoint URL under General Information."
        )


async def code_grant(app: discord.AppInfo) -> None:
    if app.bot_require_code_grant:
        raise Failed(
            "No invite link can add the bot. "
            "On the portal's Bot page, switch Requires OAuth2 Code Grant off."
        )


async def contexts(app: discord.AppInfo) -> None:
    if app.user_integration_config:
        raise Failed(
            "People can add the app to their own account, where it does nothing. "
            "On the portal's Installation page, tick Guild Install alone."
        )


async def install_settings(app: discord.AppInfo) -> str | None:
    """What the Add App button on the bot's profile would give a server."""
    if not app.bot_public:
        return f"The bot is private. Its owner adds it with {invite_link(app.id)}"
    config = app.guild_integration_config
    params = (config and config.oauth2_install_params) or app.install_params
    if app.custom_install_url or params is None:
        return f"Discord provides no install link. Add the bot with {invite_link(app.id)}"
    where = "On the portal's Installation page, under Default Install Settings, add"
    if "bot" not in params.scopes:
        raise Failed(
            f"Add App gives a server the commands but not the bot. {where} the scope bot, "
            f"with {permission_names(list(permissions.NAMES))}."
        )
    if missing := permissions.missing(params.permissions, tuple(permissions.NAMES)):
        raise Failed(f"Add App asks for too little. {where} {permission_names(missing)}.")
    return None


def permission_names(names: list[str]) -> str:
    return ", ".join(permissions.ALL_NAMES[name] for name in names)
