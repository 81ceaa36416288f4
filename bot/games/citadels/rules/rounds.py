"""The course of a round: the draft, the calling of the ranks, and its end."""

from bot.engine import Seat
from bot.games.citadels.rules import draft, events
from bot.games.citadels.rules.components import (
    CROWN_RANK,
    STALEMATE_ROUNDS,
    Character,
    District,
    by_rank,
)
from bot.games.citadels.rules.play import Play
from bot.games.citadels.rules.powers import POWERS, watching
from bot.games.citadels.rules.powers.base import Power
from bot.games.citadels.rules.public import Phase, Round, Turn


def begin(play: Play, number: int) -> None:
    state, table, chance = play.state, play.table, play.chance
    pack = list(table.cast)
    if not table.revised:
        state.face_down = chance.take("face-down", pack)
    commoners = [who for who in pack if who.rank != CROWN_RANK]
    shown = chance.sample(
        "face-up", commoners, draft.face_up_count(len(table.players), len(table.cast))
    )
    if table.revised:
        state.face_down = chance.draw("face-down", [who for who in pack if who not in shown])
    state.taken, state.traded, state.glimpses = [], (), ()
    state.signed = state.real_threat = None
    table.round = Round(number, table.crown, tuple(sorted(shown, key=by_rank)))
    table.phase = Phase.PICK
    play.tell(events.RoundBegan(number, table.crown, table.round.face_up))


def take(play: Play, seat: Seat, character: Character) -> None:
    """Keep or discard a character, and pass the pack on."""
    state, table, this = play.state, play.table, play.table.round
    if table.phase is Phase.PICK:
        pack = draft.pack(state, this.drafted)
        play.tell(events.Chose(seat), events.YouPicked(seat, character, pack, seen_by=(seat,)))
    else:
        play.tell(events.YouDiscarded(seat, character, seen_by=(seat,)))
    state.taken.append(character)
    this.drafted += 1
    steps = draft.steps(table)
    if this.drafted == len(steps):
        theater = table.revised and table.owner(District.THEATER) is not None
        table.phase = Phase.THEATER if theater else Phase.TURN
        return
    if steps[this.drafted].seat == draft.BY_CHANCE:
        state.taken.append(play.chance.draw("face-down", draft.pack(state, this.drafted)))
        this.drafted += 1
    table.phase = Phase.PICK if steps[this.drafted].keeps else Phase.DISCARD


def call_next(play: Play) -> None:
    """Call ranks until one answers. A killed rank passes exactly as one that nobody holds."""
    table, this = play.table, play.table.round
    for character in table.cast[table.called :]:
        seat = draft.holder(play.state, character)
        if seat is not None and character is not this.killed:
            _reveal(play, seat, character)
            return
        if character not in this.face_up:
            play.tell(events.Unanswered(character))
    _finish(play)


def _reveal(play: Play, seat: Seat, character: Character) -> None:
    table = play.table
    table.turn = turn = Turn(character, seat)
    table.round.revealed[character] = seat
    play.tell(events.Revealed(seat, character))
    for power in watching(table.cast, Power.on_call):
        power.on_call(play)
    play.starting = turn.held_by is None


def _finish(play: Play) -> None:
    table, this = play.table, play.table.round
    table.turn, phase = None, table.phase
    for who in table.cast[this.closed :]:
        this.closed = who.rank
        POWERS[who].on_round_end(play)
        if table.phase is not phase:
            return
    table.idle_rounds = 0 if table.deck or this.built else table.idle_rounds + 1
    if not table.final_round and table.idle_rounds < STALEMATE_ROUNDS:
        begin(play, this.number + 1)
        return
    table.phase, table.vault = Phase.OVER, play.state.holder_of(District.SECRET_VAULT)
    if table.vault is not None:
        play.tell(events.VaultShown(table.vault))
    play.tell(events.GameEnded(stalemate=not table.final_round))
