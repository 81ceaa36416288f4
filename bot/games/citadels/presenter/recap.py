"""The few lines above a panel: what touched the viewer, and then one line for each turn."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce

from msgspec.structs import asdict

from bot.engine import Event, Seat, Voice, mark
from bot.games.citadels.presenter import action_sentences, names, signs, story, viewer_recap
from bot.games.citadels.rules import events as ev
from bot.games.citadels.rules.components import Character
from bot.games.citadels.rules.view import View

# Each placeholder is a field of the event.
_PHRASES: dict[type[Event], str] = {
    ev.Confiscated: mark("confiscated {builder}'s {card}"),
    ev.Bribed: mark("paid a bribe of {coins}"),
    ev.RefusedBribe: mark("refused to pay a bribe"),
    ev.Spied: mark("spied on {other} for {gains}"),
    ev.TookCard: mark("took a card from {other}"),
    ev.Foresaw: mark("took a card from each hand"),
    ev.GaveCrown: mark("crowned {heir}"),
    ev.TookAlms: mark("took alms from {other}"),
    ev.BoughtCoins: mark("bought {coins} from {other}"),
    ev.Sacrificed: mark("gave up the {card}"),
    ev.Gained: mark("gained {gains}"),
    ev.Traded: mark("traded the {gave} for {owner}'s {got}"),
    ev.Seized: mark("seized {owner}'s {got}"),
    ev.Beautified: mark("beautified the {card}"),
}
_DEEDS = (
    *(ev.Robbed, ev.Crowned, ev.MerchantPaid, ev.TookCoins, ev.Drew, ev.Collected, ev.Built),
    *(ev.Named, ev.Swapped, ev.Exchanged, ev.Destroyed, ev.GraveyardAnswered, ev.Marked),
    *(ev.TheaterAnswered, ev.ThreatShown, ev.Taxed, *_PHRASES),
)
"""The events of a turn that may earn a word here. The Log has the others."""
_HANDING = (ev.TookCard, ev.Foresaw, ev.GaveCard, ev.GaveCrown, ev.BoughtCoins)
"""What comes before a `Handed`, and says whose doing it is."""


def recap(view: View, events: Sequence[Event], voice: Voice) -> list[str]:
    touched: list[str] = []
    rest: list[str] = []
    *earlier, current = _rounds(events)
    for run in (*earlier, current):
        # The view knows only this round's characters. An earlier round shows who was killed.
        killed = [e.character for e in run if isinstance(e, ev.VictimShown) and e.seat == view.seat]
        own = view.characters if run is current else killed
        others, mover = [], None
        for event in _without_repeats(run, view.seat):
            if isinstance(event, _HANDING):
                mover = event.seat
            if isinstance(event, ev.Handed) and mover != view.seat:
                touched.append(viewer_recap.handed(event, view.seat, voice))
            elif line := viewer_recap.line(event, view.seat, own, voice):
                touched.append(line)
            else:
                others.append(event)
        if run is current and view.table.drafting:
            rest += story.picks(others, voice, with_packs=False)
        rest += _turns(others, view.seat, voice)
    return [*touched, *rest]


def revealed(events: Sequence[Event], voice: Voice) -> list[str]:
    return story.tell(events, voice, openly=True)


def _rounds(events: Sequence[Event]) -> list[list[Event]]:
    runs: list[list[Event]] = [[]]
    for event in events:
        if not isinstance(event, ev.RoundBegan):
            runs[-1].append(event)
        elif event.number == 1:
            runs[-1].clear()  # the deal, which the picture shows
        else:
            runs.append([])
    return runs


def _without_repeats(events: Sequence[Event], me: Seat | None) -> list[Event]:
    """Leave out what another line tells too: the Thief's naming, or the viewer's lost turn."""
    struck = any(isinstance(event, ev.Robbed) for event in events)
    killed = any(isinstance(e, ev.Named) and e.by is Character.ASSASSIN for e in events)
    return [
        event
        for event in events
        if not (struck and isinstance(event, ev.Named) and event.by is Character.THIEF)
        and not (killed and isinstance(event, ev.VictimShown) and event.seat == me)
    ]


@dataclass
class _Turn:
    """One player's events in a row. There is no `character` if the turn began before the run."""

    seat: Seat
    character: Character | None = None
    events: list[Event] = field(default_factory=list)


def _turns(events: Sequence[Event], me: Seat | None, voice: Voice) -> list[str]:
    turns: list[_Turn] = []
    for event in events:
        acting = turns[-1].seat if turns else me
        if isinstance(event, ev.Revealed | ev.Resumed):
            turns.append(_Turn(event.seat, event.character))
        elif type(event) in _DEEDS:
            seat = asdict(event)["seat"]
            if not turns or seat != acting:
                turns.append(_Turn(seat))
            turns[-1].events.append(event)
        elif isinstance(event, ev.YouGot | ev.Handed) and me is not None and acting == me:
            # In another player's turn the cards come from a swap, which is told already.
            turns = turns or [_Turn(me)]
            turns[-1].events.append(event)
    if len(turns) > 1 and turns[0].seat == me and turns[0].character is None:
        del turns[0]  # the viewer's own last move is old news once another turn has begun
    lines = [_line(turn, me, voice) for turn in turns]
    lines += [story.news(e, voice) for e in events if isinstance(e, ev.VictimShown | ev.GameEnded)]
    return [line for line in lines if line]


def _line(turn: _Turn, me: Seat | None, voice: Voice) -> str:
    """A turn in one sentence. Taking coins or cards is told only if nothing else was done."""
    own = turn.seat == me
    builds = [event for event in turn.events if isinstance(event, ev.Built)]
    deeds = []
    foresaw = any(isinstance(event, ev.Foresaw) for event in turn.events)
    for event in turn.events:
        if foresaw and isinstance(event, ev.Handed):
            continue  # the panel names each as the Seer gives one back
        if builds and event is builds[0]:
            built = voice.all_of(names.district(build.card, voice) for build in builds)
            deeds.append(voice.say("built the {cards}", cards=built))
        elif deed := _deed(event, own, me, voice):
            deeds.append(deed)
    deeds = deeds or [told for event in turn.events if (told := _action(event, own, voice))]
    if not deeds:
        return ""

    def join(first: str, second: str) -> str:
        return voice.say("{deed}, {next_deed}", deed=first, next_deed=second)

    if own:
        line = voice.say("You {deeds}.", deeds=reduce(join, deeds))
    else:
        line = voice.say("{name} {deeds}.", name=voice.who(turn.seat), deeds=reduce(join, deeds))
    return f"{signs.CHARACTERS[turn.character]} {line}" if turn.character else line


def _action(event: Event, own: bool, voice: Voice) -> str:
    if isinstance(event, ev.TookCoins):
        return voice.say("took {coins}", coins=names.coins(event.coins, voice))
    return voice.say("drew cards") if isinstance(event, ev.Drew) and not own else ""


def _deed(event: Event, own: bool, me: Seat | None, voice: Voice) -> str:
    match event:
        case ev.YouGot(cards=cards) if cards:
            return voice.say("got {cards}", cards=names.few(cards, voice))
        case ev.Handed(cards=cards, taker=taker) if taker == me:
            return voice.say("got {cards}", cards=names.few(cards, voice))
        case ev.Collected(coins=coins) | ev.MerchantPaid(coins=coins) if own and coins:
            return voice.say("earned {coins}", coins=names.coins(coins, voice))
        case ev.Crowned() if own:
            return voice.say("took the crown")
        case ev.Named(by=by, target=Character() as target):
            character = names.character(target, voice)
            if by is Character.WITCH:
                return voice.say("bewitched the {character}", character=character)
            if by is Character.ASSASSIN:
                return voice.say("killed the {character}", character=character)
            return voice.say("targeted the {character}", character=character)
        case ev.Robbed(thief=thief, coins=coins) if coins:
            lost = names.coins(coins, voice)
            return voice.say("lost {coins} to {name}", coins=lost, name=voice.who(thief))
        case ev.Swapped(other=other):
            return voice.say("swapped hands with {name}", name=voice.who(other))
        case ev.Exchanged(count=count) if not own:
            return voice.say("redrew {cards}", cards=names.cards(count, voice))
        case ev.Destroyed(owner=owner, card=card):
            name = names.district(card, voice)
            return voice.say("destroyed {name}'s {card}", name=voice.who(owner), card=name)
        case ev.GraveyardAnswered(card=card, recovered=True):
            return voice.say("recovered the {card}", card=names.district(card, voice))
    phrase = _phrase(event, own)
    return voice.say(phrase, **action_sentences.facts(event, voice)) if phrase else ""


def _phrase(event: Event, own: bool) -> str:
    match event:
        case ev.Marked(by=Character.MAGISTRATE, targets=targets) if targets:
            return mark("put warrants on the {targets}")
        case ev.Marked(targets=targets) if targets:
            return mark("threatened the {targets}")
        case ev.TheaterAnswered(other=int()):
            return mark("swapped characters with {other}")
        case ev.ThreatShown(real=True):
            return mark("took {victim}'s {coins}")
        case ev.ThreatShown():
            return mark("revealed an empty threat")
        case ev.Taxed() if own:
            return mark("paid tax")
        case ev.Gained(coins=0) if own:
            return ""  # the cards are named next
    return _PHRASES.get(type(event), "")
