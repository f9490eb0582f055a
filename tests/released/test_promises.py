"""A program written against a release keeps working. The lists are never edited, only added."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.programs import PROJECT
from tests.released.listing import PACKAGES
from tests.released.promises import is_kept

LISTS = sorted(Path(__file__).parent.glob("*.txt"))


def broken_promises(about=""):
    lines = [line for path in LISTS for line in path.read_text(encoding="utf-8").splitlines()]
    return [line for line in lines if about in line and not is_kept(*line.split("\t"))]


def test_every_released_module_name_signature_and_flag_is_kept():
    assert LISTS
    assert broken_promises() == []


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
        ("duckdefense/__main__.py", '"last-life"', '"one-life"', "duckdefense\tlast-life"),
    ],
)
def test_a_planted_break_is_found(tmp_path, path, old, new, broken):
    for folder in [*PACKAGES, "puzzles"]:
        shutil.copytree(PROJECT / folder, tmp_path / folder)
    if new is None:
        (tmp_path / path).unlink()
    else:
        source = (tmp_path / path).read_text(encoding="utf-8")
        (tmp_path / path).write_text(source.replace(old, new), encoding="utf-8")
    # The copy comes first on the path, so only the tests are taken from the project.
    code = (
        f"import sys; sys.path.append({str(PROJECT)!r}); from {__name__} import broken_promises;"
        f"print(*broken_promises({broken!r}))"
    )
    assert broken_promises(broken) == []
    assert broken in subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
