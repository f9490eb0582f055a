"""The worksheet and the feedback zip, on downloads from a real Moodle with made-up users."""

import csv
import io
import shutil
import zipfile
from datetime import datetime
from pathlib import Path

import pytest

from tests.course.grading.made_up_class import write, zipped
from tests.course.grading.made_up_course import lab_files
from tests.course.grading.marking import Marking

MOODLE = Path(__file__).parents[3] / "samples/moodle"
IVAN, NAMESAKE, ALYONA, ANNA = (
    "Иван Иванов (2)",
    "Иван Иванов (3)",
    "Алёна Королёва",
    "Анна-Мария Йорданова",
)


def rows_in(path):
    return list(csv.reader(io.StringIO(path.read_text("utf-8-sig"))))


@pytest.fixture
def fill(grade, tmp_path):
    """Mark, and fill a worksheet. Returns the grades, or None if refused, and the messages."""

    def fill(download, sheet, marks=(), *flags):
        marking, filled = Marking(MOODLE / download), tmp_path / "filled.csv"
        for name, result in dict(marks).items():
            marking.give(result, name)
        status, _, said = grade(MOODLE / download, "--worksheet", MOODLE / sheet, filled, *flags)
        return None if status == 2 else {row[0]: row[1] for row in rows_in(filled)[1:]}, said

    return fill


@pytest.mark.parametrize("download", ["points.zip", "points-flat.zip", "points-en.zip"])
def test_only_the_given_marks_are_written_as_moodle_accepted_them(fill, tmp_path, download):
    grades, said = fill(download, "points.csv", {IVAN: "fail", NAMESAKE: "0", ALYONA: "pass"})
    headers, *accepted = rows_in(MOODLE / "points-accepted.csv")
    assert rows_in(tmp_path / "filled.csv")[0] == headers
    assert grades == {row[0]: row[1] for row in accepted[:3]}
    written = datetime.fromisoformat(rows_in(tmp_path / "filled.csv")[1][2])
    assert abs(written.timestamp() - (tmp_path / "filled.csv").stat().st_mtime) < 60
    assert "Handed in nothing, and so got no grade: Пётр Сидоров." in said
    assert "Allow updating records" in said


def test_points_have_a_decimal_point_in_either_language(fill, tmp_path):
    assert fill("points.zip", "points-en.csv", {ANNA: "87.5"})[0] == {"Participant 5": "87.5"}
    (tmp_path / "filled.csv").unlink()
    assert fill("points.zip", "points.csv")[0] == {"Участник5": "87.5"}


def test_a_scale_takes_its_last_and_first_labels(fill):
    marks = {ALYONA: "pass", ANNA: "fail"}
    assert fill("scale.zip", "scale.csv", marks)[0] == {
        "Участник7": "Зачтено",
        "Участник6": "Не зачтено",
    }


def test_points_on_a_scale_must_be_one_of_its_labels(fill, tmp_path):
    grades, said = fill("scale.zip", "scale.csv", {ANNA: "4"})
    assert (grades, ANNA in said, "has a scale" in said) == (None, True, True)
    page = (
        (MOODLE / "scale.csv").read_text("utf-8").replace("Не зачтено   Зачтено", "2   3   4   5")
    )
    assert fill("scale.zip", write(tmp_path, {"s.csv": page}) / "s.csv")[0] == {"Участник6": "4"}


def test_points_over_the_maximum_are_refused(fill):
    grades, said = fill("points.zip", "points.csv", {ANNA: "101"})
    assert (grades, f"The maximum is 100, and you gave more points to: {ANNA}" in said) == (
        None,
        True,
    )


@pytest.mark.parametrize("maximum", ["100", "100,0", "100,00000"])
def test_a_site_may_show_any_number_of_decimals(fill, tmp_path, maximum):
    page = (MOODLE / "points.csv").read_text("utf-8").replace("100,00", maximum)
    sheet = write(tmp_path, {"s.csv": page}) / "s.csv"
    assert fill("points.zip", sheet, {ANNA: "pass"})[0] == {"Участник5": "100"}


def test_blind_marking(fill):
    assert fill("blind.zip", "blind.csv", {"Участник (17)": "pass"})[0] == {"Участник17": "100"}


def test_every_member_of_a_team_gets_its_mark(fill):
    marks = {"Команда 1": "pass", "Team Бета": "60", "Группа по умолчанию": "fail"}
    grades = {"15": "100", "14": "100", "11": "60", "13": "60", "12": "0.000001"}
    assert fill("teams.zip", "teams.csv", marks)[0] == {f"Участник{n}": grades[n] for n in grades}


@pytest.mark.parametrize(
    ("download", "sheet"),
    [("points", "scale"), ("points", "blind"), ("points", "teams"), ("teams", "points")],
)
def test_another_assignments_worksheet_is_refused(fill, tmp_path, download, sheet):
    """The teams have the numbers 1 and 2, and so have two participants of `points`."""
    grades, said = fill(f"{download}.zip", f"{sheet}.csv")
    assert (grades, "has nobody of this class" in said) == (None, True)
    assert not (tmp_path / "filled.csv").exists()


def test_for_teams_the_numbers_in_the_names_are_compared(fill, tmp_path):
    download = shutil.copy(MOODLE / "teams.zip", tmp_path / "OOP-Lab 1-7 (1).zip")
    other = shutil.copy(MOODLE / "teams-again.csv", tmp_path / "Grades-OOP-Lab 2-8.csv")
    assert "for assignment 8, and the class for 7" in fill(download, other)[1]
    other = shutil.copy(other, tmp_path / "Grades-OOP-Lab 2-8 - Copy.csv")
    assert "for assignment 8, and the class for 7" in fill(download, other)[1]
    assert "Make sure that this is its worksheet" in fill(download, "teams.csv")[1]
    own = shutil.copy(MOODLE / "teams.csv", tmp_path / "Grades-OOP-Lab 1-7.csv")
    assert len(fill(download, own, {"Команда 1": "pass"})[0]) == 2


@pytest.mark.parametrize(("separator", "encoding"), [(";", "utf-8-sig"), ("\t", "utf-16")])
def test_a_worksheet_that_a_spreadsheet_saved_again(fill, tmp_path, separator, encoding):
    with (tmp_path / "saved.csv").open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=separator).writerows(
            [*rows_in(MOODLE / "points.csv"), [""] * 11]
        )
    assert fill("points.zip", tmp_path / "saved.csv", {ANNA: "pass"})[0] == {"Участник5": "100"}


def test_a_locked_grade_and_a_missing_row_are_named(fill, tmp_path):
    lines = (MOODLE / "points-en.csv").read_text("utf-8").replace(",Yes,", ",No,").splitlines()
    sheet = write(tmp_path, {"s.csv": lines[:-1]}) / "s.csv"
    said = fill("points.zip", sheet, {ALYONA: "pass", ANNA: "pass"})[1]
    assert f"will skip them: {ALYONA}." in said
    assert f"not in the worksheet: {ANNA}." in said


def test_no_worksheet_with_a_persons_grades_is_replaced(fill, grade, tmp_path):
    fill("points.zip", "points.csv", {ANNA: "50"})
    assert fill("points.zip", "points.csv", {ANNA: "60"})[0] == {"Участник5": "60"}
    filled = tmp_path / "filled.csv"
    filled.write_bytes(typed := filled.read_bytes() + "Участник1,30,-\r\n".encode())
    assert (fill("points.zip", "points.csv")[0], filled.read_bytes()) == (None, typed)
    own = shutil.copy(MOODLE / "points.csv", tmp_path)
    assert grade(MOODLE / "points.zip", "--worksheet", own, own, "--force")[0] == 2
    assert "not a grading worksheet" in fill("points.zip", "points-accepted.csv")[1]


def pages_in(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_each_page_is_for_its_student_alone(grade, tmp_path):
    work = zipped(lab_files("cannon", "no-super"))
    names = "Ann_Lee_1_assignsubmission_file", "Bob Stone_2_assignsubmission_file"
    download = write(tmp_path, {"c.zip": zipped({f"{n}/lab.zip": work for n in names})}) / "c.zip"
    words = {"note": "Copied?", "comment": "See <b>stage 1</b>", "tick:C9": "ticked"}
    Marking(download).give("12.5", "Ann_Lee", **words)
    _, students, said = grade(download, "--trust", "--feedback", tmp_path / "f.zip")
    assert students["Ann_Lee"]["similar"][0]["to"] == "Bob Stone"
    assert "only to the assignment “c.zip”" in said
    pages = pages_in(tmp_path / "f.zip")
    assert list(pages) == [f"{name.replace('_L', ' L')}/feedback.html" for name in names]
    ann, bob = pages.values()
    for shown in (
        "Mark: 12.5",
        "See &lt;b&gt;stage 1",
        "super().__init__",
        "ticked by the instructor",
    ):
        assert shown in ann
    assert not any(hidden in ann for hidden in ("Copied?", "Bob", "our answer"))
    assert ("No mark has been given" in bob, "Ann" in bob, "stage 1&lt;" in bob) == (
        True,
        False,
        False,
    )
    assert grade(download, "--feedback", tmp_path / "f.zip", "--force")[0] == 2


def test_the_default_group_is_named_as_out_of_reach(grade, tmp_path):
    said = grade(MOODLE / "teams.zip", "--feedback", tmp_path / "f.zip")[2]
    assert "Send them yourself: Группа по умолчанию." in said
    assert "Team Бета_2_assignsubmission_file/feedback.html" in pages_in(tmp_path / "f.zip")


def test_an_older_moodle_gets_its_own_folder_names(grade, tmp_path):
    write(tmp_path, {"c.zip": zipped({"Ann_1_assignsubmission_file_/Main.java": ""})})
    grade(tmp_path / "c.zip", "--feedback", tmp_path / "f.zip")
    assert list(pages_in(tmp_path / "f.zip")) == ["Ann_1_assignsubmission_file_/feedback.html"]


@pytest.mark.parametrize("download", ["points.zip", None])
def test_the_feedback_zip_in_a_class_is_no_student(grade, tmp_path, download):
    work = tmp_path / "class"
    if download:
        shutil.unpack_archive(MOODLE / download, work)
    else:
        write(work, {"Ann/A.java": "", "Bob/B.java": ""})
    before = grade(work, "--feedback", work / "pages.zip")[1]
    _, after, said = grade(work)
    assert (after, "no student" in said) == (before, False)


def test_equal_numbers_in_the_names_do_not_make_a_team_a_participant(fill, tmp_path):
    download = shutil.copy(MOODLE / "teams.zip", tmp_path / "my-lab-1.zip")
    sheet = shutil.copy(MOODLE / "points.csv", tmp_path / "my-grades-1.csv")
    assert fill(download, sheet, {"Команда 1": "pass"})[0] is None


def test_a_student_who_has_changed_her_name_gets_her_grade(fill, tmp_path):
    page = (MOODLE / "points.csv").read_text("utf-8").replace("Королёва", "Петрова")
    sheet = write(tmp_path, {"s.csv": page}) / "s.csv"
    assert fill("points.zip", sheet, {ALYONA: "pass"})[0] == {"Участник4": "100"}


def test_work_that_came_after_the_download_is_not_called_missing(fill, tmp_path):
    page = (MOODLE / "points.csv").read_text("utf-8").replace("Нет ответа на задание", "Отправлено")
    said = fill("points.zip", write(tmp_path, {"s.csv": page}) / "s.csv")[1]
    assert "Download it again for: Пётр Сидоров." in said
    assert "Handed in nothing" not in said
