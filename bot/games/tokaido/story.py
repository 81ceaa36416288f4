"""Events as short lines: one for each stop, with all that the traveller did there."""

from collections.abc import Sequence

import msgspec

from bot.engine import Event, Seat, Voice, mark
from bot.games.tokaido import events, names, signs
from bot.games.tokaido.components import Achievement, Amulet, Encounter, Item, Stop, Traveller

_WELCOMES = {
    Traveller.HIROTADA: mark("The bank donated 1 coin for Hirotada: +1."),
    Traveller.UMEGAE: mark("Umegae performed: +1 and 1 coin."),
    Traveller.GOTOZAEMON: mark("Gotozaemon earned 1 coin."),
}
_SENTENCES: dict[type[Event], str] = {
    events.Picked: mark("Picked a traveller."),
    events.Worked: mark("Earned {coins}."),
    events.Gambled: mark("Staked {stake}, rolled {roll} and got {won} back."),
    events.Painted: mark("Painted part {part} of the {panorama} panorama: +{part}."),
    events.SawBlossom: mark("Rested under a cherry tree: +{points} and {coins}."),
    events.Bathed: mark("Bathed: +{points}."),
    events.Donated: mark("Donated {coins}: +{number}."),
    events.Met: mark("Met the {encounter}."),
    events.GotSouvenir: mark("Was given {item}: +{points}."),
    events.Browsed: mark("On sale: {items}."),
    events.Bought: mark("Bought {items} for {paid}: +{points}."),
    events.PaidToll: mark("Paid a toll of {coins}."),
    events.BoughtAmulet: mark("Bought an amulet for {paid}."),
    events.BoughtCalligraphy: mark("Bought calligraphy for {paid}."),
    events.UsedAmulet: mark("Used the {amulet} amulet."),
    events.RefusedFreeMeal: mark("Refused the free meal."),
    events.Ate: mark("Had {dish} for {paid}: +{points}."),
    events.WentHungry: mark("Went without a meal."),
    events.Achieved: mark("Won the {achievement} achievement: +{points}."),
    events.Honoured: mark("Gave the temple {donated} in all: +{points}."),
    events.ShowedCalligraphy: mark("Showed the {calligraphy} calligraphy: +{points}."),
    events.WasDealt: mark("Was dealt {travellers}."),
    events.ChoseTraveller: mark("Secretly picked {traveller}."),
    events.DrewEncounters: mark("Drew {encounters}."),
    events.SawAmulets: mark("The pile held {amulets}."),
    events.ChoseAmulet: mark("Secretly took {amulet}."),
    events.SawCalligraphies: mark("The pile held {calligraphies}."),
    events.ChoseCalligraphy: mark("Secretly took {calligraphy}."),
    events.SawFreeMeal: mark("Was offered {dish} for free."),
    events.SawOffer: mark("The menu had {dishes}."),
}
_SUMS = ("coins", "paid", "stake", "won", "donated")


def story(happened: Sequence[Event], voice: Voice) -> list[str]:
    lines: list[str] = []
    subject: Seat | None = None
    for event in happened:
        if opening := _opening(event, voice):
            lines.append(opening)
            subject = event.seat if isinstance(event, events.Moved) else None
        elif isinstance(event, events.Deed):
            sentence = _sentence(event, voice)
            if event.seat == subject:
                lines[-1] = voice.say("{before} {sentence}", before=lines[-1], sentence=sentence)
            else:
                who, subject = voice.who(event.seat), event.seat
                lines.append(voice.say("{player}: {sentence}", player=who, sentence=sentence))
    return lines


def secrets(happened: Sequence[Event], voice: Voice) -> list[str]:
    dealt = {one.seat: one.travellers for one in happened if isinstance(one, events.WasDealt)}
    lines = []
    for event in happened:
        match event:
            case events.ChoseTraveller(seat, picked):
                other = names.cards((card for card in dealt[seat] if card is not picked), voice)
                message, card = mark("{player} picked {card} over {other}."), str(picked)
            case events.ChoseAmulet(seat, amulet):
                message, card, other = mark("{player} bought the {card} amulet."), amulet, ""
            case events.ChoseCalligraphy(seat, text):
                message, card, other = mark("{player} bought the {card} calligraphy."), text, ""
            case _:
                continue
        name = names.card(card, voice)
        lines.append(voice.say(message, player=voice.who(seat), card=name, other=other))
    return lines


def _opening(event: Event, voice: Voice) -> str:
    """The sentence of an event that begins a line."""
    match event:
        case events.Moved(seat, position, stop):
            message, sign = mark("{player} stopped at {space}."), signs.STOP[stop]
        case events.MovedNeutral(seat, position, stop):
            message, sign = _neutral_message(stop), signs.NEUTRAL
        case events.SetOut(seat, traveller, coins):
            who, purse = voice.who(seat), names.coins(coins, voice)
            if traveller is None:
                return voice.say("{player} sets out with {coins}.", player=who, coins=purse)
            name = names.card(traveller, voice)
            message = mark("{player} sets out as {traveller} with {coins}.")
            return voice.say(message, player=who, traveller=name, coins=purse)
        case events.JourneyEnded():
            return voice.say("**The journey is over.**")
        case _:
            return ""
    space = names.space(position, stop, voice)
    return f"{sign} {voice.say(message, player=voice.who(seat), space=space)}"


def _neutral_message(stop: Stop) -> str:
    if stop is Stop.TEMPLE:
        return mark("{player} moved the neutral traveller to {space}, where it donated 1 coin.")
    if stop is Stop.INN:
        return mark("{player} moved the neutral traveller to {space}, where it took a meal.")
    return mark("{player} moved the neutral traveller to {space}.")


def _sentence(event: events.Deed, voice: Voice) -> str:
    fields = msgspec.structs.asdict(event)
    facts = {key: _fact(key, value, voice) for key, value in fields.items() if key != "seen_by"}
    return voice.say(_message(event), number=fields.get("coins"), **facts)


def _message(event: events.Deed) -> str:
    match event:
        case events.Welcomed(traveller=traveller):
            return _WELCOMES[traveller]
        case events.Bathed(paid=paid) if paid:
            return mark("Paid {paid} at the bathhouse: +{points}.")
        case events.Met(encounter=Encounter.SAMURAI):
            return mark("Met the {encounter}: +{points}.")
        case events.Met(encounter=Encounter.KUGE):
            return mark("Met the {encounter} and got {coins}.")
        case events.Met(encounter=Encounter.MIKO):
            return mark("Met the {encounter}, who donated 1 coin: +1.")
        case events.Browsed(items=()):
            return mark("The souvenirs were sold out.")
        case events.Bought(items=()):
            return mark("Bought no souvenir.")
        case events.UsedAmulet(amulet=Amulet.FORTUNE):
            return mark("Used the {amulet} amulet and got {coins}.")
        case events.UsedAmulet(amulet=Amulet.DEVOTION):
            return mark("Used the {amulet} amulet to give the temple {coins}: +{number}.")
        case events.Ate(paid=0):
            return mark("Had {dish} for free: +{points}.")
        case events.SawOffer(dishes=()):
            return mark("No meal was left.")
    return _SENTENCES[type(event)]


def _fact(key: str, value: object, voice: Voice) -> object:
    """One field of an event, as it reads in a sentence."""
    match value:
        case int() if key in _SUMS:
            return names.coins(value, voice)
        case tuple() if key == "items":
            return names.items(value, voice)
        case tuple():
            return names.cards(value, voice)
        case Item():
            return names.items([value], voice)
        case Stop():
            return names.stop(value, voice)
        case Achievement():
            return voice.say(names.ACHIEVEMENTS[value])
        case str():
            return names.card(value, voice)
    return value
