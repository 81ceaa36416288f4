"""The whole rule of each character, and what a district's one line leaves out."""

from bot.engine import mark
from bot.games.citadels.rules.components import Character, District

CHARACTERS = {
    Character.ASSASSIN: mark(
        "Name any other character. Whoever holds it stays silent when it is called and misses "
        "that turn, but loses nothing else. Nobody learns whether you hit until the round ends."
    ),
    Character.THIEF: mark(
        "Name a later character that was not killed or bewitched. When it is called, all of its "
        "holder's coins become yours, before they gain anything in that turn."
    ),
    Character.MAGICIAN: mark(
        "Either swap your whole hand with another player's, even if yours is empty, or put any of "
        "your cards under the deck and draw as many."
    ),
    Character.KING: mark(
        "You take the crown when you are called, and choose first until the crown moves on."
    ),
    Character.BISHOP: mark(
        "The {attacker} cannot attack your city in this round, unless the Bishop was killed."
    ),
    Character.MERCHANT: mark(
        "You get {merchant_coins} coin as your turn begins, whichever action you then take."
    ),
    Character.ARCHITECT: mark(
        "You draw {architect_cards} cards as your turn begins and keep both. After your action "
        "you may build up to {architect_builds} districts."
    ),
    Character.WARLORD: mark(
        "You may destroy one district, for {warlord_discount} coin less than it "
        "cost. Keeps, complete cities and the city of a living Bishop are out of your reach."
    ),
    Character.WITCH: mark(
        "Take your action, then name a later character. Its holder takes only their action, and "
        "you play the rest of that turn: its income, power and builds, with your own coins, hand "
        "and city. If nobody holds it, you have no more turn. The holder of a bewitched King or "
        "Patrician still gets the crown."
    ),
    Character.MAGISTRATE: mark(
        "Put warrants on {warrant_count} later characters, and secretly sign one. At the first "
        "build that a marked character pays for, you are asked. With the signed warrant you may "
        "confiscate the district into your city, unless you have one of that name. The builder "
        "gets their coins back, but has used that build. You are asked about the decoys too, or "
        "everyone would know which is signed."
    ),
    Character.SPY: mark(
        "Name a colour and look at another player's hand. For each card of that colour, take one "
        "of their coins while they have any, and draw a card from the deck."
    ),
    Character.BLACKMAILER: mark(
        "Put threats on {threat_count} later characters that were not killed or bewitched. "
        "Secretly, one is real. After their action, each holder pays you half their coins, "
        "rounded down, or refuses. If they refuse, you may reveal the threat: a real one takes "
        "all their coins. Their income comes afterwards, and is safe."
    ),
    Character.WIZARD: mark(
        "Look at another player's hand and take a card. Keep it, or build it at once, on top of "
        "your usual build and even before your action. In this turn you may build districts that "
        "you already have."
    ),
    Character.SEER: mark(
        "Take a random card from every other hand, then give each of those players any one card "
        "back. You may build 2 districts."
    ),
    Character.EMPEROR: mark(
        "You must give the crown to another player who does not have it, and take a coin or a "
        "random card from them. If you were killed, you give it when the round ends, and take "
        "nothing. Needs 3 players."
    ),
    Character.PATRICIAN: mark(
        "You take the crown when you are called, or at the round's end if you were killed."
    ),
    Character.ABBOT: mark(
        "At a moment when someone has more coins than you, take {alms_coins} from the richest "
        "player. You may take your income in any mix of coins and cards. If you do not choose, it "
        "comes in coins."
    ),
    Character.CARDINAL: mark(
        "Once a turn, if you cannot pay for a district, take exactly the missing coins from one "
        "player who has them, and give them as many cards from your hand. They cannot refuse."
    ),
    Character.ALCHEMIST: mark(
        "When your turn ends, you get back the coins that you paid for building, but not for tax "
        "or anything else. You must have the coins first."
    ),
    Character.TRADER: mark("Green districts do not count against your limit of one build."),
    Character.NAVIGATOR: mark(
        "Gain {navigator_gain} coins or {navigator_gain} cards, besides your action. You cannot "
        "build in any way. If you do not choose, you get the coins."
    ),
    Character.SCHOLAR: mark(
        "Draw {scholar_cards} cards and keep one, besides your action. The rest go back, and the "
        "deck is shuffled. You may build 2 districts."
    ),
    Character.DIPLOMAT: mark(
        "Trade one of your districts for one in another city. If theirs costs more, pay its owner "
        "the difference. Neither city may get a name that it has. Keeps, complete cities and the "
        "city of a living Bishop are out of your reach."
    ),
    Character.MARSHAL: mark(
        "Take a district of cost {marshal_reach} or less out of another city into yours, and pay "
        "its owner that cost. You cannot take a name that you have. Keeps, complete cities and "
        "the city of a living Bishop are out of your reach."
    ),
    Character.ARTIST: mark(
        "Pay {artist_price} coin each to beautify up to {artist_districts} of your districts. A "
        "beautified district costs and scores 1 more for good, in whichever city it stands. Each "
        "can be beautified once."
    ),
    Character.QUEEN: mark(
        "You get {queen_coins} coins if the player before or after you is rank 4. If that "
        "character was killed, you get them when the round ends. Needs 5 players."
    ),
    Character.TAX_COLLECTOR: mark(
        "In a game with this character, whoever builds a district pays {tax_coins} coin into the "
        "pot, if they have one left. That holds even when nobody took the card. You take the "
        "whole pot as your turn begins, and build free of tax."
    ),
}

DISTRICTS = {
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
        "It adds one to the income of any character that earns from a colour. For the "
        "five-colour bonus it is purple."
    ),
    District.ARMORY: mark(
        "Use it in your turn, unless your city is complete. It reaches any city that is not "
        "complete: no Bishop, Keep or Great Wall stops it."
    ),
    District.BASILICA: mark("A beautified district counts by its new cost."),
    District.CAPITOL: mark("It scores once. Purple counts as a colour."),
    District.FRAMEWORK: mark(
        "It is your build for the turn. It is taxed, but no warrant can confiscate it."
    ),
    District.GREAT_WALL: mark(
        "The extra coin is added to whatever the Warlord, Diplomat or Marshal pays, even if that "
        "is nothing. The last two pay it to you."
    ),
    District.HAUNTED_QUARTER: mark(
        "It is one colour for all scoring at once, and then no longer purple. The best colour is "
        "chosen for you. It earns no income."
    ),
    District.MONUMENT: mark(
        "It counts double only towards a complete city. It cannot be built in a city of "
        "{monument_bar} or more districts, and a complete city cannot give it up if it would then "
        "fall short."
    ),
    District.MUSEUM: mark(
        "The cards lie face down. They move with the Museum to another city, and are lost if it "
        "is destroyed."
    ),
    District.NECROPOLIS: mark(
        "The district that it replaces is destroyed. It is your build for the turn, and is taxed, "
        "but no warrant can confiscate it. You may pay for it instead."
    ),
    District.POOR_HOUSE: mark(
        "It looks at your purse after your income, and before the Alchemist's refund."
    ),
    District.QUARRY: mark(
        "It does not help a Magistrate, Diplomat or Marshal to take a name that you have."
    ),
    District.REVISED_KEEP: mark(
        "It does not protect the rest of your city, and the Armory can destroy it."
    ),
    District.REVISED_LABORATORY: mark(
        "Use it in your own turn. The card goes under the deck, and nobody else sees it."
    ),
    District.REVISED_LIBRARY: mark("With the Observatory, that is {observatory_cards} cards."),
    District.REVISED_OBSERVATORY: mark("You still keep one, or all with the Library."),
    District.REVISED_SMITHY: mark(
        "You keep them all, and may use it in the turn in which you build it."
    ),
    District.SECRET_VAULT: mark(
        "Nobody sees its points before the end. Like any card, it can be taken, given or spent."
    ),
    District.STABLES: mark("The Navigator still cannot build it."),
    District.THEATER: mark(
        "Neither of you sees the other's character first, and nobody else learns either. With two "
        "characters each, you choose which to give and get one of theirs at random."
    ),
    District.THIEVES_DEN: mark(
        "The cards go under the deck. If the Den is confiscated, only the coins come back."
    ),
}
