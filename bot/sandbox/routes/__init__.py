"""What each REST route does. Tokens, rate limits and faults are in `rest`."""

# Each module adds its routes to `ROUTES` as it is imported.
from bot.sandbox.routes import accounts, answers, channels, messages  # noqa: F401
from bot.sandbox.routes.call import ROUTES, Call, Handler, route
from bot.sandbox.routes.messages import NONCE_SECONDS

__all__ = ["NONCE_SECONDS", "ROUTES", "Call", "Handler", "route"]
