"""Where the students lie in a class, however it has arrived: as folders, as zips, or from Moodle.

Only names are looked at. Where they leave a doubt, the reports tell the instructor.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Protocol
from zipfile import ZipInfo

from common.decoding import BadFileError
from course.grading.model.kinds import is_code, is_project, is_student
from course.grading.model.roster import is_from_moodle
from course.grading.model.zip_limits import MAX_FOLDERS_DEEP, Allowance
from nonogram.model.formats.skipping import Reason, file_reason

_MOST_LOOKED_AT = 1000  # Folders in one hand-in. By then it has shown what it holds.
# At the top of a folder, any of these shows that the folder is one program.
_PROJECT_MARK = re.compile(
    r"src|pom\.xml|.*\.(?:sln|csproj|gradle|gradle\.kts)|cmakelists\.txt|package\.json"
    r"|pyproject\.toml|setup\.(?:py|cfg)|_*main_*\.\w+",
    re.IGNORECASE,
)
# Folders are called so in a program, and people never are. A number may follow.
_PART = re.compile(
    r"(?:src|source|code|app|core|common|guide|game|model|view|controller|g?ui|util|lib|test|doc"
    r"|report|res|resource|asset|data|file|img|image|picture|level|puzzle|screenshot|client"
    r"|server|frontend|backend|build|out|target|dist|easy|medium|hard|small|big|large|old|new|lab"
    r"|task|v|\d+[xх×]"
    r"|код|исходники|отч[её]т|рисунки|картинки|уровни|скриншоты|лаба|задание)s?[-_ ]?\d*",
    re.IGNORECASE,
)


class Folders(Protocol):
    """Folders and zips as one tree."""

    def is_folder(self, path: Path) -> bool: ...

    def is_zip(self, path: Path) -> bool: ...

    def is_feedback(self, path: Path) -> bool: ...

    def member(self, path: Path) -> ZipInfo | None: ...

    def listing_or_nothing(self, path: Path) -> list[Path]: ...


def students_in(top: Path, tree: Folders) -> list[Path]:
    if is_from_moodle(top.name):
        return [top]
    if students := _from_moodle(top, tree) or _class_in(top, tree):
        return _out_of_groups(students, tree)
    students, names = _handed_in(top, tree), _names_in(top, tree)
    people = [each for each in students if _may_be_a_person(each.name)]
    if tree.is_zip(top):
        is_one_work = is_project(names) or not people
    else:  # The instructor has named it as a class, so it takes more to doubt that.
        is_program = _marks_a_project(names) or (is_project(names) and not people)
        is_one_work = bool(students) and is_program and not _several_works(people, tree)
    return [top] if is_one_work else _out_of_groups(students, tree)


def students_at_depth(top: Path, depth: int, tree: Folders) -> list[Path]:
    """A folder that Moodle has named is one student's, however deep the others lie."""
    found = [top]
    for _ in range(depth):
        found = [
            inner
            for path in found
            for inner in ([path] if is_from_moodle(path.name) else _handed_in(path, tree))
        ]
    return found


def several_people(folder: Path, paths: Sequence[Sequence[str]], is_alone: bool) -> list[Path]:
    """The folders of one "student" that seem to be several people's, given the `paths` inside.

    Moodle is taken at its word. A class of one is suspect, so less is enough if it `is_alone`.
    """
    if is_from_moodle(folder.name):
        return []
    while True:  # Down through the folders that only wrap the rest.
        inside: dict[str, set[str]] = defaultdict(set)  # All the names in each folder or archive.
        for first, *rest in filter(None, paths):
            if rest or file_reason(first) is Reason.ARCHIVE:
                inside[first].update(rest)
        is_program = _marks_a_project({path[0] for path in paths if path})
        if len(inside) != 1 or is_program:
            break
        folder, paths = folder.joinpath(*inside), [path[1:] for path in paths]
    works = [n for n in inside if file_reason(n) is Reason.ARCHIVE or _is_whole_work(inside[n])]
    people = [] if is_program else list(filter(_may_be_a_person, inside))
    has_code = any(is_code(path[-1]) for path in paths if path)
    if has_code and not is_alone:  # Then folders of pictures alone, or of code alone, are parts.
        people = [name for name in people if name in works]
    names = people if len(people) > 1 else works if is_alone and len(works) > 2 else []
    return [folder / name for name in names]


def _out_of_groups(rows: list[Path], tree: Folders) -> list[Path]:
    """Where each of the `rows` seems to hold several people, those people are the students."""
    groups = []
    for row in rows:
        inside = (path for each in _under(row, tree) for path in tree.listing_or_nothing(each))
        paths = [path.relative_to(row).parts for path in inside if not tree.is_folder(path)]
        groups.append(several_people(row, paths, is_alone=False))
        if not groups[-1]:
            return rows
    # If Ann and Bob both have `cats` and `dogs`, those are no people. A group's name has a number.
    are_alike = len({frozenset(path.name for path in group) for group in groups}) == 1
    if len(rows) < 2 or (are_alike and not all(re.search("[0-9]", row.name) for row in rows)):
        return rows
    return _out_of_groups([s for group in groups for s in _handed_in(group[0].parent, tree)], tree)


def _marks_a_project(names: Collection[str]) -> bool:
    is_made_by_new = "run.py" in names and "common" in names
    return is_made_by_new or any(map(_PROJECT_MARK.fullmatch, names))


def _is_a_program(path: Path, tree: Folders) -> bool:
    """Through the folders that only wrap it. Moodle's folder is a student, whatever it holds."""
    for _ in range(MAX_FOLDERS_DEEP):
        names = _names_in(path, tree)
        if any(map(is_from_moodle, [path.name, *names])):
            break
        if _marks_a_project(names):
            return True
        if len(inside := _handed_in(path, tree)) != 1:
            break
        path = inside[0]
    return False


def _may_be_a_person(name: str) -> bool:
    return not _PART.fullmatch(re.sub(r"\.(?:zip|rar|7z)$", "", name))


def _is_whole_work(names: Collection[str]) -> bool:
    """Given the names of all that is in a folder. A part of a program has code or data alone."""
    has_data = any("." in name and not file_reason(name) for name in names)
    has_archive = any(file_reason(name) is Reason.ARCHIVE for name in names)
    return "src" in names or has_archive or (has_data and any(map(is_code, names)))


def _handed_in(folder: Path, tree: Folders) -> list[Path]:
    return [
        path
        for path in tree.listing_or_nothing(folder)
        if is_from_moodle(path.name) or is_student(path.name, tree.is_folder(path))
        if not tree.is_feedback(path)
    ]


def _names_in(folder: Path, tree: Folders) -> list[str]:
    return [path.name for path in tree.listing_or_nothing(folder)]


def _under(top: Path, tree: Folders) -> Iterator[Path]:
    """A folder or a zip, and the first of those in it. Moodle's folders are not entered."""
    stack, allowance = [top], Allowance()
    with suppress(BadFileError):  # The search will report such a zip.
        for _ in range(_MOST_LOOKED_AT):
            if not stack:
                return
            path = stack.pop()
            member = tree.member(path)
            if not is_from_moodle(path.name) and len(path.parts) < MAX_FOLDERS_DEEP:
                allowance.spend(size=member.file_size if member else 0)
                stack += _handed_in(path, tree)
            yield path


def _from_moodle(top: Path, tree: Folders) -> list[Path]:
    """Moodle's students at any depth, with whoever handed in beside them. Or else nobody."""
    # A program may keep anything, such as Moodle's folder with its author's last attempt.
    holders = (each for each in _handed_in(top, tree) if not _is_a_program(each, tree))
    inside = (path for each in holders for path in _under(each, tree))
    wrappers = {parent for path in inside if is_from_moodle(path.name) for parent in path.parents}

    def unwrapped(folder: Path) -> Iterator[Path]:
        for path in _handed_in(folder, tree):
            yield from unwrapped(path) if path in wrappers else [path]

    return list(unwrapped(top)) if wrappers else []


def _class_in(folder: Path, tree: Folders) -> list[Path]:
    """The students of what is plainly a class, through any folders that only wrap it."""
    beside_code = False
    for _ in range(MAX_FOLDERS_DEEP):
        names, inside = _names_in(folder, tree), _handed_in(folder, tree)
        if _marks_a_project(names):
            return []
        beside_code |= is_project(names)  # A program's own file, or a stray one of the class.
        if len(inside) != 1:
            break
        folder = inside[0]
    people = [each for each in inside if _may_be_a_person(each.name)]
    if _several_works(people, tree):
        return inside
    # One folder of code beside folders of pictures is one program.
    with_code = sum(any(map(is_code, _all_names(each, tree))) for each in people)
    return inside if len(people) > 1 and not beside_code and with_code != 1 else []


def _several_works(people: Sequence[Path], tree: Folders) -> bool:
    works = (p for p in people if not tree.is_folder(p) or _is_whole_work(_all_names(p, tree)))
    return len(list(islice(works, 2))) == 2


def _all_names(top: Path, tree: Folders) -> list[str]:
    return [name for folder in _under(top, tree) for name in _names_in(folder, tree)]
