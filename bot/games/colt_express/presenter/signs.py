"""One sign for each thing, the same on buttons, in the picture and in the help."""

from bot.games.colt_express.rules.components import Action, Bandit, LootKind, RoundCard, Turn

BANDITS = {
    Bandit.GHOST: "👻",
    Bandit.DOC: "📘",
    Bandit.TUCO: "🌵",
    Bandit.DJANGO: "🧨",
    Bandit.CHEYENNE: "🪶",
    Bandit.BELLE: "🌹",
}
ACTIONS = {
    Action.MOVE: "↔️",
    Action.CLIMB: "🪜",
    Action.FIRE: "🔫",
    Action.ROB: "💵",
    Action.PUNCH: "👊",
    Action.MARSHAL: "⭐",
    Action.BULLET: "🩹",
}
LOOT = {LootKind.PURSE: "💰", LootKind.JEWEL: "💎", LootKind.STRONGBOX: "💼"}
TURNS = {Turn.STANDARD: "☀️", Turn.TUNNEL: "🌙", Turn.SPEED_UP: "⏩", Turn.SWITCHING: "🔄"}
ROUND_CARDS = {
    RoundCard.ANGRY_MARSHAL: "😠",
    RoundCard.SWIVEL_ARM: "🏗️",
    RoundCard.BRAKING: "🛑",
    RoundCard.TAKE_IT_ALL: "🤑",
    RoundCard.REBELLION: "📣",
    RoundCard.TUNNEL: "⛰️",
    RoundCard.BRIDGE: "🌉",
    RoundCard.PICKPOCKETING: "🧤",
    RoundCard.REVENGE: "⚖️",
    RoundCard.HOSTAGE: "🪢",
}
MARSHAL = ACTIONS[Action.MARSHAL]
WOUND = ACTIONS[Action.BULLET]
DRAW = "🃏"
FACE_DOWN = "❓"
LOCOMOTIVE = "🚂"
CAR = "🚃"
GUNSLINGER = "🎯"
SEALED = "🔒"
HIT, WASTED = "💥", "💨"
NOW = "👉"
FORWARD, BACKWARD = "⬅️", "➡️"
