"""One sign for each thing, the same on buttons, in pictures and in the help."""

from bot.engine import Move
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import CHARACTER_BY_KEY, Character, Colour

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

CHARACTERS = {
    Character.ASSASSIN: "🗡️",
    Character.THIEF: "🦝",
    Character.MAGICIAN: "🧙",
    Character.KING: "🤴",
    Character.BISHOP: "⛪",
    Character.MERCHANT: "⚖️",
    Character.ARCHITECT: "📐",
    Character.WARLORD: "🪓",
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
}


def of_move(move: Move) -> str:
    """The sign of the character or card that a move chooses, or else of what it does."""
    if move in (moves.KILL_NOBODY, moves.ROB_NOBODY, moves.DECLINE):
        return NOTHING
    if move.args and move.args[0] in CHARACTER_BY_KEY:
        return CHARACTERS[CHARACTER_BY_KEY[move.args[0]]]
    if move.verb != "exchange" and (cards := moves.cards_of(move)):
        return COLOURS[cards[0].colour]
    return VERBS[move.verb]
