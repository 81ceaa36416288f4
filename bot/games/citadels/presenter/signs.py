"""One sign for each thing, the same on buttons, in pictures and in the help."""

from bot.engine import Move
from bot.games.citadels.rules import components, moves
from bot.games.citadels.rules.components import CHARACTER_BY_KEY, DISTRICT_BY_KEY, Character, Colour

COINS = "🪙"
CARDS = "🎴"
CITY = "🏰"
CROWN = "👑"
POINTS = "🏆"
KILLED = "💀"
ROBBED = "🎯"
STOLEN = "💰"
SHIELD = "🛡️"
FIRST = "🥇"
COMPLETE = "🏁"
RAINBOW = "🌈"
DESTROY = "💥"
END = "✅"
NOTHING = "✖️"
BEWITCHED = "🌀"
WARRANT = "📜"
THREAT = "⚠️"
POT = "🏺"
BEAUTIFIED = "✨"
SITE = "🏗️"
SEEN = "👀"

CHARACTERS = {
    Character.ASSASSIN: "🗡️",
    Character.THIEF: "🦝",
    Character.MAGICIAN: "🧙",
    Character.KING: "🤴",
    Character.BISHOP: "⛪",
    Character.MERCHANT: "⚖️",
    Character.ARCHITECT: "📐",
    Character.WARLORD: "🪓",
    Character.WITCH: "🧹",
    Character.MAGISTRATE: "🖋️",
    Character.SPY: "🕵️",
    Character.BLACKMAILER: "✉️",
    Character.WIZARD: "🪄",
    Character.SEER: "👁️",
    Character.EMPEROR: "🦅",
    Character.PATRICIAN: "🎩",
    Character.ABBOT: "📿",
    Character.CARDINAL: "🕯️",
    Character.ALCHEMIST: "🧪",
    Character.TRADER: "🐪",
    Character.NAVIGATOR: "🧭",
    Character.SCHOLAR: "🎓",
    Character.DIPLOMAT: "🕊️",
    Character.MARSHAL: "🎖️",
    Character.ARTIST: "🎨",
    Character.QUEEN: "👸",
    Character.TAX_COLLECTOR: "🧾",
}

# Five shapes as well as five colours, for those who cannot tell the colours apart.
COLOURS = {
    Colour.YELLOW: "⭐",
    Colour.BLUE: "🔷",
    Colour.GREEN: "🍀",
    Colour.RED: "🔺",
    Colour.PURPLE: "🔮",
}

VERBS = {
    "coins": COINS,
    "income": COINS,
    "draw": CARDS,
    "exchange": CARDS,
    "kill": KILLED,
    "rob": ROBBED,
    "swap": "🔄",
    "smithy": "⚒️",
    "laboratory": "⚗️",
    "graveyard": "🪦",
    "destroy": DESTROY,
    "end": END,
    "theater": "🎭",
    "bewitch": BEWITCHED,
    "warrants": WARRANT,
    "warrant": WARRANT,
    "threats": THREAT,
    "threat": THREAT,
    "bribe": STOLEN,
    "spy": SEEN,
    "look": SEEN,
    "foresee": CHARACTERS[Character.SEER],
    "crown": CROWN,
    "alms": COINS,
    "navigate": CHARACTERS[Character.NAVIGATOR],
    "study": CHARACTERS[Character.SCHOLAR],
    "trade": CHARACTERS[Character.DIPLOMAT],
    "seize": CHARACTERS[Character.MARSHAL],
    "beautify": BEAUTIFIED,
    "armory": "💣",
    "museum": "🖼️",
    "pay": CARDS,
}

_DECLINING = (moves.DECLINE, moves.LET_BUILD, moves.REFUSE_BRIBE, moves.DROP_THREAT)


def of_move(move: Move) -> str:
    """The sign of the character or card that a move chooses, or else of what it does."""
    if move in _DECLINING or moves.NOBODY in move.args:
        return NOTHING
    if move.args and move.args[0] in CHARACTER_BY_KEY:
        return CHARACTERS[CHARACTER_BY_KEY[move.args[0]]]
    keys = (word.removesuffix(components.BEAUTIFIED) for word in move.args)
    cards = [DISTRICT_BY_KEY[key] for key in keys if key in DISTRICT_BY_KEY]
    if cards and move.verb not in ("exchange", "pay"):
        return COLOURS[cards[0].colour]
    return VERBS[move.verb]
