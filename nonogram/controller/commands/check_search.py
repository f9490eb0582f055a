"""Go through the paths given to `check`, and find the files that are worth opening."""

# os.path answers "no" where Path.is_dir() and its like raise, as in a folder closed to us.
# ruff: noqa: PTH100, PTH110, PTH112, PTH113

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from nonogram.model.grading import candidates
from nonogram.model.grading.candidates import Candidate, ClosedFolder, Found
from nonogram.model.grading.entries import Reason, Skip
from nonogram.model.grading.skipping import file_reason, folder_reason, is_student


def student_folders(paths: Sequence[Path]) -> list[Path]:
    folders = [each for path in paths for each in _listing(path) if os.path.isdir(each)]
    students = [each for each in folders if is_student(each.name, _names_in(each))]
    return list({_identity(each): each for each in students}.values())


def search(paths: Sequence[Path], students: Sequence[Path]) -> list[Found]:
    """Each file once, even where the paths overlap."""
    found: dict[str, Found] = {}
    for path in paths:
        named = [Candidate(path, named=True)]
        for new in _search_folder(path, set(students)) if os.path.isdir(path) else named:
            key = _identity(new.path)
            found[key] = candidates.merged(found.get(key, new), new)
    return list(found.values())


def _search_folder(top: Path, students: set[Path]) -> Iterator[Found]:
    found = list(_walk(top, students))
    originals = {(each.student, each.path.name) for each in found if isinstance(each, Candidate)}
    for each in found:
        if isinstance(each, Skip) and each.reason in (Reason.TOOLS, Reason.BUILD):
            yield from candidates.from_skipped_folder(each, list(_all_files(each.path)), originals)
        else:
            yield each


def _walk(top: Path, students: set[Path]) -> Iterator[Found]:
    # A stack, because folders can be nested deeper than Python can recurse.
    stack: list[tuple[Path, Path | None]] = [(top, None)]
    while stack:
        path, student = stack.pop()
        student = path if path in students else student
        if not os.path.isdir(path):
            # A broken link is opened, so that it shows as a missing file.
            special = os.path.exists(path) and not os.path.isfile(path)
            reason = Reason.BINARY if special else file_reason(path.name)
        elif path in (top, student):
            reason = None
        else:
            reason = Reason.LINK if _is_link(path) else folder_reason(path.name, _names_in(path))
        if reason:
            yield Skip(path, student, reason)
        elif not os.path.isdir(path):
            yield Candidate(path, student)
        else:
            try:
                stack += [(each, student) for each in reversed(_in_order(path))]
            except OSError as error:
                yield ClosedFolder(path, student, error)


def _all_files(top: Path) -> Iterator[Path]:
    folders = [top]
    while folders:
        for path in _listing(folders.pop()):
            if os.path.isdir(path) and not _is_link(path):
                folders.append(path)
            else:
                yield path


def _names_in(folder: Path) -> list[str]:
    return [path.name for path in _listing(folder)]


def _is_link(folder: Path) -> bool:
    """A link may lead in a circle, or to the whole disk."""
    try:
        folder.readlink()  # Unlike is_symlink(), this knows Windows' junctions too.
    except (OSError, ValueError):
        return False
    return True


def _identity(path: Path) -> str:
    return os.path.normcase(os.path.abspath(path))


def _listing(folder: Path) -> list[Path]:
    try:
        return _in_order(folder)
    except OSError:
        return []


def _in_order(folder: Path) -> list[Path]:
    """As a person would sort them: student-2 comes before student-10."""

    def key(path: Path) -> tuple[str, str]:
        return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), path.name.casefold()), path.name

    return sorted(folder.iterdir(), key=key)
