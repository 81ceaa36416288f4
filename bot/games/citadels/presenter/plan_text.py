"""A plan read back, and why it stopped."""

from bot.engine import Voice, mark
from bot.games.citadels.policy import budget, plan_parts
from bot.games.citadels.policy.plan_parts import Plan, TurnPlan, Wish
from bot.games.citadels.policy.plans import Stop
from bot.games.citadels.presenter import names
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import (
    CHARACTER_BY_KEY,
    DISTRICT_BY_KEY,
    Character,
    District,
    destruction_price,
)
from bot.games.citadels.rules.view import View

_STOPS: dict[str, str] = {
    Stop.RANKING_GONE: mark("None of the characters on your list is in the pack."),
    Stop.ROBBED: mark("You were robbed after you planned this turn."),
    Stop.SWAPPED: mark("The Magician took your hand after you planned this turn."),
    Stop.FINAL_ROUND: mark("A city was completed after you planned this turn, which is the last."),
    Stop.DECK_EMPTY: mark("You cannot draw: the deck is empty."),
    Stop.NOT_IN_HAND: mark("You cannot build the {card}: it is no longer in your hand."),
    Stop.ALREADY_BUILT: mark("You cannot build the {card}: your city has one."),
    Stop.TOO_DEAR: mark("You cannot build the {card}: you have too few coins."),
    Stop.TARGET_GONE: mark("You cannot destroy {name}'s {card}: it is gone."),
    Stop.PROTECTED: mark("You cannot destroy {name}'s {card}: that city is protected."),
    Stop.TARGET_TOO_DEAR: mark("You cannot destroy {name}'s {card}: you would lack the coins."),
    Stop.TARGET_KILLED: mark("You cannot rob the {character}, who was killed."),
    Stop.SMALLER_HAND: mark("You did not swap hands with {name}, who has fewer cards now."),
}
# The first release stored these without the order's words.
_BARE_STOPS: dict[str, str] = {
    Stop.CANNOT_BUILD: mark("You cannot build the district that you planned."),
    Stop.TARGET_GONE: mark("The target that you chose is out of reach."),
    Stop.SMALLER_HAND: mark("The hand that you wanted has fewer cards now."),
}

_TURNS: dict[tuple[str, str], str] = {
    ("coins", ""): mark("Take {action_coins} coins, build the {card} for {coins}."),
    ("coins", Wish.DEAREST): mark("Take {action_coins} coins, build the costliest you can afford."),
    ("coins", Wish.NOTHING): mark("Take {action_coins} coins, build nothing."),
    ("draw", ""): mark("Draw, build the {card} for {coins}."),
    ("draw", Wish.DEAREST): mark("Draw, build the costliest you can afford."),
    ("draw", Wish.NOTHING): mark("Draw, build nothing."),
}
KEEPING = mark("You keep the costliest card that is new to you.")

_POWERS: dict[tuple[Character, str], str] = {
    (Character.ASSASSIN, ""): mark("Kill the {character}."),
    (Character.ASSASSIN, Wish.NOTHING): mark("Kill nobody."),
    (Character.THIEF, ""): mark("Rob the {character}."),
    (Character.THIEF, Wish.NOTHING): mark("Rob nobody."),
    (Character.MAGICIAN, ""): mark("Swap hands with {name}."),
    (Character.MAGICIAN, Wish.SPARES): mark("Redraw any cards that you can never build."),
    (Character.MAGICIAN, Wish.NOTHING): mark("Keep your hand."),
    (Character.ARCHITECT, Wish.DEAREST): mark("Go on building, the costliest first."),
    (Character.ARCHITECT, Wish.CHEAPEST): mark("Go on building, the cheapest first."),
    (Character.ARCHITECT, Wish.NOTHING): mark("Build no more than one."),
    (Character.WARLORD, ""): mark("Destroy {name}'s {card} for {coins}."),
    (Character.WARLORD, Wish.FREE): mark("Destroy for free if you can, the leader first."),
    (Character.WARLORD, Wish.NOTHING): mark("Destroy nothing."),
}

_GRAVEYARD: dict[str, str] = {
    Wish.NEW: mark("Graveyard: pay {graveyard_price} coin for any district that is new to you."),
    Wish.NOTHING: mark("Graveyard: never take a district."),
}


def sentences(view: View, plan: Plan, voice: Voice) -> list[str]:
    plan = plan_parts.current(plan, view)
    lines = [_turn(view, plan, turn, voice) for turn in plan.turns]
    if plan.ranking:
        lines.append(_ranking(view, plan, voice))
    if plan.graveyard:
        lines.append(graveyard(plan.graveyard, voice))
    return lines or [voice.say("No orders are left.")]


def stopped(reason: str, voice: Voice) -> str:
    kind, *words = reason.split()
    message = _BARE_STOPS.get(reason) or _STOPS[kind]
    return voice.say(message, **_facts(tuple(words), voice))


def action(verb: str, build: str, voice: Voice) -> str:
    if card := DISTRICT_BY_KEY.get(build):
        name, coins = names.district(card, voice), names.coins(card.cost, voice)
        return voice.say(_TURNS[verb, ""], card=name, coins=coins, **names.FIGURES)
    return voice.say(_TURNS[verb, build], **names.FIGURES)


def power(character: Character, words: tuple[str, ...], voice: Voice) -> str:
    if wish := _POWERS.get((character, words[0])):
        return voice.say(wish)
    return voice.say(_POWERS[character, ""], **_facts(words, voice))


def graveyard(wish: str, voice: Voice) -> str:
    return voice.say(_GRAVEYARD[wish], **names.FIGURES)


def _facts(words: tuple[str, ...], voice: Voice) -> dict[str, object]:
    """What the words of an order name. The coins are those for destroying the district."""
    facts: dict[str, object] = {}
    for word in words:
        if card := DISTRICT_BY_KEY.get(word):
            facts["card"] = names.district(card, voice)
            facts["coins"] = names.coins(destruction_price(card), voice)
        elif word in CHARACTER_BY_KEY:
            facts["character"] = names.character(CHARACTER_BY_KEY[word], voice)
        else:
            facts["name"] = voice.who(moves.seat_of(word))
    return facts


def _ranking(view: View, plan: Plan, voice: Voice) -> str:
    cast = " › ".join(names.character(who, voice) for who in plan.ranking)
    told = [
        voice.say("Round {number}: take the first left of {cast}.", number=plan.draft, cast=cast)
    ]
    if len(view.table.players) == 2:
        told.append(voice.say("Discard the last, if the whole pack is listed."))
    return names.run_on(told, voice)


def _turn(view: View, plan: Plan, turn: TurnPlan, voice: Voice) -> str:
    """The steps in the order in which they are taken."""
    steps = [action(turn.action, turn.build, voice)] if turn.action else []
    if turn.action == "draw":
        steps.append(voice.say(KEEPING))
    is_architect = turn.character is Character.ARCHITECT
    if turn.power and not (is_architect and turn.build == Wish.NOTHING):
        place = len(steps) if is_architect or turn.power_waits else 0
        steps.insert(place, power(turn.character, turn.power, voice))
    if _sets_aside(view, plan, turn):
        steps.append(voice.say("What your other orders need is set aside."))
    if not turn.action and turn.power_waits:
        steps.append(voice.say("That holds once you have planned coins or cards too."))
    elif not turn.complete:
        steps.append(voice.say("You are asked for the rest."))
    elif {District.SMITHY, District.LABORATORY} & {*view.table.players[view.me].city}:
        steps.append(voice.say("Use no Smithy or Laboratory."))
    character = names.character(turn.character, voice)
    told = names.run_on(steps, voice)
    return voice.say("As the {character}: {steps}", character=character, steps=told)


def _sets_aside(view: View, plan: Plan, turn: TurnPlan) -> bool:
    by_rule = {turn.build, *turn.power} & {Wish.DEAREST, Wish.CHEAPEST}
    named = turn.target or any(later.price for later in budget.later_turns(plan, view, turn))
    return bool(by_rule and named)
