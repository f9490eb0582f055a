"""A hand-in's texts, and its place on disk. Nothing in it is ever run or fetched."""

import os
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

from common.decoding import BadFileError
from course.grading.controller.tree import Tree, is_special, leaves
from course.grading.model.entries import Entry, Skip
from course.grading.model.kinds import text_of
from course.grading.model.review.files import Part, part_of
from course.grading.model.roster import student_at
from course.grading.model.work import without_markup

_MOST_LETTERS = 200_000
_TEXTS = Part.WORDS, Part.SOURCE


def load_text(file: Entry | Skip | None) -> str:
    """A README, a link or source code is read only when it is asked for, and then kept."""
    if file and file.student and leaves(file.path, file.student):
        return ""
    if file and part_of(file) in _TEXTS and not file.details.text and not is_special(file.path):
        with closing(Tree()) as tree, suppress(BadFileError):
            text = text_of(tree.read(file.path)) or ""
            if len(text) > _MOST_LETTERS:
                text = text[:_MOST_LETTERS].rsplit("\n", 1)[0] + "\n…"
            if part_of(file) is Part.WORDS and file.path.suffix in (".html", ".webloc"):
                text = without_markup(text)
            file.details = file.details._replace(text=text)
    return file.details.text if file else ""


def place_on_disk(student: Path) -> Path:
    """The student's folder, or else their own zip or file, or the zip that they lie in."""
    student = student.absolute()
    with closing(Tree()) as tree:  # Moodle's real names are longer than a student's path.
        beside = tree.listing_or_nothing(student.parent)
    own = [each for each in beside if student_at(each) == student]
    return next(path for path in (student, *own, *student.parents) if os.path.lexists(path))


def show_in_file_manager(path: Path) -> None:
    """Raises OSError. To open a file would be to run it, so a file is only pointed at."""
    command: str | list[str]
    if sys.platform in ("win32", "darwin"):
        # Here even a folder can be a program, such as Game.app. So its first file is pointed at.
        target = min(path.iterdir(), default=path) if path.is_dir() else path
        # By its whole path, because Windows would look in the current folder first.
        explorer = Path(os.environ.get("SYSTEMROOT", "C:/Windows"), "explorer.exe")
        on_mac = sys.platform == "darwin"
        command = ["open", "-R", str(target)] if on_mac else f'"{explorer}" /select,"{target}"'
    else:
        command = ["xdg-open", str(path if path.is_dir() else path.parent)]
    quiet = subprocess.DEVNULL
    subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
