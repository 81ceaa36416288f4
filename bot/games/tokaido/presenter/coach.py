"""The rules, one at a time, as a newcomer meets them. A card is explained by its own text."""

from collections.abc import Iterable, Iterator, Sequence

from bot.engine import Decision, Event, Lesson, Options, Voice, mark
from bot.games.tokaido.presenter import names, signs
from bot.games.tokaido.presenter.card_texts import FIGURES, explained
from bot.games.tokaido.rules import events as ev
from bot.games.tokaido.rules.components import (
    GUIDES,
    PANORAMA_PARTS,
    TEMPLE_RANKS,
    Amulet,
    Calligraphy,
    Encounter,
    Stop,
    Traveller,
)
from bot.games.tokaido.rules.public import Phase
from bot.games.tokaido.rules.view import View

_QUESTIONS = {
    Phase.PICK: mark("Your traveller sets your starting coins, and has a power all game long."),
    Phase.GO: mark(
        "Go to any free stop up to the next inn. Whoever is furthest behind moves next."
    ),
    Phase.NEUTRAL: mark(
        "The leader moves the neutral traveller. It blocks a stop, and never scores."
    ),
    Phase.SOUVENIRS: mark("Each new kind in a set scores more: 1, 3, 5, then 7 points."),
    Phase.AMULET: mark("An amulet is used once, in a later turn, and then goes back on sale."),
    Phase.CALLIGRAPHY: mark("A calligraphy scores at the end, by how your journey went."),
    Phase.ENCOUNTER: mark("Only the one whom you choose gives you anything."),
    Phase.PANORAMA: mark("Each part of a panorama scores its number: 1, then 2, then 3."),
    Phase.VITALITY: mark("The Vitality amulet gives one more turn to someone alone in front."),
    Phase.BET: mark("The die decides what comes back for your stake, which may be nothing."),
    Phase.FREE_MEAL: mark("If you refuse the free dish, you may buy one from the menu."),
    Phase.MEAL: mark(
        "One meal at each inn, and never the same dish twice. The last to come leaves first."
    ),
}
_CROSSROADS = mark("Each stop has two activities. You choose one before you see any card.")
_PANORAMA = mark(
    "Each part scores its number. The first to finish one gets {achievement_points} more."
)
_STOPS = {
    Stop.INN: mark("Everyone stops here, and may buy a meal, which scores {meal_points}."),
    Stop.VILLAGE: mark("Buy any of {souvenirs_shown} souvenirs. You need a coin to stop here."),
    Stop.FARM: mark("Take {farm_coins} coins. They pay for meals, souvenirs and donations."),
    **dict.fromkeys(PANORAMA_PARTS, _PANORAMA),
    Stop.SPRING: mark("Draw a hot spring card, worth {spring_least} or {spring_most} points."),
    Stop.TEMPLE: mark("Each coin given scores 1. At the end, the largest totals score {ranks}."),
    Stop.ENCOUNTER: mark("Draw someone who gives points, coins, a souvenir or a panorama part."),
}
_EVENTS: dict[type[Event], tuple[str, str]] = {
    ev.WentHungry: ("hungry", mark("Going without a meal costs nothing, and scores nothing.")),
    ev.Achieved: (
        "achievement",
        mark("An achievement is worth {achievement_points} points. Each panorama has just one."),
    ),
    ev.Ate: (
        "awards",
        mark(
            "At the end, {achievement_points} points each for the dearest meals and the most "
            "baths, encounters and souvenirs."
        ),
    ),
    ev.Worked: ("leftovers", mark("Coins that are left at the end score nothing by themselves.")),
    ev.Gambled: ("gaming", mark("The gaming room pays {gaming_stake} coins for each pip rolled.")),
    ev.SawBlossom: (
        "cherry",
        mark("A cherry tree gives {cherry_points} points and {cherry_coins} coin."),
    ),
    ev.PaidToll: ("toll", mark("Leaving a village without buying costs {village_toll} coin.")),
}


def first_game() -> tuple[int, Options]:
    """Four players, since each then has fewer turns than with three."""
    return 4, {"initiation": True}


def goal(options: Options, voice: Voice) -> tuple[str, str]:
    return (
        voice.say("Walk the road, and score at its stops."),
        voice.say("It is no race: the most points win."),
    )


def lessons(
    view: View, decision: Decision, events: Sequence[Event], voice: Voice
) -> Iterator[Lesson]:
    table = view.table
    if table.phase in _QUESTIONS:
        yield Lesson(f"ask-{table.phase}", voice.say(_QUESTIONS[table.phase]))
    elif table.settings.crossroads:
        yield Lesson("crossroads", voice.say(_CROSSROADS))
    own = [event for event in events if isinstance(event, ev.Deed) and event.seat == view.seat]
    if table.phase is Phase.ACTIVITY:
        yield from _stops([table.road.stops[table.positions[view.me]]], voice)
    if table.phase is Phase.GO:  # early, while there are still coins to keep for it
        yield from _stops([Stop.INN], voice)
    yield from _stops((event.stop for event in own if isinstance(event, ev.Moved)), voice)
    ahead = (int(move.args[0]) for move in decision.moves if move.verb == "go")
    yield from _stops((table.road.stops[position] for position in ahead), voice)
    yield from _cards((event.encounter for event in own if isinstance(event, ev.Met)), voice)
    yield from _happened(own, voice)
    held = (view.player.traveller, *view.amulets, *view.calligraphies)
    yield from _cards(filter(None, held), voice)
    yield from _happened(events, voice)
    yield from _cards((event.encounter for event in events if isinstance(event, ev.Met)), voice)
    yield from _cards((event.amulet for event in events if isinstance(event, ev.UsedAmulet)), voice)
    yield from _cards(filter(None, (player.traveller for player in table.players)), voice)


def _stops(stops: Iterable[Stop], voice: Voice) -> Iterator[Lesson]:
    for stop in dict.fromkeys(stops):
        name = f"{signs.STOP[stop]} {names.stop(stop, voice)}"
        rule = voice.say(_STOPS[stop], ranks="/".join(map(str, TEMPLE_RANKS)), **FIGURES)
        topic = "panorama" if stop in PANORAMA_PARTS else stop.value
        yield Lesson(f"stop-{topic}", voice.say("**{name}**: {effect}", name=name, effect=rule))


def _happened(events: Iterable[Event], voice: Voice) -> Iterator[Lesson]:
    kinds = set(map(type, events))
    for kind, (topic, rule) in _EVENTS.items():
        if kind in kinds:
            yield Lesson(topic, voice.say(rule, **FIGURES))


def _cards(
    cards: Iterable[Traveller | Encounter | Amulet | Calligraphy], voice: Voice
) -> Iterator[Lesson]:
    for card in cards:
        yield Lesson("card-guide" if card in GUIDES else f"card-{card}", explained(card, voice))
