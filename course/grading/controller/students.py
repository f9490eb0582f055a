"""Find the students of a class, however it has arrived: as folders, as zips, or from Moodle."""

import os
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from course.grading.controller.tree import Tree
from course.grading.model.layout import students_at_depth, students_in
from course.grading.model.roster import student_at


def student_folders(paths: Sequence[Path], depth: int | None) -> list[Path]:
    """A path for each student, `depth` levels down if that is known. It may lie in a zip."""
    found: list[Path] = []
    with closing(Tree()) as tree:
        for top in filter(os.path.lexists, paths) if depth == 0 else paths:
            found += (
                students_in(top, tree) if depth is None else students_at_depth(top, depth, tree)
            )
    return list({identity(each): each for each in map(student_at, found)}.values())


def identity(path: Path) -> str:
    return os.path.normcase(absolute(path))


def absolute(path: Path) -> Path:
    """With no ".." in it, and with its links left as they are."""
    return Path(os.path.abspath(path))  # noqa: PTH100
