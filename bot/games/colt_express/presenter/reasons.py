"""Why a hint advises its move."""

from bot.engine import Advice, Voice, mark
from bot.games.colt_express.policy.why import Why
from bot.games.colt_express.presenter import names
from bot.games.colt_express.rules.view import View

_REASONS: dict[str, str] = {
    Why.LOOT_HERE: mark("You should be standing on loot when this card is carried out."),
    Why.IN_SIGHT: mark("A rival should be in sight then, and the most shots win {prize}."),
    Why.MAY_COME_IN_SIGHT: mark(
        "Nobody is in sight yet, but someone may be by then, and no card does better."
    ),
    Why.KNOCK_LOOSE: mark("A rival with loot should be beside you then, and would drop some."),
    Why.KNOCK_AWAY: mark("A rival should be beside you then, and a punch upsets their plans."),
    Why.MARSHAL_HITS: mark(
        "The Marshal can walk in on a rival, who takes a bullet and flees to the roof."
    ),
    Why.FREE_THE_LOOT: mark("It sends the Marshal away from the loot below you."),
    Why.BETTER_SPOT: mark("No card gains anything where you are, so try another place."),
    Why.TO_LOOT: mark("It takes you towards better loot."),
    Why.TO_SHOT: mark("From there you could fire at a rival."),
    Why.FOR_EVENT: mark("It is the better place for this round's event. {event}"),
    Why.AVOID_MARSHAL: mark("It keeps you from running into the Marshal."),
    Why.FOR_LATER_CARDS: mark("The cards that you have queued bring most from there."),
    Why.DRAW_FOR_ROB: mark("You hold no Rob, and have later turns in which to play one."),
    Why.DRAW_FOR_FIRE: mark("You hold no Fire, and have later turns in which to play one."),
    Why.DRAW_FOR_SLOTS: mark("You have too few cards for the turns that are left."),
    Why.DRAW_FOR_CHOICE: mark(
        "No card gains much now, and new ones give your later turns more choice."
    ),
    Why.NO_GOOD_CARD: mark("Nothing that you hold is sure to gain anything, and this risks least."),
    Why.RICHEST: mark("Of your targets, {bandit} seems to hold the most loot."),
    Why.BEST_LOOT: mark("As far as you know, nothing here is worth more."),
    Why.INTO_MARSHAL: mark("It knocks {bandit} into the Marshal's car, and so into a bullet."),
    Why.BEST_BLOW: mark(
        "{bandit} drops what is most use to you, and lands where there is least to take."
    ),
    Why.AWAY_FROM_LOOT: mark("It knocks {bandit} to where there is least to take."),
    Why.MARSHAL_AWAY: mark("The Marshal is least in your way there."),
    Why.KEEP_ACTIONS: mark(
        "Every action card may be of use in the next round, and no bullet can be."
    ),
    Why.BEST_FIRST: mark("From where you stand, it is the best card to start the round with."),
    Why.ANY: mark("The computer sees nothing to choose between these."),
}


def reason(view: View, advice: Advice, voice: Voice) -> str:
    bandit = names.bandit(str(advice.facts["bandit"]), voice) if "bandit" in advice.facts else ""
    event = names.event(view.rounds[-1], voice) if advice.reason == Why.FOR_EVENT else ""
    return voice.say(_REASONS[advice.reason], bandit=bandit, event=event, **names.FIGURES)
