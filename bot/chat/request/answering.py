"""Running a handler, so that whatever goes wrong the person gets a private sentence."""

import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Concatenate, ParamSpec

from discord import app_commands

from bot.chat.messages import activity_denials, denials
from bot.chat.messages.words import TableVoice
from bot.chat.request.request import BadInput, Interaction, Request
from bot.chat.ui import markdown
from bot.chat.ui.custom_id import BadPress
from bot.chat.ui.sheet import MOST_ITEMS
from bot.community.session import Refused
from bot.engine import Refusal
from bot.store.errors import Unavailable, Uncertain
from bot.tables.delivery import parcels
from bot.tables.errors import Broken, Denied, GameMissing, Stale, describe

logger = logging.getLogger(__name__)

P = ParamSpec("P")


async def answer(
    interaction: Interaction,
    handler: Callable[Concatenate[Request, P], Awaitable[None]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    request = Request(interaction)
    reply = request.reply
    try:
        if not request.bot.throttle.allows(request.caller.user_id):
            raise BadInput(request.voice.say("That is too many presses. Wait half a minute."))
        async with request.bot.open_panels.press(request.caller.user_id):
            await request.bot.lost_buttons.note_start(interaction.id)
            await handler(request, *args, **kwargs)
            if interaction.message and reply.message_id == interaction.message.id:
                request.bot.lost_buttons.note_redraw(interaction.message)
    except Exception as error:
        await request.tell(_explain(request, error))
    request.bot.answered(reply.seconds)
    await _try_delivery_again(request)


async def suggest(
    interaction: Interaction,
    handler: Callable[Concatenate[Request, P], Awaitable[list[tuple[str, str]]]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> list[app_commands.Choice[str]]:
    """Run an autocomplete handler, which gives each choice's name and value."""
    request = Request(interaction)
    if not request.bot.throttle.allows(request.caller.user_id):
        return []
    try:
        found = await handler(request, *args, **kwargs)
    except Exception as error:
        _explain(request, error)
        return []
    return [
        app_commands.Choice(name=markdown.clip(name, 100), value=value)
        for name, value in found
        if name and 0 < len(value) <= 100
    ][:MOST_ITEMS]


def autocomplete(
    handler: Callable[[Request, str], Awaitable[list[tuple[str, str]]]],
) -> Callable[[Interaction, str], Coroutine[None, None, list[app_commands.Choice[str]]]]:
    """The autocomplete callback for a handler that needs only what was typed."""

    async def complete(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await suggest(interaction, handler, typed)

    return complete


def _explain(request: Request, error: Exception) -> str:
    voice, game = request.voice, request.game
    match error:
        case BadInput():
            return str(error)
        case Denied():
            return denials.denied(error, voice)
        case Refused():
            return activity_denials.refused(error, voice)
        case Refusal():
            sentence = denials.refused(error, game, voice)
            if request.caller.table and game:
                return TableVoice(request.caller.table, game, voice.language).text(sentence)
            return sentence
        case Stale():
            return voice.say("The game has moved on since then. Press Play to see it as it is.")
        case BadPress():
            return voice.say("I do not know that button. `/play` opens your game.")
        case GameMissing():
            return voice.say(
                "Whoever hosts the bot has removed this game. Your table is kept with its clocks "
                "standing, and goes on when the game is back. A moderator can end it with "
                "`/table end`."
            )
        case Broken():
            return voice.say(
                "Something is wrong with this game, so nothing was changed and its clocks stand. "
                "Whoever hosts the bot can see why, and `/table end` ends it."
            )
        case Uncertain():
            logger.warning("The database was lost during a commit: %s", error)
            return voice.say("I lost the database just then. Press Play to see if that counted.")
        case Unavailable():
            logger.warning("The database is unavailable: %s", error)
            return voice.say(
                "That was not done: I cannot use my database just now. Try again soon."
            )
    where = f"table {request.caller.table.id}: " if request.caller.table else ""
    logger.error("%sa press failed: %s", where, describe(error))
    return voice.say("Something went wrong on my side. Press Play to see where the game stands.")


async def _try_delivery_again(request: Request) -> None:
    """A press in a stuck table's own channel shows whether the bot may post there again."""
    table = request.caller.table
    if table is None or not table.details.place.trouble:
        return
    if table.details.place.home_id == request.caller.channel_id and request.caller.may_post:
        try:
            await request.service.change_many(parcels.retry_now, table.id)
        except Unavailable as error:
            logger.warning("table %d waits for the database: %s", table.id, error)
