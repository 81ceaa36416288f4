"""`/rules` and the Rules button: turning pages, searching, and showing a page to the channel."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from bot import games, locales
from bot.chat.handlers.place import server_language
from bot.chat.help import search
from bot.chat.help.search import GUIDE, MATCH, Hit
from bot.chat.messages import buttons
from bot.chat.messages.words import shared_voice, table_title
from bot.chat.request.request import BadInput, Request
from bot.chat.request.routes import handles
from bot.chat.ui import ids, markdown, permissions
from bot.chat.ui.custom_id import BadPress
from bot.chat.ui.sheet import Button, Item, Part, Row, Select, Sheet, Style
from bot.engine import Page, Voice
from bot.store.models import Table
from bot.tables.accounts import find_tables, server_settings
from bot.tables.play import views
from bot.tables.service import nothing

OPEN, MENU, SHOW = "open", "menu", "show"
MOST_FOUND = 8


def _link(book: str, key: str = "") -> str:
    """A page as it is named in `custom_id`s, menus and autocomplete. No key is the first page."""
    return f"{book}/{key}"


@dataclass
class OpenPage:
    """A book that lies open at one page, in one language."""

    book: str
    pages: Sequence[Page]
    page: Page
    table: Table | None
    voice: Voice

    @classmethod
    def at(cls, link: str, table: Table | None, voice: Voice) -> "OpenPage":
        """Buttons outlive pages, so a page that is gone opens the first."""
        book, _, key = link.partition("/")
        if book not in search.books():
            raise BadPress
        options = table.details.options if table and table.game == book else None
        pages = search.pages(book, voice, options)
        return cls(book, pages, next((p for p in pages if p.key == key), pages[0]), table, voice)

    def private(self, *, showable: bool) -> Sheet:
        voice, parts = self.voice, list[Part]([self._text()])
        if self.book == GUIDE and self.page is self.pages[0]:
            parts.append(Row([self._game_button(game.key) for game in games.offered()]))
        chapter = self.page.parent or self.page.key
        if under := self._under(chapter):
            title = next(page.title for page in self.pages if page.key == chapter)
            parts.append(self._menu(voice.say("More on: {topic}", topic=title), "pages", under))
        parts.append(self._menu(voice.say("Go to a chapter"), "chapters", self._under("")))
        row = self._steps()
        if showable:
            row.append(Button(voice.say("Show to the channel"), self._here(SHOW), "📣"))
        if self.table:
            row.append(buttons.play(self.table.id, voice))
        return Sheet([*parts, Row(row)])

    def public(self, user_id: int) -> Sheet:
        by = self.voice.say("Shown by {player}", player=markdown.mention(user_id))
        return Sheet([self._text(), markdown.small(by), Row([Button("", self._here(OPEN), "🌐")])])

    def _text(self) -> str:
        source = search.book_title(self.book, self.voice)
        if self.table and self.table.game == self.book:
            title = table_title(self.table, self.voice)
            source = self.voice.say("{table}, with its options", table=title)
        heading = " ".join(filter(None, ["###", self.page.sign, self.page.title]))
        return "\n".join([markdown.small(f"📖 {source}"), heading, self.page.text])

    def _under(self, parent: str) -> list[Page]:
        return [page for page in self.pages if page.parent == parent]

    def _id(self, action: str, rest: str) -> ids.Rules:
        return ids.Rules(self.table.id if self.table else 0, action, rest)

    def _here(self, action: str) -> ids.Rules:
        return self._id(action, _link(self.book, self.page.key))

    def _game_button(self, key: str) -> Button:
        title = search.book_title(key, self.voice)
        return Button(title, self._id(OPEN, _link(key)), style=Style.PRIMARY)

    def _menu(self, prompt: str, name: str, pages: Sequence[Page]) -> Select:
        items = [Item(page.title, _link(self.book, page.key), sign=page.sign) for page in pages]
        return Select(prompt, self._id(MENU, name), items)

    def _steps(self) -> list[Button]:
        """Back leads up a level, and Next along this one."""
        row, beside = [], self._under(self.page.parent)
        if self.page is not self.pages[0]:
            up = _link(self.book, self.page.parent)
            row.append(buttons.back(self._id(OPEN, up), self.voice))
        elif self.book != GUIDE:
            row.append(buttons.back(self._id(OPEN, _link(GUIDE)), self.voice))
        if later := beside[beside.index(self.page) + 1 :]:
            to = self._id(OPEN, _link(self.book, later[0].key))
            row.append(Button(self.voice.say("Next page"), to, "➡️"))
        return row


async def _show(request: Request, link: str, table: Table | None) -> None:
    open_page = OpenPage.at(link, table, request.voice)
    await request.show(open_page.private(showable=request.caller.guild_id is not None))


async def _table(request: Request, table_id: int) -> Table | None:
    if table_id:
        return (await request.service.read_settled(table_id, request.caller, nothing)).table
    await request.load_person()
    return None


async def _thread_game(request: Request, game: str) -> tuple[int, str]:
    """The table of this thread and its game, unless another game is asked for."""
    near = await request.service.query(find_tables.nearby, request.caller)
    here = [*near.own_here, *near.here, *([near.past] if near.past else [])]
    meant = (each for each in here if request.in_thread and game in ("", each.game))
    return next(((each.id, each.game) for each in meant), (0, game))


async def open_rules(request: Request, game: str, typed: str) -> None:
    table_id, home = await _thread_game(request, game)
    request.check_length(typed)
    table, typed = await _table(request, table_id), typed.strip()
    book, slash, _ = typed.partition("/")
    if not typed:
        await _show(request, _link(home or GUIDE), table)
    elif slash and book in search.books():
        await _show(request, typed, table)
    else:
        hits = await asyncio.to_thread(search.search, typed, request.voice.language, game, home)
        best, *others = hits
        if best.fit >= MATCH and all(best.fit > other.fit for other in others):
            await _show(request, _link(best.book, best.key), table)
        else:
            await request.show(_found(typed, hits[:MOST_FOUND], table_id, request.voice))


def _found(typed: str, hits: Sequence[Hit], table_id: int, voice: Voice) -> Sheet:
    words = markdown.escape(markdown.clip(typed, 100))
    matches = [hit for hit in hits if hit.fit >= MATCH]
    if matches:
        sentence = voice.say("Several pages fit “{words}”.", words=words)
    else:
        sentence = voice.say("No page is called “{words}”. These are the nearest.", words=words)
    items = [
        Item(hit.title, _link(hit.book, hit.key), search.book_title(hit.book, voice))
        for hit in matches or hits
    ]
    menu = Select(voice.say("Choose a page"), ids.Rules(table_id, MENU, "found"), items)
    back = buttons.back(ids.Rules(table_id, OPEN, _link(GUIDE)), voice)
    return Sheet([sentence, menu, Row([back])])


async def complete(request: Request, game: str, typed: str) -> list[tuple[str, str]]:
    _, home = await _thread_game(request, game)
    request.check_length(typed)
    voice = request.voice
    hits = await asyncio.to_thread(search.search, typed, voice.language, game, home)
    fitting = [hit for hit in hits if hit.fit >= search.MENTIONED or not typed.strip()]
    return [
        (search.label(hit.book, hit.title, voice), _link(hit.book, hit.key))
        for hit in fitting or hits[:MOST_FOUND]
    ]


async def _publish(request: Request, link: str, table: Table | None) -> None:
    interaction, guild_id = request.interaction, request.caller.guild_id
    if guild_id is None:
        raise BadPress
    # Discord lets anyone press a button, and would post the answer where they may not write.
    if permissions.missing(interaction.permissions, permissions.to_post(request.place_kind)):
        raise BadInput(request.voice.say("You cannot write here, so I cannot show it for you."))
    if table:
        language = table.details.language
    else:
        server = await request.service.query(server_settings.load, guild_id)
        language = server.language or server_language(request)
    open_page = OpenPage.at(link, table, shared_voice(locales.nearest(language)))
    await request.publish(open_page.public(request.caller.user_id))


@handles(ids.Rules)
async def turn(request: Request, pressed: ids.Rules) -> None:
    if pressed.action is None:
        found = await request.service.read_settled(
            pressed.table_id, request.caller, views.rules_page
        )
        await _show(request, _link(found.table.game, found.value), found.table)
        return
    table, link = await _table(request, pressed.table_id), pressed.link or ""
    if pressed.action == SHOW:
        await _publish(request, link, table)
    elif pressed.action in (OPEN, MENU):
        await _show(request, request.value if pressed.action == MENU else link, table)
    else:
        raise BadPress
