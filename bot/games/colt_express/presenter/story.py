"""Events as a short story, one line for each thing that happened."""

from collections.abc import Sequence

from bot.engine import Event, Seat, Voice, mark
from bot.games.colt_express.presenter import names, signs
from bot.games.colt_express.presenter.robbery_story import Teller
from bot.games.colt_express.rules import events as ev
from bot.games.colt_express.rules.components import Bandit, Card


def story(events: Sequence[Event], voice: Voice) -> list[str]:
    """The Log starts where the bandits were chosen, so it can name their players too."""
    teller = Teller(voice, _players([event for event in events if isinstance(event, ev.Joined)]))
    return [line for event in events for line in _lines(event, teller)]


def revealed(events: Sequence[Event], voice: Voice) -> list[str]:
    """The story of a finished game's unfiltered events, with every hidden card named."""
    teller, told = Teller(voice, _players(events)), list[str]()
    for event in events:
        match event:
            case ev.Played(card=None) | ev.Drew() | ev.Unsealed():
                pass  # the private events say the same, and name the cards
            case Event(seen_by=(seat,)) if line := _private(event, seat, teller):
                told.append(line)
            case _:
                told += _lines(event, teller)
    return told


def _players(events: Sequence[Event]) -> dict[Bandit, Seat]:
    """Who plays each bandit, as far as these events show."""
    players: dict[Bandit, Seat] = {}
    for event in events:
        match event:
            case ev.Joined(seat, bandits):
                players |= dict.fromkeys(bandits, seat)
            case ev.Played(seat, Card(bandit=Bandit() as bandit)):
                players[bandit] = seat
            case ev.PlayedUnseen(Card(bandit=Bandit() as bandit), seen_by=(seat,)):
                players[bandit] = seat
            case ev.Played() | ev.Drew() | ev.Unsealed() if event.bandit:
                players[event.bandit] = event.seat
    return players


def _private(event: Event, seat: Seat, teller: Teller) -> str:
    """What a seat was told as "you", in the third person."""
    voice, own = teller.voice, [who for who, its in teller.players.items() if its == seat]
    player = names.player(seat, own[0] if len(own) == 1 else None, voice)
    match event:
        case ev.Placed(bandit):
            return voice.say(
                "{player} puts {bandit} in the last car.",
                player=voice.who(seat),
                bandit=names.bandit(bandit, voice),
            )
        case ev.Dealt(cards):
            dealt = names.cards(cards, voice)
            return voice.say("{player} is dealt: {cards}", player=player, cards=dealt)
        case ev.PlayedUnseen(card):
            played = names.signed_card(card, voice)
            return voice.say("{player} secretly plays {card}.", player=player, card=played)
        case ev.DrewUnseen(()):
            return voice.say("{player} passes.", player=player)
        case ev.DrewUnseen(cards):
            drawn = names.cards(cards, voice)
            return voice.say("{player} draws: {cards}", player=player, cards=drawn)
    return ""


def _lines(event: Event, teller: Teller) -> list[str]:
    line = _setting_up(event, teller.voice) or _filling_slots(event, teller.voice)
    return [line] if line else teller.lines(event)


def secrets(events: Sequence[Event], voice: Voice) -> list[str]:
    return [
        voice.say(
            "The purses of {player} held {amounts}.",
            player=names.player(event.seat, event.bandit, voice),
            amounts=voice.all_of(map(names.money, event.values)),
        )
        for event in events
        if isinstance(event, ev.PursesOpened)
    ]


def _setting_up(event: Event, voice: Voice) -> str:
    match event:
        case ev.Joined(seat, bandits):
            team = voice.all_of(names.signed_bandit(bandit, voice) for bandit in bandits)
            return voice.say("{player} plays as {bandits}.", player=voice.who(seat), bandits=team)
        case ev.Placed(bandit):
            return voice.say(
                "You put {bandit} in the last car.", bandit=names.bandit(bandit, voice)
            )
        case ev.Boarded(last_car, in_caboose, ahead):
            return voice.say(
                "All aboard: {behind} in car {last}, {ahead} in car {next}.",
                behind=names.bandits(in_caboose, voice),
                last=last_car,
                ahead=names.bandits(ahead, voice),
                next=last_car - 1,
            )
        case ev.RoundBegan(number, card, first):
            return voice.say(
                "**Round {number}: {card}** ({player} goes first)",
                number=number,
                card=names.round_card(card, voice),
                player=voice.who(first),
            )
        case ev.Dealt(cards):
            return voice.say("You are dealt: {cards}", cards=names.cards(cards, voice))
    return ""


def _filling_slots(event: Event, voice: Voice) -> str:
    match event:
        case ev.Played(seat, None):
            return voice.say(
                "{player} plays a card face down.", player=names.player(seat, event.bandit, voice)
            )
        case ev.Played(seat, Card() as card, cover):
            message = (
                mark("{player} covers with {card}.") if cover else mark("{player} plays {card}.")
            )
            return voice.say(
                message,
                player=names.player(seat, event.bandit, voice),
                card=names.signed_card(card, voice),
            )
        case ev.PlayedUnseen(card):
            return voice.say("Your hidden card is {card}.", card=names.signed_card(card, voice))
        case ev.Drew(seat, 0):
            return voice.say("{player} passes.", player=names.player(seat, event.bandit, voice))
        case ev.Drew(seat, count):
            return voice.say_count(
                "{player} draws {count} card.",
                "{player} draws {count} cards.",
                count,
                player=names.player(seat, event.bandit, voice),
            )
        case ev.DrewUnseen(cards) if cards:
            return voice.say("You draw: {cards}", cards=names.cards(cards, voice))
        case ev.DeclinedCover(seat):
            return voice.say("{player} adds no cover.", player=voice.who(seat))
        case ev.Sealed(seat):
            return voice.say("{player} has sealed the round.", player=voice.who(seat))
        case ev.Unsealed(seat, slots):
            shown = " ".join(map(_slot_sign, slots))
            return voice.say(
                "{player} reveals: {cards}",
                player=names.player(seat, event.bandit, voice),
                cards=shown,
            )
        case ev.Kept(seat, count, discarded):
            return voice.say(
                "{player} keeps {count} and discards: {cards}",
                player=voice.who(seat),
                count=count,
                cards=names.cards(discarded, voice),
            )
    return ""


def _slot_sign(filling: Card | int | None) -> str:
    if isinstance(filling, Card):
        return signs.ACTIONS[filling.action]
    return signs.FACE_DOWN if filling is None else signs.DRAW
