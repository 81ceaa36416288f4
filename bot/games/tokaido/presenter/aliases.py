"""What else players type for a stop or a card: the same words that find its page of rules.

A word that fits several arguments is joined to each one's name. Typed alone it is then only a
part of a name, and the player is asked which they mean.
"""

from collections.abc import Mapping

from bot.engine import Voice
from bot.games.tokaido.presenter import names, wording
from bot.games.tokaido.presenter.rulebook.readings import readings
from bot.games.tokaido.rules.components import ACTIVITIES, GUIDES, LEGENDS, Activity, Stop
from bot.games.tokaido.rules.view import View

_PAGES: dict[str, str] = {Activity.PANORAMA: "panoramas", Activity.AMULET: "amulets"}
"""The arguments whose page has another key."""
_ANY_GUIDE = sorted(set.intersection(*(set(readings(guide)) for guide in GUIDES)))


def aliases(view: View, verb: str, voice: Voice) -> Mapping[str, str]:
    found: dict[str, str] = {}
    for argument, name in wording.vocabulary(view, verb, voice).items():
        own = readings(_PAGES.get(argument, argument))
        found |= {word: argument for word in own if word not in _ANY_GUIDE}
        for word in _shared_words(view, verb, argument, voice):
            found[f"{argument} {word}" if argument.isdigit() else f"{word} {name}"] = argument
    return found


def _shared_words(view: View, verb: str, argument: str, voice: Voice) -> list[str]:
    """The words for an argument that fit others too."""
    match verb:
        case "go" | "neutral" if argument.isdigit():
            # A single kana would be found inside any sentence.
            return [word for word in readings(view.table.road.stops[int(argument)]) if word[1:]]
        case "choose" if argument in ACTIVITIES.get(here := view.table.stop_of(view.me), ()):
            return [names.stop(here, voice), *readings(here)]
        case "donate":
            donation = voice.say(names.ACTIVITIES[Activity.DONATE])
            return [donation, names.stop(Stop.TEMPLE, voice), *readings(Stop.TEMPLE)]
        case "buy" if argument in LEGENDS:
            return [voice.say(names.ACTIVITIES[Activity.LEGEND]), *readings("legends")]
        case "keep" if argument in GUIDES:
            return _ANY_GUIDE
    return []
