"""The chapters that teach the game."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.engine import Options, Page, Voice, mark, option_pages
from bot.games.colt_express.presenter import names, signs, wording
from bot.games.colt_express.presenter.names import FIGURES
from bot.games.colt_express.presenter.rulebook.page import page
from bot.games.colt_express.presenter.rulebook.readings import READINGS
from bot.games.colt_express.rules.components import (
    GUNSLINGER_PRIZE,
    JEWEL_VALUE,
    STARTING_PURSE,
    STRONGBOX_VALUE,
    Turn,
)
from bot.games.colt_express.rules.game import RULES

_LEGEND = {
    " ".join(signs.LOOT.values()): mark("Purses, jewels and strongboxes, with how many"),
    signs.WOUND: mark("Wounds: bullet cards received"),
    signs.MARSHAL + signs.WOUND: mark("Neutral bullets left"),
    signs.DRAW: mark("A turn spent drawing"),
    " ".join(signs.TURNS.values()): mark("Standard, tunnel, speed-up and switching turns"),
    signs.FACE_DOWN: mark("A card that is face down"),
    signs.SEALED: mark("A player who has sealed the round"),
    signs.GUNSLINGER: mark("Who has fired the most shots so far"),
}
_OPTIONS = {
    "sealed_rounds": mark(
        "A house rule. Everyone fills all their turns of the round at the same time, in private, "
        "drawing as they go. When the last player has sealed, the cards are queued in the usual "
        "order and carried out as usual.\n"
        "After you seal, one tap gives all your cards their usual aims, so that the robbery never "
        "waits for you.\n"
        "Ghost joins only a table of six, where he is dealt {large_hand} cards."
    ),
    "bandits": mark(
        "When they are chosen, the first player chooses first. Dealing them starts the game sooner."
    ),
    "expert": mark(
        "Decks are not shuffled between rounds. After planning, you keep any cards you like and "
        "discard the rest face up; cards that were carried out are discarded too. The next deal "
        "fills your hand up to {hand}. A bullet that hits you goes on top of your deck. When the "
        "deck runs out, your discards become a new one."
    ),
}


def overview(voice: Voice) -> Page:
    return page(
        "overview",
        voice.say("Colt Express in one minute"),
        voice.say(
            "You are a bandit robbing a moving train. After {rounds} rounds, the richest wins.\n\n"
            "Each round you first **plan**: players take turns adding action cards to one queue, "
            "and nothing moves yet. Then comes the **robbery**: the cards are carried out in "
            "order, and you find out whether you are still where you meant to be.\n\n"
            "Rob purses ({least} to {most}), jewels ({jewel}) and the strongbox ({strongbox}). "
            "Punch rivals to make them drop loot, shoot them to clog their decks, and keep away "
            "from the Marshal. Whoever fires the most shots earns {prize}.",
            **FIGURES,
        ),
        voice.say(
            "Colt Express is by Christophe Raimbault, published by Ludonaute. This version is "
            "unofficial."
        ),
        sign=signs.LOCOMOTIVE,
    )


def a_round(options: Options, voice: Voice) -> Page:
    changes = [
        f"**{wording.option(key, voice)[0]}** · {voice.say(_OPTIONS[key], **FIGURES)}"
        for key in ("sealed_rounds", "expert")
        if options.get(key)
    ]
    return page(
        "round",
        voice.say("A round, step by step"),
        voice.say(
            "1. **Deal.** Your whole deck is shuffled and you get {hand} cards. The round card "
            "shows this round's turns.\n"
            "2. **Plan.** In each turn, either play a card onto the queue or draw {draw} more.\n"
            "3. **Robbery.** The queue is carried out, oldest card first. You are asked only when "
            "your card leaves a real choice.\n"
            "4. **Event.** The round card's event happens, and the next player becomes first.",
            **FIGURES,
        ),
        voice.say(
            "{standard} turns are face up and {tunnel} turns face down. {speed_up} gives you two "
            "goes, and {switching} reverses the order.",
            **{turn.name.lower(): names.signed_turn(turn, voice) for turn in Turn},
        ),
        *changes,
        sign="🔁",
    )


def reading_the_board(voice: Voice) -> Page:
    legend = [f"{sign} · {voice.say(meaning)}" for sign, meaning in _LEGEND.items()]
    return page(
        "signs",
        voice.say("Reading the board"),
        voice.say(
            "**The train** faces left. Loot on a floor or a roof is lying there. Your bandit "
            "stands in a blue frame, and an orange spark marks what just changed."
        ),
        voice.say(
            "**The rows** are in the order of play. Each shows a bandit's loot, and a cartridge "
            "for each shot left. The dark bar says what happens at the end of the round."
        ),
        voice.say(
            "**The queue** is on the right, a column for each turn. Cards are carried out in the "
            "order of their numbers, and then fade. Red cards are attacks, grey ones are face "
            "down, and the gold place is the current one."
        ),
        voice.say(
            "A card's button warns you if the known cards would waste it; a question mark means "
            "that hidden cards may change that. **Watch robbery** shows the last robbery card by "
            "card."
        ),
        "\n".join(legend),
        sign="🗺️",
    )


def scoring(voice: Voice) -> Iterator[Page]:
    yield page(
        "scoring",
        voice.say("Scoring"),
        voice.say(
            "Add up the loot that you hold after the last event, and the Gunslinger prize if it "
            "is yours. A tie goes to whoever has fewer wounds, and is shared if that is equal too."
        ),
        voice.say(
            "For example, Doc has a purse of {first_purse}, a jewel and the prize: {doc}. Belle "
            "has a jewel and the strongbox: {belle}. Doc wins.",
            doc=names.money(STARTING_PURSE + JEWEL_VALUE + GUNSLINGER_PRIZE),
            belle=names.money(JEWEL_VALUE + STRONGBOX_VALUE),
            **FIGURES,
        ),
        sign="🏆",
    )
    yield page(
        "gunslinger",
        voice.say("Gunslinger"),
        voice.say(
            "Whoever has fired the most of their {bullets} bullets gets {prize} at the end. "
            "Players who tie each get all of it. A target sign on the board marks who leads.",
            **FIGURES,
        ),
        parent="scoring",
        sign=signs.GUNSLINGER,
    )


def two_players(voice: Voice) -> Iterator[Page]:
    yield page(
        "two-players",
        voice.say("Two players"),
        voice.say(
            "Each of you leads two bandits on a train of {team_cars} cars, and chooses in secret "
            "which starts in the last car.\n"
            "- Your one deck has each action once for each bandit, and one Marshal card.\n"
            "- Each round you pick one card, and {hand} more are dealt ({large_hand} with Doc).\n"
            "- Ghost hides his team's first card, whoever it belongs to.\n"
            "- With no other target, you must shoot or punch your own teammate.\n"
            "- Your bandits' loot is added up. Only shots at rivals count for the Gunslinger.",
            **FIGURES,
        ),
        sign="👥",
    )
    yield page(
        "cover",
        voice.say("Cover"),
        voice.say(
            "With two players, after you play Fire face up in a standard turn, you may at once "
            "add a card of your other bandit. A cover card earns no further cover."
        ),
        parent="two-players",
        sign="🛡️",
    )


def options(chosen: Options | None, voice: Voice) -> Iterator[Page]:
    details = {key: voice.say(text, **FIGURES) for key, text in _OPTIONS.items()}
    for made in option_pages(RULES, wording, chosen, voice, details=details):
        yield replace(made, aliases=(*made.aliases, *READINGS.get(made.key, ())))


def advice(voice: Voice) -> Iterator[Page]:
    yield page(
        "plans",
        voice.say("Planning ahead"),
        voice.say(
            "While you wait, you can choose your next cards for the round, and give each card a "
            "**target** for the robbery. One tap gives them the usual ones:\n"
            "- Move: to where your later cards and the event pay best.\n"
            "- Fire: at the richest rival.\n"
            "- Rob: the best loot.\n"
            "- Punch: the rival with the best loot, into the Marshal if possible.\n"
            "- Marshal: onto rivals, and away from you.\n"
            "You are asked after all if newer cards would probably put you elsewhere or waste "
            "your next card, or if a planned Move is out of reach or would meet the Marshal. "
            "Nobody is told of your plan, though its speed may show that you had one."
        ),
        sign="📝",
    )
    yield page(
        "rulings",
        voice.say("Rulings"),
        voice.say(
            "We follow the 2016 edition. Where it is silent or we could not confirm it, we chose:\n"
            "- Cars, their order and the two-player teams are random.\n"
            "- Drawing from an empty deck is a pass. You are asked even with a hand of bullets, "
            "so that nobody can tell.\n"
            "- If there are too few neutral bullets for everyone hit at once, nobody gets one.\n"
            "- You remember every purse that you have held. Among purses that you cannot tell "
            "apart, you get one at random.\n"
            "- Cheyenne and pickpockets always take their purse. The ransom never runs out.\n"
            "- Ghost's first card is always face down, except that a team may show a Fire to earn "
            "cover.\n"
            "- If nobody fires, everyone is the Gunslinger.\n"
            "- The secret start with two players and the details of the expert variant are our "
            "reading."
        ),
        sign="📜",
    )
    yield page(
        "tips",
        voice.say("Tips"),
        voice.say(
            "- Read the queue before you play: a Rob is wasted if you are punched away first.\n"
            "- Draw early in a round, while there are turns left to use the cards.\n"
            "- The Gunslinger prize is worth {prize}, so keep shooting.\n"
            "- In a speed-up turn, nobody can come between your Punch and your Rob.\n"
            "- Carry a strongbox somewhere lonely.\n"
            "- Check the event, and end the round where it helps you.",
            **FIGURES,
        ),
        sign="💡",
    )
