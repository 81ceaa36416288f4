"""Why a night or a league did not do something, as a sentence that a person can act on."""

from bot.community.session import Refused, Why
from bot.engine import Voice, mark

_SENTENCES = {
    Why.UNKNOWN: mark("That is no longer here. `/night list` and `/league list` show what is."),
    Why.GAME_MISSING: mark(
        "Whoever hosts the bot has removed this game. This is kept, and goes on when it is back."
    ),
    Why.IN_A_THREAD: mark("Its tables each need a thread of their own. Do that in a channel."),
    Why.OVER: mark("That is over. `/night list` and `/league list` show what is to come."),
    Why.STARTED: mark("It has already begun, so that can no longer be done."),
    Why.NOT_STARTED: mark("It has not begun yet."),
    Why.FULL: mark("It is full: at most {most} people can take part."),
    Why.SIGNED_UP: mark("You have already signed up."),
    Why.NOT_SIGNED_UP: mark("You are not taking part in this."),
    Why.REMOVED: mark("You were removed from this league."),
    Why.NO_SUCH_PLAYER: mark("That person is not playing in this league."),
    Why.AT_A_TABLE: mark(
        "You are still playing at table {table}. "
        "If you have to go, press **Finish at the daily pace** on the night's message."
    ),
    Why.NO_LIVE_TABLE: mark("You are at none of this night's live tables."),
    Why.NOT_ORGANISER: mark("Only its organiser or a moderator can do that."),
    Why.PLAYS: mark("You play in this league, so that takes a moderator who does not."),
    Why.MAY_NOT_CREATE: mark("In this server, only moderators may create that."),
    Why.SERVER_LIMIT: mark("This server has reached its limit of those: {most} at a time."),
    Why.PERSON_LIMIT: mark("You can organise at most {most} of those at a time."),
    Why.MOVED_OFTEN: mark("A night can be moved at most {most} times. You can still call it off."),
    Why.EXISTS: mark("You have already set up that night here. `/night list` leads to it."),
    Why.PAST: mark("That time has passed. Give one that is still to come."),
    Why.TABLE_SIZE: mark(
        "With these options the game is for {sizes} players. The nearest table size is {nearest}."
    ),
    Why.CANNOT_SPLIT: mark(
        "Signed up: {count}. They cannot be split into even tables of {sizes}. "
        "The nearest number of people that can is {nearest}."
    ),
    Why.MOST_GAMES: mark("A league can have from 1 to {most} games for each player."),
    Why.IN_FINAL: mark("The final has begun, so no more games can be added."),
}


def refused(refusal: Refused, voice: Voice) -> str:
    if role := refusal.facts.get("role"):
        return voice.say(
            "In this server, only moderators and {role} may create that.", role=f"<@&{role}>"
        )
    facts = {
        name: voice.any_of(map(str, fact)) if isinstance(fact, list) else fact
        for name, fact in refusal.facts.items()
    }
    return voice.say(_SENTENCES[refusal.why], **facts)
