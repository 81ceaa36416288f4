from sqlalchemy import text

from bot.store import shards
from tests.e2e.mishaps import eventually
from tests.store.test_upkeep import may_start

HOLDERS = """
SELECT DISTINCT pid FROM pg_locks WHERE locktype = 'advisory'
AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""


async def test_shards_are_taken_again_after_the_connection_is_cut(
    connect, postgres_url, monkeypatch
):
    monkeypatch.setattr(shards, "RETAKE_SECONDS", 0.02)
    first, second = connect(postgres_url), connect(postgres_url)

    def holders(db):
        return set(db.scalars(text(HOLDERS)))

    async with shards.sole_use(first, [0]):
        (cut,) = await second.read(holders)
        await second.write(lambda db: db.execute(text(f"SELECT pg_terminate_backend({cut})")))

        async def taken_again():
            return await second.read(holders) - {cut}

        await eventually(taken_again)
        assert not await may_start(second, [0])
