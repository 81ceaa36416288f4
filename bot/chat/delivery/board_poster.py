"""Keeping a server's board current. Unlike a card, it is never posted again unasked."""

from enum import Enum, auto

import discord

from bot import locales
from bot.chat.delivery.poster import Poster
from bot.chat.members import Members
from bot.chat.messages import finding
from bot.chat.messages.words import shared_voice
from bot.chat.refusals import Code
from bot.community.posts import Post
from bot.store.activity_models import Board


class NotShown(Enum):
    """Why a board's message was not brought up to date."""

    DELETED = auto()
    EDITED_TOO_OFTEN = auto()


async def send(
    post: Post, board: Board, poster: Poster, members: Members, *, nameless: bool
) -> int | NotShown | None:
    """Returns the id of a message that was posted anew."""
    assert post.server
    voice = shared_voice(locales.nearest(post.server.language or board.language))
    channel_id, nonce = board.place.channel_id, post.row.nonce or ""
    if board.introduction:
        return await poster.say(channel_id, finding.introduction(post.server, voice), nonce)
    if board.old_card:
        await poster.delete(*board.old_card)
    if not post.activity.open:
        if board.card_id:
            await poster.delete(channel_id, board.card_id)
        return None
    shown = [t for t in post.tables if members.shown_in(channel_id, t.details.place.channel_id)]
    sheet = finding.board(shown, post.server, voice, nameless=nameless)
    if board.card_id is None:
        return await poster.say(channel_id, sheet, nonce) or NotShown.DELETED
    try:
        await poster.rewrite(channel_id, board.card_id, sheet)
    except discord.RateLimited:
        return NotShown.EDITED_TOO_OFTEN
    except discord.HTTPException as error:
        if error.code in (Code.UNKNOWN_MESSAGE, Code.UNKNOWN_CHANNEL):
            return NotShown.DELETED
        if error.code == Code.TOO_OLD_TO_EDIT:
            return NotShown.EDITED_TOO_OFTEN
        raise
    return None
