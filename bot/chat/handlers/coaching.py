"""The coaching's page, and its switch."""

from bot.chat.handlers import panel
from bot.chat.messages.coaching import AGAIN, OFF, ON, coaching_sheet
from bot.chat.request.request import Request
from bot.chat.request.routes import handles
from bot.chat.ui import ids
from bot.chat.ui.custom_id import BadPress
from bot.tables.accounts import people
from bot.tables.play import coaching


@handles(ids.Coach)
async def open_or_switch(request: Request, pressed: ids.Coach) -> None:
    service, caller = request.service, request.caller
    if pressed.action in (ON, OFF):
        changes: people.Changes = {"coaching": pressed.action == ON}
        await service.change_many(people.change, caller.user_id, changes)
    elif pressed.action == AGAIN:
        await service.change(pressed.table_id, caller, coaching.start_over)
    elif pressed.action is not None:
        raise BadPress
    seen, voice = await request.view(pressed.table_id), request.voice
    if pressed.action is None or seen.view is None:
        await request.show(coaching_sheet(seen, caller.person, request.table_voice(seen)))
    elif pressed.action == OFF:
        await panel.show(request, seen, voice.say("Coaching is off."))
    else:
        await panel.show(request, seen, voice.say("Coaching is on."))
