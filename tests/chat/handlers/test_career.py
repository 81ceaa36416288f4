"""Rated lobbies, each rating's change, and the pages behind `/stats`."""

import re
from collections import Counter

import pytest
from msgspec.structs import replace

from bot import games
from bot.sandbox import Permission
from bot.store import log, standings
from tests.e2e.pressing import choose, press

pytestmark = pytest.mark.usefixtures("text_only")


async def stats(club, user, **options):
    return (await user.slash(club.channel, "stats", **options)).message


async def won_by(club, monkeypatch, winner, users):
    """A finished game of Citadels. With no winner it is a tie."""
    table = await club.game("citadels", users)
    stored, rules = await table.stored(), games.get("citadels").rules
    first, real = stored.seat_of(winner.id) if winner else None, rules.result

    def result(state):
        scores = enumerate(real(state))
        return [replace(each, place=1 if first in (seat, None) else 2) for seat, each in scores]

    with monkeypatch.context() as patch:
        patch.setattr(rules, "result", result)
        await table.play_out()
    return table


async def test_a_lobby_says_that_it_is_rated_and_only_its_host_switches_that_off(club):
    ana, ben = club.users[:2]
    table = await club.lobby("citadels", [ana, ben], target_districts=3)
    assert "**Rated**" in table.lobby.text and "Hints: off" in table.lobby.text
    await choose(ben, table.lobby, "option:", "+rated=0")
    assert (await table.stored()).details.rated

    await choose(ana, table.lobby, "option:", "+rated=0")
    await press(ana, table.lobby, "start:")
    await club.settle()
    assert "Not rated" in table.lobby.text
    assert (await table.stored()).status == "lobby", "Ben joined a rated game, and is asked first"
    await press(ben, club.channel.last(), "Ready")
    await ana.select(table.lobby, f"option:{table.id}", ["+rated=1"], force=True)
    assert (await table.play_out()).status == "finished"
    assert "1 game" in (shown := await stats(club, ana)).text and "not rated" in shown.text
    assert "🏅" not in table.posts[-1].text

    await press(ana, table.posts[-1], "Rematch")
    assert not (await club.table(table.id + 1)).details.rated


async def test_alone_against_computers_it_is_not_rated_and_has_hints(club):
    ana = club.users[0]
    table = await club.lobby("colt", [ana])
    await press(ana, table.lobby, "Add easy computer")
    await press(ana, table.lobby, "start:")
    await club.settle()
    assert "Not rated" in table.lobby.text and "(computer, easy)" in table.lobby.text
    assert (await table.panel(ana)).control("Hint")


@pytest.mark.slow
async def test_changes_past_games_and_head_to_head_add_up_and_can_be_hidden(club, monkeypatch):
    ana, ben, cho, *_ = club.users
    first = await won_by(club, monkeypatch, ana, [ana, ben])
    # openskill moves two newcomers by 2.635, which is 79 points.
    assert re.search(r"Ana .* 🏅 1579\? \(\+79\)\n.*Ben .* 🏅 1421\? \(−79\)", first.posts[-1].text)
    assert "provisional" in first.posts[-1].text
    club.clock.now += 60
    second = await won_by(club, monkeypatch, None, [ana, ben])

    page = await stats(club, cho, player=ana, game="citadels")
    assert re.search(r"game by game: 1500 → 1579 → 15\d\d", page.text)
    rivals = await press(cho, page, "Head-to-head")
    assert "Against **Ben**: 1 ahead, 1 level, 0 behind" in rivals.text
    past = await press(cho, await press(cho, rivals, "Back"), "Past games")
    assert re.findall(r"table (\d+)", past.text) == [str(second.id), str(first.id)]
    assert past.text.count("Place 1 of 2") == 2 and "1579? (+79)" in past.text
    assert "Replay, step" in (await press(cho, past, f"replay:{first.id}")).text

    await club.change_settings(ana, ranked=False)
    for topic in ("past", "rivals", "roles"):
        address = f"career:0:{ana.id}:{topic}:0:citadels"
        assert "themselves" in (await cho.click(first.lobby, address, force=True)).message.text
    assert "game by game" not in (await stats(club, cho, player=ana, game="citadels")).text
    assert "Ana" not in (await press(cho, await stats(club, cho, player=ben), "Head-to-head")).text
    assert "(+79)" not in (result := await first.panel(cho)).text and "(−79)" in result.text
    assert "(+79)" in (await first.panel(ana)).text
    third = await won_by(club, monkeypatch, ben, [ana, ben])
    assert third.posts[-1].text.count("🏅") == 1


async def test_a_past_game_in_a_channel_that_one_cannot_see_stays_closed(club):
    ana, ben, cho, *_ = club.users
    room = club.server.add_channel("private")
    await (await club.game("citadels", [ana, ben], room)).play_out()
    room.deny(Permission.VIEW_CHANNEL, cho)
    await club.wait(120)
    past = await press(cho, await stats(club, cho, player=ana), "Past games")
    assert not (await press(cho, past, "Replay")).controls


@pytest.mark.parametrize(
    ("key", "heading", "event", "roles"),
    [
        ("citadels", "By character", "YouPicked", lambda event: [event.character.name]),
        pytest.param(
            "colt", "By bandit", "Joined", lambda event: event.bandits, marks=pytest.mark.slow
        ),
        pytest.param(
            "tokaido",
            "By traveller",
            "SetOut",
            lambda event: [event.traveller],
            marks=pytest.mark.slow,
        ),
    ],
)
async def test_the_record_by_role_is_that_of_the_log(club, key, heading, event, roles):
    ana = club.users[0]
    stored = await (await club.game(key, [ana], computers=2, level="easy")).play_out()
    seat, rules = stored.seat_of(ana.id), games.get(key).rules
    rows = await club.database.read(log.everything, stored.id)
    events = (each for row in rows for each in rules.load_events(row.events))
    own = (each for each in events if type(each).__name__ == event and each.seat == seat)
    taken, wins = Counter(r for each in own for r in roles(each)), stored.details.result[seat]

    shown = await press(ana, await stats(club, ana, game=key), heading)
    lines = re.findall(r"\*\*(?: ×(\d+))? · 1 game · (\d) win", shown.text)
    assert [int(times or 1) for times, _ in lines] == sorted(taken.values(), reverse=True)
    assert {won for _, won in lines} == {str(int(wins.place == 1))}
    (outcome,) = await club.database.read(standings.outcomes_of, ana.id, None)
    assert Counter(outcome.roles.split()) == Counter(r.lower() for r in taken.elements())
