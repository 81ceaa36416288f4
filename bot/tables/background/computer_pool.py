"""The processes that computer players think in. They run only while there is work."""

import asyncio
import logging
import pickle
import time
from asyncio.subprocess import Process

from bot import games
from bot.engine import FastChance, Level, Move, random_move
from bot.tables.background import processes
from bot.tables.background.due_work import Question
from bot.tables.errors import describe

logger = logging.getLogger(__name__)

HARD_SECONDS = 0.5
"""What `hard` takes for every decision. A quick answer would show that it had little choice."""
THINKING_SECONDS = 20.0
IDLE_SECONDS = 20.0


class ComputerPool:
    """`hard` gets the host's workers. The quick levels have one more, and never queue behind it."""

    def __init__(self, workers: int) -> None:
        self._hard, self._quick = _Pool(workers), _Pool(1)

    async def answer(self, table_id: int, question: Question) -> Move:
        try:
            return await (self._hard if question.level is Level.HARD else self._quick).ask(question)
        except Exception as error:
            level = question.level.value
            logger.warning("table %d: the %s player failed: %s", table_id, level, describe(error))
        return _by_rule_of_thumb(table_id, question)

    async def close_idle(self) -> None:
        """Give the memory back once nobody has asked for a while."""
        for pool in (self._hard, self._quick):
            if time.monotonic() - pool.used_at > IDLE_SECONDS:
                await pool.close()

    async def close(self) -> None:
        await self._hard.close()
        await self._quick.close()


class _Pool:
    def __init__(self, workers: int) -> None:
        self._turns = asyncio.Semaphore(workers)
        self._idle: list[Process] = []
        self.used_at = 0.0

    async def ask(self, question: Question) -> Move:
        async with self._turns:
            return await self._ask(question)

    async def _ask(self, question: Question) -> Move:
        asked = (question.game, question.level, question.view, question.decision, question.seed)
        process = self._idle.pop() if self._idle else await _start()
        assert process.stdin and process.stdout
        try:
            process.stdin.write(pickle.dumps((*asked, HARD_SECONDS)))
            async with asyncio.timeout(THINKING_SECONDS):
                move = Move.parse((await process.stdout.readline()).decode())
            if not question.decision.allows(move):
                raise ValueError("No legal move came back")
        except BaseException:
            await processes.end(process)
            raise
        self._idle.append(process)
        self.used_at = time.monotonic()
        return move

    async def close(self) -> None:
        while self._idle:
            await processes.end(self._idle.pop())


def _by_rule_of_thumb(table_id: int, question: Question) -> Move:
    """`normal` is quick enough to run here, and if even that fails the table still goes on."""
    decision, chance = question.decision, FastChance(question.seed)
    try:
        move = games.get(question.game).choose(Level.NORMAL, question.view, decision, chance)
        if not decision.allows(move):
            raise ValueError("An illegal move")
    except Exception as error:
        logger.error("table %d: the normal player failed: %s", table_id, describe(error))
        return random_move(decision, chance)
    return move


async def _start() -> Process:
    return await processes.start("computer_process")
