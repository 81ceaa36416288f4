"""Every card's name, and its rule in one line. `names` says them; the rulebook has the rest."""

from typing import NamedTuple

from bot.engine import mark
from bot.games.citadels.rules.components import Character, District


class Text(NamedTuple):
    name: str
    rule: str = ""
    reminder: str = ""
    """Short enough for a tile of the picture, or for a note beside other notes."""


CHARACTERS = {
    Character.ASSASSIN: Text(
        mark("Assassin"), mark("Makes a character lose its turn."), mark("kills")
    ),
    Character.WITCH: Text(
        mark("Witch"), mark("Gives up her turn to play another character's."), mark("takes a turn")
    ),
    Character.MAGISTRATE: Text(
        mark("Magistrate"),
        mark("Marks {warrant_count} characters, and may take one's new district."),
        mark("confiscates"),
    ),
    Character.THIEF: Text(
        mark("Thief"), mark("Takes all of a character's coins."), mark("steals coins")
    ),
    Character.SPY: Text(
        mark("Spy"),
        mark("Sees a hand: a coin and a card for each of one colour."),
        mark("sees a hand"),
    ),
    Character.BLACKMAILER: Text(
        mark("Blackmailer"),
        mark("Threatens {threat_count} characters: half their coins, or risk all."),
        mark("threatens"),
    ),
    Character.MAGICIAN: Text(
        mark("Magician"), mark("Swaps hands, or redraws cards."), mark("swaps cards")
    ),
    Character.WIZARD: Text(
        mark("Wizard"),
        mark("Takes a card from a hand, and may build it too."),
        mark("takes a card"),
    ),
    Character.SEER: Text(
        mark("Seer"),
        mark("Takes a card from everyone and gives one back. Builds 2."),
        mark("sifts, build 2"),
    ),
    Character.KING: Text(mark("King"), mark("Chooses first next round."), mark("picks first")),
    Character.EMPEROR: Text(
        mark("Emperor"), mark("Gives the crown away, for a coin or a card."), mark("gives crown")
    ),
    Character.PATRICIAN: Text(
        mark("Patrician"),
        mark("Chooses first next round. Earns cards, not coins."),
        mark("crown, 🎴"),
    ),
    Character.BISHOP: Text(mark("Bishop"), mark("Is safe from the {attacker}."), mark("safe city")),
    Character.ABBOT: Text(
        mark("Abbot"),
        mark("Takes {alms_coins} coin from the richest. Earns coins or cards."),
        mark("takes alms"),
    ),
    Character.CARDINAL: Text(
        mark("Cardinal"),
        mark("Buys missing coins with cards. Earns cards, not coins."),
        mark("buys coins"),
    ),
    Character.MERCHANT: Text(
        mark("Merchant"), mark("Gets {merchant_coins} extra coin."), mark("+{merchant_coins} coin")
    ),
    Character.ALCHEMIST: Text(
        mark("Alchemist"), mark("Gets back the coins spent on building."), mark("coins back")
    ),
    Character.TRADER: Text(
        mark("Trader"), mark("Builds any number of green districts."), mark("any greens")
    ),
    Character.ARCHITECT: Text(
        mark("Architect"),
        mark("Draws {architect_cards} cards, builds up to {architect_builds}."),
        mark("🎴+{architect_cards} build {architect_builds}"),
    ),
    Character.NAVIGATOR: Text(
        mark("Navigator"),
        mark("Gets {navigator_gain} coins or {navigator_gain} cards, but cannot build."),
        mark("+{navigator_gain}, no build"),
    ),
    Character.SCHOLAR: Text(
        mark("Scholar"),
        mark("Keeps 1 of {scholar_cards} cards. Builds 2."),
        mark("1 of {scholar_cards}, build 2"),
    ),
    Character.WARLORD: Text(
        mark("Warlord"), mark("May pay to destroy a district."), mark("destroys")
    ),
    Character.DIPLOMAT: Text(
        mark("Diplomat"),
        mark("Trades a district for another city's, paying the difference."),
        mark("trades"),
    ),
    Character.MARSHAL: Text(
        mark("Marshal"),
        mark("Buys a district of cost {marshal_reach} or less out of another city."),
        mark("seizes"),
    ),
    Character.ARTIST: Text(
        mark("Artist"),
        mark("Pays {artist_price} coin each to make {artist_districts} districts worth 1 more."),
        mark("beautifies"),
    ),
    Character.QUEEN: Text(
        mark("Queen"),
        mark("Gets {queen_coins} coins if she sits next to the {ruler}."),
        mark("+{queen_coins} beside rank 4"),
    ),
    Character.TAX_COLLECTOR: Text(
        mark("Tax Collector"),
        mark("Takes the pot, which gets {tax_coins} coin from every build."),
        mark("takes the pot"),
    ),
}

DISTRICTS = {
    District.MANOR: Text(mark("Manor")),
    District.CASTLE: Text(mark("Castle")),
    District.PALACE: Text(mark("Palace")),
    District.TEMPLE: Text(mark("Temple")),
    District.CHURCH: Text(mark("Church")),
    District.MONASTERY: Text(mark("Monastery")),
    District.CATHEDRAL: Text(mark("Cathedral")),
    District.TAVERN: Text(mark("Tavern")),
    District.MARKET: Text(mark("Market")),
    District.TRADING_POST: Text(mark("Trading Post")),
    District.DOCKS: Text(mark("Docks")),
    District.HARBOR: Text(mark("Harbor")),
    District.TOWN_HALL: Text(mark("Town Hall")),
    District.WATCHTOWER: Text(mark("Watchtower")),
    District.PRISON: Text(mark("Prison")),
    District.BATTLEFIELD: Text(mark("Battlefield")),
    District.BARRACKS: Text(mark("Barracks")),
    District.FORTRESS: Text(mark("Fortress")),
    District.HAUNTED_CITY: Text(
        mark("Haunted City"),
        mark("Counts as any one colour for the five-colour bonus."),
        mark("any colour at the end"),
    ),
    District.KEEP: Text(mark("Keep"), mark("Cannot be destroyed."), mark("cannot be destroyed")),
    District.SMITHY: Text(
        mark("Smithy"),
        mark("Once a turn, pay {smithy_price} coins for {smithy_cards} cards."),
        mark("{smithy_price} coins buy {smithy_cards} cards"),
    ),
    District.LABORATORY: Text(
        mark("Laboratory"),
        mark("Once a round, sell a card for {laboratory_coins} coin."),
        mark("sell a card for {laboratory_coins}"),
    ),
    District.GRAVEYARD: Text(
        mark("Graveyard"),
        mark("Pay {graveyard_price} coin to take a destroyed district into hand."),
        mark("buy a destroyed card for {graveyard_price}"),
    ),
    District.OBSERVATORY: Text(
        mark("Observatory"),
        mark("Your draw action shows {observatory_cards} cards."),
        mark("draw {observatory_cards}"),
    ),
    District.LIBRARY: Text(
        mark("Library"),
        mark("Your draw action keeps {library_keeps} cards."),
        mark("keep {library_keeps} when you draw"),
    ),
    District.SCHOOL_OF_MAGIC: Text(
        mark("School of Magic"), mark("Pays income as any colour."), mark("earns as any colour")
    ),
    District.DRAGON_GATE: Text(
        mark("Dragon Gate"), mark("Scores {points} points."), mark("{points} points")
    ),
    District.UNIVERSITY: Text(
        mark("University"), mark("Scores {points} points."), mark("{points} points")
    ),
    District.ARMORY: Text(
        mark("Armory"), mark("Give it up to destroy any district."), mark("give up to destroy one")
    ),
    District.BASILICA: Text(
        mark("Basilica"),
        mark("Scores 1 for each of your districts of odd cost."),
        mark("+1 per odd cost"),
    ),
    District.CAPITOL: Text(
        mark("Capitol"),
        mark("Scores {capitol_bonus} if you have {capitol_districts} districts of one colour."),
        mark("+{capitol_bonus} for {capitol_districts} of a colour"),
    ),
    District.FACTORY: Text(
        mark("Factory"),
        mark("Other purple districts cost you {factory_discount} less."),
        mark("purple costs {factory_discount} less"),
    ),
    District.FRAMEWORK: Text(
        mark("Framework"),
        mark("Give it up to build any district for free."),
        mark("give up for a free build"),
    ),
    District.GOLD_MINE: Text(
        mark("Gold Mine"),
        mark("Your coins action gives {gold_mine_coins}."),
        mark("take {gold_mine_coins} coins"),
    ),
    District.GREAT_WALL: Text(
        mark("Great Wall"),
        mark("Rank 8 pays {wall_toll} more for your other districts."),
        mark("rank 8 pays {wall_toll} more"),
    ),
    District.HAUNTED_QUARTER: Text(
        mark("Haunted Quarter"),
        mark("Counts as any one colour when the game is scored."),
        mark("any colour at the end"),
    ),
    District.IMPERIAL_TREASURY: Text(
        mark("Imperial Treasury"),
        mark("Scores 1 for each coin that you have at the end."),
        mark("+1 per coin"),
    ),
    District.IVORY_TOWER: Text(
        mark("Ivory Tower"),
        mark("Scores {ivory_tower_bonus} if it is your only purple district."),
        mark("+{ivory_tower_bonus} as the only purple"),
    ),
    District.REVISED_KEEP: Text(
        mark("Keep"), mark("Rank 8 cannot touch it."), mark("safe from rank 8")
    ),
    District.REVISED_LABORATORY: Text(
        mark("Laboratory"),
        mark("Once a turn, sell a card for {revised_laboratory_coins} coins."),
        mark("sell a card for {revised_laboratory_coins}"),
    ),
    District.REVISED_LIBRARY: Text(
        mark("Library"), mark("Your draw action keeps every card."), mark("keep all that you draw")
    ),
    District.MAP_ROOM: Text(
        mark("Map Room"),
        mark("Scores 1 for each card in your hand at the end."),
        mark("+1 per card in hand"),
    ),
    District.MONUMENT: Text(
        mark("Monument"),
        mark("Counts as 2 districts. Build it among your first {monument_bar}."),
        mark("counts as 2, build early"),
    ),
    District.MUSEUM: Text(
        mark("Museum"),
        mark("Once a turn, put a card under it. Each scores 1."),
        mark("+1 per card put under it"),
    ),
    District.NECROPOLIS: Text(
        mark("Necropolis"),
        mark("May replace one of your districts, for free."),
        mark("may replace a district"),
    ),
    District.REVISED_OBSERVATORY: Text(
        mark("Observatory"),
        mark("Your draw action shows {observatory_cards} cards."),
        mark("draw {observatory_cards}"),
    ),
    District.PARK: Text(
        mark("Park"),
        mark("End a turn with no cards, and draw {park_cards}."),
        mark("empty hand draws {park_cards}"),
    ),
    District.POOR_HOUSE: Text(
        mark("Poor House"),
        mark("End a turn with no coins, and get {poor_house_coins}."),
        mark("empty purse gets {poor_house_coins}"),
    ),
    District.QUARRY: Text(
        mark("Quarry"),
        mark("You may build districts that you already have."),
        mark("duplicates allowed"),
    ),
    District.SECRET_VAULT: Text(
        mark("Secret Vault"),
        mark("Cannot be built. Scores {vault_bonus} in your hand at the end."),
        mark("+{vault_bonus} if kept in hand"),
    ),
    District.REVISED_SMITHY: Text(
        mark("Smithy"),
        mark("Once a turn, pay {revised_smithy_price} coins for {revised_smithy_cards} cards."),
        mark("{revised_smithy_price} coins buy {revised_smithy_cards} cards"),
    ),
    District.STABLES: Text(
        mark("Stables"), mark("Does not count against your building limit."), mark("an extra build")
    ),
    District.STATUE: Text(
        mark("Statue"),
        mark("Scores {statue_bonus} if you have the crown at the end."),
        mark("+{statue_bonus} with the crown"),
    ),
    District.THEATER: Text(
        mark("Theater"),
        mark("After each draft, you may swap characters with a player, unseen."),
        mark("swap characters"),
    ),
    District.THIEVES_DEN: Text(
        mark("Thieves' Den"),
        mark("May be paid for in cards, 1 for each coin."),
        mark("payable in cards"),
    ),
    District.WISHING_WELL: Text(
        mark("Wishing Well"),
        mark("Scores 1 for each of your purple districts."),
        mark("+1 per purple"),
    ),
}
