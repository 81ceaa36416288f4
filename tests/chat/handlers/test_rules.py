"""`/rules` and the Rules button."""

import pytest

from bot import games, locales
from bot.chat.help import guide, search
from bot.chat.messages.words import shared_voice
from bot.chat.ui.sheet import MOST_TEXT
from bot.sandbox import Permission
from tests.e2e.pressing import press


def page(book, key, language="en", options=None):
    return next(p for p in search.pages(book, shared_voice(language), options) if p.key == key)


def links(message):
    return [option.value for control in message.controls for option in control.options]


async def test_the_first_page_explains_the_bot_and_leads_to_a_card_and_back(club):
    ana = club.users[0]
    shown = (await ana.slash(club.channel, "rules")).message
    first = shown.text
    assert shown.ephemeral
    for word in ("Play", "Undo", "Plans", "Clocks", "/settings", "/table", "you had one"):
        assert word in first

    await press(ana, shown, "Citadels")
    await ana.select(shown, shown.control("Go to a chapter"), "citadels/characters")
    await ana.select(shown, shown.control("More on: Characters"), "citadels/assassin")
    assert page("citadels", "assassin").text in shown.text
    await press(ana, shown, "Next page")
    assert page("citadels", "thief").text in shown.text
    for key in ("characters", "overview"):
        await press(ana, shown, "Back")
        assert page("citadels", key).text in shown.text
    assert (await press(ana, shown, "Back")).text == first
    assert not club.channel.history()


async def test_menus_reach_every_page_in_every_language(club):
    for language in locales.languages():
        reader = club.sandbox.add_user(language, locale=language.replace("en", "en-US"))
        for book in search.books():
            pages = {f"{book}/{p.key}": p for p in search.pages(book, shared_voice(language))}
            shown = (await reader.slash(club.channel, "rules", search=f"{book}/")).message
            reached = set(chapters := links(shown))
            for chapter in chapters:
                await reader.select(shown, shown.control("rules:0:menu:chapters"), chapter)
                assert club.bot.command_links.link(pages[chapter].text, MOST_TEXT) in shown.text
                reached.update(links(shown))
            assert reached == pages.keys()


def test_the_guide_fits_a_phone_and_takes_its_figures_from_the_tables(monkeypatch):
    for language in locales.languages():
        assert all(len(each.text) <= 1000 for each in guide.pages(shared_voice(language)))
    monkeypatch.setattr(guide, "MISSES_ALLOWED", 5)
    assert "After 5 misses" in page(search.GUIDE, "clocks").text


@pytest.mark.parametrize(
    "typed",
    [
        *("warlrod", "WARLORD", "ｗａｒｌｏｒｄ", "warl", "what does the warlord do"),
        *("傭兵", "領主", "ようへい", "ヨウヘイ", "ﾖｳﾍｲ", "傭兵の能力", "ウォーロード"),
    ],
)
def test_any_spelling_finds_the_warlord(typed):
    best, second, *_ = search.search(typed, "en")
    assert (best.book, best.key) == ("citadels", "warlord")
    assert best.fit >= search.MATCH
    assert best.fit > second.fit


def test_one_word_of_a_question_brings_its_page_near():
    assert search.search("what can a warlrod do to me", "en")[0].key == "warlord"


@pytest.mark.parametrize("language", locales.languages())
def test_pages_are_found_by_their_titles(language):
    for book in search.books():
        for each in search.pages(book, shared_voice(language))[::3]:
            hits = search.search(each.title, "en", only=book)
            assert each.key in [hit.key for hit in hits if hit.fit == 100]


@pytest.mark.parametrize("language", locales.languages())
@pytest.mark.slow
def test_a_suggestions_label_means_its_page(language):
    voice = shared_voice(language)
    for book in search.books():
        for each in search.pages(book, voice)[::4]:
            best, second, *_ = search.search(search.label(book, each.title, voice), "en")
            assert (best.book, best.key) == (book, each.key) and best.fit > second.fit


async def test_a_word_is_not_found_inside_another(club):
    shown = (await club.users[0].slash(club.channel, "rules", search="Witch")).message
    assert page("citadels", "witch").text in shown.text
    found = search.search("Witch", "en")
    assert {each.book for each in found if each.fit >= search.MATCH} == {"citadels"}
    assert search.search("switch", "en")[0].fit >= search.MATCH


async def test_a_book_of_one_page_can_be_searched(club, monkeypatch):
    only = next(topic for topic in search._topics(("citadels",)) if topic.key == "warlord")
    monkeypatch.setattr(search, "_topics", lambda books: [only])
    shown = (await club.users[0].slash(club.channel, "rules", search="warlord")).message
    assert page("citadels", "warlord").text in shown.text


async def test_search_answers_in_the_readers_language(club):
    reader = club.sandbox.add_user("Kei", locale="ja")
    choices = (await reader.autocomplete(club.channel, "rules", "search", "領主")).choices
    assert choices[0].label.startswith("傭兵")
    for typed in (choices[0].value, "warlrod"):
        shown = (await reader.slash(club.channel, "rules", search=typed)).message
        assert page("citadels", "warlord", "ja").text in shown.text
    for typed in ("", "scoring", "?!"):
        narrowed = await reader.autocomplete(club.channel, "rules", "search", typed, game="colt")
        assert {choice.value.partition("/")[0] for choice in narrowed.choices} == {"colt"}


async def test_an_unclear_search_offers_pages(club):
    ana = club.users[0]
    shown = (await ana.slash(club.channel, "rules", search="tips")).message
    assert {f"{key}/tips" for key in games.FOLDERS} <= set(links(shown))

    shown = (await ana.slash(club.channel, "rules", search="@everyone **qzx**")).message
    assert "No page is called “@\u200beveryone \\*\\*qzx\\*\\*”" in shown.text
    nearest = links(shown)[0]
    await ana.select(shown, shown.control("Choose a page"), nearest)
    assert page(*nearest.split("/")).text in shown.text

    assert "too long" in (await ana.slash(club.channel, "rules", search="x" * 6000)).message.text


@pytest.mark.parametrize("key", games.FOLDERS)
async def test_the_button_opens_at_what_is_being_decided(club, text_only, key):
    table, game, watcher = await club.game(key, club.users[:3]), games.get(key), club.users[5]
    await table.play_out(turns=2)
    stored = await table.stored()
    view = game.rules.view(game.rules.load(stored.snapshot), None)
    now = page(key, game.presenter.rulebook.page_for(view), options=stored.details.options)
    shown = await press(watcher, table.posts[-1], "rules:")
    assert shown.ephemeral
    assert now.text in shown.text
    assert now.key != "overview"


async def test_a_lobby_and_a_thread_open_their_game_with_its_options(club, text_only):
    ana = club.users[0]
    table = await club.lobby("citadels", club.users[:2], target_districts=5)
    overview = page("citadels", "overview", options=(await table.stored()).details.options)
    assert overview.text != page("citadels", "overview").text
    assert overview.text in (await press(ana, table.lobby, "rules:")).text

    await press(ana, table.lobby, "start:")
    await club.settle()
    assert overview.text in (await ana.slash(table.home, "rules")).message.text
    tips = (await ana.slash(table.home, "rules", search="tips")).message
    assert page("citadels", "tips").title in tips.text
    assert "Citadels · table" in tips.text
    other = (await ana.slash(table.home, "rules", game="colt")).message
    assert page("colt", "overview").text in other.text
    assert "Playing with Turnwise" in (await ana.slash(club.channel, "rules")).message.text


async def test_reading_the_rules_costs_nobody_their_undo(club, text_only):
    table = await club.game("citadels", club.users[:4], target_districts=8)
    await table.play_out(turns=4)
    (mover,) = await table.waited_for()
    panel = await table.panel(mover)
    await mover.click(panel, next(c for c in panel.controls if "2 coins" in c.label))
    assert (await table.stored()).details.undo
    await press(club.users[5], table.posts[-1], "rules:")
    assert "Taken back" in (await press(mover, panel, "undo:")).text


async def test_a_page_is_shown_in_the_channels_language_and_read_in_ones_own(club, text_only):
    ana, reader = club.users[0], club.sandbox.add_user("Mei", locale="zh-TW")
    table = await club.game("citadels", club.users[:2])
    club.server.set_locale("ja")
    for channel, language in ((club.channel, "ja"), (table.home, "en")):
        private = (await ana.slash(channel, "rules", search="warlord")).message
        public = await press(ana, private, "Show to the channel")
        assert not public.ephemeral
        assert not public.pinged
        assert page("citadels", "warlord", language).title in public.text
        own = await press(reader, public, "rules:")
        assert own.only_for is reader
        assert page("citadels", "warlord", "zh-TW").title in own.text


async def test_only_those_who_may_write_can_show_a_page(club):
    ana = club.users[0]
    private = (await ana.slash(club.channel, "rules")).message
    club.channel.deny(Permission.SEND_MESSAGES, ana)
    assert "cannot write here" in (await press(ana, private, "Show to the channel")).text
    assert not club.channel.history()
    in_dm = (await ana.slash(ana.dm, "rules")).message
    assert "Show to the channel" not in [control.label for control in in_dm.controls]


async def test_made_up_and_outdated_buttons(club):
    ana = club.users[0]
    shown = (await ana.slash(club.channel, "rules")).message
    for made_up, expected in {
        "rules:0:open:chess/": "do not know that button",
        "rules:0:burn:colt/": "do not know that button",
        "rules:99": "no such table",
        "rules:0:open:colt/gone": page("colt", "overview").title,
    }.items():
        assert expected in (await ana.click(shown, made_up, force=True)).message.text
