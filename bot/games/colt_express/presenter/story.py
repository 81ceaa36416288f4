"""Events as a short story, one line for each thing that happened."""

from collections.abc import Sequence

from bot.engine import Event, Seat, Voice, mark
from bot.games.colt_express.presenter import names, signs
from bot.games.colt_express.rules import events as ev
from bot.games.colt_express.rules.components import Action, Bandit, Card, LootKind
from bot.games.colt_express.rules.train import inside, is_roof

_ROBBED = {
    LootKind.PURSE: mark("{bandit} takes a purse."),
    LootKind.JEWEL: mark("{bandit} takes a jewel."),
    LootKind.STRONGBOX: mark("{bandit} takes a strongbox!"),
}
_PUNCHED = {
    None: mark("{bandit} punches {victim}, who is thrown to {place}."),
    LootKind.PURSE: mark("{bandit} punches {victim}, who drops a purse and is thrown to {place}."),
    LootKind.JEWEL: mark("{bandit} punches {victim}, who drops a jewel and is thrown to {place}."),
    LootKind.STRONGBOX: mark(
        "{bandit} punches {victim}, who drops a strongbox and is thrown to {place}."
    ),
}
_POCKETED = mark("{bandit} punches {victim} to {place} and pockets a purse.")
_FIZZLED = {
    Action.FIRE: mark("{bandit} has nobody to shoot at."),
    Action.ROB: mark("{bandit} finds nothing to take."),
    Action.PUNCH: mark("{bandit} swings at thin air."),
}


def story(events: Sequence[Event], voice: Voice) -> list[str]:
    told: list[str] = []
    for event in events:
        line = _setting_up(event, voice) or _filling_slots(event, voice) or _ending(event, voice)
        told += [line] if line else _robbery(event, voice)
    return told


def secrets(events: Sequence[Event], voice: Voice) -> list[str]:
    return [
        voice.say(
            "The purses of {player} held {amounts}.",
            player=_player(event.seat, event.bandit, voice),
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


def _player(seat: Seat, bandit: Bandit | None, voice: Voice) -> str:
    """A player with their bandit, by whose name the queue and the robbery know them."""
    if bandit is None:
        return voice.who(seat)
    return voice.say(
        "{player} ({bandit})", player=voice.who(seat), bandit=names.bandit(bandit, voice)
    )


def _filling_slots(event: Event, voice: Voice) -> str:
    match event:
        case ev.Played(seat, None):
            return voice.say(
                "{player} plays a card face down.", player=_player(seat, event.bandit, voice)
            )
        case ev.Played(seat, Card() as card, cover):
            message = (
                mark("{player} covers with {card}.") if cover else mark("{player} plays {card}.")
            )
            return voice.say(
                message,
                player=_player(seat, event.bandit, voice),
                card=names.signed_card(card, voice),
            )
        case ev.PlayedUnseen(card):
            return voice.say("Your hidden card is {card}.", card=names.signed_card(card, voice))
        case ev.Drew(seat, 0):
            return voice.say("{player} passes.", player=_player(seat, event.bandit, voice))
        case ev.Drew(seat, count):
            return voice.say_count(
                "{player} draws {count} card.",
                "{player} draws {count} cards.",
                count,
                player=_player(seat, event.bandit, voice),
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
                "{player} reveals: {cards}", player=_player(seat, event.bandit, voice), cards=shown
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


def _robbery(event: Event, voice: Voice) -> list[str]:
    match event:
        case ev.RobberyBegan():
            return [voice.say("**The robbery begins.**")]
        case ev.Walked() | ev.Climbed():
            return [_going(event, voice)]
        case ev.Robbed(bandit, kind):
            line = voice.say(_ROBBED[kind], bandit=names.bandit(bandit, voice))
            return [f"{signs.LOOT[kind]} {line}"]
        case ev.Peeked(_, value):
            return [voice.say("It holds {amount}.", amount=names.money(value))]
        case ev.Shot():
            return [f"{signs.ACTIONS[Action.FIRE]} {_shooting(event, voice)}"]
        case ev.Punched():
            return _punching(event, voice)
        case ev.MarshalMoved():
            return _patrol(event, voice)
        case ev.Wounded():
            return [f"{signs.WOUND} {_wounding(event, voice)}"]
        case ev.Fizzled(bandit, action, out_of_bullets):
            message = mark("{bandit} is out of bullets.") if out_of_bullets else _FIZZLED[action]
            line = voice.say(message, bandit=names.bandit(bandit, voice))
            return [f"{signs.ACTIONS[action]} {line}"]
    return []


def _going(event: ev.Walked | ev.Climbed, voice: Voice) -> str:
    walked = isinstance(event, ev.Walked)
    if walked and event.caught:
        message = mark("{bandit} walks into the Marshal and flees to the roof.")
    elif walked:
        message = mark("{bandit} moves to {place}.")
    elif event.caught:
        message = mark("{bandit} climbs down onto the Marshal and flees back up.")
    elif is_roof(event.spot):
        message = mark("{bandit} climbs up to {place}.")
    else:
        message = mark("{bandit} climbs down into {place}.")
    bandit, place = names.bandit(event.bandit, voice), names.place(event.spot, voice)
    sign = signs.ACTIONS[Action.MOVE if walked else Action.CLIMB]
    return f"{sign} {voice.say(message, bandit=bandit, place=place)}"


def _shooting(event: ev.Shot, voice: Voice) -> str:
    who = {"bandit": names.bandit(event.bandit, voice), "target": names.bandit(event.target, voice)}
    if event.pushed_to is None:
        return voice.say("{bandit} shoots {target}.", **who)
    if event.caught:
        return voice.say(
            "{bandit} shoots {target}, who is knocked back into the Marshal and flees to the roof.",
            **who,
        )
    place = names.place(event.pushed_to, voice)
    return voice.say(
        "{bandit} shoots {target}, who is knocked back to {place}.", place=place, **who
    )


def _punching(event: ev.Punched, voice: Voice) -> list[str]:
    victim = names.bandit(event.victim, voice)
    blow = voice.say(
        _POCKETED if event.pocketed else _PUNCHED[event.dropped],
        bandit=names.bandit(event.bandit, voice),
        victim=victim,
        place=names.place(event.spot, voice),
    )
    lines = [f"{signs.ACTIONS[Action.PUNCH]} {blow}"]
    if event.caught:
        lines.append(voice.say("The Marshal chases {bandits} onto the roof.", bandits=victim))
    return lines


def _patrol(event: ev.MarshalMoved, voice: Voice) -> list[str]:
    place = names.place(inside(event.car), voice)
    if event.seat is None:
        line = voice.say("The Marshal walks to {place}.", place=place)
    else:
        sender = names.bandit(event.bandit, voice) if event.bandit else voice.who(event.seat)
        line = voice.say("{sender} sends the Marshal to {place}.", sender=sender, place=place)
    lines = [f"{signs.MARSHAL} {line}"]
    if event.chased:
        chased = names.bandits(event.chased, voice)
        lines.append(voice.say("The Marshal chases {bandits} onto the roof.", bandits=chased))
    return lines


def _wounding(event: ev.Wounded, voice: Voice) -> str:
    bandits = names.bandits(event.bandits, voice)
    if not event.dealt:
        return voice.say("Too few neutral bullets are left to hit {bandits}.", bandits=bandits)
    return voice.say_count(
        "{bandits} takes a neutral bullet.",
        "{bandits} each take a neutral bullet.",
        len(event.bandits),
        bandits=bandits,
    )


def _ending(event: Event, voice: Voice) -> str:
    match event:
        case ev.EventStruck(card):
            line = voice.say("**Event: {card}**", card=names.round_card(card, voice))
            return f"{signs.ROUND_CARDS[card]} {line}"
        case ev.NobodyAffected():
            return voice.say("Nobody is affected.")
        case ev.Swept(bandits, spot):
            swept, place = names.bandits(bandits, voice), names.place(spot, voice)
            return voice.say("It throws {bandits} to {place}.", bandits=swept, place=place)
        case ev.StrongboxPlaced(car):
            place = names.place(inside(car), voice)
            return voice.say("A second strongbox appears in {place}.", place=place)
        case ev.PurseLost(bandit):
            return voice.say("{bandit} loses a purse.", bandit=names.bandit(bandit, voice))
        case ev.RansomPaid(bandits):
            paid = names.bandits(bandits, voice)
            return voice.say(
                "A ransom of {ransom} goes to {bandits}.", bandits=paid, **names.FIGURES
            )
        case ev.GameEnded(gunslingers):
            line = voice.say(
                "The Gunslinger prize of {prize} goes to {players}.",
                players=voice.all_of(map(voice.who, gunslingers)),
                **names.FIGURES,
            )
            return f"{signs.GUNSLINGER} {line}"
    return ""
