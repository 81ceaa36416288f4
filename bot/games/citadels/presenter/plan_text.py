"""A plan read back, and why it stopped."""

from bot.engine import Move, Voice, mark
from bot.games.citadels.policy import answers, budget, plan_parts
from bot.games.citadels.policy.answers import Topic
from bot.games.citadels.policy.plan_parts import RESUME, Plan, TurnPlan, Wish
from bot.games.citadels.policy.stops import Stop
from bot.games.citadels.presenter import names
from bot.games.citadels.rules import draft, moves, powers
from bot.games.citadels.rules.components import (
    BEAUTIFIED,
    CHARACTER_BY_KEY,
    DISTRICT_BY_KEY,
    Building,
    Character,
    Colour,
)
from bot.games.citadels.rules.powers import POWERS, rank_8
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
    Stop.TARGET_BEWITCHED: mark("You cannot name the {character}, who was bewitched."),
    Stop.THREAT_KILLED: mark("You cannot threaten the {character}, who was killed."),
    Stop.NO_ROOM: mark("You cannot build the {card}: your city is too large."),
    Stop.EMPTY_HAND: mark("You cannot look at {name}'s hand: it is empty."),
    Stop.OUT_OF_REACH: mark("You can no longer take {name}'s {card} as you planned."),
    Stop.WOULD_LOSE: mark("You did not build the {card}: it would end the game with you behind."),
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
    (RESUME, ""): mark("Build the {card} for {coins}."),
    (RESUME, Wish.DEAREST): mark("Build the costliest you can afford."),
    (RESUME, Wish.NOTHING): mark("Build nothing."),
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
    (Character.WITCH, ""): mark("Bewitch the {character}."),
    (Character.MAGISTRATE, ""): mark("Sign the {character}'s warrant; decoys: {others}."),
    (Character.BLACKMAILER, ""): mark("Really threaten the {character}; decoy: {others}."),
    (Character.SPY, ""): mark("Spy on {name} for {colour}."),
    (Character.SPY, Wish.FULLEST): mark("Spy on the fullest hand for {colour}."),
    (Character.WIZARD, ""): mark("Take {name}'s costliest new card."),
    (Character.WIZARD, Wish.FULLEST): mark("Take the fullest hand's costliest new card."),
    (Character.SEER, Wish.USE): mark("Take cards; give back spare ones, then the cheapest."),
    (Character.ABBOT, Wish.COINS): mark("Take alms, and your income in coins."),
    (Character.ABBOT, Wish.CARDS): mark("Take alms, and your income in cards."),
    (Character.CARDINAL, Wish.USE): mark("For the costliest, buy coins with your cheapest cards."),
    (Character.NAVIGATOR, Wish.COINS): mark("Gain {navigator_gain} coins."),
    (Character.NAVIGATOR, Wish.CARDS): mark("Gain {navigator_gain} cards."),
    (Character.SCHOLAR, Wish.USE): mark("Study, and keep the costliest new card."),
    (Character.DIPLOMAT, ""): mark("Trade your {own} for {name}'s {card}, paying {coins}."),
    (Character.DIPLOMAT, Wish.BEST): mark("Make the trade that gains most points."),
    (Character.MARSHAL, ""): mark("Seize {name}'s {card} for {coins}."),
    (Character.MARSHAL, Wish.BEST): mark("Seize the costliest you can, the leader's first."),
    (Character.ARTIST, Wish.USE): mark("Beautify with the coins that are left."),
}
_LATE = (Character.WITCH, Character.WIZARD, Character.CARDINAL)
_UNUSED = mark("Do not use the power.")

_ANSWERS: dict[tuple[str, str], str] = {
    (Topic.GRAVEYARD, Wish.NEW): mark(
        "Graveyard: pay {graveyard_price} coin for any district that is new to you."
    ),
    (Topic.GRAVEYARD, Wish.NOTHING): mark("Graveyard: never take a district."),
    (Topic.WARRANT, "1"): mark("Warrants: always confiscate."),
    (Topic.WARRANT, ""): mark("Warrants: confiscate at cost {number} or more."),
    (Topic.WARRANT, Wish.NOTHING): mark("Warrants: never confiscate."),
    (Topic.THREAT, Wish.ALWAYS): mark("Threats: always reveal."),
    (Topic.THREAT, Wish.REAL): mark("Threats: reveal only the real one."),
    (Topic.THREAT, Wish.NOTHING): mark("Threats: never reveal."),
    (Topic.BRIBE, Wish.ALWAYS): mark("Bribes: always pay."),
    (Topic.BRIBE, ""): mark("Bribes: pay up to {number}, else refuse."),
    (Topic.BRIBE, Wish.NOTHING): mark("Bribes: always refuse."),
    (Topic.THEATER, Wish.NOTHING): mark("Theater: never swap."),
    (Topic.THEATER, ""): mark("Theater: next time, swap with {name}."),
    (Topic.THEATER, Wish.LOWER): mark("Theater: next time, give {name} your earlier character."),
    (Topic.THEATER, Wish.HIGHER): mark("Theater: next time, give {name} your later character."),
    (Topic.HEIR, ""): mark("Crown: to {name}."),
}


def sentences(view: View, plan: Plan, voice: Voice) -> list[str]:
    plan = plan_parts.current(plan, view)
    lines = [_turn(view, plan, turn, voice) for turn in plan.turns]
    if plan.ranking:
        lines.append(_ranking(view, plan, voice))
    given = ((topic, answers.given(plan, topic)) for topic in Topic)
    if standing := [answer(view, topic, words, voice) for topic, words in given if words]:
        lines.append(names.run_on(standing, voice))
    return lines or [voice.say("No orders are left.")]


def stopped(reason: str, voice: Voice) -> str:
    kind, *words = reason.split()
    message = _BARE_STOPS.get(reason) or _STOPS[kind]
    return voice.say(message, **_facts(tuple(words), voice))


def action(view: View, verb: str, build: str, voice: Voice) -> str:
    player = view.table.players[view.me]
    facts = names.FIGURES | {"action_coins": player.action_coins}
    if build not in DISTRICT_BY_KEY:
        return voice.say(_TURNS[verb, build], **facts)
    card = view.table.card(build)
    name, coins = names.district(card, voice), names.coins(player.price(card), voice)
    return voice.say(_TURNS[verb, ""], card=name, coins=coins, **facts)


def power(view: View, character: Character, words: tuple[str, ...], voice: Voice) -> str:
    unnamed = _UNUSED if words == (Wish.NOTHING,) else _POWERS.get((character, ""), "")
    facts = _facts(words, voice)
    if "card" in facts:
        price = rank_8.price(view.table, Move(POWERS[character].verbs[0], words))
        facts["coins"] = names.coins(price, voice)
    return voice.say(_POWERS.get((character, words[0]), unnamed), **facts, **names.FIGURES)


def answer(view: View, topic: str, words: tuple[str, ...], voice: Voice) -> str:
    if topic == Topic.THEATER and draft.characters_each(len(view.table.players)) == 1:
        words = words[:1]
    seats = [voice.who(moves.seat_of(word)) for word in words if word.isdigit()]
    message = _ANSWERS.get((topic, words[-1])) or _ANSWERS[topic, ""]
    return voice.say(message, name=" › ".join(seats), number=words[0], **names.FIGURES)


def _facts(words: tuple[str, ...], voice: Voice) -> dict[str, object]:
    """What the words of an order name. Of two districts, the first is the player's own."""
    facts: dict[str, object] = {}
    for word in words:
        if card := DISTRICT_BY_KEY.get(word.removesuffix(BEAUTIFIED)):
            facts["card"] = names.building(Building(card, word.endswith(BEAUTIFIED)), voice)
            facts.setdefault("own", facts["card"])
        elif word in tuple(Colour):
            facts["colour"] = names.colour(Colour(word), voice)
        elif word.isdigit():
            facts["name"] = voice.who(moves.seat_of(word))
    if named := [CHARACTER_BY_KEY[word] for word in words if word in CHARACTER_BY_KEY]:
        facts |= {
            "character": names.character(named[0], voice),
            "others": names.cast(named[1:], voice),
        }
    return facts


def _ranking(view: View, plan: Plan, voice: Voice) -> str:
    cast = " › ".join(names.character(who, voice) for who in plan.ranking)
    message = (
        mark("Round {number}: take the first left of {cast}.")
        if plan.ranking[1:]
        else mark("Round {number}: take the {cast}, if it is left.")
    )
    told = [voice.say(message, number=plan.draft, cast=cast)]
    if len(view.table.players) == 2:
        told.append(voice.say("Discard the last, if the whole pack is listed."))
    return names.run_on(told, voice)


def _turn(view: View, plan: Plan, turn: TurnPlan, voice: Voice) -> str:
    """The steps in the order in which they are taken."""
    if turn.action and plan_parts.is_cut_short(view, turn.character):
        turn = TurnPlan(turn.character, turn.round, turn.action, Wish.NOTHING)
    steps = [action(view, turn.action, turn.build, voice)] if turn.action else []
    if turn.action == "draw":
        steps.append(voice.say(KEEPING))
    if turn.builds_on:
        steps.append(voice.say(_POWERS[Character.ARCHITECT, Wish.DEAREST]))
    is_architect = turn.character is Character.ARCHITECT
    if turn.power and not (is_architect and turn.build == Wish.NOTHING):
        place = len(steps) if is_architect or turn.power_waits or turn.character in _LATE else 0
        steps.insert(place, power(view, turn.character, turn.power, voice))
    looks = turn.character is Character.WIZARD and turn.power not in ((), (Wish.NOTHING,))
    if looks and turn.build != Wish.NOTHING:
        steps.append(voice.say("Build that card first, if you can."))
    if _sets_aside(view, plan, turn):
        steps.append(voice.say("What your other orders need is set aside."))
    if plan_parts.is_cut_short(view, turn.character):
        steps.append(voice.say("The Witch has the rest."))
    elif not turn.action and turn.power_waits:
        steps.append(voice.say("That holds once you have planned coins or cards too."))
    elif not turn.complete:
        steps.append(voice.say("You are asked for the rest."))
    elif powers.workshops(view.table.players[view.me].city) and turn.character.limit:
        steps.append(
            voice.say("Use no district." if view.table.revised else "Use no Smithy or Laboratory.")
        )
    character = names.character(turn.character, voice)
    told = names.run_on(steps, voice)
    return voice.say("As the {character}: {steps}", character=character, steps=told)


def _sets_aside(view: View, plan: Plan, turn: TurnPlan) -> bool:
    by_rule = {turn.build, *turn.power} & {Wish.DEAREST, Wish.CHEAPEST, Wish.BEST}
    later = budget.later_turns(plan, view, turn)
    named = turn.attacks or any(budget.price(view, other) for other in later)
    return bool(by_rule and named)
