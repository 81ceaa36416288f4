"""The King, the Emperor and the Patrician."""

from collections.abc import Sequence

from bot.engine import Move, Seat
from bot.games.citadels.rules import events, moves
from bot.games.citadels.rules.components import CROWN_RANK, Character
from bot.games.citadels.rules.play import Play
from bot.games.citadels.rules.powers.base import Power, Powers, Question, Questions
from bot.games.citadels.rules.public import Phase, Public
from bot.games.citadels.rules.state import State

COIN, CARD = "coin", "card"


class Monarch(Power):
    """The King or the Patrician, whose holder takes the crown even if bewitched."""

    def on_call(self, play: Play) -> None:
        if play.turn.character.rank == CROWN_RANK:
            self._crown(play, play.seat)

    def on_round_end(self, play: Play) -> None:
        victim = killed_ruler(play.table)
        if victim is not None and play.table.settings.kings_power:
            self._crown(play, victim)

    def _crown(self, play: Play, seat: Seat) -> None:
        if play.table.crown != seat:
            play.table.crown = seat
            play.tell(events.Crowned(seat))


def killed_ruler(table: Public) -> Seat | None:
    """Who held a killed rank 4. It is not known before the round's end."""
    killed = table.round.killed
    return table.round.revealed.get(killed) if killed and killed.rank == CROWN_RANK else None


def heirs(table: Public, emperor: Seat) -> list[Seat]:
    return [seat for seat in table.after(emperor) if seat != table.crown]


def tributes(table: Public, heir: Seat) -> list[Move]:
    """The ways to crown an heir: only what they have can be taken."""
    player = table.players[heir]
    has = [word for word, count in ((COIN, player.coins), (CARD, player.cards)) if count]
    return [moves.towards("crown", heir, word) for word in has] or [moves.towards("crown", heir)]


class Emperor(Power):
    verbs = ("crown",)

    def offers(self, table: Public, funds: int) -> Sequence[Move]:
        return [move for heir in heirs(table, table.acting.seat) for move in tributes(table, heir)]

    def use(self, play: Play, move: Move) -> None:
        _give_crown(play, play.seat, move)

    def on_round_end(self, play: Play) -> None:
        if (emperor := killed_ruler(play.table)) is None:
            return
        first, *others = heirs(play.table, emperor)
        if others:
            play.table.phase = Phase.HEIR
        else:
            _give_crown(play, emperor, moves.towards("crown", first))


def _give_crown(play: Play, emperor: Seat, move: Move) -> None:
    play.table.crown = heir = moves.seat_of(move.args[0])
    coins, cards = int(COIN in move.args), int(CARD in move.args)
    play.tell(events.GaveCrown(emperor, heir, coins, cards))
    play.transfer(heir, emperor, coins)
    if cards:
        play.hand_over(heir, emperor, [play.random_card(heir)])


class Heir(Question):
    """A killed Emperor gives the crown when the round ends, and takes nothing."""

    verbs = ("crown",)

    def seat(self, table: Public) -> Seat:
        return table.round.revealed[Character.EMPEROR]

    def offers(self, state: State) -> Sequence[Move]:
        return [moves.towards("crown", seat) for seat in heirs(state.table, self.seat(state.table))]

    def answer(self, play: Play, move: Move) -> None:
        _give_crown(play, self.seat(play.table), move)


POWERS: Powers = {
    Character.KING: Monarch(),
    Character.EMPEROR: Emperor(),
    Character.PATRICIAN: Monarch(),
}
QUESTIONS: Questions = {Phase.HEIR: Heir()}
