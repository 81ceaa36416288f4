"""What else players type for a move's arguments."""

from collections.abc import Mapping

from bot.engine import Voice
from bot.games.citadels.rules.view import View

_BY_RANK = ("pick", "discard", "kill", "rob", "bewitch", "warrants", "threats")
_YES_OR_NO = {
    "graveyard": ("recover", "decline"),
    "warrant": ("confiscate", "pass"),
    "bribe": ("pay", "refuse"),
    "threat": ("reveal", "pass"),
}


def aliases(view: View, verb: str, voice: Voice) -> Mapping[str, str]:
    if verb in _BY_RANK:
        return {str(who.rank): who.key for who in view.table.cast}
    found = {}
    if verb in _YES_OR_NO:
        found[voice.say("yes")], found[voice.say("no")] = _YES_OR_NO[verb]
    if verb == "graveyard":
        found |= dict.fromkeys((voice.say("take"), voice.say("take it")), "recover")
    return found
