"""Pack Twemoji's small pictures for the boards. Give it the folder assets/72x72 of a release.

They are kept in the repository because the one Python package that has them is eight times their
size, and installs a top-level `tests` package.
"""

import sys
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from bot.drawing.signs import ARCHIVE

NOTICE = """Twemoji's graphics, unchanged: https://github.com/jdecked/twemoji
Copyright Twitter, Inc and other contributors.
Licensed under CC BY 4.0: https://creativecommons.org/licenses/by/4.0/
"""


def main(folder: str = "") -> None:
    pictures = sorted(Path(folder).glob("*.png"))
    if not (folder and pictures):
        sys.exit(__doc__)
    with ZipFile(ARCHIVE, "w") as archive:
        archive.writestr(ZipInfo("NOTICE"), NOTICE)
        for picture in pictures:  # with no dates, so that the same pictures give the same file
            archive.writestr(ZipInfo(picture.name), picture.read_bytes())


if __name__ == "__main__":
    main(*sys.argv[1:2])
