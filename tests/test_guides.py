"""The docs name real code and real tests, and every requirement has its row."""

import ast
import re
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parent.parent
PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]
GUIDES = {
    "duckdefense": ("D", 19),
    "nonogram": ("N", 13),
    "cannon": ("C", 9),
    "bubbles": ("B", 10),
    "dragon": ("R", 6),
}
REFERENCE = re.compile(r"`([\w/]+\.py)::([\w.]+)`")


def defined_in(node):
    """What a module or a class defines, by name."""
    names = {}
    for each in node.body:
        if isinstance(each, ast.FunctionDef | ast.ClassDef):
            names[each.name] = each
        elif isinstance(each, ast.Assign | ast.AnnAssign):
            targets = each.targets if isinstance(each, ast.Assign) else [each.target]
            parts = (part for target in targets for part in ast.walk(target))
            names |= {part.id: each for part in parts if isinstance(part, ast.Name)}
    return names


@pytest.mark.parametrize("guide", GUIDES)
def test_every_requirement_has_a_row_with_its_code_and_its_test(guide):
    letter, count = GUIDES[guide]
    page = (PROJECT / f"docs/{guide}.md").read_text(encoding="utf-8")
    rows = re.findall(rf"^\| ({letter}\d+) \|[^|]+\|([^|]+)\|([^|]+)\|$", page, re.MULTILINE)
    assert [row[0] for row in rows] == [f"{letter}{number + 1}" for number in range(count)]
    for requirement, code, tests in rows:
        assert REFERENCE.search(code), requirement
        assert re.search(r"`tests/[\w/]+\.py::test_\w+`", tests), requirement


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_name_path_and_link_in_the_docs_exists(page):
    words = page.read_text(encoding="utf-8")
    for path, dotted in REFERENCE.findall(words):
        node = ast.parse((PROJECT / path).read_text(encoding="utf-8"))
        for name in dotted.split("."):
            assert name in defined_in(node), f"{path}::{dotted}"
            node = defined_in(node)[name]
    paths = re.findall(r"`((?:cannon|common|duckdefense|nonogram|tests)/[\w/]+(?:\.py|/))`", words)
    assert [path for path in paths if not (PROJECT / path).exists()] == []
    links = re.findall(r"\]\((?!https?:)([^)#]+)", words)
    assert [link for link in links if not (page.parent / link).exists()] == []
