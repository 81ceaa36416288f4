"""The events that end a round."""

from collections.abc import Callable

from bot.games.colt_express.rules import actions
from bot.games.colt_express.rules import events as ev
from bot.games.colt_express.rules.components import RANSOM, LootKind, RoundCard
from bot.games.colt_express.rules.train import (
    STRONGBOX,
    Figure,
    Loot,
    Train,
    car_of,
    inside,
    is_roof,
    roof,
    without,
)


def strike(card: RoundCard, train: Train, events: ev.Events) -> list[Figure]:
    """Resolve a round card's event, and return the pickpockets who have yet to take a purse."""
    if card is RoundCard.PICKPOCKETING:
        thieves = [
            figure
            for figure in train.figures
            if len(train.at(figure.spot)) == 1 and purses(train.loot[figure.spot])
        ]
        events.append(ev.EventStruck(card))
        if not thieves:
            events.append(ev.NobodyAffected())
        return thieves
    if effect := _EFFECTS.get(card):
        effects: ev.Events = []
        effect(train, effects)
        events += (ev.EventStruck(card), *(effects or [ev.NobodyAffected()]))
    return []


def purses(tokens: tuple[Loot, ...]) -> tuple[Loot, ...]:
    return tuple(token for token in tokens if token.kind is LootKind.PURSE)


def _angry_marshal(train: Train, events: ev.Events) -> None:
    actions.wound(train, train.at(roof(train.marshal)), events)
    if train.marshal < train.last_car:
        actions.send_marshal(train, train.marshal + 1, events)


def _swivel_arm(train: Train, events: ev.Events) -> None:
    end = roof(train.last_car)
    _sweep([f for f in train.figures if is_roof(f.spot) and f.spot != end], end, events)


def _braking(train: Train, events: ev.Events) -> None:
    for car in range(train.last_car):
        _sweep(train.at(roof(car + 1)), roof(car), events)


def _sweep(figures: list[Figure], spot: int, events: ev.Events) -> None:
    for figure in figures:
        figure.spot = spot
    if figures:
        events.append(ev.Swept(actions.names(figures), spot))


def _take_it_all(train: Train, events: ev.Events) -> None:
    train.loot[inside(train.marshal)] += (STRONGBOX,)
    events.append(ev.StrongboxPlaced(train.marshal))


def _rebellion(train: Train, events: ev.Events) -> None:
    actions.wound(train, [figure for figure in train.figures if not is_roof(figure.spot)], events)


def _revenge(train: Train, events: ev.Events) -> None:
    for figure in train.at(roof(train.marshal)):
        if held := purses(figure.loot):
            # Of two equal purses the public one is lost, so that the other's value stays secret.
            smallest = min(held, key=lambda purse: (purse.value, not purse.public))
            figure.loot = without(figure.loot, smallest)
            train.loot[figure.spot] += (smallest,)
            events.append(ev.PurseLost(figure.bandit))


def _hostage(train: Train, events: ev.Events) -> None:
    if paid := [figure for figure in train.figures if car_of(figure.spot) == 0]:
        for figure in paid:
            figure.loot += (Loot(LootKind.PURSE, RANSOM, public=True),)
        events.append(ev.RansomPaid(actions.names(paid)))


_EFFECTS: dict[RoundCard, Callable[[Train, ev.Events], None]] = {
    RoundCard.ANGRY_MARSHAL: _angry_marshal,
    RoundCard.SWIVEL_ARM: _swivel_arm,
    RoundCard.BRAKING: _braking,
    RoundCard.TAKE_IT_ALL: _take_it_all,
    RoundCard.REBELLION: _rebellion,
    RoundCard.REVENGE: _revenge,
    RoundCard.HOSTAGE: _hostage,
}
