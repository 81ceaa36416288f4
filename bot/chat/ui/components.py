"""Turning a sheet into Components V2, within Discord's limits."""

import io
from collections.abc import Iterator
from typing import Any, TypedDict

import discord

from bot.chat.discord_internals import RawView
from bot.chat.ui.markdown import clip, size
from bot.chat.ui.sheet import (
    MOST_TEXT,
    ROW_WIDTH,
    Button,
    Document,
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


def lay_out(sheet: Sheet) -> tuple[Message, list[discord.File]]:
    """The arguments of a send or an edit, and its files, which serve one request."""
    files: list[discord.File] = []
    inner = [each for part in _fitted(sheet) for each in _components(part, files)]
    view = RawView([{"type": _CONTAINER, "accent_color": int(sheet.accent), "components": inner}])
    return {"view": view, "allowed_mentions": _mentions(sheet)}, files


def _fitted(sheet: Sheet) -> list[Part]:
    """Screens budget their own text. Should one miss, its longest text gives way."""
    parts = list(sheet.parts)
    texts = {at: part for at, part in enumerate(parts) if isinstance(part, str)}
    while (over := sum(map(size, texts.values())) - MOST_TEXT) > 0:
        at = max(texts, key=lambda at: size(texts[at]))
        parts[at] = texts[at] = clip(texts[at], max(size(texts[at]) - over, size(texts[at]) // 2))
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
        case Picture(png, alt):
            name, alt = f"picture-{len(files) + 1}.png", clip(alt, 1024)
            files.append(discord.File(io.BytesIO(png), name, description=alt))
            item = {"media": {"url": f"attachment://{name}"}, "description": alt}
            yield {"type": _GALLERY, "items": [item]}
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
