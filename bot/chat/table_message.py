"""The public message that tells what happened and calls whoever is waited for."""

from collections.abc import Iterator

from bot.chat import buttons, markup, pictures
from bot.chat.news import news_line
from bot.chat.press import address
from bot.chat.result import result_buttons, result_parts
from bot.chat.sheet import MOST_TEXT, Accent, Button, Part, Row, Sheet, Style
from bot.chat.words import Speech
from bot.store.notices import News
from bot.store.records import Status
from bot.tables import clocks
from bot.tables.posts import Post

LONGEST_STORY = 1800


async def table_message(
    speech: Speech, post: Post, now: float | None, *, as_picture: bool
) -> Sheet:
    """With no `now` the message is being read again, and says nothing of the clock."""
    scene, table = post.scene, speech.table
    news = "\n".join(news_line(each, speech, post.pinged) for each in post.news)
    top = "\n".join(filter(None, [speech.heading(scene.view if scene else None), news]))
    body: list[Part] = []
    if scene:
        easel = pictures.FOR_PRESSES if now is None else pictures.FOR_POSTS
        board = pictures.board(speech, scene.view, scene.events, as_picture=as_picture, easel=easel)
        body.append(await board)
    if post.review:
        seats = [seat for seat, chair in enumerate(table.chairs) if chair.holder in post.pinged]
        body += await result_parts(speech, post.review, as_picture=as_picture, mentioning=seats)
    else:
        body.append("\n".join(_call(speech, post, now)))
    used = sum(markup.size(part) for part in (top, *body) if isinstance(part, str))
    story = _story(speech, post, min(MOST_TEXT - used, LONGEST_STORY))
    accent = Accent.DONE if post.review else Accent.CALL if post.called else Accent.CALM
    pings = [table.details.guests[number].user_id for number in post.pinged]
    return Sheet([top, story, *body, *_controls(speech, post)], accent, pings=pings)


def bare_message(speech: Speech, post: Post) -> Sheet:
    """The least that keeps a game going, for when the whole message cannot be had."""
    guests = speech.table.details.guests
    pings = [guests[number].user_id for number in post.pinged]
    sentence = speech.voice.say("Press Play to see where the game stands.")
    text = " ".join([*map(markup.mention, pings), sentence])
    row = Row([buttons.play(speech.table.id, speech.voice)])
    return Sheet([speech.heading(), text, row], pings=pings)


def _story(speech: Speech, post: Post, room: int) -> str:
    if post.scene is None or room < 100:
        return ""
    story = speech.game.presenter.narrator.story(post.scene.events, speech.game_voice)
    cut = markup.small(speech.voice.say("… the Log has what came before."))
    return "\n".join(markup.last_lines(speech.text("\n".join(story)).splitlines(), room, cut))


def _call(speech: Speech, post: Post, now: float | None) -> Iterator[str]:
    table, voice, scene = speech.table, speech.voice, post.scene
    mentioned = post.called if now is not None else []
    if scene and scene.waited_for:
        # Computers will have moved by the time that this is read.
        seats = [seat for seat in scene.waited_for if table.holder(seat)] or scene.waited_for
        prompt = speech.game.presenter.board.prompt(scene.view, seats, speech.game_voice)
        yield speech.text(prompt, mentioned)
    elif post.called:
        players = voice.all_of(map(voice.who, post.called))
        yield speech.text(
            voice.say("🔔 {players}: your turn is still open.", players=players), mentioned
        )
    if now is None:
        return
    if post.asleep:
        players = voice.all_of(map(voice.who, post.asleep))
        resting = voice.say("🌙 Resting now, and pinged later: {players}", players=players)
        yield markup.small(speech.text(resting))
    deadlines = (clocks.deadline(table, seat, now) for seat in (*post.called, *post.asleep))
    if deadline := min(filter(None, deadlines), default=None):
        yield markup.small(voice.say("Time runs out {when}.", when=markup.when(deadline)))


def _controls(speech: Speech, post: Post) -> list[Row]:
    table, voice = speech.table, speech.voice
    translate = buttons.translate(table.id, post.key)
    play = buttons.play(table.id, voice)
    if post.review:
        return [Row(result_buttons(speech)), Row([play, translate])]
    if table.status is Status.LOBBY:
        join = Button(voice.say("Join"), address("join", table.id), "🙋", Style.GOOD)
        return [Row([join, buttons.rules(table.id, voice), translate])]
    row = Row([play, buttons.log(table.id, voice), buttons.rules(table.id, voice), translate])
    return [*_ballots(speech, post), Row(buttons.free_seats(speech)), row]


def _ballots(speech: Speech, post: Post) -> Iterator[Row]:
    table, voice = speech.table, speech.voice
    proposed = [news.number for news in post.news if news.news is News.PROPOSED]
    for position, number in enumerate(proposed[:4], 1):
        which = f" ({position})" if len(proposed) > 1 else ""
        yes, no = (address("vote", table.id, number, answer) for answer in ("yes", "no"))
        agree = Button(voice.say("Agree") + which, yes, "👍", Style.GOOD)
        yield Row([agree, Button(voice.say("Disagree") + which, no, "👎")])
