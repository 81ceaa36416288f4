"""What the moves of a turn do, and all that follows unasked. The moves are checked already."""

from collections.abc import Callable, Sequence
from itertools import combinations

from bot.engine import Move, Subset
from bot.games.citadels.rules import building, events, moves, powers, rounds
from bot.games.citadels.rules.components import card_order
from bot.games.citadels.rules.play import Play
from bot.games.citadels.rules.powers import POWERS
from bot.games.citadels.rules.powers.base import Power, Question, Questions
from bot.games.citadels.rules.powers.districts import AT_TURN_END, WORKSHOPS
from bot.games.citadels.rules.public import Phase, Public
from bot.games.citadels.rules.state import State

_TURN = Phase.TURN


def make(play: Play, move: Move) -> None:
    """Make a move of the acting player, or answer the open question."""
    table, phase = play.table, play.table.phase
    if phase is not _TURN:
        table.phase = _TURN
        QUESTIONS[phase].answer(play, move)
    else:
        play.turn.ending = moves.says_end(move)
        _STEPS.get(move.verb, _use_power)(play, move)
    if table.turn is None or table.turn.site is None or table.phase is not _TURN:
        return
    if table.site.paid is not None:
        for power in powers.watching(table.cast, Power.on_paid_build):
            power.on_paid_build(play)
    if table.phase is _TURN:
        _finish_build(play)


def carry_on(play: Play) -> None:
    """Go on until somebody has a choice. Only public facts decide whether they have."""
    table = play.table
    while table.phase is _TURN:
        turn = table.turn
        if turn is None or play.calling:
            play.calling = False
            rounds.call_next(play)
        elif play.starting:
            play.starting = False
            POWERS[turn.character].start(play)
        elif not turn.acted:
            if turn.held_by is None or table.deck:
                return
            _coins(play, moves.COINS)
        elif turn.held_by is not None:
            POWERS[turn.held_by].after_action(play)
        elif turn.ending or not more_to_do(table):
            _end(play)
        else:
            return


def more_to_do(table: Public) -> bool:
    """Whether a turn stays open after its action, by public facts so that no hand is given away."""
    funds = table.funds()
    return building.seems_possible(table, funds) or has_power_left(table, funds)


def has_power_left(table: Public, funds: int) -> bool:
    """Whether there is a choice besides building: a power, a district, or the Abbot's income."""
    turn = table.acting
    power = POWERS[turn.character]
    return (
        (not turn.power_used and power.keeps_turn_open(table, funds))
        or bool(powers.ready_workshops(table, funds))
        or (table.revised and table.income_due() > 0 and len(power.incomes(table)) > 1)
    )


def _end(play: Play) -> None:
    turn = play.turn
    if turn.owes_target:
        play.table.phase = Phase.TARGET
        return
    power = POWERS[turn.character]
    if not turn.power_used:
        power.unclaimed(play)
    play.collect()
    city = play.player.city
    for card, effect in AT_TURN_END.items():
        if card in city:
            effect(play)
    power.last(play)
    play.tell(events.TurnEnded(turn.seat))
    play.calling = True


def _finish_build(play: Play) -> None:
    table, owner = play.table, play.table.site.owner
    completes = building.finish(play)
    for power in powers.watching(table.cast, Power.after_build):
        power.after_build(table, owner, play.log)
    if completes:
        play.completed(owner)


def _coins(play: Play, move: Move) -> None:
    turn, player = play.turn, play.player
    turn.acted, coins = True, player.action_coins
    player.coins += coins
    play.tell(events.TookCoins(turn.seat, coins))


def _draw(play: Play, move: Move) -> None:
    turn, player = play.turn, play.player
    turn.acted, cards, keeps = True, play.draw(player.draws), player.keeps
    play.tell(events.Drew(turn.seat, len(cards), min(len(cards), keeps)))
    if len(cards) <= keeps:
        play.state.give(turn.seat, cards)
        play.tell(events.YouGot(cards, seen_by=(turn.seat,)))
    else:
        play.choose_from(cards)
        play.table.phase = Phase.KEEP


def _income(play: Play, move: Move) -> None:
    play.collect(in_cards=int(move.args[0]) if move.args else 0)


def _use_power(play: Play, move: Move) -> None:
    play.turn.power_used = True
    POWERS[play.turn.character].use(play, move)


def _use_workshop(play: Play, move: Move) -> None:
    workshop = WORKSHOPS[play.table.card(move.verb)]
    workshop.note_use(play.table)
    workshop.use(play, move)


_STEPS: dict[str, Callable[[Play, Move], None]] = {
    "coins": _coins,
    "draw": _draw,
    "income": _income,
    "build": building.begin,
    "end": lambda play, move: None,
    **{workshop.verb: _use_workshop for workshop in WORKSHOPS.values()},
}


class _Keep(Question):
    verbs = ("keep",)

    def offers(self, state: State) -> Sequence[Move]:
        kept = combinations(state.drawn, state.table.players[state.table.acting.seat].keeps)
        return list(dict.fromkeys(map(moves.keep, kept)))

    def answer(self, play: Play, move: Move) -> None:
        play.keep(play.table.cards(move))


class _Target(Question):
    verbs = tuple(verb for who, power in POWERS.items() if who.names_target for verb in power.verbs)

    def offers(self, state: State) -> Sequence[Move]:
        return POWERS[state.table.acting.character].offers(state.table, state.table.funds())

    def answer(self, play: Play, move: Move) -> None:
        play.turn.ending = True
        _use_power(play, move)


class _Pay(Question):
    verbs = ("pay",)

    def subset(self, state: State) -> Subset:
        hand = state.hands[state.table.acting.seat]
        return Subset("pay", moves.keys(hand), *building.cards_to_pay(state.table))

    def answer(self, play: Play, move: Move) -> None:
        building.pay_cards(play, tuple(sorted(play.table.cards(move), key=card_order)))


QUESTIONS: Questions = {
    Phase.KEEP: _Keep(),
    Phase.TARGET: _Target(),
    Phase.PAY: _Pay(),
    **powers.QUESTIONS,
}
