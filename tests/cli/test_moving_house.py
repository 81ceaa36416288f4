"""A game in mid-play, taken through a backup and a move to the other kind of database."""

import asyncio
import json
from pathlib import Path

import pytest

from tests.cli.running import output_of, refusal_of


@pytest.mark.slow
async def test_a_backup_plays_on_in_postgres_and_exports(club, text_only, postgres_url):
    def use(url):
        club.database_url = url
        Path("config.toml").write_text(f"database.url = '{url}'")

    ana = club.sandbox.add_user("Ana")
    table = await club.game("colt", [ana], computers=2)
    for _ in range(3):
        await club.settle()
        await table.take_turn(ana)
    await club.settle()
    before = await table.stored()
    assert "Only a finished game" in await asyncio.to_thread(refusal_of, "export", table.id)

    await asyncio.to_thread(output_of, "backup", "backup.db")
    await club.stop()
    use("sqlite:///backup.db")
    await asyncio.to_thread(output_of, "copy-db", postgres_url)
    use(postgres_url)
    await club.start()

    assert (await table.stored()).snapshot == before.snapshot
    await table.play_out()
    exported = await asyncio.to_thread(output_of, "export", table.id)
    replayed = json.loads(output_of("replay", "-", "--json", stdin=exported))
    assert replayed["checked"] and replayed["moves"] == (await table.stored()).moves > before.moves
    assert str(ana.id) not in exported and "Ana" not in exported
