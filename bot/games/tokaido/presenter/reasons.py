"""Why a hint advises its move."""

from bot.engine import Advice, Voice, mark
from bot.games.tokaido.policy.advice import Why
from bot.games.tokaido.presenter import names
from bot.games.tokaido.rules.components import Activity
from bot.games.tokaido.rules.view import View

_REASONS: dict[str, str] = {
    Activity.SOUVENIRS: mark(
        "You have {purse}, and souvenirs of different kinds score more and more."
    ),
    Activity.LEGEND: mark("You can pay for a legendary object that is worth its price to you."),
    Activity.WORK: mark("You have {purse}, and more will pay for meals and purchases."),
    Activity.GAMBLE: mark("The gaming room is likely to pay more than your stake."),
    Activity.PANORAMA: mark(
        "The next part of that panorama scores {points} for you, and costs nothing."
    ),
    Activity.CHERRY: mark("A cherry tree gives both points and a coin."),
    Activity.SPRING: mark("A hot spring scores for free, and counts towards an achievement."),
    Activity.BATHHOUSE: mark("The bathhouse scores more than its coin is worth to you."),
    Activity.DONATE: mark(
        "Each coin that you give scores, and counts towards the temple's ranking."
    ),
    Activity.AMULET: mark("An amulet costs little, and there is road left on which to use it."),
    Activity.ENCOUNTER: mark("An encounter is free and always gives something."),
    Activity.CALLIGRAPHY: mark("A calligraphy costs little, and scores at the end of the journey."),
    Why.NEAREST: mark("A better stop lies further on, but you would give up the ones before it."),
    Why.INN: mark("No stop is free for you before the inn."),
    Why.NOTHING_BEFORE_INN: mark("No stop before the inn would bring you anything."),
    Why.TRAVELLER_BONUS: mark("Your traveller gains something extra there."),
    Why.BLOCK: mark("It takes a stop that your rival would like."),
    Why.SPARE_OWN: mark("It leaves the stops that you want free."),
    Why.STRONGER: mark("The computer rates this traveller's coins and power higher."),
    Why.CHEAP_MEAL: mark("It scores {points}, and no meal here leaves you more coins."),
    Why.DEAR_MEAL: mark(
        "You can spare the coins, and a dearer meal counts more towards an achievement."
    ),
    Why.BASKET: mark("It scores {points} now, and is the best use of your coins here."),
    Why.BEST_CARD: mark("Of these, it promises you most for the rest of the journey."),
    Why.SAVE_COINS: mark("Your coins are worth more for meals and later stops."),
    Why.SAVE_AMULET: mark("Your amulet should bring more later on."),
    Why.NOTHING_ELSE: mark("Nothing else is open to you here."),
    Why.USE_AMULET: mark("Your amulet brings more now than it is likely to later."),
    Why.BET: mark("On average the bet pays more than it costs."),
}


def reason(view: View, advice: Advice, voice: Voice) -> str:
    assert view.seat is not None
    purse = names.coins(view.table.players[view.seat].coins, voice)
    points = names.points(int(advice.facts.get("points", 0)), voice)
    said = voice.say(_REASONS[advice.reason], purse=purse, points=points)
    if skipped := int(advice.facts.get("skipped", 0)):
        return voice.say_count(
            "It is worth walking past {count} free stop. {reason}",
            "It is worth walking past {count} free stops. {reason}",
            skipped,
            reason=said,
        )
    return said
