"""A class never shrinks in silence, and one student's project never becomes a class."""

import json
import unicodedata

import pytest

from common.language import Language
from course.grading.view.csv_report import csv_report
from course.grading.view.gradebook import gradebook
from course.grading.view.html_report import html_report
from course.grading.view.json_report import json_report
from course.grading.view.terminal_report import terminal_report
from course.grading.view.wording import class_warnings, student_notes
from tests.course.grading.made_up_class import FLAG, JAVA_PROJECT, PYTHON_PROJECT, zipped
from tests.nonogram.pictures import BOAT

NAMES = ["Ann", "Bob", "Cy"]
WORKS = {
    "java": {"src/Main.java": "", "res/a.txt": BOAT},
    "flat": {"game.py": "", "a.txt": BOAT},
    "wrapped": {"nonogram/pom.xml": "", "nonogram/src/A.java": "", "nonogram/a.txt": BOAT},
    "zipped": {"lab.zip": zipped({"game.py": "", "a.txt": BOAT})},
    "pictures": {"a.txt": BOAT, "b.txt": FLAG},
}
JAVA = WORKS["java"]
PROJECTS = {
    "maven": {**JAVA_PROJECT, "cats/a.txt": BOAT, "dogs/b.txt": FLAG},
    "python": {**PYTHON_PROJECT, "solver/s.py": "", "editor/e.py": "", "editor/a.txt": BOAT},
    "packages": {"game.py": "", "solver/s.py": "", "animals/a.txt": BOAT},
    "solution": {
        "a.sln": "",
        "Play/a.cs": "",
        "Play/a.txt": BOAT,
        "Draw/b.cs": "",
        "Draw/b.txt": FLAG,
    },
    "two halves": {"client/src/A.java": "", "server/src/B.java": "", "levels/a.txt": BOAT},
    "levels": {"easy/a.txt": BOAT, "hard/b.txt": FLAG, "10x10/c.txt": FLAG},
    "code beside pictures": {"Nonogram/Game.java": "", "Кроссворды/a.txt": BOAT},
}


def under(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


def class_of(work, ending=""):
    return {path: data for name in NAMES for path, data in under(name + ending, work).items()}


MOODLE = class_of(JAVA, "_7_assignsubmission_file")


def names(report):
    return [student.name for student in report.students.values()]


def warned(report):
    return " ".join(class_warnings(report, Language.EN))


@pytest.mark.parametrize("work", WORKS)
@pytest.mark.parametrize("wrappers", ["class", "2026/lab 3/class"])
@pytest.mark.parametrize("packed", [False, True])
def test_folders_that_only_wrap_a_class_are_stepped_through(grade, work, wrappers, packed):
    files = under(wrappers, class_of(WORKS[work]))
    report = grade({"all.zip": zipped(files)}, "all.zip") if packed else grade(files)
    assert (names(report), warned(report)) == (NAMES, "")


@pytest.mark.parametrize("stray", ["report.html", "grade.py", "run.bat", "list.txt"])
@pytest.mark.parametrize("work", ["java", "flat", "wrapped", "zipped"])
@pytest.mark.parametrize("wrapped", [False, True])
def test_a_stray_file_hides_nobody_and_is_named(grade, stray, work, wrapped):
    files = under("class", class_of(WORKS[work])) if wrapped else class_of(WORKS[work])
    report = grade(
        {"all.zip": zipped({**files, stray: "Some words.", ".DS_Store": b"\0"})}, "all.zip"
    )
    assert (names(report), warned(report)) == (NAMES, f"These files belong to no student: {stray}.")


@pytest.mark.parametrize(
    "files",
    [
        under("a/b/c/lab 3", MOODLE),
        {"all.zip": zipped({"lab 3.zip": zipped(MOODLE)})},
        {"all.zip": zipped({"x/y.zip": zipped(under("z", MOODLE))})},
        {f"group {name[0]}/{name}": data for name, data in MOODLE.items()},
    ],
)
def test_moodle_s_students_are_found_at_any_depth(grade, files):
    report = grade(files)
    assert (names(report), warned(report)) == (NAMES, "")


def test_a_late_hand_in_beside_moodle_s_is_a_student_too(grade):
    report = grade({"lab/moodle.zip": zipped(MOODLE), "lab/Dee.zip": zipped(JAVA), "Eve.rar": b"R"})
    assert sorted(names(report)) == [*NAMES, "Dee", "Eve"]


@pytest.mark.parametrize("project", PROJECTS)
def test_one_student_s_project_stays_one_student(grade, project):
    files = {**under("one/Ann", PROJECTS[project]), "two/Ann.zip": zipped(PROJECTS[project])}
    assert names(grade(files, "one")) == names(grade({}, "two")) == ["Ann"]
    if project != "code beside pictures":  # Named as a class, that is a class of two.
        assert names(grade({}, "two/Ann.zip")) == ["Ann"]
    assert warned(grade(under("one/Bob", JAVA), "one")) == ""


def test_a_project_s_own_folder_is_one_student(grade):
    assert names(grade(under("Ann", JAVA), "Ann")) == ["Ann"]


@pytest.mark.parametrize("work", WORKS)
@pytest.mark.parametrize("second", ["g2", "g2/lab 3"])
def test_a_folder_of_groups_is_stepped_through(grade, work, second):
    files = {**under("g1", class_of(WORKS[work])), **under(second, class_of(WORKS[work], " Li"))}
    expected = [*NAMES, "Ann Li", "Bob Li", "Cy Li"]
    for report in grade(under("in", files), "in"), grade({"all.zip": zipped(files)}, "all.zip"):
        assert (names(report), warned(report)) == (expected, "")


def test_folders_that_everybody_has_are_no_people(grade):
    assert names(grade(class_of({"cats/a.txt": BOAT, "dogs/b.txt": FLAG}))) == NAMES


def test_a_row_of_several_people_is_never_in_order_and_says_why(grade):
    report = grade({**under("g1", class_of(WORKS["pictures"])), **under("Dee", WORKS["pictures"])})
    dee, group = json.loads(json_report(report, Language.EN))["students"]
    assert (dee["status"], group["status"]) == ("pass", "check_by_hand")
    assert (dee["several_people"], group["several_people"]) == ([], NAMES)
    written = [each(report, Language.EN).decode() for each in (html_report, csv_report, gradebook)]
    for words in *written, terminal_report(report, Language.EN):
        assert "the work of several people: Ann, Bob, Cy." in words


def test_moodle_s_default_group_is_one_student(grade):
    parts = ["file/a.txt", "onlinetext/onlinetext.html"]
    files = {f"Default group_assignsubmission_{part}": BOAT for part in parts}
    assert names(grade({**files, "Team_2_1_assignsubmission_file/a": BOAT})) == [
        "Default group",
        "Team_2",
    ]


@pytest.mark.parametrize("work", WORKS)
def test_a_single_group_gets_a_warning_until_the_depth_is_given(grade, work):
    report = grade({**under("g1", class_of(WORKS[work])), **under("g2/Dee", WORKS[work])})
    assert names(report) == ["g1", "g2"]
    assert "“g1” is taken for one student, but seems to hold the work of several" in warned(report)
    assert "Ann, Bob, Cy. If so, say with --depth" in html_report(report, Language.EN).decode()
    report = grade({}, depth=2)
    assert (names(report), warned(report)) == ([*NAMES, "Dee"], "")


@pytest.mark.parametrize(
    "files",
    [
        {**class_of(JAVA), "pom.xml": ""},
        {**class_of(WORKS["pictures"]), "grade.py": ""},
        {f"lab{n}/{name}": data for n in range(3) for name, data in JAVA.items()},
    ],
)
def test_a_class_that_looks_like_one_project_gets_a_warning(grade, files):
    assert "--depth" in warned(grade({"all.zip": zipped(files)}, "all.zip"))
    assert len(grade({}, "all.zip", depth=1).students) == 3


def test_at_depth_0_each_path_is_a_student(grade):
    files = {"ann.zip": zipped(WORKS["wrapped"]), "bob.rar": b"Rar!", **under("cy", class_of(JAVA))}
    report = grade(files, "ann.zip", "bob.rar", "cy", "missing.zip", depth=0)
    statuses = {
        student.name: student.checklist.status.value for student in report.students.values()
    }
    assert statuses == {"ann": "fail", "bob": "check_by_hand", "cy": "check_by_hand"}
    assert warned(report).endswith("belong to no student: missing.zip.")


@pytest.mark.parametrize(
    "second", ["Зайцев (1).zip", "Зайцев(2).rar", "Зайцев - копия.zip", "Зайцев (1)/a.txt"]
)
def test_two_hand_ins_under_one_name_keep_their_rows_and_note_each_other(grade, second):
    files = ["Зайцев.zip", unicodedata.normalize("NFD", second), "Зайцева.zip"]
    report = grade(dict.fromkeys(files, zipped(JAVA)))
    noted = {
        student.name: [note for note in student_notes(student, Language.EN) if "same p" in note]
        for student in report.students.values()
    }
    (other,) = set(noted) - {"Зайцев", "Зайцева"}
    assert noted == {
        "Зайцев": [f"May be the same person as {other}."],
        other: ["May be the same person as Зайцев."],
        "Зайцева": [],
    }


def test_moodle_s_namesakes_are_different_people(grade):
    report = grade({f"Ann_{n}_assignsubmission_file/game.py": "" for n in (1, 2)})
    for student in report.students.values():
        assert list(student_notes(student, Language.EN)) == ["No picture was found."]
