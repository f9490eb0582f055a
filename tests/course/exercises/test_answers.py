"""Each exercise's check takes right answers that are not the guide's, and refuses wrong ones."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from common.language import Language
from course.check.imports import PACKAGES
from course.exercises.command import main
from tests import guides

# Each answer is a heading and a diff. A wrong one's heading ends with what its message must say.
# The diff of one that is marked with + applies to the guide's solution.
ANSWERS = guides.diffs_in(Path(__file__).parent / "answers.diff")


@pytest.fixture
def project(display, tmp_path, monkeypatch):
    guides.copy_folders(tmp_path, *PACKAGES)
    monkeypatch.setattr("course.exercises.command.PROJECT", tmp_path)
    return tmp_path


@pytest.mark.parametrize("heading", ANSWERS, ids=lambda heading: heading.split(" | ")[0])
def test_an_answer_gets_its_verdict(project, capsys, heading):
    name, _, said = heading.partition(" | ")
    lab, number, verdict, *_ = name.split()
    if verdict.startswith("+"):
        exercise = guides.exercises_of(guides.read_page(lab))[int(number) - 1]
        guides.apply_solution(project, exercise.solution)
    guides.apply_solution(project, ANSWERS[heading])
    status, output = main([lab, number], Language.EN), capsys.readouterr().out
    if "right" in verdict:
        assert (status, output) == (0, "Solved!\n")
    else:
        assert (status, output[:9]) == (1, "Not yet.\n")
        assert said in output
        assert f"docs/{lab}.md, exercise {number}" in output


def test_every_exercise_is_tried_on_another_right_answer_and_on_wrong_ones():
    tried = [heading.replace("+", "").split()[:3] for heading in ANSWERS]
    for lab in ("nonogram", "duckdefense", "bubbles", "dragon", "cannon"):
        for number in "123":
            assert tried.count([lab, number, "right:"]) >= 1
            assert tried.count([lab, number, "wrong:"]) >= 2
    assert all(" | " in heading for heading in ANSWERS if "wrong:" in heading)


@pytest.mark.skipif(sys.platform != "linux", reason="Only X11 has a display that can be absent.")
def test_an_exercise_with_a_window_says_when_there_is_no_display():
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    for number, start in [("1", "Not yet."), ("2", "Not checked: this exercise needs a window")]:
        command = [sys.executable, "-m", "course", "exercise", "bubbles", number]
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert (done.returncode, done.stdout[: len(start)], done.stderr) == (1, start, "")
