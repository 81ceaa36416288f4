"""Who is asked now, and which moves they have."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.engine import Decision, Move, Seat
from bot.games.citadels.rules import building, draft, moves, powers
from bot.games.citadels.rules.components import CHARACTER_BY_KEY, Building, District
from bot.games.citadels.rules.powers import POWERS
from bot.games.citadels.rules.powers.base import Power
from bot.games.citadels.rules.powers.districts import WORKSHOPS
from bot.games.citadels.rules.public import Phase, Public, Turn
from bot.games.citadels.rules.state import State
from bot.games.citadels.rules.turns import QUESTIONS, more_to_do

_TURN = Phase.TURN


def asked_seat(table: Public) -> Seat | None:
    if table.phase is _TURN:
        return table.acting.seat
    if table.drafting:
        return draft.drafter(table)
    return None if table.phase is Phase.OVER else QUESTIONS[table.phase].seat(table)


def decision(state: State) -> Decision | None:
    table = state.table
    phase, turn = table.phase, table.turn
    if phase is _TURN and turn is not None:
        hand = state.hands[turn.seat]
        free = not turn.power_used and turn.held_by is None
        subset = POWERS[turn.character].subset(table, hand) if free else None
        return Decision(turn.seat, "turn", _turn_id(table, turn), _turn_moves(table, hand), subset)
    if table.drafting:
        return _draft_decision(state)
    if (seat := asked_seat(table)) is None:
        return None
    question = QUESTIONS[phase]
    if turn is not None and seat == turn.seat:
        turn_id = _turn_id(table, turn)
    elif turn is None or phase is Phase.GRAVEYARD:
        turn_id = f"{table.round.number}-{phase}"
    else:
        turn_id = f"{_turn_id(table, turn)}-{phase}"
    return Decision(seat, phase.value, turn_id, question.offers(state), question.subset(state))


def is_plain_step(state: State, seat: Seat, move: Move) -> bool:
    """Whether a move is legal and of the commonest kinds. It spares listing every other move."""
    table = state.table
    turn, verb = table.turn, move.verb
    if turn is None:
        who = CHARACTER_BY_KEY.get(move.args[0]) if len(move.args) == 1 else None
        asked = table.drafting and verb == table.phase and seat == draft.drafter(table)
        return asked and who in draft.pack(state, table.round.drafted)
    if table.phase is not _TURN or seat != turn.seat or turn.held_by is not None:
        return False
    if verb in ("coins", "draw"):
        return not turn.acted and move in _actions(table)
    if verb == "build" and turn.acted:
        hand = state.hands[seat]
        named = [card for card in hand if card.key in move.args]
        return move in _builds(table, named, table.funds(), len(hand) - 1)
    power = POWERS[turn.character]
    if verb in power.verbs:
        return not turn.power_used and move in power.offers(table, table.funds())
    if verb == "income":
        return table.income_due() > 0 and move in power.incomes(table)
    return turn.acted and move == moves.END


def _turn_id(table: Public, turn: Turn) -> str:
    return f"{table.round.number}-{turn.character.key}{'-resumed' if turn.resumed else ''}"


def _draft_decision(state: State) -> Decision:
    table = state.table
    step, seat = table.round.drafted, draft.drafter(table)
    pack, number = draft.pack(state, step), table.round.number
    if table.phase is Phase.PICK:
        return Decision(seat, "pick", f"{number}-{step}", [moves.PICK[who] for who in pack])
    # A discard belongs to the turn of the pick before it.
    return Decision(seat, "discard", f"{number}-{step - 1}", [moves.DISCARD[who] for who in pack])


def _turn_moves(table: Public, hand: Sequence[District]) -> list[Move]:
    turn = table.acting
    if turn.held_by is not None:
        return [moves.COINS, moves.DRAW]
    funds, power = table.funds(), POWERS[turn.character]
    found = _builds(table, hand, funds, len(hand) - 1) if turn.acted else _actions(table)
    if not turn.power_used:
        found += power.offers(table, funds)
    player = table.players[turn.seat]
    if funds > player.coins or (turn.character.earns_cards and table.income_due()):
        found += power.incomes(table)
    for workshop in powers.ready_workshops(table, funds):
        found += workshop.offers(table, hand)
    if turn.acted:
        found.append(moves.END)
    return found


def _actions(table: Public) -> list[Move]:
    found = [moves.COINS, moves.COINS_AND_END] if _open_after_coins(table) else [moves.COINS]
    return [*found, moves.DRAW] if table.deck else found


def _builds(table: Public, cards: Sequence[District], funds: int, spare: int) -> list[Move]:
    turn = table.acting
    found: list[Move] = []
    may_go_on, has_limit_left = _may_go_on(table, turn), turn.builds_left > 0
    for card in dict.fromkeys(cards):
        if has_limit_left or building.within_limit(turn, card):
            for move in building.ways(table, card, funds, spare):
                found.append(move)
                unsure = len(move.args) == 1 and (may_go_on or card in WORKSHOPS)
                if unsure and more_to_do(after_building(table, card)):
                    found.append(moves.BUILD_AND_END[card])
    return found


def _open_after_coins(table: Public) -> bool:
    """Whether the turn would go on after taking coins, so that "and end" is worth offering."""
    seat = table.acting.seat
    if table.players[seat].cards and not table.revised:
        return True
    after = _trial(table)
    after.players[seat].coins += after.players[seat].action_coins
    return more_to_do(after)


def _may_go_on(table: Public, turn: Turn) -> bool:
    """False if a build is sure to end the turn, which spares trying each one out."""
    busy = POWERS[turn.character].verbs and not turn.power_used and not turn.owes_target
    city = table.players[turn.seat].city
    return bool(busy or turn.builds_left > 1 or table.revised or powers.workshops(city))


def after_building(table: Public, card: District) -> Public:
    """The table once the acting player has paid coins for a card, if nobody confiscates it."""
    after = _trial(table)
    turn = after.acting
    player = after.players[turn.seat]
    after.pay(player.price(card))
    player.add(Building(card))
    player.cards -= 1
    turn.builds += not building.outside_limit(turn.character, card)
    for power in powers.watching(after.cast, Power.after_build):
        power.after_build(after, turn.seat, [])
    return after


def _trial(table: Public) -> Public:
    """A cheap copy, in which only the acting player and their turn may be changed."""
    turn, players = replace(table.acting), list(table.players)
    players[turn.seat] = replace(players[turn.seat])
    return replace(table, turn=turn, players=players)
