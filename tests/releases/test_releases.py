"""Every release's database opens, its old buttons work, and its games can be finished.

`scripts/release_fixture.py` made the files here. If this fails, mend the code and not them.
"""

import gzip
import json
from pathlib import Path

import pytest

from bot.records.checking import check
from bot.records.reading import read
from bot.review import positions
from bot.sandbox import Channel, ChannelKind, Permission, Sandbox, Server, User
from bot.store import log, standings, tables, upkeep
from bot.store.models import Status
from bot.tables.background.review_process import work_out
from bot.tables.outages import DOUBT_SECONDS
from bot.tables.play import history, plans, results, reviews
from bot.tables.session import TableSession
from tests.community.hall import Hall
from tests.e2e.club import Clock, Club, Seated, keep_discord_py_settings, offered
from tests.e2e.mishaps import unsent

HERE = Path(__file__).parent
RELEASES = sorted(path.stem for path in HERE.glob("*.json"))


@pytest.fixture(params=RELEASES)
async def release(request, tmp_path, monkeypatch):
    """The bot on a release's database, in the server that it knew."""
    keep_discord_py_settings(monkeypatch)
    old = json.loads((HERE / f"{request.param}.json").read_text())
    file = tmp_path / "turnwise.db"
    file.write_bytes(gzip.decompress((HERE / f"{request.param}.db.gz").read_bytes()))
    clock = Clock()
    async with Sandbox(clock=clock, patience=30) as sandbox:
        club, world = Club(sandbox, f"sqlite:///{file}", clock), sandbox.world
        club.server = world.servers[old["server"]] = Server(world, old["server"], "Club")
        club.channel = Channel(world, old["channel"], "games", ChannelKind.TEXT, club.server)
        club.channel.register()
        club.channel.deny(Permission.ATTACH_FILES)
        for thread_id in old["threads"]:
            kind = ChannelKind.PUBLIC_THREAD
            Channel(world, thread_id, "table", kind, club.server, club.channel).register()
        club.users = [User(world, user_id, name) for name, user_id in old["users"].items()]
        world.users.update((user.id, user) for user in club.users)
        await club.start()
        yield club, old
        await club.stop()
        assert not sandbox.violations


async def press(club, message, old):
    user = next(user for user in club.users if user.name == old["user"])
    if old["values"]:
        return await user.select(message, old["custom_id"], old["values"], force=True)
    return await user.click(message, old["custom_id"], force=True)


def readable_plans(db, table_id, moment):
    session = TableSession.open(db, table_id, moment, lock=False)
    planned = [seat for seat, chair in enumerate(session.table.chairs) if chair.plan]
    return [plans.plan_of(session, seat) is not None for seat in planned]


def test_there_is_a_release():
    assert RELEASES


@pytest.mark.slow
async def test_a_releases_games_go_on_to_their_end(release):
    club, old = release
    assert not await unsent(club)
    games = []
    for each in old["playing"]:
        post = club.sandbox.channel(each["home"]).last()
        game = Seated(club, each["table"], post, club.users)
        games.append(game)
        assert set(post.pinged) & set(await game.waited_for())
        planned = await club.database.read(readable_plans, game.id, club.bot.service.moment())
        assert planned and all(planned)

        moves = (await game.stored()).moves
        panel = (await press(club, post, each["move"])).message
        assert "already settled" not in panel.text
        assert (await game.stored()).moves > moves or offered(panel, "move:")

    for each in old["others"]:
        answer = await press(club, post, each)
        assert answer.modal or "do not know that button" not in answer.message.text, each

    for game in games:
        assert (await game.play_out()).status is Status.FINISHED
        record = read((await club.database.read(history.of_table, game.id)).export().encode())
        assert positions(check(record).game, record, 0), "Review can play it again"
    assert await club.database.read(upkeep.integrity) == []
    assert len(await club.database.read(tables.everything)) >= len(games) + 2


@pytest.mark.parametrize("release", RELEASES[1:], indirect=True)
@pytest.mark.slow
async def test_a_releases_night_and_league_go_on(release):
    club, old = release
    night, league = (Hall(club, old[kind], club.channel) for kind in ("night", "league"))
    post = (await club.lobby("colt", club.users[:1])).lobby  # any message to press Play on
    for number in range(2):
        table_id = (await league.stored()).fixtures[number].table_id
        assert (await Seated(club, table_id, post, club.users).play_out()).details.result
    assert league.said("wins the league")
    assert (await league.card()).text.count("2 games") == 3
    await club.wait(DOUBT_SECONDS)  # months have passed since the release, as under a wrong date
    for user in club.users:
        await night.press(user, "in")
    assert "Signed up (3)" in (await night.card()).text


@pytest.mark.slow
async def test_a_game_that_a_release_finished_is_reviewed(release):
    club, _ = release
    listed = await club.database.read(tables.everything)
    finished = next(each for each in listed if each.status == Status.FINISHED)
    found = work_out(reviews.job(await club.database.read(history.of_table, finished.id), 0))
    assert found.decisions and not found.trouble


async def test_a_releases_outcomes_gain_their_places_and_times(release):
    club, _ = release
    checked = 0
    for user in club.users:
        for outcome in await club.database.read(standings.outcomes_of, user.id, None):
            table = await club.table(outcome.table_id)
            placed = {each.guest: each.place for each in results.places(table)}
            last = await club.database.read(log.whole, table.id, table.moves)
            assert outcome.place == placed[table.guest_number(user.id)]
            assert (outcome.players, outcome.finished_at) == (len(results.places(table)), last.at)
            own = (await user.slash(club.channel, "stats", game=table.game)).message
            roles = own.control(f"career:0:{user.id}:roles")
            assert "1 game" in (await user.click(own, roles)).message.text
            checked += 1
    assert checked
