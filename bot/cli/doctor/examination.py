"""The checks in their order. None logs in to the gateway, so the bot may be running."""

import asyncio
import time
from contextlib import suppress

import discord

from bot import games
from bot.chat import discord_internals
from bot.cli.doctor import advice, portal, samples
from bot.cli.doctor.messages import Trial
from bot.cli.doctor.place import Place
from bot.cli.doctor.report import CLEAN_UP, Check, Failed, Halted, Report
from bot.config import DiscordConfig
from bot.engine import Game


async def examine(settings: DiscordConfig, channel_id: int, report: Report) -> None:
    if settings.api_url:
        discord_internals.use_api(settings.api_url)
    discord_internals.silence_voice_warnings()
    nobody = discord.AllowedMentions.none()
    async with discord.Client(
        intents=discord.Intents(guilds=True), allowed_mentions=nobody
    ) as client:
        place, trial = Place(client, channel_id), Trial(client, channel_id)
        try:
            with suppress(Halted):
                await report.run("token", _log_in(client, settings.token), vital=True)
                await _check_portal(client, report)
                await report.run("channel", place.find(), vital=True)
                await report.run("permissions", place.check_permissions())
                await _try_messages(client, place, trial, report)
        finally:  # after Ctrl-C too
            await _clean_up(trial, report)


async def _log_in(client: discord.Client, token: str) -> None:
    if not token:
        raise Failed(f"None is set. {advice.NEW_TOKEN}")
    try:
        await client.login(token)
    except discord.LoginFailure:
        raise Failed(f"Discord refused it. {advice.NEW_TOKEN}") from None


async def _check_portal(client: discord.Client, report: Report) -> None:
    app = client.application
    assert app
    await report.run("interactions endpoint", portal.interactions(app))
    await report.run("code grant", portal.code_grant(app))
    await report.run("installation contexts", portal.contexts(app))
    await report.run("install settings", portal.install_settings(app))


async def _try_messages(client: discord.Client, place: Place, trial: Trial, report: Report) -> None:
    assert client.user
    own_id, played = client.user.id, list[samples.Sample]()

    async def play(game: Game) -> None:
        played.append(await asyncio.to_thread(samples.play, game, own_id, time.time()))

    for game in games.every():
        await report.run(f"{game.key} sample", play(game))
    if not played:
        return
    await report.run("lobby", trial.lobby(played[0]))
    if not trial.posted:
        return  # each of the others would be refused for the same cause
    if place.takes_threads:
        await report.run("thread", trial.thread())
    for sample in played:
        await report.run(f"{sample.game.key} table message", trial.table_message(sample))
        await report.run(f"{sample.game.key} board", trial.board(sample))
        await report.run(f"{sample.game.key} panel", trial.panel(sample))
    await report.run("result", trial.result(played[0]))
    await report.run("document", trial.document(played[0]))


async def _clean_up(trial: Trial, report: Report) -> None:
    await trial.settle()
    if trial.posted and report.shut_out:
        report.add(Check(CLEAN_UP, False, "Delete the sample messages yourself."))
    elif trial.posted:
        with suppress(Halted):
            await report.run(CLEAN_UP, trial.clean_up())
