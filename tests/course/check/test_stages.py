"""The results as plain data, on which grading rests."""

import shutil
import subprocess
import sys

import pytest

from common.language import Language, Phrase
from course.check import runner
from course.check.checking import text_of
from course.check.finding import Misfit, NotThisLabError, labs_in
from course.check.rules import BY_EYE
from course.check.stages import StageResult, check_stages, is_whole, left_to_the_eye
from tests import guides
from tests.course.check.folders import contents, put_our_lab
from tests.programs import PROJECT

CHECKS = """
from common.language import Phrase
from course.check.checking import Checks, doing, expect, leave_to_the_eye
CHECKS = Checks()
CHECKS.add(1, "N5", is_long=True)(lambda lab: None)
CHECKS.add(1, "N3")(lambda lab: leave_to_the_eye("N3", Phrase("Look.", "Смотрите.")))
CHECKS.add(1, "N4")(lambda lab: expect({passes}, "yes", "no"))
"""


def test_a_failure_comes_in_both_languages_beside_the_rules_that_passed(folder, capsys):
    put_our_lab("nonogram", folder)
    mistakes = guides.diffs_in(PROJECT / "tests/course/check/typical_mistakes.diff")
    guides.apply_solution(folder, mistakes["nonogram N10 A left click changes a locked cell."])
    first, second = check_stages("nonogram", folder, Language.EN)
    assert (first.is_done, second.is_done, second.was_run) == (True, False, True)
    assert {"N3", "N5"} <= set(first.passed)
    assert "N10" not in second.passed
    failure = second.failures[0]
    assert (failure.rule, type(failure.got)) == ("N10", Phrase)
    assert "в строке 1" in text_of(failure.got, Language.RU)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(("passes", "rules"), [(True, ["N3", "N4", "N5"]), (False, ["N3", "N4"])])
def test_a_long_check_runs_last_and_only_if_the_others_pass(folder, passes, rules):
    put_our_lab("nonogram", folder)
    (folder / "made_up.py").write_text(CHECKS.format(passes=passes), encoding="utf-8")
    reports = runner.run(runner.Job("made_up", 1), folder, Language.EN)
    assert [report.rules[-1] for report in reports] == rules
    assert reports[-1].by_eye == [("N3", Phrase("Look.", "Смотрите."))]


def test_what_is_left_to_the_eye_is_listed_once():
    asked = ("N3", Phrase("Look.", "Смотрите."))
    results = [StageResult(n, True, by_eye=[asked, BY_EYE["nonogram"][0]]) for n in (1, 2, 3, 4)]
    assert left_to_the_eye("nonogram", results) == [*BY_EYE["nonogram"], asked]
    assert left_to_the_eye("nonogram", results[:1]) == [asked, BY_EYE["nonogram"][0]]
    assert not is_whole("nonogram", [*results[:3], StageResult(4, was_run=False)])


def test_what_is_not_this_lab_is_told_from_what_fails(folder):
    def misfit(lab, path):
        with pytest.raises(NotThisLabError) as caught:
            next(check_stages(lab, path, Language.EN))
        return caught.value.misfit

    put_our_lab("dragon", folder / "a")
    put_our_lab("nonogram", folder / "b/c")
    for name in ("game", "dragon", "knight"):
        (folder / f"a/cannon/model/dragon/{name}.txt").write_text("Notes.")
    (folder / "java").mkdir()
    (folder / "java/Main.java").write_text("class Main {}")
    assert labs_in(folder) == [(folder / "a", "dragon"), (folder / "b/c", "nonogram")]
    assert misfit("dragon", folder) is Misfit.ELSEWHERE
    assert misfit("cannon", folder / "a") is Misfit.ANOTHER_LAB
    assert misfit("cannon", folder / "java") is Misfit.OTHER_NAMES
    shutil.rmtree(folder / "a/common")
    assert misfit("dragon", folder / "a") is Misfit.NO_COMMON


@pytest.mark.skipif(sys.platform != "linux", reason="Windows' Python needs its environment.")
def test_it_needs_no_environment_and_writes_nothing_beside_its_code(folder, tmp_path):
    put_our_lab("dragon", folder)
    guides.copy_folders(tmp_path / "project", "common", "course")
    for package in [path.parent for path in tmp_path.glob("project/**/__init__.py")]:
        (package / "__pycache__").touch()  # Unlike permissions, a file in the way stops root too.
    before = contents(tmp_path)
    command = [sys.executable, "-S", "-m", "course", "check", "dragon", folder, "--stage", "1"]
    done = subprocess.run(command, cwd=tmp_path / "project", env={}, capture_output=True)
    assert (done.returncode, done.stderr, contents(tmp_path)) == (0, b"", before)
