import asyncio
import io

import discord
import pytest
from discord import ui

from bot.sandbox import Permission, Refused
from tests.sandbox.conftest import buttons, error_code, layout


@pytest.fixture
async def board(bot, channel):
    await bot.at(channel).send(view=layout("Board", buttons("play")))
    return channel.last()


@pytest.fixture
def impatient(sandbox):
    """Keeps short the waits for answers that never come."""
    sandbox.world.interactions.answer_within = sandbox.world.interactions.patience = 0.05


async def test_a_command_carries_typed_options_locales_and_permissions(
    sandbox, bot, server, channel, ana, ben
):
    bot.answer = lambda i: i.response.send_message(view=layout("Rolled"), ephemeral=True)
    role = server.add_role("Players", ben)
    channel.deny(Permission.ATTACH_FILES)
    answer = await ana.slash(channel, "dice roll", sides=8, against=ben, role=role, where=channel)
    (seen,) = bot.seen
    options = seen.namespace
    assert (options.sides, options.against.display_name, options.role.name) == (8, "Ben", "Players")
    assert (options.where.id, seen.locale.value, seen.guild_locale.value) == (
        channel.id,
        "ja",
        "en-US",
    )
    assert seen.app_permissions.send_messages and not seen.app_permissions.attach_files
    assert not seen.channel.permissions_for(seen.guild.me).attach_files
    assert not seen.permissions.manage_guild
    assert answer.message.text == "Rolled" and answer.seconds > 0 and not answer.unanswered
    assert channel.history(ana) == [answer.message]
    assert channel.history(ben) == channel.history() == []
    assert not sandbox.violations


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("dice", {}),
        ("dice throw", {}),
        ("dice roll", {"sides": 21}),
        ("dice roll", {"sides": "6"}),
        ("dice roll", {"faces": 6}),
        ("setup", {}),
    ],
)
async def test_the_client_refuses_what_discord_would(bot, channel, ana, command, options):
    with pytest.raises(Refused):
        await ana.slash(channel, command, **options)


async def test_a_managers_command_is_offered_to_managers_in_servers(sandbox, bot, channel):
    bot.answer = lambda i: i.response.send_message(str(i.permissions.manage_guild))
    manager = sandbox.add_user("Manager", permissions=Permission.MANAGE_GUILD)
    assert (await manager.slash(channel, "setup")).message.text == "True"
    with pytest.raises(Refused):
        await manager.slash(manager.dm, "setup")


async def test_a_defer_is_followed_to_its_edit_which_pings_nobody(bot, board, ana):
    async def answer(interaction):
        await interaction.response.defer(ephemeral=True, thinking=True)
        gallery = ui.MediaGallery(discord.MediaGalleryItem("attachment://a.png", description="Map"))
        picture = discord.File(io.BytesIO(b"png"), "a.png")
        await interaction.edit_original_response(
            view=layout(ana.mention, gallery), attachments=[picture]
        )

    bot.answer = answer
    result = await ana.click(board, "play")
    assert result.deferred and result.message.ephemeral and result.message.pinged == ()
    assert [(f.name, f.data, f.alt) for f in result.message.files] == [("a.png", b"png", "Map")]


async def test_an_update_replaces_the_picture(bot, board, ana):
    def answer(interaction):
        picture = discord.File(io.BytesIO(b"%d" % len(bot.seen)), "a.png")
        view = layout(
            ui.MediaGallery(discord.MediaGalleryItem("attachment://a.png")), buttons("play")
        )
        return interaction.response.edit_message(view=view, attachments=[picture])

    bot.answer = answer
    await ana.click(board, "play")
    await ana.click(board, "play")
    assert [file.data for file in board.files] == [b"2"]
    assert await bot.seen[-1].message.channel.fetch_message(board.id)


async def test_a_silent_defer_edits_the_public_message(bot, board, ana, ben):
    async def answer(interaction):
        await interaction.response.defer(ephemeral=True)
        await interaction.edit_original_response(view=layout("Secret"))

    bot.answer = answer
    assert (await ana.click(board, "play")).message is board
    assert board.text == "Secret" and board.visible_to(ben)


async def test_a_public_defer_makes_an_ephemeral_followup_public(sandbox, bot, channel, ana, ben):
    async def answer(interaction):
        await interaction.response.defer()
        await interaction.followup.send("First", ephemeral=True)
        await interaction.followup.send("Second", ephemeral=True)

    bot.answer = answer
    result = await ana.slash(channel, "dice roll")
    await sandbox.until(lambda: result.followups)
    assert [message.text for message in channel.history(ben)] == ["First"]
    assert "public" in sandbox.violations[0].detail


async def test_three_seconds(sandbox, bot, board, ana, clock, impatient):
    async def answer(interaction):
        clock.now += 3.1
        await interaction.response.send_message("Late")

    bot.answer = answer
    assert (await ana.click(board, "play")).unanswered
    assert await sandbox.until(lambda: bot.errors) == [10062]
    assert sandbox.violations[0].code == 10062


async def test_one_first_response_and_fifteen_minutes(sandbox, bot, board, ana, clock):
    bot.answer = lambda i: i.response.send_message("Hand", ephemeral=True)
    message = (await ana.click(board, "play")).message
    (seen,) = bot.seen
    again = discord.InteractionResponse(seen)
    assert await error_code(again.send_message("Again")) == 40060
    assert await error_code(bot.at(board.channel).fetch_message(message.id)) == 10008
    clock.now += 899
    await seen.edit_original_response(content="Edited")
    clock.now += 2
    assert await error_code(seen.edit_original_response(content="Too late")) == 50027
    assert message.text == "Edited"


async def test_modals(sandbox, bot, board, ana, impatient):
    sandbox.world.interactions.patience = 10

    def form():
        modal = ui.Modal(title="Day", custom_id="day")
        modal.add_item(
            ui.Label(text="Zone", component=ui.TextInput(custom_id="zone", max_length=9))
        )
        return modal

    bot.answer = lambda i: i.response.send_modal(form())
    modal = (await ana.click(board, "play")).modal
    with pytest.raises(Refused):
        await ana.submit(modal, {"zone": "x" * 10})

    async def answer(interaction):
        assert await error_code(interaction.response.send_modal(form())) == 50035
        typed = interaction.data["components"][0]["component"]["value"]
        await interaction.response.edit_message(view=layout(typed))

    bot.answer = answer
    assert (await ana.submit(modal, {"Zone": "Tokyo"})).message is board
    assert board.text == "Tokyo"


async def test_menus_take_only_what_they_offer(bot, channel, ana, ben):
    options = [discord.SelectOption(label=name) for name in "abc"]
    cards = ui.ActionRow(ui.Select(custom_id="cards", options=options, max_values=2))
    await bot.at(channel).send(view=layout(cards, ui.ActionRow(ui.UserSelect(custom_id="who"))))
    message = channel.last()
    bot.answer = lambda i: i.response.send_message(" ".join(i.data["values"]))
    assert (await ana.select(message, "cards", ["a", "c"])).message.text == "a c"
    assert (await ana.select(message, "who", [ben])).message.text == str(ben.id)
    assert bot.seen[-1].data["resolved"]["users"][str(ben.id)]["global_name"] == "Ben"
    for values in ([], ["a", "b", "c"], ["a", "a"], ["z"]):
        with pytest.raises(Refused):
            await ana.select(message, "cards", values)
    assert (await ana.select(message, "cards", ["z"], force=True)).message.text == "z"


async def test_only_its_owner_can_press_an_ephemeral_message(bot, board, ana, ben):
    bot.answer = lambda i: i.response.send_message(view=layout(buttons("move")), ephemeral=True)
    panel = (await ana.click(board, "play")).message
    with pytest.raises(Refused):
        await ben.click(panel, "move")
    with pytest.raises(Refused):
        await ana.click(panel, "made-up")
    assert not (await ana.click(panel, "made-up", force=True)).unanswered


async def test_autocomplete(sandbox, bot, channel, ana, expected_errors):
    answer = await ana.autocomplete(channel, "dice roll", "colour", "re", sides=4)
    assert [(choice.label, choice.value) for choice in answer.choices] == [
        ("RE0", "re0"),
        ("RE1", "re1"),
    ]
    sandbox.world.interactions.answer_within = sandbox.world.interactions.patience = 0.05
    assert (await ana.autocomplete(channel, "dice roll", "colour", "many")).unanswered
    assert "25" in (await sandbox.until(lambda: sandbox.violations))[0].detail


async def test_actions_side_by_side_each_get_their_own_answer(sandbox, bot, board):
    bot.answer = lambda i: i.response.send_message(i.user.name, ephemeral=True)
    users = [sandbox.add_user(f"u{n}") for n in range(100)]
    answers = await asyncio.gather(*(user.click(board, "play") for user in users))
    assert [answer.message.text for answer in answers] == [user.name for user in users]
    assert [request.counted for request in sandbox.requests[-101:]] == [True] + [False] * 100
