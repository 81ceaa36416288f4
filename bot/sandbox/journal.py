"""Keeping a sandbox in a folder, so that it is there again at the next start.

Each change appends one line of JSON, in which a thing's latest line counts. So a process that is
killed loses nothing but the line that it was writing. Attachments are files beside the journal.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from bot.sandbox import entries
from bot.sandbox.sandbox import Sandbox
from bot.sandbox.world import Message, Thing, World


class DamagedJournal(Exception):
    """The folder holds something that is not a sandbox's journal."""


@contextmanager
def kept_in(folder: Path, sandbox: Sandbox) -> Iterator[None]:
    """Fill an empty sandbox from the folder, and write every change there until the block ends."""
    world, path, files = sandbox.world, folder / "journal.jsonl", folder / "attachments"
    files.mkdir(parents=True, exist_ok=True)
    if path.exists():
        _restore(world, path, files)
    _rewrite(world, path, files)
    journal = path.open("ab", buffering=0)

    def append(thing: Thing) -> None:
        journal.write(_line(thing, files))

    sandbox.watch(append)
    try:
        yield
    finally:
        world.watchers.remove(append)
        journal.close()
        _rewrite(world, path, files)


def _line(thing: Thing, files: Path) -> bytes:
    for file in thing.files if isinstance(thing, Message) else ():
        if not (files / str(file.id)).exists():
            (files / str(file.id)).write_bytes(file.data)
    return msgspec.json.encode(entries.describe(thing)) + b"\n"


def _restore(world: World, path: Path, files: Path) -> None:
    decoder = msgspec.json.Decoder(entries.Entry)
    *lines, _unfinished = path.read_bytes().split(b"\n")
    try:
        latest = {(type(entry), entry.id): entry for entry in map(decoder.decode, lines)}
        entries.restore(world, list(latest.values()), files)
    except (msgspec.DecodeError, KeyError) as error:
        raise DamagedJournal(f"{path} is damaged ({error})") from error


def _rewrite(world: World, path: Path, files: Path) -> None:
    """Leave one line for each thing, and only the attachments that a message still has."""
    messages = [message for message in world.messages.values() if not message.deleted]
    things: list[Thing] = [
        world.bot,
        *world.users.values(),
        *world.servers.values(),
        *world.channels.values(),
        *messages,
    ]
    draft = path.with_suffix(".new")
    draft.write_bytes(b"".join(_line(thing, files) for thing in things))
    draft.replace(path)
    wanted = {str(file.id) for message in messages for file in message.files}
    for file in files.iterdir():
        if file.name not in wanted:
            file.unlink()
