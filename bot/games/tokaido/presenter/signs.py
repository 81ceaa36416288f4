"""One sign for each thing, the same on buttons, in pictures and in the help."""

from bot.games.tokaido.rules.components import Achievement, Activity, Kind, Stop

COIN = "🪙"
POINTS = "⭐"
MEAL = "🍱"
SOUVENIR = "🎁"
ACHIEVEMENT = "🏅"
TRAVELLER = "🚶"
NEUTRAL = "👤"
AGAIN = "↻"
"""Text and not an emoji, to go at the end of a label."""
WARNING = "⚠️"

STOP = {
    Stop.INN: "🏮",
    Stop.VILLAGE: "🏘️",
    Stop.FARM: "🐂",
    Stop.PADDY: "🌾",
    Stop.MOUNTAIN: "🗻",
    Stop.SEA: "🌊",
    Stop.SPRING: "♨️",
    Stop.TEMPLE: "⛩️",
    Stop.ENCOUNTER: "💬",
}
KIND = {
    Kind.SMALL: "🥢",
    Kind.FOOD: "🍶",
    Kind.CLOTHING: "👘",
    Kind.ART: "🖼️",
    Kind.RELIC: "📿",
    Kind.SCROLL: "📜",
    Kind.SWORD: "⚔️",
}
ACTIVITY = {
    Activity.SOUVENIRS: SOUVENIR,
    Activity.LEGEND: "🏺",
    Activity.WORK: STOP[Stop.FARM],
    Activity.GAMBLE: "🎲",
    Activity.PANORAMA: "🎨",
    Activity.CHERRY: "🌸",
    Activity.SPRING: STOP[Stop.SPRING],
    Activity.BATHHOUSE: "🛁",
    Activity.DONATE: STOP[Stop.TEMPLE],
    Activity.AMULET: "🧿",
    Activity.ENCOUNTER: STOP[Stop.ENCOUNTER],
    Activity.CALLIGRAPHY: "🖌️",
}
RACE = {
    Achievement.GOURMET: "😋",
    Achievement.BATHER: STOP[Stop.SPRING],
    Achievement.CHATTERBOX: STOP[Stop.ENCOUNTER],
    Achievement.COLLECTOR: SOUVENIR,
}
"""The achievements that go to whoever has the most at the end."""
AMULET = ACTIVITY[Activity.AMULET]
CALLIGRAPHY = ACTIVITY[Activity.CALLIGRAPHY]
CHERRY = ACTIVITY[Activity.CHERRY]
