"""A finished game's places, scores, chart and secrets."""

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

from bot.chat import buttons, markup, pictures
from bot.chat.press import address
from bot.chat.sheet import Accent, Button, Part, Row, Sheet, Style
from bot.chat.words import Speech
from bot.engine import Picture, Seat
from bot.tables.glance import Review, review

if TYPE_CHECKING:
    from bot.chat.visit import Visit

LONGEST_SECRETS = 1000
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


async def result_parts(
    speech: Speech, past: Review, *, as_picture: bool, mentioning: Collection[Seat] = ()
) -> list[Part]:
    parts: list[Part] = ["\n".join(_standings(speech, mentioning))]
    if as_picture and (
        chart := await pictures.FOR_PRESSES.draw(speech, lambda: _chart(speech, past))
    ):
        parts.append(chart)
    secrets = speech.game.presenter.narrator.secrets(past.events, speech.game_voice)
    if secrets:
        first, *rest = markup.pages(speech.text("\n".join(secrets)).splitlines(), LONGEST_SECRETS)
        more = [speech.voice.say("… the rest is at the end of the Log.")] if rest else []
        parts.append("\n".join([speech.voice.say("**Now it can be told**"), *first, *more]))
    return parts


def result_buttons(speech: Speech) -> list[Button]:
    voice, table_id = speech.voice, speech.table.id
    return [
        Button(voice.say("Rematch"), address("rematch", table_id), "🔁", Style.GOOD),
        Button(voice.say("Replay"), address("replay", table_id), "🎞️"),
        buttons.log(table_id, voice),
        Button(voice.say("Export"), address("export", table_id), "💾"),
    ]


async def private_result(visit: "Visit", table_id: int) -> Sheet:
    sitting, past = await visit.read(table_id, lambda sitting: (sitting, review(sitting)))
    speech, caller = visit.speech(sitting), visit.caller
    parts = await result_parts(speech, past, as_picture=caller.gets_pictures)
    row = Row([*result_buttons(speech), buttons.board(table_id, speech.voice)])
    return Sheet([speech.heading(), *parts, row], Accent.DONE)


def _standings(speech: Speech, mentioning: Collection[Seat]) -> Iterator[str]:
    voice, result = speech.voice, speech.table.details.result
    winners = [voice.who(seat) for seat, score in enumerate(result) if score.place == 1]
    won = voice.say_count(
        "{players} wins!", "{players} share the win!", len(winners), players=voice.all_of(winners)
    )
    yield f"## 🏆 {speech.text(won)}"
    for seat, score in sorted(enumerate(result), key=lambda each: each[1].place):
        place = _MEDALS.get(score.place, f"**{score.place}.**")
        yield f"{place} {speech.text(voice.who(seat), mentioning)} · **{score.total}**"
        name = speech.game.presenter.wording.score_part
        parts = [f"{name(key, speech.game_voice)} {n}" for key, n in score.parts.items() if n]
        if parts:
            yield markup.small(" · ".join(parts))
    if len({(score.total, score.place) for score in result}) > len(
        {score.total for score in result}
    ):
        yield markup.small(voice.say("Equal totals are ranked by the tie-break in the rules."))


def _chart(speech: Speech, past: Review) -> Picture:
    from bot.drawing import score_chart  # Pillow loads only once something is drawn

    voice, series = speech.voice, list(zip(*past.scores.values(), strict=True))
    ends = (f"{name} {scores[-1]}" for name, scores in zip(speech.names, series, strict=True))
    alt = voice.say(
        "A chart of the scores over the game, ending at {scores}.", scores=voice.all_of(ends)
    )
    return score_chart(speech.names, series, voice.language, voice.say("Scores over the game"), alt)
