"""How `normal` chooses. Each branch returns its move with the reason that led to it."""

from enum import StrEnum, auto

from bot.engine import Advice, Chance, Decision
from bot.games.citadels.policy import appraisal, bluffing, tactics
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import (
    ACTION_COINS,
    CHARACTER_BY_KEY,
    SMITHY_PRICE,
    Character,
    District,
    destruction_price,
)
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.view import View


class Why(StrEnum):
    INCOME = auto()
    POWER = auto()
    FULL_PURSES = auto()
    FULLER_HAND = auto()
    FEW_CARDS = auto()
    MORE_BUILDS = auto()
    DODGE_ASSASSIN = auto()
    DODGE_THIEF = auto()
    DENY = auto()
    KILL = auto()
    ROB = auto()
    NO_TARGET = auto()
    SWAP = auto()
    SPARE_CARDS = auto()
    NO_CARDS = auto()
    COINS_TO_SPARE = auto()
    DECK_EMPTY = auto()
    COINS_TO_BUILD = auto()
    COINS_TO_SAVE = auto()
    KEEP_BEST = auto()
    KEEP_USABLE = auto()
    KEEP_AFFORDABLE = auto()
    FINISH = auto()
    ONLY_BUILD = auto()
    MOST_POINTS = auto()
    NEW_COLOUR = auto()
    EFFECT = auto()
    WOULD_LOSE = auto()
    RAZE_FREE = auto()
    RAZE_LAST_ROUND = auto()
    RAZE_LEADER = auto()
    RAZE_TOO_DEAR = auto()
    NOTHING_LEFT = auto()
    RUBBLE_WANTED = auto()
    RUBBLE_UNWANTED = auto()


def advise(view: View, decision: Decision, chance: Chance) -> Advice:
    table = view.table
    match table.phase:
        case Phase.TURN:
            return _turn_step(view, chance)
        case Phase.PICK:
            return _pick(view, chance)
        case Phase.DISCARD:
            return Advice(moves.DISCARD[tactics.denials(view, view.pack, chance)[0]], Why.DENY)
        case Phase.KEEP:
            return _keep(view)
        case Phase.TARGET:
            return _target(view, chance)
    if table.rubble is not None and tactics.wants_rubble(view, table.rubble):
        return Advice(moves.RECOVER, Why.RUBBLE_WANTED)
    return Advice(moves.DECLINE, Why.RUBBLE_UNWANTED)


def _pick(view: View, chance: Chance) -> Advice:
    prospects = bluffing.prospects(view, view.pack)
    chosen = tactics.ranked({c: its.net for c, its in prospects.items()}, chance)[0]
    richest = max(prospects, key=lambda c: prospects[c].gain)
    own, other = prospects[chosen], prospects[richest]
    if other.gain > own.gain:
        killing = other.killing - own.killing >= other.robbing - own.robbing
        why = Why.DODGE_ASSASSIN if killing else Why.DODGE_THIEF
        return Advice(moves.PICK[chosen], why, {"character": richest.key})
    return Advice(moves.PICK[chosen], _attraction(view, chosen), {"character": chosen.key})


def _attraction(view: View, character: Character) -> Why:
    """The largest part of `appraisal.character_worth`."""
    table, seat = view.table, view.me
    player, hand = table.players[seat], appraisal.usable(table, seat, view.hand)
    rivals = [table.players[other] for other in table.others(seat)]
    if player.income(character):
        return Why.INCOME
    if character is Character.THIEF and any(rival.coins for rival in rivals):
        return Why.FULL_PURSES
    if character is Character.MAGICIAN and any(rival.cards > len(hand) for rival in rivals):
        return Why.FULLER_HAND
    if character is Character.ARCHITECT and len(hand) <= 1:
        return Why.FEW_CARDS
    if character is Character.ARCHITECT and appraisal.extra_builds(
        player.coins + ACTION_COINS, hand
    ):
        return Why.MORE_BUILDS
    return Why.POWER


def _target(view: View, chance: Chance) -> Advice:
    hunter = view.table.acting.character
    move = tactics.victim(view, hunter, chance)
    if (target := CHARACTER_BY_KEY.get(move.args[0])) is None:
        return Advice(move, Why.NO_TARGET)
    why = Why.KILL if hunter is Character.ASSASSIN else Why.ROB
    seat = bluffing.likeliest_holder(view, hunter, target)
    return Advice(move, why, {"character": target.key, "seat": seat})


def _keep(view: View) -> Advice:
    table, seat = view.table, view.me
    best = tactics.best_cards(view, view.drawn, table.funds())
    count = table.players[seat].keeps
    rival = max(best[count:], key=lambda card: card.points)
    if tactics.is_new(view, best[0]) and not tactics.is_new(view, rival):
        why = Why.KEEP_USABLE
    elif appraisal.card_worth(table, seat, rival) > appraisal.card_worth(table, seat, best[0]):
        why = Why.KEEP_AFFORDABLE if tactics.is_new(view, rival) else Why.KEEP_BEST
    else:
        why = _merit(view, best[0], rival, Why.KEEP_BEST)
    card = rival if why in (Why.KEEP_USABLE, Why.KEEP_AFFORDABLE) else best[0]
    return Advice(moves.keep(best[:count]), why, {"card": card.key})


def _merit(view: View, card: District, rival: District, by_points: Why) -> Why:
    """The part of `appraisal.card_worth` that put a card above a rival."""
    if card.points > rival.points or not view.table.may_add(view.me, card):
        return by_points
    colours = {built.colour for built in view.table.players[view.me].city}
    if card.colour not in colours and rival.colour in colours:
        return Why.NEW_COLOUR
    return Why.EFFECT if appraisal.perk(card) > appraisal.perk(rival) else by_points


def _turn_step(view: View, chance: Chance) -> Advice:
    table = view.table
    turn, funds = table.acting, table.funds()
    if turn.owes_target:
        return _target(view, chance)
    magician = turn.character is Character.MAGICIAN and not turn.power_used
    if magician and (spell := tactics.magic(view)):
        if spell.verb == "swap":
            return Advice(spell, Why.SWAP, {"seat": moves.seat_of(spell.args[0])})
        return Advice(spell, Why.SPARE_CARDS, {"card": spell.args[0]})
    if chore := _workshop(view, funds):
        return chore
    if not turn.acted:
        return _action(view, funds)
    if card := tactics.next_build(view, funds, turn.builds_left):
        return _build(view, card, funds)
    return _last_step(view, funds)


def _workshop(view: View, funds: int) -> Advice | None:
    table = view.table
    if table.laboratory_ready() and (spare := tactics.spare_cards(view)):
        return Advice(moves.LABORATORY[spare[0]], Why.SPARE_CARDS, {"card": spare[0].key})
    if table.smithy_ready(funds) and funds >= SMITHY_PRICE + 2:
        usable = appraisal.usable(table, view.me, view.hand)
        return None if usable else Advice(moves.SMITHY, Why.NO_CARDS)
    return None


def _action(view: View, funds: int) -> Advice:
    table = view.table
    cards = appraisal.usable(table, view.me, view.hand)
    if tactics.wants_cards(view, funds):
        return Advice(moves.DRAW, Why.COINS_TO_SPARE if cards else Why.NO_CARDS)
    if not table.deck:
        return Advice(moves.COINS, Why.DECK_EMPTY)
    card = tactics.next_build(view, funds + ACTION_COINS, 1)
    if card is not None and card.cost > funds:
        return Advice(moves.COINS, Why.COINS_TO_BUILD, {"card": card.key})
    dearest = max(cards, key=lambda card: card.cost)
    return Advice(moves.COINS, Why.COINS_TO_SAVE, {"card": dearest.key})


def _build(view: View, card: District, funds: int) -> Advice:
    others = [other for other in tactics.affordable(view, funds) if other is not card]
    if tactics.best_finish(view, funds, view.table.acting.builds_left):
        why = Why.FINISH
    elif others:
        why = _merit(view, card, max(others, key=lambda other: other.points), Why.MOST_POINTS)
    else:
        why = Why.ONLY_BUILD
    return Advice(moves.BUILD[card], why, {"card": card.key})


def _last_step(view: View, funds: int) -> Advice:
    table = view.table
    turn = table.acting
    armed = turn.character is Character.WARLORD and not turn.power_used
    if armed and (attack := tactics.demolition(view, funds)):
        free = not destruction_price(moves.cards_of(attack)[0])
        paid = Why.RAZE_LAST_ROUND if table.final_round else Why.RAZE_LEADER
        return Advice(
            attack, Why.RAZE_FREE if free else paid, {"seat": moves.seat_of(attack.args[0])}
        )
    if turn.builds_left and tactics.affordable(view, funds):
        leader = max(table.others(view.me), key=lambda seat: appraisal.lead(table, seat))
        return Advice(moves.END, Why.WOULD_LOSE, {"seat": leader})
    if armed and table.targets(view.me, funds):
        return Advice(moves.END, Why.RAZE_TOO_DEAR)
    return Advice(moves.END, Why.NOTHING_LEFT)
