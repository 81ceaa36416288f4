"""A release's open tables take today's rules at the first start, with nobody pressing anything."""

from bot.store import tables
from bot.store.models import RULES_OF_TABLES
from tests.releases.test_releases import release

__all__ = ["release"]


async def test_every_open_table_is_upgraded_and_keeps_its_people(release):
    club, _ = release
    stored = [await club.table(each.id) for each in await club.database.read(tables.everything)]
    assert {table.details.version for table in stored if table.open} == {RULES_OF_TABLES}
    assert all(table.people() for table in stored if table.open)
