"""Where the fonts and emoji are: in the install, or else among the system's fonts."""

from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PIL import ImageFont


class Missing(Exception):
    """No picture that needs this can be drawn. The text says what, to whoever hosts the bot."""


@cache
def packaged(package: str, name: str) -> Path | None:
    """A file of a package. We want only its files, so none of its code is run."""
    spec = find_spec(package)
    folders = (spec and spec.submodule_search_locations) or ()
    return next((file for each in folders if (file := Path(each, name)).is_file()), None)


@cache
def on_system(*names: str) -> Path | None:
    """The first of these fonts that the system has."""
    for name in names:
        with suppress(OSError):
            return Path(str(ImageFont.truetype(name).path))
    return None
