"""The help for Colt Express. Its figures come from the tables that the rules use."""

from collections.abc import Sequence

from bot.engine import Options, Page, Voice
from bot.games.colt_express.presenter.rulebook import chapters, reference
from bot.games.colt_express.rules.public import Phase
from bot.games.colt_express.rules.view import View

_PAGE_OF_PHASE = {
    Phase.CHOOSING: "bandits",
    Phase.PLACING: "two-players",
    Phase.PICKING: "two-players",
    Phase.PLANNING: "round",
    Phase.COVERING: "cover",
    Phase.SEALING: "option-sealed_rounds",
    Phase.KEEPING: "option-expert",
    Phase.PICKPOCKETING: "round-pickpocketing",
    Phase.OVER: "scoring",
}


def pages(options: Options | None, voice: Voice) -> Sequence[Page]:
    sealed = bool(options and options.get("sealed_rounds"))
    return [
        chapters.overview(voice),
        chapters.a_round(options or {}, voice),
        *reference.turns(voice),
        chapters.reading_the_board(voice),
        *reference.cards(voice),
        *reference.bandits(sealed, voice),
        *reference.train(voice),
        *reference.round_cards(voice),
        *chapters.scoring(voice),
        *chapters.two_players(voice),
        *chapters.options(options, voice),
        *chapters.advice(voice),
    ]


def page_for(view: View) -> str:
    if view.phase is Phase.ROBBERY:
        return f"card-{view.current_card.action}"
    return _PAGE_OF_PHASE[view.phase]
