"""What else players type for a card or for loot: the same words that find its page of rules."""

from collections.abc import Mapping

from bot.engine import Voice
from bot.games.colt_express.presenter.rulebook.readings import READINGS
from bot.games.colt_express.rules.components import ACTION_CARDS, LootKind
from bot.games.colt_express.rules.view import View


def aliases(view: View, verb: str, voice: Voice) -> Mapping[str, str]:
    if verb in ("play", "show", "pick", "cover", "keep"):
        return {word: card.value for card in ACTION_CARDS for word in READINGS[f"card-{card}"]}
    if verb in ("rob", "punch"):
        return {word: kind.value for kind in LootKind for word in READINGS[f"loot-{kind}"]}
    return {}
