"""`/play` and `/games`: getting to a table from anywhere."""

from collections.abc import Sequence

from bot.chat import markup, playing
from bot.chat.press import Press, address
from bot.chat.sheet import Button, Part, Row, Sheet, Style
from bot.chat.visit import Handler, Unwelcome, Visit
from bot.chat.words import new_commands, table_title
from bot.engine import Voice
from bot.store.records import Status
from bot.store.tables import Listing
from bot.tables import finding

OWN_PER_PAGE = 10
MOST_OFFERED = 5


def _button(table: Listing, voice: Voice, style: Style = Style.PLAIN) -> Button:
    return Button(table_title(table, voice), address("play", table.id), style=style)


def choice_of(question: str, tables: Sequence[Listing], voice: Voice) -> Sheet:
    return Sheet([question, Row([_button(table, voice) for table in tables[:25]])])


def _none_yet(voice: Voice) -> str:
    commands = new_commands(voice)
    return voice.say("You are not at any table. Open one with {commands}.", commands=commands)


async def play(visit: Visit) -> None:
    near = await visit.desk.database.read(finding.nearby, visit.caller)
    running = [each for each in near.here if each.status == Status.PLAYING]
    past = [near.past] if near.past else []
    in_order = [
        *(each for each in near.own_here if each.id in near.waiting),
        *([*near.own_here, *running, *past] if visit.in_thread else []),
        *(each for each in near.own if each.id in near.waiting),
        *near.own_here,
        *running,
        *near.own,
        *near.here,
        *past,
    ]
    if not in_order:
        raise Unwelcome(_none_yet(visit.voice))
    await playing.show(visit, await visit.glance(in_order[0].id))


async def show_games(visit: Visit, page: int = 0) -> None:
    near, offers = await visit.desk.database.read(finding.overview, visit.caller, MOST_OFFERED)
    voice = visit.voice
    pages = max(1, -(-len(near.own) // OWN_PER_PAGE))
    page %= pages
    own = near.own[page * OWN_PER_PAGE :][:OWN_PER_PAGE]
    waiting = [each for each in own if each.id in near.waiting]
    sections = {
        voice.say("**Your turn**"): waiting,
        voice.say("**Waiting for others**"): [each for each in own if each not in waiting],
        voice.say("**Open lobbies**"): offers.lobbies,
        voice.say("**Free seats**"): offers.free_seats,
        voice.say("**To watch**"): offers.to_watch,
    }
    parts: list[Part] = [] if own else [_none_yet(voice)]
    for title, tables in sections.items():
        if tables:
            lines = (f"- {table_title(t, voice)} · {markup.channel(t.home_id)}" for t in tables)
            parts.append("\n".join([title, *lines]))
    row = [_button(each, voice, Style.PRIMARY if each in waiting else Style.PLAIN) for each in own]
    if pages > 1:
        row.append(Button(voice.say("More tables"), address("games", 0, page + 1), "⏭️"))
    await visit.show(Sheet([*parts, Row(row)]))


async def turn_page(visit: Visit, press: Press) -> None:
    await show_games(visit, press.number(0))


HANDLERS: dict[str, Handler] = {"games": turn_page}
