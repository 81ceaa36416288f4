"""`/stats`: a player's results in this server, and its leaderboards."""

from collections.abc import Iterator, Mapping, Sequence

from babel.dates import format_timedelta

from bot import games, locales
from bot.chat.handlers import career
from bot.chat.messages import buttons, ratings
from bot.chat.messages.names import shown_names
from bot.chat.messages.words import game_title
from bot.chat.request.request import Request
from bot.chat.request.routes import handles
from bot.chat.ui import ids, markdown
from bot.chat.ui.custom_id import BadPress
from bot.chat.ui.sheet import Accent, Button, Part, Row, Sheet
from bot.engine import Voice
from bot.store.result_models import Rating
from bot.tables.accounts import stats
from bot.tables.accounts.stats import Record

LEADERS_OF_ONE, LEADERS_OF_EACH = 20, 3


async def show_stats(request: Request, user_id: int, game: str, name: str = "") -> None:
    await request.load_person()
    voice, caller, guild_id = request.voice, request.caller, request.require_server()
    keys, most = ([game], LEADERS_OF_ONE) if game else (games.installed(), LEADERS_OF_EACH)
    found = await request.service.query(stats.gather, guild_id, caller.user_id, user_id, keys, most)
    titles = {key: game_title(games.get(key), voice) for key in keys}
    names = shown_names({**found.names, user_id: name} if name else found.names)
    player = names.get(user_id) or markdown.mention(user_id)
    lines = [f"### 📊 {voice.say('{player} in this server', player=player)}"]
    if found.records is None:
        lines.append(voice.say("This player keeps their results to themselves."))
    elif not found.records:
        lines.append(voice.say("No finished game yet."))
    for key, record in (found.records or {}).items():
        lines += [f"**{titles[key]}**", *_record(record, voice)]
    if found.leagues_won:
        titles_won = voice.all_of(map(markdown.unlinked, found.leagues_won[:10]))
        lines.append(voice.say("🏆 Leagues won: {names}", names=titles_won))
    if user_id == caller.user_id and not caller.person.ranked:
        hidden = voice.say("You stay off the leaderboard, so nobody else can see this.")
        lines.append(markdown.small(hidden))
    parts: list[Part] = ["\n".join(lines)]
    if found.records:
        course = found.records[game].course if game else []
        parts += [ratings.chart(course, voice)] if course else []
        parts.append(Row(list(career.ways_in(user_id, game or None, voice))))
    boards = {key: leaders for key, leaders in found.leaders.items() if leaders or game}
    ranked = (_leaderboard(titles[key], leaders, names, voice) for key, leaders in boards.items())
    parts.append("\n".join(line for board in ranked for line in board))
    row = [Button(title, ids.Stats(0, user_id, key), "🏆") for key, title in titles.items()]
    if game:
        row = [buttons.back(ids.Stats(0, user_id), voice)]
    await request.show(Sheet([*parts, ratings.about(voice), Row(row)], Accent.DONE))


def _record(record: Record, voice: Voice) -> Iterator[str]:
    rating = record.rating
    counts = [
        voice.say_count("{count} game", "{count} games", record.games),
        voice.say_count("{count} win", "{count} wins", record.wins),
        voice.say("rating **{points}**", points=ratings.shown(rating.mu, rating.games))
        if rating
        else voice.say("not rated"),
    ]
    yield " · ".join(counts)
    more = []
    if record.best_score is not None:
        more.append(voice.say("Best score: {score}", score=record.best_score))
    if record.median_seconds is not None:
        locale = locales.babel_locale(voice.language)
        time = format_timedelta(round(record.median_seconds), threshold=2, locale=locale)
        more.append(voice.say("Median time to move: {time}", time=time))
    if more:
        yield " · ".join(more)


def _leaderboard(
    title: str, leaders: Sequence[tuple[int, Rating]], names: Mapping[int, str], voice: Voice
) -> Iterator[str]:
    yield f"### 🏆 {voice.say('Leaderboard: {game}', game=title)}"
    if not leaders:
        yield voice.say("Nobody is on it yet. A game is rated when two or more people play.")
    for place, rating in leaders:
        played = voice.say_count("{count} game", "{count} games", rating.games)
        name = names.get(rating.user_id) or markdown.mention(rating.user_id)
        # In bold, or Discord would renumber shared places as a list.
        yield f"**{place}.** {name} · **{ratings.shown(rating.mu, rating.games)}** · {played}"


@handles(ids.Stats)
async def open_page(request: Request, pressed: ids.Stats) -> None:
    if pressed.game and pressed.game not in games.installed():
        raise BadPress
    await show_stats(request, pressed.user_id, pressed.game or "")
