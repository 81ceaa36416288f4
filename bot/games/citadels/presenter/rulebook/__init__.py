"""The pages of `/rules` for Citadels. Every figure in them comes from `components`."""

from collections.abc import Sequence

from bot.engine import Options, Page, Voice, option_pages
from bot.games.citadels.presenter import wording
from bot.games.citadels.presenter.rulebook import advice, cards, play
from bot.games.citadels.rules.components import Character, District
from bot.games.citadels.rules.game import RULES, settings
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.view import View


def pages(options: Options | None, voice: Voice) -> Sequence[Page]:
    chosen = settings(options or {})
    return [
        play.overview(chosen, voice),
        play.drafting(voice),
        play.turn(chosen, voice),
        *cards.characters(chosen, voice),
        *cards.districts(chosen, voice),
        play.scores(chosen, voice),
        play.reading_the_board(voice),
        *option_pages(RULES, wording, options, voice, key_prefix=""),
        *advice.pages(voice),
    ]


def page_for(view: View) -> str:
    table = view.table
    if table.phase is Phase.GRAVEYARD:
        return District.GRAVEYARD.key
    if table.turn is None:
        return "draft" if table.drafting else "scoring"
    character: Character = table.turn.character
    return character.key if table.phase is Phase.TARGET else "turn"
