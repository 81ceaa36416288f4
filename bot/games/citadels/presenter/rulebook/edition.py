"""The chapter on the 2016 edition: what it changes, its casts, and its rulings."""

from bot.engine import Page, Voice
from bot.games.citadels.presenter import names, setup, signs
from bot.games.citadels.rules import casts
from bot.games.citadels.rules.casts import Cast
from bot.games.citadels.rules.options import REVISED_TARGET, Settings

CHAPTER = "edition-2016"


def pages(voice: Voice) -> list[Page]:
    presets = [cast for cast in Cast if cast is not Cast.RANDOM]
    return [
        Page(CHAPTER, voice.say("The 2016 edition"), _changes(voice), sign="🆕"),
        *(_cast(cast, voice) for cast in presets),
        Page("plans-2016", voice.say("Answering in advance"), _answers(voice), CHAPTER, "🗓️"),
        Page("signs-2016", voice.say("Marks on the board"), _signs(voice), CHAPTER, signs.WARRANT),
        Page("rulings-2016", voice.say("Rulings for 2016"), rulings(voice), CHAPTER, "📜"),
    ]


def _changes(voice: Voice) -> str:
    return voice.say(
        "Citadels as it is sold today, for 2 to 8 players. Choose it with the option Edition.\n\n"
        "- A **cast** has one character for each rank, and 14 purple districts. Choose a ready "
        "one, or a random one.\n"
        "- **Rank 9** is in with 3 or 8 players, and is an option with 4 to 7.\n"
        "- A city is complete with **{target} districts**, or {small_target} with 2 or 3 players.\n"
        "- Income comes when you ask for it, when you need it to pay, or as your turn ends.\n"
        "- The Smithy, Laboratory, Library and Observatory are stronger.\n"
        "- The Warlord may destroy in their own city.\n"
        "- A tie goes to the higher rank in the last round.\n\n"
        "To type one of the new moves, use `/citadels do`.",
        target=REVISED_TARGET,
        small_target=Settings().target_districts,
    )


def _cast(cast: Cast, voice: Voice) -> Page:
    parts = [
        names.characters(casts.printed(cast), voice),
        names.districts(casts.uniques(cast), voice),
        names.run_on(setup.by_count(cast, voice, rank_nine=False), voice),
    ]
    name = setup.option_value("cast", cast, voice)
    title = voice.say("Cast: {name}", name=name)
    return Page(f"cast-{cast}", title, "\n\n".join(parts), CHAPTER, signs.VERBS["theater"], [name])


def _answers(voice: Voice) -> str:
    return voice.say(
        "Some powers ask you a question in another player's turn. Answer it on the plan screen, "
        "and nobody waits for you. An answer holds until you change it.\n\n"
        "**Warrants:** confiscate from a cost upwards, or never. The answer covers the decoys too, "
        "so its speed tells nothing.\n"
        "**Threats:** always reveal, reveal only the real one, or never.\n"
        "**Bribes:** how much a planned turn pays before it refuses. Without an answer, the plan "
        "stops after its action.\n"
        "**The Theater:** never swap, or swap with one player after the next draft.\n"
        "**The Emperor:** two heirs. The first who does not have the crown gets it.\n"
        "**The Witch:** once you have chosen whom to bewitch, plan that turn too. If you are "
        "bewitched, your plan takes only its action."
    )


def _signs(voice: Voice) -> str:
    meanings = {
        signs.BEWITCHED: voice.say("The character that the Witch named"),
        signs.WARRANT: voice.say("A warrant. Only the Magistrate sees which is signed"),
        signs.THREAT: voice.say("A threat. Only the Blackmailer sees which is real"),
        signs.POT: voice.say("The Tax Collector's pot"),
        signs.BEAUTIFIED: voice.say("A beautified district, with its new cost"),
        signs.SITE: voice.say("A district that waits for its payment or for the Magistrate"),
    }
    return "\n".join(f"{sign} {meaning}" for sign, meaning in meanings.items())


def rulings(voice: Voice) -> str:
    return voice.say(
        "Where the printed rules are silent or sources differ:\n"
        "- The Merchant's, Architect's, Queen's and Tax Collector's gains come by themselves, "
        "after any threat.\n"
        "- A turn ends with unclaimed alms or Navigator's coins, then income, Poor House, Park, "
        "and the Alchemist's refund.\n"
        "- A mark on your own second character does nothing. The Witch may name hers.\n"
        "- Marks that are not revealed stay secret until the game ends. A bribe of 0 cannot be "
        "refused.\n"
        "- A district is paid for in one way only. A Thieves' Den paid in cards can be "
        "confiscated.\n"
        "- A confiscation is the Magistrate's build, and is taxed. Trades and seizures are not "
        "builds.\n"
        "- The Wizard may build the taken card before the action. Nobody may look at an empty "
        "hand.\n"
        "- Rank 8 cannot touch its own Keep, nor the Warlord their own complete city. The Armory "
        "can destroy a Keep.\n"
        "- The Great Wall does not protect itself, and makes a free attack cost 1.\n"
        "- A complete city never becomes incomplete.\n"
        "- In a tie, a killed character counts as rank 0, unless it is rank 4. The Witch is 1.\n"
        "- The first game's rank 9 is the Artist.\n"
        "- If the deck runs short, you draw what there is."
    )
