"""The help. Its figures come from the tables that the rules use."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.engine import Options, Page, Voice
from bot.games.tokaido.presenter.rulebook import advice, cards, journey
from bot.games.tokaido.presenter.rulebook.readings import readings
from bot.games.tokaido.rules.public import Phase, Settings
from bot.games.tokaido.rules.view import View

_PAGES = {
    Phase.PICK: "travellers",
    Phase.GO: "turn",
    Phase.NEUTRAL: "neutral",
    Phase.AMULET: "amulets",
    Phase.CALLIGRAPHY: "calligraphy",
    Phase.ENCOUNTER: "encounters",
    Phase.PANORAMA: "panoramas",
    Phase.VITALITY: "vitality",
    Phase.BET: "jirocho",
    Phase.FREE_MEAL: "satsuki",
    Phase.OVER: "scoring",
}


def pages(options: Options | None, voice: Voice) -> Sequence[Page]:
    settings = None if options is None else Settings.of(options)
    written = (
        *journey.pages(settings, voice),
        *cards.pages(settings, voice),
        *advice.pages(options, voice),
    )
    return [replace(page, aliases=[*page.aliases, *_aliases(page.key)]) for page in written]


def _aliases(key: str) -> list[str]:
    return readings(key) + (["how to win"] if key == "scoring" else [])


def page_for(view: View) -> str:
    table = view.table
    return _PAGES.get(table.phase) or table.stop_of(table.turn.seat).value
