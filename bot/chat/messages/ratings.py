"""A rating, its change, and its course over a player's games."""

import logging
from collections.abc import Sequence

from bot.chat.messages.words import named_value
from bot.chat.ui import markdown
from bot.chat.ui.sheet import Figure
from bot.drawing import assets
from bot.engine import Picture, Voice
from bot.store.result_models import Outcome
from bot.tables.play.ratings import FIRST_POINTS, SETTLED_GAMES, points

logger = logging.getLogger(__name__)

MOST_IN_TEXT = 8


def is_provisional(rated_games: int | None) -> bool:
    return rated_games is not None and rated_games < SETTLED_GAMES


def shown(mu: float, rated_games: int | None) -> str:
    return f"{points(mu)}{'?' if is_provisional(rated_games) else ''}"


def change(outcome: Outcome) -> str:
    """The new rating and how far it moved: "1579? (+79)". Empty if the game was not rated."""
    if outcome.mu_before is None or outcome.mu_after is None:
        return ""
    gain = f"{points(outcome.mu_after) - points(outcome.mu_before):+}".replace("-", "−")
    return f"{shown(outcome.mu_after, outcome.rated_games)} ({gain})"


def about(voice: Voice) -> str:
    return markdown.small(
        voice.say(
            "Ratings start at {first}. A ? marks one as provisional, until {games} rated games.",
            first=FIRST_POINTS,
            games=SETTLED_GAMES,
        )
    )


def chart(course: Sequence[int], voice: Voice) -> Figure:
    title = voice.say("Rating, game by game")
    latest = " → ".join(map(str, course[-MOST_IN_TEXT:]))
    text = named_value(title, latest, voice)

    def paint() -> list[Picture]:
        from bot.drawing import line_chart  # Pillow loads only once something is drawn

        try:
            return [line_chart(course, voice.language, title, text)]
        except assets.Missing as missing:
            logger.warning("A chart goes as text, since %s", missing)
            return []

    return Figure(paint, text)
