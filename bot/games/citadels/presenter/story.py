"""Telling what happened: one line for each turn, and one for each thing between turns."""

from collections.abc import Sequence
from itertools import groupby

from bot.engine import Event, Seat, Voice
from bot.games.citadels.presenter import names, signs
from bot.games.citadels.rules import events as ev
from bot.games.citadels.rules.components import Character

_DRAFT = (ev.Chose, ev.YouPicked, ev.YouDiscarded)
_CARDS_SEEN = (ev.YouSaw, ev.YouGot, ev.YouGave)


def story(events: Sequence[Event], voice: Voice) -> list[str]:
    lines: list[str] = []
    for teller, run in groupby(events, key=_teller):
        lines += _TELLERS[teller](list(run), voice)
    return lines


def secrets(events: Sequence[Event], voice: Voice) -> list[str]:
    rounds: list[dict[Seat, list[Character]]] = []
    for event in events:
        if isinstance(event, ev.RoundBegan):
            rounds.append({})
        elif isinstance(event, ev.YouPicked):
            rounds[-1].setdefault(event.seat, []).append(event.character)
    lines = [voice.say("Characters, round by round:")]
    for seat in sorted({seat for picks in rounds for seat in picks}):
        held = ("".join(signs.CHARACTERS[c] for c in sorted(p.get(seat, ()))) for p in rounds)
        numbered = names.row(names.tied(number, cast) for number, cast in enumerate(held, 1))
        lines.append(f"**{voice.who(seat)}** {numbered}")
    return [*lines, names.characters(Character, voice)]


def _teller(event: Event) -> str:
    if isinstance(event, _DRAFT):
        return "draft"
    return "calls" if isinstance(event, ev.Unanswered) else "turns"


def _draft(events: Sequence[Event], voice: Voice) -> list[str]:
    own = {event.seat for event in events if isinstance(event, ev.YouPicked)}
    seats = dict.fromkeys(e.seat for e in events if isinstance(e, ev.Chose) and e.seat not in own)
    lines = []
    if seats:
        chosen = voice.all_of(map(voice.who, seats))
        lines.append(voice.say("{names} chose in secret.", names=chosen))
    for event in events:
        if isinstance(event, ev.YouPicked):
            kept = names.signed_character(event.character, voice)
            pack = voice.all_of(names.character(who, voice) for who in event.pack)
            lines.append(voice.say("You kept the {kept}, out of {pack}.", kept=kept, pack=pack))
        elif isinstance(event, ev.YouDiscarded):
            gone = names.signed_character(event.character, voice)
            lines.append(voice.say("You discarded the {character}.", character=gone))
    return lines


def _calls(events: Sequence[Event], voice: Voice) -> list[str]:
    silent = [event.character for event in events if isinstance(event, ev.Unanswered)]
    called = voice.all_of(names.character(who, voice) for who in silent)
    return [voice.say("Nobody answered for the {characters}.", characters=called)]


def _turns(events: Sequence[Event], voice: Voice) -> list[str]:
    """A player's deeds follow their name on one line, until something else comes between."""
    lines: list[str] = []
    actor: Seat | None = None
    for event in events:
        if isinstance(event, ev.Revealed):
            who, actor = names.signed_character(event.character, voice), event.seat
            name = voice.who(actor)
            lines.append(voice.say("**{name}** is the {character}.", name=name, character=who))
        elif news := _news(event, voice):
            lines.append(news)
            actor = None
        elif isinstance(event, _CARDS_SEEN):
            if seen := _cards_seen(event, voice):
                lines[-1:] = [names.run_on((*lines[-1:], seen), voice)]
        elif isinstance(event, ev.TurnEnded):
            if actor is None and not lines:
                lines.append(voice.say("**{name}** ended the turn.", name=voice.who(event.seat)))
        else:
            seat, deed = _deed(event, voice)
            if seat == actor:
                lines[-1] = names.run_on((lines[-1], deed), voice)
            else:
                lines.append(voice.say("**{name}**: {deed}", name=voice.who(seat), deed=deed))
                actor = seat
    return lines


def _news(event: Event, voice: Voice) -> str:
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


def _cards_seen(event: ev.YouSaw | ev.YouGot | ev.YouGave, voice: Voice) -> str:
    if not event.cards:
        return ""
    cards = names.districts(event.cards, voice)
    if isinstance(event, ev.YouSaw):
        return voice.say("(You saw {cards}.)", cards=cards)
    if isinstance(event, ev.YouGot):
        return voice.say("(You got {cards}.)", cards=cards)
    return voice.say("(You gave up {cards}.)", cards=cards)


def _deed(event: Event, voice: Voice) -> tuple[Seat, str]:
    match event:
        case ev.Robbed(seat=seat, thief=thief, coins=coins):
            lost, name = names.coins(coins, voice), voice.who(thief)
            text = voice.say("Lost {coins} to the Thief, {name}.", coins=lost, name=name)
        case ev.Crowned(seat=seat):
            text = voice.say("Took the crown.")
        case ev.MerchantPaid(seat=seat, coins=coins):
            text = voice.say("Got {coins} extra.", coins=names.coins(coins, voice))
        case ev.ArchitectDrew(seat=seat, count=count):
            text = voice.say("Drew {cards} extra.", cards=names.cards(count, voice))
        case ev.TookCoins(seat=seat, coins=coins):
            text = voice.say("Took {coins}.", coins=names.coins(coins, voice))
        case ev.Drew(seat=seat, count=count, kept=kept):
            drawn = names.cards(count, voice)
            text = voice.say("Drew {cards} to keep {kept}.", cards=drawn, kept=kept)
        case ev.Collected(seat=seat, coins=coins):
            text = voice.say("Collected {coins} of income.", coins=names.coins(coins, voice))
        case ev.Built(seat=seat, card=card):
            text = voice.say("Built the {card}.", card=names.signed_district(card, voice))
        case ev.Named(seat=seat):
            text = _naming(event, voice)
        case ev.Swapped(seat=seat, other=other, gave=gave, got=got):
            text = voice.say(
                "Swapped hands with {name}, giving {gave} for {got}.",
                name=voice.who(other),
                gave=names.cards(gave, voice),
                got=names.cards(got, voice),
            )
        case ev.Exchanged(seat=seat, count=count):
            text = voice.say("Redrew {cards}.", cards=names.cards(count, voice))
        case ev.UsedSmithy(seat=seat, count=count):
            text = voice.say("Bought {cards} at the Smithy.", cards=names.cards(count, voice))
        case ev.UsedLaboratory(seat=seat):
            text = voice.say("Sold a card at the Laboratory.")
        case ev.Destroyed(seat=seat, owner=owner, card=card, price=price):
            text = voice.say(
                "Destroyed {name}'s {card} for {coins}.",
                name=voice.who(owner),
                card=names.signed_district(card, voice),
                coins=names.coins(price, voice),
            )
        case ev.GraveyardAnswered(seat=seat, card=card, recovered=recovered):
            text = voice.say(
                "Took the {card} through the Graveyard." if recovered else "Let the {card} go.",
                card=names.signed_district(card, voice),
            )
        case _:
            raise LookupError(f"No words for {event!r}")
    return seat, text


def _naming(event: ev.Named, voice: Voice) -> str:
    killing = event.by is Character.ASSASSIN
    if event.target is None:
        return voice.say("Killed nobody." if killing else "Robs nobody.")
    return voice.say(
        "Killed the {character}." if killing else "Will rob the {character}.",
        character=names.signed_character(event.target, voice),
    )


_TELLERS = {"draft": _draft, "calls": _calls, "turns": _turns}
