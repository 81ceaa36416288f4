"""Who may do what."""

from pathlib import Path

from bot.store.models import Place, Status
from bot.store.notices import News
from bot.tables.accounts import people
from bot.tables.errors import Reason
from bot.tables.manage import lobby, nudging, relocating, seats, starting, votes
from bot.tables.manage.votes import Verdict
from bot.tables.rights import RIGHTS
from bot.tables.waking_hours import DAY
from tests.tables.room import denied, person

BEN, MOD = person("Ben").user_id, person("Mod").user_id


def test_the_docs_repeat_the_rights():
    docs = (Path(__file__).parents[2] / "docs" / "clocks.md").read_text()
    rows = (f"| {act} | {' | '.join(row)} |\n" for act, row in RIGHTS.items())
    assert f"|---|\n{''.join(rows)}\n" in docs


async def test_a_moderator_who_plays_or_has_played_is_only_a_player(room):
    table = await room.game("Ana Ben Mod")
    assert await table.do("Mod", votes.end) is Verdict.OPEN
    assert await table.do("Mod", votes.pause) is Verdict.OPEN
    with denied(Reason.NOT_HOST):
        await table.do("Mod", relocating.move, Place(2), None)
    await table.do("Mod", seats.resign)
    for _ in ("resigned", "deleted"):
        for action in ((votes.replace, BEN), (votes.end,), (votes.pause,), (nudging.nudge,)):
            with denied(Reason.NOT_SEATED):
                await table.do("Mod", *action)
        await room.service.change_many(people.forget, MOD)
    assert await table.holders() == {"Ana", "Ben"}


async def test_leaving_a_lobby_brings_no_moderators_rights_back(room):
    table = await room.lobby("Ana Ben Mod")
    await table.do("Mod", lobby.leave)
    for action in ((lobby.remove, 1), (lobby.cancel,), (starting.start,)):
        with denied(Reason.NOT_HOST):
            await table.do("Mod", *action)


async def test_a_moderator_clears_and_starts_a_lobby_and_nudges_and_pauses_its_game(room):
    table = await room.lobby("Ana Ben Cho")
    await table.do("Mod", lobby.remove, 0)
    assert table.sent[-1].pinged == {"Ana", "Ben"}, "who was removed, and the new host"
    await table.do("Mod", starting.start)
    assert len(await table.do("Mod", nudging.nudge)) == 2
    assert await table.do("Mod", votes.pause, 2) is Verdict.DONE
    await room.wait(2 * DAY)
    assert table.told(News.RESUMED) == [48]
    assert (await table.stored()).status is Status.PLAYING


async def test_a_moderator_cannot_take_the_seat_that_they_freed(room):
    table = await room.game()
    await table.do("Mod", votes.replace, BEN)
    take = seats.take, await table.seat("Ben"), room.service.limits
    with denied(Reason.INTERVENED):
        await table.do("Mod", *take)
    await room.service.change_many(people.forget, MOD)
    with denied(Reason.OTHER_SEAT):
        await table.do("Mod", *take)
