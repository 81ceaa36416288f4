"""The Magician, the Wizard and the Seer."""

from collections.abc import Sequence

from bot.engine import Move, Seat, Subset
from bot.games.citadels.rules import building, events, moves
from bot.games.citadels.rules.components import Character, District, card_order
from bot.games.citadels.rules.play import Play
from bot.games.citadels.rules.powers.base import Power, Powers, Question, Questions
from bot.games.citadels.rules.public import Phase, Public
from bot.games.citadels.rules.state import Glimpse, State


class Magician(Power):
    verbs = ("swap", "exchange")

    def offers(self, table: Public, funds: int) -> Sequence[Move]:
        return [moves.swap(other) for other in table.others(table.acting.seat)]

    def subset(self, table: Public, hand: Sequence[District]) -> Subset | None:
        return Subset("exchange", moves.keys(hand), 1, len(hand)) if hand else None

    def keeps_turn_open(self, table: Public, funds: int) -> bool:
        return any(player.cards for player in table.players)

    def use(self, play: Play, move: Move) -> None:
        if move.verb == "swap":
            self._swap(play, moves.seat_of(move.args[0]))
            return
        cards = tuple(sorted(play.table.cards(move), key=card_order))
        gave = play.return_cards(cards)
        play.tell(events.Exchanged(play.seat, len(cards)), gave, play.gain(play.seat, len(cards)))

    def _swap(self, play: Play, other: Seat) -> None:
        play.final, play.table.round.swapped = True, other
        gave, got = tuple(play.state.hands[play.seat]), tuple(play.state.hands[other])
        play.tell(events.Swapped(play.seat, other, len(gave), len(got)))
        for seat, old, new in (play.seat, gave, got), (other, got, gave):
            play.state.set_hand(seat, new)
            play.tell(events.YouGave(old, seen_by=(seat,)), events.YouGot(new, seen_by=(seat,)))


class Wizard(Power):
    """His duplicates are in `building.fits_city`."""

    verbs = ("look",)

    def offers(self, table: Public, funds: int) -> Sequence[Move]:
        return [moves.towards("look", seat) for seat in table.holding_cards(table.acting.seat)]

    def use(self, play: Play, move: Move) -> None:
        other = moves.seat_of(move.args[0])
        play.table.phase, play.turn.others = Phase.TAKE, (other,)
        play.tell(events.Looked(play.seat, other), play.look_at(other))


class Take(Question):
    verbs = ("take", "build")

    def offers(self, state: State) -> Sequence[Move]:
        table, turn = state.table, state.table.acting
        seen = dict.fromkeys(state.hands[turn.others[0]])
        funds, spare = table.funds(), table.players[turn.seat].cards
        builds = [move for card in seen for move in building.ways(table, card, funds, spare)]
        return [*(moves.TAKE[card] for card in seen), *builds]

    def answer(self, play: Play, move: Move) -> None:
        (other,), play.turn.others = play.turn.others, ()
        play.tell(events.TookCard(play.seat, other))
        play.hand_over(other, play.seat, [play.table.card(move.args[0])])
        if move.verb == "build":
            building.begin(play, move, counted=False)


class Seer(Power):
    verbs = ("foresee",)

    def offers(self, table: Public, funds: int) -> Sequence[Move]:
        return (moves.FORESEE,) if table.holding_cards(table.acting.seat) else ()

    def use(self, play: Play, move: Move) -> None:
        seat = play.seat
        play.turn.others = others = tuple(play.table.holding_cards(seat))
        play.tell(events.Foresaw(seat, others))
        for other in others:
            card = play.random_card(other)
            play.state.glimpses += (Glimpse(seat, other, (card,), whole_hand=False),)
            play.hand_over(other, seat, [card])
        _ask_for_gift(play)


def _ask_for_gift(play: Play) -> None:
    """Ask the Seer which card to give back, unless everyone can see that she holds only one."""
    if play.turn.others and play.player.cards == 1:
        _give(play, play.state.hands[play.seat][0])
    elif play.turn.others:
        play.table.phase = Phase.GIVE


def _give(play: Play, card: District) -> None:
    other, play.turn.others = play.turn.others[0], play.turn.others[1:]
    play.tell(events.GaveCard(play.seat, other))
    play.hand_over(play.seat, other, [card])
    _ask_for_gift(play)


class Give(Question):
    verbs = ("give",)

    def offers(self, state: State) -> Sequence[Move]:
        turn = state.table.acting
        hand = dict.fromkeys(state.hands[turn.seat])
        return [moves.towards("give", turn.others[0], card.key) for card in hand]

    def answer(self, play: Play, move: Move) -> None:
        _give(play, play.table.card(move.args[1]))


POWERS: Powers = {
    Character.MAGICIAN: Magician(),
    Character.WIZARD: Wizard(),
    Character.SEER: Seer(),
}
QUESTIONS: Questions = {Phase.TAKE: Take(), Phase.GIVE: Give()}
