"""What a legal move costs and does, whether or not it ends the turn."""

from bot.engine import Move, Voice, mark
from bot.games.citadels.presenter import names
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import CHARACTER_BY_KEY, Character, Colour, District
from bot.games.citadels.rules.powers import rank_2, rank_4, rank_8
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.view import View

Facts = dict[str, object]

_BY_VERB = {
    "pick": mark("Keep the {character}"),
    "discard": mark("Discard the {character} face down"),
    "coins": mark("Take {action_coins} coins"),
    "draw": mark("Draw {draws}, keep {keeps}"),
    "keep": mark("Keep the {card}"),
    "build": mark("Build the {card} for {cost}"),
    "income": mark("Collect {income} income now"),
    "kill": mark("Kill the {character}"),
    "rob": mark("Rob the {character}"),
    "swap": mark("Swap hands with {name}"),
    "exchange": mark("Redraw {cards}"),
    "destroy": mark("Destroy {name}'s {card} for {price}"),
    "smithy": mark("Pay {smithy_price} for {smithy_cards} cards"),
    "laboratory": mark("Sell the {card} for {laboratory_coins}"),
    "end": mark("End your turn"),
    "theater": mark("Swap your {character} with {name}"),
    "bewitch": mark("Bewitch the {character}"),
    "warrants": mark("Sign the {character}'s warrant; decoys: {others}"),
    "threats": mark("Really threaten the {character}; decoy: {others}"),
    "spy": mark("Spy on {name} for {colour}"),
    "look": mark("Look at {name}'s hand"),
    "take": mark("Take the {card}"),
    "foresee": mark("Take a card from each hand"),
    "give": mark("Give {name} the {card}"),
    "crown": mark("Crown {name}"),
    "alms": mark("Take {alms_coins} coin from {name}"),
    "study": mark("Study {studied}, keep 1"),
    "trade": mark("Trade your {own} for {name}'s {card}, paying {price}"),
    "seize": mark("Seize {name}'s {card} for {price}"),
    "beautify": mark("Beautify the {card} for {artist_price}"),
    "armory": mark("Give up the Armory to destroy {name}'s {card}"),
    "museum": mark("Put the {card} under the Museum"),
    "pay": mark("Pay with {cards}"),
}
_BY_MOVE = {
    moves.KILL_NOBODY: mark("Kill nobody"),
    moves.ROB_NOBODY: mark("Rob nobody"),
    moves.RECOVER: mark("Pay {graveyard_price} and take it"),
    moves.DECLINE: mark("Let it go"),
    moves.NO_THEATER: mark("Do not swap"),
    moves.naming("warrants"): mark("Place no warrants"),
    moves.naming("threats"): mark("Threaten nobody"),
    moves.CONFISCATE: mark("Confiscate it"),
    moves.LET_BUILD: mark("Let it be built"),
    moves.PAY_BRIBE: mark("Pay {bribe}"),
    moves.REFUSE_BRIBE: mark("Refuse to pay"),
    moves.SHOW_THREAT: mark("Reveal the threat"),
    moves.DROP_THREAT: mark("Leave it face down"),
    moves.NAVIGATE_COINS: mark("Gain {navigator_gain} coins"),
    moves.NAVIGATE_CARDS: mark("Gain {navigated}"),
}
_BY_WAY = {
    moves.FRAMEWORK: mark("Give up the Framework to build the {card}"),
    moves.OVER: mark("Build the {card} over your {own}"),
    moves.IN_CARDS: mark("Build the {card}, paying in cards"),
    moves.FROM: mark("Build the {card}, buying {short} from {name}"),
}
_BY_TRIBUTE = {
    rank_4.COIN: mark("Crown {name}, and take a coin"),
    rank_4.CARD: mark("Crown {name}, and take a card"),
}
_IN_OWN_CITY = {
    "destroy": mark("Destroy your own {card} for {price}"),
    "armory": mark("Give up the Armory to destroy your own {card}"),
}


def label(view: View, move: Move, voice: Voice) -> str:
    facts = names.FIGURES | _figures(view, voice) | _named(view, move, voice)
    return voice.say(_message(view, move), **facts)


def target(view: View, who: Character, voice: Voice) -> str:
    """A character to name, marked if the viewer holds it or knows that nobody does."""
    name = names.character(who, voice)
    if who in view.characters:
        return voice.say("{character} (yours)", character=name)
    return voice.say("{character} (out)", character=name) if who in view.unused else name


def _message(view: View, move: Move) -> str:
    verb, table = move.verb, view.table
    if move in _BY_MOVE:
        return _BY_MOVE[move]
    if verb == "build" and moves.way_of(move):
        return _BY_WAY[moves.way_of(move)]
    if verb == "crown" and move.args[-1] in _BY_TRIBUTE:
        return _BY_TRIBUTE[move.args[-1]]
    if verb in _IN_OWN_CITY and moves.seat_of(move.args[0]) == view.seat:
        return _IN_OWN_CITY[verb]
    if verb == "income" and (move.args or table.acting.character.earns_cards):
        return mark("Collect {gains}")
    if verb == "pay" and table.phase is Phase.PAY and table.site.lender is None:
        return mark("Pay with {cards}, and {rest}")
    return _BY_VERB[verb]


def _figures(view: View, voice: Voice) -> Facts:
    """The figures that depend on the table, in place of the usual ones."""
    table = view.table
    player = table.players[view.me]
    facts: Facts = {
        "action_coins": player.action_coins,
        "draws": min(player.draws, table.deck),
        "keeps": min(player.keeps, table.deck),
        "income": table.income_due() if table.turn else 0,
    }
    if table.revised:
        figures = names.FIGURES
        facts |= {
            name: figures[f"revised_{name}"]
            for name in ("smithy_price", "smithy_cards", "laboratory_coins")
        }
        facts["studied"] = min(figures["scholar_cards"], table.deck)
        facts["navigated"] = names.cards(min(figures["navigator_gain"], table.deck), voice)
        facts["bribe"] = names.coins(rank_2.bribe(player.coins), voice)
    return facts


def _named(view: View, move: Move, voice: Voice) -> Facts:
    """What a move's words stand for."""
    table, verb = view.table, move.verb
    if verb == "income":
        due = table.income_due()
        in_cards = int(move.args[0]) if move.args else due
        return {"gains": names.gains(due - in_cards, min(in_cards, table.deck), voice)}
    facts = _districts(view, move, table.cards(move), voice)
    if named := [CHARACTER_BY_KEY[word] for word in move.args if word in CHARACTER_BY_KEY]:
        hunting = table.turn is not None and len(named) == 1
        first = target(view, named[0], voice) if hunting else names.character(named[0], voice)
        facts |= {"character": first, "others": names.cast(named[1:], voice)}
    for word in filter(str.isdigit, move.args):
        facts["name"] = voice.who(moves.seat_of(word))
    if verb == "spy":
        facts["colour"] = names.colour(Colour(move.args[1]), voice)
    return facts


def _districts(view: View, move: Move, cards: tuple[District, ...], voice: Voice) -> Facts:
    table, verb = view.table, move.verb
    if not cards:
        return {}
    facts: Facts = {
        "cards": names.listed(cards, voice),
        "card": voice.all_of(names.district(card, voice) for card in cards),
    }
    if verb == "build":
        cost = table.players[view.me].price(cards[0])
        facts |= {"card": names.district(cards[0], voice), "cost": cost}
        facts["short"] = names.coins(max(0, cost - table.funds()), voice)
        if moves.way_of(move) == moves.OVER:
            facts["own"] = names.building(table.building(move.args[-1]), voice)
    elif verb in ("destroy", "seize", "trade", "armory"):
        facts["card"] = names.building(table.building(move.args[-1]), voice)
        facts["price"] = rank_8.price(table, move)
        if verb == "trade":
            facts["own"] = names.building(table.building(move.args[0]), voice)
    elif verb == "pay" and table.phase is Phase.PAY:
        facts["rest"] = names.coins(table.site.price - len(cards), voice)
    return facts
