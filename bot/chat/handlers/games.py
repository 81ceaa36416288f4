"""`/play` and `/games`: getting to a table from anywhere."""

from collections.abc import Sequence

from bot.chat.handlers import panel
from bot.chat.handlers.place import visible
from bot.chat.messages import finding
from bot.chat.messages.own_tables import Section, claim_remark, standing
from bot.chat.messages.words import learn_line, new_commands, table_title
from bot.chat.request.request import BadInput, Request
from bot.chat.request.routes import handles
from bot.chat.ui import ids, markdown
from bot.chat.ui.sheet import Button, Part, Row, Sheet, Style
from bot.engine import Voice
from bot.store.models import Listing, Status, Table
from bot.tables.accounts import find_tables
from bot.tables.accounts.find_tables import Overview

MOST_OFFERED = 5
MOST_CONSIDERED = 50
"""Of the tables to watch, when some are in channels that the caller cannot see."""


def _button(table: Listing, voice: Voice, style: Style = Style.PLAIN) -> Button:
    return Button(table_title(table, voice), ids.Play(table.id), style=style)


def choice_of(question: str, tables: Sequence[Listing], voice: Voice) -> Sheet:
    return Sheet([question, Row([_button(table, voice) for table in tables[:25]])])


def _none_yet(voice: Voice) -> str:
    commands = new_commands(voice)
    opening = voice.say("You are not at any table. Open one with {commands}.", commands=commands)
    return f"{opening}\n{learn_line(voice)}"


async def play(request: Request) -> None:
    near = await request.service.query(find_tables.nearby, request.caller, with_hosted=True)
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
    caller, moment = request.caller, request.service.moment()
    found = await request.service.query(find_tables.overview, moment, caller, page, MOST_OFFERED)
    voice, row = request.voice, []
    sections: dict[Section, list[str]] = {section: [] for section in Section}
    for listing, table in found.page.items():
        section, state = standing(table, caller.user_id, voice, moment.now)
        claim = claim_remark(table, caller.user_id, voice, moment.now)
        sections[section].append(_line(table or listing, voice, state, claim))
        style = Style.PRIMARY if section is Section.TURN else Style.PLAIN
        row.append(_button(listing, voice, style))
    parts: list[Part] = [] if found.own else [_none_yet(voice)]
    parts += ["\n".join([voice.say(title), *lines]) for title, lines in sections.items() if lines]
    if len(found.own) > len(found.page):
        row.append(Button(voice.say("More tables"), ids.Games(0, page + 1), "⏭️"))
    others = [] if caller.guild_id is None else await _others(request, found)
    await request.show(Sheet([*parts, Row(row), *others]))


async def _others(request: Request, found: Overview) -> list[Part]:
    """The server's tables that the caller can join or watch."""
    voice, caller, parts = request.voice, request.caller, list[Part]()
    for title, tables in (
        (voice.say("**Open lobbies**"), found.lobbies),
        (voice.say("**Free seats**"), found.free_seats),
    ):
        if shown := await visible(request, tables, MOST_OFFERED):
            parts.append("\n".join([title, *(finding.entry(table, voice) for table in shown)]))
            row = [finding.join_button(each, voice, caller.user_id, titled=True) for each in shown]
            parts.append(Row(row))
    watched = await visible(request, found.to_watch)
    if len(watched) < len(found.to_watch) == MOST_OFFERED:
        query = request.service.query
        more = await query(find_tables.more_to_watch, caller, found.own, MOST_CONSIDERED)
        watched = await visible(request, more, MOST_OFFERED)
    if watched:
        lines = (_line(table, voice) for table in watched)
        parts.append("\n".join([voice.say("**To watch**"), *lines]))
    return [*parts, Row([finding.find_button(voice)])]


def _line(table: Listing | Table, voice: Voice, *remarks: str) -> str:
    if isinstance(table, Listing):
        home_id, name = table.home_id, ""
    else:
        home_id, name = table.details.place.home_id, table.details.name
    home = markdown.channel(home_id) if table.guild_id else voice.say("in your DM with me")
    facts = [markdown.unlinked(name), table_title(table, voice), home, *remarks]
    return f"- {' · '.join(filter(None, facts))}"


@handles(ids.Games)
async def turn_page(request: Request, pressed: ids.Games) -> None:
    await show_games(request, pressed.page)
