"""What the shared suite needs to know about the secrets of Citadels.

Who knows what is worked out here afresh, without `view` or `imagine`.
"""

from collections import Counter
from itertools import combinations
from random import Random

from msgspec.structs import replace

from bot.engine import Move, Seat
from bot.games.citadels.rules import draft, moves
from bot.games.citadels.rules.components import Character, District, card_order
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.state import State

SWAPS = 30


def redeal(state: State, viewer: Seat | None, rng: Random) -> None:
    _redeal_districts(state, viewer, rng)
    _redeal_characters(state, viewer, rng)
    _redeal_marks(state, viewer, rng)


def _redeal_districts(state: State, viewer: Seat | None, rng: Random) -> None:
    table, turn = state.table, state.table.turn
    looking = turn.others if turn and turn.seat == viewer and table.phase is Phase.TAKE else ()
    hands = [
        hand for seat, hand in enumerate(state.hands) if seat != viewer and seat not in looking
    ]
    drawn = list(state.drawn) if turn and turn.seat != viewer else []
    exhibits = [[card] for card in state.exhibits]
    foreign = [place for place, by in zip(exhibits, table.exhibits, strict=True) if by != viewer]
    places = [*hands, *state.deck.layers, drawn, *foreign]
    shown = [District.SECRET_VAULT] if table.vault is not None else []
    unseen = [card for place in places for card in place if card not in shown]
    rng.shuffle(unseen)
    for place in places:
        place[:] = sorted(
            (card if card in shown else unseen.pop() for card in place), key=card_order
        )
    state.drawn = tuple(drawn) or state.drawn
    state.exhibits = tuple(card for (card,) in exhibits)
    state.glimpses = tuple(
        seen
        if seen.seat == viewer
        else replace(seen, cards=tuple(rng.sample(table.all_cards, len(seen.cards))))
        for seen in state.glimpses
    )


def _redeal_marks(state: State, viewer: Seat | None, rng: Random) -> None:
    this = state.table.round
    if this.warrants and viewer != _placer(state, Character.MAGISTRATE):
        state.signed = rng.choice(this.warrants.possible)
    if this.threats and viewer != _placer(state, Character.BLACKMAILER):
        state.real_threat = rng.choice(this.threats.possible)


def _placer(state: State, who: Character) -> Seat | None:
    return draft.holder(state, Character.WITCH if who is state.table.round.bewitched else who)


def _redeal_characters(state: State, viewer: Seat | None, rng: Random) -> None:
    """Let two characters trade places, again and again, wherever the viewer could not tell."""
    known = _known_of_the_draft(state, viewer)
    in_play = [who for who in state.table.cast if who not in state.table.round.face_up]
    for _ in range(SWAPS):
        before = state.face_down, state.taken, state.traded
        one, other = rng.sample(in_play, 2)
        traded = {one: other, other: one}
        state.face_down = traded.get(state.face_down, state.face_down)
        state.taken = [traded.get(who, who) for who in state.taken]
        state.traded = tuple(traded.get(who, who) for who in state.traded)
        if _known_of_the_draft(state, viewer) != known:
            state.face_down, state.taken, state.traded = before


def _known_of_the_draft(state: State, viewer: Seat | None) -> object:
    table = state.table
    own = [step for step, (seat, _) in enumerate(draft.steps(table)) if seat == viewer]
    packs = [
        (draft.pack(state, step), state.taken[step : step + 1])
        for step in own
        if step <= len(state.taken)
    ]
    silenced = table.round.killed if table.turn else None
    called = [who for who in table.cast[: table.called] if who is not silenced]
    swapped = state.traded if viewer in table.round.theater else ()
    return packs, [draft.holder(state, who) for who in called], swapped


def check_conserved(state: State) -> None:
    table, site = state.table, state.table.turn and state.table.turn.site
    cities = [player.city for player in table.players]
    between = filter(None, [table.rubble, site.card if site else None])
    places = [*state.hands, *cities, state.deck.cards(), state.drawn, state.exhibits, between]
    assert Counter(card for place in places for card in place) == Counter(table.all_cards)
    assert [player.cards for player in table.players] == list(map(len, state.hands))
    assert table.deck == len(state.deck) and len(table.exhibits) == len(state.exhibits)
    assert not state.exhibits or table.owner(District.MUSEUM) is not None
    assert table.pot >= 0 and all(player.coins >= 0 for player in table.players)
    assert all(Counter(player.beautified) <= Counter(player.city) for player in table.players)
    assert table.first_complete is None or table.complete(table.first_complete)
    assert table.final_round == any(map(table.complete, range(len(cities))))
    out, before_the_last = [*table.round.face_up, *state.taken], len(table.cast) - 2
    assert len(set(out)) == len(out) and state.face_down not in out[:before_the_last]
    duplicates = table.settings.allow_duplicates or District.QUARRY in table.uniques
    unique = all(len(set(city)) == len(city) for city in cities)
    assert unique or duplicates or Character.WIZARD in table.cast


def disguises(state: State, seat: Seat, move: Move, viewer: Seat | None) -> list[Move]:
    table, hand = state.table, state.hands[seat]
    if viewer == seat or (table.final_round and District.SECRET_VAULT in table.uniques):
        return []
    if move.verb in ("pick", "discard"):
        step = table.round.drafted
        later = [drafter for drafter, _ in draft.steps(table)[step + 1 :]]
        if draft.BY_CHANCE in later[:1] or (draft.BY_CHANCE in later and viewer is not None):
            return []  # what leaves the pack by chance depends on what is in it
        if not later or viewer == later[0]:  # the ranks are called, or the viewer gets the pack
            return []
        others = [Move(move.verb, (who.key,)) for who in draft.pack(state, step)]
    elif move.verb == "keep":
        others = [moves.keep(cards) for cards in combinations(state.drawn, len(move.args))]
    elif move.verb in ("laboratory", "museum"):
        others = [Move(move.verb, (card.key,)) for card in hand]
    elif move.verb == "exchange":
        others = [moves.exchange(hand[: len(move.args)]), moves.exchange(hand[-len(move.args) :])]
    else:
        others = _revised_disguises(state, move, viewer)
    # A card that goes under a short deck may come straight back up into the viewer's hand.
    return [other for other in others if other != move and (table.drafting or table.deck > 4)]


def _revised_disguises(state: State, move: Move, viewer: Seat | None) -> list[Move]:
    if (turn := state.table.turn) is None or viewer in turn.others:
        return []
    hand = state.hands[turn.seat]
    if move.verb in ("warrants", "threats"):
        marked = [who for who in state.table.cast if who.key in move.args]
        return [
            moves.naming(move.verb, true, *(who for who in marked if who is not true))
            for true in marked
        ]
    if move.verb == "take":
        return [moves.TAKE[card] for card in state.hands[turn.others[0]]]
    if move.verb == "give":
        return [Move("give", (move.args[0], card.key)) for card in hand]
    if move.verb == "pay" and (
        state.table.site.lender is None or viewer != state.table.site.lender
    ):
        return [moves.pay(hand[: len(move.args)]), moves.pay(hand[-len(move.args) :])]
    return []


def secret(state: State, viewer: Seat | None) -> object:
    hands = [list(hand) for seat, hand in enumerate(state.hands) if seat != viewer]
    return hands, state.deck.cards(), state.face_down, state.signed, state.real_threat
