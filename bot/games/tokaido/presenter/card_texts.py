"""What each traveller and card does, in one sentence for the panel and the help alike."""

from bot.engine import Voice, mark
from bot.games.tokaido.presenter import names
from bot.games.tokaido.rules import components
from bot.games.tokaido.rules.components import (
    GUIDES,
    PATIENCE_POINTS,
    Amulet,
    Calligraphy,
    Encounter,
    Kind,
    Traveller,
)

FIGURES = {
    name.lower(): value
    for name, value in vars(components).items()
    if name.isupper() and isinstance(value, int)
} | {
    "patience_last": PATIENCE_POINTS[0],
    "patience_next": PATIENCE_POINTS[1],
    "patience_other": PATIENCE_POINTS[2],
    "die_most": max(components.DIE),
    "spring_least": min(components.SPRINGS),
    "spring_most": max(components.SPRINGS),
}
"""The numbers of `components`, as placeholders: `FARM_COINS` is `{farm_coins}`."""

_GUIDE = mark("The next part of the {panorama} panorama, or of another if that one is finished.")
_EFFECTS: dict[str, str] = {
    Traveller.HIROSHIGE: mark("Paints a panorama part of his choice at each inn on the way."),
    Traveller.CHUUBEI: mark("Has an encounter at each inn on the way."),
    Traveller.KINKO: mark("Pays 1 coin less for every meal."),
    Traveller.YOSHIYASU: mark("Chooses between two cards at each encounter."),
    Traveller.SATSUKI: mark("Is offered a random meal for free at every inn."),
    Traveller.MITSUKUNI: mark("Scores 1 more for each hot spring, bathhouse and achievement."),
    Traveller.SASAYAKKO: mark("Gets the cheapest souvenir free when she buys two or more."),
    Traveller.HIROTADA: mark("The bank donates 1 coin in his name at each temple he visits."),
    Traveller.UMEGAE: mark("Gains 1 point and 1 coin at each encounter."),
    Traveller.ZEN_EMON: mark("Pays only 1 coin for his dearest souvenir in each village."),
    Traveller.JIROCHO: mark("May stake 1 coin on the die at each inn on the way."),
    Traveller.DAIGORO: mark("Gets a free souvenir at each inn on the way."),
    Traveller.NAMPO: mark("Also scores the price of every meal he eats."),
    Traveller.GOTOZAEMON: mark("Gains 1 coin at each panorama stop."),
    Traveller.MIYATAKA: mark("Need not choose at temples: a gift and an amulet in one visit."),
    Traveller.KITA: mark("Need not choose at encounters: a card and calligraphy in one visit."),
    Encounter.SHOKUNIN: mark("An artisan gives you the top souvenir of the deck."),
    **dict.fromkeys(GUIDES, _GUIDE),
    Encounter.SAMURAI: mark("A warrior's company is worth {samurai_points} points."),
    Encounter.KUGE: mark("A noble gives you {kuge_coins} coins."),
    Encounter.MIKO: mark("A shrine maiden donates 1 coin in your name, for 1 point."),
    Amulet.VITALITY: mark("If a stop leaves you alone in front, take another turn."),
    Amulet.FORTUNE: mark("Before you move, roll the die for 0 to {die_most} coins."),
    Amulet.HEALTH: mark("Do both activities of a stop."),
    Amulet.FRIENDSHIP: mark("Share a single space with another traveller, and leave it first."),
    Amulet.HOSPITALITY: mark("Have one meal for free."),
    Amulet.DEVOTION: mark("What you pay for one card counts as your donation to the temple."),
    Calligraphy.FORESIGHT: mark("{foresight_per_coin} points for each coin left at the end."),
    Calligraphy.CONTEMPLATION: mark(
        "{contemplation_per_panorama} points for each finished panorama, 1 for each cherry tree."
    ),
    Calligraphy.NOSTALGIA: mark(
        "{nostalgia_per_legend} points for each legendary object, 1 for each souvenir."
    ),
    Calligraphy.PATIENCE: mark(
        "{patience_last} points if you arrive last, {patience_next} if last but one, "
        "else {patience_other}."
    ),
    Calligraphy.PERFECTION: mark(
        "{perfection_per_achievement} points for each achievement, 1 for each calligraphy."
    ),
    Calligraphy.FASTING: mark("{fasting_per_meal} points for each meal you go without."),
    Kind.SCROLL: mark("1 point for every other souvenir or legendary object, now or later."),
    Kind.RELIC: mark("A fifth kind of souvenir for your sets."),
    Kind.SWORD: mark("Worth {sword_points} points."),
}


def effect(thing: Traveller | Encounter | Amulet | Calligraphy | Kind, voice: Voice) -> str:
    guided = GUIDES.get(thing) if isinstance(thing, Encounter) else None
    panorama = names.stop(guided, voice) if guided else ""
    return voice.say(_EFFECTS[thing], panorama=panorama, **FIGURES)


def explained(thing: Traveller | Encounter | Amulet | Calligraphy, voice: Voice) -> str:
    """A line with a card's name and what it does."""
    name = names.card(thing, voice)
    return voice.say("**{name}**: {effect}", name=name, effect=effect(thing, voice))
