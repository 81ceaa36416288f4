"""Whole games through simcord, a simulator that we did not write."""

import itertools
import random
from contextlib import asynccontextmanager

import pytest
import simcord

from bot import app, games, locales
from bot.config import Config, Limits
from bot.engine import FastChance, Level, fill
from bot.sandbox.components import controls
from bot.store import tables, upkeep
from bot.store.database import Database
from tests.e2e.club import NAMES, QUICK, Clock


class Simulated:
    """The one place that knows simcord."""

    def __init__(self, env, database, clock):
        self.env, self.database, self.clock = env, database, clock
        guild = env.create_guild("Club")
        self.channel = guild.create_text_channel("games")
        self.users = [env.create_user(name) for name in NAMES[:3]]
        self.members = {user.id: guild.add_member(user) for user in self.users}

    async def begin(self, key, **options):
        host, *others = self.members.values()
        await host.slash(self.channel, f"{key} new", players=3, **QUICK.get(key, {}), **options)
        for member in others:
            joined = await member.click(self.channel.history()[0], custom_id="join:1")
            assert joined.ephemeral
        return self.channel.threads[0]

    async def table(self):
        return await self.database.read(tables.load, 1)


@pytest.fixture
def simulation(sqlite_url, monkeypatch):
    """simcord has to be entered and left in one task, which a fixture is not."""
    return _simulation(sqlite_url, monkeypatch)


@asynccontextmanager
async def _simulation(sqlite_url, monkeypatch):
    database, clock = Database(sqlite_url), Clock()
    await upkeep.migrate(database)
    bot = app.build(Config(limits=Limits(presses_per_second=10_000)), database, clock)
    running = simcord.run(bot, shard_count=1, settle_timeout=60)
    env = running._env
    settle = env._settle_internal
    monkeypatch.setattr(env, "_settle_internal", lambda **kw: settle(**kw | {"idle": 0.001}))
    for bell in (bot.service.mail, bot.service.work, bot.activities.mail, bot.activities.work):
        monkeypatch.setattr(
            bell, "wait", lambda s, wait=bell.wait: env.external_wait(wait(s), reason="idle")
        )
    monkeypatch.setattr("bot.chat.delivery.pacer.Pacer.wait", _no_wait)
    # simcord sits out any timer that is shorter than its patience.
    monkeypatch.setattr("bot.chat.messages.pictures.IDLE_SECONDS", 3600)
    async with running:
        yield Simulated(env, database, clock)
    await database.close()


async def _no_wait(self):
    """simcord's clock stands still, so a second's budget would never come back."""


@pytest.mark.parametrize("key", games.FOLDERS)
@pytest.mark.slow
async def test_a_whole_game_by_slash_commands_typed_in_every_language(simulation, key):
    async with simulation as simulated:
        await _type_a_game(simulated, key)


@pytest.mark.parametrize(
    "cast",
    [
        "devious-dignitaries",
        *(
            pytest.param(cast, marks=pytest.mark.slow)
            for cast in ("cunning-agents", "tenacious-delegates")
        ),
    ],
)
@pytest.mark.slow
async def test_a_whole_game_of_citadels_2016_by_slash_commands(simulation, cast):
    async with simulation as simulated:
        await _type_a_game(simulated, "citadels", cast=cast)


async def test_a_whole_game_from_dms(simulation):
    async with simulation as simulated:
        await _play_from_dms(simulated)


async def _type_a_game(simulated, key, **chosen):
    game, chance, thread = games.get(key), FastChance(1), await simulated.begin(key, **chosen)
    options = {c.name: c.parameters for c in simulated.env.bot.tree.get_command(key).commands}
    languages = itertools.cycle(locales.languages())
    while (table := await simulated.table()).status == "playing":
        state = game.rules.load(table.snapshot)
        decision = game.rules.decisions(state)[0]
        view = game.rules.view(state, decision.seat)
        move = game.choose(Level.NORMAL, view, decision, chance)
        member, typed = simulated.members[table.holder(decision.seat).user_id], {}
        # A move without a command of its own, or whose command takes nothing, goes by `do`.
        has_command = move.verb in options and bool(options[move.verb] or not move.args)
        command = move.verb if has_command else "do"
        if move.args or not has_command:
            option = options[command][0].display_name
            words = game.presenter.wording.vocabulary(view, move.verb, game.voice(next(languages)))
            names = [table.holder(seat).name for seat in range(3)]
            spelt = [*[move.verb] * (not has_command), *(words[each] for each in move.args)]
            typed[option] = fill(" ".join(spelt), names).upper()
            if table.moves % 5 == 0:
                offered = await member.autocomplete(thread, f"{key} {command}", option, "")
                assert offered, move
        simulated.clock.now += 9
        result = await member.slash(thread, f"{key} {command}", **typed)
        assert result.ephemeral
        assert (await simulated.table()).moves > table.moves, (move, typed, result.response)
    assert table.status == "finished"
    assert "rematch:1" in str([each.to_dict() for each in thread.last_message.components])


async def _play_from_dms(simulated):
    key, rng = next(iter(games.FOLDERS)), random.Random(1)
    thread = await simulated.begin(key)
    first = (await simulated.table()).waited_for()[0]
    for member in simulated.members.values():
        panel = (await member.click(thread.last_message, custom_id="play:1")).response
        panel = (await member.click(panel, custom_id="more:1")).response
        await member.click(panel, custom_id="dms:1:on")
    users = {user.id: user for user in simulated.users}
    opener = users[(await simulated.table()).holder(first).user_id]
    panel = (await opener.slash("play")).response
    while (table := await simulated.table()).status == "playing":
        user = users[table.holder(table.waited_for()[0]).user_id]
        if user is not opener:
            panel, opener = user.dm_channel.last_message, user
        laid = [each if isinstance(each, dict) else each.to_dict() for each in panel.components]
        control = rng.choice([c for c in controls(laid) if c.custom_id.startswith("move:")])
        if control.is_button:
            result = await user.click(panel, custom_id=control.custom_id)
        else:
            picks = rng.sample(control.options, max(1, control.min_values))
            result = await user.select(panel, [p.value for p in picks], custom_id=control.custom_id)
        assert result.acknowledged
        panel = result.response
        assert panel.channel_id == user.dm_channel.id
    assert table.status == "finished"
