"""One player tries anything at any time against another, who only sleeps and moves in time."""

import asyncio
import shutil
from contextlib import suppress
from itertools import count

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from bot.store import tables
from bot.store.database import Database
from bot.store.models import Pace, Place, Status
from bot.store.notices import News
from bot.tables import clocks, numbering
from bot.tables.accounts import people
from bot.tables.errors import Denied
from bot.tables.manage import claims, lobby, nudging, relocating, seats, starting, votes
from bot.tables.waking_hours import DAY, HOUR, MINUTE
from tests.tables.room import NOON, Room, person

ANA, BEN = person("Ana").user_id, person("Ben").user_id
NIGHT = (23, 8)
BOUND_DAYS = {Pace.DAILY: (4, 46, 77), Pace.RELAXED: (10, 52, 83), Pace.NONE: (31, 45, 75)}
"""As in docs/clocks.md: with quiet hours, with days away too, and with pauses too."""
MOST_PINGS_A_DAY = 30


def answer_by_count(session, caller, count, agrees):
    numbers = {numbering.count(vote.number): vote.number for vote in session.details.votes}
    return votes.answer(session, caller, numbers.get(count, 0), agrees)


COMMANDS = st.one_of(
    st.sampled_from([(votes.end,), (votes.resume,), (nudging.nudge,), (claims.claim,)]),
    st.just((votes.replace, BEN)),
    st.tuples(st.just(votes.pause), st.sampled_from([1, 29, 30])),
    st.tuples(st.just(votes.change_pace), st.sampled_from(Pace)),
    st.tuples(st.just(answer_by_count), st.integers(1, 4), st.booleans()),
)
HOURS = st.sampled_from([0.1, 3, 11, 24, 49, 100, 400])
TRICKS = ("sleep", "away", "stand in", "resign", "pause", "move", "propose")


class Duel(RuleBasedStateMachine):
    """Ana is hostile. Ben knows of a turn only by its ping, and moves at the last minute."""

    def __init__(self, file):
        super().__init__()
        self.runner = asyncio.Runner()
        self.room = Room(Database(f"sqlite:///{file}"))
        self.table = self.turn = self.ben_moves_at = None
        self.read, self.channels, self.was_away = 0, count(2), False

    @initialize(
        pace=st.sampled_from(list(BOUND_DAYS)),
        switch_to=st.none() | st.sampled_from(Pace),
        moderator=st.booleans(),
        refuses=st.booleans(),
    )
    def sit_down(self, pace, switch_to, moderator, refuses):
        async def sit_down():
            await self.room.start()
            await self.room.set_habits("Ben", quiet=(NIGHT[0] * 60, NIGHT[1] * 60))
            self.table = await self.room.lobby(pace=pace, options={"rounds": 5})
            await self.ana(lobby.arrange, pace=switch_to)
            await self.ana(starting.start)
            if switch_to not in (None, pace):
                assert self.stored.status is Status.LOBBY
                await self.wait(DAY)
                await self.ana(lobby.arrange, pace=pace if switch_to is Pace.LIVE else None)
                await self.ana(starting.start)
            assert self.stored.status is Status.PLAYING

        self.moderator, self.refuses = moderator, refuses
        self.runner.run(sit_down())

    async def ana(self, action, *args, **more):
        with suppress(Denied):
            await self.table.do("Ana", action, *args, moderator=self.moderator, **more)
        await self.watch()

    async def habits(self, **habits):
        self.was_away |= habits.get("away_until", 0) > 0
        await self.room.set_habits("Ana", **habits)
        await self.watch()

    async def wait(self, seconds):
        room, end = self.room, self.room.now + seconds
        while room.now < end and self.stored.open:
            due = await room.database.write(tables.next_due)
            await room.wait(max(1, min(end, due or end, self.ben_moves_at or end) - room.now))
            await self.watch()

    async def watch(self):
        """Ben reads his pings and does what is due. Then Ana's turn is held against the bound."""
        table, now = self.table, self.room.now
        self.stored = await table.stored()
        while new := table.sent[self.read :]:
            self.read = len(table.sent)
            if mine := [sent for sent in new if "Ben" in sent.pinged]:
                await self.ben_reads({news for sent in mine for news in sent.news})
        if self.ben_moves_at and self.ben_moves_at <= now:
            self.ben_moves_at = None
            if (await table.seen_by("Ben")).decision:
                await table.move("Ben")
            await self.watch()
        self.check_turn()

    async def ben_reads(self, news):
        stored, now = await self.table.stored(), self.room.now
        if News.OVERDUE in news:
            with suppress(Denied):
                await self.table.do("Ben", votes.replace, ANA)
        for vote in stored.details.votes if self.refuses and News.PROPOSED in news else ():
            with suppress(Denied):
                await self.table.do("Ben", votes.answer, vote.number, False)
        self.stored = stored = await self.table.stored()
        seat = stored.seat_of(BEN)
        if stored.moving and seat is not None and stored.chairs[seat].asked:
            deadline = clocks.deadline(stored, seat, now)
            self.ben_moves_at = deadline - MINUTE if deadline else self.ben_moves_at or now + DAY

    def check_turn(self):
        stored, now = self.stored, self.room.now
        assert stored.status is Status.LOBBY or not stored.details.ready, "live without Ben's word"
        open_turns = (c.turn for c in stored.chairs if c.asked and c.owner == 0)
        turn = next(open_turns, None), stored.details.pace
        if self.turn and self.turn[0]:
            began = (self.began - NOON) / HOUR
            paused = any(hour >= began - 0.01 for hour in self.table.told(News.PAUSED))
            bound = BOUND_DAYS[self.turn[1]][2 if paused or self.paused else self.was_away]
            assert now - self.began <= bound * DAY
        if turn != self.turn:
            self.turn, self.began, self.paused = turn, now, stored.details.paused

    @rule(command=COMMANDS)
    def command(self, command):
        self.runner.run(self.ana(*command))

    @precondition(lambda self: self.stored.moving and self.turn[0])
    @rule()
    def make_a_move(self):
        async def move():
            if (await self.table.seen_by("Ana")).decision:
                await self.table.move("Ana")
            await self.watch()

        self.runner.run(move())

    @rule(hours=HOURS)
    def let_time_pass(self, hours):
        self.runner.run(self.wait(hours * HOUR))

    @rule(
        trick=st.sampled_from(TRICKS),
        times=st.sampled_from([1, 10]),
        hours=st.sampled_from([0.1, 12, 23, 71]),
    )
    def keep_up(self, trick, times, hours):
        async def keep_up():
            for _ in range(times):
                await self.trick(trick)
                await self.wait(hours * HOUR)

        self.runner.run(keep_up())

    async def trick(self, name):
        now = self.room.now
        match name:
            case "sleep":
                minute = int(now % DAY // MINUTE)
                await self.habits(quiet=(minute, (minute + 16 * 60) % (24 * 60)))
            case "away":
                await self.habits(away_until=now + 9 * DAY, stand_in=False)
            case "stand in":
                await self.habits(away_until=now + DAY, stand_in=True)
                await self.habits(away_until=0)
            case "resign":
                await self.ana(seats.resign)
                await self.ana(votes.replace, BEN)
                await self.ana(votes.end)
                for seat in (0, 1):
                    await self.ana(seats.take, seat, self.room.service.limits)
            case "pause":
                await self.ana(votes.pause)
            case "move":
                await self.ana(relocating.move, Place(next(self.channels)), None)
            case "propose":
                await self.ana(votes.end)
                await self.ana(votes.answer, self.stored.details.votes_opened, False)

    @precondition(lambda self: self.stored.moves > 6)
    @rule()
    def delete_her_data(self):
        async def delete():
            await self.room.service.change_many(people.forget, ANA)
            await self.room.settle()
            await self.ana(votes.end)

        self.runner.run(delete())

    @invariant()
    def ben_keeps_his_seat_his_game_and_his_sleep(self):
        stored, pings = self.stored, self.table.pings("Ben")
        assert stored.status is not Status.ABANDONED
        assert not stored.chairs[stored.seat_of(BEN)].misses
        assert not [hour for hour in pings if not NIGHT[1] <= (12 + hour) % 24 < NIGHT[0]]
        assert all(b - a >= 24 for a, b in zip(pings, pings[MOST_PINGS_A_DAY:], strict=False))

    def teardown(self):
        """Ana proposes the worst and waits. Her open turn has to end by itself."""

        async def see_it_out():
            try:
                if self.turn is None:
                    return
                self.refuses = False
                await self.habits(away_until=self.room.now + 9 * DAY, stand_in=False)
                await self.wait(5 * DAY)
                for command in ((votes.end,), (votes.change_pace, Pace.LIVE), (votes.replace, BEN)):
                    await self.ana(*command)
                turn = self.turn
                while turn[0] and self.turn == turn:
                    await self.wait(5 * DAY)
                self.ben_keeps_his_seat_his_game_and_his_sleep()
            finally:
                await self.room.database.close()

        with self.runner:
            self.runner.run(see_it_out())


@pytest.mark.parametrize("examples", [4, pytest.param(80, marks=pytest.mark.slow)])
def test_a_hostile_player_cannot_spoil_the_game(migrated_file, tmp_path, bids, examples):
    files = (shutil.copy(migrated_file, tmp_path / f"{number}.db") for number in count())
    run_state_machine_as_test(
        seed(examples)(lambda: Duel(next(files))),
        settings=settings(
            max_examples=examples,
            stateful_step_count=12,
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
