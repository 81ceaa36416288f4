"""The name of each word that a typed move can have."""

from collections.abc import Mapping

from bot.engine import Voice, mark
from bot.games.citadels.presenter import names
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import DISTRICTS, Building, Character, Colour
from bot.games.citadels.rules.view import View

NAMING_VERBS = ("pick", "discard", "kill", "rob", "bewitch", "warrants", "threats", "theater")
_DECLINABLE = ("kill", "rob", "warrants", "threats", "theater")
_IN_CITIES = ("destroy", "trade", "seize", "armory", "build")
_WITH_CARDS = (
    *_IN_CITIES,
    "keep",
    "exchange",
    "laboratory",
    "take",
    "give",
    "pay",
    "museum",
    "beautify",
)
_WITH_SEATS = (
    "swap",
    "destroy",
    "theater",
    "spy",
    "look",
    "give",
    "crown",
    "alms",
    "trade",
    "seize",
    "armory",
)
_MOST_INCOME = 12

_WORDS = {
    "coins": {moves.AND_END: mark("end")},
    "graveyard": {"recover": mark("recover"), "decline": mark("decline")},
    "warrant": {"confiscate": mark("confiscate"), "pass": mark("pass")},
    "bribe": {"pay": mark("pay"), "refuse": mark("refuse")},
    "threat": {"reveal": mark("reveal"), "pass": mark("pass")},
    "crown": {"coin": mark("coin"), "card": mark("card")},
    "navigate": {"coins": mark("coins"), "cards": mark("cards")},
    "build": {moves.AND_END: mark("end")},
}
_WAYS = {moves.OVER: mark("over"), moves.IN_CARDS: mark("cards"), moves.FROM: mark("from")}


def vocabulary(view: View, verb: str, voice: Voice) -> Mapping[str, str]:
    table = view.table
    words = {word: voice.say(name) for word, name in _WORDS.get(verb, {}).items()}
    other_ways = verb == "build" and table.revised
    if verb in NAMING_VERBS:
        words |= {who.key: names.character(who, voice) for who in table.cast}
    if verb in _DECLINABLE:
        words[moves.NOBODY] = voice.say("nobody")
    if verb in _WITH_SEATS or other_ways:
        words |= {moves.seat_word(seat): voice.who(seat) for seat in range(len(table.players))}
    if verb in _WITH_CARDS:
        kinds = DISTRICTS[table.settings.edition]
        words |= {key: names.district(card, voice) for key, card in kinds.items()}
    if verb in _IN_CITIES:
        beautified = (Building(c, True) for player in table.players for c in player.beautified)
        words |= {built.key: names.building(built, voice) for built in beautified}
    if other_ways:
        words |= {word: voice.say(name) for word, name in _WAYS.items()}
    if verb == "spy":
        words |= {colour.value: names.colour(colour, voice) for colour in Colour}
    if verb == "income" and Character.ABBOT in table.cast:
        words |= {str(count): names.cards(count, voice) for count in range(_MOST_INCOME + 1)}
    return words
