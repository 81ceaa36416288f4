"""Why a hint advises its move."""

from bot.engine import Advice, Voice, mark
from bot.games.citadels.policy.advice import Why
from bot.games.citadels.presenter import names
from bot.games.citadels.rules.components import CHARACTER_BY_KEY, DISTRICT_BY_KEY
from bot.games.citadels.rules.view import View

_REASONS: dict[str, str] = {
    Why.INCOME: mark("Your {colour} districts earn {income} with the {character}."),
    Why.POWER: mark("Nothing here would bring you more than the {character}'s power: {power}"),
    Why.FULL_PURSES: mark("Your rivals hold {rival_coins} in all, and you could steal a purse."),
    Why.FULLER_HAND: mark("A rival holds more cards than you can use, and you could swap hands."),
    Why.FEW_CARDS: mark("You are short of cards, and the Architect draws {architect_cards}."),
    Why.MORE_BUILDS: mark("You can afford several districts, and the Architect may build them."),
    Why.DODGE_ASSASSIN: mark("The {character} would bring more, but is likelier to be killed."),
    Why.DODGE_THIEF: mark("The {character} would bring more, but is likelier to be robbed."),
    Why.DENY: mark("Of these, it would help your rival most."),
    Why.KILL: mark("{name} may well be the {character}, and is worth holding up."),
    Why.ROB: mark("{name} may well be the {character}, and has {their_coins}."),
    Why.NO_TARGET: mark("No rival can hold a character that you may name."),
    Why.SWAP: mark("{name} holds {their_cards}, which is more than you can use of yours."),
    Why.SPARE_CARDS: mark("You cannot build a second {card}, so it is no use in your hand."),
    Why.NO_CARDS: mark("You hold no card that you could build."),
    Why.COINS_TO_SPARE: mark("You can already pay for any card in your hand."),
    Why.DECK_EMPTY: mark("The deck is empty."),
    Why.COINS_TO_BUILD: mark("With these coins you can build the {card} in this turn."),
    Why.COINS_TO_SAVE: mark("You have cards to pay for: the {card} alone costs {cost}."),
    Why.KEEP_BEST: mark("None of the other cards would do more for your city."),
    Why.KEEP_USABLE: mark("You already have the {card}, and cannot build a second."),
    Why.KEEP_AFFORDABLE: mark("The end is near, and you cannot pay for the {card} yet."),
    Why.FINISH: mark("You can complete your city in this turn, which earns a bonus."),
    Why.ONLY_BUILD: mark("It is all that you can build now, and only built districts score."),
    Why.MOST_POINTS: mark("At {points}, nothing that you can pay for scores more."),
    Why.NEW_COLOUR: mark("Your city has no {colour} district, and five colours earn a bonus."),
    Why.EFFECT: mark("The {card} does more than score: {effect}"),
    Why.WOULD_LOSE: mark("Completing your city would end the game with {name} ahead of you."),
    Why.RAZE_FREE: mark("It costs you nothing, and sets {name} back."),
    Why.RAZE_LAST_ROUND: mark("Coins score nothing at the end, and this takes points from {name}."),
    Why.RAZE_LEADER: mark("{name} is ahead of you, and this holds them up."),
    Why.RAZE_TOO_DEAR: mark("Destroying a district would cost you more than it gains."),
    Why.NOTHING_LEFT: mark("Nothing else in this turn would help you."),
    Why.RUBBLE_WANTED: mark("It is a card that you could build, for only {graveyard_price} coin."),
    Why.RUBBLE_UNWANTED: mark("That card would not be worth a coin to you."),
}


def reason(view: View, advice: Advice, voice: Voice) -> str:
    table, facts = view.table, advice.facts
    rival_coins = sum(table.players[seat].coins for seat in table.others(view.me))
    words: dict[str, object] = {"rival_coins": names.coins(rival_coins, voice)}
    if "character" in facts:
        who = CHARACTER_BY_KEY[str(facts["character"])]
        words["character"], words["power"] = names.character(who, voice), names.power(who, voice)
        words["income"] = names.coins(table.players[view.me].income(who), voice)
        words["colour"] = names.colour(who.colour, voice) if who.colour else ""
    if "card" in facts:
        card = DISTRICT_BY_KEY[str(facts["card"])]
        words["card"], words["effect"] = names.district(card, voice), names.effect(card, voice)
        words["cost"], words["points"] = card.cost, names.points(card.points, voice)
        words["colour"] = names.colour(card.colour, voice)
    if "seat" in facts:
        seat = int(facts["seat"])
        words["name"] = voice.who(seat)
        words["their_coins"] = names.coins(table.players[seat].coins, voice)
        words["their_cards"] = names.cards(table.players[seat].cards, voice)
    return voice.say(_REASONS[advice.reason], **words, **names.FIGURES)
