"""The docs' links lead somewhere, and their code runs or is quoted from the example game."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_guide_to_adding_a_game_has_true_code():
    guide = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
    *excerpts, program = re.findall(r"```(?:python|toml)\n(.*?)```", guide, re.DOTALL)
    exec(program, {})
    files = [*ROOT.glob("examples/bids/*/*.py"), ROOT / "examples/bids/pyproject.toml"]
    example = "".join(file.read_text("utf-8") for file in files)
    assert excerpts and [each for each in excerpts if each not in example] == []
