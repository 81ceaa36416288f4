"""What the commands of nights and leagues share: listing them, and posting one here."""

from typing import Any

from bot.chat.handlers.place import place_here
from bot.chat.messages.activity_words import ActivityVoice, card_link, full_time
from bot.chat.request.request import BadInput, Request
from bot.chat.ui import ids, markdown
from bot.chat.ui.sheet import MOST_ITEMS, Item, Select, Sheet
from bot.community import organising
from bot.community.service import Done
from bot.store.activity_models import Activity, League, Night, Stage

ROOM = 3600


def speaker(request: Request, done: Done[Any, Any]) -> ActivityVoice:
    return ActivityVoice(done.id, done.details, request.voice.language)


async def post_here(request: Request, kind: type[Night | League], activity_id: int) -> None:
    await request.load_person()
    place, remarks = await place_here(request)
    where: tuple[Any, int] = (kind, activity_id)
    await request.activities.change(
        *where, request.caller, organising.move_here, place, request.parent_id
    )
    done = request.voice.say("Its message is here now, and so will its new tables be.")
    await request.show(Sheet([done, *remarks]))


async def show_list(request: Request, kind: type[Night | League]) -> None:
    await request.load_person()
    voice, guild_id = request.voice, request.require_server()
    found = await request.service.query(organising.listed, guild_id, kind)
    shown = [each for each in found if await _may_see(request, each)]
    if not shown:
        raise BadInput(
            voice.say(
                "No game night is planned here. `/night new` sets one up."
                if kind is Night
                else "There is no league here. `/league new` sets one up."
            )
        )
    lines, items = [], []
    for activity in shown:
        assert isinstance(activity.details, kind)
        it = ActivityVoice(activity.id, activity.details, voice.language)
        link = card_link(guild_id, activity.details)
        lines.append(f"**{it.title()}** · {_state(it, activity)}\n{link}")
        items.append(Item(it.label(), str(activity.id)))
    to = (
        ids.Night(0, ids.NightAction.READ)
        if kind is Night
        else ids.League(0, ids.LeagueAction.READ)
    )
    menu = Select(voice.say("Open one here"), to, items[:MOST_ITEMS])
    await request.show(Sheet(["\n".join(markdown.pages(lines, ROOM)[0]), menu]))


async def _may_see(request: Request, activity: Activity) -> bool:
    """Whether to list it. Its own people and moderators find it even if its channel is lost."""
    if any(each.user_id == request.caller.user_id for each in activity.details.people.values()):
        return True
    access = await request.access(activity.guild_id, activity.details.place)
    return access.sees or access.moderates


def _state(speaker: ActivityVoice, activity: Activity) -> str:
    details, voice = speaker.details, speaker.voice
    if details.stage is Stage.SIGN_UP:
        return full_time(details.starts_at) if details.starts_at else voice.say("open for sign-up")
    return voice.say("under way") if activity.open else voice.say("finished")
