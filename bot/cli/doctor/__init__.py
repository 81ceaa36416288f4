"""`turnwise doctor`: trying the bot's settings and messages on Discord itself."""

import asyncio
import re
from typing import Annotated

import msgspec
import typer

from bot.cli.config_file import config_of

_CHANNEL = re.compile(r"(?:<#|https://[\w.]+/channels/\d+/)?([1-9][0-9]{0,18})(?:>|/\d*)?")


def _channel_id(text: str) -> int:
    found = _CHANNEL.fullmatch(text.strip())
    if found is None or int(found[1]) >= 2**63:
        raise typer.BadParameter("Right-click the channel, choose Copy Link, and paste that here.")
    return int(found[1])


def doctor(
    context: typer.Context,
    channel: Annotated[
        int, typer.Option(metavar="ID", parser=_channel_id, help="A channel's id, or its link.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON.")] = False,
) -> None:
    """Check the portal's settings, and try each kind of message in a channel. Pings nobody."""
    config = config_of(context)
    # These take a second to import, which --help need not wait for.
    from bot.cli.doctor.examination import examine
    from bot.cli.doctor.report import Report

    report = Report(lambda check: None if as_json else typer.echo(check.line()))
    asyncio.run(examine(config.discord, channel, report))
    typer.echo(msgspec.json.encode(report.checks) if as_json else report.summary())
    raise typer.Exit(0 if report.ok else 1)
