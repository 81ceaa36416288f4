"""`/night`, and the buttons of a game night."""

from bot import games
from bot.chat.handlers import activities, typed_times
from bot.chat.handlers import table as table_handlers
from bot.chat.handlers.place import place_here, server_language
from bot.chat.messages import buttons
from bot.chat.messages import night as sheets
from bot.chat.messages.activity_words import full_time
from bot.chat.request.request import Request
from bot.chat.request.routes import handles
from bot.chat.ui import ids, markdown
from bot.chat.ui.custom_id import BadPress, whole_number
from bot.chat.ui.ids import NightAction
from bot.chat.ui.sheet import Button, Row, Sheet, Style
from bot.community import night_timers, nights, organising, posts
from bot.community.service import Done
from bot.community.session import Refused, Why
from bot.store.activity_models import Night, Stage
from bot.store.models import Pace
from bot.tables.manage import votes
from bot.tables.waking_hours import quiet_until


async def new_night(request: Request, game: str, time: str, weekly: bool, zone: str) -> None:
    await request.load_person()
    await place_here(request)
    await _read_time(request, ids.NightTime(0, int(weekly), game), time, zone)


async def _read_time(request: Request, about: ids.NightTime, time: str, zone: str) -> None:
    weekly = not about.table_id and about.week == 1
    reading = await typed_times.read_time(request, time, zone, repeats=weekly)
    if not reading.doubt:
        await _use_time(request, about, reading.times[0], reading.zone)
        return
    where = (about.table_id, about.week, about.game or "-")
    question = typed_times.question(
        reading, request.voice, lambda at: ids.NightTime(*where, at, reading.zone), about
    )
    await request.show(question)


@handles(ids.NightTime)
async def choose_time(request: Request, pressed: ids.NightTime) -> None:
    await request.load_person()
    if fields := request.fields:
        await _read_time(request, pressed, fields.get("time", ""), fields.get("zone", ""))
    elif pressed.at is None:
        await request.ask(typed_times.time_form(request, pressed))
    elif typed_times.is_sound(request, pressed.at, pressed.zone or ""):
        await _use_time(request, pressed, pressed.at, pressed.zone or "")
    else:
        raise BadPress


async def _use_time(request: Request, about: ids.NightTime, at: float, zone: str) -> None:
    service, caller, voice = request.activities, request.caller, request.voice
    if about.table_id:
        await service.change(Night, about.table_id, caller, nights.move, about.week, at, zone)
        moved = voice.say(
            "It now starts {time}. I tell those who have signed up.", time=full_time(at)
        )
        await request.show(Sheet([moved]))
        return
    if about.game not in games.installed():
        raise BadPress
    place, remarks = await place_here(request)
    language = server_language(request)
    new = nights.NewNight(about.game, at, zone, about.week == 1, place, request.parent_id, language)
    done = await service.create(caller, nights.create, new, request.service.limits)
    made = voice.say(
        "Your night is set for {time}, and you are signed up. Others sign up on its message here.",
        time=full_time(at),
    )
    manage = Button(voice.say("Manage"), ids.Night(done.id, NightAction.MANAGE, 0), "🛠️")
    await request.show(Sheet([made, *_quiet_hours(request, at), *remarks, Row([manage])]))


def _quiet_hours(request: Request, at: float) -> list[str]:
    if quiet_until(request.caller.person.habits, at) <= at:
        return []
    return [request.voice.say("That is in your quiet hours, so I will not ping you for it.")]


@handles(ids.Night)
async def use_control(request: Request, pressed: ids.Night) -> None:
    service, limits, week = request.activities, request.service.limits, pressed.week or 0
    where = (Night, pressed.table_id or whole_number(request.value), request.caller)
    match pressed.action:
        case NightAction.SIGN_UP:
            await _signed_up(request, await service.change(*where, nights.sign_up, week, limits))
        case NightAction.HERE:
            await _signed_up(request, await service.change(*where, nights.be_ready, week, limits))
        case NightAction.AGAIN:
            done = await service.change(*where, nights.ask_for_another, week, limits)
            await _signed_up(request, done)
        case NightAction.LEAVE:
            await service.change(*where, nights.leave, week)
            await request.tell(request.voice.say("You have left this night."))
        case NightAction.DAILY:
            if not (table_id := (await service.read(*where, nights.live_table_of)).value):
                raise Refused(Why.NO_LIVE_TABLE)
            await table_handlers.propose(request, str(table_id), votes.change_pace, Pace.DAILY)
        case NightAction.READ:
            seen = await service.read(*where, posts.tables_shown)
            speaker = activities.speaker(request, seen)
            await request.show(sheets.card(speaker, seen.details, seen.value))
        case _:
            await _manage(request, pressed, week)


async def _signed_up(request: Request, done: Done[Night, None]) -> None:
    voice, night = request.voice, done.details
    if night.stage is Stage.SIGN_UP:
        signed = voice.say(
            "You are signed up for {time}. I will ask then whether you are there.",
            time=full_time(night.starts_at),
        )
        await request.tell("\n".join([signed, *_quiet_hours(request, night.starts_at)]))
        return
    at = night.check_until if night.stage is Stage.READY_CHECK else night_timers.seating_at(night)
    await request.tell(
        voice.say(
            "You will get a seat {time} at the latest, and I will ping you at your table.",
            time=markdown.when(at or 0),
        )
    )


async def _manage(request: Request, pressed: ids.Night, week: int) -> None:
    service, where = request.activities, (Night, pressed.table_id, request.caller)
    if pressed.action in (NightAction.SKIP, NightAction.CANCEL):
        for_good = pressed.action is NightAction.CANCEL
        await service.change(*where, nights.cancel, week, for_good=for_good)
        await request.show(Sheet([request.voice.say("It is called off.")]))
        return
    if pressed.action is NightAction.POST:
        await activities.post_here(request, Night, pressed.table_id)
        return
    seen = await service.read(*where, organising.require_manager)
    voice, speaker, night = request.voice, activities.speaker(request, seen), seen.details
    if pressed.action is NightAction.MANAGE:
        elsewhere = night.place.channel_id != request.caller.channel_id
        await request.show(sheets.managing(speaker, night, elsewhere=elsewhere))
        return
    for_good = pressed.action is NightAction.ASK_CANCEL
    question = voice.say(
        "Call off **{title}** for good? I tell those who have signed up."
        if for_good
        else "Call off **{title}** this week only? I tell those who have signed up.",
        title=speaker.title(),
    )
    yes = ids.Night(seen.id, NightAction.CANCEL if for_good else NightAction.SKIP, night.week)
    back = buttons.back(ids.Night(seen.id, NightAction.MANAGE), voice)
    row = Row([back, Button(voice.say("Call it off"), yes, style=Style.DANGER)])
    await request.show(Sheet([question, full_time(night.starts_at), row]))
