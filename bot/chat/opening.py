"""Opening a lobby, and its buttons."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import discord

from bot import locales
from bot.chat import buttons, markup, permissions, playing
from bot.chat.lobby import HINTS, LANGUAGE, PACE, PRESET, RESERVED, options_menu, values_menu
from bot.chat.press import BadPress, Press, address, member, whole_number
from bot.chat.sheet import Item, Part, Row, Select, Sheet, Source
from bot.chat.visit import Handler, Unwelcome, Visit
from bot.chat.words import level_name, table_title
from bot.engine import Game, Level, OptionValue
from bot.store.database import Unavailable
from bot.store.records import Pace, Person, Place, Status
from bot.tables import lobby, people
from bot.tables.glance import Glance
from bot.tables.sitting import Caller, Sitting


def place_here(visit: Visit) -> tuple[Place, list[str]]:
    """This channel as a table's place, and what it will have to do without."""
    voice, held = visit.voice, visit.interaction.app_permissions
    if visit.caller.guild_id is None:
        raise Unwelcome(voice.say("A table needs a channel in a server. Type that there."))
    _require_posting(visit)
    place, remarks = Place(visit.caller.channel_id, pictures=visit.caller.may_attach), []
    if isinstance(visit.interaction.channel, discord.TextChannel):
        lacking = permissions.missing(held, permissions.FOR_THREADS)
        place.wants_thread = not lacking
        if lacking:
            remarks.append(
                voice.say(
                    "I lack {permissions} here, so the game gets no thread of its own.",
                    permissions=permissions.named(lacking, voice),
                )
            )
    if not place.pictures:
        remarks.append(
            voice.say(
                "I lack {permissions} here, so the board comes as text.",
                permissions=permissions.named(["attach_files"], voice),
            )
        )
    return place, remarks


def _require_posting(visit: Visit) -> None:
    if lacking := visit.missing_to_post:
        raise Unwelcome(
            visit.voice.say(
                "I cannot run a game here without {permissions}. A moderator can allow that.",
                permissions=permissions.named(lacking, visit.voice),
            )
        )


async def open_lobby(visit: Visit, game: Game, given: Mapping[str, OptionValue]) -> None:
    await visit.meet()
    visit.game, options = game, dict(given)
    place, remarks = place_here(visit)
    level = member(Level, str(options.pop("level", Level.NORMAL)))
    computers = max(0, min(int(options.pop("computers", 0)), game.rules.players[-1]))
    pace, players = options.pop("pace", None), options.pop("players", None)
    server_locale = visit.interaction.guild_locale
    wish = lobby.Wish(
        game.key,
        place,
        locales.nearest(server_locale.value if server_locale else None),
        visit.parent_id,
        options,
        pace=None if pace is None else member(Pace, str(pace)),
        players=None if players is None else int(players),
        computers=[level] * computers,
    )
    await seated(visit, await visit.desk.open(visit.caller, wish), remarks)


async def seated(visit: Visit, seen: Glance, remarks: list[str]) -> None:
    """Answer someone who has just sat down. The first time, offer their settings."""
    voice, person = visit.voice, visit.caller.person
    if seen.table.status is Status.PLAYING:
        sheet = playing.panel(visit, seen, " ".join(remarks).replace("**", "")).sheet()
        parts = list(sheet.parts)
    else:
        sentence = voice.say(
            "You have a seat at {table}, in {channel}. I will ping you on your turn.",
            table=table_title(seen.table, voice),
            channel=markup.channel(seen.table.details.place.channel_id),
        )
        sheet, parts = Sheet([]), ["\n".join([sentence, *remarks])]
    if not person.welcomed:
        parts += _welcome(visit, seen)
    await visit.show(Sheet(parts, sheet.accent))
    if not person.welcomed:
        with suppress(Unavailable):  # they are seated all the same, and get the offer again
            await visit.desk.write(people.change, person.user_id, _mark_welcomed)


def _welcome(visit: Visit, seen: Glance) -> list[Part]:
    voice = visit.voice
    offer = voice.say(
        "If you like, tell me your time zone and quiet hours: I will not ping you then, "
        "and your clock will stand."
    )
    row = [buttons.settings(voice)]
    if seen.table.status is Status.LOBBY:
        row.append(buttons.dms(seen.table.id, visit.caller.person, voice))
    return [markup.small(offer), Row(row)]


def _mark_welcomed(person: Person) -> None:
    person.welcomed = True


async def join(visit: Visit, press: Press) -> None:
    limits = visit.desk.limits
    _, seen = await visit.act(press.table_id, lambda s: lobby.join(s, visit.caller, limits))
    await seated(visit, seen, [])


async def leave(visit: Visit, press: Press) -> None:
    await visit.change(press.table_id, lambda sitting: lobby.leave(sitting, visit.caller))
    await visit.tell(visit.voice.say("You have left the table."))


async def start(visit: Visit, press: Press) -> None:
    def begin(sitting: Sitting) -> None:
        lobby.start(sitting, visit.caller)
        if visit.caller.channel_id == sitting.details.place.channel_id:
            _require_posting(visit)

    _, seen = await visit.act(press.table_id, begin)
    await visit.show(playing.panel(visit, seen).sheet())


async def cancel(visit: Visit, press: Press) -> None:
    await visit.change(press.table_id, lambda sitting: lobby.cancel(sitting, visit.caller))
    await visit.tell(visit.voice.say("This lobby is closed."))


async def add_computer(visit: Visit, press: Press) -> None:
    level = member(Level, press.text(0))
    _, seen = await visit.act(press.table_id, lambda s: lobby.add_computer(s, visit.caller, level))
    if seen.table.status is Status.PLAYING:
        await visit.show(playing.panel(visit, seen).sheet())
    else:
        await visit.tell(visit.voice.say("A computer player has a seat."))


async def _as_host(visit: Visit, table_id: int) -> Sitting:
    def check(sitting: Sitting) -> Sitting:
        lobby.require_host(sitting, visit.caller)
        return sitting

    return await visit.read(table_id, check)


async def remove(visit: Visit, press: Press) -> None:
    if press.args:
        value = press.value
        who = whole_number(value) if value.isdigit() else member(Level, value)
        await visit.change(press.table_id, lambda s: lobby.remove(s, visit.caller, who))
        await visit.show(Sheet([visit.voice.say("Removed.")]))
        return
    speech, items = visit.speech(await _as_host(visit, press.table_id)), {}
    for seat, chair in enumerate(speech.table.chairs):
        if chair.holder is None:
            level = level_name(chair.level, speech.voice)
            items[chair.level.value] = speech.voice.say("A computer ({level})", level=level)
        elif chair.holder != speech.table.details.host:
            items[str(chair.holder)] = speech.names[seat]
    if not items:
        raise Unwelcome(speech.voice.say("Nobody else has a seat yet."))
    prompt, choices = speech.voice.say("Remove whom?"), [Item(n, v) for v, n in items.items()]
    await visit.show(Sheet([prompt, Select(prompt, address("remove", press.table_id, 1), choices)]))


async def invite(visit: Visit, press: Press) -> None:
    if not press.args:
        await _as_host(visit, press.table_id)
        prompt, to = visit.voice.say("Invite whom?"), address("invite", press.table_id, 1)
        await visit.show(Sheet([prompt, Select(prompt, to, most=10, source=Source.USERS)]))
        return
    guests = _people_picked(dict(visit.interaction.data or {}))
    await visit.change(press.table_id, lambda s: lobby.invite(s, visit.caller, guests))
    voice = visit.voice
    done = voice.say("Invited. To keep others out, choose Reserved among the options.")
    await visit.show(Sheet([done if guests else voice.say("Only people can be invited.")]))


def _people_picked(data: Mapping[str, Any]) -> dict[int, str]:
    resolved = data.get("resolved") or {}
    nicks = {user_id: each.get("nick") for user_id, each in resolved.get("members", {}).items()}
    return {
        int(user_id): nicks.get(user_id) or user.get("global_name") or user["username"]
        for user_id, user in resolved.get("users", {}).items()
        if not user.get("bot")
    }


async def option(visit: Visit, press: Press) -> None:
    key, given, value = press.value.partition("=")
    if not given and not key.startswith(PRESET):
        speech = visit.speech(await _as_host(visit, press.table_id))
        if (menu := values_menu(speech, key)) is None:
            raise BadPress
        await visit.show(Sheet([speech.heading(), menu]))
        return
    _, seen = await visit.act(press.table_id, _setter(visit.caller, key, value))
    speech = visit.speech(seen)
    await visit.show(Sheet([speech.voice.say("Changed. Anything else?"), options_menu(speech)]))


def _setter(caller: Caller, key: str, value: str) -> Callable[[Sitting], None]:
    def set_it(sitting: Sitting) -> None:
        rules = sitting.rules
        if key == PACE:
            lobby.arrange(sitting, caller, pace=member(Pace, value))
        elif key == LANGUAGE:
            lobby.arrange(sitting, caller, language=locales.nearest(value))
        elif key == HINTS:
            lobby.arrange(sitting, caller, hints=value == "1")
        elif key == RESERVED:
            lobby.arrange(sitting, caller, reserved=value == "1")
        elif preset := rules.presets.get(key.removeprefix(PRESET)):
            lobby.choose_options(sitting, caller, preset)
        else:
            values = next((each.values for each in rules.options if each.key == key), ())
            spelt = {str(int(v) if isinstance(v, bool) else v): v for v in values}
            if value not in spelt:
                raise BadPress
            lobby.choose_options(sitting, caller, {key: spelt[value]})

    return set_it


HANDLERS: dict[str, Handler] = {
    "join": join,
    "leave": leave,
    "start": start,
    "cancel": cancel,
    "computer": add_computer,
    "remove": remove,
    "invite": invite,
    "option": option,
}
