"""What a player missed, in a few short lines. `story` tells it all."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from bot.engine import Event, Seat, Voice, mark
from bot.games.tokaido.presenter import names, signs, story
from bot.games.tokaido.rules import events
from bot.games.tokaido.rules.components import (
    GUIDES,
    PANORAMA_PARTS,
    Activity,
    Amulet,
    Encounter,
    Stop,
    Traveller,
)
from bot.games.tokaido.rules.view import View

revealed = story.revealed

_MOST_SENTENCES = 3
_MOST_STOPS = 2
"""Only so many of a traveller's latest stops are named."""

# The panel shows these itself, or the event that follows says more.
_LEFT_OUT = (
    events.Picked,
    events.WasDealt,
    events.Browsed,
    events.DrewEncounters,
    events.SawAmulets,
    events.SawCalligraphies,
    events.SawFreeMeal,
    events.SawOffer,
)
_NOTES: dict[type[Event], str] = {
    events.Worked: mark("earned {coins}"),
    events.Gambled: mark("staked {stake}, got {won}"),
    events.Donated: mark("donated {coins}"),
    events.BoughtAmulet: mark("an amulet"),
    events.BoughtCalligraphy: mark("calligraphy"),
    events.UsedAmulet: mark("used {amulet}"),
    events.WentHungry: mark("no meal"),
    events.MovedNeutral: mark("neutral to {position}"),
}


def recap(view: View, happened: Sequence[Event], voice: Voice) -> list[str]:
    """The viewer's own doings, what the others did to them, and a line for each of those."""
    stops: dict[Seat, list[list[events.Deed]]] = {}
    deeds = [e for e in happened if isinstance(e, events.Deed) and not isinstance(e, _LEFT_OUT)]
    for deed in deeds:
        its_stops = stops.setdefault(deed.seat, [])
        if not its_stops or isinstance(deed, events.Moved | events.MovedNeutral):
            its_stops.append([])
        its_stops[-1].append(deed)
    lines = []
    if view.seat is not None:
        lines += _own(stops.pop(view.seat, []), voice)
        lines += _setbacks(view, deeds, voice)
    lines += [_in_brief(voice.who(seat), its_stops, voice) for seat, its_stops in stops.items()]
    return [line for line in lines if line]


def _own(stops: list[list[events.Deed]], voice: Voice) -> list[str]:
    """A few things are told in sentences. More, such as a plan's stops, are told in brief."""
    deeds = [deed for its_deeds in stops for deed in its_deeds]
    told = [
        deed
        for deed, following in zip_longest(deeds, deeds[1:])
        if not _is_implied(deed, following, is_first=deed is deeds[0])
    ]
    if len(told) > _MOST_SENTENCES:
        return [_in_brief(voice.say("You"), stops, voice)]
    return [story.sentence(deed, voice, to_its_seat=True) for deed in told]


def _is_implied(deed: events.Deed, following: events.Deed | None, *, is_first: bool) -> bool:
    """Whether the next sentence says enough. A later stop was not chosen by hand, so it is told."""
    if isinstance(deed, events.Moved):
        return is_first and following is not None
    said_better = (events.ChoseAmulet, events.ChoseCalligraphy, events.SetOut)
    return isinstance(following, said_better)


def _setbacks(view: View, deeds: Sequence[events.Deed], voice: Voice) -> Iterator[str]:
    """The races in which somebody has just got ahead of the viewer."""
    gifts: Counter[Seat] = Counter()
    for deed in deeds:
        gifts[deed.seat] += _gift(deed)
        if isinstance(deed, events.Achieved) and deed.achievement.value in PANORAMA_PARTS:
            panorama = Stop(deed.achievement)
            if deed.seat != view.seat and view.player.panoramas[panorama]:
                yield voice.say(
                    "{player} beat you to the {panorama} panorama.",
                    player=voice.who(deed.seat),
                    panorama=names.stop(panorama, voice),
                )
    own = view.player.donated
    if passed := [
        voice.who(seat)
        for seat, player in enumerate(view.table.players)
        if player.donated > own >= max(1, player.donated - gifts[seat])
    ]:
        yield voice.say("{players} passed you in donations.", players=voice.all_of(passed))


def _gift(deed: events.Deed) -> int:
    match deed:
        case events.Donated(coins=coins) | events.UsedAmulet(amulet=Amulet.DEVOTION, coins=coins):
            return coins
        case events.Met(encounter=Encounter.MIKO) | events.Welcomed(traveller=Traveller.HIROTADA):
            return 1
    return 0


def _in_brief(who: str, stops: list[list[events.Deed]], voice: Voice) -> str:
    told = [text for deeds in stops if (text := _stop(deeds, voice))]
    if len(told) > _MOST_STOPS:
        told = ["…", *told[-_MOST_STOPS:]]
    return voice.say("{name}: {effect}", name=who, effect=" › ".join(told)) if told else ""


def _stop(deeds: list[events.Deed], voice: Voice) -> str:
    """A stop's sign, a word or two for each thing done there, and the points of them all."""
    first = deeds[0]
    notes = [note for deed in deeds if (note := _note(deed, voice))]
    text = voice.say(", ").join(notes)
    if isinstance(first, events.Moved):
        text = f"{signs.STOP[first.stop]}\N{NO-BREAK SPACE}{text or names.stop(first.stop, voice)}"
    points = sum(map(_points, deeds))
    return f"{text}\N{NO-BREAK SPACE}(+{points})" if points else text


def _note(deed: events.Deed, voice: Voice) -> str:
    match deed:
        case events.Met(encounter=guide) if guide in GUIDES:
            return ""  # the part that was painted follows
        case (
            events.SetOut(traveller=str() as card)
            | events.Met(encounter=card)
            | events.GotSouvenir(item=card)
            | events.Ate(dish=card)
            | events.Bought(items=(card,))
            | events.ShowedCalligraphy(calligraphy=card)
        ):
            return names.card(card, voice)
        case events.Bought(items=()):
            return voice.say("no souvenir")
        case events.Bought(items=items):
            return voice.say_count("{count} souvenir", "{count} souvenirs", len(items))
        case events.Painted(panorama=panorama, part=part):
            return f"{names.stop(panorama, voice)} {part}/{PANORAMA_PARTS[panorama]}"
        case events.SawBlossom():
            return voice.say(names.ACTIVITIES[Activity.CHERRY])
        case events.Bathed(paid=paid):
            return voice.say(names.ACTIVITIES[Activity.BATHHOUSE if paid else Activity.SPRING])
        case events.Achieved():
            return signs.ACHIEVEMENT
        case events.Honoured():
            return voice.say("Temple rank")
    message = _NOTES.get(type(deed))
    return voice.say(message, **story.facts(deed, voice)) if message else ""


def _points(deed: events.Deed) -> int:
    match deed:
        case events.Painted(part=part):
            return part
        case events.Welcomed(traveller=Traveller.UMEGAE):
            return 1
    return _gift(deed) + getattr(deed, "points", 0)
