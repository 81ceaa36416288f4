"""A page for every character and every district."""

from bot.engine import Page, Voice, mark
from bot.games.citadels.presenter import names, signs, wording
from bot.games.citadels.presenter.names import FIGURES
from bot.games.citadels.presenter.rulebook.readings import READINGS
from bot.games.citadels.rules.components import DECK, Character, Colour, District, destruction_price
from bot.games.citadels.rules.public import Settings

_CHARACTERS = {
    Character.ASSASSIN: mark(
        "Name any other character. Whoever holds it stays silent when it is called and misses "
        "that turn, but loses nothing else. Nobody learns whether you hit until the round ends."
    ),
    Character.THIEF: mark(
        "Name a character from 3 to 8 that has not been killed. When it is called, all of its "
        "holder's coins become yours, before they gain anything in that turn."
    ),
    Character.MAGICIAN: mark(
        "Either swap your whole hand with another player's, even if yours is empty, or put any of "
        "your cards under the deck and draw as many."
    ),
    Character.KING: mark(
        "You take the crown when you are called, and choose first until someone else is King."
    ),
    Character.BISHOP: mark(
        "The Warlord cannot attack your city in this round, unless the Bishop was killed."
    ),
    Character.MERCHANT: mark(
        "You get {merchant_coins} coin as your turn begins, whichever action you then take."
    ),
    Character.ARCHITECT: mark(
        "You draw {architect_cards} cards as your turn begins and keep both. After your action "
        "you may build up to {architect_builds} districts."
    ),
    Character.WARLORD: mark(
        "You may destroy one district of another player, for {warlord_discount} coin less than it "
        "cost. Keeps, complete cities and the city of a living Bishop are out of your reach."
    ),
}

_FINE_PRINT = {
    District.HAUNTED_CITY: mark(
        "It then no longer counts as purple. The best colour is chosen for you. It earns no income."
    ),
    District.KEEP: mark("It does not protect the rest of your city."),
    District.SMITHY: mark("You keep them all, and may use it in the turn in which you build it."),
    District.LABORATORY: mark(
        "Use it in your own turn. The card goes under the deck, and nobody else sees it."
    ),
    District.GRAVEYARD: mark(
        "You are asked right after the Warlord strikes in any city, if you have a coin and are "
        "not the Warlord. It cannot save itself."
    ),
    District.OBSERVATORY: mark("You still keep one, or {library_keeps} with the Library."),
    District.LIBRARY: mark("With the Observatory, you choose them out of {observatory_cards}."),
    District.SCHOOL_OF_MAGIC: mark(
        "It adds a coin to the income of the King, Bishop, Merchant or Warlord. For the "
        "five-colour bonus it is purple."
    ),
}

_EARNERS = {who.colour: who for who in Character if who.colour}


def characters(settings: Settings, voice: Voice) -> list[Page]:
    lines = [
        f"{who.value} **{names.signed_character(who, voice)}** {names.power(who, voice)}"
        for who in Character
    ]
    lines += ["", voice.say("Income, of one coin for each district:")]
    lines += [_earner(colour, voice) for colour in _EARNERS]
    sign = signs.CHARACTERS[Character.KING]
    chapter = Page("characters", voice.say("Characters"), "\n".join(lines), sign=sign)
    return [chapter, *(_character(who, settings, voice) for who in Character)]


def districts(settings: Settings, voice: Voice) -> list[Page]:
    lines = [voice.say("The deck has {count} cards. Each is shown with its cost.", count=len(DECK))]
    for colour in _EARNERS:
        cards = (card for card in DECK if card.colour is colour)
        lines += ["", f"**{_earner(colour, voice)}**", names.districts(cards, voice)]
    effects = [
        f"**{names.priced_district(card, voice)}** {names.effect(card, voice)}"
        for card in District
        if card.colour is Colour.PURPLE
    ]
    purple = "\n".join((voice.say("Each works from the moment that it is built."), "", *effects))
    return [
        Page("districts", voice.say("Districts"), "\n".join(lines), sign=signs.CARDS),
        Page("purple", voice.say("Purple districts"), purple, sign=signs.COLOURS[Colour.PURPLE]),
        *(_district(card, settings, voice) for card in District),
    ]


def _earner(colour: Colour, voice: Voice) -> str:
    return voice.say(
        "{sign} The {character} earns from {colour} districts.",
        sign=signs.COLOURS[colour],
        character=names.character(_EARNERS[colour], voice),
        colour=names.colour(colour, voice),
    )


def _character(who: Character, settings: Settings, voice: Voice) -> Page:
    parts = [voice.say("Rank {rank}.", rank=who.value), voice.say(_CHARACTERS[who], **FIGURES)]
    if who is Character.KING and settings.kings_power:
        parts.append(wording.option("kings_power", voice)[1])
    elif who is Character.KING:
        parts.append(voice.say("If the King is killed, the crown stays where it is."))
    elif who is Character.WARLORD and settings.warlord_own_city:
        parts.append(wording.option("warlord_own_city", voice)[1])
    if who.colour:
        parts.append(_earner(who.colour, voice))
    title, text = names.character(who, voice), "\n\n".join(parts)
    return Page(who.key, title, text, "characters", signs.CHARACTERS[who], READINGS[who.key])


def _district(card: District, settings: Settings, voice: Voice) -> Page:
    facts = voice.say(
        "Colour: {colour}\nCost: {cost}\nPoints: {points}\nCopies in the deck: {copies}",
        colour=names.colour(card.colour, voice),
        cost=card.cost,
        points=card.points,
        copies=card.copies,
    )
    if card is not District.KEEP:
        facts += "\n" + voice.say("The Warlord's price: {price}", price=destruction_price(card))
    purple = card.colour is Colour.PURPLE
    parts = [facts, names.effect(card, voice) if purple else _earner(card.colour, voice)]
    if card in _FINE_PRINT:
        parts.append(voice.say(_FINE_PRINT[card], **FIGURES))
    if card is District.HAUNTED_CITY and not settings.haunted_city_last_round:
        parts.append(voice.say("If it is built in the final round, it is only purple."))
    return Page(
        card.key,
        names.district(card, voice),
        "\n\n".join(parts),
        "purple" if purple else "districts",
        signs.COLOURS[card.colour],
        READINGS[card.key],
    )
