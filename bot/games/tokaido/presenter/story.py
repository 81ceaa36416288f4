"""Events as short lines: one for each stop, with all that the traveller did there."""

from collections.abc import Sequence
from functools import reduce

import msgspec

from bot.engine import Event, Seat, Voice, mark
from bot.games.tokaido.presenter import names
from bot.games.tokaido.rules import events
from bot.games.tokaido.rules.components import Achievement, Amulet, Encounter, Item, Stop, Traveller

_WELCOMES = {
    Traveller.HIROTADA: mark("The bank donated 1 coin for {player}: +1."),
    Traveller.UMEGAE: mark("{player} performed: +1 and 1 coin."),
    Traveller.GOTOZAEMON: mark("{player} made a sale for 1 coin."),
}
_SETS_OUT_PLAINLY = mark("{player} sets out with {coins}.")
_SENTENCES: dict[type[Event], str] = {
    events.Picked: mark("{player} picked a traveller."),
    events.SetOut: mark("{player} sets out as {traveller} with {coins}."),
    events.Moved: mark("{player} stopped at {space}."),
    events.MovedNeutral: mark("{player} moved the neutral traveller to {space}."),
    events.Worked: mark("{player} earned {coins}."),
    events.Gambled: mark("{player} staked {stake}, rolled {roll} and got {won} back."),
    events.Painted: mark("{player} painted part {part} of the {panorama} panorama: +{part}."),
    events.SawBlossom: mark("{player} rested under a cherry tree: +{points} and {coins}."),
    events.Bathed: mark("{player} bathed: +{points}."),
    events.Donated: mark("{player} donated {coins}: +{number}."),
    events.Met: mark("{player} met the {encounter}."),
    events.GotSouvenir: mark("{player} was given {item}: +{points}."),
    events.Browsed: mark("{player} was shown {items}."),
    events.Bought: mark("{player} bought {items} for {paid}: +{points}."),
    events.PaidToll: mark("{player} paid a toll of {coins}."),
    events.BoughtAmulet: mark("{player} bought an amulet for {paid}."),
    events.BoughtCalligraphy: mark("{player} bought calligraphy for {paid}."),
    events.UsedAmulet: mark("{player} used the {amulet} amulet."),
    events.RefusedFreeMeal: mark("{player} refused the free meal."),
    events.Ate: mark("{player} had {dish} for {paid}: +{points}."),
    events.WentHungry: mark("{player} went without a meal."),
    events.Achieved: mark("{player} won the {achievement} achievement: +{points}."),
    events.Honoured: mark("{player} gave the temple {donated} in all: +{points}."),
    events.ShowedCalligraphy: mark("{player} showed the {calligraphy} calligraphy: +{points}."),
    events.WasDealt: mark("{player} was dealt {travellers}."),
    events.ChoseTraveller: mark("{player} secretly picked {traveller}."),
    events.DrewEncounters: mark("{player} drew {encounters}."),
    events.SawAmulets: mark("{player} could choose from {amulets}."),
    events.ChoseAmulet: mark("{player} secretly took {amulet}."),
    events.SawCalligraphies: mark("{player} could choose from {calligraphies}."),
    events.ChoseCalligraphy: mark("{player} secretly took {calligraphy}."),
    events.SawFreeMeal: mark("{player} was offered {dish} for free."),
    events.SawOffer: mark("{player} saw {dishes} on the menu."),
}
# Where a sentence changes when it is said to the player whom it is about.
_TO_ITS_SEAT = {
    _WELCOMES[Traveller.HIROTADA]: mark("The bank donated 1 coin for you: +1."),
    _SENTENCES[events.SetOut]: mark("You set out as {traveller} with {coins}."),
    _SETS_OUT_PLAINLY: mark("You set out with {coins}."),
    _SENTENCES[events.GotSouvenir]: mark("You were given {item}: +{points}."),
}
# Where a sentence changes once the game is over, and nothing is secret.
_OPENLY: dict[type[Event], str] = {
    events.ChoseTraveller: mark("{player} picked {traveller}."),
    events.ChoseAmulet: mark("{player} took {amulet}."),
    events.ChoseCalligraphy: mark("{player} took {calligraphy}."),
}
_OPENINGS = (events.SetOut, events.Moved, events.MovedNeutral)
_SUMS = ("coins", "paid", "stake", "won", "donated")


def story(happened: Sequence[Event], voice: Voice) -> list[str]:
    return [_line(run, voice) for run in _runs(happened)]


def revealed(happened: Sequence[Event], voice: Voice) -> list[str]:
    return [_line(run, voice, openly=True) for run in _runs(happened)]


def _runs(happened: Sequence[Event]) -> list[list[Event]]:
    """The events, cut wherever somebody moves or the subject changes."""
    runs: list[list[Event]] = []
    subject: Seat | None = None
    for event in happened:
        seat = event.seat if isinstance(event, events.Deed) else None
        if seat is None or seat != subject or isinstance(event, _OPENINGS):
            runs.append([])
        if runs[-1] and _repeats(runs[-1][-1], event):
            runs[-1].pop()
        runs[-1].append(event)
        subject = None if isinstance(event, events.MovedNeutral) else seat
    return runs


def _repeats(earlier: Event, later: Event) -> bool:
    """Whether an event says all that the one before it does."""
    if isinstance(earlier, events.Browsed) and isinstance(later, events.Bought):
        return bool(later.items) and earlier.items == later.items
    return isinstance(earlier, events.Picked) and isinstance(later, events.ChoseTraveller)


def _line(run: list[Event], voice: Voice, *, openly: bool = False) -> str:
    first, place = run[0], ""
    if isinstance(first, events.Moved) and len(run) > 1:
        place, run = names.signed_space(first.position, first.stop, voice), run[1:]
    text = reduce(
        lambda before, after: voice.say("{before} {after}", before=before, after=after),
        (sentence(event, voice, openly=openly) for event in run),
    )
    return f"{place} · {text}" if place else text


def secrets(happened: Sequence[Event], voice: Voice) -> list[str]:
    """The amulets and calligraphy. A traveller who was turned down is never shown."""
    lines = []
    for event in happened:
        match event:
            case events.ChoseAmulet(seat, amulet):
                message, card = mark("{player} bought the {card} amulet."), str(amulet)
            case events.ChoseCalligraphy(seat, calligraphy):
                message, card = mark("{player} bought the {card} calligraphy."), calligraphy
            case _:
                continue
        lines.append(voice.say(message, player=voice.who(seat), card=names.card(card, voice)))
    return lines


def sentence(event: Event, voice: Voice, *, to_its_seat: bool = False, openly: bool = False) -> str:
    if not isinstance(event, events.Deed):
        return voice.say("**The journey is over.**")
    message, who = _message(event), voice.who(event.seat)
    if to_its_seat:
        message, who = _TO_ITS_SEAT.get(message, message), voice.say("You")
    if openly:
        message = _OPENLY.get(type(event), message)
    return voice.say(message, player=who, **facts(event, voice))


def facts(event: events.Deed, voice: Voice) -> dict[str, object]:
    """An event's fields, as they read in a sentence."""
    fields = msgspec.structs.asdict(event)
    told = {key: _fact(key, value, voice) for key, value in fields.items() if key != "seen_by"}
    if isinstance(event, events.Moved | events.MovedNeutral):
        told["space"] = names.signed_space(event.position, event.stop, voice)
    return told | {"number": fields.get("coins")}


def _message(event: events.Deed) -> str:
    match event:
        case events.Welcomed(traveller=traveller):
            return _WELCOMES[traveller]
        case events.SetOut(traveller=None):
            return _SETS_OUT_PLAINLY
        case events.MovedNeutral(stop=Stop.TEMPLE):
            return mark("{player} moved the neutral traveller to {space}, where it donated 1 coin.")
        case events.MovedNeutral(stop=Stop.INN):
            return mark("{player} moved the neutral traveller to {space}, where it took a meal.")
        case events.Bathed(paid=paid) if paid:
            return mark("{player} paid {paid} at the bathhouse: +{points}.")
        case events.Met(encounter=Encounter.SAMURAI):
            return mark("{player} met the {encounter}: +{points}.")
        case events.Met(encounter=Encounter.KUGE):
            return mark("{player} met the {encounter} and got {coins}.")
        case events.Met(encounter=Encounter.MIKO):
            return mark("{player} met the {encounter}, who donated 1 coin: +1.")
        case events.Browsed(items=()):
            return mark("{player} found the souvenirs sold out.")
        case events.Bought(items=()):
            return mark("{player} bought no souvenir.")
        case events.UsedAmulet(amulet=Amulet.FORTUNE):
            return mark("{player} used the {amulet} amulet and got {coins}.")
        case events.UsedAmulet(amulet=Amulet.DEVOTION):
            return mark("{player} used the {amulet} amulet to give the temple {coins}: +{number}.")
        case events.Ate(paid=0):
            return mark("{player} had {dish} for free: +{points}.")
        case events.SawOffer(dishes=()):
            return mark("{player} found no meal left.")
    return _SENTENCES[type(event)]


def _fact(key: str, value: object, voice: Voice) -> object:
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
