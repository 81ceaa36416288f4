"""Making a page."""

from bot.engine import Page
from bot.games.colt_express.presenter.rulebook.readings import READINGS


def page(key: str, title: str, *paragraphs: str, parent: str = "", sign: str = "") -> Page:
    return Page(
        key, title, "\n\n".join(filter(None, paragraphs)), parent, sign, READINGS.get(key, ())
    )
