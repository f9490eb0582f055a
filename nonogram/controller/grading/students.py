"""Find the students of a class, however it has arrived: as folders, as zips, or from Moodle."""

import os
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from nonogram.controller.grading.tree import Tree
from nonogram.model.grading.roster import is_from_moodle, student_at
from nonogram.model.grading.skipping import is_project, is_student


def student_folders(paths: Sequence[Path]) -> list[Path]:
    """A path for each student. It may be a zip, or lie in one."""
    with closing(Tree()) as tree:
        found = [student_at(each) for path in paths for each in _students_in(path, tree)]
    return list({identity(each): each for each in found}.values())


def identity(path: Path) -> str:
    return os.path.normcase(os.path.abspath(path))  # noqa: PTH100


def _students_in(top: Path, tree: Tree) -> list[Path]:
    students = _handed_in(top, tree)
    if not tree.is_zip(top):
        # Moodle's zip may lie in a folder, beside those of other groups.
        return [each for one in students for each in _from_moodle(one, tree) or [one]]
    if moodle := _from_moodle(top, tree):
        return moodle
    if not students or _is_project(top, tree):
        return [top]  # It is one student's work, or cannot be read.
    if len(students) == 1 and tree.is_folder(students[0]) and not _is_project(students[0], tree):
        inner = _handed_in(students[0], tree)  # The class's own folder was zipped with it.
        if len(inner) > 1 or any(is_from_moodle(each.name) for each in inner):
            return inner
    return students


def _handed_in(folder: Path, tree: Tree) -> list[Path]:
    return [
        path
        for path in tree.listing_or_nothing(folder)
        if is_from_moodle(path.name) or is_student(path.name, tree.is_folder(path))
    ]


def _from_moodle(path: Path, tree: Tree) -> list[Path]:
    """All the students in it, if it is Moodle's zip."""
    is_class = tree.is_zip(path) and not is_from_moodle(path.name)
    students = _handed_in(path, tree) if is_class else []
    return students if any(is_from_moodle(each.name) for each in students) else []


def _is_project(folder: Path, tree: Tree) -> bool:
    return is_project([path.name for path in tree.listing_or_nothing(folder)])
