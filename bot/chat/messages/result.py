"""A finished game: its winner and places on one screen, and the rest a tap away."""

from collections.abc import Iterator

from bot.chat.messages import buttons, pictures
from bot.chat.messages.words import TableVoice
from bot.chat.ui import ids, markdown
from bot.chat.ui.sheet import Accent, Button, Part, Row, Sheet, Style
from bot.engine import Picture, Score, Seat
from bot.tables.play.history import Review

LONGEST_SECRETS = 2000
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def winners_line(table_voice: TableVoice) -> str:
    voice, result = table_voice.voice, table_voice.table.details.result
    winners = [voice.who(seat) for seat, score in enumerate(result) if score.place == 1]
    won = voice.say_count(
        "{players} wins!", "{players} share the win!", len(winners), players=voice.all_of(winners)
    )
    return f"🏆 {table_voice.text(won)}"


def result_parts(table_voice: TableVoice, past: Review, *more_tools: Button) -> list[Part]:
    """A phone shows a message from its bottom, so the places stand next to the buttons."""
    voice, table_id = table_voice.voice, table_voice.table.id
    chart = pictures.figure(table_voice, lambda: [_chart(table_voice, past)], [])
    places = (_place(table_voice, seat, score) for seat, score in _ranked(table_voice))
    again = [
        Button(voice.say("Rematch"), ids.Rematch(table_id), "🔁", Style.GOOD),
        Button(voice.say("Scores and secrets"), ids.Scores(table_id)),
    ]
    tools = [
        Button(voice.say("Replay"), ids.Replay(table_id), "🎞️"),
        buttons.board(table_id, voice),
        buttons.log(table_id, voice),
        Button(voice.say("Export"), ids.Export(table_id), "💾"),
    ]
    standings = "\n".join([f"### {winners_line(table_voice)}", *places, *_tie_break(table_voice)])
    return [chart, standings, Row(again), Row([*tools, *more_tools])]


def scores_sheet(table_voice: TableVoice, past: Review) -> Sheet:
    voice, game_voice = table_voice.voice, table_voice.game_voice
    presenter, told, scores = table_voice.game.presenter, [], []
    if secrets := presenter.narrator.secrets(past.events, game_voice):
        lines = table_voice.text("\n".join(secrets)).splitlines()
        first, *rest = markdown.pages(lines, LONGEST_SECRETS)
        more = [voice.say("… the rest is at the end of the Log.")] if rest else []
        told = [voice.say("**Now it can be told**"), *first, *more]
    for seat, score in _ranked(table_voice):
        name = presenter.wording.score_part
        parts = [f"{name(key, game_voice)} {n}" for key, n in score.parts.items() if n]
        scores.append(_place(table_voice, seat, score))
        if parts:
            scores.append(markdown.small(" · ".join(parts)))
    table_id = table_voice.table.id
    row = Row([buttons.back_to_panel(table_id, voice), buttons.log(table_id, voice)])
    return Sheet([table_voice.heading(), "\n".join(told), "\n".join(scores), row], Accent.DONE)


def _ranked(table_voice: TableVoice) -> list[tuple[Seat, Score]]:
    return sorted(enumerate(table_voice.table.details.result), key=lambda each: each[1].place)


def _place(table_voice: TableVoice, seat: Seat, score: Score) -> str:
    place = _MEDALS.get(score.place, f"**{score.place}.**")
    return f"{place} {table_voice.text(table_voice.voice.who(seat))} · **{score.total}**"


def _tie_break(table_voice: TableVoice) -> Iterator[str]:
    result = table_voice.table.details.result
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
