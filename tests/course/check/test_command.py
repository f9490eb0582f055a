"""The command: starting a folder, the order of the stages, and what a message holds."""

import re
import sys

import pytest

from course.check.contracts import CONTRACTS
from course.check.files import MOST_MEGABYTES
from course.check.rules import BY_EYE, RULES
from tests import guides
from tests.course.check.folders import contents, put_our_lab, run_check
from tests.labs import UNTIL_DRAWN, run_bare
from tests.programs import PROJECT


@pytest.mark.parametrize("lab", CONTRACTS)
def test_a_new_folder_stops_at_its_first_file_and_later_runs_the_lab(display, folder, lab):
    status, output = run_check(lab, folder, command="new")
    assert (status, output.splitlines()[0]) == (0, f"Made in {folder}:")
    assert "  run.py\n" in output
    status, output = run_check(lab, folder)
    assert status == 1
    assert f"there is a file {CONTRACTS[lab].names_by(1)[0][0]}" in output
    put_our_lab(lab, folder)
    program = UNTIL_DRAWN + (folder / "run.py").read_text(encoding="utf-8")
    assert run_bare(program, cwd=folder) == "A window was drawn.\n"


def test_new_overwrites_nothing_and_adds_what_is_missing(folder):
    run_check("cannon", folder, command="new")
    for name in ("run.py", "common/launch.py", "cannon/model/__init__.py"):
        (folder / name).write_text("# Mine.")
    before = contents(folder)
    (folder / "cannon/view/__init__.py").unlink()
    status, output = run_check("cannon", folder, command="new")
    assert (status, contents(folder)) == (0, before)
    assert output.startswith(f"Made in {folder}:\n  cannon/\nAlready there")


def test_it_shows_the_stages_that_are_done_and_stops_at_the_first_that_is_not(folder):
    put_our_lab("nonogram", folder, stages=1)
    status, output = run_check("nonogram", folder)
    assert status == 1
    assert re.findall("^Stage .*", output, re.MULTILINE) == [
        "Stage 1. Reading a picture: done",
        "Stage 2. The rules of the field: NOT DONE",
    ]
    assert run_check("nonogram", folder, "--stage", 1) == (0, "Stage 1. Reading a picture: done\n")


@pytest.mark.parametrize(("page", "language"), [("start", "en"), ("ru/start", "ru")])
def test_the_message_that_the_start_page_shows_is_a_real_one(folder, page, language):
    put_our_lab("nonogram", folder)
    mistakes = guides.diffs_in(PROJECT / "tests/course/check/typical_mistakes.diff")
    guides.apply_solution(folder, mistakes["nonogram N10 A left click changes a locked cell."])
    status, output = run_check("nonogram", folder, "--lang", language)
    assert status == 1
    assert "".join(
        f"    {line}".rstrip() + "\n" for line in output.splitlines()
    ) in guides.read_page(page)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], "Missing arguments"),
        (["tetris", "."], "tetris"),
        (
            ["dragon", "no such folder"],
            "There is no folder no such folder. “python -m course new” starts it.",
        ),
        (["dragon", ".", "--stage", "5"], "This lab has stages 1 to 4."),
        (["dragon", ".", "--stage", "0"], "This lab has stages 1 to 4."),
    ],
)
def test_a_wrong_call_exits_with_2_and_names_its_cause(arguments, said):
    status, output = run_check(*arguments)
    assert status == 2
    assert said in output


def test_a_folder_that_holds_far_more_than_a_lab_is_refused(folder):
    put_our_lab("dragon", folder)
    with (folder / "film.mp4").open("wb") as film:
        film.truncate(MOST_MEGABYTES * 2**20)
    status, output = run_check("dragon", folder)
    assert status == 2
    assert "Give the lab's own folder." in output


def test_the_help_says_that_it_runs_the_code():
    assert "This runs the code in its folder" in " ".join(run_check("--help")[1].split())


@pytest.mark.skipif(sys.platform != "linux", reason="Only X11 has a display that can be absent.")
def test_with_no_display_it_checks_the_model_and_does_not_call_the_lab_whole(folder):
    put_our_lab("dragon", folder)
    status, output = run_check("dragon", folder, without_display=True)
    assert status == 1
    verdicts = re.findall(r"^Stage .*: (\w+)", output, re.MULTILINE)
    assert verdicts == ["done", "done", "not", "not"]
    assert "the windows, keys and clicks were left out" in output
    assert "The lab is whole" not in output


@pytest.mark.parametrize("lab", CONTRACTS)
def test_every_rule_of_the_assignment_is_checked_or_left_to_the_eye(lab):
    rules = set(re.findall(r"^\| ([A-Z]\d+) \|", guides.reference_to(lab), re.MULTILINE))
    files = PROJECT.glob(f"course/check/*/{lab}*.py")
    checked = {
        rule for file in files for rule in re.findall(r'"([A-Z]\d+)"', file.read_text("utf-8"))
    }
    assert checked | {rule for rule, _ in BY_EYE[lab] if rule != "MVC"} == rules
    assert checked <= RULES.keys()


def test_a_folder_that_cannot_be_made_is_named():
    status, output = run_check("dragon", "README.md", command="new")
    assert status == 2
    assert "cannot be used" in output
