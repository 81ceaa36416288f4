"""The second half of a round: resolving the queue, and stopping only for a real choice."""

from collections.abc import Sequence

from bot.engine import Chance, Decision, Move, Seat
from bot.games.colt_express.rules import actions, cards, moves, round_events
from bot.games.colt_express.rules import events as ev
from bot.games.colt_express.rules.components import Action
from bot.games.colt_express.rules.public import Phase, Queued
from bot.games.colt_express.rules.state import State
from bot.games.colt_express.rules.train import Figure, Loot, Train, car_of, inside, is_roof


def begin(state: State, chance: Chance, events: ev.Events) -> None:
    state.phase = Phase.ROBBERY
    if not state.expert:
        for player in state.players:
            player.deck += player.hand
            player.hand = []
    events.append(ev.RobberyBegan())
    _run(state, chance, events)


def ask(state: State, seat: Seat) -> Decision:
    card = state.queue[state.resolved].card
    offered = outcomes(state.train, state.train.actor(seat, card), card.action)
    return Decision(seat, str(card.action), f"{len(state.rounds)}.card.{state.resolved}", offered)


def answer(state: State, seat: Seat, move: Move, chance: Chance, events: ev.Events) -> None:
    _resolve(state, move, chance, events)
    _run(state, chance, events)


def outcomes(train: Train, figure: Figure, action: Action) -> list[Move]:
    """Every way in which a card can be carried out now; none if it has no effect."""
    match action:
        case "move":
            spots = actions.destinations(figure.spot, train.last_car)
            return [moves.WALK[car_of(spot)] for spot in spots]
        case "climb":
            return [moves.CLIMB]
        case "fire":
            return [moves.FIRE[target.bandit] for target in actions.targets(train, figure)]
        case "rob":
            return [moves.rob(word) for word in _words(train.loot[figure.spot], figure.seat)]
        case "punch":
            return [
                moves.punch(victim.bandit, word, spot < figure.spot)
                for victim in actions.victims(train, figure)
                for word in _words(victim.loot, figure.seat) or [moves.NOTHING]
                for spot in actions.next_door(figure.spot, train.last_car)
            ]
    return [moves.MARSHAL[car] for car in actions.cars_within(1, train.marshal, train.last_car)]


def _words(tokens: Sequence[Loot], seat: Seat) -> list[str]:
    return sorted({token.word(seat) for token in tokens})


def _may_differ(tokens: Sequence[Loot], seat: Seat) -> bool:
    """Whether the seat has looked into one of several tokens, and so may have a real choice.

    It is asked even if the purses are equal, since skipping it would tell everyone that they are.
    """
    return len(tokens) > 1 and any(seat in token.seen_by for token in tokens)


def _run(state: State, chance: Chance, events: ev.Events) -> None:
    train, queue = state.train, state.queue
    while state.resolved < len(queue):
        queued = queue[state.resolved]
        if queued.face_down:
            queue[state.resolved] = Queued(queued.seat, queued.card, queued.slot)
        figure, action = train.actor(queued.seat, queued.card), queued.card.action
        offered = outcomes(train, figure, action)
        if len(offered) > 1 or (
            offered and _may_differ(_at_stake(train, figure, offered[0]), queued.seat)
        ):
            state.waiting = [queued.seat]
            return
        _resolve(state, offered[0] if offered else None, chance, events)
    state.waiting = []


def _at_stake(train: Train, figure: Figure, move: Move) -> Sequence[Loot]:
    if move.verb == "punch":
        return train.figure(move.args[0]).loot
    return train.loot[figure.spot] if move.verb == "rob" else ()


def _resolve(state: State, move: Move | None, chance: Chance, events: ev.Events) -> None:
    queued = state.queue[state.resolved]
    figure, action = state.train.actor(queued.seat, queued.card), queued.card.action
    if move is None:
        events.append(ev.Fizzled(figure.bandit, action, action == "fire" and not figure.bullets))
    elif move.verb == "marshal":
        bandit = None if state.teams else figure.bandit
        actions.send_marshal(state.train, int(move.args[0]), events, queued.seat, bandit)
    else:
        _perform(state.train, figure, move, chance, events)
    if state.expert:
        cards.discard(state.players[queued.seat], [queued.card])
    else:
        state.players[queued.seat].deck.append(queued.card)
    state.resolved += 1


def _perform(train: Train, figure: Figure, move: Move, chance: Chance, events: ev.Events) -> None:
    match move.verb:
        case "move":
            actions.walk(train, figure, inside(int(move.args[0])) + is_roof(figure.spot), events)
        case "climb":
            actions.climb(train, figure, events)
        case "fire":
            actions.shoot(train, figure, train.figure(move.args[0]), events)
        case "rob":
            token = _token(train.loot[figure.spot], move.args[0], figure.seat, chance)
            actions.rob(train, figure, token, events)
        case "punch":
            name, word, direction = move.args
            victim = train.figure(name)
            loose = _token(victim.loot, word, figure.seat, chance) if victim.loot else None
            spot = figure.spot + moves.STEP[direction]
            actions.punch(train, figure, victim, loose, spot, events)


def _token(tokens: Sequence[Loot], word: str, seat: Seat, chance: Chance) -> Loot:
    return chance.draw("loot", [token for token in tokens if token.word(seat) == word])


def end_round(state: State, chance: Chance, events: ev.Events) -> None:
    """Resolve the round's event. Pickpockets with a choice of purse are asked together."""
    for figure in round_events.strike(state.rounds[-1], state.train, events):
        lying = round_events.purses(state.train.loot[figure.spot])
        words = _words(lying, figure.seat)
        if len(words) > 1 or _may_differ(lying, figure.seat):
            state.pickpockets.append(figure.bandit)
        else:
            _perform(state.train, figure, moves.rob(words[0]), chance, events)
    if state.pickpockets:
        state.phase = Phase.PICKPOCKETING
        _wait_for_pickpockets(state)


def _wait_for_pickpockets(state: State) -> None:
    state.waiting = sorted({state.train.figure(bandit).seat for bandit in state.pickpockets})


def _pickpocket(state: State, seat: Seat) -> Figure:
    return next(figure for figure in state.train.team(seat) if figure.bandit in state.pickpockets)


def ask_pickpocket(state: State, seat: Seat) -> Decision:
    lying = round_events.purses(state.train.loot[_pickpocket(state, seat).spot])
    offered = [moves.rob(word) for word in _words(lying, seat)]
    return Decision(seat, "pickpocket", f"pickpocket.{seat}", offered)


def pick_pocket(state: State, seat: Seat, move: Move, chance: Chance, events: ev.Events) -> None:
    figure = _pickpocket(state, seat)
    _perform(state.train, figure, move, chance, events)
    state.pickpockets.remove(figure.bandit)
    _wait_for_pickpockets(state)
