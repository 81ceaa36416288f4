"""A page for everything in the box."""

from collections import Counter
from collections.abc import Iterator

from bot.engine import Page, Voice, mark
from bot.games.colt_express.presenter import names, signs
from bot.games.colt_express.presenter.names import FIGURES
from bot.games.colt_express.presenter.rulebook.page import page
from bot.games.colt_express.rules.components import (
    ACTION_CARDS,
    LONG_TRAIN_FROM,
    PURSES,
    STATIONS,
    Action,
    Bandit,
    Card,
    LootKind,
    RoundCard,
    Turn,
    turns_of,
)

_TURNS = {
    Turn.STANDARD: mark("Each player in order plays one card face up, or draws."),
    Turn.TUNNEL: mark(
        "Each player in order plays one card face down, or draws. The card stays hidden until "
        "it is carried out."
    ),
    Turn.SPEED_UP: mark(
        "You get two goes before the next player, with cards face up. Cards from a first draw "
        "are in your hand in time for the second go."
    ),
    Turn.SWITCHING: mark(
        "The first player still begins, but the others follow in reverse order. Cards are face up."
    ),
}
_IN_BRIEF = {
    Action.MOVE: mark("Go to another car."),
    Action.CLIMB: mark("Climb onto the roof, or back in."),
    Action.FIRE: mark("Put a useless bullet card in a rival's deck."),
    Action.ROB: mark("Pick up loot."),
    Action.PUNCH: mark("Make a rival drop loot, and knock them away."),
    Action.MARSHAL: mark("Walk the Marshal one car."),
}
_CARDS = {
    Action.MOVE: mark(
        "Inside, go to the next car in either direction. On the roof, run up to {reach} cars. "
        "You cannot stay where you are, and nobody blocks your way."
    ),
    Action.CLIMB: mark(
        "Climb from inside a car to its roof, or back down. If the Marshal is below, he shoots "
        "you and chases you up again."
    ),
    Action.FIRE: mark(
        "Give one of your {bullets} bullets to a bandit in your line of fire.\n"
        "- Inside, that is anyone inside the next car, either way.\n"
        "- On the roof, it is anyone on the nearest occupied roof in each direction, however far.\n"
        "Those who stand with you cannot be shot. With no target, you keep the bullet."
    ),
    Action.ROB: mark(
        "Take one piece of loot from where you stand. You see inside a purse only once it is yours."
    ),
    Action.PUNCH: mark(
        "Hit a bandit who stands with you. You choose one piece of their loot, which falls at "
        "your feet, and send them one car forward or backward. Follow with Rob to pick it up."
    ),
    Action.MARSHAL: mark(
        "Walk the Marshal one car in either direction. Everyone inside that car takes a neutral "
        "bullet and flees to the roof, you included."
    ),
    Action.BULLET: mark(
        "Each wound adds a bullet card to your deck for good. It cannot be played, so your hands "
        "get worse, and it counts against you in a tie. Nobody is ever knocked out.\n"
        "The Marshal and events use a shared pile of {neutral} neutral bullets."
    ),
}
_BANDITS = {
    Bandit.GHOST: mark(
        "If he draws instead, the power is lost for that round. In sealed rounds he joins only "
        "a table of six, and is dealt {large_hand} cards instead."
    ),
    Bandit.DOC: mark("When he draws, he takes {draw} cards like anyone else."),
    Bandit.TUCO: mark(
        "Bandits straight above or below him are added to his usual targets. His punch does "
        "not go through the roof."
    ),
    Bandit.DJANGO: mark(
        "The target is pushed away from him, even into the Marshal, and drops nothing. At either "
        "end of the train the target stays put."
    ),
    Bandit.CHEYENNE: mark("A jewel or a strongbox falls to the floor as usual."),
    Bandit.BELLE: mark(
        "If she is the only target, she is hit. The Marshal and events do not spare her."
    ),
}
_LOOT = {
    LootKind.PURSE: mark(
        "A purse holds {least} to {most}. Only those who have held it know how much. Everyone "
        "starts with a purse of {first_purse}. The box has: {purses}"
    ),
    LootKind.JEWEL: mark("A jewel is worth {jewel}."),
    LootKind.STRONGBOX: mark(
        "A strongbox is worth {strongbox}. One starts in the locomotive, and the Marshal must be "
        "lured away before anyone can take it."
    ),
}


def turns(voice: Voice) -> Iterator[Page]:
    for turn in Turn:
        title = voice.say("{kind} turn", kind=voice.say(names.TURNS[turn]))
        key = f"turn-{turn.name.lower()}"
        yield page(key, title, voice.say(_TURNS[turn]), parent="round", sign=signs.TURNS[turn])


def cards(voice: Voice) -> Iterator[Page]:
    yield page(
        "cards",
        voice.say("Action cards"),
        "\n".join(
            f"**{names.cards([Card(action)] * copies, voice)}** · {voice.say(_IN_BRIEF[action])}"
            for action, copies in ACTION_CARDS.items()
        ),
        voice.say(
            "You name no target or direction when you play a card. You choose when it is carried "
            "out, and if it can be done then, it must be."
        ),
        sign=signs.DRAW,
    )
    for action in Action:
        copies = ACTION_CARDS.get(action)
        yield page(
            f"card-{action}",
            names.card(Card(action), voice),
            voice.say(_CARDS[action], **FIGURES),
            voice.say("Copies in your deck: {count}", count=copies) if copies else "",
            parent="cards",
            sign=signs.ACTIONS[action],
        )


def bandits(sealed: bool, voice: Voice) -> Iterator[Page]:
    powers = {bandit: names.power(bandit, sealed, voice) for bandit in Bandit}
    listed = (f"**{names.signed_bandit(who, voice)}** · {text}" for who, text in powers.items())
    yield page("bandits", voice.say("Bandits"), "\n".join(listed), sign="🤠")
    for bandit, power in powers.items():
        yield page(
            f"bandit-{bandit}",
            names.bandit(bandit, voice),
            power,
            voice.say(_BANDITS[bandit], **FIGURES),
            parent="bandits",
            sign=signs.BANDITS[bandit],
        )


def train(voice: Voice) -> Iterator[Page]:
    yield page(
        "train",
        voice.say("The train and its loot"),
        voice.say(
            "The locomotive pulls one car for each player. You stand either inside a car or on "
            "its roof. Forward is towards the locomotive, on the left of the picture. Bandits "
            "start inside the last two cars.\n"
            "A total with a plus sign counts each purse that you have not seen as {least}.",
            **FIGURES,
        ),
        sign=signs.LOCOMOTIVE,
    )
    yield page(
        "the-marshal",
        voice.say("The Marshal"),
        voice.say(
            "He starts in the locomotive and never goes on the roof. Whenever he and a bandit "
            "meet inside a car, however it came about, the bandit takes a neutral bullet and "
            "flees to the roof. He cannot be shot or punched."
        ),
        parent="train",
        sign=signs.MARSHAL,
    )
    purses = " · ".join(f"{names.money(value)}×{n}" for value, n in Counter(PURSES).items())
    for kind in LootKind:
        title, text = voice.say(names.LOOT[kind]), voice.say(_LOOT[kind], purses=purses, **FIGURES)
        yield page(f"loot-{kind}", title, text, parent="train", sign=signs.LOOT[kind])


def round_cards(voice: Voice) -> Iterator[Page]:
    yield page(
        "round-cards",
        voice.say("Round cards and events"),
        voice.say(
            "Each round has a card, drawn at random, that sets its turns. Most also have an event, "
            "which happens after the last action. The last round is always a station: {stations}.",
            stations=voice.any_of(names.round_card(card, voice) for card in STATIONS),
        ),
        sign="🛤️",
    )
    for card in RoundCard:
        name = names.round_card(card, voice)
        yield page(
            f"round-{card}",
            voice.say("Round card: {card}", card=name) if card is RoundCard.TUNNEL else name,
            names.event(card, voice),
            voice.say(
                "Up to {few} players: {short_train}\n{many} or more players: {long_train}",
                few=LONG_TRAIN_FROM - 1,
                many=LONG_TRAIN_FROM,
                short_train=_turn_list(card, LONG_TRAIN_FROM - 1, voice),
                long_train=_turn_list(card, LONG_TRAIN_FROM, voice),
            ),
            parent="round-cards",
            sign=signs.ROUND_CARDS[card],
        )


def _turn_list(card: RoundCard, seats: int, voice: Voice) -> str:
    return " · ".join(names.signed_turn(turn, voice) for turn in turns_of(card, seats))
