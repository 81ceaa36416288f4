"""Why a move is not on offer, from the open table and the mover's own hand."""

from collections.abc import Sequence
from enum import StrEnum

from bot.engine import Move, Refusal, Seat
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import (
    CHARACTER_BY_KEY,
    SMITHY_PRICE,
    Character,
    District,
    destruction_price,
)
from bot.games.citadels.rules.public import Phase, Public


class Reason(StrEnum):
    ANSWER_FIRST = "answer-first"
    NOT_IN_PACK = "not-in-pack"
    ACTION_FIRST = "action-first"
    ACTION_TAKEN = "action-taken"
    DECK_EMPTY = "deck-empty"
    NOT_IN_HAND = "not-in-hand"
    BUILD_LIMIT = "build-limit"
    DUPLICATE = "duplicate"
    TOO_DEAR = "too-dear"
    NO_INCOME = "no-income"
    OTHER_CHARACTER = "other-character"
    POWER_USED = "power-used"
    BAD_TARGET = "bad-target"
    NOT_BUILT = "not-built"
    ALREADY_USED = "already-used"
    CANNOT_PAY = "cannot-pay"
    OWN_CITY = "own-city"
    BISHOP = "bishop"
    COMPLETE = "complete"
    KEEP = "keep"
    STALE_ORDER = "stale-order"


POWERS = {
    "kill": Character.ASSASSIN,
    "rob": Character.THIEF,
    "swap": Character.MAGICIAN,
    "exchange": Character.MAGICIAN,
    "destroy": Character.WARLORD,
}


def explain(table: Public, hand: Sequence[District], move: Move) -> Refusal:
    """The refusal for a move that the asked seat was not offered."""
    if table.phase is Phase.TURN:
        refusal = _in_turn(table, hand, move)
    elif table.phase is Phase.TARGET and POWERS.get(move.verb) is table.acting.character:
        refusal = _power(table, move)
    elif move.verb != table.phase:
        refusal = Refusal(Reason.ANSWER_FIRST, phase=table.phase.value)
    else:
        refusal = Refusal(Reason.NOT_IN_PACK) if table.drafting else None
    return refusal or Refusal(Refusal.NOT_OFFERED)


def against_building(table: Public, card: District) -> Refusal | None:
    turn = table.acting
    if not table.may_add(turn.seat, card):
        return Refusal(Reason.DUPLICATE, card=card.key)
    if not turn.builds_left:
        return Refusal(Reason.BUILD_LIMIT)
    if card.cost > table.funds():
        return Refusal(Reason.TOO_DEAR, card=card.key, price=card.cost, funds=table.funds())
    return None if turn.acted else Refusal(Reason.ACTION_FIRST)


def against_attacking(table: Public, owner: Seat) -> Refusal | None:
    if owner == table.acting.seat and not table.settings.warlord_own_city:
        return Refusal(Reason.OWN_CITY)
    if owner == table.round.revealed.get(Character.BISHOP):
        return Refusal(Reason.BISHOP, seat=owner)
    return Refusal(Reason.COMPLETE, seat=owner) if table.complete(owner) else None


def against_using(table: Public, card: District) -> Refusal | None:
    """What stands in the way of the Smithy or the Laboratory."""
    turn, smithy = table.acting, card is District.SMITHY
    if card not in table.players[turn.seat].city:
        return Refusal(Reason.NOT_BUILT, card=card.key, seat=turn.seat)
    if turn.smithy_used if smithy else table.round.laboratory_used:
        return Refusal(Reason.ALREADY_USED, card=card.key)
    if smithy and not table.deck:
        return Refusal(Reason.DECK_EMPTY)
    if smithy and table.funds() < SMITHY_PRICE:
        return Refusal(Reason.CANNOT_PAY, card=card.key, price=SMITHY_PRICE, funds=table.funds())
    return None


def _in_turn(table: Public, hand: Sequence[District], move: Move) -> Refusal | None:
    cards, acted = moves.cards_of(move), table.acting.acted
    lacking = [card for card in cards if cards.count(card) > hand.count(card)]
    not_in_hand = Refusal(Reason.NOT_IN_HAND, card=lacking[0].key) if lacking else None
    match move.verb:
        case "coins" | "draw" if acted:
            return Refusal(Reason.ACTION_TAKEN)
        case "draw" if not table.deck:
            return Refusal(Reason.DECK_EMPTY)
        case "end" if not acted:
            return Refusal(Reason.ACTION_FIRST)
        case "income" if not table.income_due():
            return Refusal(Reason.NO_INCOME)
        case "build" if cards:
            return not_in_hand or against_building(table, cards[0])
        case "smithy" | "laboratory":
            return against_using(table, District(move.verb)) or not_in_hand
        case "exchange":
            return _power(table, move) or not_in_hand
    return _power(table, move) if move.verb in POWERS else None


def _power(table: Public, move: Move) -> Refusal | None:
    turn = table.acting
    if POWERS[move.verb] is not turn.character:
        return Refusal(Reason.OTHER_CHARACTER, character=POWERS[move.verb].key)
    if turn.power_used:
        return Refusal(Reason.POWER_USED)
    if turn.owes_target and len(move.args) == 1 and move.args[0] in CHARACTER_BY_KEY:
        return Refusal(Reason.BAD_TARGET, character=move.args[0])
    for card in moves.cards_of(move):
        for owner in range(len(table.players)):
            if move == moves.destroy(owner, card):
                return against_attacking(table, owner) or _against_destroying(table, owner, card)
    return None


def _against_destroying(table: Public, owner: Seat, card: District) -> Refusal:
    if card not in table.players[owner].city:
        return Refusal(Reason.NOT_BUILT, card=card.key, seat=owner)
    if card is District.KEEP:
        return Refusal(Reason.KEEP)
    price = destruction_price(card)
    return Refusal(Reason.CANNOT_PAY, card=card.key, price=price, funds=table.funds())
