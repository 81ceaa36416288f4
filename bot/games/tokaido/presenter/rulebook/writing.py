"""What the chapters share."""

from bot.engine import Voice
from bot.games.tokaido.presenter import wording
from bot.games.tokaido.presenter.card_texts import FIGURES
from bot.games.tokaido.rules.public import Settings


def text(voice: Voice, *paragraphs: str, **facts: object) -> str:
    """Translate paragraphs, fill in the rules' figures, and join them."""
    return "\n\n".join(voice.say(paragraph, **FIGURES, **facts) for paragraph in paragraphs)


def joined(*paragraphs: str) -> str:
    return "\n\n".join(filter(None, paragraphs))


def in_force(settings: Settings | None, voice: Voice, *keys: str) -> str:
    """A line for each of these options that the table plays with."""
    options = (wording.option(key, voice) for key in keys if getattr(settings, key, False))
    return "\n".join(
        voice.say("**At this table, {name}:** {effect}", name=name, effect=effect)
        for name, effect in options
    )


def crossroads_note(settings: Settings | None, voice: Voice) -> str:
    if settings is None:
        return voice.say("*Only with the Crossroads expansion.*")
    return "" if settings.crossroads else voice.say("*This table plays without Crossroads.*")
