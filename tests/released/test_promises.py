"""A program written against a release keeps working. The lists are never edited, only added."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.programs import PROJECT
from tests.released.listing import PACKAGES, entries
from tests.released.promises import is_kept

NEXT = Path(__file__).with_name("next.txt")
LISTS = sorted(set(NEXT.parent.glob("*.txt")) - {NEXT})


def released():
    return [line for path in LISTS for line in path.read_text(encoding="utf-8").splitlines()]


def broken_promises(about=""):
    return [line for line in released() if about in line and not is_kept(*line.split("\t"))]


def unreleased_names():
    """The public names and flags of the code in the current folder that no release has."""

    def name_in(subject, promise):
        return f"{subject} {promise}" if subject.startswith("python -m ") else subject

    old = {name_in(*line.split("\t")) for line in released()}
    return sorted({name_in(*entry) for entry in entries()} - old)


def output_with_changes(folder, changes, call):
    """What `print(*call)` gives on a copy of the code with each (path, old, new) change made."""
    for name in [*PACKAGES, "puzzles"]:
        shutil.copytree(PROJECT / name, folder / name)
    for path, old, new in changes:
        (folder / path).touch()
        source = (folder / path).read_text(encoding="utf-8")
        (folder / path).unlink()
        if new is not None:
            (folder / path).write_text(source.replace(old, new), encoding="utf-8")
    # The copy comes first on the path, so only the tests are taken from the project.
    code = (
        f"import sys; sys.path.append({str(PROJECT)!r}); from {__name__} import *;"
        f"print(*{call}, sep='\\n')"
    )
    return subprocess.check_output([sys.executable, "-c", code], cwd=folder, text=True)


def test_every_released_module_name_signature_and_flag_is_kept():
    assert {path.stem for path in LISTS} >= {"1efafe8", "c6700ee"}
    assert broken_promises() == []


def test_a_new_public_name_was_added_on_purpose(monkeypatch):
    """Start the name with an underscore, or add it to next.txt."""
    monkeypatch.chdir(PROJECT)
    lines = NEXT.read_text(encoding="utf-8").splitlines()
    assert unreleased_names() == sorted(line for line in lines if not line.startswith("#"))


def test_planted_public_names_are_found_and_private_ones_are_not(tmp_path):
    changes = [
        ("common/extra.py", "", "SIZE = 1\n_HIDDEN = 2\n"),
        ("common/_hidden.py", "", "SIZE = 1\n"),
        ("common/model/scores.py", "    def place(", "    def top(self): ...\n    def place("),
        ("common/controller/errors.py", "self._root = root", "self._root = self.root = root"),
        ("nonogram/controller/commands/generate.py", '"--force"', '"--force", "--anyway"'),
    ]
    found = output_with_changes(tmp_path, changes, "unreleased_names()").splitlines()
    assert set(found) - set(NEXT.read_text(encoding="utf-8").splitlines()) == {
        "common.extra",
        "common.extra:SIZE",
        "common.model.scores:Ranking.top",
        "common.controller.errors:ErrorReporter.root",
        "python -m nonogram generate --anyway",
    }


@pytest.mark.parametrize(
    ("path", "old", "new", "broken"),
    [
        ("common/view/levels.py", "", None, "common.view.levels\tmodule"),
        ("common/model/scores.py", "MAX_NAME_LENGTH", "_LONGEST", "scores:MAX_NAME_LENGTH\t"),
        ("common/model/geometry.py", "def entry(", "def _entry(", "geometry:Ellipse.entry\t"),
        ("common/model/geometry.py", "lowest", "least", "geometry:clamp\t"),
        ("common/model/geometry.py", "t: float) -> f", "t: float, x) -> f", "geometry:clamp\t"),
        ("common/files.py", "limit: int = MAX_BYTES", "limit: int", "common.files:read_file\t"),
        ("common/files.py", "path: Path, data: bytes", "data, path", "common.files:write_file\t"),
        ("common/model/arcade.py", "self.random =", "self._random =", "ArcadeModel.random\t"),
        (
            "common/decoding.py",
            "  encoding: str\n",
            "  encoding: str\n    x: int = 0\n",
            "tuple of t",
        ),
        ("common/view/dialogs.py", "MessageDialog(Dialog)", "MessageDialog", "MessageDialog\tis a"),
        ("common/view/text.py", '"No results yet"', '"No {what}"', "text:NO_SCORES\t"),
        ("common/controller/arcade_command.py", '"--demo"', '"--show"', "duckdefense\t--demo"),
        ("nonogram/controller/commands/generate.py", '"--seed"', '"--n"', "generate\t--seed="),
        ("cannon/lab.py", '"14"', '"17"', "cannon.lab\t14"),
        ("duckdefense/__main__.py", '"last-life"', '"one-life"', "duckdefense\tlast-life"),
    ],
)
def test_a_planted_break_is_found(tmp_path, path, old, new, broken):
    assert broken_promises(broken) == []
    assert broken in output_with_changes(
        tmp_path, [(path, old, new)], f"broken_promises({broken!r})"
    )
