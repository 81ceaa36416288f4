"""The few lines above a panel: what touched the viewer, and then one line for each turn."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce

from bot.engine import Event, Seat, Voice
from bot.games.citadels.presenter import names, signs, story
from bot.games.citadels.rules import events as ev
from bot.games.citadels.rules.components import Character
from bot.games.citadels.rules.view import View

_DEEDS = (ev.Robbed | ev.Crowned | ev.MerchantPaid | ev.TookCoins | ev.Drew | ev.Collected) | (
    ev.Built | ev.Named | ev.Swapped | ev.Exchanged | ev.Destroyed | ev.GraveyardAnswered
)
"""The events of a turn that may earn a word here. The Log has the others."""


def recap(view: View, events: Sequence[Event], voice: Voice) -> list[str]:
    touched: list[str] = []
    rest: list[str] = []
    *earlier, current = _rounds(events)
    for run in (*earlier, current):
        # The view knows only this round's characters. An earlier round shows who was killed.
        killed = [e.character for e in run if isinstance(e, ev.VictimShown) and e.seat == view.seat]
        own = view.characters if run is current else killed
        others = []
        for event in _without_repeats(run, view.seat):
            if line := _touching(event, view.seat, own, voice):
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


def _touching(event: Event, me: Seat | None, own: Sequence[Character], voice: Voice) -> str:
    """The line for an event that the viewer must not miss, or nothing."""
    match event:
        case ev.Named(seat=seat, by=by, target=Character() as who) if who in own and seat != me:
            facts = {"name": voice.who(seat), "character": names.character(who, voice)}
            if by is Character.ASSASSIN:
                return f"{signs.KILLED} " + voice.say("{name} killed your {character}.", **facts)
            return f"{signs.ROBBED} " + voice.say("{name} will rob your {character}.", **facts)
        case ev.Robbed(seat=seat, thief=thief, coins=0) if me in (seat, thief):
            if seat == me:
                text = voice.say("{name} found nothing to rob you of.", name=voice.who(thief))
            else:
                text = voice.say("You found nothing to rob {name} of.", name=voice.who(seat))
            return f"{signs.ROBBED} {text}"
        case ev.Robbed(seat=seat, thief=thief, coins=count) if me in (seat, thief):
            coins = names.coins(count, voice)
            if seat == me:
                text = voice.say(
                    "{name} robbed you of {coins}.", name=voice.who(thief), coins=coins
                )
            else:
                text = voice.say("You robbed {name} of {coins}.", name=voice.who(seat), coins=coins)
            return f"{signs.STOLEN} {text}"
        case ev.Swapped(seat=seat, other=other, gave=gave, got=got) if other == me:
            return f"{signs.VERBS['swap']} " + voice.say(
                "{name} took your {cards} and gave you {count}.",
                name=voice.who(seat),
                cards=names.cards(got, voice),
                count=gave,
            )
        case ev.Destroyed(seat=seat, owner=owner, card=card) if owner == me != seat:
            facts = {"name": voice.who(seat), "card": names.district(card, voice)}
            return f"{signs.DESTROY} " + voice.say("{name} destroyed your {card}.", **facts)
        case ev.VictimShown(seat=seat, character=who) if seat == me:
            text = voice.say(
                "You lost your turn as the {character}.", character=names.character(who, voice)
            )
            return f"{signs.KILLED} {text}"
        case ev.Completed(seat=seat, first=True):
            if seat == me:
                return f"{signs.COMPLETE} " + voice.say("Your city is complete: **last round.**")
            text = voice.say("{name}'s city is complete: **last round.**", name=voice.who(seat))
            return f"{signs.COMPLETE} {text}"
    return ""


def _without_repeats(events: Sequence[Event], me: Seat | None) -> list[Event]:
    """A theft makes its threat old news, and a kill tells the viewer that their turn is lost."""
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
        if isinstance(event, ev.Revealed):
            turns.append(_Turn(event.seat, event.character))
        elif isinstance(event, _DEEDS):
            if not turns or event.seat != acting:
                turns.append(_Turn(event.seat))
            turns[-1].events.append(event)
        elif isinstance(event, ev.YouGot) and me is not None and acting == me:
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
    for event in turn.events:
        if builds and event is builds[0]:
            built = voice.all_of(names.district(build.card, voice) for build in builds)
            deeds.append(voice.say("built the {cards}", cards=built))
        elif deed := _deed(event, own, voice):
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


def _deed(event: Event, own: bool, voice: Voice) -> str:
    match event:
        case ev.YouGot(cards=cards) if cards:
            return voice.say("got {cards}", cards=names.few(cards, voice))
        case ev.Collected(coins=coins) | ev.MerchantPaid(coins=coins) if own:
            return voice.say("earned {coins}", coins=names.coins(coins, voice))
        case ev.Crowned() if own:
            return voice.say("took the crown")
        case ev.Named(by=by, target=Character() as target):
            character = names.character(target, voice)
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
    return ""
