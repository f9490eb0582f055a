import os
import sys
from pathlib import Path

import pytest

from course.grading.controller.search import search
from course.grading.controller.students import student_folders
from course.grading.model.candidates import Candidate, ClosedFolder
from course.grading.model.entries import Skip
from nonogram.model.formats.skipping import Reason
from tests.course.grading.made_up_class import JAVA_PROJECT, PYTHON_PROJECT, write

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Needs links and pipes.")


def opened(found):
    return [each.path.name for each in found if isinstance(each, Candidate) and not each.built]


@pytest.mark.parametrize("project", [JAVA_PROJECT, PYTHON_PROJECT])
def test_only_the_pictures_of_a_project_are_opened_and_every_file_is_counted(tmp_path, project):
    files = {**project, "res/10.txt": "#", "res/2": "#", "out/res/2": "#"}
    found = search([write(tmp_path, files)], [])
    assert opened(found) == ["2", "10.txt"]
    assert sum(each.files if isinstance(each, Skip) else 1 for each in found) == len(files)


def test_a_named_file_or_folder_is_taken_whatever_its_name_and_only_once(tmp_path):
    write(tmp_path, {"README": "", "a.txt": "", "build/b.txt": ""})
    paths = [tmp_path, tmp_path / "README", tmp_path / "a.txt", tmp_path / "build", tmp_path]
    for order in (paths, paths[::-1]):
        found = search(order, [])
        assert sorted(opened(found)) == ["README", "a.txt", "b.txt"]
        assert Candidate(tmp_path / "README", named=True) in found


def test_every_subfolder_but_a_tool_s_is_a_student(tmp_path):
    write(tmp_path, {"s10/a": "", "s9/b": "", "Bin/c": "", ".git/HEAD": "", "list.txt": ""})
    students = student_folders([tmp_path, tmp_path], None)
    assert [folder.name for folder in students] == ["Bin", "s9", "s10"]
    owners = {each.path.name: each.student for each in search([tmp_path], students)}
    assert owners == {".git": None, "list.txt": None, **dict(zip("cba", students, strict=True))}


@posix_only
def test_only_links_within_a_hand_in_and_to_students_are_followed(tmp_path):
    write(tmp_path, {"elsewhere/cat.txt": "#", "class/s1/.git/HEAD": ""})
    top = tmp_path / "class"
    (top / "s1/loop").symlink_to(top)
    (top / "s1/.git/loop").symlink_to(top)
    (top / "s1/self").symlink_to("self")
    (top / "s1/link.txt").symlink_to(tmp_path / "elsewhere/cat.txt")
    (top / "s1/own.txt").symlink_to(".git/HEAD")
    (top / "s2").symlink_to(tmp_path / "elsewhere")
    os.mkfifo(top / "s1/pipe.txt")
    found = search([top], student_folders([top], None))
    assert opened(found) == ["own.txt", "self", "cat.txt"]
    assert Skip(top / "s1/link.txt", top / "s1", Reason.LINK) in found
    assert Skip(top / "s1/loop", top / "s1", Reason.LINK) in found


def test_a_folder_that_cannot_be_read_is_reported(tmp_path, monkeypatch):
    def iterdir(folder, real=Path.iterdir):
        if folder.name == "closed":
            raise PermissionError(13, "Permission denied")  # chmod would not stop root.
        return real(folder)

    write(tmp_path, {"closed/a.txt": "#", "open/b.txt": "#"})
    monkeypatch.setattr(Path, "iterdir", iterdir)
    assert [type(each) for each in search([tmp_path], [])] == [ClosedFolder, Candidate]
