"""Installing a game's package for one test, as pip would leave it, but in a folder of its own."""

import importlib
import shutil
import sys
import tomllib
from pathlib import Path

import pytest

from bot import games, locales

EXAMPLE = Path(__file__).parents[1] / "examples" / "bids"


class Site:
    def __init__(self, folder):
        self.folder = folder

    def install(self, name, entries, files=None):
        """`entries` has each key's entry point, and `files` each path's text."""
        for path, text in (files or {}).items():
            (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / path).write_text(text, "utf-8")
        info = self._info(name)
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
        lines = (f"{key} = {target}\n" for key, target in entries.items())
        (info / "entry_points.txt").write_text(f"[turnwise.games]\n{''.join(lines)}")
        self.restart()

    def install_example(self, *edits):
        """Each edit is a file's name, a text in it and what replaces that."""
        files = {
            path.relative_to(EXAMPLE).as_posix(): path.read_text("utf-8")
            for path in EXAMPLE.glob("turnwise_bids/*.py")
        }
        for name, old, new in edits:
            assert old in files[f"turnwise_bids/{name}"]
            files[f"turnwise_bids/{name}"] = files[f"turnwise_bids/{name}"].replace(old, new)
        project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
        self.install(project["name"], project["entry-points"]["turnwise.games"], files)

    def uninstall(self, name):
        shutil.rmtree(self._info(name))
        self.restart()

    def restart(self):
        for name, module in list(sys.modules.items()):
            if str(vars(module).get("__file__")).startswith(str(self.folder)):
                del sys.modules[name]
        importlib.invalidate_caches()
        locales.catalogue.cache_clear()
        games.rescan()

    def _info(self, name):
        return self.folder / f"{name.replace('-', '_')}-1.0.dist-info"


@pytest.fixture
def site(tmp_path, monkeypatch):
    folder = tmp_path / "site-packages"
    folder.mkdir()
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    made = Site(folder)
    yield made
    shutil.rmtree(folder)
    made.restart()
    games.offer(())
