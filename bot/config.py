"""The host's settings. Every key has a default, so the file is optional."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

Positive = Annotated[int, Meta(ge=1)]


class DiscordConfig(Struct, frozen=True):
    """How to reach Discord, and which shards this process serves."""

    token: str = ""
    api_url: str = ""
    gateway_url: str = ""
    shard_count: Positive | None = None
    shard_ids: list[Annotated[int, Meta(ge=0)]] | None = None
    requests_per_second: Positive = 50

    def __repr__(self) -> str:
        """Leave the token out, so that no log line or traceback can show it."""
        return f"DiscordConfig(shard_count={self.shard_count}, shard_ids={self.shard_ids})"


class DatabaseConfig(Struct, frozen=True):
    """Where games are kept."""

    url: str = "sqlite:///turnwise.db"


class BackupsConfig(Struct, frozen=True):
    """The daily backups of a SQLite file. Without a folder they go to `backups`, beside it."""

    folder: str = ""
    keep: Annotated[int, Meta(ge=0)] = 7


class Limits(Struct, frozen=True):
    """Bounds well above real use. Presses are per person, averaged over half a minute."""

    tables_per_person: Positive = 100
    tables_per_server: Positive = 1000
    presses_per_second: Positive = 20
    typed_text: Positive = 500
    nights_per_server: Positive = 25
    people_per_night: Positive = 100
    leagues_per_server: Positive = 25


class GamesConfig(Struct, frozen=True):
    """The keys of the games that new tables may play. All of them if it is empty."""

    offered: list[str] = []


class ComputersConfig(Struct, frozen=True):
    """How many processes think for computer players."""

    workers: Positive = 1


class MetricsConfig(Struct, frozen=True):
    """The loopback port of /metrics and /health, if they are served."""

    port: Annotated[int, Meta(ge=1, le=65535)] | None = None


class PrivacyConfig(Struct, frozen=True):
    """Where the host publishes the privacy policy."""

    policy_url: str = ""


class LogConfig(Struct, frozen=True):
    """How much is logged."""

    level: Literal["debug", "info", "warning", "error"] = "info"


class Config(Struct, frozen=True):
    """All settings, a field for each section of the file."""

    discord: DiscordConfig = field(default_factory=DiscordConfig)
    database: DatabaseConfig = field(default_factory=DatabaseConfig)
    limits: Limits = field(default_factory=Limits)
    computers: ComputersConfig = field(default_factory=ComputersConfig)
    metrics: MetricsConfig = field(default_factory=MetricsConfig)
    privacy: PrivacyConfig = field(default_factory=PrivacyConfig)
    log: LogConfig = field(default_factory=LogConfig)
    games: GamesConfig = field(default_factory=GamesConfig)
    backups: BackupsConfig = field(default_factory=BackupsConfig)
