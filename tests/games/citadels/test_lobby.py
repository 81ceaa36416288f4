"""Choosing an edition and a cast in the lobby."""

from bot.games.citadels.rules.game import RULES
from tests.e2e.club import offered


def entries(seated):
    return " | ".join(option.label for option in seated.lobby.control("option:").options)


async def choose(seated, key, value):
    host, menu = seated.users[0], seated.lobby.control("option:")
    values = (await host.select(seated.lobby, menu, [key])).message
    answer = await host.select(values, offered(values, "option:")[0], [f"{key}={value}"])
    await seated.club.settle()
    return answer.message.text


async def test_the_lobby_offers_the_options_of_its_edition_and_shows_the_cast(club):
    seated = await club.lobby("citadels", club.users[:1], computers=3, allow_duplicates=True)
    assert (
        "For 2 to 7 players" in seated.lobby.text and "Districts to finish: 8" in seated.lobby.text
    )
    assert "King's power" in entries(seated) and "Cast" not in entries(seated)

    await choose(seated, "edition", "2016")
    await choose(seated, "cast", "cunning-agents")
    assert "Rank 9" in entries(seated) and "King's power" not in entries(seated)
    for shown in ("For 2 to 8 players", "Districts to finish: 7", "Blackmailer", "Secret Vault"):
        assert shown in seated.lobby.text
    assert "Duplicate" not in seated.lobby.text

    await seated.users[0].click(seated.lobby, seated.lobby.control("start:"))
    table = RULES.load((await seated.stored()).snapshot).table
    assert (table.cast[0].key, table.settings.target_districts) == ("witch", 7)


async def test_a_cast_alone_means_2016_and_three_players_build_eight(club):
    seated = await club.lobby("citadels", club.users[:1], cast="devious-dignitaries", players=3)
    for shown in ("Edition: 2016", "Districts to finish: 8", "Artist"):
        assert shown in seated.lobby.text
    assert "Queen" not in seated.lobby.text and "Rank 9" not in entries(seated)


async def test_eight_need_the_2016_edition(club):
    host = club.users[0]
    refused = await host.slash(club.channel, "citadels new", players=8)
    assert "Choose the 2016 edition" in refused.message.text
    seated = await club.lobby("citadels", [host], computers=6)
    await host.click(seated.lobby, seated.lobby.control("computer:"))
    assert len((await seated.stored()).chairs) == 7

    await choose(seated, "edition", "2016")
    await host.click(seated.lobby, seated.lobby.control("computer:"))
    assert len((await seated.stored()).chairs) == 8
    assert "up to 7 players" in await choose(seated, "edition", "classic")
    assert (await seated.stored()).details.options["edition"] == "2016"


async def test_an_option_of_the_other_edition_is_refused_by_name(club):
    answer = await club.users[0].slash(
        club.channel, "citadels new", edition="2016", allow_duplicates=True
    )
    assert "“Duplicate districts” is an option of the classic edition only." in answer.message.text
