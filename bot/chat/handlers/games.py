"""`/play` and `/games`: getting to a table from anywhere."""

from collections.abc import Sequence

from bot.chat.handlers import find, panel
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
from bot.tables.accounts.find_tables import Offers

OWN_PER_PAGE = 10
MOST_OFFERED = 5
MOST_CONSIDERED = 50
"""Of each kind of offer, since some are in channels that the caller cannot see."""


def _button(table: Listing, voice: Voice, style: Style = Style.PLAIN) -> Button:
    return Button(table_title(table, voice), ids.Play(table.id), style=style)


def choice_of(question: str, tables: Sequence[Listing], voice: Voice) -> Sheet:
    return Sheet([question, Row([_button(table, voice) for table in tables[:25]])])


def _none_yet(voice: Voice) -> str:
    commands = new_commands(voice)
    opening = voice.say("You are not at any table. Open one with {commands}.", commands=commands)
    return f"{opening}\n{learn_line(voice)}"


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
    service, user_id = request.service, request.caller.user_id
    near, offers = await service.query(find_tables.overview, request.caller, MOST_OFFERED)
    voice, moment = request.voice, service.moment()
    pages = max(1, -(-len(near.own) // OWN_PER_PAGE))
    page %= pages
    own = near.own[page * OWN_PER_PAGE :][:OWN_PER_PAGE]
    tables = await service.query(find_tables.own_tables, moment, own)
    sections: dict[str, list[str]] = {voice.say(section): [] for section in Section}
    row = []
    for each in own:
        section, state = standing(tables.get(each.id), user_id, voice, moment.now)
        claim = claim_remark(tables.get(each.id), user_id, voice, moment.now)
        sections[voice.say(section)].append(_line(tables.get(each.id, each), voice, state, claim))
        row.append(_button(each, voice, Style.PRIMARY if section is Section.TURN else Style.PLAIN))
    parts: list[Part] = [] if own else [_none_yet(voice)]
    parts += ["\n".join([title, *lines]) for title, lines in sections.items() if lines]
    if pages > 1:
        row.append(Button(voice.say("More tables"), ids.Games(0, page + 1), "⏭️"))
    await request.show(Sheet([*parts, Row(row), *await _others(request, offers)]))


async def _others(request: Request, offers: Offers) -> list[Part]:
    """The server's tables that the caller can join or watch."""
    voice, found, parts = request.voice, await find.open_tables(request), list[Part]()
    for title, status in (
        (voice.say("**Open lobbies**"), Status.LOBBY),
        (voice.say("**Free seats**"), Status.PLAYING),
    ):
        if shown := [table for table in found if table.status is status][:MOST_OFFERED]:
            parts.append("\n".join([title, *(finding.entry(table, voice) for table in shown)]))
            user_id = request.caller.user_id
            parts.append(Row([finding.join_button(t, voice, user_id, titled=True) for t in shown]))
    watched = await _seen(request, offers.to_watch, offers)
    if len(watched) < len(offers.to_watch) == MOST_OFFERED:
        query = request.service.query
        _, offers = await query(find_tables.overview, request.caller, MOST_CONSIDERED)
        watched = await _seen(request, offers.to_watch, offers)
    if lines := [_line(each, voice, name=offers.names.get(each.id, "")) for each in watched]:
        parts.append("\n".join([voice.say("**To watch**"), *lines]))
    return [*parts, Row([finding.find_button(voice)])] if request.caller.guild_id else parts


def _line(table: Listing | Table, voice: Voice, *remarks: str, name: str = "") -> str:
    if isinstance(table, Listing):
        home_id = table.home_id
    else:
        home_id, name = table.details.place.home_id, table.details.name
    home = markdown.channel(home_id) if table.guild_id else voice.say("in your DM with me")
    facts = [markdown.unlinked(name), table_title(table, voice), home, *remarks]
    return f"- {' · '.join(filter(None, facts))}"


async def _seen(request: Request, listings: Sequence[Listing], offers: Offers) -> list[Listing]:
    """The first few whose channels the caller can see."""
    seen: list[Listing] = []
    for each in listings:
        if len(seen) == MOST_OFFERED:
            break
        if (await request.access(each.guild_id, offers.places[each.id])).sees:
            seen.append(each)
    return seen


@handles(ids.Games)
async def turn_page(request: Request, pressed: ids.Games) -> None:
    await show_games(request, pressed.page)
