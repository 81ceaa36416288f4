"""What the cards are called, and what each does in a few words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce

from bot.engine import Voice, mark
from bot.games.citadels.presenter import signs
from bot.games.citadels.rules import components
from bot.games.citadels.rules.components import Character, Colour, District

FIGURES = {
    name.lower(): value for name, value in vars(components).items() if isinstance(value, int)
}
"""The figures of the rules, as placeholders for any text that explains them."""

_CHARACTERS = {
    Character.ASSASSIN: mark("Assassin"),
    Character.THIEF: mark("Thief"),
    Character.MAGICIAN: mark("Magician"),
    Character.KING: mark("King"),
    Character.BISHOP: mark("Bishop"),
    Character.MERCHANT: mark("Merchant"),
    Character.ARCHITECT: mark("Architect"),
    Character.WARLORD: mark("Warlord"),
}

_POWERS = {
    Character.ASSASSIN: mark("Makes a character lose its turn."),
    Character.THIEF: mark("Takes all of a character's coins."),
    Character.MAGICIAN: mark("Swaps hands, or redraws cards."),
    Character.KING: mark("Chooses first next round."),
    Character.BISHOP: mark("Is safe from the Warlord."),
    Character.MERCHANT: mark("Gets {merchant_coins} extra coin."),
    Character.ARCHITECT: mark("Draws {architect_cards} cards, builds up to {architect_builds}."),
    Character.WARLORD: mark("May pay to destroy a district."),
}

_SHORT_POWERS = {
    Character.ASSASSIN: mark("kills"),
    Character.THIEF: mark("steals coins"),
    Character.MAGICIAN: mark("swaps cards"),
    Character.KING: mark("picks first"),
    Character.BISHOP: mark("safe city"),
    Character.MERCHANT: mark("+{merchant_coins} coin"),
    Character.ARCHITECT: mark("🎴+{architect_cards} build {architect_builds}"),
    Character.WARLORD: mark("destroys"),
}

_COLOURS = {
    Colour.YELLOW: mark("yellow"),
    Colour.BLUE: mark("blue"),
    Colour.GREEN: mark("green"),
    Colour.RED: mark("red"),
    Colour.PURPLE: mark("purple"),
}

_DISTRICTS = {
    District.MANOR: mark("Manor"),
    District.CASTLE: mark("Castle"),
    District.PALACE: mark("Palace"),
    District.TEMPLE: mark("Temple"),
    District.CHURCH: mark("Church"),
    District.MONASTERY: mark("Monastery"),
    District.CATHEDRAL: mark("Cathedral"),
    District.TAVERN: mark("Tavern"),
    District.MARKET: mark("Market"),
    District.TRADING_POST: mark("Trading Post"),
    District.DOCKS: mark("Docks"),
    District.HARBOR: mark("Harbor"),
    District.TOWN_HALL: mark("Town Hall"),
    District.WATCHTOWER: mark("Watchtower"),
    District.PRISON: mark("Prison"),
    District.BATTLEFIELD: mark("Battlefield"),
    District.FORTRESS: mark("Fortress"),
    District.HAUNTED_CITY: mark("Haunted City"),
    District.KEEP: mark("Keep"),
    District.SMITHY: mark("Smithy"),
    District.LABORATORY: mark("Laboratory"),
    District.GRAVEYARD: mark("Graveyard"),
    District.OBSERVATORY: mark("Observatory"),
    District.LIBRARY: mark("Library"),
    District.SCHOOL_OF_MAGIC: mark("School of Magic"),
    District.DRAGON_GATE: mark("Dragon Gate"),
    District.UNIVERSITY: mark("University"),
}

_EFFECTS = {
    District.HAUNTED_CITY: mark("Counts as any one colour for the five-colour bonus."),
    District.KEEP: mark("Cannot be destroyed."),
    District.SMITHY: mark("Once a turn, pay {smithy_price} coins for {smithy_cards} cards."),
    District.LABORATORY: mark("Once a round, sell a card for {laboratory_coins} coin."),
    District.GRAVEYARD: mark("Pay {graveyard_price} coin to take a destroyed district into hand."),
    District.OBSERVATORY: mark("Your draw action shows {observatory_cards} cards."),
    District.LIBRARY: mark("Your draw action keeps {library_keeps} cards."),
    District.SCHOOL_OF_MAGIC: mark("Pays income as any colour."),
    District.DRAGON_GATE: mark("Scores {points} points."),
    District.UNIVERSITY: mark("Scores {points} points."),
}

_SHORT_EFFECTS = {
    District.HAUNTED_CITY: mark("any colour at the end"),
    District.KEEP: mark("cannot be destroyed"),
    District.SMITHY: mark("{smithy_price} coins buy {smithy_cards} cards"),
    District.LABORATORY: mark("sell a card for {laboratory_coins}"),
    District.GRAVEYARD: mark("buy a destroyed card for {graveyard_price}"),
    District.OBSERVATORY: mark("draw {observatory_cards}"),
    District.LIBRARY: mark("keep {library_keeps} when you draw"),
    District.SCHOOL_OF_MAGIC: mark("earns as any colour"),
    District.DRAGON_GATE: mark("{points} points"),
    District.UNIVERSITY: mark("{points} points"),
}
_MOST_NAMED = 3


def character(who: Character, voice: Voice) -> str:
    return voice.say(_CHARACTERS[who])


def signed_character(who: Character, voice: Voice) -> str:
    return tied(signs.CHARACTERS[who], character(who, voice))


def characters(cast: Iterable[Character], voice: Voice) -> str:
    return row(signed_character(who, voice) for who in cast)


def power(who: Character, voice: Voice) -> str:
    return voice.say(_POWERS[who], **FIGURES)


def short_power(who: Character, voice: Voice) -> str:
    """A reminder of a power, short enough for a tile of the picture."""
    return voice.say(_SHORT_POWERS[who], **FIGURES)


def colour(which: Colour, voice: Voice) -> str:
    return voice.say(_COLOURS[which])


def district(card: District, voice: Voice) -> str:
    return voice.say(_DISTRICTS[card])


def signed_district(card: District, voice: Voice) -> str:
    return tied(signs.COLOURS[card.colour], district(card, voice))


def priced_district(card: District, voice: Voice) -> str:
    return tied(signed_district(card, voice), card.cost)


def with_cost(card: District, voice: Voice) -> str:
    return voice.say("{card} ({cost})", card=district(card, voice), cost=card.cost)


def with_short_effect(card: District, voice: Voice) -> str:
    """A purple district and a reminder of what it does."""
    effect = voice.say(_SHORT_EFFECTS[card], points=card.points, **FIGURES)
    return voice.say("{card}: {effect}", card=district(card, voice), effect=effect)


def listed(some: Iterable[District], voice: Voice) -> str:
    """Districts by name alone, with copies counted."""
    counted = ((district(card, voice), copies) for card, copies in Counter(some).items())
    return voice.all_of(f"{name} ×{copies}" if copies > 1 else name for name, copies in counted)


def few(some: Sequence[District], voice: Voice) -> str:
    """Districts by name, or only their number if the names would make a long line."""
    return listed(some, voice) if len(set(some)) <= _MOST_NAMED else cards(len(some), voice)


def districts(cards: Iterable[District], voice: Voice) -> str:
    """Cards with their colours and costs. Copies are counted, so that any hand stays short."""
    counted = Counter(cards).items()
    priced = ((priced_district(card, voice), copies) for card, copies in counted)
    listed = (tied(card, f"×{copies}") if copies > 1 else card for card, copies in priced)
    return row(listed) or voice.say("none")


def effect(card: District, voice: Voice) -> str:
    """What a purple district does; nothing for the others."""
    return voice.say(_EFFECTS[card], points=card.points, **FIGURES) if card in _EFFECTS else ""


def coins(count: int, voice: Voice) -> str:
    return voice.say_count("{count} coin", "{count} coins", count)


def cards(count: int, voice: Voice) -> str:
    return voice.say_count("{count} card", "{count} cards", count)


def points(count: int, voice: Voice) -> str:
    return voice.say_count("{count} point", "{count} points", count)


def tied(*words: object) -> str:
    """Words that a narrow screen must not part, such as a sign and its number."""
    return "\N{NO-BREAK SPACE}".join(map(str, words))


def run_on(sentences: Iterable[str], voice: Voice) -> str:
    """Sentences on one line, spaced as the language spaces them."""

    def join(first: str, second: str) -> str:
        return voice.say("{sentence} {next_sentence}", sentence=first, next_sentence=second)

    return reduce(join, sentences)


def row(items: Iterable[str]) -> str:
    return " · ".join(item for item in items if item)
