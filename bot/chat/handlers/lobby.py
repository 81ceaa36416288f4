"""A lobby's buttons."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from bot import locales
from bot.chat.handlers import panel
from bot.chat.handlers.place import notifies_of_everything, require_posting
from bot.chat.messages import buttons, coaching, denials
from bot.chat.messages.finding import no_seat_left
from bot.chat.messages.lobby_terms import (
    FILL,
    HINTS,
    LANGUAGE,
    PACE,
    PRESET,
    RATED,
    RESERVED,
    options_menus,
    setting_now,
    values_menu,
)
from bot.chat.messages.words import TableVoice, level_name
from bot.chat.request.request import BadInput, Request
from bot.chat.request.routes import handles
from bot.chat.ui import ids, markdown
from bot.chat.ui.custom_id import BadPress, member, whole_number
from bot.chat.ui.sheet import Item, Part, Row, Select, Sheet, Source
from bot.engine import Game, Level, Options
from bot.store.errors import Unavailable
from bot.store.models import Pace, Status
from bot.tables import finding
from bot.tables.accounts import people
from bot.tables.errors import Denied, Reason
from bot.tables.manage import lobby, ready, starting, vacancies
from bot.tables.play.coaching import is_on
from bot.tables.play.views import TableView

_TOO_LATE = (Reason.FULL, Reason.STARTED)


async def seated(
    request: Request, seen: TableView, remarks: list[str], offer: Sequence[Part] = ()
) -> None:
    """Answer someone who has just sat down. The first time, offer their settings."""
    voice, person = request.voice, request.caller.person
    welcome = [] if person.welcomed else _welcome(request, seen)
    if seen.table.status is Status.PLAYING:
        await panel.show(request, seen, " ".join(remarks).replace("**", ""), welcome)
    else:
        sentence = voice.say(
            "You host {table}, in {channel}, without a seat."
            if seen.seat is None
            else "You have a seat at {table}, in {channel}. I will ping you when it starts.",
            table=request.table_voice(seen).title(),
            channel=markdown.channel(seen.table.details.place.channel_id),
        )
        await request.show(Sheet(["\n".join([sentence, *remarks]), *offer, *welcome]))
    if not person.welcomed:
        with suppress(Unavailable):  # they are seated all the same, and get the offer again
            await request.service.change_many(people.change, person.user_id, {"welcomed": True})


def _welcome(request: Request, seen: TableView) -> list[Part]:
    voice = request.voice
    offer = voice.say(
        "If you like, tell me your time zone and quiet hours: I will not ping you then, "
        "and your clock will stand."
    )
    loud = voice.say(
        "This server notifies you of all messages, also at night. To hear only of your own turns, "
        "set this channel's Notification Settings to **Only @mentions**."
    )
    lines = [offer, loud] if notifies_of_everything(request.interaction.guild) else [offer]
    row = [buttons.settings(voice, seen.table.id)]
    if seen.table.status is Status.LOBBY:
        row = [buttons.settings(voice), buttons.dms(seen.table.id, request.caller.person, voice)]
    if not is_on(request.caller.person, seen.table):
        row += coaching.button(request.table_voice(seen), coaching.ON)
    return ["\n".join(map(markdown.small, lines)), Row(row)]


@handles(ids.Join)
async def join(request: Request, pressed: ids.Join) -> None:
    service, caller = request.service, request.caller
    try:
        if pressed.instead_of is None:
            _, seen = await service.change_and_view(
                pressed.table_id, caller, lobby.join, service.limits
            )
        else:
            both = pressed.table_id, pressed.instead_of
            seen = await service.change_many(finding.switch, caller, *both, service.limits)
    except Denied as denial:
        table = caller.table
        if denial.reason not in _TOO_LATE or not table or table.seat_of(caller.user_id) is not None:
            raise
        await request.show(
            no_seat_left(denials.denied(denial, request.voice), table, request.voice)
        )
    else:
        await seated(request, seen, [])


@handles(ids.Leave)
async def leave(request: Request, pressed: ids.Leave) -> None:
    await request.service.change(pressed.table_id, request.caller, lobby.leave)
    await request.tell(request.voice.say("You have left the table."))


@handles(ids.Start)
async def start(request: Request, pressed: ids.Start) -> None:
    try:
        _, seen = await request.service.change_and_view(
            pressed.table_id, request.caller, starting.start
        )
    except Denied as denial:
        if denial.reason is Reason.CANNOT_POST:
            await require_posting(request)
        raise
    await _begun_or_waiting(request, seen)


@handles(ids.Ready)
async def say_ready(request: Request, pressed: ids.Ready) -> None:
    _, seen = await request.service.change_and_view(
        pressed.table_id, request.caller, starting.answer, pressed.terms
    )
    await _begun_or_waiting(request, seen)


async def _begun_or_waiting(request: Request, seen: TableView) -> None:
    table, voice, waiting = seen.table, request.voice, ""
    if check := table.details.ready:
        names = map(request.table_voice(seen).guest, ready.missing(table, check, seen.now))
        waiting = voice.say("Waiting for {players} to be ready.", players=voice.all_of(names))
    if table.status is Status.LOBBY:
        await request.tell(waiting or voice.say("Noted. The game begins when the host starts it."))
    else:
        await panel.show(request, seen, waiting)


@handles(ids.Release)
async def free_held_seats(request: Request, pressed: ids.Release) -> None:
    await request.service.change(pressed.table_id, request.caller, lobby.free_held_seats)
    await request.tell(request.voice.say("No seat is held any more."))


@handles(ids.Computer)
async def add_computer(request: Request, pressed: ids.Computer) -> None:
    _, seen = await request.service.change_and_view(
        pressed.table_id, request.caller, lobby.add_computer, pressed.level
    )
    if seen.table.status is Status.PLAYING:
        await panel.show(request, seen)
    else:
        await request.tell(request.voice.say("A computer player has a seat."))


async def _as_host(request: Request, table_id: int) -> TableVoice:
    return request.table_voice(
        await request.service.read_settled(table_id, request.caller, lobby.require_host)
    )


@handles(ids.Remove)
async def remove(request: Request, pressed: ids.Remove) -> None:
    if pressed.menu:
        value = request.value
        who = whole_number(value) if value.isdigit() else member(Level, value)
        await request.service.change(pressed.table_id, request.caller, lobby.remove, who)
        await request.show(Sheet([request.voice.say("Removed.")]))
        return
    found = await request.service.read_settled(pressed.table_id, request.caller, lobby.may_remove)
    table_voice, items = request.table_voice(found), {}
    for seat, chair in enumerate(table_voice.table.chairs):
        if chair.holder is None:
            level = level_name(chair.level, table_voice.voice)
            items[chair.level.value] = table_voice.voice.say("A computer ({level})", level=level)
        elif chair.holder != found.table.guest_number(request.caller.user_id):
            items[str(chair.holder)] = table_voice.names[seat]
    if not items:
        raise BadInput(table_voice.voice.say("Nobody else has a seat yet."))
    prompt, choices = table_voice.voice.say("Remove whom?"), [Item(n, v) for v, n in items.items()]
    await request.show(Sheet([prompt, Select(prompt, ids.Remove(pressed.table_id, 1), choices)]))


@handles(ids.Invite)
async def invite(request: Request, pressed: ids.Invite) -> None:
    table = (await _as_host(request, pressed.table_id)).table
    if not pressed.menu:
        prompt, to = request.voice.say("Invite whom?"), ids.Invite(pressed.table_id, 1)
        await request.show(Sheet([prompt, Select(prompt, to, most=10, source=Source.USERS)]))
        return
    picked, voice = _people_picked(request.data), request.voice
    where = table.guild_id, table.details.place.channel_id
    found = await asyncio.gather(*(request.bot.members.access(*where, each) for each in picked))
    guests = {each: picked[each] for each, access in zip(picked, found, strict=True) if access.sees}
    await request.service.change(pressed.table_id, request.caller, lobby.invite, guests)
    lines = []
    if guests:
        lines.append(voice.say("Invited. To keep others out, choose Reserved among the options."))
    if others := [markdown.escape(name) for each, name in picked.items() if each not in guests]:
        lines.append(
            voice.say(
                "Not invited, since I do not find that they can see this channel: {players}",
                players=voice.all_of(others),
            )
        )
    await request.show(Sheet(["\n".join(lines) or voice.say("Only people can be invited.")]))


def _people_picked(data: Mapping[str, Any]) -> dict[int, str]:
    resolved = data.get("resolved") or {}
    nicks = {user_id: each.get("nick") for user_id, each in resolved.get("members", {}).items()}
    return {
        int(user_id): nicks.get(user_id) or user.get("global_name") or user["username"]
        for user_id, user in resolved.get("users", {}).items()
        if not user.get("bot")
    }


@handles(ids.Option)
async def option(request: Request, pressed: ids.Option) -> None:
    key, given, value = request.value.partition("=")
    table_voice = await _as_host(request, pressed.table_id)
    if not given and not key.startswith(PRESET):
        if (menu := values_menu(table_voice, key)) is None:
            raise BadPress
        await request.show(Sheet([table_voice.heading(), setting_now(table_voice, key), menu]))
        return
    change, where = request.service.change_and_view, (pressed.table_id, request.caller)
    if key == PACE:
        _, seen = await change(*where, lobby.arrange, pace=member(Pace, value))
    elif key == LANGUAGE:
        _, seen = await change(*where, lobby.arrange, language=locales.nearest(value))
    elif key == FILL:
        if (seconds := whole_number(value)) not in (0, *vacancies.FILL_SECONDS):
            raise BadPress
        _, seen = await change(*where, lobby.choose_fill, seconds)
    elif key == HINTS:
        _, seen = await change(*where, lobby.arrange, hints=value == "1")
    elif key == RATED:
        _, seen = await change(*where, lobby.arrange, rated=value == "1")
    elif key == RESERVED:
        _, seen = await change(*where, lobby.arrange, reserved=value == "1")
    else:
        _, seen = await change(*where, lobby.choose_options, _options(table_voice.game, key, value))
    table_voice = request.table_voice(seen)
    await request.show(Sheet([f"✅ {setting_now(table_voice, key)}", *options_menus(table_voice)]))


def _options(game: Game, key: str, value: str) -> Options:
    if preset := game.rules.presets.get(key.removeprefix(PRESET)):
        return preset
    values = next((each.values for each in game.rules.options if each.key == key), ())
    spelt = {str(int(v) if isinstance(v, bool) else v): v for v in values}
    if value not in spelt:
        raise BadPress
    return {key: spelt[value]}
