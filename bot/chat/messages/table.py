"""The public message that tells what happened and calls whoever is waited for."""

import asyncio
from collections.abc import Iterator

from bot.chat.messages import buttons, pictures
from bot.chat.messages.news import news_line
from bot.chat.messages.result import result_buttons, result_parts
from bot.chat.messages.words import TableVoice
from bot.chat.ui import ids, markdown
from bot.chat.ui.sheet import MOST_TEXT, Accent, Button, Part, Row, Sheet, Style
from bot.store.models import Status
from bot.store.notices import News
from bot.tables import clocks
from bot.tables.delivery.posts import Post

LONGEST_STORY = 1800


async def table_message(
    table_voice: TableVoice, post: Post, now: float | None, *, as_picture: bool
) -> Sheet:
    """With no `now` the message is being read again, and says nothing of the clock."""
    scene, table = post.scene, table_voice.table
    news = "\n".join(news_line(each, table_voice, post.pinged) for each in post.news)
    top = "\n".join(filter(None, [table_voice.heading(scene.view if scene else None), news]))
    body: list[Part] = []
    if scene:
        drawing = pictures.FOR_PRESSES if now is None else pictures.FOR_POSTS
        board = pictures.board(
            table_voice, scene.view, scene.events, as_picture=as_picture, drawing=drawing
        )
        body.append(await board)
    if post.history:
        seats = [seat for seat, chair in enumerate(table.chairs) if chair.holder in post.pinged]
        past = await asyncio.to_thread(post.history.review)
        body += await result_parts(table_voice, past, as_picture=as_picture, mentioning=seats)
    else:
        body.append("\n".join(_call(table_voice, post, now)))
    used = sum(markdown.size(part) for part in (top, *body) if isinstance(part, str))
    story = _story(table_voice, post, min(MOST_TEXT - used, LONGEST_STORY))
    accent = Accent.DONE if post.history else Accent.CALL if post.called else Accent.CALM
    pings = [table.details.guests[number].user_id for number in post.pinged]
    return Sheet([top, story, *body, *_controls(table_voice, post)], accent, pings=pings)


def bare_message(table_voice: TableVoice, post: Post) -> Sheet:
    """The least that keeps a game going, for when the whole message cannot be had."""
    guests = table_voice.table.details.guests
    pings = [guests[number].user_id for number in post.pinged]
    sentence = table_voice.voice.say("Press Play to see where the game stands.")
    text = " ".join([*map(markdown.mention, pings), sentence])
    row = Row([buttons.play(table_voice.table.id, table_voice.voice)])
    return Sheet([table_voice.heading(), text, row], pings=pings)


def _story(table_voice: TableVoice, post: Post, room: int) -> str:
    if post.scene is None or room < 100:
        return ""
    story = table_voice.game.presenter.narrator.story(post.scene.events, table_voice.game_voice)
    cut = markdown.small(table_voice.voice.say("… the Log has what came before."))
    return "\n".join(
        markdown.last_lines(table_voice.text("\n".join(story)).splitlines(), room, cut)
    )


def _call(table_voice: TableVoice, post: Post, now: float | None) -> Iterator[str]:
    table, voice, scene = table_voice.table, table_voice.voice, post.scene
    mentioned = post.called if now is not None else []
    if scene and scene.waited_for:
        # Computers will have moved by the time that this is read.
        seats = [seat for seat in scene.waited_for if table.holder(seat)] or scene.waited_for
        prompt = table_voice.game.presenter.board.prompt(scene.view, seats, table_voice.game_voice)
        yield table_voice.text(prompt, mentioned)
    elif post.called:
        players = voice.all_of(map(voice.who, post.called))
        yield table_voice.text(
            voice.say("🔔 {players}: your turn is still open.", players=players), mentioned
        )
    if now is None:
        return
    if post.asleep:
        players = voice.all_of(map(voice.who, post.asleep))
        resting = voice.say("🌙 Resting now, and pinged later: {players}", players=players)
        yield markdown.small(table_voice.text(resting))
    deadlines = (clocks.deadline(table, seat, now) for seat in (*post.called, *post.asleep))
    if deadline := min(filter(None, deadlines), default=None):
        yield markdown.small(voice.say("Time runs out {when}.", when=markdown.when(deadline)))


def _controls(table_voice: TableVoice, post: Post) -> list[Row]:
    table, voice = table_voice.table, table_voice.voice
    translate = buttons.translate(table.id, post.key)
    play = buttons.play(table.id, voice)
    if post.history:
        return [Row(result_buttons(table_voice)), Row([play, translate])]
    if table.status is Status.LOBBY:
        join = Button(voice.say("Join"), ids.Join(table.id), "🙋", Style.GOOD)
        return [Row([join, buttons.rules(table.id, voice), translate])]
    row = Row([play, buttons.log(table.id, voice), buttons.rules(table.id, voice), translate])
    return [*_ballots(table_voice, post), Row(buttons.free_seats(table_voice)), row]


def _ballots(table_voice: TableVoice, post: Post) -> Iterator[Row]:
    table, voice = table_voice.table, table_voice.voice
    proposed = [news.number for news in post.news if news.news is News.PROPOSED]
    for position, number in enumerate(proposed[:4], 1):
        which = f" ({position})" if len(proposed) > 1 else ""
        yes, no = (ids.Vote(table.id, number, answer) for answer in ("yes", "no"))
        agree = Button(voice.say("Agree") + which, yes, "👍", Style.GOOD)
        yield Row([agree, Button(voice.say("Disagree") + which, no, "👎")])
