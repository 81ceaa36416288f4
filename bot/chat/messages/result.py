"""A finished game's places, scores, chart and secrets."""

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

from bot.chat.messages import buttons, pictures
from bot.chat.messages.words import TableVoice
from bot.chat.ui import markdown
from bot.chat.ui.custom_id import address
from bot.chat.ui.sheet import Accent, Button, Part, Row, Sheet, Style
from bot.engine import Picture, Seat
from bot.tables.play.views import Review, review

if TYPE_CHECKING:
    from bot.chat.request.request import Request

LONGEST_SECRETS = 1000
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


async def result_parts(
    table_voice: TableVoice, past: Review, *, as_picture: bool, mentioning: Collection[Seat] = ()
) -> list[Part]:
    parts: list[Part] = ["\n".join(_standings(table_voice, mentioning))]
    if as_picture and (
        chart := await pictures.FOR_PRESSES.draw(table_voice, lambda: _chart(table_voice, past))
    ):
        parts.append(chart)
    secrets = table_voice.game.presenter.narrator.secrets(past.events, table_voice.game_voice)
    if secrets:
        first, *rest = markdown.pages(
            table_voice.text("\n".join(secrets)).splitlines(), LONGEST_SECRETS
        )
        more = [table_voice.voice.say("… the rest is at the end of the Log.")] if rest else []
        parts.append("\n".join([table_voice.voice.say("**Now it can be told**"), *first, *more]))
    return parts


def result_buttons(table_voice: TableVoice) -> list[Button]:
    voice, table_id = table_voice.voice, table_voice.table.id
    return [
        Button(voice.say("Rematch"), address("rematch", table_id), "🔁", Style.GOOD),
        Button(voice.say("Replay"), address("replay", table_id), "🎞️"),
        buttons.log(table_id, voice),
        Button(voice.say("Export"), address("export", table_id), "💾"),
    ]


async def private_result(request: "Request", table_id: int) -> Sheet:
    session, past = await request.read(table_id, lambda session: (session, review(session)))
    table_voice, caller = request.table_voice(session), request.caller
    parts = await result_parts(table_voice, past, as_picture=caller.gets_pictures)
    row = Row([*result_buttons(table_voice), buttons.board(table_id, table_voice.voice)])
    return Sheet([table_voice.heading(), *parts, row], Accent.DONE)


def _standings(table_voice: TableVoice, mentioning: Collection[Seat]) -> Iterator[str]:
    voice, result = table_voice.voice, table_voice.table.details.result
    winners = [voice.who(seat) for seat, score in enumerate(result) if score.place == 1]
    won = voice.say_count(
        "{players} wins!", "{players} share the win!", len(winners), players=voice.all_of(winners)
    )
    yield f"## 🏆 {table_voice.text(won)}"
    for seat, score in sorted(enumerate(result), key=lambda each: each[1].place):
        place = _MEDALS.get(score.place, f"**{score.place}.**")
        yield f"{place} {table_voice.text(voice.who(seat), mentioning)} · **{score.total}**"
        name = table_voice.game.presenter.wording.score_part
        parts = [f"{name(key, table_voice.game_voice)} {n}" for key, n in score.parts.items() if n]
        if parts:
            yield markdown.small(" · ".join(parts))
    if len({(score.total, score.place) for score in result}) > len(
        {score.total for score in result}
    ):
        yield markdown.small(voice.say("Equal totals are ranked by the tie-break in the rules."))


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
