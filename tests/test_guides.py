"""The docs name real code and real tests, say the same in both languages, and can be followed."""

import ast
import inspect
import re
import subprocess
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module

import pytest

from common.controller.held_keys import HeldKeys
from common.controller.scoreboard import Scoreboard
from common.controller.timer import Timer
from common.language import Language
from common.model import arcade
from common.model.geometry import Ellipse, Vector, clamp
from common.model.scores import Score
from common.view.dialogs import MessageDialog
from common.view.text import clock
from common.view.window import Window
from course.check.contracts import CHANGED, CONTRACTS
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
# What the prose takes from common/ without showing an import, and what its variables hold.
IMPORTED = {each.__name__: each for each in (Ellipse, MessageDialog, Score, Vector, clamp, clock)}
VARIABLES = {
    "ellipse": Ellipse,
    "keys": HeldKeys,
    "menu": Window,
    "scoreboard": Scoreboard,
    "timer": Timer,
    "window": Window,
}

lab_files = cache(own_files)


def module_at(path):
    return import_module(path.removesuffix(".py").replace("/", "."))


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
    page = guides.reference_to(guide)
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
    for link, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", words):
        target = page.parent / link if link else page
        assert target.exists(), link
        assert not anchor or anchor in guides.anchors_of(target.read_text(encoding="utf-8"))


def code_in(page):
    """The levels of the headings, and all that is written as code."""
    levels = re.findall(r"^#+", guides.prose_of(page), re.MULTILINE)
    without_remarks = re.sub(
        r"(?m)^( +[\w.]+(?:\.py|/)) {2,}.*", r"\1", page
    )  # In a tree of files.
    return guides.blocks_of(without_remarks), levels, sorted(guides.inline_code_of(page))


@pytest.mark.parametrize("name", sorted({*GUIDES, *TRANSLATED, "start"}))
def test_a_russian_page_has_the_same_code_and_is_on_the_front_page(name):
    assert code_in(guides.read_page(f"ru/{name}")) == code_in(guides.read_page(name))
    assert f"](ru/{name}.md)" in guides.read_page("ru")


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("guide", GUIDES)
def test_a_guide_has_the_stages_and_the_names_that_the_check_uses(guide, language):
    page = guides.read_page(guide if language is Language.EN else f"ru/{guide}")
    assert f"python -m course new {guide} ../my-lab" in page
    assert re.findall("^## (.*)", page, re.MULTILINE)[-1] in ("Handing in", "Как сдать работу")
    pairs = zip(guides.stages_of(page), CONTRACTS[guide].stages, strict=True)
    for number, (stage, wanted) in enumerate(pairs, start=1):
        assert (stage.number, stage.title) == (number, wanted.title(language))
        assert stage.names == {file: names for file, names in wanted.names.items() if names}
        assert stage.command == f"python check.py --stage {number}"
        assert all(f"`{file}`" in page for file in wanted.names)


def has_attribute(owner, name):
    """In a module or a class, or in an object of that class."""
    ours = [each for each in getattr(owner, "__mro__", []) if "." in each.__module__]
    assigned = rf"(self\.{name}(: .*)? = |^    {name}: )"
    return hasattr(owner, name) or any(
        re.search(assigned, inspect.getsource(each), re.MULTILINE) for each in ours
    )


@pytest.mark.parametrize("guide", GUIDES)
def test_our_code_has_each_listed_name_with_its_signature(guide):
    for stage in guides.stages_of(guides.read_page(guide)):
        for file, entries in stage.names.items():
            for entry in entries:
                dotted, is_called, arguments = entry.removesuffix(CHANGED).partition("(")
                holder, _, name = dotted.rpartition(".")
                owner = getattr(module_at(file), holder) if holder else module_at(file)
                assert has_attribute(owner, name), entry
                if is_called:
                    parameters = inspect.signature(getattr(owner, name)).parameters.values()
                    needed = [each.name for each in parameters if each.default is each.empty]
                    assert needed[bool(holder) :] == re.findall(r"\w+", arguments), entry


@pytest.mark.parametrize("guide", GUIDES)
def test_the_numbers_that_work_are_those_of_our_code(display, guide):
    ours = vars(arcade).copy()
    for file in sorted(lab_files(guide), key=lambda file: "/model/" in file):  # The model wins.
        ours |= {name.lstrip("_"): value for name, value in vars(module_at(file)).items()}
    prose = guides.prose_of(guides.read_page(guide))
    constants = re.findall(r"`([A-Z_]+) = ([^`]+)`", prose)
    assert constants
    for name, value in constants:
        assert eval(value, ours) == ours[name], name
    # A table's row names a record, and then gives its fields.
    for name, row in re.findall(r"^\|[^|]*`([A-Z]+)` \|(.*)", prose, re.MULTILINE):
        for field, value in re.findall(r"`(\w+) = ([^`]+)`", row):
            assert ast.literal_eval(value) == getattr(ours[name], field), f"{name}.{field}"


@pytest.mark.parametrize("guide", GUIDES)
def test_the_answers_of_all_stages_together_are_the_lab(display, guide):
    lab = {name for name in lab_files(guide) if "__init__" not in name}
    for page in (guide, f"ru/{guide}"):
        stages = guides.stages_of(guides.read_page(page))
        assert all(stage.answer for stage in stages)
        assert {name for stage in stages for name in stage.answer} == lab


@pytest.mark.parametrize("name", [*GUIDES, "start"])
def test_an_example_prints_what_is_shown_and_a_skeleton_opens_a_window(display, name):
    snippets = guides.snippets_of(guides.read_page(name))
    [skeleton] = [code for code, _ in snippets if "launch(" in code]
    assert run_bare(UNTIL_DRAWN + skeleton) == "A window was drawn.\n"
    for code, output in snippets:
        if output:
            assert run_bare("import sys; sys.modules['tkinter'] = None\n" + code) == output


def shown_code(page):
    """The syntax trees of the snippets, and of whatever in the prose is Python."""
    trees = [ast.parse(code) for code, _ in guides.snippets_of(page)]
    for code in guides.inline_code_of(page):
        with suppress(SyntaxError):
            trees.append(ast.parse(code))
    return trees


def meaning_of(node, names):
    """The thing from common/ that an expression names, if any, and whether it is a method."""
    if isinstance(node, ast.Name):
        found = names.get(node.id)
        return found if getattr(found, "__module__", "").startswith("common.") else None, False
    if isinstance(node, ast.Attribute):
        holder = node.value.func if isinstance(node.value, ast.Call) else node.value
        owner = VARIABLES.get(getattr(holder, "id", "")) or meaning_of(holder, names)[0]
        if inspect.isclass(owner):
            found = getattr(owner, node.attr)
            return found, inspect.isfunction(found)
    return None, False


@pytest.mark.parametrize("name", [*GUIDES, "start"])
def test_every_call_into_common_fits_its_signature(name):
    nodes = [node for tree in shown_code(guides.read_page(name)) for node in ast.walk(tree)]
    names, calls = IMPORTED.copy(), 0
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            exec(ast.unparse(node), names)
    for node in nodes:
        if isinstance(node, ast.Attribute):
            meaning_of(node, names)  # It fails if there is no such attribute.
        elif isinstance(node, ast.Call):
            called, is_method = meaning_of(node.func, names)
            if called:
                arguments = ["self"] * is_method + node.args
                inspect.signature(called).bind(*arguments, **{k.arg: k for k in node.keywords})
                calls += 1
    assert calls


@pytest.mark.parametrize("guide", GUIDES)
def test_both_languages_list_typical_mistakes_against_the_same_real_rules(guide):
    english, russian = (
        [rule for rule, _ in guides.mistakes_of(guides.read_page(page))]
        for page in (guide, f"ru/{guide}")
    )
    assert english == russian
    assert len(english) >= 5
    assert all(f"\n| {rule} |" in guides.reference_to(guide) for rule in english)


@pytest.mark.parametrize("number", [1, 2, 3])
@pytest.mark.parametrize("guide", GUIDES)
def test_an_exercises_check_fails_before_its_solution_and_passes_after_it(
    display, tmp_path, guide, number
):
    def run(*arguments):
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")

    exercise = guides.exercises_of(guides.read_page(guide))[number - 1]
    packages = ("cannon", "common", "course", "duckdefense", "nonogram", "puzzles", "tests")
    guides.copy_folders(tmp_path, *packages)
    before = run("-S", *exercise.command.split())
    assert (before.returncode, before.stdout[:8], before.stderr) == (1, "Not yet.", "")
    guides.apply_solution(tmp_path, exercise.solution)
    after = run("-S", *exercise.command.split())
    assert (after.returncode, after.stdout, after.stderr) == (0, "Solved!\n", "")

    # A test with windows fails only after a long wait, so those are just looked up.
    broken = guides.broken_by(guide, number)
    for name in broken:
        path, test = name.split("::")
        assert f"def {test}(" in (PROJECT / path).read_text(encoding="utf-8")
    if of_models := [name for name in broken if "/model/" in name]:
        report = run("-m", "pytest", "-q", "--tb=no", *of_models).stdout
        assert set(re.findall(r"^FAILED ([\w/.:]+)", report, re.MULTILINE)) == set(of_models)
