"""What a host on another Python or another system gets from a clone."""

import shutil
import subprocess
import tomllib
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
SYSTEMS = {
    "linux": {"sys_platform": "linux", "platform_system": "Linux", "os_name": "posix"},
    "macos": {"sys_platform": "darwin", "platform_system": "Darwin", "os_name": "posix"},
    "windows": {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt"},
}


def applying(lines, environment, extras=()):
    return [
        each
        for each in map(Requirement, lines)
        if not each.marker
        or any(each.marker.evaluate(environment | {"extra": extra}) for extra in ("", *extras))
    ]


def needed(environment):
    """All that `.[dev]` asks for there, as far as the packages installed here can tell."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    own = [*project["dependencies"], *extras["postgres"], *extras["metrics"], *extras["dev"]]
    found, waiting = set(), applying(own, environment)
    while waiting:
        each = waiting.pop()
        if each not in found and each.name != project["name"]:
            found.add(each)
            with suppress(metadata.PackageNotFoundError):
                waiting += applying(metadata.requires(each.name) or (), environment, each.extras)
    return found


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("python", ["3.11", "3.14"])
def test_every_package_has_a_pin_that_fits(python, system):
    versions = {"python_version": python, "python_full_version": f"{python}.0"}
    environment = SYSTEMS[system] | versions
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    pins = {
        canonicalize_name(pin.name): next(iter(pin.specifier)).version
        for pin in applying((line for line in lines if not line.startswith("#")), environment)
    }

    def is_pinned(each):
        version = pins.get(canonicalize_name(each.name))
        return version and version in each.specifier

    assert [str(each) for each in needed(environment) if not is_pinned(each)] == []


@pytest.mark.skipif(not shutil.which("git"), reason="Git is not installed.")
def test_a_clone_on_windows_has_the_same_bytes():
    names = [".gitattributes", "Makefile", "deploy/back-off.sh", "docs/images/demo.png"]
    for name in names:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, name)
    for command in ("init --quiet", "add .", "checkout-index --all --prefix=clone/"):
        subprocess.run(["git", "-c", "core.autocrlf=true", *command.split()], check=True)
    changed = [n for n in names if Path("clone", n).read_bytes() != (ROOT / n).read_bytes()]
    assert changed == []
