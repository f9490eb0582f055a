"""`course grade` finds each lab, runs our check on it, and gives no mark."""

import csv
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from common.language import Language
from common.storage import RecordFile
from course.folder.starter import start_folder
from course.grading.controller.commands import check
from course.grading.controller.labs import confinement, finding, running
from course.grading.model.labs.lab import NotRun, Run
from course.grading.model.marks.records import Record, mark_from
from course.grading.model.student import Mark, Result
from tests.course.grading.made_up_class import FLAG, JAVA_PROJECT, write, zipped
from tests.course.grading.made_up_course import inside, lab_files
from tests.course.grading.marking import Marking
from tests.nonogram.pictures import BOAT
from tests.programs import PROJECT

SAMPLES = Path(__file__).parents[3] / "samples"
BROKEN = lab_files("cannon", "no-super")  # It fails at once.


def facts(student):
    return student["lab"], student["stages_done"], student["stages"], student["whole"]


def test_each_student_gets_their_own_labs_verdict(display, grade, tmp_path):
    bare = {k: v for k, v in lab_files("nonogram").items() if not k.startswith("common/")}
    forged = {
        "checker.pyz": b"",
        "check.py": "print('The lab is whole')",
        "common/mine.py": "a = 1",
    }
    work = {
        "Ann/lab.zip": zipped(inside("work/final", bare)),
        **inside("Bob", BROKEN | forged),
        **inside("Cy", JAVA_PROJECT),
        "Dee/ducks.py": "import tkinter",
    }
    write(tmp_path / "class", work)
    outputs = "--gradebook", tmp_path / "g.csv", "--html", tmp_path / "p.html"
    status, students, _ = grade(tmp_path / "class", "--trust", "--lab", "duckdefense", *outputs)
    assert status == 1
    assert {name: facts(each) for name, each in students.items()} == {
        "Ann": ("nonogram", 4, 4, True),
        "Bob": ("cannon", 0, 5, False),
        "Cy": ("duckdefense", 0, 5, None),
        "Dee": ("duckdefense", 0, 5, None),
    }
    assert [each["result"] for each in students.values()] == [None] * 4
    assert [each["changed_common"] for each in students.values()] == [
        [],
        ["common/mine.py"],
        [],
        [],
    ]
    with (tmp_path / "g.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert [row["by the checklist"] for row in rows] == ["whole", "not whole", "not run", "not run"]
    assert not any("picture" in row["notes"] for row in rows)
    assert "super().__init__" in (tmp_path / "p.html").read_text("utf-8")
    # It is ours to replace, also on a computer that has not seen it.
    shutil.rmtree(tmp_path / "home/nonogram", ignore_errors=True)
    assert grade(tmp_path / "class", "--trust", *outputs)[0] == 1


def test_unchanged_work_is_not_run_again_by_the_same_checker(grade, tmp_path, monkeypatch):
    started, start = [], running._Runner._check
    monkeypatch.setattr(running._Runner, "_check", lambda *a: started.append(1) or start(*a))

    def runs_for(files):
        started.clear()
        write(tmp_path / "class", inside("Ann", files))
        assert grade(tmp_path / "class", "--trust", "--depth", 1)[1]["Ann"]["whole"] is False
        return len(started)

    assert [runs_for(BROKEN), runs_for({}), runs_for({"data.txt": "new"})] == [1, 0, 1]
    monkeypatch.setattr(running, "common_files", lambda: {"common/new.py": b"new"})
    assert runs_for({}) == 1


def test_nothing_is_run_unconfined_until_the_instructor_agrees(unconfined, grade, tmp_path):
    trace, gun = tmp_path / "it ran", "cannon/model/cannon/gun.py"
    lab = BROKEN | {gun: BROKEN[gun] + f"\nopen({str(trace)!a}, 'w')\n".encode()}
    write(tmp_path / "class", inside("Ann", lab) | inside("Bob", lab))
    _, students, said = grade(tmp_path / "class")
    assert not trace.exists()
    assert "read, change or delete any of your files" in said
    assert facts(students["Ann"]) == ("cannon", 0, 5, None)
    assert {"to": "Bob", "share": 1} in students["Ann"]["similar"]
    assert grade(tmp_path / "class", "--trust")[1]["Ann"]["whole"] is False
    assert trace.exists()


def test_one_students_hang_crash_or_appetite_costs_only_their_result(confined, grade, tmp_path):
    gun, right = "cannon/model/cannon/gun.py", lab_files("cannon")
    slips = {
        "hang": "while True: pass",
        "crash": "import os; os.kill(os.getppid(), 9)",
        "memory": "kept = [bytearray(10**8) for _ in range(10**6)]",
        "disk": "for n in range(20): open(f'{n}.log', 'wb').write(bytes(10**8))",
    }
    for name, slip in slips.items():
        write(tmp_path / "class" / name, right | {gun: right[gun] + f"\n{slip}\n".encode()})
    write(tmp_path / "class/right", lab_files("nonogram"))
    students = grade(tmp_path / "class")[1]
    verdicts = {name: each["whole"] for name, each in students.items()}
    assert not verdicts.pop("disk") or "--size" not in confinement.sandbox()
    assert verdicts == {"crash": None, "hang": False, "memory": False, "right": True}


@pytest.mark.skipif(sys.platform == "win32", reason="There it runs.")
def test_a_lab_that_needs_windows_has_not_failed(grade, tmp_path):
    gun, right = "cannon/model/cannon/gun.py", lab_files("cannon")
    write(tmp_path / "class/Ann", right | {gun: right[gun] + b"\nimport winsound\n"})
    ann = grade(tmp_path / "class", "--trust", "--depth", 1)[1]["Ann"]
    assert (ann["whole"], ann["not_run"], ann["failed"]) == (None, "other_system", [])


@pytest.mark.parametrize("verdict", ["", "[]", '{"not_run": 7}', '{"not_run": 0, "by_eye": 1}'])
def test_rubbish_from_a_run_is_no_verdict(verdict):
    assert running._run_from(verdict) == Run(NotRun.BROKE_OFF)


def test_a_lab_past_the_limits_is_not_run(grade, tmp_path, monkeypatch):
    monkeypatch.setattr(running, "MOST_FILES", 10)
    assert grade(write(tmp_path / "Ann", BROKEN), "--trust")[1]["Ann"]["not_run"] == "too_large"


@pytest.mark.parametrize("is_packed", [False, True])
def test_what_new_made_is_not_the_students_work(unconfined, grade, tmp_path, is_packed):
    fresh = lab_files("nonogram", "nobody's")
    own = {"puzzles/boat.txt": BOAT, "puzzles/flag.txt": FLAG}
    path = tmp_path / ("Ann.zip" if is_packed else "Ann")
    write(tmp_path, {"Ann.zip": zipped(fresh | own)} if is_packed else inside("Ann", fresh | own))
    [(name, student)] = grade(path)[1].items()
    assert (name, student["lab"], student["no_program"]) == ("Ann", "nonogram", True)
    assert [Path(each).name for each in student["files"]] == ["boat.txt", "flag.txt"]


def test_nonogram_check_leaves_it_out_too_and_has_the_same_marks(grade, tmp_path, capsys):
    fresh = lab_files("nonogram", "nobody's")
    write(tmp_path / "class", inside("Ann", fresh) | inside("Bob", fresh))
    Marking(tmp_path / "class").give("7.5", "Ann", comment="Almost.")
    check.main([str(tmp_path / "class"), "--by-student", "--json"], Language.EN)
    report = json.loads(capsys.readouterr().out)
    assert (report["files"], report["skipped_paths"]) == ([], [])
    for ann in report["students"][0], grade(tmp_path / "class")[1]["Ann"]:
        assert (ann["result"], ann["points"], ann["comment"]) == ("points", 7.5, "Almost.")
        assert ann["no_program"]


def test_of_several_labs_the_one_that_run_py_starts_is_checked(unconfined, grade, tmp_path):
    both = lab_files("bubbles") | lab_files("dragon")
    assert grade(write(tmp_path / "Ann", both))[1]["Ann"]["lab"] == "dragon"
    assert grade(tmp_path / "Ann", "--lab", "bubbles")[1]["Ann"]["lab"] == "bubbles"


def test_an_archive_that_was_not_opened_is_named_as_the_cause(grade, tmp_path):
    write(tmp_path, {"class/Ann/lab.zip": zipped(BROKEN)[:999], "class/Bob/lab.rar": b"Rar!"})
    book = tmp_path / "g.csv"
    outputs = "--gradebook", book, "--html", tmp_path / "p.html", "--lab", "cannon"
    assert not grade(tmp_path / "class", *outputs)[1]["Ann"]["no_program"]
    _, ann, bob = book.read_text("utf-8").splitlines()
    assert "lab.zip: The zip is damaged" in ann
    assert ("not opened: lab.rar." in bob, "another language" in ann + bob) == (True, False)


def test_a_hand_in_that_is_named_like_a_package_does_not_make_the_class_its_lab():
    files = {Path("class", path): BROKEN[path] for path in BROKEN if path.startswith("cannon/")}
    lab = finding.lab_in(files, Path("class/cannon"), "")
    assert (lab.folder, lab.run.not_run) == (None, NotRun.OTHER_NAMES)


def test_a_name_that_this_system_cannot_have_costs_no_verdict(grade, tmp_path):
    write(tmp_path, {"Ann.zip": zipped(BROKEN | {"Отчёт " * 40 + "?.docx": b""})})
    assert grade(tmp_path / "Ann.zip", "--trust")[1]["Ann"]["failed"] == ["contract"]


UNCONFINED_GRADING = """
import sys, threading, pathlib
from course.grading.controller.labs import confinement, running
confinement.sandbox = lambda: ()
runner, folder = running._Runner(True, running.Language.EN), pathlib.Path(sys.argv[1])
threading.Thread(target=runner.run, args=(folder, running.Lab("cannon", 5, folder))).start()
input()
runner.close()
"""


@pytest.mark.parametrize("is_killed", [False, True], ids=["Ctrl+C", "closed window"])
def test_a_run_that_is_stopped_leaves_no_files(tmp_path, is_killed):
    gun, temporary = "cannon/model/cannon/gun.py", tmp_path / "temporary"
    busy = b"\nfor n in range(10**6): open(f'{n % 500}.log', 'w').close()\n"
    lab = write(tmp_path / "Ann", BROKEN | {gun: BROKEN[gun] + busy})
    temporary.mkdir()

    def soon(condition):
        return any(condition() or time.sleep(0.1) for _ in range(600))

    command = [sys.executable, "-c", UNCONFINED_GRADING, lab]
    environment = os.environ | {"TMPDIR": str(temporary)}
    with subprocess.Popen(command, cwd=PROJECT, env=environment, stdin=subprocess.PIPE) as grading:
        assert soon(lambda: any("499.log" in names for _, _, names in os.walk(temporary)))
        grading.kill() if is_killed else grading.communicate(b"\n")
    assert soon(lambda: not any(temporary.iterdir()))


def test_stored_points_and_runs_open(home):
    shutil.copytree(SAMPLES / "labs-1", home)
    records = RecordFile("nonogram/marks-3", Record, pytest.fail).load()
    mark = Mark(Result.POINTS, "Себе", frozenset(["C9"]), 87.5, "Хорошо.")
    assert mark_from(each for each in records if each.student) == mark
    [stored] = RecordFile("course/runs", running.StoredRun, pytest.fail).load()
    assert running._run_from(stored.verdict).failed == ["contract"]


@pytest.mark.parametrize("column", [5, 6, 9, 15])
def test_what_is_typed_in_a_column_that_a_lab_leaves_empty_is_kept(
    unconfined, grade, tmp_path, column
):
    book = tmp_path / "g.csv"
    work = write(tmp_path / "class", inside("Ann", BROKEN) | inside("Bob", BROKEN))
    grade(work, "--gradebook", book)
    assert grade(work, "--gradebook", book)[0] == 1
    rows = list(csv.reader(book.read_text("utf-8-sig").splitlines()))
    assert rows[1][column] == ""
    rows[1][column] = "5"
    with book.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(rows)
    assert grade(work, "--gradebook", book)[0] == 2


def test_another_language_in_a_folder_that_new_made_is_not_run(grade, tmp_path):
    start_folder("cannon", tmp_path / "class/Ann")
    write(tmp_path / "class/Ann", JAVA_PROJECT)
    ann = grade(tmp_path / "class", "--trust", "--depth", 1)[1]["Ann"]
    assert (ann["lab"], ann["whole"], ann["not_run"]) == ("cannon", None, "other_names")


def test_a_lab_in_build_output_is_said_to_be_there(unconfined, grade, tmp_path):
    write(tmp_path / "class", inside("Ann/dist", BROKEN))
    grade(tmp_path / "class", "--depth", 1, "--gradebook", tmp_path / "g.csv")
    assert "build output, which is not searched: dist." in (tmp_path / "g.csv").read_text("utf-8")


def test_moodles_folders_inside_a_program_are_no_students(unconfined, grade, tmp_path):
    old = {"old/Cy_3_assignsubmission_file/a.txt": BOAT}
    write(tmp_path / "class", inside("Ann", BROKEN) | inside("Cy/lab", BROKEN | old))
    assert list(grade(tmp_path / "class")[1]) == ["Ann", "Cy"]
