"""The chapters on options, rulings, plans and tips."""

from collections.abc import Iterator

from bot.engine import Options, Page, Voice, mark, option_pages
from bot.games.tokaido.presenter import wording
from bot.games.tokaido.presenter.rulebook.writing import text
from bot.games.tokaido.rules.components import PREPARATION_COINS
from bot.games.tokaido.rules.game import RULES

_RULINGS = (
    mark("Where editions differ or are silent, this is how we play."),
    mark(
        "- Cards that go under a deck are mixed among themselves. No deck is shuffled again, and "
        "an empty one gives nothing.\n"
        "- An achievement at the end needs at least one card.\n"
        "- Satsuki's free meal is one of the inn's menu, and stays there if she refuses it.\n"
        "- With Preparations, nobody starts below 0 coins."
    ),
    mark(
        "**Two players**\n"
        "- The neutral traveller counts for the size of the menu, for Preparations and for "
        "Patience, and must reach the last inn too."
    ),
    mark(
        "**Crossroads**\n"
        "- Once you look at the amulets or the calligraphy, you must buy one.\n"
        "- A traveller's bonus comes once a stop, whichever activities you do.\n"
        "- Shodo and Emaki also count legendary objects that you buy later.\n"
        "- Devotion gives what you really paid, after any discount.\n"
        "- While double spaces are closed, Friendship works on them as on any other."
    ),
)
_PLANS = (
    mark(
        "A plan plays for you while you are away. **List your stops**, best first: in each turn "
        "you go to the first that is still ahead and open. Three are usually enough. One tap "
        "adds every stop up to the inn, nearest first: quicker, but choosing your own scores "
        "better."
    ),
    mark(
        "**What to do at stops** says how many coins to keep, and what to donate, buy and eat. "
        "These orders last all game, and rest in a turn in which you choose the stop by hand. "
        "**Ask me** always asks, and an order for villages or temples wins over the one for "
        "Crossroads."
    ),
    mark(
        "**In front with an amulet**, anyone is asked about an extra turn. Your plan can answer "
        "that, even after a move by hand. It uses Vitality only if you say so. **Use my amulets** "
        "covers Fortune, Hospitality and Devotion. Health and Friendship are used by hand."
    ),
    mark(
        "A plan never guesses. If no listed stop is open, or no order covers a question, you are "
        "asked as usual. Nobody is told of your plan, though a very quick move may give it away."
    ),
)
_TIPS = mark(
    "- Every stop you pass is a turn you give away. Take the nearest one that is of use.\n"
    "- Reach each inn with 2 or 3 coins. Nothing else pays as well as a meal.\n"
    "- Give to the temple at least once: even the smallest gift earns a rank.\n"
    "- Enter villages with a full purse, and look for the kinds you lack.\n"
    "- The last parts of a panorama are the best stops on the road, for your rivals too.\n"
    "- Watch the others' purses: whoever is broke needs the next farm more than you do."
)


def pages(options: Options | None, voice: Voice) -> Iterator[Page]:
    yield from _options(options, voice)
    yield Page("rulings", voice.say("Rulings"), text(voice, *_RULINGS), sign="⚖️")
    yield Page("plans", voice.say("Planning ahead"), text(voice, *_PLANS), sign="🗺️")
    yield Page("tips", voice.say("Tips"), text(voice, _TIPS), sign="💡")


def _options(options: Options | None, voice: Voice) -> list[Page]:
    changes = voice.all_of(f"{coins:+}" for coins in PREPARATION_COINS)
    preparations = voice.say(
        "From the last to leave to the first, the purses change by {changes}.", changes=changes
    )
    return option_pages(RULES, wording, options, voice, details={"preparations": preparations})
