"""The public message that calls whoever is waited for and tells what happened."""

import asyncio
from collections.abc import Iterator

from bot.chat.messages import buttons, pictures
from bot.chat.messages.lobby_terms import terms
from bot.chat.messages.news import news_line
from bot.chat.messages.result import result_parts, winners_line
from bot.chat.messages.words import TableVoice
from bot.chat.ui import ids, markdown
from bot.chat.ui.sheet import MOST_CONTENT, MOST_TEXT, Accent, Button, Part, Row, Sheet, Style
from bot.store.models import Status
from bot.store.notices import News
from bot.tables import clocks
from bot.tables.delivery.posts import Post
from bot.tables.manage import ready
from bot.tables.play.views import TableView

LONGEST_STORY = 1000
MOST_BALLOTS = 4


async def word_post(table_voice: TableVoice, post: Post, now: float | None) -> Sheet:
    """A result goes through the whole log, so it is worded off the event loop."""
    if post.history:
        return await asyncio.to_thread(table_message, table_voice, post, now)
    return table_message(table_voice, post, now)


def table_message(table_voice: TableVoice, post: Post, now: float | None) -> Sheet:
    """With no `now` the message is being read again, and says nothing of the clock."""
    scene, table = post.scene, table_voice.table
    translate = buttons.translate(table.id, post.key)
    push, news = _push_and_news(table_voice, post, now)
    parts: list[Part]
    if post.history:
        parts = [news, *result_parts(table_voice, post.history.review(), translate)]
    elif scene:
        board = pictures.board(table_voice, scene.view, scene.events, whole=False)
        headline = table_voice.game.presenter.board.headline(scene.view, table_voice.game_voice)
        standing = markdown.small(table_voice.text(headline)) if headline else ""
        top = "\n".join(filter(None, [standing, news]))
        clock = _clock(table_voice, post, now)
        room = MOST_TEXT - sum(map(markdown.size, (push, top, board.text, clock)))
        story = _story(table_voice, post, min(room, LONGEST_STORY))
        parts = [top, story, board, clock, *_controls(table_voice, post, translate)]
    elif table.status is Status.LOBBY and any(each.news is News.READY for each in post.news):
        parts = [news, "\n".join(terms(table_voice)), *_controls(table_voice, post, translate)]
    else:
        parts = [news, _clock(table_voice, post, now), *_controls(table_voice, post, translate)]
    accent = Accent.DONE if post.history else Accent.CALL if post.called else Accent.CALM
    return Sheet(parts, accent, pings=_pings(table_voice, post), push=push, classic=True)


def bare_message(table_voice: TableVoice, post: Post) -> Sheet:
    """The least that keeps a game going, for when the whole message cannot be had."""
    row = Row([buttons.play(table_voice.table.id, table_voice.voice)])
    push = _bare_push(table_voice, post)
    return Sheet([row], pings=_pings(table_voice, post), push=push, classic=True)


def direct_push(table_voice: TableVoice, seen: TableView, public_view: object) -> str:
    """The push of a panel by DM. Others can read a lock screen, so it too is a spectator's."""
    if seen.decision is None:
        return table_voice.push(table_voice.voice.say("There is news of your game."))
    board = seen.game.presenter.board
    prompt = board.prompt(public_view, [seen.decision.seat], table_voice.game_voice)
    return table_voice.push(table_voice.text(" ".join(prompt.splitlines())))


def _pings(table_voice: TableVoice, post: Post) -> list[int]:
    return [table_voice.table.details.guests[number].user_id for number in sorted(post.pinged)]


def _mentions(table_voice: TableVoice, post: Post) -> list[str]:
    return [*map(markdown.mention, _pings(table_voice, post))]


def _bare_push(table_voice: TableVoice, post: Post) -> str:
    sentence = table_voice.voice.say("Press Play to see where the game stands.")
    return table_voice.push(" ".join([*_mentions(table_voice, post), sentence]))


def _push_and_news(table_voice: TableVoice, post: Post, now: float | None) -> tuple[str, str]:
    """A mention pings only from the push, so each line that has one goes there."""
    mentions = _mentions(table_voice, post)
    if post.history:
        headline = " ".join([*mentions, winners_line(table_voice)])
    else:
        headline = _call(table_voice, post, now)
    news = []
    for each in post.news:
        if each.news is News.STARTED and headline:  # it is news to all, so it shares the first line
            others = post.pinged - {table_voice.table.chairs[seat].holder for seat in post.called}
            headline = f"{headline.rstrip('.。')} · {news_line(each, table_voice, others)}"
        else:
            news.append(news_line(each, table_voice, post.pinged))
    lines = [line for line in (headline, *news) if line]
    pushed = [line for line in lines if any(each in line for each in mentions)]
    if headline and headline not in pushed:
        pushed.append(headline)
    first, *more = pushed = pushed or lines[:1] or [""]
    # News that pings nobody reaches no lock screen, so it need not name its table.
    push = "\n".join([table_voice.push(first) if headline or mentions else first, *more])
    if not first or markdown.size(push) > MOST_CONTENT:
        push, pushed = _bare_push(table_voice, post), []
    return push, "\n".join(line for line in lines if line not in pushed)


def _call(table_voice: TableVoice, post: Post, now: float | None) -> str:
    table, voice, scene = table_voice.table, table_voice.voice, post.scene
    mentioned = post.called if now is not None else []
    if scene and scene.waited_for:
        # Computers will have moved by the time that this is read.
        seats = [seat for seat in scene.waited_for if table.holder(seat)] or scene.waited_for
        prompt = table_voice.game.presenter.board.prompt(scene.view, seats, table_voice.game_voice)
        # A game may word its call without a name, and then it would ping nobody.
        unnamed = [voice.who(seat) for seat in mentioned if voice.who(seat) not in prompt]
        return table_voice.text(" ".join([*unnamed, *prompt.splitlines()]), mentioned)
    if post.called:
        players = voice.all_of(map(voice.who, post.called))
        reminder = voice.say("🔔 {players}: your turn is still open.", players=players)
        return table_voice.text(reminder, mentioned)
    return ""


def _story(table_voice: TableVoice, post: Post, room: int) -> str:
    if post.scene is None or room < 100:
        return ""
    story = table_voice.game.presenter.narrator.story(post.scene.events, table_voice.game_voice)
    cut = markdown.small(table_voice.voice.say("… the Log has what came before."))
    lines = table_voice.text("\n".join(story)).splitlines()
    return "\n".join(markdown.last_lines(lines, room, cut))


def _clock(table_voice: TableVoice, post: Post, now: float | None) -> str:
    if now is None:
        return ""
    table, voice, lines = table_voice.table, table_voice.voice, []
    if post.asleep:
        players = voice.all_of(map(voice.who, post.asleep))
        resting = voice.say("🌙 Resting now, and pinged later: {players}", players=players)
        lines.append(table_voice.text(resting))
    deadlines = (clocks.deadline(table, seat, now) for seat in (*post.called, *post.asleep))
    if deadline := min(filter(None, deadlines), default=None):
        lines.append(voice.say("Time runs out {when}.", when=markdown.when(deadline)))
    return "\n".join(map(markdown.small, lines))


def _controls(table_voice: TableVoice, post: Post, translate: Button) -> list[Row]:
    """A classic message has five rows: two for ballots, two for offers, and the usual one."""
    table, voice = table_voice.table, table_voice.voice
    kinds = {each.news for each in post.news}
    offers = []
    if (
        table.open
        and kinds & {News.READY, News.NOT_READY}
        and (table.details.ready or not table.snapshot)
    ):
        offers.append(
            Button(voice.say("Ready"), ids.Ready(table.id, ready.terms_of(table)), "✅", Style.GOOD)
        )
    if table.status is Status.LOBBY and offers:
        leave = Button(voice.say("Leave"), ids.Leave(table.id))
        return [Row([*offers, leave, translate])]
    if table.status is Status.LOBBY:
        join = Button(voice.say("Join"), ids.Join(table.id), "🙋", Style.GOOD)
        return [Row([join, buttons.rules(table.id, voice), translate])]
    if table.snapshot is None or kinds == {News.REMATCH}:
        return [Row([translate])]
    if table.open and News.CLAIMABLE in kinds:
        offers.append(Button(voice.say("Claim the win"), ids.Claim(table.id), "🏁", Style.GOOD))
    offers += buttons.free_seats(table_voice)
    if post.scene:
        offers += buttons.watch(table_voice, post.scene.view)
    usual = [
        button(table.id, voice)
        for button in (buttons.play, buttons.board, buttons.log, buttons.rules)
    ]
    return [*_ballots(table_voice, post), Row(offers), Row([*usual, translate])]


def _ballots(table_voice: TableVoice, post: Post) -> Iterator[Row]:
    table, voice, ballots = table_voice.table, table_voice.voice, []
    proposed = [news.number for news in post.news if news.news is News.PROPOSED]
    proposed = list(dict.fromkeys(proposed))
    for position, number in enumerate(proposed[:MOST_BALLOTS], 1):
        which = f" ({position})" if len(proposed) > 1 else ""
        yes, no = (ids.Vote(table.id, number, answer) for answer in ("yes", "no"))
        ballots.append(Button(voice.say("Agree") + which, yes, "👍", Style.GOOD))
        ballots.append(Button(voice.say("Disagree") + which, no, "👎"))
    yield from (Row(ballots[:4]), Row(ballots[4:]))
