import json
import shutil
import subprocess

import pytest

from common.language import Language
from course.grading.controller.commands import check
from course.grading.controller.labs import confinement


@pytest.fixture
def grade(capsys):
    """Run `course grade`. Returns its status, the JSON's students by name, and its messages."""

    def grade(*arguments):
        try:
            status = check.main([*map(str, arguments), "--json"], Language.EN, runs_labs=True)
        except SystemExit as end:
            status = end.code
        output = capsys.readouterr()
        students = json.loads(output.out)["students"] if output.out else []
        return status, {each["name"]: each for each in students}, output.err

    return grade


@pytest.fixture
def confined():
    trial = ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]
    if not shutil.which("bwrap") or subprocess.call(trial):
        pytest.skip("This system has no bubblewrap, or forbids it.")
    assert confinement.sandbox()


@pytest.fixture
def unconfined(monkeypatch):
    """As on Windows and macOS."""
    monkeypatch.setattr(confinement, "sandbox", lambda: ())
