"""What else players type for a move's arguments."""

from collections.abc import Mapping

from bot.engine import Voice
from bot.games.citadels.rules.components import Character


def aliases(verb: str, voice: Voice) -> Mapping[str, str]:
    if verb in ("pick", "discard", "kill", "rob"):
        return {str(who.value): who.key for who in Character}
    if verb == "graveyard":
        taking = (voice.say("take"), voice.say("take it"), voice.say("yes"))
        return dict.fromkeys(taking, "recover") | {voice.say("no"): "decline"}
    return {}
