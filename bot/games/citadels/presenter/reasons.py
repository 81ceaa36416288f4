"""Why a hint advises its move."""

from bot.engine import Advice, Voice, mark
from bot.games.citadels.policy.why import Why
from bot.games.citadels.presenter import names
from bot.games.citadels.rules.components import CHARACTER_BY_KEY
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
    Why.DODGE: mark("The {character} would bring more, but the {hunter} is likelier to name it."),
    Why.BEWITCH: mark(
        "The {character} is as likely as any to be held, and you would get that turn."
    ),
    Why.MARK: mark(
        "These are the likeliest to be held, and the true mark varies so that nobody can tell."
    ),
    Why.CONFISCATE: mark("The {card} would be yours for nothing, and score {points}."),
    Why.DECOY: mark("This warrant is a decoy, so it cannot confiscate."),
    Why.BRIBE_AFFORDABLE: mark(
        "Paying does not change what you can build, and keeps the rest safe."
    ),
    Why.BRIBE_REAL: mark("The other threat was empty, so this one is real."),
    Why.BRIBE_CAREFUL: mark("It is a toss-up. Paying at least keeps half of your coins safe."),
    Why.BRIBE_REFUSED: mark(
        "After a bribe you could not build the {card}, and the threat may be empty."
    ),
    Why.REVEAL: mark("This threat is the real one, and takes their whole purse."),
    Why.REVEAL_EMPTY: mark(
        "Revealing costs nothing, and whoever has the real threat will then pay."
    ),
    Why.FULLEST_HAND: mark("{name} holds {their_cards}, and no rival has more."),
    Why.FREE_GAIN: mark("This costs nothing, so use it before you decide the rest of your turn."),
    Why.CARDS_SHORT: mark("You hold fewer than two cards that you could build."),
    Why.COINS_SHORT: mark("Coins would help you more than cards now."),
    Why.EXTRA_BUILD: mark("You may build the {card} on top of what you usually could."),
    Why.OTHER_WAY: mark("This way the {card} brings more than anything that your coins could buy."),
    Why.LEAST_WANTED: mark("It is what you would miss least."),
    Why.HEIR: mark("With the crown at {name}, you choose as early as is safe in the next round."),
    Why.SWING: mark("It gains you more on {name} than it costs."),
    Why.BEAUTIFY: mark("A coin that you can spare becomes a point."),
    Why.EXHIBIT: mark("A card that you can spare becomes a point."),
    Why.ARMORY: mark("{name} leads near the end, and loses more points by this than you."),
    Why.THEATER: mark("{name} is about to finish, and chose their character for that."),
    Why.NO_THEATER: mark("You chose your character, and would get one blind."),
}


def reason(view: View, advice: Advice, voice: Voice) -> str:
    table, facts = view.table, advice.facts
    rival_coins = sum(table.players[seat].coins for seat in table.others(view.me))
    words: dict[str, object] = {"rival_coins": names.coins(rival_coins, voice)}
    if "character" in facts:
        who = CHARACTER_BY_KEY[str(facts["character"])]
        words["character"], words["power"] = (
            names.character(who, voice),
            names.power(who, voice, table.cast),
        )
        words["income"] = (names.cards if who.earns_cards else names.coins)(
            table.players[view.me].income(who), voice
        )
        words["colour"] = names.colour(who.colour, voice) if who.colour else ""
    if "hunter" in facts:
        words["hunter"] = names.character(CHARACTER_BY_KEY[str(facts["hunter"])], voice)
    if "card" in facts:
        card = table.card(str(facts["card"]))
        words["card"], words["effect"] = names.district(card, voice), names.effect(card, voice)
        words["cost"], words["points"] = card.cost, names.points(card.points, voice)
        words["colour"] = names.colour(card.colour, voice)
    if "seat" in facts:
        seat = int(facts["seat"])
        words["name"] = voice.who(seat)
        words["their_coins"] = names.coins(table.players[seat].coins, voice)
        words["their_cards"] = names.cards(table.players[seat].cards, voice)
    return voice.say(_REASONS[advice.reason], **words, **names.FIGURES)
