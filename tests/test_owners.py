"""Rules that have one home, which no other module may go around."""

import ast
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[1] / "bot"


def attributes(*folders):
    for path in (path for folder in folders for path in (SOURCE / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Attribute):
                yield path.relative_to(SOURCE).as_posix(), node


@pytest.mark.parametrize(
    ("field", "owner"),
    [
        ("details.undo", "tables/play/undo.py"),
        (".called", "tables/play/calls.py"),
        (".ping_owed", "tables/play/calls.py"),
        ("._needs_advance", "tables/session.py"),
        (".credited_until", "tables/outages.py"),
    ],
)
def test_one_module_sets_it(field, owner):
    stores = (each for each in attributes("tables", "chat") if isinstance(each[1].ctx, ast.Store))
    written = ((path, ast.unparse(node)) for path, node in stores)
    setters = {path for path, name in written if name.endswith(field) and name != "post.called"}
    assert setters == {owner}


def test_one_module_uses_the_private_parts_of_discord_py():
    users = {path for path, node in attributes("") if node.attr in ("http", "_state")}
    assert users == {"chat/discord_internals.py"}
