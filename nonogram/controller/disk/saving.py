"""Write a puzzle in the format that a name asks for."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path

from common.decoding import BadFileError
from common.files import read_file
from nonogram.controller.disk.outputs import write_output
from nonogram.model.formats.any_format import check_pillow
from nonogram.model.formats.non import write_non
from nonogram.model.formats.problems import TaskProblem
from nonogram.model.formats.webpbn import write_webpbn
from nonogram.model.formats.writing import are_same_png, write_plain, write_png
from nonogram.model.puzzle import Puzzle

_WRITERS: dict[str, Callable[[Puzzle], bytes]] = {
    ".txt": write_plain,
    ".non": write_non,
    ".xml": write_webpbn,
    ".png": write_png,
}
EXTENSIONS = ", ".join(_WRITERS)


def is_writable_format(path: Path) -> bool:
    return path.suffix.lower() in _WRITERS


def is_format_with_clues(path: Path) -> bool:
    return path.suffix.lower() in (".non", ".xml")


def is_format_with_title(path: Path) -> bool:
    return path.suffix.lower() != ".txt"


def is_as_we_write_it(path: Path, puzzle: Puzzle) -> bool:
    """If so, saving over the file loses nothing: no comment, author, colour or way of writing."""
    try:
        check_extension(path)
        ours, theirs = _WRITERS[path.suffix.lower()](puzzle), read_file(path)
        return are_same_png(ours, theirs) if path.suffix.lower() == ".png" else ours == theirs
    except Exception:  # Also whatever Pillow raises at a file that is no longer a sound PNG.
        return False


def free_name(folder: Path, stem: str, suffix: str) -> Path:
    """cat.txt, or if that is taken cat-2.txt, and so on."""
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    paths = (folder / (name + suffix) for name in names)
    return next(path for path in paths if not os.path.lexists(path))


def check_extension(path: Path) -> None:
    if not is_writable_format(path):
        raise BadFileError(TaskProblem.UNKNOWN_EXTENSION, extensions=EXTENSIONS)
    if path.suffix.lower() == ".png":
        check_pillow()


def save_puzzle(path: Path, puzzle: Puzzle, may_replace: bool = True) -> None:
    check_extension(path)
    if not any(puzzle.rows + puzzle.columns):  # No reader would take it back.
        raise BadFileError(TaskProblem.NOTHING_FILLED)
    write_output(path, _WRITERS[path.suffix.lower()](puzzle), may_replace)
