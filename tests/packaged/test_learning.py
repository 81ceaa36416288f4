"""A game that has no coach."""

from tests.e2e.club import offered, tap
from tests.packaged.installing import install_pig


async def test_it_can_still_be_learnt_against_easy(club, site):
    install_pig(site)
    await club.restart()
    ana = club.users[0]
    panel = (await ana.slash(ana.dm, "pig learn")).message
    await club.settle()
    assert panel.control("Hint") and "🎓" not in panel.text
    while offered(panel, "move:"):
        panel = await tap(ana, panel, club.rng)
        await club.settle()
    table = await club.table(1)
    assert table.status == "finished" and not table.details.rated
    assert {chair.level for chair in table.chairs if chair.owner is None} == {"easy"}
