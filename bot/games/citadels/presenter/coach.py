"""The rules, one at a time, as a newcomer meets them. A card is explained by its own text."""

from collections.abc import Iterable, Iterator, Sequence

from bot.engine import Decision, Event, Lesson, Options, Voice, mark
from bot.games.citadels.presenter import names
from bot.games.citadels.rules import events as ev
from bot.games.citadels.rules.components import Character, District
from bot.games.citadels.rules.options import settings
from bot.games.citadels.rules.view import View

_FIRST_TARGET = 5

_QUESTIONS = {
    # By the kind of decision.
    "pick": mark(
        "Keep one character, in secret, for this round. Its number says when your turn comes."
    ),
    "discard": mark("A discarded character is out of this round, and only you know which it is."),
    "turn": mark("In your turn you take coins or draw cards, and may then build one district."),
    "keep": mark("The card that you keep goes to your hand. It scores only once it is built."),
    "target": mark("You name a character, never a player. If nobody has it, nothing happens."),
    "pay": mark("Part of this cost is paid with cards from your hand, one for each coin."),
}
_CARD_THAT_ASKS = {
    "graveyard": "graveyard",
    "theater": "theater",
    "bewitch": "witch",
    "warrant": "magistrate",
    "bribe": "blackmailer",
    "threat": "blackmailer",
    "take": "wizard",
    "give": "seer",
    "study": "scholar",
    "heir": "emperor",
}
_MOVES = {
    "build": mark("Building costs the number on the card, and scores as many points."),
    "destroy": mark(
        "Destroying costs 1 coin less than the district. A complete city cannot be attacked."
    ),
}
_EVENTS: dict[type[Event], tuple[str, str]] = {
    ev.Completed: (
        "last-round",
        mark(
            "The first complete city scores {first_complete_bonus} more, "
            "and this round is the last."
        ),
    ),
    ev.Robbed: ("robbed", mark("A robbed character loses all its coins as its turn begins.")),
    ev.VictimShown: (
        "killed",
        mark("A killed character has no turn and no power. Next round all choose anew."),
    ),
    ev.Destroyed: ("destroyed", mark("A destroyed district leaves its city, with its points.")),
    ev.Swapped: ("swapped", mark("The Magician may swap whole hands, even with an empty one.")),
    ev.Crowned: ("crown", mark("Whoever has the crown chooses a character first.")),
    ev.Collected: (
        "income",
        mark("A character with a colour earns 1 more for each district of that colour."),
    ),
    ev.Unanswered: (
        "unanswered",
        mark("If a called character does not answer, nobody has it, or it was killed."),
    ),
}
_ALWAYS = {
    "rounds": mark("Characters are chosen anew each round. Your coins, hand and city stay."),
    "colours": mark("A city with all five colours scores {colours_bonus} more at the end."),
    "leftovers": mark("At the end, coins and cards in hand score nothing."),
}


def first_game() -> tuple[int, Options]:
    """Four is the smallest table at which each player has just one character."""
    return 4, {"target_districts": _FIRST_TARGET}


def goal(options: Options, voice: Voice) -> tuple[str, str]:
    target = settings(options).target_districts
    return (
        voice.say("Build districts: each scores what it costs."),
        voice.say("Once a city has {target}, the most points win.", target=target),
    )


def lessons(
    view: View, decision: Decision, events: Sequence[Event], voice: Voice
) -> Iterator[Lesson]:
    table = view.table
    crowning = table.turn is not None and table.turn.character is Character.EMPEROR
    if not (crowning and decision.kind == "target"):
        yield from _said(_QUESTIONS, [decision.kind], voice)
    if key := _CARD_THAT_ASKS.get(decision.kind):
        yield from _characters(view, [who for who in Character if who.key == key], voice)
        yield from _districts(_in_cities(view, key), voice)
    yield from _said(_MOVES, (move.verb for move in decision.moves), voice)
    yield from _happened((e for e in events if _touches(e, view)), voice)
    if table.turn and table.turn.seat == view.seat:
        yield from _characters(
            view, filter(None, (table.turn.held_by, table.turn.character)), voice
        )
    yield from _characters(view, _marking(view), voice)
    yield from _districts((*view.drawn, *view.open_hand), voice)
    yield from _characters(view, view.pack, voice)
    yield from _characters(view, (e.character for e in events if isinstance(e, ev.Revealed)), voice)
    yield from _happened(events, voice)
    yield from _districts([*table.players[view.me].city, *view.hand], voice)
    yield from _districts((e.card for e in events if isinstance(e, ev.Built | ev.Announced)), voice)
    if table.round.number > 1:
        yield from _said(
            _ALWAYS, (it for it in _ALWAYS if it != "leftovers" or not table.revised), voice
        )


def _marking(view: View) -> list[Character]:
    """The characters whose powers bear on the viewer's builds, whoever holds them."""
    table = view.table
    warranted = any(map(table.round.is_warranted, view.characters))
    taxed = Character.TAX_COLLECTOR in table.cast and not table.drafting
    return [Character.MAGISTRATE] * warranted + [Character.TAX_COLLECTOR] * taxed


def _in_cities(view: View, key: str) -> list[District]:
    return [card for player in view.table.players for card in player.city if card.value == key]


def _touches(event: Event, view: View) -> bool:
    concerned = (getattr(event, role, None) for role in ("seat", "owner", "other"))
    return view.seat in concerned or isinstance(event, ev.Completed)


def _said(rules: dict[str, str], topics: Iterable[str], voice: Voice) -> Iterator[Lesson]:
    for topic in dict.fromkeys(topics):
        if topic in rules:
            yield Lesson(str(topic), voice.say(rules[topic], **names.FIGURES))


def _happened(events: Iterable[Event], voice: Voice) -> Iterator[Lesson]:
    kinds = set(map(type, events))
    for kind, (topic, rule) in _EVENTS.items():
        if kind in kinds:
            yield Lesson(topic, voice.say(rule, **names.FIGURES))


def _characters(view: View, cast: Iterable[Character], voice: Voice) -> Iterator[Lesson]:
    for who in cast:
        rule = names.power(who, voice, view.table.cast)
        yield _card(who.key, names.character(who, voice), rule, voice)


def _districts(cards: Iterable[District], voice: Voice) -> Iterator[Lesson]:
    for card in cards:
        if effect := names.effect(card, voice):
            yield _card(card.value, names.district(card, voice), effect, voice)


def _card(key: str, name: str, rule: str, voice: Voice) -> Lesson:
    return Lesson(f"card-{key}", voice.say("{card}: {effect}", card=name, effect=rule))
