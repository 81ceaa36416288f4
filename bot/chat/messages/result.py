"""A finished game's places, scores, chart and secrets."""

import asyncio
from collections.abc import Collection, Iterator

from bot.chat.messages import buttons, pictures
from bot.chat.messages.words import TableVoice
from bot.chat.ui import ids, markdown
from bot.chat.ui.sheet import Button, Part, Style
from bot.engine import Picture, Seat
from bot.tables.play.history import Review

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
    narrator = table_voice.game.presenter.narrator
    secrets = await asyncio.to_thread(narrator.secrets, past.events, table_voice.game_voice)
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
        Button(voice.say("Rematch"), ids.Rematch(table_id), "🔁", Style.GOOD),
        Button(voice.say("Replay"), ids.Replay(table_id), "🎞️"),
        buttons.log(table_id, voice),
        Button(voice.say("Export"), ids.Export(table_id), "💾"),
    ]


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
