"""The chapters on how a game goes."""

from bot.engine import Page, Voice
from bot.games.citadels.presenter import names, signs, wording
from bot.games.citadels.presenter.names import FIGURES
from bot.games.citadels.rules.components import (
    CLASSIC_CAST,
    COLOURS_BONUS,
    FIRST_COMPLETE_BONUS,
    District,
    Edition,
)
from bot.games.citadels.rules.draft import face_up_count
from bot.games.citadels.rules.options import PLAYERS, Settings

EXAMPLE_CITY = (
    *(District.PALACE, District.CHURCH, District.MONASTERY, District.TAVERN, District.DOCKS),
    *(District.PRISON, District.DRAGON_GATE, District.MANOR, District.TEMPLE, District.MARKET),
)
_FEWEST_FOR_ALL_COLOURS = 7


def overview(settings: Settings, voice: Voice) -> Page:
    text = voice.say(
        "Build the finest city. You start with {starting_cards} district cards and "
        "{starting_coins} coins. A district costs coins to build, and scores as many points.\n\n"
        "**Each round**\n"
        "1. Everyone secretly keeps a character from a pack that goes round the table.\n"
        "2. The characters are called by rank. When yours is called, take {action_coins} "
        "coins or draw a card, then build one district if you like.\n"
        "3. Each character has a power too: to kill, to rob, to earn or to destroy. Killers and "
        "thieves name a character, never a player, so guess well and be hard to guess.\n\n"
        "When a city has **{target} districts**, that round is the last. The most points win.\n\n"
        "-# For {fewest} to {most} players. Designed by Bruno Faidutti. This version is "
        "unofficial.",
        target=settings.target_districts,
        fewest=PLAYERS[settings.edition][0],
        most=PLAYERS[settings.edition][-1],
        **FIGURES,
    )
    return Page("overview", voice.say("Citadels in one minute"), text, sign=signs.CITY)


def drafting(settings: Settings, voice: Voice) -> Page:
    text = voice.say(
        "One character is put aside face down. With four players {up_of_four} more are shown face "
        "up, and with five {up_of_five}; the King is never among those. None of them takes part "
        "in this round.\n\n"
        "The others travel round the table in seat order, beginning at the crown, and each "
        "player takes one out unseen. The card that is left over stays face down.\n\n"
        "**Seven players:** the last also gets the face-down card to choose from.\n"
        "**Three players:** the pack goes round twice.\n"
        "**Two players:** the pack goes back and forth, and the second and third picks are each "
        "followed by a secret discard.\n\n"
        "With two or three players you have two characters, and so two turns, but only one purse, "
        "hand and city.",
        up_of_four=face_up_count(4, len(CLASSIC_CAST)),
        up_of_five=face_up_count(5, len(CLASSIC_CAST)),
    )
    if settings.edition is Edition.REVISED:
        text += "\n\n" + voice.say(
            "**With rank 9**, one more is shown face up for four to six players, and it takes "
            "eight for the last to get the face-down card. With three, a random card leaves the "
            "pack unseen after everyone's first pick. Rank 4 is never face up, whoever it is."
        )
    return Page("draft", voice.say("Choosing characters"), text, sign=signs.CROWN)


def turn(settings: Settings, voice: Voice) -> Page:
    steps = voice.say(
        "1. **You are revealed.** If the Thief named your character, your coins go now.\n"
        "2. **Take one action:** {action_coins} coins, or draw {action_cards} cards and keep one. "
        "The other goes under the deck.\n"
        "3. **Build, if you like:** pay for one district from your hand.\n\n"
        "Use your character's power once, at any point of the turn.\n\n"
        "**Income:** a character with a colour earns for each district of that colour. "
        "It is collected for you, early if you need it to pay and otherwise after "
        "building, so that the new district counts.\n\n"
        "Your turn ends by itself when everyone can see that you have nothing left to do. "
        "Otherwise end it yourself: ending early for you would give your hand away.",
        **FIGURES,
    )
    if settings.allow_duplicates:
        duplicates = wording.option("allow_duplicates", voice)[1]
    else:
        duplicates = voice.say("A city cannot have two districts of the same name.")
    return Page("turn", voice.say("Your turn"), f"{steps}\n\n{duplicates}", sign=signs.COINS)


def scores(settings: Settings, voice: Voice) -> Page:
    city = EXAMPLE_CITY[: max(settings.target_districts, _FEWEST_FOR_ALL_COLOURS)]
    points = sum(card.points for card in city)
    text = voice.say(
        "A city with {target} districts is complete. The round is played to its end, and then "
        "everyone scores:\n"
        "- the points of their districts\n"
        "- {first_complete_bonus} for the first complete city, or {complete_bonus} for any other\n"
        "- {colours_bonus} for having all five colours\n\n"
        "{rest}\n\n"
        "**Example:** the first city to be completed is {city}. Its districts score {points}, "
        "with {gate} for the Dragon Gate, so it has {points} + {first_complete_bonus} + "
        "{colours_bonus} = **{total}**.",
        target=settings.target_districts,
        rest=voice.say(
            "Coins and cards in hand score nothing. A tie goes to more district points, and then "
            "to more coins."
            if settings.edition is Edition.CLASSIC
            else "Some purple districts add points of their own. A tie goes to the higher rank in "
            "the last round."
        ),
        city=names.districts(city, voice),
        points=points,
        gate=District.DRAGON_GATE.points,
        total=points + FIRST_COMPLETE_BONUS + COLOURS_BONUS,
        **FIGURES,
    )
    title, aliases = voice.say("The end and scoring"), ("how to win", "勝利条件", "如何獲勝")
    return Page("scoring", title, text, sign=signs.POINTS, aliases=aliases)


def reading_the_board(voice: Voice) -> Page:
    meanings = {
        signs.COINS: voice.say("Coins"),
        signs.CARDS: voice.say("Cards in hand"),
        signs.CITY: voice.say("Districts built, and how many complete a city"),
        signs.POINTS: voice.say("Points so far"),
        signs.CROWN: voice.say("Chooses first in the next round"),
        signs.KILLED: voice.say("The character that the Assassin named"),
        signs.ROBBED: voice.say("The character that the Thief named"),
        signs.STOLEN: voice.say("Coins were stolen"),
        signs.SHIELD: voice.say("Protected by the Bishop"),
        signs.FIRST: voice.say("The first complete city"),
        signs.COMPLETE: voice.say("Another complete city"),
        signs.RAINBOW: voice.say("Five colours"),
    }
    colours = names.row(f"{sign} {names.colour(c, voice)}" for c, sign in signs.COLOURS.items())
    picture = voice.say(
        "**The tiles** are the characters, in the order in which they are called. Each shows its "
        "power, the colour that pays it, and its holder's initial once you know it. A faded one "
        "is *out* of this round, *gone* from the pack before it reached you, or gave *no answer*."
        "\n\n**Each row** is a player: their characters (? while secret), coins on the gold disc, "
        "hand size on the dark card, their city, and their points. A little house is a district, "
        "with its cost and a roof for its colour. The gold row is to move, and an orange spark "
        "marks what just changed.\n\n**Board** shows every district by name."
    )
    legend = (f"{sign} {meaning}" for sign, meaning in meanings.items())
    lines = [picture, "", *legend, "", colours]
    return Page("signs", voice.say("Reading the board"), "\n".join(lines), sign=signs.RAINBOW)
