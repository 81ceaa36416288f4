"""A league's standings and games as CSV files for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime

from bot.chat.messages.activity_words import ActivityVoice
from bot.chat.messages.league import NOTES, spell_points
from bot.chat.ui.sheet import Document
from bot.community import standings
from bot.store.activity_models import League

# Where a semicolon separates cells, as in much of Europe, one inside a name begins a new cell.
_FORMULA = re.compile(r"""(^|[;\t])(?=[\s"]*[-=+@－＝＋＠])""")


def documents(speaker: ActivityVoice, league: League) -> list[Document]:
    return [
        Document(f"league-{speaker.id}-standings.csv", _csv(_standings(speaker, league))),
        Document(f"league-{speaker.id}-games.csv", _csv(_games(speaker, league))),
    ]


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from running a cell as a formula."""
    return _FORMULA.sub(r"\1'", name)


def _csv(rows: Iterable[Sequence[object]]) -> bytes:
    """Without the byte order mark, Excel would read Japanese names in a local code page."""
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def _standings(speaker: ActivityVoice, league: League) -> Iterator[Sequence[object]]:
    say = speaker.voice.say
    counts = (say("Points"), say("Games"), say("Wins"), say("Rivals' mean points"))
    yield (say("Place"), say("Player"), *counts, say("Remark"))
    for place, each in enumerate(standings.standings(league), 1):
        note = NOTES.get(league.people[each.number].attendance)
        remark = say("winner") if each.number == league.winner else say(note) if note else ""
        figures = (spell_points(each.points), each.games, each.wins, spell_points(each.rivals))
        yield (place, as_text(speaker.names[each.number]), *figures, remark)


def _games(speaker: ActivityVoice, league: League) -> Iterator[Sequence[object]]:
    say = speaker.voice.say
    game = (say("Round"), say("Table"), say("Ended (UTC)"), say("Seats"))
    yield (*game, say("Seat"), say("Player"), say("Place"), say("Score"), say("Points"))
    for fixture in (each for each in league.fixtures if each.placings):
        ended = f"{datetime.fromtimestamp(fixture.ended_at, UTC):%Y-%m-%d %H:%M}"
        stage = say("the final") if fixture.final else fixture.round + 1
        for seat, placing in enumerate(fixture.placings or ()):
            points = "" if fixture.final else spell_points(standings.points(placing, fixture.seats))
            player = (seat + 1, as_text(speaker.names[fixture.people[seat]]))
            result = (placing.place, placing.score, points)
            yield (stage, fixture.table_id, ended, fixture.seats, *player, *result)
