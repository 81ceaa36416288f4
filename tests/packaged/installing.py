"""Pig as a package, under any key and with any change."""

from pathlib import Path

PIG = Path(__file__).with_name("pig.py").read_text("utf-8")
_IMPORTS = "from dataclasses import replace\nfrom bot.engine import MoveCommand, Option\n"


def install_pig(site, key="pig", then="", name=None):
    """`then` is code that runs once `GAME` is made."""
    name = name or f"game_{len(list(site.folder.glob('*.dist-info')))}"
    source = PIG.replace('make_game("pig"', f"make_game({key!r}")
    site.install(name, {key: f"{name}:GAME"}, {f"{name}.py": f"{source}{_IMPORTS}{then}\n"})
