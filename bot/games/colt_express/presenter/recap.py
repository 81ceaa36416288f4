"""What happened since a seat's last move, said to that seat, with what touched it first."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bot.engine import Event, Voice, mark
from bot.games.colt_express.presenter import names
from bot.games.colt_express.presenter.story import revealed
from bot.games.colt_express.rules import events as ev
from bot.games.colt_express.rules.components import RANSOM, Bandit, Card, LootKind, RoundCard
from bot.games.colt_express.rules.train import other_level
from bot.games.colt_express.rules.view import View

__all__ = ["recap", "revealed"]

_MOST_LINES = 8
_PIECES = {
    LootKind.PURSE: (mark("a purse"), mark("{count} purses")),
    LootKind.JEWEL: (mark("a jewel"), mark("{count} jewels")),
    LootKind.STRONGBOX: (mark("a strongbox"), mark("{count} strongboxes")),
}
_KNOWN_PURSES = (mark("a {amount} purse"), mark("{count} purses of {amount}"))


class Piece(NamedTuple):
    """A piece of loot that changed hands. The value is a purse's, if the viewer saw it."""

    kind: LootKind
    value: int = 0


def recap(view: View, events: Sequence[Event], voice: Voice) -> list[str]:
    own = () if view.seat is None else view.bandits[view.seat]
    accounts = [_Account(view, bandit, events, voice) for bandit in own]
    lines = [
        *_own_cards(view, events, voice),
        *(line for account in accounts for line in account.loot()),
        *(line for account in accounts for line in account.harm()),
        *(line for account in accounts for line in account.deeds()),
        *_own_marshal(view, events, voice),
        *_rivals_loot(own, events, voice),
    ]
    return list(dict.fromkeys(lines))[:_MOST_LINES]


def _own_cards(view: View, events: Sequence[Event], voice: Voice) -> Iterator[str]:
    """Who the seat is, and what it has played and drawn for a robbery that is still to come."""
    played: list[Card] = []
    drawn: list[Card] = []
    for event in events:
        match event:
            case ev.Joined(view.seat, bandits):
                team = voice.all_of(names.signed_bandit(bandit, voice) for bandit in bandits)
                yield voice.say("You are {bandits}.", bandits=team)
            case ev.Placed(bandit) if not view.train.figures:
                last = names.bandit(bandit, voice)
                yield voice.say("You put {bandit} in the last car.", bandit=last)
            case ev.Played(view.seat, Card() as card) | ev.PlayedUnseen(card):
                played.append(card)
            case ev.DrewUnseen(cards):
                drawn += cards
            case ev.RobberyBegan():
                played, drawn = [], []
    if played:
        in_order = " → ".join(names.signed_card(card, voice) for card in played)
        yield voice.say("You played {cards}.", cards=in_order)
    if drawn:
        yield voice.say("You drew {cards}.", cards=names.cards(drawn, voice))


class _Account:
    """What the events meant for one of the viewer's bandits."""

    def __init__(self, view: View, bandit: Bandit, events: Sequence[Event], voice: Voice) -> None:
        self.bandit, self.events, self.voice = bandit, events, voice
        self.spot = view.train.figure(bandit).spot if view.train.figures else 0
        self.in_team = view.teams
        self.subject, self.object = voice.say("You"), voice.say("you")
        if view.teams:
            self.subject = voice.say("Your {bandit}", bandit=names.bandit(bandit, voice))
            self.object = voice.say("your {bandit}", bandit=names.bandit(bandit, voice))

    def _say(self, message: str, **values: str) -> str:
        return self.voice.say(message, You=self.subject, you=self.object, **values)

    def loot(self) -> Iterator[str]:
        """Gains and losses, in order. A loss that undoes the only gain shares its sentence."""
        gained: list[Piece] = []
        for event, piece in _with_loot(self.events):
            match event:
                case ev.Robbed(self.bandit) | ev.Punched(self.bandit, pocketed=True):
                    gained.append(piece)
                case ev.Punched(puncher, self.bandit):
                    rival = names.bandit(puncher, self.voice)
                    # Of several purses, nobody is told which one fell.
                    if gained == [piece] and piece.kind is not LootKind.PURSE:
                        message = mark("{You} took {loot}, and lost it to {rival}'s punch.")
                    else:
                        message = mark("{You} lost {loot} to {rival}'s punch.")
                        yield from self._took(gained)
                    gained = []
                    yield self._say(
                        message, loot=_pieces([Piece(piece.kind)], self.voice), rival=rival
                    )
                case ev.PurseLost(self.bandit):
                    yield from self._took(gained)
                    gained = []
                    yield self._say(mark("{You} lost a purse to the Marshal."))
        yield from self._took(gained)
        if any(isinstance(e, ev.RansomPaid) and self.bandit in e.bandits for e in self.events):
            yield self._say(mark("{You} got a ransom of {ransom}."), ransom=names.money(RANSOM))

    def _took(self, pieces: list[Piece]) -> Iterator[str]:
        if pieces:
            yield self._say(mark("{You} took {loot}."), loot=_pieces(pieces, self.voice))

    def harm(self) -> Iterator[str]:
        voice, shooters, card = self.voice, list[str](), None
        others = []
        for event in self.events:
            match event:
                case ev.EventStruck():
                    card = event.card
                case ev.RoundBegan():
                    card = None
                case ev.Shot(shooter, self.bandit, int(spot), caught):
                    message = mark("{rival}'s shot knocked {you} to {place}.")
                    place = names.place(other_level(spot) if caught else spot, voice)
                    others.append(
                        self._say(message, rival=names.bandit(shooter, voice), place=place)
                    )
                case ev.Shot(shooter, self.bandit):
                    shooters.append(names.bandit(shooter, voice))
                case ev.Wounded(bandits, True) if self.bandit in bandits:
                    rebels = card is RoundCard.REBELLION
                    shooters.append(
                        voice.say(mark("the passengers") if rebels else mark("the Marshal"))
                    )
                case ev.Punched(puncher, self.bandit, dropped=None):
                    rival = names.bandit(puncher, voice)
                    others.append(self._say(mark("{rival} punched {you}."), rival=rival))
                case ev.Swept(bandits, spot) if card and self.bandit in bandits:
                    message = mark("{event} threw {you} to {place}.")
                    name, place = names.round_card(card, voice), names.place(spot, voice)
                    others.append(self._say(message, event=name, place=place))
        if shooters:
            line = self._say(mark("{rivals} shot {you}."), rivals=_counted(shooters, voice))
            yield line[0].upper() + line[1:]
        yield from others

    def deeds(self) -> Iterator[str]:
        """What the bandit's other cards did, and where it now stands if it has moved."""
        voice, moved = self.voice, False
        shot, punched, wasted = list[str](), list[str](), list[str]()
        for event in self.events:
            match event:
                case ev.Shot(self.bandit, target):
                    shot.append(names.bandit(target, voice))
                case ev.Punched(self.bandit, victim):
                    punched.append(names.bandit(victim, voice))
                case ev.Fizzled(self.bandit, action):
                    wasted.append(
                        names.card(Card(action, self.bandit if self.in_team else None), voice)
                    )
                case ev.Walked(self.bandit) | ev.Climbed(self.bandit) | ev.Punched(_, self.bandit):
                    moved = True
                case ev.MarshalMoved(_, chased):
                    moved |= self.bandit in chased
        if shot:
            yield self._say(mark("{You} shot {rivals}."), rivals=_counted(shot, voice))
        if punched:
            yield self._say(mark("{You} punched {rivals}."), rivals=_counted(punched, voice))
        if wasted:
            yield voice.say("Your {cards} came to nothing.", cards=_counted(wasted, voice))
        if moved:
            place = names.whereabouts(self.spot, voice)
            yield self._say(mark("{You} ended up {place}."), place=place)


def _own_marshal(view: View, events: Sequence[Event], voice: Voice) -> Iterator[str]:
    for event in events:
        if isinstance(event, ev.MarshalMoved) and view.seat is not None and event.seat == view.seat:
            place = names.interior(event.car, voice)
            yield voice.say("You sent the Marshal to {place}.", place=place)


def _rivals_loot(own: Sequence[Bandit], events: Sequence[Event], voice: Voice) -> Iterator[str]:
    taken: dict[Bandit, list[Piece]] = defaultdict(list)
    lost: dict[Bandit, list[Piece]] = defaultdict(list)
    for event, piece in _with_loot(events):
        match event:
            case ev.Robbed(bandit) | ev.Punched(bandit, pocketed=True):
                taken[bandit].append(piece)
        match event:
            case ev.Punched(victim=bandit) | ev.PurseLost(bandit):
                lost[bandit].append(Piece(piece.kind))
    for bandit in (bandit for bandit in taken | lost if bandit not in own):
        if taken[bandit] and lost[bandit]:
            message = mark("{rival} took {loot}, and lost {lost}.")
        else:
            message = (
                mark("{rival} took {loot}.") if taken[bandit] else mark("{rival} lost {lost}.")
            )
        gains, losses = _pieces(taken[bandit], voice), _pieces(lost[bandit], voice)
        yield voice.say(message, rival=names.bandit(bandit, voice), loot=gains, lost=losses)


def _with_loot(events: Sequence[Event]) -> Iterator[tuple[Event, Piece]]:
    """The events in which loot changed hands, each with the piece."""
    for event, following in zip(events, (*events[1:], None), strict=False):
        value = following.value if isinstance(following, ev.Peeked) else 0
        match event:
            case ev.Robbed(kind=kind) | ev.Punched(dropped=LootKind() as kind):
                yield event, Piece(kind, value)
            case ev.PurseLost():
                yield event, Piece(LootKind.PURSE)


def _pieces(pieces: Iterable[Piece], voice: Voice) -> str:
    named = []
    for (kind, value), count in Counter(pieces).items():
        one, several = _KNOWN_PURSES if value else _PIECES[kind]
        message = one if count == 1 else several
        named.append(voice.say(message, count=count, amount=names.money(value)))
    return voice.all_of(named)


def _counted(words: Iterable[str], voice: Voice) -> str:
    return voice.all_of(names.times(word, count) for word, count in Counter(words).items())
