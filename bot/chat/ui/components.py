"""Turning a sheet into Components V2 or a classic message, within Discord's limits."""

import io
from collections.abc import Iterator, Sequence
from typing import Any, TypedDict

import discord

from bot.chat.discord_internals import RawView
from bot.chat.ui.command_links import CommandLinks
from bot.chat.ui.markdown import clip, size
from bot.chat.ui.sheet import (
    MOST_CONTENT,
    MOST_TEXT,
    ROW_WIDTH,
    Button,
    Document,
    Figure,
    Form,
    Item,
    Part,
    Row,
    Select,
    Sheet,
    Source,
)
from bot.engine import Picture

_ROW, _BUTTON, _TEXT, _GALLERY, _FILE, _CONTAINER = 1, 2, 10, 12, 13, 17
_DEFAULT_KINDS = {Source.USERS: "user", Source.ROLES: "role", Source.CHANNELS: "channel"}
_POSTABLE_CHANNELS = (0, 2, 5, 15)
_NOBODY = discord.AllowedMentions.none()

Json = dict[str, Any]


class Message(TypedDict):
    view: discord.ui.LayoutView
    allowed_mentions: discord.AllowedMentions


class _Cleared(TypedDict):
    content: None
    embeds: list[discord.Embed]


AS_V2: _Cleared = {"content": None, "embeds": []}
"""What an edit has to clear in order to turn a classic message into Components V2."""


def lay_out(sheet: Sheet, links: CommandLinks | None = None) -> tuple[Message, list[discord.File]]:
    """The arguments of a send or an edit, and its files, which serve one request."""
    files: list[discord.File] = []
    parts = _fitted([sheet.push, *sheet.parts] if sheet.classic else sheet.parts, MOST_TEXT, links)
    inner = [each for part in parts for each in _components(part, files)]
    view = RawView([{"type": _CONTAINER, "accent_color": int(sheet.accent), "components": inner}])
    return {"view": view, "allowed_mentions": _mentions(sheet)}, files


class ClassicMessage(Message):
    content: str
    embeds: list[discord.Embed]


def lay_out_classic(
    sheet: Sheet, links: CommandLinks | None = None, *, embeds: bool = True
) -> tuple[ClassicMessage, list[discord.File]]:
    """A push shows only `content`, which Components V2 lack. Each picture gets its own embed,
    because Discord tiles and crops loose ones. With no embeds, figures are left out.
    """
    files: list[discord.File] = []
    controls = [part for part in sheet.parts if isinstance(part, Row | Select)]
    rows = [row for part in controls for row in _components(part, files)]
    content, shown = sheet.push, []
    if embeds:
        shown = list(_embeds(_fitted(sheet.parts, MOST_TEXT, links), sheet.accent, files))
    else:
        texts = [part for part in sheet.parts if isinstance(part, str) and part]
        room = MOST_CONTENT - size(content) - len(texts)
        content = "\n".join([content, *map(str, _fitted(texts, room) if room > 100 else [])])
    view = RawView(rows, v2=False)
    message: ClassicMessage = {
        "content": str(_fitted([clip(content, MOST_CONTENT)], MOST_CONTENT, links)[0]),
        "embeds": shown,
        "view": view,
        "allowed_mentions": _mentions(sheet),
    }
    return message, files


def _embeds(
    parts: Sequence[Part], accent: int, files: list[discord.File]
) -> Iterator[discord.Embed]:
    lines: list[str] = []
    for part in parts:
        if isinstance(part, str) and part.strip():
            lines.append(part)
        for picture in part.pictures if isinstance(part, Figure) else ():
            embed = discord.Embed(description="\n".join(lines) or None, colour=int(accent))
            yield embed.set_image(url=_attached(picture, files))
            lines = []
    if lines:
        yield discord.Embed(description="\n".join(lines), colour=int(accent))


def _attached(picture: Picture, files: list[discord.File]) -> str:
    name = f"picture-{len(files) + 1}.png"
    files.append(discord.File(io.BytesIO(picture.png), name, description=clip(picture.alt, 1024)))
    return f"attachment://{name}"


def _fitted(given: Sequence[Part], room: int, links: CommandLinks | None = None) -> list[Part]:
    """Screens budget their own text. Should one miss, its longest text gives way.

    Commands are made tappable with the room that is left, so that never costs any text.
    """
    parts = [p.text if isinstance(p, Figure) and not p.pictures else p for p in given]
    texts = {at: part for at, part in enumerate(parts) if isinstance(part, str)}
    while (over := sum(map(size, texts.values())) - room) > 0:
        at = max(texts, key=lambda at: size(texts[at]))
        parts[at] = texts[at] = clip(texts[at], max(size(texts[at]) - over, size(texts[at]) // 2))
    if links:
        spare = -over
        for at, text in texts.items():
            parts[at] = linked = links.link(text, spare)
            spare -= size(linked) - size(text)
    return parts


def _mentions(sheet: Sheet) -> discord.AllowedMentions:
    if not sheet.pings and not sheet.ping_role:
        return _NOBODY
    users = [discord.Object(user_id) for user_id in sheet.pings]
    roles = [discord.Object(sheet.ping_role)] if sheet.ping_role else []
    return discord.AllowedMentions(everyone=False, users=users, roles=roles, replied_user=False)


def _components(part: Part, files: list[discord.File]) -> Iterator[Json]:
    match part:
        case str():
            if part.strip():
                yield {"type": _TEXT, "content": part}
        case Row(buttons):
            for start in range(0, len(buttons), ROW_WIDTH):
                row = [_button(button) for button in buttons[start : start + ROW_WIDTH]]
                yield {"type": _ROW, "components": row}
        case Select():
            yield {"type": _ROW, "components": [_select(part)]}
        case Figure():
            for picture in part.pictures:  # a gallery each, or Discord would tile them
                media, alt = {"url": _attached(picture, files)}, clip(picture.alt, 1024)
                yield {"type": _GALLERY, "items": [{"media": media, "description": alt}]}
        case Document(name, content):
            files.append(discord.File(io.BytesIO(content), name))
            yield {"type": _FILE, "file": {"url": f"attachment://{name}"}}


def _button(button: Button) -> Json:
    laid = {"type": _BUTTON, "style": int(button.style), "custom_id": str(button.custom_id)}
    if button.label:
        laid["label"] = clip(button.label, 80)
    if button.sign:
        laid["emoji"] = {"name": button.sign}
    if button.disabled:
        laid["disabled"] = True
    return laid


def _select(select: Select) -> Json:
    laid: Json = {
        "type": int(select.source),
        "custom_id": str(select.custom_id),
        "placeholder": clip(select.prompt, 150),
        "min_values": select.least,
        "max_values": select.most,
    }
    if select.source is Source.ITEMS:
        laid["options"] = [_item(item) for item in select.items]
    elif select.chosen_ids:
        kind = _DEFAULT_KINDS[select.source]
        laid["default_values"] = [{"id": str(id_), "type": kind} for id_ in select.chosen_ids]
    if select.source is Source.CHANNELS:
        laid["channel_types"] = list(_POSTABLE_CHANNELS)
    return laid


def _item(item: Item) -> Json:
    laid: Json = {"label": clip(item.label, 100), "value": item.value}
    if item.detail:
        laid["description"] = clip(item.detail, 100)
    if item.sign:
        laid["emoji"] = {"name": item.sign}
    if item.chosen:
        laid["default"] = True
    return laid


def modal(form: Form) -> discord.ui.Modal:
    laid = discord.ui.Modal(title=clip(form.title, 45), custom_id=str(form.custom_id))
    for each in form.fields:
        text: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id=each.key,
            default=each.text[: each.most] or None,
            placeholder=clip(each.hint, 100) or None,
            max_length=min(each.most, MOST_TEXT),
            required=False,
            style=discord.TextStyle.paragraph if each.long else discord.TextStyle.short,
        )
        laid.add_item(discord.ui.Label(text=clip(each.label, 45), component=text))
    laid.stop()
    return laid
