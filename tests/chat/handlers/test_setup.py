"""`/setup`: a server's settings, what they do to new tables, and the check of permissions."""

import pytest

from bot import games
from bot.chat.ui import permissions
from bot.sandbox import Permission, Refused
from bot.store import settings
from bot.store.settings_models import Server
from tests.e2e.pressing import choose, press


async def setup(club, channel=None):
    return (await club.moderator.slash(channel or club.channel, "setup")).message


async def stored(club):
    return await club.database.read(settings.server, club.server.id)


async def test_every_control_needs_manage_server(club):
    mod = club.moderator
    for user, channel in ((club.users[0], club.channel), (mod, mod.dm)):
        with pytest.raises(Refused):
            await user.slash(channel, "setup")
    sheets = [await setup(club), await press(mod, await setup(club), "Citadels")]
    assert sheets[0].ephemeral
    mod.permissions = Permission.MEMBER | Permission.MANAGE_MESSAGES
    for sheet in sheets:
        for control in sheet.controls:
            values = [option.value for option in control.options[:1]]
            if control.is_button:
                answer = await mod.click(sheet, control)
            else:
                answer = await mod.select(sheet, control, values)
            assert "Only someone with **Manage Server**" in answer.message.text
    assert await stored(club) == Server(club.server.id)


async def test_new_tables_follow_the_settings_and_other_servers_do_not(club, text_only):
    mod, (ana, ben, *_) = club.moderator, club.users
    role, shown = club.server.add_role("Gamers", ben), await setup(club)
    await choose(mod, shown, "setup:0:role", role)
    await choose(mod, shown, "setup:0:pace", "relaxed")
    await choose(mod, shown, "setup:0:language", "ja")
    await choose(mod, shown, "setup:0:away", "30")
    await press(mod, shown, "A thread for each game: on")
    await press(mod, shown, "Citadels")
    await choose(mod, shown, "setup:0:game:citadels:set:target_districts", "target_districts=6")
    await choose(mod, shown, "Switch an option", "kings_power=False")
    await club.restart()

    table = await club.lobby("citadels", [ana], players=2)
    assert ben in table.lobby.pinged
    await press(ben, table.lobby, "join:")
    await club.settle()
    details = (await table.stored()).details
    assert (details.pace, details.language, details.away_days) == ("relaxed", "ja", 30)
    assert (details.options["target_districts"], details.options["kings_power"]) == (6, False)
    assert not club.channel.threads
    away = await press(ana, (await ana.slash(club.channel, "settings")).message, "Set days away")
    assert "for 30 days" in away.text

    elsewhere = await club.lobby("citadels", [ana], club.sandbox.add_server().add_channel("x"))
    details = (await elsewhere.stored()).details
    assert (details.pace, details.language, details.options) == ("daily", "en", {})


async def test_games_start_only_in_the_chosen_channels(club):
    mod, ana, other = club.moderator, club.users[0], club.server.add_channel("other")
    shown = await choose(mod, await setup(club), "setup:0:channels", other)
    assert f"only in <#{other.id}>" in (await ana.slash(club.channel, "colt new")).message.text
    assert "You have a seat" in (await ana.slash(other, "colt new")).message.text
    other.delete()
    assert "chosen for games is gone" in (await press(mod, shown, "Check again")).text
    await press(mod, shown, "Allow any channel")
    assert "You have a seat" in (await ana.slash(club.channel, "colt new")).message.text


async def test_every_option_of_every_game_can_be_a_default_and_be_reset(club):
    mod = club.moderator
    for game in games.every():
        shown = await press(mod, await setup(club), f"setup:0:game:{game.key}")
        wanted = {o.key: next(v for v in o.values if v != o.default) for o in game.rules.options}
        kept = {}
        # Options that only apply beside another one come last, and may put earlier ones out.
        at_once = [key for key in reversed(wanted) if game.rules.applies(key, {}, None)]
        for key in dict.fromkeys([*at_once, *wanted]):
            pick = f"{key}={wanted[key]}"
            menu = next(c for c in shown.controls if pick in [o.value for o in c.options])
            await mod.select(shown, menu, pick)
            kept = game.rules.amended(kept, {key: wanted[key]})
            assert (await stored(club)).options[game.key] == kept
        assert kept == {k: v for k, v in wanted.items() if game.rules.applies(k, wanted, None)}
        assert ("3, 4, 5, or 6 players only" in shown.text) == (game.key == "colt")
        for name, preset in game.rules.presets.items():
            await press(mod, shown, "Use the game's own defaults")
            await choose(mod, shown, "Switch an option", name)
            assert (await stored(club)).options[game.key] == preset
        await press(mod, shown, "Use the game's own defaults")
        assert not (await stored(club)).options[game.key]


async def test_the_check_names_each_missing_permission_here_and_in_chosen_channels(club):
    mod, other = club.moderator, club.server.add_channel("other")
    shown = await choose(mod, await setup(club), "setup:0:channels", club.channel, other)
    assert f"all that I need in <#{club.channel.id}> and <#{other.id}>" in shown.text
    for channel in (club.channel, other):
        for name, label in permissions.NAMES.items():
            channel.deny(Permission[name.upper()])
            lines = (await press(mod, shown, "Check again")).text.splitlines()
            (line,) = [line for line in lines if f"<#{channel.id}>" in line]
            assert f"**{label}**" in line
            assert line.startswith("❌") == (name in ("view_channel", "send_messages"))
            channel.allow(Permission[name.upper()])
    other.deny(Permission.CREATE_PUBLIC_THREADS)
    assert "I lack" not in (await press(mod, shown, "A thread for each game: on")).text


async def test_the_check_says_when_the_role_cannot_be_pinged(club):
    mod, role = club.moderator, club.server.add_role("Quiet", mentionable=False)
    shown = await choose(mod, await setup(club), "setup:0:role", role)
    assert f"I cannot ping <@&{role.id}>" in shown.text
    club.channel.allow(Permission.MENTION_EVERYONE)
    assert "cannot ping" not in (await press(mod, shown, "Check again")).text
    await press(mod, shown, "Ping no role")
    assert (await stored(club)).role_id is None


async def test_made_up_values_change_nothing(club):
    shown, foreign = await setup(club), club.sandbox.add_server().add_channel("theirs")
    for menu, value in [
        ("channels", str(foreign.id)),
        ("role", str(club.server.id)),
        ("pace", "fast"),
        ("language", "xx"),
        ("away", "100000"),
        ("game:chess", "x"),
        ("game:citadels:set", "target_districts=99"),
    ]:
        answer = await club.moderator.select(shown, f"setup:0:{menu}", [value], force=True)
        assert "do not know" in answer.message.text
    assert await stored(club) == Server(club.server.id)
