"""Discord's limits on the shape and size of messages, modals and suggestions."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from bot.sandbox.components import SELECTS, Kind, media, walk
from bot.sandbox.errors import ApiError, Json, check_list, check_text, require

FILE_BYTES = 10 * 2**20
REQUEST_BYTES = 25 * 2**20

_PICTOGRAPH = (
    "[\u00a9\u00ae\u203c\u2049\u2122\u2139\u2194-\u2199\u21a9\u21aa\u231a\u231b\u2328\u23cf"
    "\u23e9-\u23f3\u23f8-\u23fa\u24c2\u25aa\u25ab\u25b6\u25c0\u25fb-\u25fe\u2600-\u2604\u260e"
    "\u2611\u2614\u2615\u2618\u261d\u2620\u2622\u2623\u2626\u262a\u262e\u262f\u2638-\u263a\u2640"
    "\u2642\u2648-\u2653\u265f\u2660\u2663\u2665\u2666\u2668\u267b\u267e\u267f\u2692-\u2697\u2699"
    "\u269b\u269c\u26a0\u26a1\u26a7\u26aa\u26ab\u26b0\u26b1\u26bd\u26be\u26c4\u26c5\u26c8\u26ce"
    "\u26cf\u26d1\u26d3\u26d4\u26e9\u26ea\u26f0-\u26f5\u26f7-\u26fa\u26fd\u2702\u2705\u2708-\u270d"
    "\u270f\u2712\u2714\u2716\u271d\u2721\u2728\u2733\u2734\u2744\u2747\u274c\u274e\u2753-\u2755"
    "\u2757\u2763\u2764\u2795-\u2797\u27a1\u27b0\u27bf\u2934\u2935\u2b05-\u2b07\u2b1b\u2b1c\u2b50"
    "\u2b55\u3030\u303d\u3297\u3299\U0001f004\U0001f0cf\U0001f170\U0001f171\U0001f17e\U0001f17f"
    "\U0001f18e\U0001f191-\U0001f19a\U0001f201-\U0001f251\U0001f300-\U0001f64f"
    "\U0001f680-\U0001f6ff\U0001f7e0-\U0001f7f0\U0001f90c-\U0001f9ff\U0001fa70-\U0001faff]"
    "[\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
)
# Discord refuses symbols that merely look like emoji, such as a plain star or arrow.
_EMOJI = re.compile(
    f"{_PICTOGRAPH}(\u200d{_PICTOGRAPH})*|[0-9#*]\ufe0f?\u20e3|[\U0001f1e6-\U0001f1ff]{{1,2}}"
)
_EMBED_PARTS = ("title", "description", "fields", "image", "thumbnail", "author", "footer")
_LINK_STYLE = 5
_IN_CONTAINER = frozenset(
    {Kind.ROW, Kind.SECTION, Kind.TEXT, Kind.GALLERY, Kind.FILE, Kind.SEPARATOR}
)
_TOP_LEVEL = _IN_CONTAINER | {Kind.CONTAINER}
_IN_ROW = SELECTS | {Kind.BUTTON}
_IN_LABEL = SELECTS | {Kind.TEXT_INPUT}


def check_message(
    content: str, embeds: list[Json], components: list[Json], files: Collection[str], *, v2: bool
) -> None:
    """Check a message as it would stand after a send or an edit."""
    require(len(files) <= 10, "a message holds at most 10 attachments")
    if v2:
        require(not content and not embeds, "a Components V2 message has no content or embeds")
        _check_layout(components, files)
    else:
        check_text(content, "content", 2000)
        _check_embeds(embeds, files)
        _check_children(check_list(components, "rows", 5), {Kind.ROW}, "a classic message")
    _check_unique(components)
    if not (content.strip() or embeds or components or files):
        raise ApiError(50006)


def check_modal(data: Json) -> None:
    check_text(data.get("custom_id"), "a modal's custom_id", 100, 1)
    check_text(data.get("title"), "a modal's title", 45, 1)
    parts = check_list(data.get("components"), "a modal's components", 5, 1)
    for part in parts:
        if part["type"] == Kind.ROW:
            (field,) = check_list(part.get("components"), "a modal's row", 1, 1)
            check_text(field.get("label"), "a text input's label", 45, 1)
            _check_children([field], {Kind.TEXT_INPUT}, "a modal's row")
        else:
            _check_children([part], {Kind.LABEL, Kind.TEXT}, "a modal")
    _check_unique(parts)


def check_choices(choices: object) -> None:
    for choice in check_list(choices, "choices", 25):
        check_text(choice.get("name"), "a choice's name", 100, 1)
        for name in (choice.get("name_localizations") or {}).values():
            check_text(name, "a choice's translated name", 100, 1)
        if not isinstance(choice.get("value"), int | float):
            check_text(choice.get("value"), "a choice's value", 100)


def _check_layout(components: list[Json], files: Collection[str]) -> None:
    _check_children(components, _TOP_LEVEL, "a message")
    every = list(walk(components))
    require(len(every) <= 40, f"a message holds at most 40 components, not {len(every)}")
    total = sum(len(part["content"]) for part in every if part["type"] == Kind.TEXT)
    require(total <= 4000, f"text displays hold at most 4000 characters in all, not {total}")
    for part in every:
        for item in media(part):
            _check_url(item["url"], files)


def _check_url(url: str, files: Collection[str]) -> None:
    if url.startswith("attachment://"):
        require(url.removeprefix("attachment://") in files, f"{url} names no attachment")
    else:
        require(url.startswith(("http://", "https://")), f"{url!r} is not a URL")


def _check_unique(components: list[Json]) -> None:
    ids = [part["custom_id"] for part in walk(components) if part.get("custom_id")]
    if len(set(ids)) < len(ids):
        raise ApiError(50035, f"custom_id {Counter(ids).most_common(1)[0][0]!r} is duplicated")


def _check_children(children: Sequence[Json], allowed: Collection[Kind], where: str) -> None:
    for child in children:
        if child["type"] not in allowed:
            raise ApiError(50035, f"{where} cannot hold a component of type {child['type']}")
        _check_component(child)


def _check_component(part: Json) -> None:
    match part["type"]:
        case Kind.BUTTON:
            _check_button(part)
        case Kind.TEXT:
            check_text(part.get("content"), "a text display", 4000, 1)
        case Kind.ROW:
            row = check_list(part.get("components"), "an action row", 5, 1)
            _check_children(row, _IN_ROW, "an action row")
            buttons_only = all(child["type"] == Kind.BUTTON for child in row)
            require(buttons_only or len(row) == 1, "a select fills its row")
        case Kind.CONTAINER:
            children = check_list(part.get("components"), "a container", 40, 1)
            _check_children(children, _IN_CONTAINER, "a container")
        case Kind.SECTION:
            texts = check_list(part.get("components"), "a section", 3, 1)
            _check_children(texts, {Kind.TEXT}, "a section")
            _check_children([part["accessory"]], {Kind.BUTTON, Kind.THUMBNAIL}, "an accessory")
        case Kind.GALLERY:
            for item in check_list(part.get("items"), "a gallery", 10, 1):
                check_text(item.get("description"), "alt text", 1024)
        case Kind.THUMBNAIL:
            check_text(part.get("description"), "alt text", 1024)
        case Kind.FILE:
            require(part["file"]["url"].startswith("attachment://"), "a file must be attached")
        case Kind.LABEL:
            check_text(part.get("label"), "a label", 45, 1)
            check_text(part.get("description"), "a label's description", 100)
            _check_children([part["component"]], _IN_LABEL, "a label")
        case Kind.TEXT_INPUT:
            _check_text_input(part)
        case kind if kind in SELECTS:
            _check_select(part)


def _check_button(button: Json) -> None:
    require(button.get("style") in range(1, 6), "a button's style must be 1-5")
    check_text(button.get("label"), "a button's label", 80)
    require(button.get("label") or button.get("emoji"), "a button needs a label or an emoji")
    _check_emoji(button)
    if button["style"] == _LINK_STYLE:
        check_text(button.get("url"), "a button's link", 512, 1)
        require(button["url"].startswith(("http://", "https://", "discord://")), "not a link")
        require(not button.get("custom_id"), "a link button has no custom_id")
    else:
        check_text(button.get("custom_id"), "custom_id", 100, 1)
        require(not button.get("url"), "only a link button has a url")


def _check_select(select: Json) -> None:
    check_text(select.get("custom_id"), "custom_id", 100, 1)
    check_text(select.get("placeholder"), "a select's placeholder", 150)
    least, most = select.get("min_values", 1), select.get("max_values", 1)
    require(
        0 <= least <= most <= 25 and most >= 1, f"a select cannot ask for {least}-{most} values"
    )
    if select["type"] != Kind.STRING_SELECT:
        check_list(select.get("default_values"), "a select's default values", most)
        return
    options = check_list(select.get("options"), "a select's options", 25, most)
    for option in options:
        check_text(option.get("label"), "an option's label", 100, 1)
        check_text(option.get("value"), "an option's value", 100, 1)
        check_text(option.get("description"), "an option's description", 100)
        _check_emoji(option)
    require(len({o["value"] for o in options}) == len(options), "an option's value is duplicated")
    require(sum(bool(o.get("default")) for o in options) <= most, "too many default options")


def _check_text_input(field: Json) -> None:
    check_text(field.get("custom_id"), "custom_id", 100, 1)
    check_text(field.get("placeholder"), "a text input's placeholder", 100)
    least, most = field.get("min_length") or 0, field.get("max_length") or 4000
    require(0 <= least <= most <= 4000, f"a text input cannot take {least}-{most} characters")
    check_text(field.get("value"), "a text input's value", most)


def _check_emoji(owner: Json) -> None:
    emoji = owner.get("emoji")
    if emoji and not emoji.get("id") and not _EMOJI.fullmatch(emoji["name"]):
        raise ApiError(50035, f"{emoji['name']!r} is not an emoji")


def _check_embeds(embeds: list[Json], files: Collection[str]) -> None:
    total = 0
    for embed in check_list(embeds, "embeds", 10):
        require(any(map(embed.get, _EMBED_PARTS)), "an embed cannot be empty")
        total += check_text(embed.get("title"), "an embed's title", 256)
        total += check_text(embed.get("description"), "an embed's description", 4096)
        total += check_text(embed.get("footer", {}).get("text"), "an embed's footer", 2048)
        total += check_text(embed.get("author", {}).get("name"), "an embed's author", 256)
        for field in check_list(embed.get("fields"), "an embed's fields", 25):
            total += check_text(field.get("name"), "a field's name", 256)
            total += check_text(field.get("value"), "a field's value", 1024)
        for picture in filter(None, (embed.get("image"), embed.get("thumbnail"))):
            _check_url(picture["url"], files)
    require(total <= 6000, f"embeds hold at most 6000 characters in all, not {total}")
