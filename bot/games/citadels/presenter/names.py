"""What the cards are called, and what each does in a few words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce

from bot.engine import Voice, mark
from bot.games.citadels.presenter import signs
from bot.games.citadels.presenter.card_texts import CHARACTERS, DISTRICTS
from bot.games.citadels.rules import components
from bot.games.citadels.rules.components import CLASSIC_CAST, Building, Character, Colour, District

FIGURES = {
    name.lower(): value for name, value in vars(components).items() if isinstance(value, int)
}
"""The figures of the rules, as placeholders for any text that explains them."""

_COLOURS = {
    Colour.YELLOW: mark("yellow"),
    Colour.BLUE: mark("blue"),
    Colour.GREEN: mark("green"),
    Colour.RED: mark("red"),
    Colour.PURPLE: mark("purple"),
}

_MOST_NAMED = 3


def character(who: Character, voice: Voice) -> str:
    return voice.say(CHARACTERS[who].name)


def signed_character(who: Character, voice: Voice) -> str:
    return tied(signs.CHARACTERS[who], character(who, voice))


def characters(some: Iterable[Character], voice: Voice) -> str:
    return row(signed_character(who, voice) for who in some)


def cast(some: Iterable[Character], voice: Voice) -> str:
    return voice.all_of(character(who, voice) for who in some)


def power(who: Character, voice: Voice, in_play: Sequence[Character] = CLASSIC_CAST) -> str:
    ruler, attacker = (in_play[other.rank - 1] for other in (Character.KING, Character.WARLORD))
    others = {"ruler": character(ruler, voice), "attacker": character(attacker, voice)}
    return voice.say(CHARACTERS[who].rule, **others, **FIGURES)


def short_power(who: Character, voice: Voice) -> str:
    """A reminder of a power, short enough for a tile of the picture."""
    return voice.say(CHARACTERS[who].reminder, **FIGURES)


def colour(which: Colour, voice: Voice) -> str:
    return voice.say(_COLOURS[which])


def district(card: District, voice: Voice) -> str:
    return voice.say(DISTRICTS[card].name)


def signed_district(card: District, voice: Voice) -> str:
    return tied(signs.COLOURS[card.colour], district(card, voice))


def building(built: Building, voice: Voice) -> str:
    name = district(built.card, voice)
    return voice.say("beautified {card}", card=name) if built.beautified else name


def signed_building(built: Building, voice: Voice) -> str:
    return tied(signs.COLOURS[built.card.colour], building(built, voice))


def cost(card: District | Building) -> str:
    """The figure on a card. The Secret Vault has none."""
    return str(card.cost or "–")


def priced_district(card: District | Building, voice: Voice) -> str:
    if isinstance(card, District):
        return tied(signed_district(card, voice), cost(card))
    return tied(signed_district(card.card, voice), cost(card) + signs.BEAUTIFIED * card.beautified)


def with_cost(card: District, voice: Voice) -> str:
    return voice.say("{card} ({cost})", card=district(card, voice), cost=cost(card))


def with_short_effect(card: District, voice: Voice) -> str:
    """A purple district and a reminder of what it does."""
    effect = voice.say(DISTRICTS[card].reminder, points=card.points, **FIGURES)
    return voice.say("{card}: {effect}", card=district(card, voice), effect=effect)


def listed(some: Iterable[District], voice: Voice) -> str:
    """Districts by name alone, with copies counted."""
    counted = ((district(card, voice), copies) for card, copies in Counter(some).items())
    return voice.all_of(f"{name} ×{copies}" if copies > 1 else name for name, copies in counted)


def few(some: Sequence[District], voice: Voice) -> str:
    """Districts by name, or only their number if the names would make a long line."""
    return listed(some, voice) if len(set(some)) <= _MOST_NAMED else cards(len(some), voice)


def districts(cards: Iterable[District | Building], voice: Voice) -> str:
    """Cards with their colours and costs. Copies are counted, so that any hand stays short."""
    counted = Counter(cards).items()
    priced = ((priced_district(card, voice), copies) for card, copies in counted)
    listed = (tied(card, f"×{copies}") if copies > 1 else card for card, copies in priced)
    return row(listed) or voice.say("none")


def effect(card: District, voice: Voice) -> str:
    """What a purple district does; nothing for the others."""
    rule = DISTRICTS[card].rule
    return voice.say(rule, points=card.points, **FIGURES) if rule else ""


def coins(count: int, voice: Voice) -> str:
    return voice.say_count("{count} coin", "{count} coins", count)


def cards(count: int, voice: Voice) -> str:
    return voice.say_count("{count} card", "{count} cards", count)


def gains(coin_count: int, card_count: int, voice: Voice) -> str:
    """Coins and cards, leaving out what there is none of."""
    if coin_count and card_count:
        return voice.all_of((coins(coin_count, voice), cards(card_count, voice)))
    return cards(card_count, voice) if card_count else coins(coin_count, voice)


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
