"""`/GAME learn`."""

from collections.abc import Sequence

import discord

from bot.chat.handlers import panel
from bot.chat.handlers.place import guests_here, place_here, server_language
from bot.chat.messages import buttons, coaching
from bot.chat.messages.words import table_title
from bot.chat.request.request import BadInput, Request
from bot.chat.ui.sheet import Row, Sheet
from bot.engine import Game
from bot.store.models import Place, Status
from bot.tables import learning
from bot.tables.manage.new_tables import NewTable
from bot.tables.play.views import TableView


async def learn(request: Request, game: Game, named: Sequence[discord.abc.User]) -> None:
    await request.load_person()
    request.game_meant, caller, voice = game, request.caller, request.voice
    place, remarks = Place(caller.channel_id, pictures=caller.may_attach), list[str]()
    if caller.guild_id is not None:
        place, remarks = await place_here(request)
    friends = await _friends(request, named)
    language = server_language(request) if friends else voice.language
    wish = NewTable(game.key, place, language, request.parent_id)
    seen = await request.service.change_many(
        learning.open_or_resume, caller, wish, friends, request.service.limits
    )
    if isinstance(seen, int):
        remark = voice.say("This is the game that you began. `/table end` ends it.")
        await panel.show(request, await request.view(seen), remark)
    elif seen.table.status is Status.LOBBY:
        await request.show(_waiting_for_friends(request, seen, remarks))
    else:
        if caller.person.coaching is False and game.coach:
            remarks.append(voice.say("Your coaching is off. More… can switch it on."))
        await panel.show(request, seen, " ".join(remarks).replace("**", ""))


async def _friends(request: Request, named: Sequence[discord.abc.User]) -> dict[int, str]:
    caller, voice = request.caller, request.voice
    if named and caller.guild_id is None:
        raise BadInput(voice.say("Friends cannot join a DM. Type that in a server."))
    if any(each.bot or each.id == caller.user_id for each in named):
        raise BadInput(voice.say("Name other people as friends, or leave that option out."))
    return await guests_here(request, named)


def _waiting_for_friends(request: Request, seen: TableView, remarks: list[str]) -> Sheet:
    voice = request.voice
    invited = voice.say(
        "I have invited your friends to {table}. It starts when they have joined.",
        table=table_title(seen.table, voice),
    )
    goal = coaching.goal(request.table_voice(seen))
    return Sheet(["\n".join([invited, *remarks]), goal, Row([buttons.rules(seen.table.id, voice)])])
