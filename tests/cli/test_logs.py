import logging

from bot.cli.logs import Discreet
from bot.config import Config, DatabaseConfig, DiscordConfig


def test_secrets_are_hidden_in_messages_and_tracebacks():
    config = Config(DiscordConfig("MTIz.secret"), DatabaseConfig("postgres://me:se%40cret@h/db"))
    error = OSError("POST /webhooks/12/secretAbc?x failed\nFailing row contains (1, secret).")
    message = "table 7: Bot MTIz.secret, se@cret, se%40cret, /interactions/3/secret/callback"
    record = logging.makeLogRecord({"msg": message, "exc_info": (OSError, error, None)})
    logged = Discreet(config).format(record)
    assert "cret" not in logged
    assert "table 7" in logged and "OSError: POST /webhooks/12/" in logged
