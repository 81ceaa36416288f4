"""In games with random casts, every card's power comes to be used."""

import pytest

from bot.engine import FastChance, random_move
from bot.games.citadels.rules import casts, kit, moves, scoring
from bot.games.citadels.rules import events as ev
from bot.games.citadels.rules.components import Character, Colour, District
from bot.games.citadels.rules.game import RULES
from bot.games.citadels.rules.powers import POWERS

pytestmark = pytest.mark.slow

_USERS = {verb: who.key for who, power in POWERS.items() for verb in power.verbs}
_BY_EVENT = {
    ev.Resumed: "witch",
    ev.Confiscated: "magistrate",
    ev.Robbed: "thief",
    ev.VictimShown: "assassin",
    ev.Bribed: "blackmailer",
    ev.BoughtCoins: "cardinal",
    ev.MerchantPaid: "merchant",
    ev.ArchitectDrew: "architect",
    ev.YouTraded: "theater",
    ev.PaidInCards: "thieves-den",
    ev.VaultShown: "secret-vault",
}


def at_work(before, move, events, after):
    """The keys of the cards that made a difference to this step."""
    for event in events:
        yield _BY_EVENT.get(type(event))
        if isinstance(event, ev.Gained | ev.DistrictPaid):
            yield (event.by if isinstance(event, ev.Gained) else event.card).key
        elif isinstance(event, ev.Crowned):
            yield after.cast[3].key
    if before.turn is not None:
        yield from _in_a_turn(before, move, events)
    if after.phase == "over":
        for seat, player in enumerate(after.players):
            yield from (card.key for card in player.city if _adds_points(after, seat, card))


def _in_a_turn(table, move, events):
    turn, player = table.turn, table.players[table.turn.seat]
    if move.verb in ("smithy", "laboratory", "museum", "armory"):
        yield move.verb
    elif (move.verb in _USERS and not turn.character.names_target) or move.verb == "crown":
        yield _USERS[move.verb]
    if move.verb == "build":
        card, way = table.card(move.args[0]), moves.way_of(move)
        yield {"framework": "framework", "over": "necropolis"}.get(way)
        yield "factory" * (not way and player.price(card) < card.cost)
        yield "quarry" * (card in player.city and turn.character is not Character.WIZARD)
        if turn.builds_left == 0 and table.phase == "turn":
            yield "stables" if card is District.STABLES else "trader"
    for event in events:
        match event:
            case ev.TookCoins(coins=3):
                yield "gold-mine"
            case ev.Drew(count=count, kept=kept):
                yield from ("observatory" * (count == 3), "library" * (kept > 1))
            case ev.Collected(seat=turn.seat, coins=coins) if move.verb == "income":
                own = sum(card.colour is turn.character.colour for card in player.city)
                yield "school-of-magic" * (coins > own)
            case ev.Destroyed(card=card, price=price) if not table.players[event.owner].beautified:
                yield "great-wall" * (price == card.cost)
    yield from _spared(table, move)


def _spared(table, move):
    """The Bishop and the Keep work when a Warlord, who could pay, is not offered them."""
    if move.verb == "destroy" and table.funds() >= 5:
        offered = POWERS[Character.WARLORD].offers(table, table.funds())
        if (bishop := table.playing(Character.BISHOP)) is not None and table.players[bishop].city:
            yield "bishop" * all(moves.seat_of(each.args[0]) != bishop for each in offered)
        if (owner := table.owner(District.REVISED_KEEP)) not in (None, bishop):
            yield "keep" * (
                not table.complete(owner) and all("keep" not in m.args for m in offered)
            )


def _adds_points(table, seat, card):
    if card.colour is not Colour.PURPLE or card in table.players[seat].beautified:
        return False
    other = table.copy()
    city = other.players[seat].city
    other.players[seat].city = tuple(District.REVISED_KEEP if c is card else c for c in city)
    return scoring.total(table, seat) - card.cost > scoring.total(other, seat) - 3


def test_every_card_is_seen_at_work():
    seen = set()
    for seed in range(210):
        seats, chance = 2 + seed % 7, FastChance(seed)
        state, _ = RULES.start(seats, RULES.settle(seats, {"cast": "random"}), chance)
        while decisions := RULES.decisions(state):
            move, before = random_move(decisions[0], chance), state.table.copy()
            events = RULES.play(state, decisions[0].seat, move, chance).events
            seen.update(at_work(before, move, events, state.table))
        kit.check_conserved(state)
    assert {card.key for card in (*Character, *casts.UNIQUES)} - seen == set()
