"""How `normal` chooses. Each branch returns its move with the reason that led to it."""

from bot.engine import Advice, Chance, Decision, Move
from bot.games.citadels.policy import appraisal, bluffing, power_advice, tactics
from bot.games.citadels.policy.why import Why
from bot.games.citadels.rules import moves, powers
from bot.games.citadels.rules.components import (
    ACTION_COINS,
    CHARACTER_BY_KEY,
    Character,
    District,
)
from bot.games.citadels.rules.powers import rank_8
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.view import View

_DODGES = {Character.ASSASSIN: Why.DODGE_ASSASSIN, Character.THIEF: Why.DODGE_THIEF}
_HUNTS = {Character.ASSASSIN: Why.KILL, Character.THIEF: Why.ROB, Character.WITCH: Why.BEWITCH}


def advise(view: View, decision: Decision, chance: Chance) -> Advice:
    table = view.table
    match table.phase:
        case Phase.TURN:
            return _turn_step(view, decision, chance)
        case Phase.PICK:
            return _pick(view, chance)
        case Phase.DISCARD:
            return Advice(moves.DISCARD[tactics.denials(view, view.pack, chance)[0]], Why.DENY)
        case Phase.KEEP | Phase.STUDY:
            return _keep(view)
        case Phase.TARGET | Phase.BEWITCH:
            return target(view, chance)
        case phase if phase is not Phase.GRAVEYARD:
            return power_advice.ANSWERS[phase](view, decision, chance)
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
        hunter = view.table.cast[not killing]
        facts = {"character": richest.key, "hunter": hunter.key}
        return Advice(moves.PICK[chosen], _DODGES.get(hunter, Why.DODGE), facts)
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


def target(view: View, chance: Chance) -> Advice:
    hunter = view.table.acting.character
    if hunter is Character.EMPEROR:
        return power_advice.crown(view, view.me)
    move = tactics.victim(view, hunter, chance)
    if (named := CHARACTER_BY_KEY.get(move.args[0])) is None:
        return Advice(move, Why.NO_TARGET)
    seat = bluffing.likeliest_holder(view, hunter, named)
    return Advice(move, _HUNTS.get(hunter, Why.MARK), {"character": named.key, "seat": seat})


def _keep(view: View) -> Advice:
    table, seat = view.table, view.me
    best = tactics.best_cards(view, view.drawn, table.funds())
    count = table.players[seat].keeps if table.phase is Phase.KEEP else 1
    rival = max(best[count:], key=lambda card: card.points)
    if not all(table.players[seat].has_room_for(card) for card in (best[0], rival)):
        why = Why.KEEP_BEST
    elif tactics.is_new(view, best[0]) and not tactics.is_new(view, rival):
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
    own, other = (appraisal.effect_worth(view.table, view.me, c) for c in (card, rival))
    return Why.EFFECT if own > other else by_points


def _turn_step(view: View, decision: Decision, chance: Chance) -> Advice:
    table = view.table
    turn, funds = table.acting, table.funds()
    if turn.held_by is not None:
        return _action(view, funds)
    if turn.owes_target:
        return target(view, chance)
    magician = turn.character is Character.MAGICIAN and not turn.power_used
    if magician and (spell := tactics.magic(view)):
        if spell.verb == "swap":
            return Advice(spell, Why.SWAP, {"seat": moves.seat_of(spell.args[0])})
        return _spare(view, spell)
    if chore := _workshop(view, funds):
        return chore
    if table.revised and (early := power_advice.first(power_advice.EARLY, view, decision)):
        return early
    if not turn.acted:
        return _action(view, funds)
    if table.revised and (special := power_advice.before_building(view, decision)):
        return special
    if card := tactics.next_build(view, funds, turn.builds_left):
        return _build(view, card, funds)
    late = power_advice.first(power_advice.LATE, view, decision) if table.revised else None
    return late or _last_step(view, funds)


def _spare(view: View, move: Move) -> Advice:
    card = view.table.cards(move)[0]
    second = view.table.players[view.me].has_room_for(card)
    return Advice(move, Why.SPARE_CARDS if second else Why.LEAST_WANTED, {"card": card.key})


def _workshop(view: View, funds: int) -> Advice | None:
    table = view.table
    ready = {workshop.verb: workshop for workshop in powers.ready_workshops(table, funds)}
    if "laboratory" in ready and (spare := tactics.spare_cards(view)):
        return _spare(view, moves.LABORATORY[spare[0]])
    if "smithy" in ready and funds >= ready["smithy"].price + 2:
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
    player, turn = table.players[view.me], table.acting
    builds = int(turn.builds_left > 0 and turn.held_by is None)
    card = tactics.next_build(view, funds + player.action_coins, builds)
    if card is not None and player.price(card) > funds:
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
        free = not rank_8.destruction_price(table, *rank_8.target_of(table, attack.args))
        paid = Why.RAZE_LAST_ROUND if table.final_round else Why.RAZE_LEADER
        return Advice(
            attack, Why.RAZE_FREE if free else paid, {"seat": moves.seat_of(attack.args[0])}
        )
    if turn.builds_left and tactics.affordable(view, funds):
        leader = max(table.others(view.me), key=lambda seat: appraisal.lead(table, seat))
        return Advice(moves.END, Why.WOULD_LOSE, {"seat": leader})
    if armed and rank_8.demolitions(table, view.me, funds):
        return Advice(moves.END, Why.RAZE_TOO_DEAR)
    return Advice(moves.END, Why.NOTHING_LEFT)
