"""A sentence for each public thing that a player does."""

from msgspec.structs import asdict

from bot.engine import Event, Seat, Voice, mark
from bot.games.citadels.presenter import names
from bot.games.citadels.rules import events as ev
from bot.games.citadels.rules.components import Building, Character, Colour, District

_NAMING = {
    Character.ASSASSIN: (mark("Killed the {character}."), mark("Killed nobody.")),
    Character.THIEF: (mark("Will rob the {character}."), mark("Robs nobody.")),
    Character.WITCH: (mark("Bewitched the {character}."), ""),
}
_MARKING = {
    Character.MAGISTRATE: (mark("Put warrants on the {targets}."), mark("Placed no warrants.")),
    Character.BLACKMAILER: (mark("Threatened the {targets}."), mark("Threatened nobody.")),
}
_GAINS = {
    Character.ALCHEMIST: mark("Got {gains} back."),
    Character.NAVIGATOR: mark("Gained {gains}."),
    Character.QUEEN: mark("Got {gains} for sitting next to rank 4."),
    Character.TAX_COLLECTOR: mark("Took the pot of {gains}."),
}
# Each placeholder is a field of the event, as `facts` words it.
_SENTENCES: dict[type[Event], str] = {
    ev.Announced: mark("Showed the {card} to build it."),
    ev.WarrantPassed: mark("Let {builder} build the {card}."),
    ev.Confiscated: mark(
        "Showed the signed warrant and confiscated the {card}. {builder} got {refund} back."
    ),
    ev.Bribed: mark("Paid {blackmailer} a bribe of {coins}."),
    ev.RefusedBribe: mark("Refused to pay a bribe."),
    ev.ThreatDropped: mark("Left the threat on {victim} face down."),
    ev.Spied: mark("Spied on {other} for {colour}, and got {coins} and {cards}."),
    ev.Looked: mark("Looked at {other}'s hand."),
    ev.TookCard: mark("Took a card from {other}."),
    ev.Foresaw: mark("Took a card each from {others}."),
    ev.GaveCard: mark("Gave {other} a card."),
    ev.TookAlms: mark("Took {alms_coins} coin of alms from {other}."),
    ev.BoughtCoins: mark("Took {coins} from {other}, and gave as many cards."),
    ev.PaidInCards: mark("Paid with {count}."),
    ev.Sacrificed: mark("Gave up the {card}."),
    ev.DistrictPaid: mark("Got {gains} from the {card}."),
    ev.Studied: mark("Studied {count} to keep 1."),
    ev.Traded: mark("Traded the {gave} for {owner}'s {got}, paying {price}."),
    ev.Seized: mark("Seized {owner}'s {got} for {price}."),
    ev.Beautified: mark("Beautified the {card}."),
    ev.Taxed: mark("Paid {tax_coins} coin of tax."),
    ev.UsedMuseum: mark("Put a card under the Museum."),
    ev.VaultShown: mark("Showed the Secret Vault."),
}
_COINS, _CARDS = ("coins", "price", "refund"), ("cards", "count")


def deed(event: Event, voice: Voice) -> tuple[Seat, str]:
    """Who did it, and a sentence that follows their name."""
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
        case ev.Collected(seat=seat, coins=coins, cards=cards):
            text = voice.say("Collected {coins} of income.", coins=names.gains(coins, cards, voice))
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
        case ev.Destroyed(seat=seat, owner=owner, card=card, by_armory=True):
            text = voice.say(
                "Gave up the Armory to destroy {name}'s {card}.",
                name=voice.who(owner),
                card=names.signed_district(card, voice),
            )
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
            return _revised_deed(event, voice)
    return seat, text


def _naming(event: ev.Named, voice: Voice) -> str:
    somebody, nobody = _NAMING[event.by]
    if event.target is None:
        return voice.say(nobody)
    return voice.say(somebody, character=names.signed_character(event.target, voice))


def _revised_deed(event: Event, voice: Voice) -> tuple[Seat, str]:
    match event:
        case ev.Marked(by=by, targets=targets):
            message = _MARKING[by][not targets]
        case ev.Gained(by=by):
            message = _GAINS[by]
        case ev.TheaterAnswered(other=None):
            message = mark("Did not use the Theater.")
        case ev.TheaterAnswered():
            message = mark("Swapped characters with {other} at the Theater.")
        case ev.ThreatShown(real=True):
            message = mark("Revealed a real threat, and took {victim}'s {coins}.")
        case ev.ThreatShown():
            message = mark("Revealed that the threat on {victim} was empty.")
        case ev.GaveCrown(coins=0, cards=0):
            message = mark("Gave {heir} the crown.")
        case ev.GaveCrown():
            message = mark("Gave {heir} the crown, and took {gains}.")
        case _:
            message = _SENTENCES[type(event)]
    return asdict(event)["seat"], voice.say(message, **facts(event, voice, signed=True))


def facts(event: Event, voice: Voice, *, signed: bool = False) -> dict[str, object]:
    """The fields of an event in words. `gains` joins its coins and cards."""
    fields = asdict(event)
    said: dict[str, object] = dict(names.FIGURES)
    for field, value in fields.items():
        match value:
            case District() | Building():
                built = Building(value) if isinstance(value, District) else value
                said[field] = (names.signed_building if signed else names.building)(built, voice)
            case Character():
                said[field] = names.character(value, voice)
            case Colour():
                said[field] = names.colour(value, voice)
            case int() if field in _COINS:
                said[field] = names.coins(value, voice)
            case int():
                said[field] = names.cards(value, voice) if field in _CARDS else voice.who(value)
            case (Character(), *_):
                said[field] = names.cast(value, voice)
            case (District(), *_):
                said[field] = names.few(value, voice)
            case (int(), *_):
                said[field] = voice.all_of(map(voice.who, value))
    if isinstance(event, ev.Gained | ev.DistrictPaid | ev.GaveCrown | ev.Spied | ev.Collected):
        said["gains"] = names.gains(event.coins, event.cards, voice)
    return said
