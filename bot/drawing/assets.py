"""Where the installed fonts and emoji are."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path


@cache
def folder(package: str) -> Path:
    """A package's folder. We want only its files, so none of its code is run."""
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(f"Pictures need the package {package}.", name=package)
    return Path(next(iter(spec.submodule_search_locations)))
