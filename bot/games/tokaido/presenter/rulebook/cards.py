"""The chapters that list what is in the box, with a page for each traveller and card."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.engine import Page, Voice, mark
from bot.games.tokaido.presenter import names, signs
from bot.games.tokaido.presenter.card_texts import effect, explained
from bot.games.tokaido.presenter.rulebook.journey import activity_text
from bot.games.tokaido.presenter.rulebook.writing import crossroads_note, in_force, joined, text
from bot.games.tokaido.rules.components import (
    BASE_TRAVELLERS,
    COPIES_AT_PRICE,
    DISH_PRICE,
    ENCOUNTER_COPIES,
    ITEM_PRICE,
    KIND,
    LEGENDS,
    SOUVENIR_KINDS,
    SOUVENIRS,
    STARTING_COINS,
    Activity,
    Amulet,
    Calligraphy,
    Item,
    Stop,
    Traveller,
)
from bot.games.tokaido.rules.prices import collection_points
from bot.games.tokaido.rules.public import Settings

_ON_THE_WAY = mark("This happens before the meal, and not at the last inn.")
_SMALL_PRINT: dict[str, str] = {
    **dict.fromkeys((Traveller.HIROSHIGE, Traveller.CHUUBEI, Traveller.DAIGORO), _ON_THE_WAY),
    Traveller.JIROCHO: mark("He gets back what he rolls, before the meal. Not at the last inn."),
    Traveller.YOSHIYASU: mark("The other card goes under the deck, and only he has seen it."),
    Traveller.SATSUKI: mark(
        "She sees that dish before the rest of the menu. If she refuses it, or has had it before, "
        "she may buy a meal like anyone else."
    ),
    Traveller.SASAYAKKO: mark(
        "She must hold enough coins for the full price. Legendary objects are never free."
    ),
    Traveller.ZEN_EMON: mark(
        "He only needs the coins that he really pays. Legendary objects are not reduced."
    ),
    Traveller.HIROTADA: mark("It scores 1 point. He still needs a coin of his own to stop there."),
    Amulet.VITALITY: mark(
        "Not at an inn. A traveller in front who holds any older amulet is asked, so that the "
        "question gives nothing away."
    ),
    Amulet.DEVOTION: mark(
        "It scores 1 point a coin and counts for the temple ranks. In a basket it applies to the "
        "souvenir that cost you most. It never applies to a stake."
    ),
    Amulet.FRIENDSHIP: mark("It never makes room for a third traveller."),
    Amulet.HEALTH: mark("Choose the order. Coins from the first may pay for the second."),
}
_SETS = mark(
    "Souvenirs form sets of different kinds. The cards of a set score {steps} points, in the "
    "order you get them. A second card of a kind begins a new set."
)


def pages(settings: Settings | None, voice: Voice) -> Iterator[Page]:
    yield from _travellers(settings, voice)
    yield from _meals(voice)
    yield from _souvenirs(voice)
    yield from _encounters(voice)
    yield from _legends(settings, voice)
    yield from _secret_cards("amulets", Activity.AMULET, list(Amulet), settings, voice)
    yield from _secret_cards("calligraphy", Activity.CALLIGRAPHY, [*Calligraphy], settings, voice)


def _card(word: str, chapter: str, sign: str, voice: Voice, *paragraphs: str) -> Page:
    small_print = text(voice, _SMALL_PRINT[word]) if word in _SMALL_PRINT else ""
    return Page(str(word), names.card(word, voice), joined(*paragraphs, small_print), chapter, sign)


def _travellers(settings: Settings | None, voice: Voice) -> Iterator[Page]:
    intro = text(
        voice,
        mark(
            "You are dealt {travellers_dealt} travellers and pick one, while the others do the "
            "same. Each has a power and a purse of their own."
        ),
    )
    everyone = "\n".join(explained(traveller, voice) for traveller in Traveller)
    body = joined(intro, in_force(settings, voice, "initiation"), everyone)
    yield Page("travellers", voice.say("Travellers"), body, sign=signs.TRAVELLER)
    for traveller, coins in STARTING_COINS.items():
        yield _card(
            traveller,
            "travellers",
            signs.TRAVELLER,
            voice,
            "" if traveller in BASE_TRAVELLERS else crossroads_note(settings, voice),
            voice.say("Starts with {coins}.", coins=names.coins(coins, voice)),
            effect(traveller, voice),
            in_force(settings, voice, "satsuki_from_deck") * (traveller is Traveller.SATSUKI),
        )


def _meals(voice: Voice) -> Iterator[Page]:
    rule = text(
        voice, mark("Every meal scores {meal_points} points, and no dish may be had twice.")
    )
    menu = "\n".join(
        voice.say(
            "**{name}**: {effect}",
            name=names.coins(price, voice),
            effect=names.cards((dish for dish in DISH_PRICE if DISH_PRICE[dish] == price), voice),
        )
        for price in COPIES_AT_PRICE
    )
    yield Page("meals", voice.say("Meals"), joined(rule, menu), sign=signs.MEAL)
    for dish, price in DISH_PRICE.items():
        facts = _price(price, voice), _copies(COPIES_AT_PRICE[price], voice)
        yield _card(dish, "meals", signs.MEAL, voice, *facts, rule)


def _souvenirs(voice: Voice) -> Iterator[Page]:
    one_of_each = [next(item for item in Item if KIND[item] is kind) for kind in SOUVENIR_KINDS]
    totals = [collection_points(one_of_each[:size]) for size in range(len(one_of_each) + 1)]
    steps = voice.all_of(str(after - before) for before, after in pairwise(totals))
    rule = text(voice, _SETS, steps=steps)
    kinds = {kind: f"{signs.KIND[kind]} {voice.say(names.KINDS[kind])}" for kind in SOUVENIR_KINDS}
    body = joined(rule, "\n".join(kinds.values()))
    yield Page("souvenirs", voice.say("Souvenirs"), body, sign=signs.SOUVENIR)
    for item in SOUVENIRS:
        facts = kinds[KIND[item]], _price(ITEM_PRICE[item], voice)
        yield _card(item, "souvenirs", signs.KIND[KIND[item]], voice, *facts, rule)


def _encounters(voice: Voice) -> Iterator[Page]:
    sign = signs.STOP[Stop.ENCOUNTER]
    everyone = "\n".join(explained(card, voice) for card in ENCOUNTER_COPIES)
    yield Page("encounters", voice.say("Encounters"), everyone, sign=sign)
    for card, copies in ENCOUNTER_COPIES.items():
        yield _card(card, "encounters", sign, voice, effect(card, voice), _copies(copies, voice))


def _legends(settings: Settings | None, voice: Voice) -> Iterator[Page]:
    note, lines = crossroads_note(settings, voice), []
    for kind in dict.fromkeys(KIND[item] for item in LEGENDS):
        pair = names.items((item for item in LEGENDS if KIND[item] is kind), voice)
        lines.append(voice.say("**{name}**: {effect}", name=pair, effect=effect(kind, voice)))
    body = joined(note, activity_text(Activity.LEGEND, voice), "\n".join(lines))
    title = voice.say(names.ACTIVITIES[Activity.LEGEND])
    yield Page("legends", title, body, sign=signs.ACTIVITY[Activity.LEGEND])
    for item in LEGENDS:
        kind = KIND[item]
        facts = voice.say(names.KINDS[kind]), _price(ITEM_PRICE[item], voice), effect(kind, voice)
        yield _card(item, "legends", signs.KIND[kind], voice, note, *facts)


def _secret_cards(
    key: str,
    activity: Activity,
    cards: Sequence[Amulet | Calligraphy],
    settings: Settings | None,
    voice: Voice,
) -> Iterator[Page]:
    note, sign = crossroads_note(settings, voice), signs.ACTIVITY[activity]
    rule = activity_text(activity, voice)
    body = joined(note, rule, "\n".join(explained(card, voice) for card in cards))
    yield Page(key, voice.say(names.ACTIVITIES[activity]), body, sign=sign)
    for card in cards:
        yield _card(card, key, sign, voice, note, rule, effect(card, voice))


def _price(coins: int, voice: Voice) -> str:
    return voice.say("Costs {coins}.", coins=names.coins(coins, voice))


def _copies(count: int, voice: Voice) -> str:
    return voice.say_count("The deck has {count} of it.", "The deck has {count} of them.", count)
