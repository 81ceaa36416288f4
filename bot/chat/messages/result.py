"""A finished game: its winner and places on one screen, and the rest a tap away."""

from collections.abc import Iterator

from bot.chat.messages import buttons, pictures, ratings
from bot.chat.messages.words import TableVoice, new_command
from bot.chat.ui import ids, markdown
from bot.chat.ui.sheet import Accent, Button, Part, Row, Sheet, Style
from bot.engine import Picture, mark
from bot.tables.play import results
from bot.tables.play.history import Review
from bot.tables.play.results import Left, Standing

LONGEST_SECRETS = 2000
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_LEFT = {
    Left.RESIGNED: mark("resigned"),
    Left.GONE: mark("left the server"),
    Left.DELETED: mark("resigned"),
    Left.REPLACED: mark("was replaced"),
    Left.ABSENT: mark("lost the seat by absence"),
}


def winners_line(table_voice: TableVoice) -> str:
    voice, ranked = table_voice.voice, results.places(table_voice.table)
    winners = [_name(table_voice, each) for each in ranked if each.place == 1]
    won = voice.say_count(
        "{players} wins!", "{players} share the win!", len(winners), players=voice.all_of(winners)
    )
    return f"🏆 {won}"


def result_parts(table_voice: TableVoice, past: Review, *more_tools: Button) -> list[Part]:
    """A phone shows a message from its bottom, so the places stand next to the buttons."""
    voice, table_id = table_voice.voice, table_voice.table.id
    chart = pictures.figure(table_voice, lambda: [_chart(table_voice, past)], [])
    places = (
        _place(table_voice, each) + _rating(table_voice, each, past)
        for each in results.places(table_voice.table)
    )
    again = [
        _what_next(table_voice),
        Button(voice.say("Review"), ids.Review(table_id), "🔎"),
        Button(voice.say("Scores and secrets"), ids.Scores(table_id)),
    ]
    tools = [
        Button(voice.say("Replay"), ids.Replay(table_id), "🎞️"),
        buttons.board(table_id, voice),
        buttons.log(table_id, voice),
        Button(voice.say("Export"), ids.Export(table_id), "💾"),
    ]
    notes = [*_tie_break(table_voice), *_afterword(table_voice, past)]
    standings = "\n".join([f"### {winners_line(table_voice)}", *places, *notes])
    return [chart, standings, Row(again), Row([*tools, *more_tools])]


def _what_next(table_voice: TableVoice) -> Button:
    voice, table = table_voice.voice, table_voice.table
    if night_id := table.details.night_id:
        another = ids.Night(night_id, ids.NightAction.AGAIN, table.id)
        return Button(voice.say("Another game"), another, "🔁", Style.GOOD)
    if league_id := table.details.league_id:
        own_place = ids.League(league_id, ids.LeagueAction.MINE)
        return Button(voice.say("My place"), own_place, "🏆", Style.GOOD)
    return Button(voice.say("Rematch"), ids.Rematch(table.id), "🔁", Style.GOOD)


def scores_sheet(table_voice: TableVoice, past: Review) -> Sheet:
    voice, game_voice = table_voice.voice, table_voice.game_voice
    presenter, told, scores = table_voice.game.presenter, [], []
    if secrets := presenter.narrator.secrets(past.events, game_voice):
        lines = table_voice.text("\n".join(secrets)).splitlines()
        first, *rest = markdown.pages(lines, LONGEST_SECRETS)
        more = [voice.say("… the rest is at the end of the Log.")] if rest else []
        told = [voice.say("**Now it can be told**"), *first, *more]
    for each in results.places(table_voice.table):
        name, points = presenter.wording.score_part, each.score.parts if each.score else {}
        parts = [f"{name(key, game_voice)} {n}" for key, n in points.items() if n]
        scores.append(_place(table_voice, each))
        if parts:
            scores.append(markdown.small(" · ".join(parts)))
    table_id = table_voice.table.id
    row = Row([buttons.back_to_panel(table_id, voice), buttons.log(table_id, voice)])
    return Sheet([table_voice.heading(), "\n".join(told), "\n".join(scores), row], Accent.DONE)


def _name(table_voice: TableVoice, standing: Standing) -> str:
    if standing.guest is None:
        return table_voice.text(table_voice.voice.who(standing.seat))
    return table_voice.guest(standing.guest)


def _place(table_voice: TableVoice, standing: Standing) -> str:
    voice, name = table_voice.voice, _name(table_voice, standing)
    if standing.left or standing.score is None:
        return f"**{standing.place}.** {name} · {voice.say(_LEFT[standing.left or Left.ABSENT])}"
    line = f"{_MEDALS.get(standing.place, f'**{standing.place}.**')} {name}"
    if standing.guest is not None and standing.guest == table_voice.table.details.claimed_by:
        return f"{line} · {voice.say('the last at the table')}"
    return f"{line} · **{standing.score.total}**"


def _rating(table_voice: TableVoice, standing: Standing, past: Review) -> str:
    guests = table_voice.table.details.guests
    outcome = None if standing.guest is None else past.outcomes.get(guests[standing.guest].user_id)
    change = ratings.change(outcome) if outcome else ""
    return f" · 🏅 {change}" if change else ""


def _afterword(table_voice: TableVoice, past: Review) -> Iterator[str]:
    voice = table_voice.voice
    if table_voice.table.details.learning:
        command = new_command(table_voice.game, voice)
        ready = voice.say("For a full game, type {command} in a server.", command=command)
        yield markdown.small(ready)
    elif any(ratings.is_provisional(each.rated_games) for each in past.outcomes.values()):
        yield markdown.small(voice.say("? marks a provisional rating."))


def _tie_break(table_voice: TableVoice) -> Iterator[str]:
    result = [each.score for each in results.places(table_voice.table) if each.score]
    if len({(score.total, score.place) for score in result}) > len({s.total for s in result}):
        yield markdown.small(
            table_voice.voice.say("Equal totals are ranked by the tie-break in the rules.")
        )


def _chart(table_voice: TableVoice, past: Review) -> Picture:
    from bot.drawing import score_chart  # Pillow loads only once something is drawn

    voice, series = table_voice.voice, list(zip(*past.scores.values(), strict=True))
    ends = (f"{name} {scores[-1]}" for name, scores in zip(table_voice.names, series, strict=True))
    alt = voice.say(
        "A chart of the scores over the game, ending at {scores}.", scores=voice.all_of(ends)
    )
    return score_chart(
        table_voice.names, series, voice.language, voice.say("Scores over the game"), alt
    )
