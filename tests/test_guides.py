"""The docs name real code and real tests, say the same in both languages, and can be followed."""

import ast
import re
import subprocess
import sys

import pytest

from tests import guides
from tests.labs import UNTIL_DRAWN, own_files, run_bare
from tests.programs import PROJECT

PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/**/*.md"))]
TRANSLATED = sorted(page.stem for page in PROJECT.glob("docs/ru/*.md"))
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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(PROJECT).as_posix())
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


def code_in(page):
    """The levels of the headings, and all that is written as code."""
    blocks = re.findall(r"^```.*?^```", page, re.MULTILINE | re.DOTALL)
    prose = re.sub(r"^```.*?^```", "", page, flags=re.MULTILINE | re.DOTALL)
    return blocks, re.findall(r"^#+", prose, re.MULTILINE), sorted(re.findall(r"`[^`]+`", prose))


@pytest.mark.parametrize("name", sorted({*GUIDES, *TRANSLATED, "start"}))
def test_a_russian_page_has_the_same_code_and_is_on_the_front_page(name):
    assert code_in(guides.read_page(f"ru/{name}")) == code_in(guides.read_page(name))
    assert f"](ru/{name}.md)" in guides.read_page("ru")


@pytest.mark.parametrize("guide", GUIDES)
def test_each_stage_runs_with_only_the_files_so_far_and_together_they_are_the_lab(
    display, tmp_path, guide
):
    stages = guides.stages_of(guides.read_page(f"ru/{guide}"))
    assert len(stages) in (3, 4)
    guides.copy_folders(tmp_path, "common")
    for stage in stages:
        guides.write_files(tmp_path, stage.files)
        if stage is stages[0]:
            no_tk = "import sys; sys.modules['tkinter'] = None\n"
            assert run_bare(no_tk + stage.snippet, cwd=tmp_path) == stage.output
        else:
            assert stage.screenshot
            assert run_bare(UNTIL_DRAWN + stage.snippet, cwd=tmp_path) == "A window was drawn.\n"
    written = sorted(name for stage in stages for name in stage.files)
    assert written == sorted(name for name in own_files(guide) if "__init__" not in name)


@pytest.mark.parametrize("number", [1, 2, 3])
@pytest.mark.parametrize("guide", GUIDES)
def test_an_exercises_check_fails_before_its_solution_and_passes_after_it(
    display, tmp_path, guide, number
):
    def run(*arguments):
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")

    exercise = guides.exercises_of(guides.read_page(guide))[number - 1]
    guides.copy_folders(tmp_path, "cannon", "common", "duckdefense", "nonogram", "puzzles", "tests")
    before = run("-S", *exercise.command.split())
    assert (before.returncode, before.stdout[:8], before.stderr) == (1, "Not yet.", "")
    guides.apply_solution(tmp_path, exercise.solution)
    after = run("-S", *exercise.command.split())
    assert (after.returncode, after.stdout, after.stderr) == (0, "Solved!\n", "")

    # A test with windows fails only after a long wait, so those are just looked up.
    for name in exercise.broken_tests:
        path, test = name.split("::")
        assert f"def {test}(" in (PROJECT / path).read_text(encoding="utf-8")
    if of_models := [name for name in exercise.broken_tests if "/model/" in name]:
        report = run("-m", "pytest", "-q", "--tb=no", *of_models).stdout
        assert set(re.findall(r"^FAILED ([\w/.:]+)", report, re.MULTILINE)) == set(of_models)
