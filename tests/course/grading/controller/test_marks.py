"""A mark holds for the work that it was given for, wherever that work is moved."""

import hashlib
import shutil
import unicodedata

import pytest

from common.storage import RecordFile
from course.grading.controller.marks import Marks, key_of
from course.grading.model.items import has_no_program
from course.grading.model.marks import Mark
from tests.course.grading.made_up_class import FLAG, unflagged_zip, write, zipped
from tests.nonogram.pictures import BOAT

ANN = "Анна Й_7_assignsubmission_file"
PROGRAM = {"ann/src/Main.java": "class Main {}", "ann/a.txt": BOAT}


def pass_all(report):
    students = report.students.values()
    Marks(pytest.fail).keep([Mark(key_of(s.folder), "pass", s.name, s.work) for s in students])


def marks(report):
    Marks(pytest.fail).hand_out(report.students)
    return {
        each.name: each.marked and ("old" if each.mark_is_outdated else each.marked.value)
        for each in report.students.values()
    }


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
        ("report.pdf", b"%PDF-1", b"%PDF-2"),
        ("Main.java", "class A {}", "class B {}"),
        ("main.fxml", "<VBox/>", "<HBox/>"),
        ("game.jar", b"PK1", b"PK2"),
        ("out/game.exe", b"MZ1", b"MZ2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_any_other_hand_in_makes_the_mark_an_old_one(grade, name, before, after, packed):
    def checked(content):
        files = {f"{ANN}/{name}": content, f"{ANN}/a.txt": BOAT}
        return grade({"m.zip": zipped(files)} if packed else files)

    pass_all(checked(before))
    assert marks(checked(before)) == {"Анна Й": "pass"}
    assert marks(checked(after)) == {"Анна Й": "old"}


def test_opening_and_building_the_project_changes_no_mark(grade):
    pass_all(grade(PROGRAM))
    made = [".idea/a.xml", "lab.iml", ".DS_Store", "Thumbs.db", "out/Main.class", "src/Main.class"]
    report = grade({f"ann/{name}": b"\0\1" for name in made} | {"ann/README": "Run it."})
    assert marks(report) == {"ann": "pass"}


def test_marks_follow_a_class_that_is_moved_or_packed(grade, tmp_path):
    files = {**PROGRAM, "bob/lab.rar": b"Rar!", "cy/a.txt": BOAT, "dee/.gitkeep": ""}
    write(tmp_path / "in/old", files)
    pass_all(grade({}, "old"))
    shutil.move(tmp_path / "in/old", tmp_path / "in/new")
    expected = {"ann": "pass", "bob": "pass", "cy": "old", "dee": "pass", "eve": None}
    report = grade({"new/cy/a.txt": FLAG, "new/eve/a.txt": BOAT}, "new")
    assert marks(report) == expected
    assert [s.mark and s.mark.note for s in report.students.values()] == [*list(expected)[:4], None]
    assert set(marks(grade({"all.zip": zipped(files)}, "all.zip")).values()) == {"pass"}


def test_a_namesake_in_another_class_gets_no_mark(grade):
    pass_all(grade({"g1/ann/a.txt": BOAT, "g1/bob/.gitkeep": ""}, "g1"))
    report = grade({"g2/ann/a.txt": FLAG, "g2/bob/.gitkeep": ""}, "g2")
    assert marks(report) == {"ann": None, "bob": None}


def store_as_released(key, *contents):
    """Release c6700ee hashed the files that it opened, and an empty text for an archive."""
    digests = {hashlib.sha256(each).hexdigest() if each else "" for each in contents}
    work = hashlib.sha256(" ".join(sorted(digests)).encode()).hexdigest()[:24]
    RecordFile("nonogram/marks", Mark, pytest.fail).update(
        lambda _: [Mark(key, "pass", "Hm", work)]
    )


@pytest.mark.parametrize("garbled", [None, "NFC", "NFD"])
def test_a_released_mark_holds_while_its_old_digest_matches(grade, home, garbled):
    name = unicodedata.normalize(garbled or "NFC", ANN).encode()
    store_as_released(name.decode("cp866") if garbled else ANN, b"##\n#.\n", b"")
    stored = (home / "nonogram/marks.json.gz").read_bytes()

    def checked(picture):
        files = {name + b"/a.txt": picture, name + b"/A.java": "A", name + b"/b.rar": b"Rar!"}
        return grade({"m.zip": unflagged_zip(files, 3)})

    assert marks(checked(["##", "#."])) == {"Анна Й": "pass"}
    report = checked(BOAT)
    assert marks(report) == {"Анна Й": "old"}
    assert [student.mark.note for student in report.students.values()] == ["Hm"]
    pass_all(report)
    assert marks(checked(BOAT)) == {"Анна Й": "pass"}
    assert (home / "nonogram/marks.json.gz").read_bytes() == stored


def test_a_released_mark_that_saw_no_file_does_not_go_to_a_namesake(grade, tmp_path):
    store_as_released(key_of(tmp_path / "in/g1/ann"))
    files = {"g1/ann/A.java": "A", "g1/bob/B.java": "", "g2/ann/C.java": "C", "g2/cy/D.java": ""}
    assert marks(grade(files, "g1"))["ann"] == "pass"
    assert marks(grade({}, "g2"))["ann"] is None


def test_a_released_mark_under_a_garbled_path_is_shown_as_old(grade, tmp_path):
    folder = (tmp_path / "in/all.zip").resolve() / "Группа/Анна".encode().decode("cp866")
    store_as_released(str(folder), b"Other work")
    files = {f"Группа/{name}/a.txt".encode(): BOAT for name in ("Анна", "Яна")}
    assert marks(grade({"all.zip": unflagged_zip(files, 3)}, "all.zip")) == {
        "Анна": "old",
        "Яна": None,
    }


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
    assert has_no_program(student) == missing
