import io
import unicodedata
import zipfile

import pytest

from common.language import Language
from course.grading.controller import zips
from course.grading.model import zip_limits
from course.grading.view.wording import student_notes
from tests.course.grading.made_up_class import FLAG, files_in, make_class, unflagged_zip, zipped
from tests.nonogram.pictures import BOAT

GOOD = {"boat.txt": BOAT, "res/flag.txt": FLAG}


def results(report):
    return {student.name: student.checklist.status.value for student in report.students.values()}


def notes(report, name):
    (student,) = [each for each in report.students.values() if each.name == name]
    return " ".join(student_notes(student, Language.EN))


def under(folder, files):
    return {f"{folder}{name}": content for name, content in files.items()}


def nested(files, depth):
    return nested({"in.zip": zipped(files)}, depth - 1) if depth > 1 else zipped(files)


def locked(data):
    flags = data.index(b"PK\x01\x02") + 8
    return data[:flags] + b"\x01" + data[flags + 1 :]


def with_bad_checksum():
    return zipped({**GOOD, "c.txt": "spoilt"}, zipfile.ZIP_STORED).replace(b"spoilt", b"spoi1t")


def test_a_class_gives_the_same_results_as_folders_as_zips_and_from_moodle(grade, tmp_path):
    folders = sorted(make_class(tmp_path / "in/folders").iterdir())
    work = {folder.name: zipped(files_in(folder)) for folder in folders}
    moodle = {f"{name}_1{name[-2:]}_assignsubmission_file/lab.zip": z for name, z in work.items()}
    files = {
        **{f"zips/{name}.zip": data for name, data in work.items()},
        "whole.zip": zipped(under("class/", files_in(tmp_path / "in/folders"))),
        "downloads/moodle.zip": zipped(moodle),
        **under("unpacked/", moodle),
    }
    expected = grade(files, "folders")
    assert set(results(expected).values()) == {"pass", "fail", "check_by_hand"}
    for path in "zips", "whole.zip", "downloads/moodle.zip", "downloads", "unpacked":
        report = grade({}, path)
        assert results(report) == results(expected), path
        assert len(report.entries) == len(expected.entries), path
        assert report.skipped_files == expected.skipped_files, path


def test_moodle_s_namesakes_stay_apart_and_a_student_s_files_together(grade):
    files = {
        **under("Ann Lee_1_assignsubmission_file_", {"a.txt": BOAT, "README": FLAG}),
        **under("Ann Lee_2_assignsubmission_file_/", GOOD),
        **under("Bo_b_3_assignsubmission_file_", {"a.txt": BOAT, "lab.zip": zipped({"b": FLAG})}),
        "Bo_b_3_assignsubmission_onlinetext/onlinetext.html": "<p>Done",
    }
    report = grade({"m.zip": zipped(files)}, "m.zip")
    assert results(report) == {"Ann Lee (1)": "fail", "Ann Lee (2)": "pass", "Bo_b": "pass"}


def test_zips_that_are_named_one_by_one_are_students(grade):
    files = {"ann.zip": zipped({**GOOD, "Main.java": ""}), "bob.zip": b"", "cy.zip": zipped({})}
    assert results(grade(files, *files)) == {"ann": "pass", "bob": "check_by_hand", "cy": "fail"}


def test_every_archive_is_a_student_even_beside_a_folder_of_its_name(grade):
    files = {"ann.rar": b"Rar!", "bob.ZIP": zipped(GOOD), "bob/a": BOAT, "cy.zip/a": BOAT}
    expected = {"ann": "check_by_hand", "bob": "fail", "bob.ZIP": "pass", "cy": "fail"}
    assert results(grade({**files, "._bob.zip": b"\0\5"})) == expected


@pytest.mark.parametrize(
    ("system", "encoding", "form"),
    [(0, "cp866", "NFC"), (11, "cp866", "NFC"), (3, "utf-8", "NFC"), (19, "utf-8", "NFD")],
)
def test_a_name_without_the_flag_is_read_as_its_system_writes_it(grade, system, encoding, form):
    name = unicodedata.normalize(form, "Пётр/мой кот.txt").encode(encoding)
    report = grade({"class.zip": unflagged_zip({name: BOAT, b"Zed/a": BOAT}, system)}, "class.zip")
    assert list(results(report)) == ["Zed", "Пётр"]
    assert report.entries[1].path.name == "мой кот.txt"


def test_the_names_that_windows_tar_writes_cost_no_student_or_file(grade):
    names = ["Юля/кот.txt", "Юля/кит.txt", "Оля/a"]
    report = grade({"c.zip": unflagged_zip({n.encode("cp866"): BOAT for n in names}, 3)}, "c.zip")
    assert list(results(report)) == ["Оля", "Юля"]
    assert [entry.path.name for entry in report.entries] == ["a", "кит.txt", "кот.txt"]


def test_a_unicode_name_that_zipfile_has_read_is_kept():
    member = zipfile.ZipInfo("Zo_/a.txt")
    member.filename = "Zoë/a.txt"  # As Python 3.12 does, from the entry's extra field.
    assert zips._path_of(member) == "Zoë/a.txt"


def test_no_name_leads_out_of_its_zip(grade, tmp_path):
    names = ["../../a.txt", "/etc/b.txt", "C:\\lab\\c.txt", "./x//../d.txt"]
    report = grade({"ann.zip": zipped(dict.fromkeys(names, BOAT))})
    paths = [entry.path.relative_to(tmp_path / "in/ann.zip") for entry in report.entries]
    assert [path.as_posix() for path in paths] == ["a.txt", "C_/lab/c.txt", "etc/b.txt", "x/d.txt"]
    assert all(entry.picture for entry in report.entries)


@pytest.mark.parametrize("from_moodle", [False, True])
@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped(GOOD)[:-30], "damaged"),
        (with_bad_checksum, "damaged"),
        (lambda: locked(zipped(GOOD)), "password"),
        (lambda: zipped(GOOD, zipfile.ZIP_BZIP2), "Deflate"),
        (lambda: zipped({**GOOD, "more.zip": nested(GOOD, 4)}), "each other deeper than"),
        (lambda: zipped({**GOOD, "a/" * 60 + "a": ""}), "nested deeper than the limit of 50"),
        (lambda: zipped({**GOOD, **{f"{n}.java": "" for n in range(101)}}), "limit of 100."),
        (lambda: zipped({**GOOD, "a" * 60_000: "", "b" * 60_000: ""}), "list of entries"),
        (lambda: zipped({**GOOD, "big": bytes(2**20 + 1)}), "limit of 1 MB"),
        (lambda: zipped({**GOOD, "big.zip": bytes(2**20 + 1)}), "limit of 1 MB"),
        (lambda: zipped({**GOOD, "out/big": bytes(2**20 + 1)}), "limit of 1 MB"),
        (lambda: zipped({**GOOD, "a": bytes(2**19), "b": bytes(2**19)}), "limit of 1 MB"),
    ],
)
def test_a_bad_zip_is_checked_by_hand_and_the_others_go_on(
    grade, monkeypatch, make, cause, from_moodle
):
    monkeypatch.setattr(zip_limits, "MAX_ENTRIES", 100)
    monkeypatch.setattr(zip_limits, "MAX_MEGABYTES", 1)
    monkeypatch.setattr(zips, "MAX_LIST_MEGABYTES", 0.1)
    files = {"ann": zipped(GOOD), "bad": make(), "cy": zipped(GOOD)}
    ending = "_1_assignsubmission_file/lab.zip" if from_moodle else ".zip"
    files = {name + ending: data for name, data in files.items()}
    report = grade({"moodle.zip": zipped(files)} if from_moodle else files)
    assert results(report) == {"ann": "pass", "bad": "check_by_hand", "cy": "pass"}
    assert cause in notes(report, "bad")
    assert "assignsubmission" not in notes(report, "bad")


@pytest.mark.parametrize("bad", [b"PK", locked(zipped(GOOD))], ids=["damaged", "locked"])
@pytest.mark.parametrize("from_moodle", [False, True])
def test_a_bad_zip_is_named_and_spoils_no_picture_outside_it(grade, bad, from_moodle):
    files = under("ann_1_assignsubmission_file/", {**GOOD, "old.zip": bad})
    report = grade({"moodle.zip": zipped(files)} if from_moodle else files)
    assert results(report) == {"ann": "pass"}
    assert notes(report, "ann").startswith("old.zip: ")


def test_a_size_that_lies_gives_no_more_than_it_says():
    data = bytearray(zipped({"a": bytes(10_000_000)}))
    size = data.index(b"PK\x01\x02") + 24
    data[size : size + 4] = (100).to_bytes(4, "little")
    with pytest.raises(zips.BadFileError) as refusal:
        zips.Zip(io.BytesIO(data)).load(["a"])
    assert refusal.value.problem is zip_limits.ZipProblem.DAMAGED
