"""The Thief, the Spy and the Blackmailer."""

from collections.abc import Sequence

from bot.engine import Move, Seat
from bot.games.citadels.rules import events, moves
from bot.games.citadels.rules.components import THREAT_COUNT, Character, Colour
from bot.games.citadels.rules.play import Play
from bot.games.citadels.rules.powers import naming
from bot.games.citadels.rules.powers.base import Power, Powers, Question, Questions
from bot.games.citadels.rules.public import Phase, Public
from bot.games.citadels.rules.state import State


class Thief(naming.Naming):
    verbs = ("rob",)

    def offers(self, table: Public, funds: int) -> Sequence[Move]:
        return naming.one_of("rob", naming.targets(table, Character.THIEF))

    def use(self, play: Play, move: Move) -> None:
        play.table.round.robbed = naming.name(play, move)

    def on_call(self, play: Play) -> None:
        table, turn = play.table, play.turn
        if turn.character is not table.round.robbed:
            return
        thief = table.playing(Character.THIEF)
        if thief is not None and thief != turn.seat:
            table.round.stolen = coins = play.player.coins
            play.transfer(turn.seat, thief, coins)
            play.tell(events.Robbed(turn.seat, thief, coins))


class Spy(Power):
    verbs = ("spy",)

    def offers(self, table: Public, funds: int) -> Sequence[Move]:
        return [
            moves.towards("spy", seat, colour.value)
            for seat in table.holding_cards(table.acting.seat)
            for colour in Colour
        ]

    def use(self, play: Play, move: Move) -> None:
        other, colour = moves.seat_of(move.args[0]), Colour(move.args[1])
        seen = play.look_at(other)
        found = sum(card.colour is colour for card in seen.cards)
        coins, got = min(found, play.table.players[other].coins), play.gain(play.seat, found)
        play.transfer(other, play.seat, coins)
        play.tell(events.Spied(play.seat, other, colour, coins, len(got.cards)), seen, got)


class Blackmailer(naming.Naming):
    """Real and empty threats are treated alike until one is shown."""

    verbs = ("threats",)

    def offers(self, table: Public, funds: int) -> Sequence[Move]:
        among = naming.targets(table, Character.BLACKMAILER)
        return naming.markings("threats", among, THREAT_COUNT)

    def use(self, play: Play, move: Move) -> None:
        play.table.round.threats, play.state.real_threat = naming.mark(play, move)

    def on_call(self, play: Play) -> None:
        table, turn = play.table, play.turn
        if table.round.is_threatened(turn.character) and _blackmailer(table) != turn.seat:
            turn.held_by = Character.BLACKMAILER

    def after_action(self, play: Play) -> None:
        if bribe(play.player.coins):
            play.table.phase = Phase.BRIBE
        else:
            _pay_bribe(play)


def bribe(purse: int) -> int:
    return purse // 2


def _blackmailer(table: Public) -> Seat:
    seat = table.playing(Character.BLACKMAILER)
    assert seat is not None
    return seat


def _pay_bribe(play: Play) -> None:
    coins, blackmailer = bribe(play.player.coins), _blackmailer(play.table)
    play.transfer(play.seat, blackmailer, coins)
    play.tell(events.Bribed(play.seat, blackmailer, coins))
    _settle(play)


def _settle(play: Play) -> None:
    this = play.table.round
    assert this.threats is not None
    this.threats = this.threats.settled(play.turn.character)
    play.release()


class Bribe(Question):
    verbs = ("bribe",)

    def offers(self, state: State) -> Sequence[Move]:
        return moves.PAY_BRIBE, moves.REFUSE_BRIBE

    def answer(self, play: Play, move: Move) -> None:
        if move == moves.PAY_BRIBE:
            _pay_bribe(play)
        else:
            play.table.phase = Phase.THREAT
            play.tell(events.RefusedBribe(play.seat))


class Threat(Question):
    verbs = ("threat",)
    passive = moves.DROP_THREAT

    def seat(self, table: Public) -> Seat | None:
        return _blackmailer(table)

    def offers(self, state: State) -> Sequence[Move]:
        return moves.SHOW_THREAT, moves.DROP_THREAT

    def answer(self, play: Play, move: Move) -> None:
        turn, this, blackmailer = play.turn, play.table.round, _blackmailer(play.table)
        if move == moves.DROP_THREAT:
            play.tell(events.ThreatDropped(blackmailer, turn.seat))
        else:
            assert this.threats is not None
            real = play.state.real_threat is turn.character
            coins = play.player.coins if real else 0
            this.threats = this.threats.shown(turn.character, real=real)
            play.transfer(turn.seat, blackmailer, coins)
            play.tell(events.ThreatShown(blackmailer, turn.seat, real, coins))
        _settle(play)


POWERS: Powers = {
    Character.THIEF: Thief(),
    Character.SPY: Spy(),
    Character.BLACKMAILER: Blackmailer(),
}
QUESTIONS: Questions = {Phase.BRIBE: Bribe(), Phase.THREAT: Threat()}
