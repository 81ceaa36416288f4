"""The whole table in text, and the call to those who are waited for."""

from collections.abc import Sequence

from bot.engine import Seat, Voice, mark
from bot.games.colt_express.presenter import names, signs
from bot.games.colt_express.rules import scoring
from bot.games.colt_express.rules.components import ROUNDS, Action, Bandit, turns_of
from bot.games.colt_express.rules.public import Phase
from bot.games.colt_express.rules.train import Figure, Spot, Train, inside, roof
from bot.games.colt_express.rules.view import SeenCard, View

_TASKS = {
    Phase.CHOOSING: mark("choose your bandit"),
    Phase.PLACING: mark("place your bandits"),
    Phase.PICKING: mark("pick a card"),
    Phase.PLANNING: mark("play a card"),
    Phase.COVERING: mark("cover your shot"),
    Phase.SEALING: mark("plan your round"),
    Phase.KEEPING: mark("choose cards to keep"),
    Phase.PICKPOCKETING: mark("steal a purse"),
}
_ROBBERY_TASKS = {
    Action.MOVE: mark("choose where to move"),
    Action.FIRE: mark("choose whom to shoot"),
    Action.ROB: mark("choose your loot"),
    Action.PUNCH: mark("throw your punch"),
    Action.MARSHAL: mark("move the Marshal"),
}


def headline(view: View, voice: Voice) -> str:
    if view.phase is Phase.OVER:
        return voice.say("end of the line")
    if not view.rounds:
        return voice.say("boarding")
    return voice.say("round {number} of {rounds}", number=len(view.rounds), rounds=ROUNDS)


def prompt(view: View, seats: Sequence[Seat], voice: Voice) -> str:
    if not seats:
        return voice.say("The train has reached the station.")
    robbing = view.phase is Phase.ROBBERY
    task = voice.say(_ROBBERY_TASKS[view.current_card.action] if robbing else _TASKS[view.phase])
    players = " ".join(map(voice.who, seats))
    return voice.say("{players} your turn: {task}", players=players, task=task)


def lines(view: View, voice: Voice) -> list[str]:
    train = train_lines(view.train, view.seat, voice)
    shown = [*train, "", *_round_lines(view, voice), ""]
    for seat in range(view.seats):
        shown += _player_lines(view, seat, voice)
    shown.append(voice.say("Neutral bullets left: {count}", count=view.train.neutral_bullets))
    if earlier := [names.round_card(card, voice) for card in view.rounds[:-1]]:
        shown.append(voice.say("Earlier rounds: {cards}", cards=" · ".join(earlier)))
    if view.hand:
        shown.append(hand_line(view, voice))
    return shown


def hand_line(view: View, voice: Voice) -> str:
    return voice.say("Your hand: {cards}", cards=names.cards(view.hand, voice))


def train_lines(train: Train, viewer: Seat | None, voice: Voice) -> list[str]:
    return [_car_line(train, viewer, car, voice) for car in range(train.last_car + 1)]


def _car_line(train: Train, viewer: Seat | None, car: int, voice: Voice) -> str:
    name = f"{signs.CAR if car else signs.LOCOMOTIVE} {names.car(car, voice)}"
    within = _contents(train, viewer, inside(car), voice) or "—"
    if above := _contents(train, viewer, roof(car), voice):
        return voice.say("{car}: {inside} · roof: {roof}", car=name, inside=within, roof=above)
    return voice.say("{car}: {inside}", car=name, inside=within)


def _contents(train: Train, viewer: Seat | None, spot: Spot, voice: Voice) -> str:
    there = [_emphasised(viewer, f.seat, names.bandit(f.bandit, voice)) for f in train.at(spot)]
    if spot == inside(train.marshal):
        there.append(f"{signs.MARSHAL}{voice.say('The Marshal')}")
    # Loot comes first and apart, or it would read as held by the last one named.
    return " │ ".join(filter(None, (names.loot(train.loot[spot]), voice.all_of(there))))


def _emphasised(viewer: Seat | None, seat: Seat, text: str) -> str:
    return f"**{text}**" if seat == viewer else text


def _round_lines(view: View, voice: Voice) -> list[str]:
    """The round card, and turn by turn the cards that are still to be carried out."""
    if not view.rounds or view.phase is Phase.OVER:
        return []
    card, schedule = view.rounds[-1], view.schedule
    shown = [
        names.signed(signs.ROUND_CARDS[card], f"**{names.round_card(card, voice)}**"),
        f"-# {names.event(card, voice)}",
        f"-# {order_of_play(view, voice)}",
    ]
    to_come = []
    for number, turn in enumerate(turns_of(card, view.seats)):
        name = names.signed_turn(turn, voice)
        in_turn = [seen for seen in view.pending if schedule[seen.slot].turn == number]
        cards = " · ".join(queued(view, seen, voice, named=True) for seen in in_turn)
        if number == view.current_turn:
            shown.append(f"{signs.NOW} {name} │ {cards or '…'}")
        elif cards:
            shown.append(f"{name} │ {cards}")
        elif view.phase is Phase.PICKING or number > (view.current_slot or schedule[-1]).turn:
            to_come.append(name)
    if to_come:
        shown.append("-# " + voice.say("Still to come: {turns}", turns=" · ".join(to_come)))
    return shown


def order_of_play(view: View, voice: Voice) -> str:
    seats = [slot.seat for slot in view.schedule[: view.seats]]
    teams = [
        _emphasised(view.seat, seat, names.bandits(view.bandits[seat], voice)) for seat in seats
    ]
    return voice.say("Order of play: {bandits}", bandits=" → ".join(teams))


def queued(view: View, seen: SeenCard, voice: Voice, *, named: bool = False) -> str:
    bandit = _owner(view, seen)
    name = names.bandit(bandit, voice) if bandit else voice.who(seen.seat)
    if seen.card is None:
        return name + signs.FACE_DOWN
    action = seen.card.action
    card = signs.ACTIONS[action] + (voice.say(names.ACTIONS[action]) if named else "")
    return _emphasised(view.seat, seen.seat, name) + card


def _owner(view: View, seen: SeenCard) -> Bandit | None:
    """Whose card this is, unless it is a team's Marshal card or face down."""
    if view.teams:
        return seen.card.bandit if seen.card else None
    return view.bandits[seen.seat][0]


def _player_lines(view: View, seat: Seat, voice: Voice) -> list[str]:
    held, team = view.holdings[seat], view.train.team(seat)
    player = voice.say(
        "**{player}** · hand {hand} · deck {deck}",
        player=voice.who(seat),
        hand=held.hand,
        deck=held.deck,
    )
    if seat in leaders(view.train, view.seats):
        player += f" · {signs.GUNSLINGER}"
    if view.phase is Phase.SEALING and seat not in view.waiting:
        player += f" · {signs.SEALED}"
    shown = [player, *(_figure_line(figure, voice) for figure in team)]
    if not team:
        shown += [names.signed_bandit(bandit, voice) for bandit in view.bandits[seat]]
    shown += [
        f"-# {names.bandit(who, voice)} · {names.power(who, view.sealed, voice)}"
        for who in view.bandits[seat]
    ]
    if held.discards:
        discards = "".join(signs.ACTIONS[card.action] for card in held.discards)
        shown.append(voice.say("Discards: {cards}", cards=discards))
    return shown


def leaders(train: Train, seats: int) -> tuple[Seat, ...]:
    """Who would get the Gunslinger prize now, once anybody has hit a rival."""
    if not any(figure.hits for figure in train.figures):
        return ()
    return scoring.gunslingers(train, seats)


def _figure_line(figure: Figure, voice: Voice) -> str:
    return voice.say(
        "{bandit}: {wealth} ({loot}) · shots left {bullets} · wounds {wounds}",
        bandit=names.signed_bandit(figure.bandit, voice),
        wealth=names.wealth(figure.loot),
        loot=names.loot(figure.loot) or "—",
        bullets=figure.bullets,
        wounds=figure.wounds,
    )
