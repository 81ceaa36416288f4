"""The rules, one at a time, as a newcomer meets them."""

from collections.abc import Iterable, Iterator, Sequence

from bot.engine import Decision, Event, Lesson, Options, Voice, mark
from bot.games.colt_express.presenter import names, signs
from bot.games.colt_express.rules import events as ev
from bot.games.colt_express.rules.components import Action, Bandit, RoundCard, Turn
from bot.games.colt_express.rules.view import View

_QUESTIONS = {
    # By the kind of decision.
    "bandit": mark("All bandits have the same cards, and each has one power of their own."),
    "caboose": mark("With two players, each leads two bandits, and their loot is added up."),
    "pick": mark("A team chooses one card of its hand before each round."),
    "slot": mark("Nothing moves yet. Cards join one queue, and are carried out later, in order."),
    "cover": mark("After a face-up Fire, your other bandit may add a card at once."),
    "keep": mark("Cards that you keep stay in your hand. The next deal only fills it up."),
    "pickpocket": mark("You see what is in a purse only once it is yours."),
}
_DURING_ROBBERY = mark("The queue is being carried out. Your card has come up, and you aim it now.")
_DRAWING = mark("Drawing gives you {draw} more cards, but adds none to the queue this turn.")
_SEALING = mark("All plan the whole round at once, in secret. Then the cards are carried out.")
_CARDS = {
    # In the order of teaching: those that score come first.
    Action.ROB: mark("Take one piece of loot from where you stand by then."),
    Action.FIRE: mark("Shoot into the next car, or along the roof. Never at someone beside you."),
    Action.MOVE: mark("Go one car inside, or up to {reach} on the roof. You cannot stay put."),
    Action.CLIMB: mark("Climb from inside a car to its roof, or back down."),
    Action.PUNCH: mark("A bandit beside you drops one piece of loot, and is knocked one car away."),
    Action.MARSHAL: mark("Walk him one car. Whoever is inside it takes a bullet and flees up."),
    Action.BULLET: mark("It cannot be played, and takes the place of a card that could."),
}
_TURNS = {
    Turn.TUNNEL: mark("Cards go face down, and stay hidden until they are carried out."),
    Turn.SPEED_UP: mark("Each player has two goes in a row."),
    Turn.SWITCHING: mark("After the first player, the others follow in reverse order."),
}
_EVENTS: dict[type[Event], tuple[str, str]] = {
    ev.Fizzled: ("wasted", mark("A card with no target or loot when it comes up does nothing.")),
    ev.Wounded: (
        "marshal",
        mark("Whoever meets the Marshal inside a car takes a bullet and flees to the roof."),
    ),
    ev.Shot: (
        "shots",
        mark("A hit adds a useless card to a deck. Whoever fires the most shots earns {prize}."),
    ),
    ev.Robbed: (
        "loot",
        mark("A purse is worth {least} to {most}, a jewel {jewel}, the strongbox {strongbox}."),
    ),
    ev.Punched: ("dropped", mark("Loot that is knocked loose lies there for anyone to rob.")),
    ev.EventStruck: (
        "new-round",
        mark("Each round brings a new hand and new turns. Bandits and loot stay where they are."),
    ),
}


def first_game() -> tuple[int, Options]:
    """Three is the smallest table at which each player has just one bandit."""
    return 3, {}


def goal(options: Options, voice: Voice) -> tuple[str, str]:
    return (
        voice.say("Rob the train, with cards planned ahead."),
        voice.say("Richest after {rounds} rounds wins. Most shots earn {prize}.", **names.FIGURES),
    )


def lessons(
    view: View, decision: Decision, events: Sequence[Event], voice: Voice
) -> Iterator[Lesson]:
    yield from _asked(view, decision, voice)
    if (slot := view.current_slot) and slot.kind in _TURNS:
        rule = voice.say(_TURNS[slot.kind])
        yield _named(f"turn-{slot.kind.name}", names.signed_turn(slot.kind, voice), rule)
    own = view.bandits[view.me]
    yield from _happened((event for event in events if _touches(event, own)), voice)
    if decision.kind == "slot":
        yield Lesson("drawing", voice.say(_DRAWING, **names.FIGURES))
    held = {card.action for card in view.hand}
    yield from _cards((action for action in _CARDS if action in held), voice)
    yield from _happened(events, voice)
    yield from _round_card(view.rounds[-1:], voice)
    yield from _cards((seen.card.action for seen in view.queue if seen.card), voice)
    for who in (*own, *(who for team in view.bandits for who in team)):
        power = names.power(who, view.sealed, voice)
        yield _named(f"bandit-{who}", names.signed_bandit(who, voice), power)


def _asked(view: View, decision: Decision, voice: Voice) -> Iterator[Lesson]:
    if decision.kind not in _QUESTIONS:
        yield Lesson("robbery", voice.say(_DURING_ROBBERY))
        yield from _cards([view.current_card.action], voice)
        return
    yield Lesson(decision.kind, voice.say(_QUESTIONS[decision.kind]))
    if view.sealed and decision.kind == "slot":
        yield Lesson("sealing", voice.say(_SEALING))


def _touches(event: Event, own: Sequence[Bandit]) -> bool:
    concerned = [getattr(event, role, None) for role in ("bandit", "target", "victim")]
    return any(who in own for who in (*concerned, *getattr(event, "bandits", ())))


def _happened(events: Iterable[Event], voice: Voice) -> Iterator[Lesson]:
    kinds = set(map(type, events))
    for kind, (topic, rule) in _EVENTS.items():
        if kind in kinds:
            yield Lesson(topic, voice.say(rule, **names.FIGURES))


def _cards(actions: Iterable[Action], voice: Voice) -> Iterator[Lesson]:
    for action in dict.fromkeys(actions):
        name = names.signed(signs.ACTIONS[action], voice.say(names.ACTIONS[action]))
        yield _named(f"card-{action}", name, voice.say(_CARDS[action], **names.FIGURES))


def _round_card(cards: Iterable[RoundCard], voice: Voice) -> Iterator[Lesson]:
    for card in cards:
        if card not in (RoundCard.TUNNEL, RoundCard.BRIDGE):  # which have no event
            name = names.round_card(card, voice)
            yield _named(f"round-{card}", name, names.event(card, voice))


def _named(topic: str, name: str, rule: str) -> Lesson:
    return Lesson(topic.lower(), f"**{name}** · {rule}")
