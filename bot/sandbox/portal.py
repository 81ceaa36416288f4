"""What the bot's owner has set in Discord's developer portal."""

from dataclasses import dataclass

from bot.sandbox.permissions import Permission


@dataclass(slots=True)
class Application:
    """The defaults are those of a portal that is set up well. A test spoils them one by one.

    `scopes` and `permissions` are the Default Install Settings; with no scopes, Install Link is
    None. While `interactions_url` is set, no interaction reaches the gateway.
    """

    public: bool = True
    scopes: tuple[str, ...] = ("applications.commands", "bot")
    permissions: Permission = Permission.BOT
    user_install: bool = False
    requires_code_grant: bool = False
    interactions_url: str | None = None
