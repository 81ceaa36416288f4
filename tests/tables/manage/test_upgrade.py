"""Tables that the first release left open."""

import json

from sqlalchemy import text

from bot.store.models import Pace
from bot.store.notices import News
from bot.tables.manage.votes import Verdict
from bot.tables.waking_hours import DAY


async def as_released(room, table, **details):
    """Write a table as that release did, and make it due as the migration does."""

    def rewrite(db):
        old = json.loads(db.scalar(text("SELECT details FROM tables"))) | details
        del old["version"], old["opened_at"]
        for guest in old["guests"]:
            del guest["sat"]
        saved = {"details": json.dumps(old).encode()}
        db.execute(text("UPDATE tables SET details = :details, due_at = 1"), saved)

    await room.database.write(rewrite)
    await room.settle()


async def test_a_pause_with_no_end_gets_thirty_days(room):
    table = await room.game()
    await as_released(room, table, paused=True)
    await room.wait(30 * DAY)
    assert (table.told(News.PAUSED), table.told(News.RESUMED)) == ([0], [30 * 24])
    assert await table.holders() == {"Ana", "Ben"}


async def test_an_open_vote_keeps_its_answers_and_asks_whoever_was_not_asked(room):
    table = await room.game("Ana Ben Cho Dee", pace=Pace.NONE)
    vote = {"number": 1, "motion": "end", "value": "", "opened_at": room.now}
    await as_released(room, table, votes=[vote | {"agreed": [0, 1], "asleep": [3]}], votes_opened=1)
    assert table.sent[-1].pinged == {"Dee"}
    await room.wait(3 * DAY)
    assert await table.vote("Cho", True) is Verdict.OPEN
    assert await table.vote("Dee", True) is Verdict.DONE
