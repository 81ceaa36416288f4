"""Why a move is not on offer, worked out from the mover's view so that it tells no secret."""

from collections.abc import Sequence
from enum import StrEnum

from bot.engine import Move, Refusal, Seat
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import (
    ACTION_COINS,
    CHARACTER_BY_KEY,
    SMITHY_PRICE,
    Character,
    District,
    destruction_price,
)
from bot.games.citadels.rules.public import Phase, Public
from bot.games.citadels.rules.view import View


class Reason(StrEnum):
    ANSWER_FIRST = "answer-first"
    NOT_IN_PACK = "not-in-pack"
    NOT_DRAWN = "not-drawn"
    IN_TURN = "in-turn"
    ENDS_ANYWAY = "ends-anyway"
    OWN_HAND = "own-hand"
    COINS_FIRST = "coins-first"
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


def explain(view: View, move: Move) -> Refusal:
    """The refusal for a move that the asked seat was not offered."""
    table = view.table
    refusal: Refusal | None = None
    if table.phase is Phase.TURN:
        refusal = _in_turn(table, view.hand, move)
    elif table.phase is Phase.TARGET and POWERS.get(move.verb) is table.acting.character:
        refusal = _power(table, move)
    elif move.verb != table.phase:
        refusal = Refusal(Reason.ANSWER_FIRST, phase=table.phase.value)
    elif table.drafting:
        refusal = Refusal(Reason.NOT_IN_PACK, pack=" ".join(who.key for who in view.pack))
    elif table.phase is Phase.KEEP:
        keeps = table.players[view.me].keeps
        refusal = Refusal(Reason.NOT_DRAWN, drawn=" ".join(view.drawn), count=keeps)
    return refusal or Refusal(Refusal.NOT_OFFERED)


def against_building(table: Public, card: District) -> Refusal | None:
    turn = table.acting
    if not table.may_add(turn.seat, card):
        return Refusal(Reason.DUPLICATE, card=card.key)
    if not turn.builds_left:
        return Refusal(Reason.BUILD_LIMIT)
    if card.cost > table.funds():
        in_reach = not turn.acted and card.cost <= table.funds() + ACTION_COINS
        reason = Reason.COINS_FIRST if in_reach else Reason.TOO_DEAR
        return Refusal(reason, card=card.key, price=card.cost, funds=table.funds())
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
            needless_end = move == moves.BUILD_AND_END[cards[0]]
            refusal = not_in_hand or against_building(table, cards[0])
            return refusal or (Refusal(Reason.ENDS_ANYWAY) if needless_end else None)
        case "coins" if move == moves.COINS_AND_END:
            return Refusal(Reason.ENDS_ANYWAY)
        case "pick" | "discard" | "keep" | "graveyard":
            return Refusal(Reason.IN_TURN, character=table.acting.character.key)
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
    if move == moves.swap(turn.seat):
        return Refusal(Reason.OWN_HAND)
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
