"""A private event reaches only its own seat: in the Log, panels, Watch and table messages.

Every move of Bids makes one, whatever the deal. Here its presenter repeats every bid that it is
handed, so the filter is all that keeps them secret.
"""

import re
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.chat.game_cog import GameCog
from tests import example_game
from tests.e2e.club import offered, tap
from tests.example_game import words
from tests.example_game.rules import Bid
from tests.suite.catalogue import register
from tests.suite.dressed import band


class BidsCog(GameCog):
    key = group_name = summary = "bids"
    moves = ()


def story(events, voice):
    return [f"Seat {e.seen_by[0]} bid." if isinstance(e, Bid) else "All bid." for e in events]


def bidders(*messages):
    """The seats whose bids these messages tell."""
    texts = "\n".join(message.text for message in messages)
    return set(map(int, re.findall(r"Seat (\d) bid", texts)))


@pytest.fixture
def drawn():
    """For each picture: whose view it shows, and the seats whose bids it was given."""
    return []


@pytest.fixture(params=["with an artist", "with bands and a recap"])
def presenter(request, drawn):
    def draw(view, recent, voice):
        drawn.append((view.seat, {e.seen_by[0] for e in recent if isinstance(e, Bid)}))
        return band("Bids")

    def bands(*given):
        return [draw(*given)]

    playback = SimpleNamespace(
        label=lambda view, voice: "Watch",
        stretches=lambda start, events: [[(start, events)]],
        tell=lambda frame, voice: story(frame[1], voice),
        draw=lambda frame, voice: draw(*frame, voice),
        picture_text=lambda frame, voice: [],
    )
    narrator, artist = (
        SimpleNamespace(story=story, secrets=words.secrets),
        SimpleNamespace(draw=draw),
    )
    plain = replace(example_game.presenter, narrator=narrator, artist=artist, playback=playback)
    if request.param == "with an artist":
        return plain
    recap = SimpleNamespace(recap=lambda view, *given: story(*given), revealed=story)
    return replace(plain, bands=SimpleNamespace(board=bands, table=bands, panel=draw), recap=recap)


@pytest.fixture
async def table(club, presenter, monkeypatch):
    """Three players, after a whole round."""
    register(monkeypatch, replace(example_game.GAME, presenter=presenter))
    await BidsCog.install(club.bot)
    await club.bot.tree.sync()
    table = await club.game("bids", club.users[:3])
    for user in table.users:
        await tap(user, await table.panel(user), club.rng)
    await club.settle()
    return table


async def test_the_log_tells_only_ones_own_bids(club, table):
    stored = await table.stored()
    for user in (*table.users, club.moderator):
        post = table.posts[-1]
        log = (await user.click(post, post.control("log:"))).message
        assert "All bid." in log.text
        assert bidders(log) == {stored.seat_of(user.id)} - {None}


async def test_the_recap_tells_nobody_elses_bids(club, table):
    stored = await table.stored()
    for user in (*table.users, club.moderator):
        panel = await table.panel(user)
        assert "All bid." in panel.text
        assert bidders(panel) <= {stored.seat_of(user.id)}


async def test_table_messages_tell_no_bid(club, table):
    post = table.posts[-1]
    reread = (await table.users[0].click(post, post.control("read:"))).message
    assert "All bid." in post.text and "All bid." in reread.text
    assert bidders(*table.posts, reread) == set()


async def test_no_picture_is_drawn_from_another_seats_bids(club, table, drawn):
    stored = await table.stored()
    for user in (*table.users, club.moderator):
        await user.click(await table.panel(user), f"board:{table.id}", force=True)
    assert {viewer for viewer, _ in drawn} == {None, *range(len(stored.chairs))}
    assert [(viewer, seats) for viewer, seats in drawn if seats - {viewer}] == []


async def test_watch_tells_and_draws_only_ones_own_bids(club, table, drawn):
    stored, post = await table.stored(), table.posts[-1]
    for user in (*table.users, club.moderator):
        shown, seat = (
            (await user.click(post, post.control("watch:"))).message,
            stored.seat_of(user.id),
        )
        assert shown.ephemeral and bidders(shown) == {seat} - {None}
        assert drawn[-1] == (seat, {seat} - {None})


async def test_a_redraw_tells_and_draws_nobody_elses_bids(club, table, drawn):
    stored = await table.stored()
    panels = {user: await tap(user, await table.panel(user), club.rng) for user in table.users}
    await club.settle()
    for user, panel in panels.items():
        assert offered(panel, "move:") and "All bid." in panel.text
        assert bidders(panel) <= {stored.seat_of(user.id)}
    assert [(viewer, seats) for viewer, seats in drawn if seats - {viewer}] == []
