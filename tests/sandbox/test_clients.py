"""What people's clients show: pushes, classic messages, and the size of pictures."""

import io

import discord
import pytest
from discord import ui
from PIL import Image

from bot.sandbox import Frame, Permission
from tests.sandbox.conftest import buttons, error_code, layout


def png(name, width=780, height=1564):
    data = io.BytesIO()
    Image.new("1", (width, height)).save(data, "PNG")
    data.seek(0)
    return discord.File(data, name)


def embed_of(name):
    return discord.Embed().set_image(url=f"attachment://{name}")


def gallery(*names):
    return ui.MediaGallery(*(discord.MediaGalleryItem(f"attachment://{name}") for name in names))


def shown(user):
    return [push.text for push in user.pushes]


async def test_a_push_shows_only_the_content_as_it_was_sent(bot, channel, ana):
    here = bot.at(channel)
    sent = await here.send(f"{ana.mention} go", embed=discord.Embed(description="Story"))
    await sent.edit(content=f"{ana.mention} edited")
    await here.send(view=layout(f"{ana.mention} go"))
    await here.send(ana.mention, silent=True)
    await here.send(embed=discord.Embed(description=ana.mention))
    await here.send("Nobody is named")
    assert shown(ana) == [f"{ana.mention} go", ""]


async def test_every_dm_pushes_unless_it_is_silent(bot, ana):
    await bot.at(ana.dm).send("Your turn")
    await bot.at(ana.dm).send(view=layout("Your turn"))
    await bot.at(ana.dm).send("Later", silent=True)
    assert shown(ana) == ["Your turn", ""]


async def test_all_messages_pushes_to_those_whom_content_brought_in(bot, server, channel, ana, ben):
    thread = channel.add_thread("Table 1")
    server.notify_of_all_messages()
    await bot.at(thread).send(ana.mention, silent=True)
    await bot.at(thread).send(view=layout(ben.mention), silent=True)
    await bot.at(thread).send("News")
    assert (shown(ana), shown(ben)) == (["News"], [])
    level = bot.get_guild(server.id).default_notifications
    assert level is discord.NotificationLevel.all_messages


async def test_a_classic_message_converts_once_and_for_good(sandbox, bot, channel):
    sent = await bot.at(channel).send("Turn", embed=discord.Embed(title="Board"))
    assert await error_code(sent.edit(view=layout("New"))) == 50035
    await sent.edit(content=None, embeds=[], view=layout("New", buttons("play")))
    assert channel.last().is_v2
    assert await error_code(sent.edit(content="Back", view=None)) == 50035
    assert await error_code(sent.edit(suppress=True, view=None)) == 50035
    assert await error_code(bot.at(channel).send(embed=discord.Embed(colour=1))) == 50035


async def test_without_embed_links_embeds_vanish_beside_content(bot, channel):
    channel.deny(Permission.EMBED_LINKS)
    await bot.at(channel).send("Turn", embed=embed_of("a.png"), file=png("a.png"))
    assert channel.last().embeds == []
    assert [picture.frame for picture in channel.last().pictures] == [Frame.ATTACHMENT]


async def test_an_embed_takes_its_file_out_of_the_attachments(bot, channel):
    sent = await bot.at(channel).send(embed=embed_of("a.png"), files=[png("a.png"), png("b.png")])
    assert [attachment.filename for attachment in sent.attachments] == ["b.png"]
    assert sent.embeds[0].image.url.startswith("http://127.0.0.1")


@pytest.mark.parametrize(
    ("frame", "size", "desktop"),
    [
        (Frame.ATTACHMENT, (780, 1564), (175, 350)),
        (Frame.ATTACHMENT, (1100, 200), (550, 100)),
        (Frame.GALLERY, (1200, 200), (600, 100)),
        (Frame.EMBED, (800, 800), (300, 300)),
        (Frame.EMBED, (800, 400), (400, 200)),
        (Frame.EMBED, (320, 100), (320, 100)),
    ],
)
async def test_a_lone_picture_is_shrunk_into_its_box(bot, channel, frame, size, desktop):
    how = {
        Frame.GALLERY: {"view": layout(gallery("a.png"))},
        Frame.EMBED: {"embed": embed_of("a.png")},
    }
    await bot.at(channel).send(file=png("a.png", *size), **how.get(frame, {}))
    (picture,) = channel.last().pictures
    assert (round(picture.desktop.width), round(picture.desktop.height)) == desktop
    assert picture.phone.scale == (286 if frame is Frame.EMBED else 310) / size[0]


@pytest.mark.parametrize("count", range(2, 11))
async def test_pictures_in_one_frame_are_cropped_and_in_their_own_are_not(bot, channel, count):
    names = [f"{n}.png" for n in range(count)]

    async def cropped(**how):
        await bot.at(channel).send(files=[png(name, 800, 100) for name in names], **how)
        return [picture.desktop.cropped for picture in channel.last().pictures]

    assert await cropped() == await cropped(view=layout(gallery(*names))) == [True] * count
    assert await cropped(view=layout(*map(gallery, names))) == [False] * count
    assert await cropped(embeds=list(map(embed_of, names))) == [False] * count
    assert await cropped(view=layout("No gallery names them")) == []


async def test_a_command_is_mentioned_by_the_id_from_the_sync(sandbox, bot, channel):
    (dice,) = [command for command in await bot.tree.sync() if command.name == "dice"]
    await bot.at(channel).send(f"{dice.options[0].mention} `</setup:1>`")
    assert channel.last().command_mentions == [("dice roll", sandbox.command_id("dice roll"))]
