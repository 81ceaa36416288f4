"""The buttons that many messages share."""

from bot.chat.messages.names import COMPUTER_SIGN
from bot.chat.messages.words import TableVoice
from bot.chat.ui import ids
from bot.chat.ui.custom_id import CustomId
from bot.chat.ui.sheet import Button, Style
from bot.engine import Seat, Voice
from bot.store.models import Table
from bot.store.settings_models import Person


def play(table_id: int, voice: Voice) -> Button:
    return Button(voice.say("Play"), ids.Play(table_id), "▶️", Style.PRIMARY)


def log(table_id: int, voice: Voice) -> Button:
    return Button(voice.say("Log"), ids.Log(table_id), "📜")


def rules(table_id: int, voice: Voice) -> Button:
    return Button(voice.say("Rules"), ids.Rules(table_id), "📖")


def board(table_id: int, voice: Voice) -> Button:
    return Button(voice.say("Board"), ids.Board(table_id), "🗺️")


def back(to: CustomId, voice: Voice) -> Button:
    return Button(voice.say("Back"), to, "◀️")


def back_to_panel(table_id: int, voice: Voice) -> Button:
    return back(ids.Panel(table_id), voice)


def settings(voice: Voice, from_table: int = 0) -> Button:
    """With `from_table`, the settings get a button that leads back to that table's panel."""
    return Button(voice.say("Settings"), ids.Settings(from_table), "⚙️")


def dms(table_id: int, person: Person, voice: Voice) -> Button:
    if person.habits.dms:
        return Button(voice.say("Stop DMs"), ids.Dms(table_id, "off"), "🔕")
    return Button(voice.say("DM me on my turn"), ids.Dms(table_id, "on"), "🔔")


def translate(table_id: int, key: int | str) -> Button:
    """It has no words, because it is for those who cannot read the message."""
    return Button("", ids.Read(table_id, str(key)), "🌐")


def take_seat(table_voice: TableVoice, seat: Seat, *, alone: bool) -> Button:
    voice = table_voice.voice
    label = voice.say("Take this seat")
    if not alone:
        label = voice.say("Take this seat: {player}", player=table_voice.names[seat])
    return Button(label, ids.Take(table_voice.table.id, seat), "🪑", Style.GOOD)


def _may_return(table: Table, seat: Seat) -> bool:
    owner = table.chairs[seat].owner
    guest = None if owner is None else table.details.guests[owner]
    return bool(guest and guest.user_id and not guest.removed)


def _return_to_seat(table_voice: TableVoice, seat: Seat) -> Button:
    """A league takes no substitutes, so the offer is to one person."""
    name = table_voice.names[seat].removeprefix(COMPUTER_SIGN).strip()
    label = table_voice.voice.say("{player}: take your seat back", player=name)
    return Button(label, ids.Take(table_voice.table.id, seat), "🪑")


def free_seats(table_voice: TableVoice) -> list[Button]:
    table = table_voice.table
    seats = table.free_seats() if table.open else []
    if table.details.league_id:
        return [_return_to_seat(table_voice, seat) for seat in seats if _may_return(table, seat)]
    return [take_seat(table_voice, seat, alone=len(seats) == 1) for seat in seats]


def watch(table_voice: TableVoice, view: object) -> list[Button]:
    """The button to the latest stretch that can be stepped through, if there is one."""
    playback = table_voice.game.presenter.playback
    label = playback.label(view, table_voice.game_voice) if playback else ""
    return [Button(label, ids.Watch(table_voice.table.id), "🎞️")] if label else []
