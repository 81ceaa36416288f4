"""Telling what happened: one line for each turn, and one for each thing between turns."""

from collections.abc import Sequence
from itertools import groupby

from bot.engine import Event, Seat, Voice, mark
from bot.games.citadels.presenter import action_sentences, names, signs
from bot.games.citadels.rules import events as ev
from bot.games.citadels.rules.components import Character, by_rank

_DRAFT = (ev.Chose, ev.YouPicked, ev.YouDiscarded)
_HANDED = mark("({giver} to {taker}: {cards}.)")
_ASIDES: dict[type[Event], tuple[str, str]] = {
    ev.YouSaw: (mark("(You saw {cards}.)"), mark("({name} saw {cards}.)")),
    ev.YouGot: (mark("(You got {cards}.)"), mark("({name} got {cards}.)")),
    ev.YouGave: (mark("(You gave up {cards}.)"), mark("({name} gave up {cards}.)")),
    ev.YouLooked: (mark("(You saw {cards}.)"), mark("({name} saw {cards}.)")),
    ev.YouTraded: (
        mark("(You gave the {gave} and got the {got}.)"),
        mark("({name} gave the {gave} and got the {got}.)"),
    ),
    ev.Handed: (_HANDED, _HANDED),
}
_TRUE_MARKS = {
    Character.MAGISTRATE: mark("(The {target}'s is signed.)"),
    Character.BLACKMAILER: mark("(The {target}'s is real.)"),
}


def story(events: Sequence[Event], voice: Voice) -> list[str]:
    return tell(events, voice, openly=False)


def tell(events: Sequence[Event], voice: Voice, *, openly: bool) -> list[str]:
    """Private events are said to their viewer as "you", or if `openly` told of them by name."""
    lines: list[str] = []
    for part, grouped in groupby(events, key=_part):
        run = list(grouped)
        if part == "draft":
            lines += _open_picks(run, voice) if openly else picks(run, voice, with_packs=True)
        elif part == "calls":
            lines += _calls(run, voice)
        else:
            lines += _turns(run, openly, voice)
    return lines


def secrets(events: Sequence[Event], voice: Voice) -> list[str]:
    rounds: list[dict[Seat, list[Character]]] = []
    for event in events:
        if isinstance(event, ev.RoundBegan):
            rounds.append({})
        elif isinstance(event, ev.YouPicked):
            rounds[-1].setdefault(event.seat, []).append(event.character)
        elif isinstance(event, ev.YouTraded):
            rounds[-1][event.seat].remove(event.gave)
            rounds[-1][event.seat].append(event.got)
    lines = [voice.say("Characters, round by round:")]
    for seat in sorted({seat for kept in rounds for seat in kept}):
        held = (
            [names.character(c, voice) for c in sorted(kept.get(seat, ()), key=by_rank)]
            for kept in rounds
        )
        numbered = (names.tied(number, "+".join(cast)) for number, cast in enumerate(held, 1))
        lines.append(f"**{voice.who(seat)}** {names.row(numbered)}")
    return lines


def picks(events: Sequence[Event], voice: Voice, *, with_packs: bool) -> list[str]:
    """A draft in order, with the others who chose in a row on one line."""
    own = {event.seat for event in events if isinstance(event, ev.YouPicked)}
    told = [
        e
        for e in events
        if isinstance(e, _DRAFT) and not (isinstance(e, ev.Chose) and e.seat in own)
    ]
    lines = []
    for secret, run in groupby(told, key=lambda event: isinstance(event, ev.Chose)):
        if secret:
            chosen = voice.all_of(dict.fromkeys(voice.who(event.seat) for event in run))
            lines.append(voice.say("{names} chose in secret.", names=chosen))
        else:
            lines += [_own_pick(e, with_packs, voice) for e in run if not isinstance(e, ev.Chose)]
    return lines


def _own_pick(event: ev.YouPicked | ev.YouDiscarded, with_pack: bool, voice: Voice) -> str:
    character = names.signed_character(event.character, voice)
    if isinstance(event, ev.YouDiscarded):
        return voice.say("You discarded the {character}.", character=character)
    if not with_pack:
        return voice.say("You kept the {character}.", character=character)
    pack = voice.all_of(names.character(who, voice) for who in event.pack)
    return voice.say("You kept the {kept}, out of {pack}.", kept=character, pack=pack)


def _open_picks(events: Sequence[Event], voice: Voice) -> list[str]:
    lines = []
    for event in events:
        if isinstance(event, ev.YouPicked | ev.YouDiscarded):
            facts = {
                "name": voice.who(event.seat),
                "character": names.signed_character(event.character, voice),
            }
            if isinstance(event, ev.YouPicked):
                pack = voice.all_of(names.character(who, voice) for who in event.pack)
                line = voice.say(
                    "**{name}** kept the {character}, out of {pack}.", pack=pack, **facts
                )
            else:
                line = voice.say("**{name}** discarded the {character}.", **facts)
            lines.append(line)
    return lines


def _part(event: Event) -> str:
    if isinstance(event, _DRAFT):
        return "draft"
    return "calls" if isinstance(event, ev.Unanswered) else "turns"


def _calls(events: Sequence[Event], voice: Voice) -> list[str]:
    silent = [event.character for event in events if isinstance(event, ev.Unanswered)]
    called = voice.all_of(names.character(who, voice) for who in silent)
    return [voice.say("Nobody answered for the {characters}.", characters=called)]


def _turns(events: Sequence[Event], openly: bool, voice: Voice) -> list[str]:
    """A player's deeds follow their name on one line, until something else comes between."""
    lines: list[str] = []
    actor: Seat | None = None
    for event in events:
        if isinstance(event, ev.Revealed):
            who, actor = names.signed_character(event.character, voice), event.seat
            name = voice.who(actor)
            lines.append(voice.say("**{name}** is the {character}.", name=name, character=who))
        elif line := news(event, voice):
            lines.append(line)
            actor = None
        elif isinstance(event, ev.Resumed):
            who, actor = names.signed_character(event.character, voice), event.seat
            line = voice.say(
                "**{name}**, the Witch, goes on as the {character}.",
                name=voice.who(actor),
                character=who,
            )
            lines.append(line)
        elif event.seen_by is not None:
            if seen := _aside(event, openly, voice):
                if actor is None:
                    lines.append(seen)
                else:
                    lines[-1] = names.run_on((lines[-1], seen), voice)
        elif isinstance(event, ev.TurnEnded):
            if actor is None and not lines:
                lines.append(voice.say("**{name}** ended the turn.", name=voice.who(event.seat)))
        else:
            seat, deed = action_sentences.deed(event, voice)
            if seat == actor:
                lines[-1] = names.run_on((lines[-1], deed), voice)
            else:
                lines.append(voice.say("**{name}**: {deed}", name=voice.who(seat), deed=deed))
                actor = seat
    return lines


def news(event: Event, voice: Voice) -> str:
    """The line of an event that stands alone, or nothing."""
    match event:
        case ev.RoundBegan(number=number, first=first, face_up=face_up):
            name = voice.who(first)
            line = voice.say("**Round {number}.** {name} chooses first.", number=number, name=name)
            if face_up:
                out = names.characters(face_up, voice)
                out = voice.say("Out of this round: {characters}.", characters=out)
                return names.run_on((line, out), voice)
            return line
        case ev.CastChosen(characters=cast, uniques=uniques):
            return voice.say(
                "**The cast:** {characters}. Purple districts: {cards}.",
                characters=names.characters(cast, voice),
                cards=names.listed(uniques, voice),
            )
        case ev.VictimShown(seat=seat, character=character):
            return f"{signs.KILLED} " + voice.say(
                "{name} was the killed {character}.",
                name=voice.who(seat),
                character=names.character(character, voice),
            )
        case ev.Completed(seat=seat, first=True):
            text = voice.say(
                "**{name}** is first to complete a city. This is the final round.",
                name=voice.who(seat),
            )
            return f"{signs.FIRST} {text}"
        case ev.Completed(seat=seat):
            text = voice.say("**{name}** completed a city too.", name=voice.who(seat))
            return f"{signs.COMPLETE} {text}"
        case ev.GameEnded(stalemate=True):
            return voice.say("The deck is empty and nobody builds, so the game is over.")
        case ev.GameEnded():
            return voice.say("The game is over.")
    return ""


def _aside(event: Event, openly: bool, voice: Voice) -> str:
    """A private event, in brackets."""
    facts = action_sentences.facts(event, voice)
    facts["name"] = voice.all_of(map(voice.who, event.seen_by or ()))
    if isinstance(event, ev.YouSaw | ev.YouGot | ev.YouGave | ev.YouLooked | ev.Handed):
        if not event.cards:
            return ""
        facts["cards"] = names.districts(event.cards, voice)
    if isinstance(event, ev.YouMarked):
        return voice.say(_TRUE_MARKS[event.by], **facts)
    to_viewer, by_name = _ASIDES[type(event)]
    return voice.say(by_name if openly else to_viewer, **facts)
