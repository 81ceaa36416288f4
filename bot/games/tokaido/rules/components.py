"""The game's cards and figures. An enum member's value is the word that names it in a move."""

from enum import StrEnum, auto


class Stop(StrEnum):
    INN = auto()
    VILLAGE = auto()
    FARM = auto()
    PADDY = auto()
    MOUNTAIN = auto()
    SEA = auto()
    SPRING = auto()
    TEMPLE = auto()
    ENCOUNTER = auto()


class Activity(StrEnum):
    """Something to do at a stop."""

    SOUVENIRS = auto()
    LEGEND = auto()
    WORK = auto()
    GAMBLE = auto()
    PANORAMA = auto()
    CHERRY = auto()
    SPRING = auto()
    BATHHOUSE = auto()
    DONATE = auto()
    AMULET = auto()
    ENCOUNTER = auto()
    CALLIGRAPHY = auto()


ACTIVITIES = {
    Stop.VILLAGE: (Activity.SOUVENIRS, Activity.LEGEND),
    Stop.FARM: (Activity.WORK, Activity.GAMBLE),
    Stop.PADDY: (Activity.PANORAMA, Activity.CHERRY),
    Stop.MOUNTAIN: (Activity.PANORAMA, Activity.CHERRY),
    Stop.SEA: (Activity.PANORAMA, Activity.CHERRY),
    Stop.SPRING: (Activity.SPRING, Activity.BATHHOUSE),
    Stop.TEMPLE: (Activity.DONATE, Activity.AMULET),
    Stop.ENCOUNTER: (Activity.ENCOUNTER, Activity.CALLIGRAPHY),
}
"""Each stop's usual activity, and the one that Crossroads adds."""

PANORAMA_PARTS = {Stop.PADDY: 3, Stop.MOUNTAIN: 4, Stop.SEA: 5}
SPRINGS = (2,) * 6 + (3,) * 6
FARM_COINS = 3
MOST_DONATED = 3
TEMPLE_RANKS = (10, 7, 4, 2)
"""Points for the largest totals donated. Every lower total gets the last of them."""
SOUVENIRS_SHOWN = 3
VILLAGE_TOLL = 1


class Dish(StrEnum):
    DANGO = auto()
    MISOSHIRU = auto()
    NIGIRIMESHI = auto()
    SOBA = auto()
    SUSHI = auto()
    TEMPURA = auto()
    TOFU = auto()
    YAKITORI = auto()
    DONBURI = auto()
    FUGU = auto()
    SASHIMI = auto()
    TAI_MESHI = "tai-meshi"
    UDON = auto()
    UNAGI = auto()


DISH_PRICE = {
    **dict.fromkeys((Dish.DANGO, Dish.MISOSHIRU, Dish.NIGIRIMESHI), 1),
    **dict.fromkeys((Dish.SOBA, Dish.SUSHI, Dish.TEMPURA, Dish.TOFU, Dish.YAKITORI), 2),
    **dict.fromkeys((Dish.DONBURI, Dish.FUGU, Dish.SASHIMI), 3),
    **dict.fromkeys((Dish.TAI_MESHI, Dish.UDON, Dish.UNAGI), 3),
}
COPIES_AT_PRICE = {1: 3, 2: 2, 3: 1}
MEALS = tuple(dish for dish, price in DISH_PRICE.items() for _ in range(COPIES_AT_PRICE[price]))
MEAL_POINTS = 6


class Kind(StrEnum):
    SMALL = auto()
    FOOD = auto()
    CLOTHING = auto()
    ART = auto()
    RELIC = auto()
    SCROLL = auto()
    SWORD = auto()


SOUVENIR_KINDS = (Kind.SMALL, Kind.FOOD, Kind.CLOTHING, Kind.ART)
SET_KINDS = (*SOUVENIR_KINDS, Kind.RELIC)


class Item(StrEnum):
    """A souvenir or a legendary object."""

    GOFU = auto()
    HASHI = auto()
    KOMA = auto()
    UCHIWA = auto()
    WASHI = auto()
    YUNOMI = auto()
    KAMABOKO = auto()
    KONPEITO = auto()
    MANJU = auto()
    DAIFUKU = auto()
    OCHA = auto()
    SAKE = auto()
    FUROSHIKI = auto()
    GETA = auto()
    HAORI = auto()
    KANZASHI = auto()
    SANDOGASA = auto()
    YUKATA = auto()
    JUBAKO = auto()
    NETSUKE = auto()
    SHIKKI = auto()
    SHAMISEN = auto()
    SUMIE = auto()
    UKIYOE = auto()
    SHODO = auto()
    EMAKI = auto()
    BUPPATSU = auto()
    EMA = auto()
    MURASAME = auto()
    MASAMUNE = auto()


_WARES = (
    (Kind.SMALL, 1, (Item.GOFU, Item.HASHI, Item.KOMA, Item.UCHIWA, Item.WASHI, Item.YUNOMI)),
    (Kind.FOOD, 1, (Item.KAMABOKO, Item.KONPEITO, Item.MANJU)),
    (Kind.FOOD, 2, (Item.DAIFUKU, Item.OCHA, Item.SAKE)),
    (Kind.CLOTHING, 2, (Item.FUROSHIKI, Item.GETA, Item.HAORI)),
    (Kind.CLOTHING, 2, (Item.KANZASHI, Item.SANDOGASA, Item.YUKATA)),
    (Kind.ART, 2, (Item.JUBAKO, Item.NETSUKE, Item.SHIKKI)),
    (Kind.ART, 3, (Item.SHAMISEN, Item.SUMIE, Item.UKIYOE)),
    (Kind.SCROLL, 1, (Item.SHODO, Item.EMAKI)),
    (Kind.RELIC, 2, (Item.BUPPATSU, Item.EMA)),
    (Kind.SWORD, 3, (Item.MURASAME, Item.MASAMUNE)),
)
KIND = {item: kind for kind, _, items in _WARES for item in items}
ITEM_PRICE = {item: price for _, price, items in _WARES for item in items}
SOUVENIRS = tuple(item for item in Item if KIND[item] in SOUVENIR_KINDS)
LEGENDS = tuple(item for item in Item if KIND[item] not in SOUVENIR_KINDS)
SWORD_POINTS = 8


class Encounter(StrEnum):
    SHOKUNIN = auto()
    PADDY_GUIDE = "paddy-guide"
    MOUNTAIN_GUIDE = "mountain-guide"
    SEA_GUIDE = "sea-guide"
    SAMURAI = auto()
    KUGE = auto()
    MIKO = auto()


ENCOUNTER_COPIES = {
    Encounter.SHOKUNIN: 2,
    Encounter.PADDY_GUIDE: 1,
    Encounter.MOUNTAIN_GUIDE: 2,
    Encounter.SEA_GUIDE: 3,
    Encounter.SAMURAI: 2,
    Encounter.KUGE: 2,
    Encounter.MIKO: 2,
}
ENCOUNTERS = tuple(card for card, copies in ENCOUNTER_COPIES.items() for _ in range(copies))
GUIDES = {
    Encounter.PADDY_GUIDE: Stop.PADDY,
    Encounter.MOUNTAIN_GUIDE: Stop.MOUNTAIN,
    Encounter.SEA_GUIDE: Stop.SEA,
}
SAMURAI_POINTS = 3
KUGE_COINS = 3


class Achievement(StrEnum):
    PADDY = auto()
    MOUNTAIN = auto()
    SEA = auto()
    GOURMET = auto()
    BATHER = auto()
    CHATTERBOX = auto()
    COLLECTOR = auto()


ACHIEVEMENT_POINTS = 3


class Traveller(StrEnum):
    HIROSHIGE = auto()
    CHUUBEI = auto()
    KINKO = auto()
    YOSHIYASU = auto()
    SATSUKI = auto()
    MITSUKUNI = auto()
    SASAYAKKO = auto()
    HIROTADA = auto()
    UMEGAE = auto()
    ZEN_EMON = "zen-emon"
    JIROCHO = auto()
    DAIGORO = auto()
    NAMPO = auto()
    GOTOZAEMON = auto()
    MIYATAKA = auto()
    KITA = auto()


BASE_TRAVELLERS = {
    Traveller.HIROSHIGE: 3,
    Traveller.CHUUBEI: 4,
    Traveller.KINKO: 7,
    Traveller.YOSHIYASU: 9,
    Traveller.SATSUKI: 2,
    Traveller.MITSUKUNI: 6,
    Traveller.SASAYAKKO: 5,
    Traveller.HIROTADA: 8,
    Traveller.UMEGAE: 5,
    Traveller.ZEN_EMON: 6,
}
STARTING_COINS = {
    **BASE_TRAVELLERS,
    Traveller.JIROCHO: 5,
    Traveller.DAIGORO: 3,
    Traveller.NAMPO: 2,
    Traveller.GOTOZAEMON: 0,
    Traveller.MIYATAKA: 4,
    Traveller.KITA: 4,
}
TRAVELLERS_DEALT = 2
INITIATION_COINS = 7
PREPARATION_COINS = (2, 1, 0, -1, -1)
"""By place at the first inn, from the last to leave to the first."""

# Crossroads

CHERRY_TREES = 6
CHERRY_POINTS = 2
CHERRY_COINS = 1
BATHHOUSES = 6
BATHHOUSE_PRICE = 1
BATHHOUSE_POINTS = 4
DIE = (0, 1, 2, 3, 3, 4)
GAMING_STAKE = 2
JIROCHO_STAKE = 1
SECRET_PRICE = 1
"""What an amulet or a calligraphy costs."""


class Amulet(StrEnum):
    VITALITY = auto()
    FORTUNE = auto()
    HEALTH = auto()
    FRIENDSHIP = auto()
    HOSPITALITY = auto()
    DEVOTION = auto()


class Calligraphy(StrEnum):
    FORESIGHT = auto()
    CONTEMPLATION = auto()
    NOSTALGIA = auto()
    PATIENCE = auto()
    PERFECTION = auto()
    FASTING = auto()


FORESIGHT_PER_COIN = 2
CONTEMPLATION_PER_PANORAMA = 3
NOSTALGIA_PER_LEGEND = 2
PATIENCE_POINTS = (6, 4, 2)
"""For the last to arrive, the one before, and anyone else."""
PERFECTION_PER_ACHIEVEMENT = 2
FASTING_PER_MEAL = 3
