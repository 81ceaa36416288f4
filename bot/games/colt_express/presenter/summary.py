"""The panel's picture as a few lines of text, for those who have pictures off."""

from bot.engine import Seat, Voice
from bot.games.colt_express.presenter import board, names, signs
from bot.games.colt_express.rules.components import Action, turns_of
from bot.games.colt_express.rules.public import Phase
from bot.games.colt_express.rules.train import Figure, Train, inside
from bot.games.colt_express.rules.view import View


def lines(view: View, voice: Voice) -> list[str]:
    if not view.train.figures:
        return [*_line_up(view, voice), _lying(view.train, voice)]
    shown = train_lines(view.train, view.seat, voice)
    if view.phase is Phase.OVER:
        return shown
    card = view.rounds[-1]
    shown.append(f"{signs.ROUND_CARDS[card]} {names.event_in_brief(card, voice)}")
    if view.phase not in (Phase.ROBBERY, Phase.PICKPOCKETING, Phase.KEEPING):
        turns = [
            f"[{signs.TURNS[turn]}]" if number == view.current_turn else signs.TURNS[turn]
            for number, turn in enumerate(turns_of(card, view.seats))
        ]
        shown.append(voice.say("Turns: {turns}", turns=" ".join(turns)))
    if view.phase is Phase.SEALING:
        shown.append(board.order_of_play(view, voice))
    if view.pending:
        cards = " → ".join(board.queued(view, seen, voice) for seen in view.pending)
        shown.append(voice.say("Queue: {cards}", cards=cards))
    return shown


def train_lines(train: Train, viewer: Seat | None, voice: Voice) -> list[str]:
    """A line for each bandit, from the front of the train to the back, and one for the loot."""
    figures = sorted(train.figures, key=lambda figure: figure.spot)
    return [*(_figure(f, f.seat == viewer, voice) for f in figures), _lying(train, voice)]


def _figure(figure: Figure, own: bool, voice: Voice) -> str:
    name = names.player(figure.seat, figure.bandit, voice)
    facts = (
        names.signed(signs.BANDITS[figure.bandit], f"**{name}**" if own else name),
        names.whereabouts(figure.spot, voice),
        f"{names.wealth(figure.loot)} {signs.ACTIONS[Action.FIRE]}{figure.bullets}",
    )
    return " · ".join(facts)


def _lying(train: Train, voice: Voice) -> str:
    """The loot that lies about, and the Marshal."""
    there = {
        spot: signs.MARSHAL * (spot == inside(train.marshal)) + names.loot_in_brief(tokens)
        for spot, tokens in enumerate(train.loot)
    }
    return " · ".join(
        names.signed(names.spot_label(spot, voice), things)
        for spot, things in there.items()
        if things
    )


def _line_up(view: View, voice: Voice) -> list[str]:
    """Before boarding: the bandits that are taken, then those on offer, each with its power."""
    taken = [
        (names.player(seat, bandit, voice), bandit)
        for seat, team in enumerate(view.bandits)
        for bandit in team
    ]
    free = [(f"**{names.bandit(who, voice)}**", who) for team in view.on_offer for who in team]
    shown = [
        f"{signs.BANDITS[bandit]} {name} · {names.power(bandit, view.sealed, voice)}"
        for name, bandit in (*taken, *free)
    ]
    undecided = (seat for seat, team in enumerate(view.bandits) if not team and seat != view.seat)
    return shown + [
        voice.say("{player} has yet to choose.", player=voice.who(seat)) for seat in undecided
    ]
