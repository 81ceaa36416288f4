"""The names of a night or a league, and of its people."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from bot import games, locales
from bot.chat.messages.names import tidied, told_apart
from bot.chat.messages.words import changed_options, game_title, shared_voice
from bot.chat.ui import markdown
from bot.engine import Voice
from bot.parsing import zone_of
from bot.store.activity_models import ActivityDetails, League, Night, Number

MOST_NAMED = 40
ROOM_FOR_NAMES = 1000
MOST_BEFORE_THE_SENTENCE = 3


class ActivityVoice:
    """Speaking about one activity in one language.

    `nameless` leaves out all that people typed, for a server whose AutoMod blocks a name.
    """

    def __init__(
        self, activity_id: int, details: Night | League, language: str, *, nameless: bool = False
    ) -> None:
        self.id = activity_id
        self.details = details
        self.voice = shared_voice(locales.nearest(language))
        self.game = games.get(details.game)
        self.nameless = nameless
        given = map(self._given_name, details.people)
        self.names = dict(zip(details.people, told_apart(given), strict=True))
        """As plain text."""

    def _given_name(self, number: Number) -> str:
        person = self.details.people[number]
        if not person.user_id:
            return self.voice.say("A former player")
        name = "" if self.nameless else tidied(person.name)
        return name or self.voice.say("Player {number}", number=number + 1)

    def who(self, number: Number) -> str:
        return markdown.escape(self.names.get(number) or self.voice.say("A former player"))

    def all_of(self, numbers: Sequence[Number]) -> str:
        names = [self.who(number) for number in numbers[:MOST_NAMED]]
        while sum(map(markdown.size, names)) > ROOM_FOR_NAMES:
            names.pop()
        if more := len(numbers) - len(names):
            names.append(self.voice.say("{count} more", count=more))
        return self.voice.all_of(names)

    def title(self) -> str:
        game = game_title(self.game, self.voice)
        if not isinstance(self.details, League):
            return self.voice.say("{game} night", game=game)
        league = self.voice.say("{game} league", game=game)
        return league if self.nameless else f"{markdown.unlinked(self.details.name)} · {league}"

    def label(self) -> str:
        """Plain text that tells it from the server's others."""
        if isinstance(self.details, League):
            return self.details.name
        local = datetime.fromtimestamp(self.details.starts_at, zone_of(self.details.zone))
        return f"{self.title()} · {local:%Y-%m-%d %H:%M} ({local:%Z})"

    def push(self, sentence: str, pinged: Iterable[Number]) -> str:
        """Many mentions would push the sentence off a lock screen, so they go below it."""
        mentions = [markdown.mention(self.details.people[each].user_id) for each in pinged]
        line = f"{sentence.rstrip('.。')} · {self.title()}"
        if len(mentions) > MOST_BEFORE_THE_SENTENCE:
            return f"{line}\n{' '.join(mentions)}"
        return " ".join([*mentions, line])

    def options(self) -> str:
        return changed_options(self.game, self.details.options, self.voice)


def full_time(seconds: float) -> str:
    return f"{markdown.when(seconds, 'F')} ({markdown.when(seconds)})"


def card_link(guild_id: int, details: ActivityDetails) -> str:
    if details.card_id is None:
        return markdown.channel(details.place.channel_id)
    return f"https://discord.com/channels/{guild_id}/{details.place.channel_id}/{details.card_id}"


def restored_line(voice: Voice) -> str:
    return voice.say(
        "I was restored from a backup, so recent sign-ups, results and changes may be lost. "
        "Please check its message."
    )
