import asyncio
import logging

import pytest

from bot.store.errors import BadQuery, Unavailable
from bot.tables import loop
from tests.e2e.mishaps import eventually


@pytest.fixture
def quick(monkeypatch, caplog):
    caplog.set_level(logging.INFO)
    for name, seconds in {"POLL": 0.005, "STALLED": 0.06, "GIVE_UP": 0.3}.items():
        monkeypatch.setattr(loop, f"{name}_SECONDS", seconds)


@pytest.mark.parametrize("fault", ["hangs", "is refused"])
async def test_a_loop_that_gets_nowhere_says_so_and_recovers(quick, fault, caplog, expected_errors):
    mended = False

    async def sweep():
        if not mended and fault == "hangs":
            await asyncio.Event().wait()
        if not mended:
            raise Unavailable("away")

    async def logged(text):
        return text in caplog.text

    running = asyncio.create_task(loop.Loop("The baker").run(sweep, loop.Bell()))
    await eventually(lambda: logged("The baker has made no progress"))
    assert ["The baker" in each for each in loop.stalled()] == [True]
    mended = True
    await eventually(lambda: logged("The baker goes on"))
    running.cancel()
    await asyncio.wait([running])
    assert loop.stalled() == []


async def test_wrong_sql_is_not_tried_again(room):
    with pytest.raises(BadQuery):
        await loop.Loop("A loop").insist(
            lambda: room.database.write(lambda db: db.exec_driver_sql("SELECT nothing_such"))
        )
