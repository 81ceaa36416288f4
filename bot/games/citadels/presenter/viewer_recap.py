"""The lines of a recap for what was done to the viewer."""

from collections.abc import Sequence

from bot.engine import Event, Seat, Voice, mark
from bot.games.citadels.presenter import action_sentences, names, signs
from bot.games.citadels.rules import events as ev
from bot.games.citadels.rules.components import Character

_MARKS = {
    Character.MAGISTRATE: (signs.WARRANT, mark("{name} put a warrant on your {character}.")),
    Character.BLACKMAILER: (signs.THREAT, mark("{name} threatens your {character}.")),
}


def line(event: Event, me: Seat | None, own: Sequence[Character], voice: Voice) -> str:
    """The line for an event that the viewer must not miss, or nothing."""
    match event:
        case ev.Named(seat=seat, by=by, target=Character() as who) if who in own and seat != me:
            facts = {"name": voice.who(seat), "character": names.character(who, voice)}
            if by is Character.WITCH:
                return f"{signs.BEWITCHED} " + voice.say(
                    "{name} bewitched your {character}.", **facts
                )
            if by is Character.ASSASSIN:
                return f"{signs.KILLED} " + voice.say("{name} killed your {character}.", **facts)
            return f"{signs.ROBBED} " + voice.say("{name} will rob your {character}.", **facts)
        case ev.Marked(seat=seat, by=by, targets=targets) if seat != me and {*own} & {*targets}:
            sign, message = _MARKS[by]
            marked = names.cast([who for who in targets if who in own], voice)
            return f"{sign} " + voice.say(message, name=voice.who(seat), character=marked)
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
    sign, message = _done_to(event, me)
    return f"{sign} {voice.say(message, **action_sentences.facts(event, voice))}" if message else ""


def _done_to(event: Event, me: Seat | None) -> tuple[str, str]:
    """A sign and a sentence for the powers of the 2016 edition."""
    verbs = signs.VERBS
    match event:
        case ev.YouTraded():
            return verbs["theater"], mark("The Theater swapped your {gave} for the {got}.")
        case ev.Confiscated(builder=builder) if builder == me:
            return signs.WARRANT, mark("{seat} confiscated your {card}. You got {refund} back.")
        case ev.Bribed(blackmailer=blackmailer) if blackmailer == me:
            return signs.STOLEN, mark("{seat} paid you a bribe of {coins}.")
        case ev.ThreatShown(victim=victim, real=True) if victim == me:
            return signs.STOLEN, mark("The threat was real: {seat} took your {coins}.")
        case ev.ThreatShown(victim=victim) if victim == me:
            return signs.THREAT, mark("The threat on you was empty.")
        case ev.ThreatDropped(victim=victim) if victim == me:
            return signs.THREAT, mark("{seat} did not reveal the threat on you.")
        case ev.Spied(other=other) if other == me:
            return signs.SEEN, mark("{seat} saw your hand, and took {coins}.")
        case ev.Looked(other=other) if other == me:
            return signs.SEEN, mark("{seat} saw your hand.")
        case ev.BoughtCoins(other=other) if other == me:
            return signs.COINS, mark("{seat} bought {coins} from you.")
        case ev.GaveCrown(heir=heir, coins=coins) if heir == me:
            if coins:
                return signs.CROWN, mark("{seat} gave you the crown, and took {coins}.")
            return signs.CROWN, mark("{seat} gave you the crown.")
        case ev.TookAlms(other=other) if other == me:
            return signs.COINS, mark("{seat} took {alms_coins} coin of alms from you.")
        case ev.Traded(owner=owner) if owner == me:
            return verbs["trade"], mark("{seat} took your {got} for the {gave} and {price}.")
        case ev.Seized(owner=owner) if owner == me:
            return verbs["seize"], mark("{seat} seized your {got} for {price}.")
    return "", ""


def handed(event: ev.Handed, me: Seat | None, voice: Voice) -> str:
    """Cards that another player took from the viewer's hand, or put into it."""
    taken = event.giver == me
    message = mark("{taker} took your {cards}.") if taken else mark("{giver} gave you: {cards}.")
    return f"{signs.CARDS} {voice.say(message, **action_sentences.facts(event, voice))}"
