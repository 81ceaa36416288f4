"""Setting up: the train, who plays whom, and where they start."""

from bot.engine import Chance, Decision, Move, Seat
from bot.games.colt_express.rules import actions
from bot.games.colt_express.rules import events as ev
from bot.games.colt_express.rules.components import (
    CARS,
    PURSES,
    STARTING_PURSE,
    TEAM_CARS,
    TEAM_HALVES,
    Bandit,
    LootKind,
    action_deck,
)
from bot.games.colt_express.rules.public import Phase
from bot.games.colt_express.rules.state import State
from bot.games.colt_express.rules.train import JEWEL, STRONGBOX, Figure, Loot, Train, inside


def purses_for_the_train(seats: int) -> list[int]:
    """The purses that are left when every bandit has taken a first one."""
    values = list(PURSES)
    for _ in range(4 if seats == 2 else seats):
        values.remove(STARTING_PURSE)
    return values


def build_train(seats: int, chance: Chance) -> Train:
    cars = chance.sample("cars", CARS, TEAM_CARS if seats == 2 else seats)
    values = purses_for_the_train(seats)
    loot: list[tuple[Loot, ...]] = [(STRONGBOX,), ()]
    for car in cars:
        purses = [Loot(LootKind.PURSE, chance.take("purses", values)) for _ in range(car.purses)]
        loot += [(*purses, *[JEWEL] * car.jewels), ()]
    return Train(len(cars), loot, [])


def line_up(seats: int, sealed: bool, chance: Chance) -> list[tuple[Bandit, ...]]:
    """The bandits, or the teams, that this table can have."""
    if seats == 2:
        return list(zip(TEAM_HALVES[0], chance.shuffled("teams", TEAM_HALVES[1]), strict=True))
    # A face-down card is no advantage in a sealed round, so Ghost comes only when needed.
    left_out = Bandit.GHOST if sealed and seats < len(Bandit) else None
    return [(bandit,) for bandit in Bandit if bandit is not left_out]


def deal_bandits(state: State, chance: Chance, events: ev.Events) -> None:
    for seat in range(len(state.players)):
        _join(state, seat, chance.draw("bandits", state.on_offer), events)
    state.waiting = []


def ask_bandit(state: State, seat: Seat) -> Decision:
    offered = [Move("bandit", tuple(map(str, bandits))) for bandits in state.on_offer]
    return Decision(seat, "bandit", f"bandit.{seat}", offered)


def choose(state: State, seat: Seat, move: Move, chance: Chance, events: ev.Events) -> None:
    _join(state, seat, tuple(map(Bandit, move.args)), events)
    following = (seat + 1) % len(state.players)
    state.waiting = []
    if following == state.first:
        return
    if len(state.on_offer) == 1:
        _join(state, following, state.on_offer[0], events)
    else:
        state.waiting = [following]


def _join(state: State, seat: Seat, bandits: tuple[Bandit, ...], events: ev.Events) -> None:
    state.on_offer.remove(bandits)
    state.players[seat].bandits = bandits
    state.players[seat].deck = list(action_deck(bandits))
    events.append(ev.Joined(seat, bandits))


def begin_placing(state: State) -> None:
    state.on_offer = []
    state.phase, state.waiting = Phase.PLACING, [0, 1]


def ask_caboose(state: State, seat: Seat) -> Decision:
    offered = [Move("caboose", (bandit.value,)) for bandit in state.players[seat].bandits]
    return Decision(seat, "caboose", f"caboose.{seat}", offered)


def place(state: State, seat: Seat, move: Move, chance: Chance, events: ev.Events) -> None:
    bandit = state.players[seat].caboose = Bandit(move.args[0])
    events.append(ev.Placed(bandit, seen_by=(seat,)))
    state.waiting.remove(seat)


def board(state: State, events: ev.Events) -> None:
    train = state.train
    state.on_offer = []
    for seat, player in enumerate(state.players):
        odd_in_order = (seat - state.first) % len(state.players) % 2 == 0
        for bandit in player.bandits:
            in_caboose = bandit is player.caboose if state.teams else odd_in_order
            car = train.last_car if in_caboose else train.last_car - 1
            train.figures.append(Figure(bandit, seat, inside(car)))
        player.caboose = None
    last, ahead = (actions.names(train.at(inside(train.last_car - back))) for back in (0, 1))
    events.append(ev.Boarded(train.last_car, last, ahead))
