"""What everything is called."""

from collections.abc import Iterable

from bot.engine import Voice, mark
from bot.games.tokaido.presenter import signs
from bot.games.tokaido.rules.components import (
    KIND,
    Achievement,
    Activity,
    Amulet,
    Calligraphy,
    Dish,
    Encounter,
    Item,
    Kind,
    Stop,
    Traveller,
)
from bot.games.tokaido.rules.public import Settings

STOPS = {
    Stop.INN: mark("Inn"),
    Stop.VILLAGE: mark("Village"),
    Stop.FARM: mark("Farm"),
    Stop.PADDY: mark("Paddy"),
    Stop.MOUNTAIN: mark("Mountain"),
    Stop.SEA: mark("Sea"),
    Stop.SPRING: mark("Hot spring"),
    Stop.TEMPLE: mark("Temple"),
    Stop.ENCOUNTER: mark("Encounter"),
}
ACTIVITIES = {
    Activity.SOUVENIRS: mark("Souvenirs"),
    Activity.LEGEND: mark("Legendary objects"),
    Activity.WORK: mark("Farm work"),
    Activity.GAMBLE: mark("Gaming room"),
    Activity.PANORAMA: mark("Panorama"),
    Activity.CHERRY: mark("Cherry tree"),
    Activity.SPRING: mark("Hot spring"),
    Activity.BATHHOUSE: mark("Bathhouse"),
    Activity.DONATE: mark("Donation"),
    Activity.AMULET: mark("Amulets"),
    Activity.ENCOUNTER: mark("Encounter"),
    Activity.CALLIGRAPHY: mark("Calligraphy"),
}
KINDS = {
    Kind.SMALL: mark("Small objects"),
    Kind.FOOD: mark("Food and drink"),
    Kind.CLOTHING: mark("Clothing"),
    Kind.ART: mark("Art"),
    Kind.RELIC: mark("Relics"),
    Kind.SCROLL: mark("Scrolls"),
    Kind.SWORD: mark("Swords"),
}
ACHIEVEMENTS = {
    Achievement.PADDY: mark("Paddy panorama"),
    Achievement.MOUNTAIN: mark("Mountain panorama"),
    Achievement.SEA: mark("Sea panorama"),
    Achievement.GOURMET: mark("Gourmet"),
    Achievement.BATHER: mark("Bather"),
    Achievement.CHATTERBOX: mark("Chatterbox"),
    Achievement.COLLECTOR: mark("Collector"),
}
TRAVELLERS = {
    Traveller.HIROSHIGE: mark("Hiroshige"),
    Traveller.CHUUBEI: mark("Chuubei"),
    Traveller.KINKO: mark("Kinko"),
    Traveller.YOSHIYASU: mark("Yoshiyasu"),
    Traveller.SATSUKI: mark("Satsuki"),
    Traveller.MITSUKUNI: mark("Mitsukuni"),
    Traveller.SASAYAKKO: mark("Sasayakko"),
    Traveller.HIROTADA: mark("Hirotada"),
    Traveller.UMEGAE: mark("Umegae"),
    Traveller.ZEN_EMON: mark("Zen-emon"),
    Traveller.JIROCHO: mark("Jirocho"),
    Traveller.DAIGORO: mark("Daigoro"),
    Traveller.NAMPO: mark("Nampo"),
    Traveller.GOTOZAEMON: mark("Gotozaemon"),
    Traveller.MIYATAKA: mark("Miyataka"),
    Traveller.KITA: mark("Kita"),
}
ENCOUNTERS = {
    Encounter.SHOKUNIN: mark("Shokunin"),
    Encounter.PADDY_GUIDE: mark("Paddy guide"),
    Encounter.MOUNTAIN_GUIDE: mark("Mountain guide"),
    Encounter.SEA_GUIDE: mark("Sea guide"),
    Encounter.SAMURAI: mark("Samurai"),
    Encounter.KUGE: mark("Kuge"),
    Encounter.MIKO: mark("Miko"),
}
DISHES = {
    Dish.DANGO: mark("Dango"),
    Dish.MISOSHIRU: mark("Misoshiru"),
    Dish.NIGIRIMESHI: mark("Nigirimeshi"),
    Dish.SOBA: mark("Soba"),
    Dish.SUSHI: mark("Sushi"),
    Dish.TEMPURA: mark("Tempura"),
    Dish.TOFU: mark("Tofu"),
    Dish.YAKITORI: mark("Yakitori"),
    Dish.DONBURI: mark("Donburi"),
    Dish.FUGU: mark("Fugu"),
    Dish.SASHIMI: mark("Sashimi"),
    Dish.TAI_MESHI: mark("Tai meshi"),
    Dish.UDON: mark("Udon"),
    Dish.UNAGI: mark("Unagi"),
}
ITEMS = {
    Item.GOFU: mark("Gofu"),
    Item.HASHI: mark("Hashi"),
    Item.KOMA: mark("Koma"),
    Item.UCHIWA: mark("Uchiwa"),
    Item.WASHI: mark("Washi"),
    Item.YUNOMI: mark("Yunomi"),
    Item.KAMABOKO: mark("Kamaboko"),
    Item.KONPEITO: mark("Konpeito"),
    Item.MANJU: mark("Manju"),
    Item.DAIFUKU: mark("Daifuku"),
    Item.OCHA: mark("Ocha"),
    Item.SAKE: mark("Sake"),
    Item.FUROSHIKI: mark("Furoshiki"),
    Item.GETA: mark("Geta"),
    Item.HAORI: mark("Haori"),
    Item.KANZASHI: mark("Kanzashi"),
    Item.SANDOGASA: mark("Sandogasa"),
    Item.YUKATA: mark("Yukata"),
    Item.JUBAKO: mark("Jubako"),
    Item.NETSUKE: mark("Netsuke"),
    Item.SHIKKI: mark("Shikki"),
    Item.SHAMISEN: mark("Shamisen"),
    Item.SUMIE: mark("Sumie"),
    Item.UKIYOE: mark("Ukiyoe"),
    Item.SHODO: mark("Shodo"),
    Item.EMAKI: mark("Emaki"),
    Item.BUPPATSU: mark("Buppatsu"),
    Item.EMA: mark("Ema"),
    Item.MURASAME: mark("Murasame"),
    Item.MASAMUNE: mark("Masamune"),
}
AMULETS = {
    Amulet.VITALITY: mark("Vitality"),
    Amulet.FORTUNE: mark("Fortune"),
    Amulet.HEALTH: mark("Health"),
    Amulet.FRIENDSHIP: mark("Friendship"),
    Amulet.HOSPITALITY: mark("Hospitality"),
    Amulet.DEVOTION: mark("Devotion"),
}
CALLIGRAPHIES = {
    Calligraphy.FORESIGHT: mark("Foresight"),
    Calligraphy.CONTEMPLATION: mark("Contemplation"),
    Calligraphy.NOSTALGIA: mark("Nostalgia"),
    Calligraphy.PATIENCE: mark("Patience"),
    Calligraphy.PERFECTION: mark("Perfection"),
    Calligraphy.FASTING: mark("Fasting"),
}
CARDS = {
    str(card): name
    for cards in (TRAVELLERS, ENCOUNTERS, DISHES, ITEMS, AMULETS, CALLIGRAPHIES)
    for card, name in cards.items()
}
NEUTRAL = mark("Neutral traveller")


def card(word: str, voice: Voice) -> str:
    """The name of a traveller or of any card."""
    return voice.say(CARDS[word])


def cards(words: Iterable[str], voice: Voice) -> str:
    return voice.all_of(card(word, voice) for word in words)


def items(collection: Iterable[Item], voice: Voice) -> str:
    """Souvenirs by name, each with the sign of its kind."""
    signed = (f"{signs.KIND[KIND[item]]} {card(item, voice)}" for item in collection)
    return voice.all_of(map(unbroken, signed))


def stop(kind: Stop, voice: Voice) -> str:
    return voice.say(STOPS[kind])


def space(position: int, kind: Stop, voice: Voice) -> str:
    return f"{position} {stop(kind, voice)}"


def signed_space(position: int, kind: Stop, voice: Voice) -> str:
    return unbroken(f"{signs.STOP[kind]} {space(position, kind, voice)}")


def unbroken(text: str) -> str:
    """A text with no-break spaces, so that a phone keeps a sign on the same line as its name."""
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def coins(count: int, voice: Voice) -> str:
    return voice.say_count("{count} coin", "{count} coins", count)


def points(count: int, voice: Voice) -> str:
    return voice.say_count("{count} point", "{count} points", count)


def cities(settings: Settings, voice: Voice) -> tuple[str, str]:
    """Where the journey starts, and where it ends."""
    kyoto, edo = voice.say("Kyoto"), voice.say("Edo")
    return (edo, kyoto) if settings.return_trip else (kyoto, edo)
