"""Packaged games with the real bot: playing them, choosing them, and losing them for a while."""

import logging

import pytest

from bot import games
from bot.config import GamesConfig
from bot.sandbox import Refused
from bot.store.models import Status
from bot.tables.accounts import people
from bot.tables.waking_hours import DAY
from tests.community.hall import new_league
from tests.e2e import club as club_module
from tests.e2e.pressing import choose, confirmed
from tests.packaged.installing import install_pig


def commands(club):
    return {command["name"] for command in club.sandbox.commands}


async def test_the_least_game_is_played_to_its_end_against_hard(club, site, caplog):
    chatty = "type(GAME.policy.computer).stage = lambda *given: print('hold') or 0"
    install_pig(site, then=chatty)
    await club.restart()
    ana = club.users[0]
    table = await club.game("pig", [ana], computers=1, level="hard")
    before = (await table.stored()).moves
    await ana.slash(table.home, "pig do", action="Roll")
    assert (await table.stored()).moves > before
    assert "At risk" in (await table.panel(ana)).text
    assert (await table.play_out()).status is Status.FINISHED
    assert "Pig · table 1" in table.posts[-1].text
    assert "no rulebook" in (await ana.slash(club.channel, "rules", game="pig")).message.text
    assert "Pig" in (await ana.slash(club.channel, "stats")).message.text
    assert "player failed" not in caplog.text
    assert not any(line.strip() == "-#" for post in table.posts for line in post.text.splitlines())


async def test_every_button_answers_for_the_least_game(club, site):
    """It lacks every optional part, and an error that is logged fails the test."""
    install_pig(site)
    await club.restart()
    table, pressed = await club.game("pig", club.users[:2]), set()
    [user] = await table.waited_for()
    await table.allow_hints()

    async def press_all(message, stage):
        for control in list(message.controls):
            kind = control.custom_id.partition(":")[0]
            if control.is_button and kind != "move" and (stage, kind) not in pressed:
                pressed.add((stage, kind))
                answer = await user.click(message, control, force=True)
                assert not answer.unanswered
                if answer.reply:
                    await press_all(answer.message, stage)

    for stage in ("playing", "over"):
        await press_all(await table.panel(user), stage)
        await press_all(table.posts[-1], stage)
        await table.play_out()
    assert {"board", "log", "hint", "rules", "replay", "export"} <= {kind for _, kind in pressed}


async def test_the_example_has_its_commands_options_and_picture(club, site):
    site.install_example()
    await club.restart()
    ana, ben = club.users[:2]
    table = await club.game("bids", [ana, ben], rounds=4)
    [card, *others] = (await ana.autocomplete(table.home, "bids bid", "card", "")).choices
    assert len(others) == 3
    answer = await ana.slash(table.home, "bids bid", card=card.value)
    assert answer.message.pictures and await table.waited_for() == [ben]


async def test_a_game_written_against_the_first_release_runs_as_a_package(club, site, caplog):
    site.install("released", {"bids": "tests.example_game:GAME"})
    await club.restart()
    table = await club.game("bids", club.users[:1], computers=1, level="hard")
    assert (await table.play_out()).status is Status.FINISHED
    assert "player failed" not in caplog.text


async def test_a_faulty_package_is_logged_and_the_bot_starts_without_it(club, site, caplog):
    install_pig(site, then="1 / 0", name="faulty")
    await club.restart()
    assert "pig of the package faulty 1.0 is left out" in caplog.text
    assert "pig" not in commands(club) and "colt" in commands(club)


async def test_tables_wait_for_an_uninstalled_game_and_go_on_when_it_is_back(club, site, caplog):
    install_pig(site, name="farm")
    await club.restart()
    ana, ben, cho = club.users[:3]
    table, lobby = await club.game("pig", [ana, ben]), await club.lobby("pig", [cho])
    before, [mover] = await table.stored(), await table.waited_for()
    site.uninstall("farm")
    with caplog.at_level(logging.WARNING):
        await club.restart()
    assert "pig is not installed. Its open tables (2)" in caplog.text
    assert "pig" not in commands(club)
    assert "goes on when the game is back" in (await table.panel(mover)).text
    assert "pig · table 1" in str((await ana.slash(club.channel, "games")).message.controls)
    kept = await club.database.read(people.kept_about, club.bot.service.moment(), ana.id)
    assert list(kept["tables"]) == [str(table.id)]
    await club.wait(40 * DAY)
    await club.restart()
    install_pig(site, name="farm")
    await club.restart()
    await club.wait(DAY / 2)
    after = await table.stored()
    assert (after.snapshot, after.moves) == (before.snapshot, before.moves)
    assert (await lobby.stored()).status is Status.LOBBY
    await club.wait(DAY)
    assert (await table.stored()).moves > before.moves, "Its clock runs again, unprompted"
    assert (await table.play_out()).status is Status.FINISHED


async def test_a_table_without_its_game_can_be_ended_and_its_players_forgotten(club, site):
    install_pig(site, name="farm")
    await club.restart()
    ana, ben = club.users[:2]
    table = await club.game("pig", [ana, ben])
    site.uninstall("farm")
    await club.restart()
    await club.bot.service.change_many(people.forget, ana.id)
    await club.settle()
    assert ana.id not in [guest.user_id for guest in (await table.stored()).details.guests]
    await ben.slash(table.home, "table end")
    assert (await table.stored()).status is Status.PLAYING
    await confirmed(club.moderator, club.moderator.slash(table.home, "table end"))
    assert (await table.stored()).status is Status.ABANDONED


async def test_a_host_chooses_the_games_and_open_tables_go_on(club, site, text_only, monkeypatch):
    table = await club.game("colt", club.users[:3])
    config = club_module.Config
    only = GamesConfig(["tokaido"])
    monkeypatch.setattr(club_module, "Config", lambda *given: config(*given, games=only))
    await club.restart()
    assert commands(club) & {*games.FOLDERS} == {"tokaido"}
    assert "colt" not in (await club.users[5].slash(club.channel, "rules")).message.text
    await table.take_turn((await table.waited_for())[0])
    assert (await table.stored()).moves > 0


async def test_a_server_chooses_its_games(club, site):
    ana, setup = club.users[0], (await club.moderator.slash(club.channel, "setup")).message
    setup = await choose(club.moderator, setup, "setup:0:games", "colt")
    assert "not offered" in (await ana.slash(club.channel, "tokaido new")).message.text
    assert (await club.lobby("colt", [ana])).id == 1
    with pytest.raises(Refused):
        await choose(club.moderator, setup, "setup:0:games")
    forged = await club.moderator.select(setup, "setup:0:games", ["chess"], force=True)
    assert "do not know that button" in forged.message.text
    install_pig(site)
    await club.restart()
    assert (await club.lobby("pig", [ana])).id == 2


async def test_the_shared_screens_hold_as_many_games_as_may_be_installed(club, site):
    for number in range(23):
        install_pig(site, f"pig-{number:016}", "Pig.options = (Option('pass', False),)")
    assert len(games.installed()) == 25 and "room for 25" in str(games.rejected()[0])
    await club.restart()
    user, key = club.moderator, games.installed()[-1]
    for command in ("rules", "stats", "games", "setup"):
        shown = (await user.slash(club.channel, command)).message
        assert "went wrong" not in shown.text
    [menu] = [each for each in shown.controls if each.custom_id == "setup:0:game"]
    options = (await user.select(shown, menu, [key])).message
    assert "Pass: on" in (await choose(user, options, f"setup:0:game:{key}:set", "pass=True")).text
    lobby = await club.lobby(key, [user], **{"pass": False})
    assert (await lobby.stored()).details.options == {"pass": False}


async def test_a_league_waits_for_an_uninstalled_game_and_goes_on_when_it_is_back(club, site):
    install_pig(site, name="farm")
    await club.restart()
    ana, ben, cho = club.users[:3]
    hall = await new_league(
        club, ana, [ana, ben, cho], begin=False, game="pig", options="", start_date="in 2 hours"
    )
    site.uninstall("farm")
    await club.restart()
    assert "removed this game" in (await hall.press(ben, "out")).text
    await cho.click(await hall.card(), "data:0:delete", force=True)
    await club.wait(DAY / 6)
    install_pig(site, name="farm")
    await club.restart()
    await club.wait(DAY / 24)
    (table,) = await hall.tables()
    assert set(table.users) == {ana, ben} and "Cho" not in (await hall.card()).text
    await table.play_out()
    assert "Games played: 1 of 3" in (await hall.card()).text


async def test_a_moderator_who_plays_cannot_end_a_table_while_its_game_is_away(club, site):
    install_pig(site, name="farm")
    await club.restart()
    ana, loser = club.users[0], club.sandbox.add_user("Zoe", permissions=club.moderator.permissions)
    table = await club.game("pig", [ana, loser])
    before = await table.stored()
    site.uninstall("farm")
    await club.restart()
    await loser.click(table.posts[-1], f"confirm:{table.id}:end", force=True)
    assert (await table.stored()).status is Status.PLAYING
    await club.moderator.click(table.posts[-1], f"confirm:{table.id}:end", force=True)
    await club.settle()
    after = await table.stored()
    assert (after.status, after.snapshot) == (Status.ABANDONED, before.snapshot)
    install_pig(site, name="farm")  # without which no message of its can be worded
    await club.restart(down_for=DAY)
    assert set(table.posts[-1].pinged) == {ana, loser}
