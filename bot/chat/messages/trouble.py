"""Why a table's messages cannot be delivered, and what to do about it."""

from enum import StrEnum

from bot.chat.ui import markdown, permissions
from bot.engine import Voice, mark
from bot.store.models import PlaceKind, Table


class Trouble(StrEnum):
    GONE = "gone"
    FORBIDDEN = "forbidden"
    LOCKED = "locked"
    BLOCKED = "blocked"


_TROUBLES = {
    Trouble.GONE: mark(
        "⚠️ The channel of table {number} is gone. The game is kept and its clocks stand. "
        "Type `/table move table:{number}` where it should go on."
    ),
    Trouble.FORBIDDEN: mark(
        "⚠️ I may not post in {channel}, where I need {permissions}. The game is kept and its "
        "clocks stand. Allow that, or type `/table move table:{number}` in another channel."
    ),
    Trouble.LOCKED: mark(
        "⚠️ {channel} is locked. The game is kept and its clocks stand. "
        "Unlock it, or type `/table move table:{number}` in another channel."
    ),
    Trouble.BLOCKED: mark(
        "⚠️ AutoMod blocks my messages in {channel}. The game is kept and its clocks stand. "
        "Exempt me, or type `/table move table:{number}` in another channel."
    ),
}
_SHUT_OUT = mark(
    "⚠️ I cannot post in the private thread {channel}. The game is kept and its clocks stand. "
    "Mention me there and allow me {permissions}, or type `/table move table:{number}` elsewhere."
)


def trouble_line(table: Table, voice: Voice) -> str:
    if table.in_dm:
        return voice.say("⚠️ I cannot DM you, so I cannot call you. `/play` still opens this game.")
    place = table.details.place
    kind = PlaceKind.THREAD if place.thread_id else place.kind
    needed = permissions.to_post(kind)
    shut_out = kind is PlaceKind.PRIVATE_THREAD and place.trouble == Trouble.FORBIDDEN
    return voice.say(
        _SHUT_OUT if shut_out else _TROUBLES[Trouble(place.trouble)],
        number=table.id,
        channel=markdown.channel(place.home_id),
        permissions=permissions.named(list(needed), voice),
    )
