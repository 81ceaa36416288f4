"""How large a client draws a message's pictures.

A picture that stands alone is shrunk to fit its box, and never enlarged. Several loose attachments,
or several items of one gallery, are tiled and cropped. The figures are not promised by Discord:
they come from its client's code and from users' reports.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from math import inf, isclose
from typing import TypeAlias

Size: TypeAlias = tuple[float, float]

PHONE_COLUMN = 310
PHONE_CARD = 286
"""What the border and padding of an embed or a container leave of the column."""
_GAP = 4


class Screen(Enum):
    DESKTOP = "desktop"
    PHONE = "phone"


class Frame(Enum):
    """Where in a message a picture stands."""

    ATTACHMENT = "attachment"
    GALLERY = "gallery"
    EMBED = "embed"
    THUMBNAIL = "thumbnail"


_DESKTOP_BOXES: dict[Frame, Size] = {
    Frame.ATTACHMENT: (550, 350),
    Frame.GALLERY: (600, 350),
    Frame.EMBED: (400, 300),
    Frame.THUMBNAIL: (80, 80),
}


@dataclass(frozen=True, slots=True)
class Drawn:
    """The size on the screen. Text of n pixels in the file is `n * scale` high there."""

    width: float
    height: float
    scale: float
    cropped: bool = False


def draw(
    sizes: Sequence[Size], frame: Frame, screen: Screen, *, inset: bool = False
) -> list[Drawn]:
    """Lay out the pictures that share one frame. `inset` is inside an embed or a container."""
    box = _DESKTOP_BOXES[frame]
    if screen is Screen.PHONE and frame is not Frame.THUMBNAIL:
        box = (PHONE_CARD if inset else PHONE_COLUMN, inf)
    if len(sizes) == 1:
        return [_fit(sizes[0], box)]
    return list(map(_fill, sizes, _tiles(len(sizes), box[0])))


def _fit(size: Size, box: Size) -> Drawn:
    scale = min(1, box[0] / size[0], box[1] / size[1])
    return Drawn(size[0] * scale, size[1] * scale, scale)


def _fill(size: Size, tile: Size) -> Drawn:
    across, down = tile[0] / size[0], tile[1] / size[1]
    return Drawn(*tile, max(across, down), cropped=not isclose(across, down, rel_tol=0.01))


def _tiles(count: int, width: float) -> list[Size]:
    """Rows of three squares, under a first row that takes what is left over."""
    half, third = (width - _GAP) / 2, (width - 2 * _GAP) / 3
    if count == 3:
        return [(2 * third + _GAP, 2 * third + _GAP), (third, third), (third, third)]
    if count == 4:
        return [(half, third)] * 4
    first_row: list[list[Size]] = [[], [(width, half)], [(half, half)] * 2]
    return first_row[count % 3] + [(third, third)] * (count - count % 3)
