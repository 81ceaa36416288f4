"""A backup's file, which gets its name only once it is whole and checked."""

import asyncio
import os
import secrets
import sys
from asyncio.subprocess import DEVNULL, PIPE
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from bot.store import sqlite_copy
from bot.store.errors import Damaged, StoreError

MOST_SECONDS = 6 * 3600
PARTIAL = ".partial"


@contextmanager
def writing(target: Path, *, replace: bool) -> Iterator[Path]:
    """An empty private file, which becomes the target if all goes well."""
    partial = target.parent.absolute() / f"{target.name}.{secrets.token_hex(4)}{PARTIAL}"
    try:
        if target.exists() and not replace:
            raise StoreError(f"{target} exists already. Name a new file.")
        if not target.parent.is_dir():
            raise StoreError(f"The folder {target.parent} does not exist.")
        partial.touch(mode=0o600)
        yield partial
        partial.replace(target)
        _flush(target.parent)
    except OSError as error:
        raise StoreError(f"Could not write {target}: {error.strerror or error}") from None
    finally:
        for ending in ("", "-journal", "-wal", "-shm"):
            with suppress(OSError):
                Path(f"{partial}{ending}").unlink()


async def fill(partial: Path, source: Path | None, *, gently: bool) -> None:
    """Copy a SQLite file's rows, if one is given. Then mark the copy as a backup, and check it."""
    arguments = (source or "", partial, "gently" if gently else "at once")
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-I", sqlite_copy.__file__, *arguments, stdout=PIPE, stderr=DEVNULL
    )
    try:
        async with asyncio.timeout(MOST_SECONDS):
            said = (await process.communicate())[0].decode()
    except TimeoutError:
        raise OSError("it took too long") from None
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
    if process.returncode == sqlite_copy.SOURCE_DAMAGED:
        raise Damaged(said)
    if process.returncode:
        raise OSError(said or f"the copying process ended with code {process.returncode}")


def _flush(folder: Path) -> None:
    with suppress(OSError):  # not every system can flush a folder
        opened = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(opened)
        finally:
            os.close(opened)
