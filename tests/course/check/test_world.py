"""The check agrees with Python itself on what a lab can import and open."""

import shutil
import subprocess
import sys

import pytest

from tests.course.check.folders import add_to, put_our_lab, run_check, run_own_check

CLUES = "nonogram/model/clues.py"


def imports_by_itself(folder, file):
    module = file.removesuffix(".py").replace("/", ".")
    command = [sys.executable, "-S", "-c", f"import {module}"]
    return subprocess.run(command, cwd=folder, capture_output=True).returncode == 0


def link(path, target):
    try:
        path.symlink_to(target, target_is_directory=True)
    except OSError:
        pytest.skip("Links cannot be made here.")
    if not path.is_symlink():
        pytest.skip("Wine only pretends to make links.")


@pytest.mark.parametrize(
    ("lab", "name", "is_harmless"),
    [
        ("cannon", "random", False),
        ("cannon", "enum", False),
        ("cannon", "bisect", False),  # Only through random.
        ("cannon", "signal", True),  # The check imports these, and the lab does not.
        ("cannon", "shutil", True),
        ("cannon", "turtle", True),
        ("nonogram", "random", True),
    ],
)
def test_a_file_named_like_one_of_pythons_fails_only_if_it_breaks_the_lab(
    folder, lab, name, is_harmless
):
    put_our_lab(lab, folder)
    (folder / f"{name}.py").write_text("mine = 1\n")
    file = CLUES if lab == "nonogram" else "cannon/model/cannon/game.py"
    assert imports_by_itself(folder, file) is is_harmless
    status, output = run_own_check(folder, "--stage", 2)
    assert status == (0 if is_harmless else 1), output
    assert (f"your {name}.py is imported in place of" in output) is not is_harmless


@pytest.mark.parametrize(
    ("code", "works"),
    [
        ("import tkinter; tkinter.ttk", False),
        ("import tkinter; tkinter.commondialog", False),
        ("import tkinter.ttk; tkinter.ttk", True),
        ("from tkinter import ttk; import tkinter; tkinter.ttk", True),
        ("import tkinter.messagebox; tkinter.commondialog", True),
    ],
)
def test_a_part_of_tkinter_is_there_only_once_it_is_imported(display, folder, code, works):
    put_our_lab("nonogram", folder)
    add_to(folder / CLUES, code)
    assert imports_by_itself(folder, CLUES) is works
    status, output = run_check("nonogram", folder, "--stage", 3)
    assert status == (0 if works else 1), output
    assert (code in output) is not works


@pytest.mark.parametrize(
    "code",
    [
        "open('docs/a.txt').close(); open('tests/a.txt').close()",
        "open('empty/new.txt', 'w').close()",
        "import os; os.chdir(os.path.dirname(__file__))",
        "import os; assert not os.path.exists('env') and not os.path.exists('venv')",
    ],
)
def test_the_copy_has_all_but_environments_and_the_lab_may_leave_it(folder, code):
    put_our_lab("nonogram", folder)
    for name in ("docs/a.txt", "tests/a.txt", "env/conda-meta/history", "venv/pyvenv.cfg"):
        (folder / name).parent.mkdir(parents=True)
        (folder / name).touch()
    (folder / "empty").mkdir()
    add_to(folder / CLUES, code)
    assert run_check("nonogram", folder, "--stage", 2)[0] == 0


def test_a_linked_folder_is_part_of_the_lab_and_a_loop_is_refused(folder, tmp_path):
    put_our_lab("nonogram", folder)
    shutil.move(folder / "nonogram/model", tmp_path / "elsewhere")
    link(folder / "nonogram/model", tmp_path / "elsewhere")
    assert run_check("nonogram", folder, "--stage", 2)[0] == 0
    link(tmp_path / "elsewhere/back", folder)
    status, output = run_check("nonogram", folder)
    assert status == 2
    assert "back leads to a folder that holds the link itself" in output


def test_an_editors_path_does_not_lead_out_of_the_copy(folder, monkeypatch):
    put_our_lab("nonogram", folder)
    add_to(folder / CLUES, f"import sys; assert {str(folder)!r} not in sys.path")
    (folder / "random.py").write_text("mine = 1\n")
    monkeypatch.setenv("PYTHONPATH", str(folder))
    assert run_own_check(folder, "--stage", 1) == (0, "Stage 1. Reading a picture: done\n")


@pytest.mark.skipif(sys.version_info < (3, 14), reason="Annotations are deferred from 3.14.")
def test_an_annotation_may_name_what_only_a_type_checker_imports(folder):
    put_our_lab("nonogram", folder)
    add_to(folder / CLUES, "real = clue_of\ndef clue_of(line: Cells) -> Runs: return real(line)")
    assert run_check("nonogram", folder, "--stage", 1)[0] == 0
