"""The names of what all games share, and of the people at a table."""

from collections.abc import Collection
from functools import cache

from bot import games, locales
from bot.chat.messages.names import COMPUTER_SIGN, computer_letters, tidied, told_apart
from bot.chat.ui import markdown
from bot.engine import Game, Level, Options, OptionValue, Seat, Voice, fill, mark
from bot.store.models import GuestNumber, Listing, Pace, Table
from bot.tables.waking_hours import DAY, HOUR, MINUTE

AS_DISCORD = "discord"
"""In a menu of languages: whichever Discord is set to."""

_LEVELS = {
    Level.RANDOM: mark("random"),
    Level.EASY: mark("easy"),
    Level.NORMAL: mark("normal"),
    Level.HARD: mark("hard"),
}
_PACES = {
    Pace.LIVE: mark("Live: 5 minutes a turn"),
    Pace.DAILY: mark("Daily: 24 hours a turn"),
    Pace.RELAXED: mark("Relaxed: 3 days a turn"),
    Pace.NONE: mark("No time limit"),
}


@cache
def shared_voice(language: str) -> Voice:
    return Voice(language)


def level_name(level: Level, voice: Voice) -> str:
    return voice.say(_LEVELS[level])


def pace_name(pace: Pace, voice: Voice) -> str:
    return voice.say(_PACES[pace])


def on_or_off(on: bool, voice: Voice) -> str:
    return voice.say("on") if on else voice.say("off")


def named_value(name: str, value: str, voice: Voice) -> str:
    return voice.say("{name}: {value}", name=name, value=value)


def language_name(language: str) -> str:
    """A language's name in that language."""
    return locales.babel_locale(language).get_display_name() or language


def option_value(game: Game, key: str, value: OptionValue, voice: Voice) -> str:
    if isinstance(value, bool):
        return on_or_off(value, voice)
    return game.presenter.wording.option_value(key, value, game.voice(voice.language))


def changed_options(game: Game, chosen: Options, voice: Voice) -> str:
    """Those that are not the game's defaults."""
    explain, game_voice = game.presenter.wording.option, game.voice(voice.language)
    return " · ".join(
        named_value(
            explain(option.key, game_voice)[0],
            option_value(game, option.key, chosen[option.key], voice),
            voice,
        )
        for option in game.rules.options
        if chosen.get(option.key, option.default) != option.default
    )


def span_name(seconds: int, voice: Voice) -> str:
    if seconds >= DAY:
        return voice.say_count("{count} day", "{count} days", seconds // DAY)
    if seconds >= HOUR:
        return voice.say_count("{count} hour", "{count} hours", seconds // HOUR)
    return voice.say_count("{count} minute", "{count} minutes", seconds // MINUTE)


def game_title(game: Game, voice: Voice) -> str:
    return game.presenter.wording.title(game.voice(voice.language))


def new_command(game: Game, voice: Voice) -> str:
    """`/GAME new`, as Discord lists it in this language."""
    return f"`/{game.voice(voice.language).say(game.key)} {voice.say('new')}`"


def new_commands(voice: Voice) -> str:
    return voice.any_of(new_command(game, voice) for game in games.offered())


def learn_line(voice: Voice) -> str:
    names = (game.voice(voice.language).say(game.key) for game in games.offered())
    commands = voice.any_of(f"`/{name} {voice.say('learn')}`" for name in names)
    return voice.say("New to a game? {commands} teaches it as you play.", commands=commands)


def table_title(table: Table | Listing, voice: Voice) -> str:
    known = table.game in games.installed()
    title = game_title(games.get(table.game), voice) if known else table.game
    return voice.say("{game} · table {number}", game=title, number=table.id)


class TableVoice:
    """Speaking about one table in one language, with its players' names filled in.

    `nameless` leaves out all that people typed, for a server whose AutoMod blocks a name.
    """

    def __init__(self, table: Table, game: Game, language: str, *, nameless: bool = False) -> None:
        self.table = table
        self.game = game
        self.voice = shared_voice(language)
        self.nameless = nameless
        self._guest_names = told_apart(map(self._given_name, range(len(table.details.guests))))
        self.names = [self._seat_name(seat) for seat in range(len(table.chairs))]
        self._escaped = [markdown.escape(name) for name in self.names]
        self.game_voice = game.voice(language, self.names)

    def text(self, text: str, mentioning: Collection[Seat] = ()) -> str:
        """A game's Markdown."""
        names = self._escaped
        if mentioning:
            people = self.table.people()
            names = [
                markdown.mention(people[seat].user_id) if seat in mentioning else name
                for seat, name in enumerate(names)
            ]
        return fill(text, names)

    def label(self, text: str) -> str:
        """A game's plain text."""
        return fill(text, self.names)

    def guest(self, number: GuestNumber, mentioning: Collection[GuestNumber] = ()) -> str:
        guest = self.table.details.guests[number]
        if number in mentioning:
            return markdown.mention(guest.user_id)
        return markdown.escape(self._guest_names[number])

    def _given_name(self, number: GuestNumber) -> str:
        guest = self.table.details.guests[number]
        if not guest.user_id:
            return self.voice.say("A former player")
        name = "" if self.nameless else tidied(guest.name)
        return name or self.voice.say("Player {number}", number=number + 1)

    def push(self, sentence: str) -> str:
        """A line for a lock screen, which also has to say which game it is about."""
        return f"{sentence.rstrip('.。')} · {self.title()}"

    def plain_title(self) -> str:
        """With the name that the table was given, if any."""
        name = "" if self.nameless else tidied(self.table.details.name)
        return " · ".join(filter(None, [name, table_title(self.table, self.voice)]))

    def title(self) -> str:
        name = "" if self.nameless else markdown.unlinked(tidied(self.table.details.name))
        return " · ".join(filter(None, [name, table_title(self.table, self.voice)]))

    def heading(self, view: object = None) -> str:
        title = self.title()
        if view is None:
            return f"**{title}**"
        headline = self.game.presenter.board.headline(view, self.game_voice)
        return f"**{title}** · {self.text(headline)}" if headline else f"**{title}**"

    def _seat_name(self, seat: Seat) -> str:
        chair = self.table.chairs[seat]
        if chair.owner is None:
            earlier = sum(other.owner is None for other in self.table.chairs[:seat])
            letter = computer_letters(guest.name for guest in self.table.details.guests)[earlier]
            return f"{COMPUTER_SIGN} {self.voice.say('Bot {letter}', letter=letter)}"
        name = self._guest_names[chair.owner]
        return name if chair.holder is not None else f"{COMPUTER_SIGN} {name[:29]}"
