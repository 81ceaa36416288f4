"""The log of a running bot, on standard error and without secrets."""

import logging
import re
import time
from urllib.parse import unquote

from bot.config import Config

HIDDEN = "[hidden]"
OURS = ("bot", "cogs")

_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s?'\"]+")
_REFUSED_ROW = re.compile(r"(Failing row contains ).*")
_PASSWORD = re.compile(r"://[^:/@]*:(.+)@|[?&]password=([^&]+)")


class Discreet(logging.Formatter):
    """Hides the host's secrets wherever a library may quote them, tracebacks included."""

    def __init__(self, config: Config) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%dT%H:%M:%SZ")
        self.converter = time.gmtime
        secrets = [config.discord.token]
        if found := _PASSWORD.search(config.database.url):
            secrets += [password := found[1] or found[2], unquote(password)]
        # Whole words only, so that a short password does not eat the log's other words.
        words = (rf"(?<!\w){re.escape(secret)}(?!\w)" for secret in secrets if secret)
        self._secrets = re.compile("|".join(words) or "(?!)")

    def format(self, record: logging.LogRecord) -> str:
        text = self._secrets.sub(HIDDEN, super().format(record))
        for pattern in (_INTERACTION_TOKEN, _REFUSED_ROW):
            text = pattern.sub(rf"\1{HIDDEN}", text)
        return text


def start_logging(config: Config) -> None:
    level = logging.getLevelNamesMapping()[config.log.level.upper()]
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(config))
    # Libraries never get the debug level: there they log whole messages and rows, hands and all.
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    logging.getLogger("discord.gateway").setLevel(max(level, logging.INFO))
    logging.getLogger("discord.client").addFilter(lambda line: "voice will" not in str(line.msg))
    logging.captureWarnings(True)
    for package in OURS:
        logging.getLogger(package).setLevel(level)
