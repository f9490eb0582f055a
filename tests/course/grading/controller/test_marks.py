"""A mark belongs to one class, one student and one piece of work."""

import hashlib
import shutil
import unicodedata
from pathlib import Path

import pytest

from common.storage import RecordFile
from course.grading.model.marks.earlier import FirstMark
from course.grading.model.marks.records import DIFFERENT, SAME
from course.grading.model.roster import assignment_number
from course.grading.model.student import Mark, Result
from tests.course.grading.made_up_class import FLAG, unflagged_zip, write, zipped
from tests.course.grading.marking import Marking
from tests.nonogram.pictures import BOAT

ANN = "Анна Й_7_assignsubmission_file"
CLASS = {
    "ann/src/Main.java": "class Main {}",
    "ann/a.txt": BOAT,
    "bob/lab.rar": b"Rar!",
    "cy/a": FLAG,
}
TEAMS = {"Red_1_assignsubmission_file/a.txt": BOAT, "Default_assignsubmission_file/a.txt": FLAG}
NOBODY = {"ann": None, "bob": None, "cy": None}


@pytest.fixture
def opened(tmp_path):
    """Write a class, as a folder or as a zip, and open it."""

    def opened(name, files=None):
        if files and name.endswith(".zip"):
            write(tmp_path, {name: zipped(files)})
        elif files:
            write(tmp_path / name, files)
        return Marking(tmp_path / name)

    return opened


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("lab.rar", b"Rar!1", b"Rar!2"),
        ("lab.7z", b"7z1", b"7z2"),
        ("lab.zip", b"PK, cut short", b"PK, cut shorter"),
        ("lab.zip", zipped({"A.java": "1"}), zipped({"A.java": "2"})),
        ("lab.url", "URL=https://example.org/1", "URL=https://example.org/2"),
        ("link.txt", "See https://example.org/one", "See https://example.org/two"),
        ("README.md", "See https://example.org/1", "See https://example.org/2"),
        ("README.pdf", b"%PDF-1\0", b"%PDF-2\0"),
        ("report.pdf", b"%PDF-1", b"%PDF-2"),
        ("Main.java", "class A {}", "class B {}"),
        ("main.fxml", "<VBox/>", "<HBox/>"),
        ("game.jar", b"PK1", b"PK2"),
        ("out/game.exe", b"MZ1", b"MZ2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_any_other_hand_in_makes_the_mark_an_old_one(opened, name, before, after, packed):
    def with_file(content):
        return opened("m.zip" if packed else "m", {f"{ANN}/{name}": content, f"{ANN}/a.txt": BOAT})

    with_file(before).give("pass")
    assert with_file(before).results == {"Анна Й": "pass"}
    assert with_file(after).results == {"Анна Й": "old"}


def test_a_later_mark_never_erases_the_one_for_other_work(opened):
    opened("c", CLASS).give("pass", "cy", note="First", **{"tick:2": "ticked"})
    changed = opened("c", {"cy/a": BOAT})
    assert changed.mark("cy") == Mark()
    changed.give("fail", "cy", note="Second")
    assert opened("c", CLASS).mark("cy") == Mark(Result.PASS, "First", frozenset("2"))


@pytest.mark.parametrize(
    ("old", "new", "result"),
    [
        ("lab/model/gun.py", "lab/model/Gun.py", "old"),
        ("lab/model/gun.py", "lab/gun.py", "old"),
        ("lab/duck.png", "lab/ducks.png", "old"),
        ("lab/duck.png", "lab/model/duck.png", "old"),
        ("lab", "lab (1)", "fail"),
    ],
)
def test_a_file_renamed_or_moved_inside_a_program_is_other_work(opened, tmp_path, old, new, result):
    files = {"ann/lab/run.py": "1", "ann/lab/model/gun.py": "2", "ann/lab/duck.png": b"\0"}
    opened("c", {**files, "bob/A.java": ""}).give("fail", "ann")
    # In two steps, because Wine ignores a change of capitals alone.
    (tmp_path / "c/ann" / old).rename(tmp_path / "aside").rename(tmp_path / "c/ann" / new)
    assert opened("c").results["ann"] == result


def test_a_program_keeps_its_mark_when_its_zip_is_unpacked(opened, tmp_path):
    lab = {"run.py": "1", "model/gun.py": "2", "a.txt": BOAT}
    opened("c", {f"{ANN}/lab.zip": zipped(lab)}).give("pass")
    (tmp_path / "c" / ANN / "lab.zip").unlink()
    write(tmp_path / "c" / ANN, lab)
    assert opened("c").results == {"Анна Й": "pass"}


def test_opening_and_building_the_project_changes_no_mark(opened):
    opened("c", CLASS).give("pass")
    made = [".idea/a.xml", "lab.iml", ".DS_Store", "Thumbs.db", "out/Main.class", "Debug/a.obj"]
    files = {f"ann/{name}": b"\0\1" for name in made} | {"ann/README": "Run it.", "ann/out/b": FLAG}
    assert opened("c", files).results["ann"] == "pass"


@pytest.mark.parametrize("new", ["new", "new.zip"])
def test_marks_follow_a_class_that_is_moved_and_leave_its_old_place(opened, tmp_path, new):
    opened("old", {**CLASS, "dee/.gitkeep": ""}).give("pass")
    shutil.rmtree(tmp_path / "old")
    moved = opened(new, {**CLASS, "cy/a": BOAT, "dee/.gitkeep": "", "eve/a": BOAT})
    expected = {"ann": "pass", "bob": "pass", "cy": "old", "dee": "pass", "eve": None}
    assert (moved.results, moved.ledger.questions()) == (expected, {})
    another = opened("old", CLASS)
    assert another.results == NOBODY
    another.give("fail")
    assert opened(new).results == expected


def test_one_student_s_unchanged_work_does_not_bring_last_year_s_notes(opened, tmp_path):
    opened("2025", CLASS).give("pass", note="Private")
    shutil.rmtree(tmp_path / "2025")
    later = opened("2026", {"ann/b": BOAT, "bob/b": BOAT, "cy/a": FLAG})
    assert [later.mark(name) for name in NOBODY] == [Mark()] * 3


@pytest.mark.parametrize(("answer", "first"), [(DIFFERENT, "pass"), (SAME, "fail")])
def test_the_same_files_in_another_place_raise_one_question(opened, answer, first):
    opened("lab1", CLASS).give("pass")
    second = opened("lab2", CLASS)
    assert second.results == NOBODY
    assert second.answer(answer).results["bob"] == ("pass" if answer == SAME else None)
    second.give("fail", "ann")
    assert (opened("lab1").results["ann"], opened("lab2").results["ann"]) == (first, "fail")
    assert opened("lab1").ledger.questions() == opened("lab2").ledger.questions() == {}


def test_a_class_that_was_called_another_stays_so_when_it_is_deleted(opened, tmp_path):
    opened("lab1", CLASS).give("pass")
    opened("lab2", CLASS).answer(DIFFERENT)
    shutil.rmtree(tmp_path / "lab1")
    assert opened("lab2").results == NOBODY


def test_a_namesake_with_other_work_or_with_none_raises_no_question(opened):
    opened("g1", {"ann/a.txt": BOAT, "bob/.gitkeep": ""}).give("pass")
    other = opened("g2", {"ann/a.txt": FLAG, "bob/.gitkeep": ""})
    assert (other.results, other.ledger.questions()) == ({"ann": None, "bob": None}, {})


@pytest.mark.parametrize("second", ["PY-Lab 2-58.zip", "PY-Lab 2-58"])
@pytest.mark.parametrize("first_is_gone", [False, True])
def test_two_assignments_are_never_one_class(opened, tmp_path, second, first_is_gone):
    opened("PY-Lab 1-57.zip", TEAMS).give("pass", note="One")
    if first_is_gone:
        (tmp_path / "PY-Lab 1-57.zip").unlink()
    again = opened(second, TEAMS)
    assert (again.mark("Red"), again.mark("Default"), again.ledger.questions()) == (
        Mark(),
        Mark(),
        {},
    )
    again.give("fail", note="Two")
    assert opened("PY-Lab 1-57 (1).zip", TEAMS).mark("Default") == Mark(Result.PASS, "One")


def test_a_class_keeps_its_assignment_s_number_when_it_is_renamed(opened, tmp_path):
    opened("PY-Lab 1-57", TEAMS).give("pass")
    (tmp_path / "PY-Lab 1-57").rename(tmp_path / "first")
    assert opened("first").results["Red"] == "pass"
    assert opened("PY-Lab 1-57.zip", TEAMS).results["Red"] == "pass"
    assert opened("PY-Lab 2-58.zip", TEAMS).ledger.questions() == {}


def test_marks_outlast_blind_marking(opened):
    opened("PY-Lab-9.zip", {"Участник_17_assignsubmission_file/a": BOAT}).give("pass")
    revealed = opened("PY-Lab-9 (1).zip", {"Ян_17_assignsubmission_file_a": BOAT})
    assert revealed.results == {"Ян": "pass"}


def test_a_group_s_number_does_not_make_two_labs_one(opened):
    opened("lab1-IVT-22.zip", TEAMS).give("pass")
    second = opened("lab2-IVT-22.zip", TEAMS)
    assert (second.results["Red"], len(second.ledger.questions())) == (None, 1)


@pytest.mark.parametrize("end", [".zip", " (2).ZIP", " - Copy.zip", " — копия.zip", " 2.zip", ""])
def test_a_copy_of_a_download_has_its_number(end):
    assert assignment_number(Path(f"PY-Lab 1-57{end}")) == "57"


@pytest.mark.parametrize(
    "name", ["class.zip", "lab-1", "py-lab1-2026", "lab-2026-10-12.zip", "lab-12-10-2026.zip"]
)
def test_a_name_of_the_instructor_s_own_has_no_assignment_s_number(name):
    assert assignment_number(Path(name)) == ""


def test_a_group_has_its_marks_alone_and_among_the_others(opened):
    files = {f"g{n}/{n}{name}": data for n in (1, 2) for name, data in CLASS.items()}
    files |= {f"g{n}/{n}cy/src/game.py": "" for n in (1, 2)}
    opened("all", files).give("pass", "2ann")
    assert opened("all/g2").results == {"2ann": "pass", "2bob": None, "2cy": None}


def store_as_released(key, *contents):
    """Release c6700ee hashed the files that it opened, and an empty text for an archive."""
    digests = {hashlib.sha256(each).hexdigest() if each else "" for each in contents}
    work = hashlib.sha256(" ".join(sorted(digests)).encode()).hexdigest()[:24]
    file = RecordFile("nonogram/marks", FirstMark, pytest.fail)
    file.update(lambda _: [FirstMark(key, "pass", "Hm", work)])


@pytest.mark.parametrize("garbled", [None, "NFC", "NFD"])
def test_a_released_mark_holds_for_its_work_and_then_watches_all_of_it(opened, home, garbled):
    name = unicodedata.normalize(garbled or "NFC", ANN).encode()
    store_as_released(name.decode("cp866") if garbled else ANN, b"##\n#.\n", b"")
    stored = (home / "nonogram/marks.json.gz").read_bytes()
    files = {f"{ANN}/a.txt": ["##", "#."], f"{ANN}/A.java": "A", f"{ANN}/b.rar": b"Rar!"}
    assert opened("other.zip", {**files, f"{ANN}/b.txt": BOAT}).results == {"Анна Й": None}
    assert opened("m.zip", files).mark("Анна Й") == Mark(Result.PASS, "Hm")
    assert opened("m.zip", {**files, f"{ANN}/A.java": "B"}).results == {"Анна Й": "old"}
    opened("m.zip", files).give("fail")
    assert opened("m.zip").mark("Анна Й") == Mark(Result.FAIL, "Hm")
    assert (home / "nonogram/marks.json.gz").read_bytes() == stored


def test_a_released_mark_that_saw_no_file_does_not_go_to_a_namesake(opened, tmp_path):
    store_as_released(str(tmp_path.resolve() / "g1/ann"))
    assert opened("g2", {"ann/C.java": "C", "cy/D.java": ""}).results["ann"] is None
    assert opened("g1", {"ann/A.java": "A", "bob/B.java": ""}).results["ann"] == "pass"


@pytest.mark.parametrize(
    ("encoding", "misread"), [("utf-8", ["cp866"]), ("cp866", ["utf-8", "surrogateescape"])]
)
def test_a_released_mark_under_a_garbled_path_holds(tmp_path, encoding, misread):
    path = "Группа/Анна".encode(encoding).decode(*misread)
    store_as_released(str(tmp_path.resolve() / "all.zip" / path), b"##\n#.\n")
    files = {f"Группа/{name}/a.txt".encode(encoding): ["##", "#."] for name in ("Анна", "Яна")}
    write(tmp_path, {"all.zip": unflagged_zip(files, 3)})
    assert Marking(tmp_path / "all.zip").results == {"Анна": "pass", "Яна": None}


@pytest.mark.parametrize(
    ("name", "missing"),
    [
        *[(name, True) for name in ("b.txt", "README", "report.pdf", "pom.xml", "lab.url")],
        *[(name, True) for name in (".DS_Store", "out/a.txt", "venv/lib/site.py")],
        *[(name, False) for name in ("game.py", "game.jar", "dist/game.exe", "bin/game.py")],
        *[(name, False) for name in ("lab.rar", "damaged.zip")],
    ],
)
def test_a_program_is_said_to_be_missing_only_if_none_can_be_there(grade, name, missing):
    (student,) = grade({"ann/a.txt": BOAT, f"ann/{name}": "Some words."}).students.values()
    assert student.checklist.has_no_program == missing
