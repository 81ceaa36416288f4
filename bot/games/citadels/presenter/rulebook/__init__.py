"""The pages of `/rules` for Citadels. Every figure in them comes from `components`."""

from collections.abc import Sequence

from bot.engine import Options, Page, Voice, option_pages
from bot.games.citadels.presenter import wording
from bot.games.citadels.presenter.rulebook import advice, cards, edition, play
from bot.games.citadels.rules.components import CLASSIC_CAST, Character, District
from bot.games.citadels.rules.game import RULES
from bot.games.citadels.rules.options import settings
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.view import View

_ASKED_BY: dict[Phase, Character | District] = {
    Phase.GRAVEYARD: District.GRAVEYARD,
    Phase.THEATER: District.THEATER,
    Phase.WARRANT: Character.MAGISTRATE,
    Phase.HEIR: Character.EMPEROR,
}


def pages(options: Options | None, voice: Voice) -> Sequence[Page]:
    chosen = settings(options or {})
    return [
        play.overview(chosen, voice),
        play.drafting(chosen, voice),
        play.turn(chosen, voice),
        *cards.characters(chosen, voice),
        *cards.districts(chosen, voice),
        play.scores(chosen, voice),
        play.reading_the_board(voice),
        *edition.pages(voice),
        *option_pages(RULES, wording, options, voice, key_prefix=""),
        *advice.pages(chosen, voice),
    ]


def page_for(view: View) -> str:
    table = view.table
    if table.phase in _ASKED_BY:
        return _ASKED_BY[table.phase].key
    if (turn := table.turn) is None:
        return "draft" if table.drafting else "scoring"
    if table.phase is Phase.PAY and table.site.lender is None:
        return table.site.card.key
    if turn.held_by is not None:
        return turn.held_by.key
    is_plain = table.phase is Phase.KEEP or (
        table.phase is Phase.TURN and turn.character in CLASSIC_CAST
    )
    return "turn" if is_plain else turn.character.key
