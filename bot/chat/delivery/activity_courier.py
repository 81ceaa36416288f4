"""Delivering the messages of nights, leagues and boards: one at a time for each, side by side."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.chat.delivery import board_poster
from bot.chat.delivery.board_poster import NotShown
from bot.chat.delivery.poster import Poster
from bot.chat.delivery.tasks import Tasks
from bot.chat.members import Members
from bot.chat.messages import league, night
from bot.chat.messages.activity_words import ActivityVoice
from bot.chat.refusals import NETWORK_ERRORS, Code, lasting
from bot.chat.ui.sheet import Sheet
from bot.community import boards, posts
from bot.community.posts import Post
from bot.community.service import ActivityService
from bot.community.session import Refused
from bot.store.activity_models import Board, League, Night, ShowCard
from bot.store.errors import Unavailable
from bot.tables.errors import describe
from bot.tables.loop import Loop

logger = logging.getLogger(__name__)

MOST_AT_ONCE = 32


class ActivityCourier:
    def __init__(self, activities: ActivityService, poster: Poster, members: Members) -> None:
        self._members = members
        self._service = activities.tables
        self._mail = activities.mail
        self._poster = poster
        self._busy = Tasks(self._serve)
        self._loop = Loop("The courier of nights and leagues")

    @property
    def idle(self) -> bool:
        return not self._busy

    async def run(self) -> None:
        try:
            await self._loop.run(self.sweep, self._mail)
        finally:
            await self._busy.cancel()

    async def sweep(self) -> None:
        service = self._service
        for each in await service.save(posts.ready, service.clock(), service.owner, MOST_AT_ONCE):
            self._busy.start(each)

    async def _serve(self, activity_id: int) -> None:
        service = self._service
        try:
            while post := await service.save(
                posts.claim, service.moment(), activity_id, service.owner
            ):
                await self._deliver(post)
        except Unavailable as error:
            self._loop.warn(error)
        except Refused:
            logger.debug("activity %d was deleted with a message on its way", activity_id)
        except Exception as error:
            logger.error("activity %d: a message is held back: %s", activity_id, describe(error))
            await self._loop.insist(
                partial(service.save, posts.hold_back, service.moment(), activity_id)
            )

    async def _deliver(self, post: Post) -> None:
        service = self._service
        try:
            try:
                sent = await self._send(post, nameless=False)
            except discord.HTTPException as error:
                if error.code != Code.BLOCKED_BY_AUTOMOD:
                    raise
                sent = await self._send(post, nameless=True)
            outcome = self._outcome(post, sent)
        except (discord.HTTPException, *NETWORK_ERRORS) as error:
            cause = error.code if isinstance(error, discord.HTTPException) else type(error).__name__
            logger.warning("activity %d: a message did not go out (%s)", post.activity.id, cause)
            for_good = isinstance(error, discord.HTTPException) and lasting(error)
            outcome = partial(service.save, posts.failed, service.moment(), post, for_good)
        await self._loop.insist(outcome)

    def _outcome(self, post: Post, sent: int | NotShown | None) -> Callable[[], Awaitable[None]]:
        save, moment = self._service.save, self._service.moment()
        if sent is NotShown.DELETED:
            return partial(save, boards.note_deleted, moment, post.activity, post.row.id)
        if sent is NotShown.EDITED_TOO_OFTEN:
            return partial(save, posts.edited_too_often, moment, post)
        return partial(save, posts.delivered, moment, post, sent)

    async def _send(self, post: Post, *, nameless: bool) -> int | NotShown | None:
        """Returns the id of a card that was posted anew."""
        details, poster, nonce = post.activity.details, self._poster, post.row.nonce or ""
        if isinstance(details, Board):
            return await board_poster.send(post, details, poster, self._members, nameless=nameless)
        sheet, channel_id = _word(post, details, nameless), details.place.channel_id
        if not isinstance(post.row.notice, ShowCard):
            await poster.say(channel_id, sheet, nonce, embeds=poster.may_embed(channel_id))
            return None
        card_id = None
        if not (details.card_id and await poster.edit(channel_id, details.card_id, sheet)):
            card_id = await poster.say(channel_id, sheet, nonce)
            if details.card_id:
                await poster.delete(channel_id, details.card_id)
        if details.old_card:
            await poster.delete(*details.old_card)
        return card_id


def _word(post: Post, details: Night | League, nameless: bool) -> Sheet:
    notice = post.row.notice
    speaker = ActivityVoice(post.activity.id, details, details.language, nameless=nameless)
    if isinstance(details, Night):
        if isinstance(notice, ShowCard):
            return night.card(speaker, details, post.tables)
        return night.news(speaker, details, notice, post.tables)
    if isinstance(notice, ShowCard):
        return league.card(speaker, details)
    return league.news(speaker, details, notice)
