"""The Assassin, the Witch and the Magistrate."""

from collections.abc import Sequence

from bot.engine import Move, Seat
from bot.games.citadels.rules import draft, events, moves
from bot.games.citadels.rules.components import WARRANT_COUNT, Character, District
from bot.games.citadels.rules.play import Play
from bot.games.citadels.rules.powers import naming
from bot.games.citadels.rules.powers.base import Power, Powers, Question, Questions
from bot.games.citadels.rules.public import Phase, Public, Turn
from bot.games.citadels.rules.state import State


class Assassin(naming.Naming):
    verbs = ("kill",)

    def offers(self, table: Public, funds: int) -> Sequence[Move]:
        return naming.one_of("kill", table.cast[1:])

    def use(self, play: Play, move: Move) -> None:
        play.table.round.killed = naming.name(play, move)

    def on_round_end(self, play: Play) -> None:
        this = play.table.round
        if this.killed and (victim := draft.holder(play.state, this.killed)) is not None:
            this.revealed[this.killed] = victim
            play.tell(events.VictimShown(victim, this.killed))


class Witch(Power):
    """She and her victim each take only their action. The rest of the victim's turn is hers."""

    def on_call(self, play: Play) -> None:
        turn = play.turn
        if turn.character in (Character.WITCH, play.table.round.bewitched):
            turn.held_by, turn.collected = Character.WITCH, True

    def after_action(self, play: Play) -> None:
        table, turn = play.table, play.turn
        if turn.character is Character.WITCH and not turn.power_used:
            table.phase = Phase.BEWITCH
            return
        play.tell(events.TurnEnded(turn.seat))
        if turn.character is Character.WITCH:
            play.calling = True
            return
        witch = table.round.revealed[Character.WITCH]
        table.turn = Turn(turn.character, witch, acted=True, resumed=True)
        play.tell(events.Resumed(witch, turn.character))
        play.release()


class Bewitch(Question):
    verbs = ("bewitch",)

    def offers(self, state: State) -> Sequence[Move]:
        return [moves.naming("bewitch", who) for who in state.table.cast[1:]]

    def answer(self, play: Play, move: Move) -> None:
        play.turn.power_used = True
        play.table.round.bewitched = naming.name(play, move)


class Magistrate(naming.Naming):
    verbs = ("warrants",)

    def offers(self, table: Public, funds: int) -> Sequence[Move]:
        return naming.markings("warrants", table.cast[1:], WARRANT_COUNT)

    def use(self, play: Play, move: Move) -> None:
        play.table.round.warrants, play.state.signed = naming.mark(play, move)

    def on_paid_build(self, play: Play) -> None:
        """Every warrant is asked about, or the question would show which one is signed."""
        table, turn, this = play.table, play.turn, play.table.round
        if this.warrants is None or not this.is_warranted(turn.character):
            return
        magistrate, card = this.revealed[Character.MAGISTRATE], table.site.card
        if magistrate == turn.seat:
            return
        this.warrants = this.warrants.settled(turn.character)
        if may_confiscate(table, magistrate, card):
            table.phase = Phase.WARRANT
            play.tell(events.Announced(turn.seat, card))


def may_confiscate(table: Public, magistrate: Seat, card: District) -> bool:
    player = table.players[magistrate]
    return card not in player.city and player.has_room_for(card)


class Warrant(Question):
    verbs = ("warrant",)
    passive = moves.LET_BUILD

    def seat(self, table: Public) -> Seat | None:
        return table.playing(Character.MAGISTRATE)

    def offers(self, state: State) -> Sequence[Move]:
        signed = state.signed is state.table.acting.character
        return (moves.CONFISCATE, moves.LET_BUILD) if signed else (moves.LET_BUILD,)

    def answer(self, play: Play, move: Move) -> None:
        turn, this, site = play.turn, play.table.round, play.table.site
        magistrate = this.revealed[Character.MAGISTRATE]
        if move == moves.LET_BUILD:
            play.tell(events.WarrantPassed(magistrate, turn.seat, site.card))
            return
        assert this.warrants is not None and site.paid is not None
        this.warrants = this.warrants.shown(turn.character, real=True)
        site.owner = magistrate
        play.player.coins += site.paid
        turn.spent -= site.paid
        play.tell(events.Confiscated(magistrate, turn.seat, site.card, site.paid))


POWERS: Powers = {
    Character.ASSASSIN: Assassin(),
    Character.WITCH: Witch(),
    Character.MAGISTRATE: Magistrate(),
}
QUESTIONS: Questions = {Phase.BEWITCH: Bewitch(), Phase.WARRANT: Warrant()}
