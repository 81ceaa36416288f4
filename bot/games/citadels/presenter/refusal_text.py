"""Each refusal as a sentence."""

from bot.engine import Refusal, Voice, mark
from bot.games.citadels.presenter import names, setup
from bot.games.citadels.rules.components import CHARACTER_BY_KEY, DISTRICT_BY_KEY
from bot.games.citadels.rules.options import Misfit
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.refusals import Reason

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
    Reason.ONLY_ACTION: mark("For now you may only take coins or draw cards."),
    Reason.NEVER_BUILDS: mark("The {character} cannot build."),
    Reason.NEVER_BUILT: mark("The {card} cannot be built. It scores in your hand."),
    Reason.CITY_TOO_LARGE: mark(
        "The {card} cannot be built in a city of {monument_bar} or more districts."
    ),
    Reason.HAS_ONE: mark("The {card} already stands in {name}'s city."),
    Reason.TOO_GRAND: mark("The {card} costs more than {marshal_reach}, so it cannot be seized."),
    Reason.YOURSELF: mark("Choose another player than yourself."),
    Reason.EMPTY_HAND: mark("{name} has no cards."),
    Reason.HAS_CROWN: mark("{name} has the crown already. It must go to someone else."),
    Reason.NOT_RICHEST: mark("Alms come from the richest player, and only if that is not you."),
    Reason.STAYS_COMPLETE: mark("Your city is complete, so it cannot give up the {card}."),
    Reason.BEAUTIFIED: mark("That {card} has been beautified."),
    Reason.UNSIGNED: mark("This warrant is not the signed one, so you can only let it pass."),
    Reason.CARD_COUNT: mark("That is not the right number of cards. Choose {count}."),
    Reason.MARK_COUNT: mark(
        "Name {count} different characters: the true mark first, the rest by rank."
    ),
    Reason.SPLIT_INCOME: mark("Say how much of your income you take in cards, from 0 to {most}."),
    Reason.OUT_OF_REACH: mark("Rank 8 cannot touch a Keep."),
    Reason.NOT_IN_CAST: mark("The {character} is not in this game."),
    Reason.BEWITCHED: mark("You cannot name the {character}, who was bewitched."),
    Misfit.TOO_MANY_PLAYERS: mark(
        "The classic edition is for up to {most} players. Choose the 2016 edition for more."
    ),
    Misfit.ONLY_CLASSIC: mark("“{option}” is an option of the classic edition only."),
    Misfit.ONLY_REVISED: mark("“{option}” is an option of the 2016 edition only."),
}

_OPEN_QUESTIONS = {
    Phase.PICK: mark("You are asked to keep a character now."),
    Phase.DISCARD: mark("You are asked to discard a character now."),
    Phase.KEEP: mark("First choose what to keep of the cards that you drew."),
    Phase.TARGET: mark("Name a character, or nobody, to finish your turn."),
    Phase.GRAVEYARD: mark("You are asked whether your Graveyard takes the destroyed district."),
    Phase.THEATER: mark("You are asked whether your Theater swaps characters."),
    Phase.BEWITCH: mark("First name the character that you bewitch."),
    Phase.WARRANT: mark("You are asked whether you confiscate the new district."),
    Phase.BRIBE: mark("First pay the bribe, or refuse it."),
    Phase.THREAT: mark("You are asked whether you reveal your threat."),
    Phase.TAKE: mark("First take or build a card of the hand that you see."),
    Phase.GIVE: mark("First give each player a card back."),
    Phase.STUDY: mark("First choose what to keep of the cards that you drew."),
    Phase.PAY: mark("First choose the cards that pay for your district."),
    Phase.HEIR: mark("You are asked who gets the crown."),
}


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
        facts["drawn"] = names.listed(
            [DISTRICT_BY_KEY[key] for key in str(facts["drawn"]).split()], voice
        )
    if "seat" in facts:
        facts["name"] = voice.who(int(facts["seat"]))
    if "option" in facts:
        facts["option"] = setup.option(str(facts["option"]), voice)[0]
    return voice.say(_REFUSALS[refusal.reason], **facts, **names.FIGURES)
