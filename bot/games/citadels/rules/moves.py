"""Every move of the game, and which of them are legal now."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from bot.engine import Decision, Move, Seat, Subset
from bot.games.citadels.rules import draft
from bot.games.citadels.rules.components import (
    ACTION_COINS,
    CHARACTERS,
    DISTRICT_BY_KEY,
    Character,
    District,
    card_order,
)
from bot.games.citadels.rules.public import Phase, Public
from bot.games.citadels.rules.state import State

AND_END = "end"
NOBODY = "nobody"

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
PICK = {character: Move("pick", (character.key,)) for character in Character}
DISCARD = {character: Move("discard", (character.key,)) for character in Character}
KILL = {character: Move("kill", (character.key,)) for character in CHARACTERS[1:]}
ROB = {character: Move("rob", (character.key,)) for character in CHARACTERS[2:]}
BUILD = {card: Move("build", (card.key,)) for card in District}
BUILD_AND_END = {card: Move("build", (card.key, AND_END)) for card in District}
LABORATORY = {card: Move("laboratory", (card.key,)) for card in District}

_BUSY_CHARACTERS = (Character.MAGICIAN, Character.ARCHITECT, Character.WARLORD)
_WORKSHOPS = frozenset((District.SMITHY, District.LABORATORY))


def seat_word(seat: Seat) -> str:
    """A seat as the argument of a move, counted from 1."""
    return str(seat + 1)


def seat_of(word: str) -> Seat:
    return int(word) - 1


def cards_of(move: Move) -> tuple[District, ...]:
    """The districts that a move names."""
    return tuple([DISTRICT_BY_KEY[word] for word in move.args if word in DISTRICT_BY_KEY])


def says_end(move: Move) -> bool:
    return move.verb == AND_END or AND_END in move.args


@cache
def swap(seat: Seat) -> Move:
    return Move("swap", (seat_word(seat),))


@cache
def destroy(seat: Seat, card: District) -> Move:
    return Move("destroy", (seat_word(seat), card.key))


def keep(cards: Sequence[District]) -> Move:
    return Move("keep", tuple([card.key for card in sorted(cards, key=card_order)]))


def exchange(cards: Sequence[District]) -> Move:
    return Move("exchange", tuple([card.key for card in cards]))


def naming(table: Public, character: Character) -> list[Move]:
    """The kill or rob moves. They include characters that nobody holds, since that is secret."""
    if character is Character.ASSASSIN:
        return [*KILL.values(), KILL_NOBODY]
    killed = table.round.killed
    return [*(move for target, move in ROB.items() if target is not killed), ROB_NOBODY]


def asked_seat(table: Public) -> Seat | None:
    if table.phase is Phase.GRAVEYARD:
        return table.owner(District.GRAVEYARD)
    if table.turn is not None:
        return table.turn.seat
    return None if table.phase is Phase.OVER else draft.drafter(table)


def decision(state: State) -> Decision | None:
    table = state.table
    seat, phase = asked_seat(table), table.phase
    if seat is None:
        return None
    if table.turn is None:
        return _draft_decision(state, seat)
    turn = f"{table.round.number}-{table.turn.character.key}"
    if phase is Phase.TURN:
        hand = state.hands[seat]
        return Decision(seat, "turn", turn, _turn_moves(table, hand), _exchanges(table, hand))
    if phase is Phase.KEEP:
        kept = combinations(state.drawn, table.players[seat].keeps)
        return Decision(seat, "keep", turn, list(dict.fromkeys(map(keep, kept))))
    if phase is Phase.TARGET:
        return Decision(seat, "target", turn, naming(table, table.turn.character))
    return Decision(seat, "graveyard", f"{table.round.number}-graveyard", (RECOVER, DECLINE))


def _draft_decision(state: State, seat: Seat) -> Decision:
    table = state.table
    step = table.round.drafted
    pack = draft.pack(state, step)
    if table.phase is Phase.PICK:
        return Decision(seat, "pick", f"{table.round.number}-{step}", [PICK[c] for c in pack])
    # A discard belongs to the turn of the pick before it.
    return Decision(seat, "discard", f"{table.round.number}-{step - 1}", [DISCARD[c] for c in pack])


def _turn_moves(table: Public, hand: Sequence[District]) -> list[Move]:
    turn, funds = table.acting, table.funds()
    moves = _builds(table, hand, funds) if turn.acted else _actions(table)
    if not turn.power_used:
        moves += _powers(table, funds)
    if funds > table.players[turn.seat].coins:
        moves.append(INCOME)
    if table.smithy_ready(funds):
        moves.append(SMITHY)
    if table.laboratory_ready():
        moves += [LABORATORY[card] for card in dict.fromkeys(hand)]
    if turn.acted:
        moves.append(END)
    return moves


def _actions(table: Public) -> list[Move]:
    moves = [COINS, COINS_AND_END] if _open_after_coins(table) else [COINS]
    return [*moves, DRAW] if table.deck else moves


def _builds(table: Public, hand: Sequence[District], funds: int) -> list[Move]:
    turn = table.acting
    moves: list[Move] = []
    if turn.builds_left:
        for card in dict.fromkeys(hand):
            if card.cost <= funds and table.may_add(turn.seat, card):
                moves.append(BUILD[card])
                if _open_after_building(table, card):
                    moves.append(BUILD_AND_END[card])
    return moves


def _powers(table: Public, funds: int) -> list[Move]:
    turn = table.acting
    if turn.owes_target:
        return naming(table, turn.character)
    if turn.character is Character.MAGICIAN:
        return [swap(other) for other in table.others(turn.seat)]
    if turn.character is Character.WARLORD:
        return [destroy(seat, card) for seat, card in table.targets(turn.seat, funds)]
    return []


def _exchanges(table: Public, hand: Sequence[District]) -> Subset | None:
    turn = table.acting
    if turn.character is not Character.MAGICIAN or turn.power_used or not hand:
        return None
    return Subset("exchange", exchange(hand).args, 1, len(hand))


def _open_after_coins(table: Public) -> bool:
    """An "and end" move is offered only where the plain one would leave the turn open."""
    seat = table.acting.seat
    if table.players[seat].cards:
        return True
    after = table.copy()
    after.players[seat].coins += ACTION_COINS
    after.acting.acted = True
    return after.more_to_do()


def _open_after_building(table: Public, card: District) -> bool:
    turn = table.acting
    busy = turn.character in _BUSY_CHARACTERS and not turn.power_used
    if not busy and _WORKSHOPS.isdisjoint((*table.players[turn.seat].city, card)):
        return False
    after = table.copy()
    after.pay(card.cost)
    after.place(card)
    after.players[turn.seat].cards -= 1
    return after.more_to_do()
