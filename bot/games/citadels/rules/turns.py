"""What each move of a character's turn does. The moves have been checked already."""

from collections.abc import Callable

from bot.engine import Chance, Event, Move
from bot.games.citadels.rules import events, moves, rounds
from bot.games.citadels.rules.components import (
    ACTION_COINS,
    CHARACTER_BY_KEY,
    DISTRICT_BY_KEY,
    GRAVEYARD_PRICE,
    LABORATORY_COINS,
    SMITHY_CARDS,
    SMITHY_PRICE,
    Character,
    District,
    card_order,
    destruction_price,
)
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.state import State


class TurnStep:
    """One move of the acting player, or the Graveyard's answer to it."""

    def __init__(self, state: State, chance: Chance, log: list[Event]) -> None:
        self.state, self.chance, self.log = state, chance, log
        self.table = state.table
        self.turn = self.table.acting
        self.seat = self.turn.seat
        self.player = self.table.players[self.seat]

    def play(self, move: Move) -> None:
        """Make the move. The turn ends if the move says so, or if no step is publicly left."""
        table = self.table
        ending = moves.says_end(move) or table.phase is Phase.TARGET
        table.phase = Phase.TURN
        if effect := _EFFECTS.get(move.verb):
            effect(self, move)
        if table.phase is Phase.TURN and (ending or not table.more_to_do()):
            self._end()

    def _end(self) -> None:
        if self.turn.owes_target:
            self.table.phase = Phase.TARGET
            return
        self._note_income(self.table.collect())
        self.log.append(events.TurnEnded(self.seat))
        rounds.call_next(self.state, self.chance, self.log)

    def _note_income(self, coins: int) -> None:
        if coins:
            self.log.append(events.Collected(self.seat, coins))

    def _return(self, cards: tuple[District, ...]) -> None:
        for card in cards:
            self.state.remove(self.seat, card)
        self.state.put_under(cards)

    def coins(self, move: Move) -> None:
        self.turn.acted = True
        self.player.coins += ACTION_COINS
        self.log.append(events.TookCoins(self.seat, ACTION_COINS))

    def draw(self, move: Move) -> None:
        self.turn.acted = True
        cards = self.state.draw(self.player.draws, self.chance)
        self.log.append(events.Drew(self.seat, len(cards), min(len(cards), self.player.keeps)))
        if len(cards) <= self.player.keeps:
            self.state.give(self.seat, cards)
            self.log.append(events.YouGot(cards, seen_by=(self.seat,)))
        else:
            self.state.drawn, self.turn.drawn = cards, len(cards)
            self.table.phase = Phase.KEEP
            self.log.append(events.YouSaw(cards, seen_by=(self.seat,)))

    def keep(self, move: Move) -> None:
        kept, rest = moves.cards_of(move), list(self.state.drawn)
        for card in kept:
            rest.remove(card)
        self.state.drawn, self.turn.drawn = (), 0
        self.state.give(self.seat, kept)
        self.state.put_under(tuple(rest))
        self.log.append(events.YouGot(kept, seen_by=(self.seat,)))

    def income(self, move: Move) -> None:
        self._note_income(self.table.collect())

    def build(self, move: Move) -> None:
        table, card = self.table, DISTRICT_BY_KEY[move.args[0]]
        self._note_income(table.pay(card.cost))
        self.state.remove(self.seat, card)
        table.place(card)
        self.log.append(events.Built(self.seat, card))
        if not self.turn.builds_left:
            self._note_income(table.collect())
        if len(self.player.city) == table.settings.target_districts:
            self.log.append(events.Completed(self.seat, table.first_complete == self.seat))

    def name(self, move: Move) -> None:
        self.turn.power_used = True
        target = CHARACTER_BY_KEY.get(move.args[0])
        if self.turn.character is Character.ASSASSIN:
            self.table.round.killed = target
        else:
            self.table.round.robbed = target
        self.log.append(events.Named(self.seat, self.turn.character, target))

    def swap(self, move: Move) -> None:
        self.turn.power_used = True
        self.table.round.swapped = other = moves.seat_of(move.args[0])
        gave, got = tuple(self.state.hands[self.seat]), tuple(self.state.hands[other])
        self.log.append(events.Swapped(self.seat, other, len(gave), len(got)))
        for seat, old, new in (self.seat, gave, got), (other, got, gave):
            self.state.set_hand(seat, new)
            self.log += events.YouGave(old, seen_by=(seat,)), events.YouGot(new, seen_by=(seat,))

    def exchange(self, move: Move) -> None:
        self.turn.power_used = True
        cards = tuple(sorted(moves.cards_of(move), key=card_order))
        self._return(cards)
        self.log += (
            events.Exchanged(self.seat, len(cards)),
            events.YouGave(cards, seen_by=(self.seat,)),
            rounds.draw_into_hand(self.state, self.seat, len(cards), self.chance),
        )

    def smithy(self, move: Move) -> None:
        self.turn.smithy_used = True
        self._note_income(self.table.pay(SMITHY_PRICE))
        got = rounds.draw_into_hand(self.state, self.seat, SMITHY_CARDS, self.chance)
        self.log += events.UsedSmithy(self.seat, len(got.cards)), got

    def laboratory(self, move: Move) -> None:
        self.table.round.laboratory_used = True
        cards = moves.cards_of(move)
        self._return(cards)
        self.player.coins += LABORATORY_COINS
        self.log += events.UsedLaboratory(self.seat), events.YouGave(cards, seen_by=(self.seat,))

    def destroy(self, move: Move) -> None:
        table = self.table
        self.turn.power_used = True
        owner, card = moves.seat_of(move.args[0]), DISTRICT_BY_KEY[move.args[1]]
        self._note_income(table.pay(destruction_price(card)))
        city = list(table.players[owner].city)
        city.remove(card)
        table.players[owner].city = tuple(city)
        self.log.append(events.Destroyed(self.seat, owner, card, destruction_price(card)))
        graveyard_owner = table.owner(District.GRAVEYARD)
        if (
            graveyard_owner is None
            or graveyard_owner == self.seat
            or table.players[graveyard_owner].coins < GRAVEYARD_PRICE
        ):
            self.state.put_under((card,))
        else:
            table.rubble, table.phase = card, Phase.GRAVEYARD

    def graveyard(self, move: Move) -> None:
        table = self.table
        graveyard_owner, card = table.owner(District.GRAVEYARD), table.rubble
        assert graveyard_owner is not None and card is not None
        table.rubble = None
        if move == moves.RECOVER:
            table.players[graveyard_owner].coins -= GRAVEYARD_PRICE
            self.state.give(graveyard_owner, (card,))
        else:
            self.state.put_under((card,))
        self.log.append(events.GraveyardAnswered(graveyard_owner, card, move == moves.RECOVER))


_EFFECTS: dict[str, Callable[[TurnStep, Move], None]] = {
    "coins": TurnStep.coins,
    "draw": TurnStep.draw,
    "keep": TurnStep.keep,
    "income": TurnStep.income,
    "build": TurnStep.build,
    "kill": TurnStep.name,
    "rob": TurnStep.name,
    "swap": TurnStep.swap,
    "exchange": TurnStep.exchange,
    "smithy": TurnStep.smithy,
    "laboratory": TurnStep.laboratory,
    "destroy": TurnStep.destroy,
    "graveyard": TurnStep.graveyard,
}
