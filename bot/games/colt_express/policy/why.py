"""The reasons for which `normal` chooses a move."""

from enum import StrEnum, auto


class Why(StrEnum):
    LOOT_HERE = auto()
    IN_SIGHT = auto()
    MAY_COME_IN_SIGHT = auto()
    KNOCK_LOOSE = auto()
    KNOCK_AWAY = auto()
    MARSHAL_HITS = auto()
    FREE_THE_LOOT = auto()
    BETTER_SPOT = auto()
    TO_LOOT = auto()
    TO_SHOT = auto()
    FOR_EVENT = auto()
    AVOID_MARSHAL = auto()
    FOR_LATER_CARDS = auto()
    DRAW_FOR_ROB = auto()
    DRAW_FOR_FIRE = auto()
    DRAW_FOR_SLOTS = auto()
    DRAW_FOR_CHOICE = auto()
    NO_GOOD_CARD = auto()
    RICHEST = auto()
    BEST_LOOT = auto()
    INTO_MARSHAL = auto()
    BEST_BLOW = auto()
    AWAY_FROM_LOOT = auto()
    MARSHAL_AWAY = auto()
    KEEP_ACTIONS = auto()
    BEST_FIRST = auto()
    ANY = auto()
