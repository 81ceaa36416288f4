"""`/stats`, and the ratings against openskill called directly."""

import re

import pytest
from msgspec.structs import replace
from openskill.models import BradleyTerryFull

from bot import games
from bot.store import standings
from bot.store.result_models import Rating
from bot.tables.waking_hours import DAY
from tests.e2e.pressing import confirmed, press

pytestmark = pytest.mark.usefixtures("text_only")

LAST = 99


class Ladder:
    """What the ratings should be."""

    def __init__(self, club):
        self.club, self.model, self.ratings = club, BradleyTerryFull(), {}

    def rate(self, places):
        teams = [[self.ratings.get(user) or self.model.rating()] for user in places]
        rated = self.model.rate(teams, ranks=list(places.values()))
        self.ratings |= {user: team[0] for user, team in zip(places, rated, strict=True)}

    async def check(self):
        for user in self.club.users:
            kept = await self.club.database.read(standings.ratings_of, user.id)
            found = [(each.mu, each.sigma) for each in kept.values()]
            wanted = self.ratings.get(user)
            assert found == ([pytest.approx((wanted.mu, wanted.sigma))] if wanted else [])


def score(stored, user):
    return stored.details.result[stored.seat_of(user.id)]


def places(stored, users):
    return {user: score(stored, user).place for user in users}


async def stats(club, user, channel=None, **options):
    return (await user.slash(channel or club.channel, "stats", **options)).message


def leaderboard(message):
    return [
        line.split()[:2] for line in message.text.splitlines() if re.match(r"\*\*\d+\.\*\* ", line)
    ]


async def test_results_add_up_over_games_and_restarts(club):
    ladder, users, scores = Ladder(club), club.users[:2], []
    for _ in range(2):
        table = await club.game("citadels", users)
        while waiting := await table.waited_for():
            club.clock.now += 300
            await table.take_turn(waiting[0])
        stored = await table.stored()
        ladder.rate(places(stored, users))
        scores.append(score(stored, users[0]))
        await club.restart()
        await ladder.check()

    shown = await stats(club, club.users[4], player=users[0], game="citadels")
    assert shown.ephemeral
    assert not shown.pinged
    assert f"2 games · {sum(each.place == 1 for each in scores)} win" in shown.text
    assert f"rating **{round(1500 + 30 * (ladder.ratings[users[0]].mu - 25))}?**" in shown.text
    assert f"Best score: {max(each.total for each in scores)} " in shown.text
    assert "Median time to move: 5 minutes" in shown.text
    best_first = sorted(users, key=lambda user: -ladder.ratings[user].mu)
    assert [who for _, who in leaderboard(shown)] == [user.name for user in best_first]


async def test_a_shared_win_is_rated_as_a_tie(club, monkeypatch):
    rules, ladder, users = games.get("citadels").rules, Ladder(club), club.users[:3]
    real = rules.result

    def tied(state):
        return [replace(each, place=p) for each, p in zip(real(state), (1, 3, 1), strict=True)]

    monkeypatch.setattr(rules, "result", tied)
    ladder.rate(places(await (await club.game("citadels", users)).play_out(), users))
    await ladder.check()
    shown = await stats(club, users[0])
    assert [place for place, _ in leaderboard(shown)] == ["**1.**", "**1.**", "**3.**"]


async def test_leavers_rank_last_and_a_substitute_is_not_rated(club):
    ladder, (ana, ben, cho, dee, eli, *_) = Ladder(club), club.users
    table = await club.game("citadels", [ana, ben, cho, dee])
    seat = (await table.stored()).seat_of(cho.id)
    await confirmed(cho, cho.slash(table.home, "table resign"))
    await confirmed(club.moderator, club.moderator.slash(table.home, "table replace", player=dee))
    await eli.click(table.lobby, f"take:{table.id}:{seat}", force=True)
    stored = await table.play_out()
    ladder.rate(places(stored, [ana, ben]) | {cho: LAST, dee: LAST})
    await ladder.check()
    assert "1 game · 0 wins · rating" in (await stats(club, cho)).text
    assert "Best score" not in (await stats(club, cho)).text
    assert f"not rated\nBest score: {score(stored, eli).total}" in (await stats(club, eli)).text


async def test_an_absent_player_ranks_last_and_one_with_a_stand_in_keeps_their_place(club):
    ladder, (ana, ben, cho, *_) = Ladder(club), club.users
    table = await club.game("citadels", [ana, ben, cho])
    seat = (await table.stored()).seat_of(ben.id)
    await ben.slash(table.home, "settings", away_until="9 weeks", stand_in=True)
    await club.settle()
    while waiting := await table.waited_for():
        await (club.wait(DAY + 60) if waiting == [cho] else table.take_turn(ana))
    stored = await table.stored()
    assert stored.seat_of(cho.id) is None
    ladder.rate(places(stored, [ana]) | {ben: stored.details.result[seat].place, cho: LAST})
    await ladder.check()


async def test_a_game_against_computers_alone_counts_but_is_not_rated(club):
    ana = club.users[0]
    assert "No finished game" in (await stats(club, ana)).text
    stored = await (await club.game("citadels", [ana], computers=1)).play_out()
    assert stored.status == "finished"
    await Ladder(club).check()
    shown = await press(ana, await stats(club, ana), "Citadels")
    for text in ("1 game", "not rated", "Nobody is on it yet"):
        assert text in shown.text
    assert "No finished game" in (await stats(club, ana, game="colt")).text


async def test_nothing_crosses_servers_or_shows_who_stays_off(club):
    ana, ben = club.users[:2]
    await (await club.game("citadels", [ana, ben])).play_out()
    elsewhere = await stats(club, ana, club.sandbox.add_server().add_channel("x"))
    assert "No finished game" in elsewhere.text
    assert not leaderboard(elsewhere)

    earlier = await stats(club, ben, player=ana)
    assert "Best score" in earlier.text
    await press(ana, (await ana.slash(club.channel, "settings")).message, "settings:0:switch:unr")
    for shown in (await stats(club, ben, player=ana), await press(ben, earlier, "Citadels")):
        assert "to themselves" in shown.text
        assert "Best score" not in shown.text
        assert leaderboard(shown) == [["**1.**", ben.name]]
    assert "Best score" in (await stats(club, ana)).text


async def test_a_long_leaderboard_still_shows_ones_own_place(club):
    ana = club.users[0]

    def crowd(db):
        for user_id, mu in [(ana.id, 10), *((number, 20 + number) for number in range(1, 41))]:
            standings.save_rating(db, club.server.id, "colt", Rating(user_id, mu, 5, 9))

    await club.database.write(crowd)
    board = leaderboard(await stats(club, ana, game="colt"))
    assert (len(board), board[0], board[-1]) == (21, ["**1.**", "<@40>"], ["**41.**", ana.name])


async def test_a_provisional_rating_ranks_below_the_settled_ones(club):
    ana = club.users[0]

    def crowd(db):
        for rating in (Rating(ana.id, 40, 7, 4), Rating(1, 25, 5, 5), Rating(2, 20, 5, 9)):
            standings.save_rating(db, club.server.id, "colt", rating)

    await club.database.write(crowd)
    shown = await stats(club, ana, game="colt")
    assert re.findall(r"· \*\*(\S+)\*\* ·", shown.text) == ["1500", "1350", "1950?"]
