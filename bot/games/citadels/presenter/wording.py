"""Names of options and scores, and single sentences about moves and refusals."""

from collections.abc import Mapping

from bot.engine import Move, OptionValue, Refusal, Voice, mark
from bot.games.citadels.presenter import consequences, names, signs
from bot.games.citadels.presenter.consequences import Ends
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import (
    CHARACTER_BY_KEY,
    DISTRICT_BY_KEY,
    Character,
    District,
    destruction_price,
)
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.refusals import Reason
from bot.games.citadels.rules.view import View

_LONGEST_MOVE = 100

_OPTIONS = {
    "target_districts": (
        mark("Districts to finish"),
        mark("The game ends with the round in which a city reaches this size."),
    ),
    "kings_power": (
        mark("King's power"),
        mark("Killing the King only delays the crown: its holder receives it after the last turn."),
    ),
    "haunted_city_last_round": (
        mark("Late Haunted City"),
        mark("The Haunted City counts as any colour even if built in the final round."),
    ),
    "warlord_own_city": (
        mark("Warlord's own city"),
        mark("The Warlord may also destroy a district of their own."),
    ),
    "allow_duplicates": (
        mark("Duplicate districts"),
        mark("A city may have several districts of the same name."),
    ),
}

_SCORE_PARTS = {
    "districts": mark("Districts"),
    "complete": mark("Complete city"),
    "colours": mark("Five colours"),
}

_MOVES = {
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
}

_SINGLE_MOVES = {
    moves.KILL_NOBODY: mark("Kill nobody"),
    moves.ROB_NOBODY: mark("Rob nobody"),
    moves.RECOVER: mark("Pay {graveyard_price} and take it"),
    moves.DECLINE: mark("Let it go"),
}

_REFUSALS: dict[str, str] = {
    Reason.NOT_IN_PACK: mark("That character is not in the pack. Choose the {pack}."),
    Reason.NOT_DRAWN: mark("You drew {drawn}. Keep {count} of those."),
    Reason.IN_TURN: mark("That is not asked now. Play your turn as the {character}."),
    Reason.ENDS_ANYWAY: mark(
        "Leave out “end”: you have nothing left to do after that move anyway."
    ),
    Reason.OWN_HAND: mark("You cannot swap hands with yourself. Choose another player."),
    Reason.COINS_FIRST: mark("The {card} costs {price} and you have {funds}. Take coins first."),
    Reason.ACTION_FIRST: mark("Take coins or draw cards first."),
    Reason.ACTION_TAKEN: mark("You have already taken coins or drawn cards in this turn."),
    Reason.DECK_EMPTY: mark("The deck is empty."),
    Reason.NOT_IN_HAND: mark("You have no {card} in hand, or not that many."),
    Reason.BUILD_LIMIT: mark("You have built all that you may in this turn."),
    Reason.DUPLICATE: mark("The {card} already stands in your city."),
    Reason.TOO_DEAR: mark("The {card} costs {price} and you have {funds}."),
    Reason.NO_INCOME: mark("You have no income to collect."),
    Reason.OTHER_CHARACTER: mark("Only the {character} can do that."),
    Reason.POWER_USED: mark("You have already used your character's power."),
    Reason.BAD_TARGET: mark("You cannot name the {character}: choose a later, living character."),
    Reason.NOT_BUILT: mark("There is no {card} in {name}'s city."),
    Reason.ALREADY_USED: mark("You have already used the {card}."),
    Reason.CANNOT_PAY: mark("That takes {price} for the {card}, and you have {funds}."),
    Reason.OWN_CITY: mark("At this table the Warlord cannot attack their own city."),
    Reason.BISHOP: mark("The Bishop protects {name}'s city in this round."),
    Reason.COMPLETE: mark("{name}'s city is complete, so it cannot be attacked."),
    Reason.KEEP: mark("A Keep cannot be destroyed."),
    Reason.STALE_ORDER: mark("The game has moved on, and that can no longer be planned."),
}

_OPEN_QUESTIONS = {
    Phase.PICK: mark("You are asked to keep a character now."),
    Phase.DISCARD: mark("You are asked to discard a character now."),
    Phase.KEEP: mark("First choose what to keep of the cards that you drew."),
    Phase.TARGET: mark("Name a character, or nobody, to finish your turn."),
    Phase.GRAVEYARD: mark("You are asked whether your Graveyard takes the destroyed district."),
}


def title(voice: Voice) -> str:
    return voice.say("Citadels")


def option(key: str, voice: Voice) -> tuple[str, str]:
    name, effect = _OPTIONS[key]
    return voice.say(name), voice.say(effect)


def option_value(key: str, value: OptionValue, voice: Voice) -> str:
    return str(value)


def score_part(key: str, voice: Voice) -> str:
    return voice.say(_SCORE_PARTS[key])


def move(view: View, move: Move, voice: Voice) -> str:
    text, then = deed(view, move, voice), outcome(view, move, voice)
    if move == moves.END and consequences.ends(view, move) is not Ends.GAME:
        return (
            voice.say("Build nothing, then name a target")
            if view.table.acting.owes_target
            else text
        )
    if then:
        text = voice.say("{move} ({outcome})", move=text, outcome=then)
    if len(text) > _LONGEST_MOVE and move.verb == "exchange":
        count = len(move.args)
        text = voice.say(
            "Redraw {count}: {cards}", count=count, cards=names.listed(moves.cards_of(move), voice)
        )
        return text if len(text) <= _LONGEST_MOVE else f"{text[: _LONGEST_MOVE - 1]}…"
    return text


def outcome(view: View, move: Move, voice: Voice) -> str:
    """What follows a move, in a few words, or nothing if the turn simply goes on."""
    ending = consequences.ends(view, move)
    if ending is Ends.GAME:
        return voice.say("ends the game")
    said = (
        [voice.say("makes this the last round")]
        if consequences.starts_last_round(view, move)
        else []
    )
    if ending is Ends.TURN:
        said.append(voice.say("ends your turn"))
    elif moves.says_end(move):
        said.append(voice.say("then name a target"))
    return names.row(said)


def warning(ending: Ends, voice: Voice) -> list[str]:
    """The line for a question whose every answer ends the turn or the game, if it does."""
    if ending is Ends.GAME:
        return [f"{signs.COMPLETE} " + voice.say("This choice ends the game.")]
    return ["-# " + voice.say("This choice ends your turn.")] if ending is Ends.TURN else []


def deed(view: View, move: Move, voice: Voice) -> str:
    """What a move costs and does, whether or not it ends the turn."""
    table, cards = view.table, moves.cards_of(move)
    player = table.players[view.me]
    facts: dict[str, object] = {
        "draws": min(player.draws, table.deck),
        "keeps": min(player.keeps, table.deck),
        "income": table.income_due() if table.turn else 0,
        "cards": names.listed(cards, voice),
    }
    if cards:
        facts["card"] = voice.all_of(names.district(card, voice) for card in cards)
        facts["cost"], facts["price"] = cards[0].cost, destruction_price(cards[0])
    for word in move.args:
        if word in CHARACTER_BY_KEY:
            who = CHARACTER_BY_KEY[word]
            facts["character"] = (
                names.character(who, voice) if table.drafting else target(view, who, voice)
            )
        elif word.isdigit():
            facts["name"] = voice.who(moves.seat_of(word))
    message = _SINGLE_MOVES.get(move) or _MOVES[move.verb]
    if move.verb == "destroy" and moves.seat_of(move.args[0]) == view.seat:
        message = mark("Destroy your own {card} for {price}")
    return voice.say(message, **facts, **names.FIGURES)


def target(view: View, who: Character, voice: Voice) -> str:
    """A character to kill or rob, marked if the viewer holds it or knows that nobody does."""
    name = names.character(who, voice)
    if who in view.characters:
        return voice.say("{character} (yours)", character=name)
    return voice.say("{character} (out)", character=name) if who in view.unused else name


def vocabulary(view: View, verb: str, voice: Voice) -> Mapping[str, str]:
    words: dict[str, str] = {}
    if verb in ("pick", "discard", "kill", "rob"):
        words |= {who.key: names.character(who, voice) for who in Character}
    if verb in ("kill", "rob"):
        words[moves.NOBODY] = voice.say("nobody")
    if verb in ("swap", "destroy"):
        words |= {moves.seat_word(seat): voice.who(seat) for seat in range(len(view.table.players))}
    if verb in ("keep", "build", "exchange", "destroy", "laboratory"):
        words |= {card.key: names.district(card, voice) for card in District}
    if verb in ("coins", "build"):
        words[moves.AND_END] = voice.say("end")
    if verb == "graveyard":
        words |= {"recover": voice.say("recover"), "decline": voice.say("decline")}
    return words


def refusal(refusal: Refusal, voice: Voice) -> str:
    facts = dict(refusal.facts)
    if refusal.reason == Reason.ANSWER_FIRST:
        return voice.say(_OPEN_QUESTIONS[Phase(str(facts["phase"]))])
    if "card" in facts:
        facts["card"] = names.district(DISTRICT_BY_KEY[str(facts["card"])], voice)
    if "character" in facts:
        facts["character"] = names.character(CHARACTER_BY_KEY[str(facts["character"])], voice)
    if "pack" in facts:
        pack = (CHARACTER_BY_KEY[key] for key in str(facts["pack"]).split())
        facts["pack"] = voice.any_of(names.character(who, voice) for who in pack)
    if "drawn" in facts:
        facts["drawn"] = names.listed(map(District, str(facts["drawn"]).split()), voice)
    if "seat" in facts:
        facts["name"] = voice.who(int(facts["seat"]))
    return voice.say(_REFUSALS[refusal.reason], **facts)
