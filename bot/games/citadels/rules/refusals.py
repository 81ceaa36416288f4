"""Why a move is not on offer, worked out from the mover's view so that it tells no secret."""

from collections.abc import Sequence
from enum import StrEnum

from bot.engine import Move, Refusal, Seat
from bot.games.citadels.rules import building, moves
from bot.games.citadels.rules.components import (
    ARTIST_PRICE,
    CHARACTER_BY_KEY,
    DISTRICTS,
    KEEPS,
    MARSHAL_REACH,
    Building,
    Character,
    District,
)
from bot.games.citadels.rules.powers import POWERS, rank_8
from bot.games.citadels.rules.powers.districts import WORKSHOPS
from bot.games.citadels.rules.public import Phase, Public
from bot.games.citadels.rules.turns import QUESTIONS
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
    ONLY_ACTION = "only-action"
    NEVER_BUILDS = "never-builds"
    NEVER_BUILT = "never-built"
    CITY_TOO_LARGE = "city-too-large"
    HAS_ONE = "has-one"
    TOO_GRAND = "too-grand"
    YOURSELF = "yourself"
    EMPTY_HAND = "empty-hand"
    HAS_CROWN = "has-crown"
    NOT_RICHEST = "not-richest"
    STAYS_COMPLETE = "stays-complete"
    BEAUTIFIED = "beautified"
    UNSIGNED = "unsigned"
    CARD_COUNT = "card-count"
    MARK_COUNT = "mark-count"
    SPLIT_INCOME = "split-income"
    OUT_OF_REACH = "out-of-reach"
    NOT_IN_CAST = "not-in-cast"
    BEWITCHED = "bewitched"


USERS = {verb: who for who, power in POWERS.items() for verb in power.verbs}
"""The character whose power each verb is."""
_ANSWERS = {"pick", "discard"} | {
    verb
    for question in QUESTIONS.values()
    for verb in question.verbs
    if verb not in (*USERS, "build")
}


def explain(view: View, move: Move) -> Refusal:
    """The refusal for a move that the asked seat was not offered."""
    table, phase = view.table, view.table.phase
    refusal: Refusal | None = None
    if phase is Phase.TURN:
        refusal = _in_turn(table, view.hand, move)
    elif phase is Phase.TARGET and USERS.get(move.verb) is table.acting.character:
        refusal = _power(table, move)
    elif phase is Phase.TARGET or move.verb not in _verbs(table):
        crowning = phase is Phase.TARGET and table.acting.character is Character.EMPEROR
        refusal = Refusal(Reason.ANSWER_FIRST, phase=(Phase.HEIR if crowning else phase).value)
    elif table.drafting:
        refusal = Refusal(Reason.NOT_IN_PACK, pack=" ".join(who.key for who in view.pack))
    else:
        refusal = _answer(view, move)
    return refusal or Refusal(Refusal.NOT_OFFERED)


def against_building(table: Public, card: District) -> Refusal | None:
    """What stands in the way of a hand card, however it would be paid for."""
    turn = table.acting
    if turn.held_by is not None:
        return Refusal(Reason.ONLY_ACTION)
    if not turn.character.limit:
        return Refusal(Reason.NEVER_BUILDS, character=turn.character.key)
    if misfit := _against_card(table, card):
        return misfit
    if not building.within_limit(turn, card):
        return Refusal(Reason.BUILD_LIMIT)
    if not building.ways(table, card, table.funds(), table.players[turn.seat].cards - 1):
        return _against_price(table, card)
    return None if turn.acted else Refusal(Reason.ACTION_FIRST)


def _against_card(table: Public, card: District) -> Refusal | None:
    turn = table.acting
    if building.fits_city(table, turn.seat, turn.character, card):
        return None
    if table.players[turn.seat].has_room_for(card):
        return Refusal(Reason.DUPLICATE, card=card.key)
    never = card is District.SECRET_VAULT
    return Refusal(Reason.NEVER_BUILT if never else Reason.CITY_TOO_LARGE, card=card.key)


def _against_price(table: Public, card: District) -> Refusal | None:
    turn, funds = table.acting, table.funds()
    player = table.players[turn.seat]
    if (price := player.price(card)) <= funds:
        return None
    in_reach = table.phase is Phase.TURN and not turn.acted and price <= funds + player.action_coins
    reason = Reason.COINS_FIRST if in_reach else Reason.TOO_DEAR
    return Refusal(reason, card=card.key, price=price, funds=funds)


def against_attacking(table: Public, owner: Seat) -> Refusal | None:
    turn = table.acting
    if owner == turn.seat and turn.character is not Character.WARLORD:
        return Refusal(Reason.YOURSELF)
    if owner == turn.seat and not table.settings.warlord_own_city:
        return Refusal(Reason.OWN_CITY)
    if owner == table.playing(Character.BISHOP):
        return Refusal(Reason.BISHOP, seat=owner)
    return Refusal(Reason.COMPLETE, seat=owner) if table.complete(owner) else None


def against_using(table: Public, card: District) -> Refusal | None:
    """What stands in the way of a district that is used once a turn."""
    turn, workshop = table.acting, WORKSHOPS[card]
    if card not in table.players[turn.seat].city:
        return Refusal(Reason.NOT_BUILT, card=card.key, seat=turn.seat)
    if turn.held_by is not None:
        return Refusal(Reason.ONLY_ACTION)
    if workshop.is_used(table):
        return Refusal(Reason.ALREADY_USED, card=card.key)
    if workshop.verb == "smithy" and not table.deck:
        return Refusal(Reason.DECK_EMPTY)
    if workshop.verb == "armory" and table.complete(turn.seat):
        return Refusal(Reason.STAYS_COMPLETE, card=card.key)
    if table.funds() < workshop.price:
        return Refusal(Reason.CANNOT_PAY, card=card.key, price=workshop.price, funds=table.funds())
    return None


def _verbs(table: Public) -> Sequence[str]:
    return (table.phase.value,) if table.drafting else QUESTIONS[table.phase].verbs


def _answer(view: View, move: Move) -> Refusal | None:
    table, cards = view.table, view.table.cards(move)
    match table.phase:
        case Phase.KEEP | Phase.STUDY:
            keeps = table.players[view.me].keeps if table.phase is Phase.KEEP else 1
            return Refusal(Reason.NOT_DRAWN, drawn=" ".join(moves.keys(view.drawn)), count=keeps)
        case Phase.TAKE if cards and cards[0] in view.open_hand:
            return _against_card(table, cards[0]) or _against_price(table, cards[0])
        case Phase.WARRANT if move == moves.CONFISCATE:
            return Refusal(Reason.UNSIGNED)
        case Phase.PAY:
            least, most = building.cards_to_pay(table)
            count = Refusal(Reason.CARD_COUNT, count=min(max(len(cards), least), most))
            return _lacking(view.hand, cards) or count
        case Phase.GIVE:
            return _lacking(view.hand, cards)
        case Phase.BEWITCH if len(move.args) == 1 and move.args[0] in CHARACTER_BY_KEY:
            return Refusal(Reason.BAD_TARGET, character=move.args[0])
        case Phase.HEIR:
            return _against_player(table, view.me, move)
    return None


def _lacking(hand: Sequence[District], cards: Sequence[District]) -> Refusal | None:
    lacking = [card for card in cards if cards.count(card) > hand.count(card)]
    return Refusal(Reason.NOT_IN_HAND, card=lacking[0].key) if lacking else None


def _in_turn(table: Public, hand: Sequence[District], move: Move) -> Refusal | None:
    cards, turn = table.cards(move), table.acting
    if turn.held_by is not None:
        return Refusal(Reason.ONLY_ACTION)
    match move.verb:
        case "coins" | "draw" if turn.acted:
            return Refusal(Reason.ACTION_TAKEN)
        case "draw" if not table.deck:
            return Refusal(Reason.DECK_EMPTY)
        case "end" if not turn.acted:
            return Refusal(Reason.ACTION_FIRST)
        case "income":
            return _against_income(table)
        case "build" if cards:
            return _lacking(hand, cards[:1]) or _against_build(table, cards[0], move)
        case "coins" if move == moves.COINS_AND_END:
            return Refusal(Reason.ENDS_ANYWAY)
        case verb if verb in _ANSWERS:
            return Refusal(Reason.IN_TURN, character=turn.character.key)
        case "exchange":
            return _power(table, move) or _lacking(hand, cards)
        case "armory" if table.revised:
            return against_using(table, District.ARMORY) or _against_armory(table, move)
    if (card := DISTRICTS[table.settings.edition].get(move.verb)) and card in WORKSHOPS:
        return against_using(table, card) or _lacking(hand, cards)
    return _power(table, move) if move.verb in USERS else None


def _against_build(table: Public, card: District, move: Move) -> Refusal | None:
    refusal = against_building(table, card)
    if refusal or moves.way_of(move):
        return refusal
    needless_end = Refusal(Reason.ENDS_ANYWAY) if move == moves.BUILD_AND_END[card] else None
    return _against_price(table, card) or needless_end


def _against_income(table: Public) -> Refusal | None:
    if not table.income_due():
        return Refusal(Reason.NO_INCOME)
    ways = POWERS[table.acting.character].incomes(table)
    if not ways:
        return Refusal(Reason.DECK_EMPTY)
    return None if moves.INCOME in ways else Refusal(Reason.SPLIT_INCOME, most=len(ways) - 1)


def _power(table: Public, move: Move) -> Refusal | None:
    turn = table.acting
    if USERS[move.verb] not in table.cast:
        return Refusal(Reason.NOT_IN_CAST, character=USERS[move.verb].key)
    if USERS[move.verb] is not turn.character:
        return Refusal(Reason.OTHER_CHARACTER, character=USERS[move.verb].key)
    if turn.power_used:
        return Refusal(Reason.POWER_USED)
    match move.verb:
        case "kill" | "rob" | "warrants" | "threats":
            return _against_naming(table, move)
        case "destroy" | "seize" | "trade":
            return _against_rank_8(table, move)
        case "study" | "navigate" if not table.deck:
            return Refusal(Reason.DECK_EMPTY)
        case "beautify" if len(move.args) == len(table.cards(move)) == 1:
            return _against_beautifying(table, table.cards(move)[0])
    return _against_player(table, turn.seat, move)


def _against_naming(table: Public, move: Move) -> Refusal | None:
    offered = POWERS[table.acting.character].offers(table, 0)
    allowed = {word for each in offered for word in each.args}
    if wrong := [word for word in move.args if word in CHARACTER_BY_KEY and word not in allowed]:
        who = CHARACTER_BY_KEY[wrong[0]]
        reason = Reason.BEWITCHED if who is table.round.bewitched else Reason.BAD_TARGET
        return Refusal(reason if who in table.cast else Reason.NOT_IN_CAST, character=who.key)
    count = len(offered[0].args)
    return Refusal(Reason.MARK_COUNT, count=count) if count > 1 else None


def _seat_in(table: Public, words: Sequence[str]) -> Seat | None:
    seats = range(len(table.players))
    return next((seat for seat in seats if moves.seat_word(seat) in words), None)


def _against_player(table: Public, mover: Seat, move: Move) -> Refusal | None:
    if (seat := _seat_in(table, move.args[:1])) is None:
        return None
    if seat == mover:
        return Refusal(Reason.OWN_HAND if move.verb == "swap" else Reason.YOURSELF)
    if move.verb == "crown" and seat == table.crown:
        return Refusal(Reason.HAS_CROWN, seat=seat)
    if move.verb == "alms":
        return Refusal(Reason.NOT_RICHEST)
    needs_cards = move.verb in ("spy", "look") or move.args[1:] == ("card",)
    empty = needs_cards and not table.players[seat].cards
    return Refusal(Reason.EMPTY_HAND, seat=seat) if empty else None


def _against_beautifying(table: Public, card: District) -> Refusal | None:
    seat, funds = table.acting.seat, table.funds()
    if card not in table.players[seat].city:
        return Refusal(Reason.NOT_BUILT, card=card.key, seat=seat)
    if Building(card) not in table.players[seat].buildings:
        return Refusal(Reason.BEAUTIFIED, card=card.key)
    too_poor = Refusal(Reason.CANNOT_PAY, card=card.key, price=ARTIST_PRICE, funds=funds)
    return too_poor if funds < ARTIST_PRICE else None


def _target_in(table: Public, move: Move) -> rank_8.Target | None:
    """The seat and district of a move that is well formed, legal or not."""
    size = 3 if move.verb == "trade" else 2
    if len(move.args) != size or _seat_in(table, move.args[-2:-1]) is None:
        return None
    return rank_8.target_of(table, move.args) if len(table.cards(move)) == size - 1 else None


def _missing(table: Public, owner: Seat, built: Building) -> Refusal | None:
    if built in table.players[owner].buildings:
        return None
    if built.card in table.players[owner].beautified:
        return Refusal(Reason.BEAUTIFIED, card=built.card.key)
    return Refusal(Reason.NOT_BUILT, card=built.card.key, seat=owner)


def _against_armory(table: Public, move: Move) -> Refusal | None:
    if (target := _target_in(table, move)) is None:
        return None
    complete = Refusal(Reason.COMPLETE, seat=target[0])
    return complete if table.complete(target[0]) else _missing(table, *target)


def _against_rank_8(table: Public, move: Move) -> Refusal | None:
    if (target := _target_in(table, move)) is None:
        return None
    (owner, built), seat = target, table.acting.seat
    if refusal := against_attacking(table, owner) or _missing(table, owner, built):
        return refusal
    if any(card in KEEPS for card in table.cards(move)):
        return Refusal(Reason.OUT_OF_REACH if table.revised else Reason.KEEP)
    if move.verb == "destroy":
        price = rank_8.destruction_price(table, owner, built)
    elif built.card in table.players[seat].city:
        return Refusal(Reason.DUPLICATE, card=built.card.key)
    elif move.verb == "seize":
        if built.cost > MARSHAL_REACH:
            return Refusal(Reason.TOO_GRAND, card=built.card.key)
        price = rank_8.seizure_price(table, owner, built)
    else:
        own = table.building(move.args[0])
        if refusal := _against_giving(table, own, owner, built):
            return refusal
        price = rank_8.trade_price(table, own, owner, built)
    return Refusal(Reason.CANNOT_PAY, card=built.card.key, price=price, funds=table.funds())


def _against_giving(table: Public, own: Building, owner: Seat, built: Building) -> Refusal | None:
    seat = table.acting.seat
    if own.card in table.players[owner].city:
        return Refusal(Reason.HAS_ONE, card=own.card.key, seat=owner)
    if not table.stays_complete(seat, own, built.card):
        return Refusal(Reason.STAYS_COMPLETE, card=own.card.key)
    return _missing(table, seat, own)
