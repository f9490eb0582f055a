"""Go through the paths given to `check`, and find the files that are worth opening."""

# os.path answers "no" where Path.is_dir() and its like raise, as in a folder closed to us.
# ruff: noqa: PTH100, PTH110, PTH112, PTH113

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from nonogram.model.grading.entries import Reason, Skip
from nonogram.model.grading.skipping import file_reason, folder_reason


class Candidate(NamedTuple):
    path: Path
    student: Path | None = None
    named: bool = False  # On the command line, so it gets an entry whatever it holds.
    built: bool = False  # In build output, so it gets none; but a picture there is pointed out.


class ClosedFolder(NamedTuple):
    path: Path
    student: Path | None
    error: OSError


Found = Candidate | Skip | ClosedFolder


def student_folders(paths: Sequence[Path]) -> list[Path]:
    """Every subfolder except a tool's, such as .git. A student may well be called Bin."""
    folders = [each for path in paths for each in _listing(path) if os.path.isdir(each)]
    students = [each for each in folders if _folder_reason(each) is not Reason.TOOLS]
    return list({_identity(each): each for each in students}.values())


def search(paths: Sequence[Path], students: Sequence[Path]) -> list[Found]:
    """Each file once, even where the paths overlap."""
    found: dict[str, Found] = {}
    for path in paths:
        if os.path.isdir(path):
            for each in _search_folder(path, set(students)):
                _keep(found, each)
        else:
            _keep(found, Candidate(path, named=True))
    return list(found.values())


def _keep(found: dict[str, Found], new: Found) -> None:
    key = _identity(new.path)
    old = found.setdefault(key, new)
    if any(isinstance(each, Candidate) and each.named for each in (old, new)):
        owned = new if new.student else old
        found[key] = Candidate(owned.path, owned.student, named=True)
    else:
        found[key] = max(old, new, key=_rank)


def _rank(found: Found) -> tuple[bool, bool]:
    return isinstance(found, Candidate) and not found.built, found.student is not None


def _search_folder(top: Path, students: set[Path]) -> Iterator[Found]:
    found = list(_walk(top, students))
    originals = {(each.student, each.path.name) for each in found if isinstance(each, Candidate)}
    for each in found:
        if not isinstance(each, Skip) or each.reason not in (Reason.TOOLS, Reason.BUILD):
            yield each
            continue
        # Build output holds copies of the resources. What is no copy may be the only one there is.
        files = list(_all_files(each.path))
        strays = [
            Candidate(path, each.student, built=True)
            for path in (files if each.reason is Reason.BUILD else [])
            if not file_reason(path.name) and (each.student, path.name) not in originals
        ]
        yield each._replace(files=len(files) - len(strays))
        yield from strays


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
            reason = Reason.LINK if _is_link(path) else _folder_reason(path)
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


def _folder_reason(folder: Path) -> Reason | None:
    return folder_reason(folder.name, [path.name for path in _listing(folder)])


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
