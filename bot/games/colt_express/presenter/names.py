"""What things are called, and the one line that explains each."""

from collections import Counter
from collections.abc import Iterable

from bot.engine import Seat, Voice, mark
from bot.games.colt_express.presenter import signs
from bot.games.colt_express.rules import components
from bot.games.colt_express.rules.components import Action, Bandit, Card, LootKind, RoundCard, Turn
from bot.games.colt_express.rules.train import UNKNOWN, Loot, Spot, car_of, is_roof


def money(amount: int) -> str:
    return f"${amount}"


FIGURES = {
    "rounds": components.ROUNDS,
    "hand": components.HAND,
    "large_hand": components.LARGE_HAND,
    "draw": components.DRAW,
    "bullets": components.OWN_BULLETS,
    "neutral": components.NEUTRAL_BULLETS,
    "reach": components.ROOF_REACH,
    "team_cars": components.TEAM_CARS,
    "prize": money(components.GUNSLINGER_PRIZE),
    "least": money(min(components.PURSES)),
    "most": money(max(components.PURSES)),
    "first_purse": money(components.STARTING_PURSE),
    "ransom": money(components.RANSOM),
    "jewel": money(components.JEWEL_VALUE),
    "strongbox": money(components.STRONGBOX_VALUE),
}
"""The rules' own figures, as placeholders for any text that explains them."""

BANDITS = {
    Bandit.GHOST: mark("Ghost"),
    Bandit.DOC: mark("Doc"),
    Bandit.TUCO: mark("Tuco"),
    Bandit.DJANGO: mark("Django"),
    Bandit.CHEYENNE: mark("Cheyenne"),
    Bandit.BELLE: mark("Belle"),
}
_POWERS = {
    Bandit.GHOST: mark("His first card of each round goes face down."),
    Bandit.DOC: mark("Is dealt {large_hand} cards instead of {hand}."),
    Bandit.TUCO: mark("Can shoot through the roof of his car, up or down."),
    Bandit.DJANGO: mark("His shots knock the target back one car."),
    Bandit.CHEYENNE: mark("Pockets a purse that her punch knocks loose."),
    Bandit.BELLE: mark("Cannot be shot or punched while there is another target."),
}
ACTIONS = {
    Action.MOVE: mark("Move"),
    Action.CLIMB: mark("Floor Change"),
    Action.FIRE: mark("Fire"),
    Action.ROB: mark("Rob"),
    Action.PUNCH: mark("Punch"),
    Action.MARSHAL: mark("Marshal"),
    Action.BULLET: mark("Bullet"),
}
LOOT = {
    LootKind.PURSE: mark("Purse"),
    LootKind.JEWEL: mark("Jewel"),
    LootKind.STRONGBOX: mark("Strongbox"),
}
TURNS = {
    Turn.STANDARD: mark("Standard"),
    Turn.TUNNEL: mark("Tunnel"),
    Turn.SPEED_UP: mark("Speed-up"),
    Turn.SWITCHING: mark("Switching"),
}
ROUND_CARDS = {
    RoundCard.ANGRY_MARSHAL: mark("Angry Marshal"),
    RoundCard.SWIVEL_ARM: mark("Swivel Arm"),
    RoundCard.BRAKING: mark("Braking"),
    RoundCard.TAKE_IT_ALL: mark("Take It All!"),
    RoundCard.REBELLION: mark("Passengers' Rebellion"),
    RoundCard.TUNNEL: mark("Tunnel"),
    RoundCard.BRIDGE: mark("Bridge"),
    RoundCard.PICKPOCKETING: mark("Pickpocketing"),
    RoundCard.REVENGE: mark("Marshal's Revenge"),
    RoundCard.HOSTAGE: mark("Hostage-Taking"),
}
_EVENTS = {
    RoundCard.ANGRY_MARSHAL: mark(
        "At the end, the Marshal shoots everyone on his roof and walks one car back."
    ),
    RoundCard.SWIVEL_ARM: mark("At the end, everyone on a roof is swept to the last roof."),
    RoundCard.BRAKING: mark("At the end, everyone on a roof slides one car forward."),
    RoundCard.TAKE_IT_ALL: mark("At the end, a second strongbox appears in the Marshal's car."),
    RoundCard.REBELLION: mark("At the end, everyone inside the train takes a bullet."),
    RoundCard.PICKPOCKETING: mark("At the end, whoever stands alone takes a purse lying there."),
    RoundCard.REVENGE: mark(
        "At the end, everyone on the Marshal's roof drops their smallest purse."
    ),
    RoundCard.HOSTAGE: mark("At the end, everyone in or on the locomotive gets {ransom}."),
}
_EVENTS_IN_BRIEF = {
    RoundCard.ANGRY_MARSHAL: mark("End: Marshal shoots his roof"),
    RoundCard.SWIVEL_ARM: mark("End: roofs swept to last car"),
    RoundCard.BRAKING: mark("End: roofs slide 1 car forward"),
    RoundCard.TAKE_IT_ALL: mark("End: strongbox by the Marshal"),
    RoundCard.REBELLION: mark("End: all inside are shot"),
    RoundCard.PICKPOCKETING: mark("End: alone? Take a purse"),
    RoundCard.REVENGE: mark("End: over Marshal, lose a purse"),
    RoundCard.HOSTAGE: mark("End: {ransom} at the locomotive"),
}
_EFFECTS = {
    Action.MOVE: mark("change car"),
    Action.CLIMB: mark("up or down"),
    Action.FIRE: mark("shoot a rival"),
    Action.ROB: mark("take loot"),
    Action.PUNCH: mark("knock loot loose"),
    Action.MARSHAL: mark("move Marshal"),
    Action.BULLET: mark("useless"),
}


def signed(sign: str, name: str) -> str:
    """A sign and a name that no line break can part."""
    return f"{sign}\N{NO-BREAK SPACE}{name}"


def bandit(who: str, voice: Voice) -> str:
    return voice.say(BANDITS[Bandit(who)])


def bandits(team: Iterable[str], voice: Voice) -> str:
    return voice.all_of(bandit(who, voice) for who in team)


def player(seat: Seat, who: Bandit | None, voice: Voice) -> str:
    """A player with their bandit, by whose name the queue and the robbery know them."""
    if who is None:
        return voice.who(seat)
    return voice.say("{player} ({bandit})", player=voice.who(seat), bandit=bandit(who, voice))


def signed_bandit(who: Bandit, voice: Voice) -> str:
    return signed(signs.BANDITS[who], bandit(who, voice))


def power(who: Bandit, sealed: bool, voice: Voice) -> str:
    return voice.say(_POWERS[Bandit.DOC if sealed and who is Bandit.GHOST else who], **FIGURES)


def card(held: Card, voice: Voice) -> str:
    action = voice.say(ACTIONS[held.action])
    if held.bandit is None:
        return action
    return voice.say("{bandit}'s {card}", bandit=bandit(held.bandit, voice), card=action)


def signed_card(held: Card, voice: Voice) -> str:
    return signed(signs.ACTIONS[held.action], card(held, voice))


def cards(held: Iterable[Card], voice: Voice) -> str:
    counted = [times(signed_card(kind, voice), count) for kind, count in Counter(held).items()]
    return " · ".join(counted) or voice.say("no cards")


def effects(held: Iterable[Card], voice: Voice) -> list[str]:
    """Each kind of card in a hand, with how many there are and what it does."""
    counts = Counter(card.action for card in held)
    return [
        signed(times(signs.ACTIONS[action], counts[action]), voice.say(effect))
        for action, effect in _EFFECTS.items()
        if counts[action]
    ]


def signed_turn(turn: Turn, voice: Voice) -> str:
    return signed(signs.TURNS[turn], voice.say(TURNS[turn]))


def round_card(which: RoundCard, voice: Voice) -> str:
    return voice.say(ROUND_CARDS[which])


def event(which: RoundCard, voice: Voice) -> str:
    return voice.say(_EVENTS.get(which, mark("This round has no event.")), **FIGURES)


def event_in_brief(which: RoundCard, voice: Voice) -> str:
    return voice.say(_EVENTS_IN_BRIEF.get(which, mark("No event this round")), **FIGURES)


def car(number: int, voice: Voice) -> str:
    """A car as a heading or a label."""
    return voice.say("Car {number}", number=number) if number else voice.say("Locomotive")


def place(spot: Spot, voice: Voice) -> str:
    """A spot to go to, within a sentence."""
    if is_roof(spot):
        message = (
            mark("the roof of car {number}") if car_of(spot) else mark("the locomotive's roof")
        )
    else:
        message = mark("car {number} (inside)") if car_of(spot) else mark("the locomotive (inside)")
    return voice.say(message, number=car_of(spot))


def interior(number: int, voice: Voice) -> str:
    """A car within a sentence that can only mean its inside, such as one about the Marshal."""
    return voice.say("car {number}", number=number) if number else voice.say("the locomotive")


def whereabouts(spot: Spot, voice: Voice) -> str:
    """Where someone is: "inside car 2"."""
    if is_roof(spot):
        message = mark("on roof {number}") if car_of(spot) else mark("on the locomotive's roof")
    else:
        message = mark("inside car {number}") if car_of(spot) else mark("inside the locomotive")
    return voice.say(message, number=car_of(spot))


def spot_label(spot: Spot, voice: Voice) -> str:
    """A spot on a button or in a list."""
    if is_roof(spot):
        message = mark("Roof {number}") if car_of(spot) else mark("Locomotive roof")
    else:
        message = mark("Inside car {number}") if car_of(spot) else mark("In locomotive")
    return voice.say(message, number=car_of(spot))


def loot_word(word: str, voice: Voice) -> str:
    """A token as a move names it: `jewel`, `purse` or `purse-300`."""
    kind, _, value = word.partition("-")
    if value:
        return voice.say("{amount} purse", amount=money(int(value)))
    return voice.say("Unopened purse") if kind == "purse" else voice.say(LOOT[LootKind(kind)])


def loot_sign(word: str) -> str:
    return signs.LOOT[LootKind(word.partition("-")[0])]


def loot(tokens: Iterable[Loot]) -> str:
    """Tokens as signs, with the value of each purse that the viewer knows."""
    shown = Counter(
        signs.LOOT[token.kind]
        + (money(token.value) if token.kind is LootKind.PURSE and token.value else "")
        for token in tokens
    )
    return " ".join(times(sign, count) for sign, count in shown.items())


def loot_in_brief(tokens: Iterable[Loot]) -> str:
    kinds = Counter(token.kind for token in tokens)
    return "".join(times(signs.LOOT[kind], kinds[kind]) for kind in LootKind if kinds[kind])


def wealth(tokens: Iterable[Loot]) -> str:
    """What tokens are worth; with unopened purses among them, the least that they can be."""
    values = [token.value for token in tokens]
    least = money(sum(value or min(components.PURSES) for value in values))
    return f"{least}+" if UNKNOWN in values else least


def times(text: str, count: int) -> str:
    return text if count == 1 else f"{text}×{count}"
