"""Drawing never holds up a press or a call to play."""

import asyncio
import threading
from contextlib import contextmanager

from bot import games
from bot.chat.messages import pictures
from bot.drawing import caches, fonts
from bot.tables import transaction
from bot.tables.play import calls


@contextmanager
def occupied(drawing):
    done = threading.Event()
    drawing._thread.submit(done.wait, 60)
    try:
        yield
    finally:
        done.set()


async def test_a_board_that_is_asked_for_does_not_wait_for_table_messages(club):
    table = await club.game("citadels", club.users[:2])
    with occupied(pictures.FOR_POSTS):
        answer = await club.users[0].click(table.posts[-1], f"board:{table.id}", force=True)
    assert answer.message.files


async def test_calls_go_as_text_for_a_while_once_the_queue_is_full(club, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_WAITING", 1)
    monkeypatch.setattr(pictures, "PAUSE_SECONDS", 3600)
    monkeypatch.setattr(pictures, "FOR_POSTS", pictures.DrawingThread())
    tables = [await club.game("citadels", club.users[:2]) for _ in range(2)]

    def pings():
        return [post for table in tables for post in table.posts if post.pinged]

    def call_again(db, moment):
        for table in tables:
            with transaction.changing(db, table.id, moment) as session:
                calls.repeat(session)

    with occupied(pictures.FOR_POSTS):
        await club.bot.service.change_many(call_again)
        await club.sandbox.until(lambda: len(pings()) == 3)
    await club.settle()
    assert sorted(len(post.files) for post in pings()) == [0, 1, 1, 1]
    assert not (await club.game("citadels", club.users[:2])).posts[-1].files


async def test_a_painter_that_runs_out_of_an_iterator_costs_only_its_picture(
    expected_errors, club, monkeypatch
):
    monkeypatch.setattr(games.get("citadels").presenter.bands, "table", lambda *_: next(iter(())))
    table = await club.game("citadels", club.users[:2])
    assert table.posts[-1].pinged and not table.posts[-1].files
    assert "a picture failed" in expected_errors[0].getMessage()


async def test_fonts_are_closed_in_a_pause(club, monkeypatch):
    monkeypatch.setattr(pictures, "IDLE_SECONDS", 0)
    caches.clear()
    table = await club.game("citadels", club.users[:2])
    await asyncio.wrap_future(pictures.FOR_POSTS._thread.submit(int))
    assert table.posts[-1].files and fonts._open_other.cache_info().currsize == 0
