"""Names of options and scores, and single sentences about moves and refusals."""

from collections.abc import Mapping

from bot.engine import Move, OptionValue, Refusal, Voice, mark
from bot.games.tokaido.presenter import consequences, move_labels, names
from bot.games.tokaido.presenter.card_texts import FIGURES, effect
from bot.games.tokaido.rules import moves
from bot.games.tokaido.rules.components import PANORAMA_PARTS, Activity, Amulet, Stop
from bot.games.tokaido.rules.public import Part
from bot.games.tokaido.rules.refusals import Reason
from bot.games.tokaido.rules.road import END
from bot.games.tokaido.rules.view import View

OPTIONS = {
    "crossroads": (
        mark("Crossroads"),
        mark("The expansion: a second activity at every stop, and six more travellers."),
    ),
    "initiation": (
        mark("Initiation"),
        mark("For a first game: no traveller powers, and {initiation_coins} coins each."),
    ),
    "return_trip": (mark("Return trip"), mark("Walk the road backwards, from Edo to Kyoto.")),
    "gastronomy": (
        mark("Gastronomy"),
        mark("Inns offer only as many meals as there are travellers."),
    ),
    "preparations": (
        mark("Preparations"),
        mark("Those who set out later start with more coins, and the first with fewer."),
    ),
    "satsuki_from_deck": (
        mark("Satsuki's own meal"),
        mark("Satsuki's free meal comes from the deck, not from the inn's menu."),
    ),
    "village_toll": (
        mark("Village toll"),
        mark("Leaving a village without buying costs {village_toll} coin."),
    ),
    "first_arrival_extra_meal": (
        mark("Second helping"),
        mark("The first to reach an inn may buy a second, different dish."),
    ),
    "gourmet_by_paid": (
        mark("Gourmet by the bill"),
        mark("Gourmet counts the coins paid for meals, not their printed prices."),
    ),
    "doubles_always": (
        mark("Double spaces always"),
        mark("A double space holds two travellers with two or three players too."),
    ),
    "chinese_help_page": (
        mark("House rules, as on the Chinese help page"),
        mark("Village toll, second helping, Gourmet by the bill and double spaces always."),
    ),
}

_SCORE_PARTS = {
    Part.MEALS: mark("Meals"),
    Part.SOUVENIRS: mark("Souvenirs"),
    Part.PANORAMAS: mark("Panoramas"),
    Part.SPRINGS: mark("Baths"),
    Part.ENCOUNTERS: mark("Encounters"),
    Part.DONATIONS: mark("Donations"),
    Part.TEMPLE: mark("Temple rank"),
    Part.ACHIEVEMENTS: mark("Achievements"),
    Part.CHERRY_TREES: mark("Cherry trees"),
    Part.CALLIGRAPHY: mark("Calligraphy"),
}

_REFUSALS = {
    Reason.BEHIND: mark("Travellers only go forward: choose a space after {position}."),
    Reason.PAST_THE_INN: mark("Everybody must stop at the inn on space {position}."),
    Reason.OCCUPIED: mark("Space {position} is taken."),
    Reason.NEEDS_A_COIN: mark("You need a coin to stop at a village or a temple."),
    Reason.FINISHED: mark("You have finished the {panorama} panorama."),
    Reason.TOO_DEAR: mark("That takes {price}, and you have {coins}."),
    Reason.NOT_ON_SALE: mark("{card} is not on offer here."),
    Reason.SOLD_OUT: mark("None are left to take."),
    Reason.EATEN: mark("You have already had {card}, and nobody eats a dish twice."),
    Reason.FREE_MEAL_FIRST: mark("You see the menu only if you refuse the free meal."),
    Reason.GIFT_SIZE: mark("A donation is 1 to {most_donated} coins."),
    Reason.NO_SUCH_AMULET: mark("You do not have the {amulet} amulet."),
    Reason.NEW_AMULET: mark("You bought {amulet} in this turn, so it must wait for your next."),
    Reason.WRONG_MOMENT: mark("This is not the moment for that amulet. {effect}"),
    Reason.STALE_ORDER: mark("That order does not fit the game as it stands now."),
}

_VOCABULARY = {
    "pick": (*names.TRAVELLERS,),
    "go": (Amulet.FRIENDSHIP,),
    "choose": (Amulet.DEVOTION,),
    "buy": (*names.ITEMS, *names.AMULETS, *names.CALLIGRAPHIES),
    "keep": (*names.ENCOUNTERS,),
    "eat": (*names.DISHES, Amulet.HOSPITALITY, Amulet.DEVOTION),
    "use": (*names.AMULETS,),
}
_CHOSEN = [activity for activity in Activity if activity not in (Activity.DONATE, Activity.LEGEND)]
"""The other two have verbs of their own."""


def title(voice: Voice) -> str:
    return voice.say("Tokaido")


def option(key: str, voice: Voice) -> tuple[str, str]:
    name, does = OPTIONS[key]
    return voice.say(name), voice.say(does, **FIGURES)


def option_value(key: str, value: OptionValue, voice: Voice) -> str:
    """Every option is on or off, and the chat has its own words for those."""
    return str(value)


def score_part(key: str, voice: Voice) -> str:
    return voice.say(_SCORE_PARTS[Part(key)])


def move(view: View, move: Move, voice: Voice) -> str:
    text = move_labels.plain(view, move, voice).label
    if move.verb == "neutral":
        return voice.say("Move the neutral traveller to {space}", space=text)
    if amulet := moves.amulet_of(move):
        text = voice.say("{move}, with {amulet}", move=text, amulet=names.card(amulet, voice))
    outcome = move_labels.outcome(view, move, voice) or _after_the_turn(view, move, voice)
    return voice.say("{move} ({outcome})", move=text, outcome=outcome) if outcome else text


def _after_the_turn(view: View, move: Move, voice: Voice) -> str:
    """What comes next, if a move ends the turn."""
    if move.verb == "use" or not consequences.ends_turn(view, move):
        return ""
    here = view.table.positions[view.me]
    if here == END:
        return move_labels.ending(view, voice)
    if move.verb != "go" and consequences.moves_again(view, here):
        return voice.say("you move again")
    return voice.say("ends your turn")


def vocabulary(view: View, verb: str, voice: Voice) -> Mapping[str, str]:
    words = {str(word): names.card(word, voice) for word in _VOCABULARY.get(verb, ())}
    match verb:
        case "go" | "neutral":
            stops = enumerate(view.table.road.stops)
            words |= {str(position): names.space(position, stop, voice) for position, stop in stops}
        case "choose":
            words |= {str(word): voice.say(names.ACTIVITIES[word]) for word in _CHOSEN}
        case "paint":
            words |= {str(stop): names.stop(stop, voice) for stop in PANORAMA_PARTS}
        case "donate":
            words |= {str(coins): names.coins(coins, voice) for coins in moves.DONATE}
    return words


def refusal(refusal: Refusal, voice: Voice) -> str:
    """Why not, and what would work."""
    facts = {key: str(fact) for key, fact in refusal.facts.items()}
    if "instead" in facts:
        choices = (_argument(facts["verb"], word, voice) for word in facts["instead"].split())
        advice = voice.say("You can choose {choices}.", choices=voice.any_of(choices))
    elif "verbs" in facts:
        commands = (f"`/tokaido {verb}`" for verb in facts["verbs"].split())
        advice = voice.say("You can use {commands}.", commands=voice.any_of(commands))
    else:
        return cause(refusal, voice)
    return voice.say("{before} {after}", before=cause(refusal, voice), after=advice)


def _argument(verb: str, word: str, voice: Voice) -> str:
    if verb == "choose":
        return voice.say(names.ACTIVITIES[Activity(word)])
    if verb == "paint":
        return names.stop(Stop(word), voice)
    return word if word.isdigit() else names.card(word, voice)


def cause(refusal: Refusal, voice: Voice) -> str:
    facts: dict[str, object] = dict(refusal.facts)
    for key, fact in refusal.facts.items():
        match key:
            case "price" | "coins":
                facts[key] = names.coins(int(fact), voice)
            case "card":
                facts[key] = names.card(str(fact), voice)
            case "amulet":
                facts[key] = names.card(str(fact), voice)
                facts["effect"] = effect(Amulet(str(fact)), voice)
            case "panorama":
                facts[key] = names.stop(Stop(str(fact)), voice)
    return voice.say(_REFUSALS[Reason(refusal.reason)], **FIGURES, **facts)
