"""The words of every move. `decisions` says which are legal now."""

from collections.abc import Iterable, Sequence
from functools import cache

from bot.engine import Move, Seat
from bot.games.citadels.rules.components import Building, Character, District, card_order

AND_END = "end"
NOBODY = "nobody"
FRAMEWORK, OVER, IN_CARDS, FROM = "framework", "over", "cards", "from"
"""The word after a build's card that says how it is paid for, if not in coins."""

COINS = Move("coins")
COINS_AND_END = Move("coins", (AND_END,))
DRAW = Move("draw")
INCOME = Move("income")
SMITHY = Move("smithy")
END = Move("end")
RECOVER = Move("graveyard", ("recover",))
DECLINE = Move("graveyard", ("decline",))
KILL_NOBODY = Move("kill", (NOBODY,))
ROB_NOBODY = Move("rob", (NOBODY,))
CONFISCATE = Move("warrant", ("confiscate",))
LET_BUILD = Move("warrant", ("pass",))
PAY_BRIBE = Move("bribe", ("pay",))
REFUSE_BRIBE = Move("bribe", ("refuse",))
SHOW_THREAT = Move("threat", ("reveal",))
DROP_THREAT = Move("threat", ("pass",))
FORESEE = Move("foresee")
STUDY = Move("study")
NAVIGATE_COINS = Move("navigate", ("coins",))
NAVIGATE_CARDS = Move("navigate", ("cards",))
NO_THEATER = Move("theater", (NOBODY,))
PICK = {character: Move("pick", (character.key,)) for character in Character}
DISCARD = {character: Move("discard", (character.key,)) for character in Character}
BUILD = {card: Move("build", (card.key,)) for card in District}
BUILD_AND_END = {card: Move("build", (card.key, AND_END)) for card in District}
LABORATORY = {card: Move("laboratory", (card.key,)) for card in District}
MUSEUM = {card: Move("museum", (card.key,)) for card in District}
TAKE = {card: Move("take", (card.key,)) for card in District}


def seat_word(seat: Seat) -> str:
    """A seat as the argument of a move, counted from 1."""
    return str(seat + 1)


def seat_of(word: str) -> Seat:
    return int(word) - 1


def says_end(move: Move) -> bool:
    return move.verb == AND_END or AND_END in move.args


@cache
def naming(verb: str, *targets: Character) -> Move:
    """A move that names characters, or nobody."""
    return Move(verb, tuple(who.key for who in targets) or (NOBODY,))


@cache
def towards(verb: str, seat: Seat, *words: str) -> Move:
    """A move whose first argument is a seat."""
    return Move(verb, (seat_word(seat), *words))


@cache
def swap(seat: Seat) -> Move:
    return towards("swap", seat)


@cache
def destroy(seat: Seat, building: Building) -> Move:
    return towards("destroy", seat, building.key)


def trade(own: Building, seat: Seat, wanted: Building) -> Move:
    return Move("trade", (own.key, seat_word(seat), wanted.key))


def beautify(card: District) -> Move:
    return Move("beautify", (card.key,))


def income(cards: int) -> Move:
    """The Abbot's income, with this much of it in cards."""
    return Move("income", (str(cards),))


def build(card: District, *way: str) -> Move:
    return Move("build", (card.key, *way))


def way_of(build: Move) -> str:
    """How a build is paid for; empty for coins."""
    return build.args[1] if len(build.args) > 1 and build.args[1] != AND_END else ""


def keep(cards: Iterable[District]) -> Move:
    return Move("keep", keys(sorted(cards, key=card_order)))


def exchange(cards: Sequence[District]) -> Move:
    return Move("exchange", keys(cards))


def pay(cards: Iterable[District]) -> Move:
    return Move("pay", keys(sorted(cards, key=card_order)))


def keys(cards: Iterable[District]) -> tuple[str, ...]:
    return tuple([card.key for card in cards])
