"""The chapters beside the rules proper: plans, rulings and tips."""

from bot.engine import Page, Voice
from bot.games.citadels.presenter.names import FIGURES
from bot.games.citadels.presenter.rulebook import edition
from bot.games.citadels.rules.components import Edition
from bot.games.citadels.rules.options import Settings


def pages(settings: Settings, voice: Voice) -> list[Page]:
    rulings = _rulings(voice) if settings.edition is Edition.CLASSIC else edition.rulings(voice)
    return [
        Page("plans", voice.say("Planning ahead"), _plans(voice), sign="🗓️"),
        Page("rulings", voice.say("Rulings"), rulings, sign="📜"),
        Page("tips", voice.say("Tips"), _tips(voice), sign="💡"),
    ]


def _plans(voice: Voice) -> str:
    return voice.say(
        "Decide now, and nobody has to wait for you later.\n\n"
        "**The next draft:** tap characters in the order in which you want them. You keep the "
        "first that is still in the pack, and are asked if they are all gone. You can list them "
        "before this round's turn, in the same visit.\n"
        "**Your turn:** once you hold a character, choose its action, what to build and how to "
        "use its power. A plan never uses the Smithy or the Laboratory.\n"
        "**The Graveyard:** give one answer for every time.\n\n"
        "A turn's plan stops, and you are asked as usual, if you are robbed, your hand is swapped, "
        "the final round begins, what you ordered cannot be done, or it would end the game with "
        "you behind.\n\n"
        "Plans are private, and a planned move reads like any other. Only its speed may show "
        "that it was planned."
    )


def _rulings(voice: Voice) -> str:
    return voice.say(
        "Editions differ. We follow the Japanese web version called Marionette, and otherwise "
        "the printed rules from before 2016.\n"
        "- The King is never put aside face up.\n"
        "- You need not ask for the Merchant's or the Architect's bonus, and the Thief never "
        "gets it.\n"
        "- Powers are optional. You may name a character that is out, or your own second one.\n"
        "- With two characters, a kill costs only that character's turn, a theft takes the whole "
        "purse, and the Bishop protects the whole city.\n"
        "- Who held a killed character is shown when the round ends.\n"
        "- Income is collected once, all together.\n"
        "- The Warlord may strike at any point of the turn, but never at a complete city.\n"
        "- A city may grow past its target, and a destroyed district may be built again.\n"
        "- The Smithy costs {smithy_price} for {smithy_cards} cards, once a turn. The Laboratory "
        "pays {laboratory_coins}, once a round.\n"
        "- A killed player may still use the Graveyard.\n"
        "- Returned and destroyed cards go under the deck, which is never shuffled again. If it "
        "runs short, you draw what there is.\n"
        "- After {stalemate_rounds} rounds in a row with an empty deck and nothing built, the game "
        "is scored as it stands.\n"
        "- If your time runs out in the draft, your character is chosen at random.",
        **FIGURES,
    )


def _tips(voice: Voice) -> str:
    return voice.say(
        "- Take coins while you hold something worth building, and draw when you do not.\n"
        "- Two or three districts of one colour pay well, but tell the Assassin what you will "
        "choose.\n"
        "- A full purse draws the Thief, and a full hand the Magician. Spend them, or take that "
        "character yourself.\n"
        "- Remember the pack: what you passed on is with later players, and what was missing is "
        "with earlier ones or face down.\n"
        "- The Warlord destroys the cheapest districts for free, so build those late.\n"
        "- One district from the end, choose the Assassin or the Bishop. Taking the King a round "
        "earlier gives you first choice.\n"
        "- Count everyone's points before you complete your city."
    )
