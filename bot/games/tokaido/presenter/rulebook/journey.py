"""The chapters on how to play: the overview, a turn, the stops and the scoring."""

from collections.abc import Iterator

from bot.engine import Page, Voice, mark
from bot.games.tokaido.presenter import board, names, signs, wording
from bot.games.tokaido.presenter.rulebook.writing import crossroads_note, in_force, joined, text
from bot.games.tokaido.rules import prices, scoring
from bot.games.tokaido.rules.components import (
    ACTIVITIES,
    DIE,
    PANORAMA_PARTS,
    TEMPLE_RANKS,
    Achievement,
    Activity,
    Item,
    Stop,
)
from bot.games.tokaido.rules.public import Player, Settings
from bot.games.tokaido.rules.road import DOUBLES_FROM, LEGS

_OVERVIEW = (
    mark(
        "You walk from {start} to {end} in {days} days, each of which ends at an inn. It is no "
        "race: whoever has the richest journey, counted in points, wins."
    ),
    mark(
        "**Whoever is furthest behind moves.** Go to any free stop up to the next inn and enjoy "
        "it. A long stride gets you the stop you want; short steps get you more turns."
    ),
    mark(
        "Paint panoramas, bathe, meet people, collect souvenirs, give to the temple, and keep a "
        "few coins for supper: a meal is worth {meal_points} points. Coins come from farms."
    ),
    mark("-# Tokaido is a game by Antoine Bauza. This version is unofficial."),
)
_TURN = (
    mark(
        "1. The traveller furthest from the goal moves. Of two on one space, or at an inn, "
        "the later arrival leaves first.\n"
        "2. Choose a free stop ahead. You may pass other travellers, but never an inn.\n"
        "3. Do what the stop offers. If you are still last, move again."
    ),
    mark(
        "A space holds one traveller. With {doubles_from} or more players, a double space holds "
        "two. You need a coin to stop at a village or temple, and cannot stop at a panorama "
        "that you have finished."
    ),
    mark("When everybody can see that you have only one move, it is made for you."),
)
_BOARD = (
    mark(
        "**The road** is today's part of the journey, numbered as your buttons are. A dark number "
        "is a stop that is open to you, and a small circle above a stop is a free place. The "
        "traveller with a ring moves now, and an orange spark marks who has just arrived. With "
        "Crossroads, the small sign beside a stop is what you may do there instead."
    ),
    mark(
        "**The rows** under it are in the order of moving. Gold marks a finished panorama, and "
        "whoever leads in donations or for an achievement. The columns are:"
    ),
    mark("**Board** has a card for each traveller too, with their power, their meals and these:"),
)
_NEUTRAL = mark(
    "With two players a third, neutral traveller walks along. Whoever leads takes its turns "
    "for it, and can put it on a stop that the other wanted.\n\n"
    "It scores nothing. At a temple it donates 1 coin from the bank, and competes with you for "
    "the temple ranks. At an inn it takes one meal off the menu, unseen."
)
_PANORAMA = mark(
    "Paint the next part of this panorama. It has {parts} parts, and each scores its number: "
    "{total} points in all. The first to finish it wins an achievement."
)
_STOPS = {
    Stop.INN: mark(
        "Everybody stops here. The first to arrive sees a menu with one meal more than there "
        "are travellers; later guests choose from what is left. Buy one meal for {meal_points} "
        "points, or none. Dishes that you have tasted are out.\n\n"
        "The last to arrive is the first to leave."
    ),
    Stop.VILLAGE: mark(
        "{souvenirs_shown} souvenirs are turned up. Buy as many of them as you like and can pay "
        "for; the rest go under the deck. Different kinds score best. You need a coin to stop here."
    ),
    Stop.FARM: mark("Take {farm_coins} coins."),
    **dict.fromkeys(PANORAMA_PARTS, _PANORAMA),
    Stop.SPRING: mark("Draw a hot spring card, worth {spring_least} or {spring_most} points."),
    Stop.TEMPLE: mark(
        "Donate 1 to {most_donated} coins, for 1 point each. At the end, the largest totals "
        "score {ranks} points. You need a coin to stop here."
    ),
    Stop.ENCOUNTER: mark(
        "Draw a card and meet someone who gives you points, coins, a souvenir or a panorama part."
    ),
}
_OPTIONS_AT = {
    Stop.INN: ("gastronomy", "first_arrival_extra_meal"),
    Stop.VILLAGE: ("village_toll",),
}
_CROSSROADS = {
    Activity.LEGEND: mark("Buy one of the legendary objects that are left."),
    Activity.GAMBLE: mark(
        "Stake {gaming_stake} coins and roll the die, whose faces are {faces}. You get back "
        "{gaming_stake} coins for each pip."
    ),
    Activity.CHERRY: mark(
        "Take {cherry_points} points and {cherry_coins} coin, even at a panorama that you have "
        "finished. There are {cherry_trees} trees."
    ),
    Activity.BATHHOUSE: mark(
        "Pay {bathhouse_price} coin for {bathhouse_points} points. There are {bathhouses} baths, "
        "and they count towards Bather."
    ),
    Activity.AMULET: mark(
        "Pay {secret_price} coin and choose an amulet in secret. Use it once, in a later turn; "
        "it then goes back on sale."
    ),
    Activity.CALLIGRAPHY: mark(
        "Pay {secret_price} coin and choose a calligraphy in secret. It scores at the end, and "
        "counts towards Chatterbox."
    ),
}
_SCORING = (
    mark(
        "Most points are scored on the way. When all have reached the last inn, add:\n"
        "1. **Temple:** {ranks} points for the largest totals donated. Equal totals share a rank "
        "in full, every further donor gets {lowest_rank}, and no gift gets nothing.\n"
        "2. **Achievements:** {achievement_points} points each. Everybody tied for one gets it.\n"
        "3. **Calligraphy**, with Crossroads."
    ),
    mark("Coins are worth nothing. A tie goes to whoever has more achievements, or is shared."),
    mark(
        "**Example:** donations of {gifts} coins score {rewards} points. Three souvenirs of "
        "different kinds score {mixed} points, but three of one kind only {alike}."
    ),
)
_ACHIEVEMENTS = {
    **dict.fromkeys(
        (Achievement.PADDY, Achievement.MOUNTAIN, Achievement.SEA),
        mark("{achievement_points} points at once, for the first to finish this panorama."),
    ),
    Achievement.GOURMET: mark(
        "{achievement_points} points at the end, for the highest sum of printed meal prices."
    ),
    Achievement.BATHER: mark(
        "{achievement_points} points at the end, for the most hot springs and bathhouses."
    ),
    Achievement.CHATTERBOX: mark(
        "{achievement_points} points at the end, for the most encounters and calligraphies."
    ),
    Achievement.COLLECTOR: mark(
        "{achievement_points} points at the end, for the most souvenirs and legendary objects."
    ),
}
_EXAMPLE_GIFTS = (5, 5, 3, 0)


def pages(settings: Settings | None, voice: Voice) -> Iterator[Page]:
    start, end = names.cities(settings or Settings(), voice)
    overview = text(voice, *_OVERVIEW, start=start, end=end, days=LEGS)
    overview = joined(overview, in_force(settings, voice, "crossroads", "initiation"))
    yield Page("overview", voice.say("Tokaido in one minute"), overview, sign=signs.TRAVELLER)
    turn = text(voice, *_TURN, doubles_from=DOUBLES_FROM)
    turn = joined(turn, in_force(settings, voice, "doubles_always", "return_trip"))
    yield Page("turn", voice.say("A turn"), turn, sign="👣")
    yield Page("neutral", voice.say(names.NEUTRAL), text(voice, _NEUTRAL), "turn", signs.NEUTRAL)
    yield Page("board", voice.say("Reading the board"), _board(voice), "turn", "🗺️")
    yield from _stops(settings, voice)
    yield from _crossroads(settings, voice)
    yield from _scoring(settings, voice)


def activity_text(activity: Activity, voice: Voice) -> str:
    return text(voice, _CROSSROADS[activity], faces=voice.all_of(map(str, DIE)))


def _board(voice: Voice) -> str:
    columns = [
        (signs.COIN, voice.say("Coins")),
        (signs.POINTS, voice.say("Points")),
        ("".join(signs.STOP[kind] for kind in PANORAMA_PARTS), voice.say("Panoramas")),
        (signs.STOP[Stop.TEMPLE], voice.say("Donations")),
        *((sign, voice.say(names.ACHIEVEMENTS[race])) for race, sign in signs.RACE.items()),
    ]
    counted = (*board.kinds_held(Player()), *board.tallies(Player()))
    cards = [(sign, voice.say(name)) for sign, name, _ in counted]
    cards.append((signs.ACHIEVEMENT, voice.say("Achievements")))
    road, standings, whole = (text(voice, paragraph) for paragraph in _BOARD)
    return joined(road, standings, _legend(columns), whole, _legend(cards))


def _legend(entries: list[tuple[str, str]]) -> str:
    return " · ".join(names.unbroken(f"{sign} {name}") for sign, name in entries)


def _ranks(voice: Voice) -> str:
    return voice.all_of(map(str, TEMPLE_RANKS))


def _stops(settings: Settings | None, voice: Voice) -> Iterator[Page]:
    legend = "\n".join(f"{signs.STOP[stop]} {names.stop(stop, voice)}" for stop in Stop)
    intro = voice.say("These signs mark the stops on the board and on your buttons.")
    yield Page("stops", voice.say("Stops"), joined(intro, legend), sign=signs.STOP[Stop.INN])
    for stop in Stop:
        parts = PANORAMA_PARTS.get(stop, 0)
        total = sum(range(parts + 1))
        body = [text(voice, _STOPS[stop], parts=parts, total=total, ranks=_ranks(voice))]
        if stop in ACTIVITIES and (settings is None or settings.crossroads):
            other = ACTIVITIES[stop][1]
            name, does = voice.say(names.ACTIVITIES[other]), activity_text(other, voice)
            message = mark("With Crossroads, instead: {sign} **{name}**. {effect}")
            body.append(voice.say(message, sign=signs.ACTIVITY[other], name=name, effect=does))
        body.append(in_force(settings, voice, *_OPTIONS_AT.get(stop, ())))
        yield Page(stop.value, names.stop(stop, voice), joined(*body), "stops", signs.STOP[stop])
    sizes = voice.all_of(f"{signs.STOP[kind]} {parts}" for kind, parts in PANORAMA_PARTS.items())
    panoramas = voice.say(
        "There are three panoramas, with these numbers of parts: {sizes}. Each part scores its "
        "number, so one long panorama is worth more than the beginnings of three.",
        sizes=sizes,
    )
    sign = signs.ACTIVITY[Activity.PANORAMA]
    yield Page("panoramas", voice.say("Panoramas"), panoramas, "stops", sign)


def _crossroads(settings: Settings | None, voice: Voice) -> Iterator[Page]:
    note = crossroads_note(settings, voice)
    intro = voice.say("At each stop, choose one of two activities before you see any card.")
    pairs = "\n".join(
        f"{signs.STOP[stop]} {names.stop(stop, voice)} / "
        f"{signs.ACTIVITY[other]} {voice.say(names.ACTIVITIES[other])}"
        for stop, (_, other) in ACTIVITIES.items()
    )
    title = wording.option("crossroads", voice)[0]
    yield Page("expansion", title, joined(note, intro, pairs), sign=signs.CHERRY)
    for activity in (Activity.GAMBLE, Activity.CHERRY, Activity.BATHHOUSE):
        name, body = voice.say(names.ACTIVITIES[activity]), activity_text(activity, voice)
        yield Page(activity.value, name, joined(note, body), "expansion", signs.ACTIVITY[activity])


def _scoring(settings: Settings | None, voice: Voice) -> Iterator[Page]:
    rewards = (scoring.temple_points(gift, _EXAMPLE_GIFTS) for gift in _EXAMPLE_GIFTS)
    body = text(
        voice,
        *_SCORING,
        ranks=_ranks(voice),
        lowest_rank=TEMPLE_RANKS[-1],
        gifts=voice.all_of(map(str, _EXAMPLE_GIFTS)),
        rewards=voice.all_of(map(str, rewards)),
        mixed=prices.collection_points([Item.KOMA, Item.SAKE, Item.GETA]),
        alike=prices.collection_points([Item.KOMA, Item.GOFU, Item.HASHI]),
    )
    yield Page("scoring", voice.say("Scoring"), body, sign=signs.ACHIEVEMENT)
    listed = (
        voice.say(
            "**{name}**: {effect}", name=voice.say(name), effect=text(voice, _ACHIEVEMENTS[of])
        )
        for of, name in names.ACHIEVEMENTS.items()
    )
    yield Page(
        "achievements", voice.say("Achievements"), "\n".join(listed), "scoring", signs.ACHIEVEMENT
    )
    for achievement, message in _ACHIEVEMENTS.items():
        options = ("gourmet_by_paid",) if achievement is Achievement.GOURMET else ()
        body = joined(text(voice, message), in_force(settings, voice, *options))
        name = voice.say(names.ACHIEVEMENTS[achievement])
        yield Page(f"achievement-{achievement}", name, body, "scoring", signs.ACHIEVEMENT)
