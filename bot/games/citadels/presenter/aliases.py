"""What else players type: a rank, yes or no, or a word that finds a card's page of rules."""

from collections.abc import Mapping

from bot.engine import Voice
from bot.games.citadels.presenter.rulebook.readings import READINGS
from bot.games.citadels.presenter.vocabulary import vocabulary
from bot.games.citadels.rules.view import View

_BY_RANK = ("pick", "discard", "kill", "rob", "bewitch", "warrants", "threats")
_YES_OR_NO = {
    "graveyard": ("recover", "decline"),
    "warrant": ("confiscate", "pass"),
    "bribe": ("pay", "refuse"),
    "threat": ("reveal", "pass"),
}


def aliases(view: View, verb: str, voice: Voice) -> Mapping[str, str]:
    found = {word: key for key in vocabulary(view, verb, voice) for word in READINGS.get(key, ())}
    if verb in _BY_RANK:
        found |= {str(who.rank): who.key for who in view.table.cast}
    if verb in _YES_OR_NO:
        found[voice.say("yes")], found[voice.say("no")] = _YES_OR_NO[verb]
    if verb == "graveyard":
        found |= dict.fromkeys((voice.say("take"), voice.say("take it")), "recover")
    return found
