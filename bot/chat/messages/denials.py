"""Why something was not done, as a sentence that a player can act on."""

from bot.chat.ui import markdown
from bot.engine import Game, Refusal, Voice, mark
from bot.tables.errors import Denied, Reason

_SENTENCES = {
    Reason.NO_TABLE: mark("There is no such table here. `/games` lists the open ones."),
    Reason.NOT_STARTED: mark("This game has not started yet."),
    Reason.STARTED: mark("This game has already started. Press Play to watch it."),
    Reason.OVER: mark("This table is closed."),
    Reason.NOT_FINISHED: mark("That is only for a game that was played to its end."),
    Reason.PAUSED: mark("This game is paused. `/table resume` asks the players to go on."),
    Reason.NOT_PAUSED: mark("This game is not paused."),
    Reason.NOT_SEATED: mark("You do not have a seat at this table."),
    Reason.NOT_YOUR_SEAT: mark("That button belongs to another seat. Press Play for your own."),
    Reason.SEATED: mark("You already have a seat at this table."),
    Reason.FULL: mark("This table is full."),
    Reason.TOO_FEW: mark("This game needs at least {fewest} players. Wait, or add a computer."),
    Reason.TOO_MANY: mark(
        "That is too many computers: the table has {most} seats, and one is yours."
    ),
    Reason.NO_PERSON: mark("A game needs at least one person in a seat."),
    Reason.RESERVED: mark("This table is reserved for the people whom its host invited."),
    Reason.REMOVED: mark("You were removed from this table."),
    Reason.LEAGUE: mark(
        "A league's table takes no substitutes, and its pace, seats and end are not up to a vote."
    ),
    Reason.NOT_HOST: mark("Only this table's host can do that."),
    Reason.HOST_AWAITED: mark(
        "Only this table's host can start it yet. If nothing changes here, you can {again_at}."
    ),
    Reason.NOT_MODERATOR: mark("Only a moderator can do that."),
    Reason.NO_SUCH_PLAYER: mark("That player is not at this table."),
    Reason.WRONG_CHANNEL: mark("In this server, games start only in {channels}."),
    Reason.NOT_OFFERED: mark("That game is not offered in this server."),
    Reason.CANNOT_POST: mark("I may not post here. A moderator can allow that."),
    Reason.WRONG_SERVER: mark("Do that in the server that this table belongs to."),
    Reason.PERSON_LIMIT: mark("You have reached the limit of open tables for one person: {most}."),
    Reason.SERVER_LIMIT: mark("This server has reached its limit of open tables: {most}."),
    Reason.INVITE_LIMIT: mark("A table can invite at most {most} people."),
    Reason.SEAT_TAKEN: mark("That seat is not free."),
    Reason.OTHER_SEAT: mark("You know another seat's secrets, so you cannot take this one."),
    Reason.NO_UNDO: mark("You have no step to take back."),
    Reason.UNDO_LATE: mark("That step can no longer be taken back: the game has moved on since."),
    Reason.UNDO_SEEN: mark("That step can no longer be taken back: someone else has seen it."),
    Reason.NO_HINTS: mark("The host has switched hints off at this table."),
    Reason.NO_VOTE: mark("That proposal is closed."),
    Reason.SAME_PACE: mark("This table already has that pace."),
    Reason.NOBODY_TO_NUDGE: mark(
        "There is nobody to nudge: whoever is waited for is resting, or has reminders off."
    ),
    Reason.OWN_TURN: mark("The table is waiting for you. Press Play."),
    Reason.NUDGED: mark("This table was nudged a short while ago. Try again {again_at}."),
    Reason.LONG_QUIET: mark("Quiet hours can last at most {most} hours a day."),
    Reason.GONE: mark("You are no longer in this table's server, so you cannot play at it."),
    Reason.UNVERIFIED: mark(
        "I could not find out whether you can see that table. Try again in its own channel."
    ),
    Reason.TOO_OFTEN: mark("That was done here only lately, and it pings. Try again {again_at}."),
    Reason.NEW_TERMS: mark("The terms have changed again. You will be asked before the start."),
    Reason.LONG_PAUSE: mark("This pause can last at most {most} days."),
    Reason.PAUSED_ENOUGH: mark(
        "A turn can be paused for {most} days in all, and this one has been."
    ),
    Reason.NOT_OVERDUE: mark(
        "Only a moderator can do that, until a turn with no time limit has been open for 30 days."
    ),
    Reason.NOT_LAST: mark("You can claim the win only when every other person has left the game."),
    Reason.CLAIM_LATER: mark("A lost seat can still be taken back. You can claim {again_at}."),
    Reason.CLAIMED: mark("The win has been claimed, and computers are playing the game out."),
    Reason.INTERVENED: mark(
        "You have acted as a moderator at this table, so you cannot sit at it."
    ),
    Reason.SEATS_HELD: mark(
        "The other seats are held for the last game's players. They come free {again_at}."
    ),
    Reason.HERE_ALREADY: mark("That table is here already: {channels}."),
    Reason.THREAD_TAKEN: mark(
        "This thread belongs to table {number}, and two games never share one. Use a channel."
    ),
    Reason.SHUT_OUT: mark("The table stays: I do not find that {people} can see this channel."),
}
_REFUSALS = {
    Refusal.NOT_ASKED: mark("It is not your turn."),
    Refusal.NOT_OFFERED: mark(
        "That is not a move you can make now. Press Play to see your choices."
    ),
    Refusal.BAD_SETUP: mark("This game cannot be played with {name} set to {value}."),
}


def denied(denial: Denied, voice: Voice) -> str:
    facts: dict[str, object] = dict(denial.facts)
    if "again_at" in facts:
        facts["again_at"] = markdown.when(int(denial.facts["again_at"]))
    if "channels" in facts:
        ids = str(facts["channels"]).split()
        facts["channels"] = voice.any_of(markdown.channel(int(each)) for each in ids)
    if "people" in facts:
        ids = str(facts["people"]).split()
        facts["people"] = voice.all_of(markdown.mention(int(each)) for each in ids)
    return voice.say(_SENTENCES[denial.reason], **facts)


def refused(refusal: Refusal, game: Game | None, voice: Voice) -> str:
    if game is None or refusal.reason in _REFUSALS:
        facts = {name: markdown.escape(str(fact)) for name, fact in refusal.facts.items()}
        return voice.say(_REFUSALS.get(refusal.reason, _REFUSALS[Refusal.NOT_OFFERED]), **facts)
    return game.presenter.wording.refusal(refusal, game.voice(voice.language))
