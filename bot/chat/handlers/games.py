"""`/play` and `/games`: getting to a table from anywhere."""

from collections.abc import Sequence

from bot.chat.handlers import panel
from bot.chat.messages.words import new_commands, table_title
from bot.chat.request.request import BadInput, Request
from bot.chat.request.routes import handles
from bot.chat.ui import ids, markdown
from bot.chat.ui.sheet import Button, Part, Row, Sheet, Style
from bot.engine import Voice
from bot.store.models import Listing, Status
from bot.tables.accounts import find_tables

OWN_PER_PAGE = 10
MOST_OFFERED = 5


def _button(table: Listing, voice: Voice, style: Style = Style.PLAIN) -> Button:
    return Button(table_title(table, voice), ids.Play(table.id), style=style)


def choice_of(question: str, tables: Sequence[Listing], voice: Voice) -> Sheet:
    return Sheet([question, Row([_button(table, voice) for table in tables[:25]])])


def _none_yet(voice: Voice) -> str:
    commands = new_commands(voice)
    return voice.say("You are not at any table. Open one with {commands}.", commands=commands)


async def play(request: Request) -> None:
    near = await request.service.query(find_tables.nearby, request.caller)
    running = [each for each in near.here if each.status == Status.PLAYING]
    past = [near.past] if near.past else []
    in_order = [
        *(each for each in near.own_here if each.id in near.waiting),
        *([*near.own_here, *running, *past] if request.in_thread else []),
        *(each for each in near.own if each.id in near.waiting),
        *near.own_here,
        *running,
        *near.own,
        *near.here,
        *past,
    ]
    if not in_order:
        raise BadInput(_none_yet(request.voice))
    await panel.show(request, await request.view(in_order[0].id))


async def show_games(request: Request, page: int = 0) -> None:
    near, offers = await request.service.query(find_tables.overview, request.caller, MOST_OFFERED)
    voice = request.voice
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
            lines = (f"- {table_title(t, voice)} · {markdown.channel(t.home_id)}" for t in tables)
            parts.append("\n".join([title, *lines]))
    row = [_button(each, voice, Style.PRIMARY if each in waiting else Style.PLAIN) for each in own]
    if pages > 1:
        row.append(Button(voice.say("More tables"), ids.Games(0, page + 1), "⏭️"))
    await request.show(Sheet([*parts, Row(row)]))


@handles(ids.Games)
async def turn_page(request: Request, pressed: ids.Games) -> None:
    await show_games(request, pressed.page)
