"""The pages of `/rules` on the bot itself. Their figures are those that the tables go by."""

from collections.abc import Sequence

from bot.chat.messages.words import learn_line, new_commands, pace_name
from bot.community import night_timers, standings
from bot.engine import Page, Voice
from bot.store.models import Pace
from bot.tables.accounts.quiet_limit import LONGEST_QUIET_HOURS
from bot.tables.clocks import LONGEST_PAUSE_DAYS, OVERDUE_SECONDS
from bot.tables.manage.claims import UNCLAIMED_SECONDS
from bot.tables.manage.votes import SILENCE_SECONDS
from bot.tables.play.ratings import FIRST_POINTS, SETTLED_GAMES
from bot.tables.timers import DESERTED_SECONDS, LOBBY_SECONDS, MISSES_ALLOWED
from bot.tables.waking_hours import DAY, HOUR, MINUTE


def pages(voice: Voice) -> Sequence[Page]:
    chapters = (_welcome, _learning, _finding, _lobby, _turn, _plans, _clocks, _settings)
    return [chapter(voice) for chapter in (*chapters, _managing, _afterwards, _nights, _leagues)]


def _page(key: str, sign: str, title: str, *paragraphs: str) -> Page:
    return Page(key, title, "\n\n".join(paragraphs), sign=sign)


def _welcome(voice: Voice) -> Page:
    return _page(
        "welcome",
        "🎲",
        voice.say("Playing with Turnwise"),
        voice.say(
            "Board games, a turn whenever you have a minute. Open a table with {commands}.",
            commands=new_commands(voice),
        ),
        learn_line(voice),
        voice.say(
            "▶️ **Play** opens your panel, which only you can see. I ping you on your turn.\n"
            "↩️ **Undo** takes back a step that nobody else has seen.\n"
            "📝 **Plans** move for you, so nobody waits. "
            "A quick move may show that you had one.\n"
            "⏱️ **Clocks** keep a game going: when yours runs out, the computer makes that turn.\n"
            "⚙️ `/settings` has your quiet hours, days away, DMs and language.\n"
            "🪑 `/table` can nudge, pause, change the pace, resign or end."
        ),
        voice.say("Choose a game to learn it. The `search` option of `/rules` finds any card."),
    )


def _learning(voice: Voice) -> Page:
    return _page(
        "learn",
        "🎓",
        voice.say("Learning a game"),
        learn_line(voice),
        voice.say(
            "That starts a short game against easy computers, here or in a DM with me. It has no "
            "clock, is not rated and pings nobody else. In a server, its `friend` options invite "
            "others to learn with you."
        ),
        voice.say(
            "**Coaching** explains each rule in one line, the first time that it comes up. It "
            "never says what to play: **Hint** does. At any table, **More…** has the switch, the "
            "goal, and the rules behind what you are asked."
        ),
    )


def _finding(voice: Voice) -> Page:
    return _page(
        "find",
        "🔎",
        voice.say("Find a game"),
        voice.say(
            "`/find` lists this server's open lobbies and free seats. Press a game there, and I "
            "seat you at its fullest lobby, or open one for four."
        ),
        voice.say(
            "Under **Tell me when…** you choose games and paces. I ping you when such a lobby "
            "needs players: at most once a day, and never in your quiet hours."
        ),
        voice.say(
            "Whoever manages the server can choose channels and post a board of open seats "
            "with `/setup`."
        ),
    )


def _lobby(voice: Voice) -> Page:
    return _page(
        "lobby",
        "🙋",
        voice.say("Starting a game"),
        voice.say(
            "Type {commands} to open a lobby. You are its host, and others press **Join**. "
            "`/games` lists your tables, and this server's lobbies and free seats.",
            commands=new_commands(voice),
        ),
        voice.say(
            "The host chooses the options, pace and language, invites people, adds computer "
            "players and presses **Start**. The seats are drawn at random, and the game gets "
            "a thread where it can. Anyone may watch, and sees only what is public."
        ),
        voice.say(
            "The options of `new` can also name the table, invite people, let computers take the "
            "empty seats after a while, and let you host without playing. "
            "I ping everyone who is seated when the game starts."
        ),
        voice.say(
            "A table is for those who can see its channel. If its terms change after you have "
            "joined, I ping you before the start, in time to leave."
        ),
        voice.say(
            "A lobby closes after {days} days in which nothing happens.", days=LOBBY_SECONDS // DAY
        ),
    )


def _turn(voice: Voice) -> Page:
    return _page(
        "play",
        "▶️",
        voice.say("Your panel and Undo"),
        voice.say(
            "**Play** on any of a table's messages, or `/play`, opens your panel: what happened "
            "since your last move, what you hold, and each move that you can make. If the panel "
            "vanishes, press Play again. You can also type a move as a slash command."
        ),
        voice.say(
            "A waiting panel redraws itself when your turn comes within 15 minutes. Alone against "
            "computers, I then ping you only if you press nothing for two minutes."
        ),
        voice.say(
            "**Undo** takes back a step of your turn. It is gone once the step has shown you "
            "something new, your turn has ended, or someone else has seen it. A card in a "
            "sealed round can be taken back until you draw or seal. "
            "A choice from a menu that cannot be taken back asks you to confirm it."
        ),
        voice.say(
            "**Hint**, if the host allows it, says what the computer would do with what you know, "
            "and why. **More…** has **Why not?** for what you cannot play, the **Log** and your "
            "private note. 🌐 opens a public message in your language."
        ),
    )


def _plans(voice: Voice) -> Page:
    return _page(
        "plans",
        "📝",
        voice.say("Plans"),
        voice.say(
            "While you wait, **Plan ahead** lets you say what to do when your turn comes. "
            "I then move for you at once, and the game goes on while you sleep."
        ),
        voice.say(
            "A plan knows only what you know. When it does not cover what has happened, it stops "
            "and I ask you as usual. You can change it or drop it until it is used."
        ),
        voice.say(
            "Only you can read your plan, and its moves look like any others. "
            "Their speed may still show that there was a plan."
        ),
    )


def _clocks(voice: Voice) -> Page:
    return _page(
        "clocks",
        "⏱️",
        voice.say("Clocks and missed turns"),
        "\n".join(f"- {pace_name(pace, voice)}" for pace in Pace),
        voice.say(
            "Your clock starts when the table begins to wait for you. I remind you at half time "
            "and shortly before the end. Time in which I am offline does not count."
        ),
        voice.say(
            "When time runs out, the computer makes that one turn. After {misses} misses in a row "
            "it keeps playing your seat, until you or a newcomer press **Take this seat**. "
            "A table with nobody left is closed after {days} days.",
            misses=MISSES_ALLOWED,
            days=DESERTED_SECONDS // DAY,
        ),
        voice.say(
            "Live clocks run only once everyone has pressed **Ready**. With no time limit, the "
            "others can hand your seat to the computer after {days} days, with `/table replace`.",
            days=OVERDUE_SECONDS // DAY,
        ),
    )


def _settings(voice: Voice) -> Page:
    return _page(
        "settings",
        "⚙️",
        voice.say("Quiet hours, days away and DMs"),
        voice.say(
            "Give `/settings` your time zone and up to {hours} **quiet hours** a day. "
            "In those your clock stands, and your ping waits until they end.",
            hours=LONGEST_QUIET_HOURS,
        ),
        voice.say(
            "While you are **away**, either your clocks stand, up to each server's limit, or a "
            "computer stands in. Your tables are told. Live tables ignore both quiet hours and "
            "days away."
        ),
        voice.say(
            "With **DMs** on, I send you your panel on your turn, and you can play from there. "
            "`/settings` also has your language, text in place of pictures, and all that I keep "
            "about you, to see or delete."
        ),
    )


def _managing(voice: Voice) -> Page:
    return _page(
        "table",
        "🪑",
        voice.say("Pausing, resigning and ending"),
        voice.say(
            "- `/table nudge` reminds whoever is waited for.\n"
            "- `/table resign` gives your seat to the computer, until someone takes it.\n"
            "- `/table pause`, `resume`, `pace` and `end` happen when the players agree.\n"
            "- `/table move` carries a table to another channel."
        ),
        voice.say(
            "Silence never agrees to an end, a faster pace or a replacement. It agrees to a pause "
            "or a slower pace if you do nothing at the table for {hours} waking hours after the "
            "ping. A pause lasts at most {days} days.",
            hours=SILENCE_SECONDS // HOUR,
            days=LONGEST_PAUSE_DAYS,
        ),
        voice.say(
            "When everyone else has resigned, left the server, or left a lost seat for {days} "
            "days, `/table claim` gives you the win.",
            days=UNCLAIMED_SECONDS // DAY,
        ),
        voice.say(
            "A moderator of the table's channel who does not play there can nudge, pause, end, "
            "start or clear a lobby, and free a seat with `/table replace`. "
            "Whoever manages the server chooses its games and defaults with `/setup`."
        ),
    )


def _afterwards(voice: Voice) -> Page:
    return _page(
        "ratings",
        "🏆",
        voice.say("Results and ratings"),
        voice.say(
            "**Scores and secrets** has each score by its parts. **Rematch** invites the "
            "same people again, **Replay** steps through the game, and **Export** gives it as "
            "a file."
        ),
        voice.say(
            "**Review** shows you alone up to three of your turning points, with the move that "
            "the hard computer prefers. It goes by what you could know then, not by how it ended."
        ),
        voice.say(
            "`/stats` has your results and the leaderboards. Each server rates each game apart. "
            "It also has your past games, head-to-head and record by character."
        ),
        voice.say(
            "A rating starts at {first}, and rises as you finish ahead of other people. Until "
            "{games} rated games it is provisional: it has a ?, and ranks below the others. "
            "A lobby says whether it is rated, and its host can switch that off.",
            first=FIRST_POINTS,
            games=SETTLED_GAMES,
        ),
        voice.say(
            "Games against computers alone are not rated, nor is a seat that you took over. "
            "Whoever resigns, leaves the server or loses their seat ranks last. "
            "In `/settings` you can stay off the leaderboard."
        ),
    )


def _nights(voice: Voice) -> Page:
    return _page(
        "nights",
        "🌙",
        voice.say("Game nights"),
        voice.say(
            "`/night new` sets up a game night, once or every week. Sign up on its message, and "
            "I remind you {minutes} minutes before. `/night list` shows what is planned.",
            minutes=night_timers.REMINDER_SECONDS // MINUTE,
        ),
        voice.say(
            "At the hour, press **I am here** within {minutes} minutes, signed up or not. Those "
            "who answer are split into even live tables, and anyone can watch.",
            minutes=night_timers.CHECK_SECONDS // MINUTE,
        ),
        voice.say(
            "After a game, **Another game** seats you with whoever else is free. If you have to "
            "go, **Finish at the daily pace** asks your table to go on slowly."
        ),
    )


def _leagues(voice: Voice) -> Page:
    return _page(
        "leagues",
        "🏅",
        voice.say("Leagues"),
        voice.say(
            "`/league new` sets up a league. Everyone who signs up gets the same number of games, "
            "against as many different rivals as can be, and each table starts when its people "
            "are free. `/league list` leads to the standings."
        ),
        voice.say(
            "A game gives {most} points for first place and 0 for last, in even steps. Whoever "
            "leaves it gets 0. Ties go to more wins, then to stronger rivals met, then by lot.",
            most=standings.FOR_A_WIN,
        ),
        voice.say(
            "**My place** has your games, and lets you withdraw. If you lose a seat to the clock, "
            "you take last place there and get no new games until you press **I am back**."
        ),
        voice.say(
            "Under **Manage** the organiser can remove a player, add a game or end the league. "
            "If they play in it, that takes a moderator who does not."
        ),
    )
