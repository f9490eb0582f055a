"""Signs that a class was not divided into the right students."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from course.grading.model.checklist import Student
from course.grading.model.entries import Entry, Skip
from course.grading.model.kinds import is_code
from course.grading.model.layout import is_whole_work, marks_a_project, may_be_a_person
from course.grading.model.roster import _MOODLE, is_from_moodle, path_within, student_names
from course.grading.model.sharing import Partners
from course.grading.model.work import is_clutter
from nonogram.model.formats.skipping import Reason, file_reason

# What browsers and file managers add to a name that is taken.
_COPY = re.compile(r"(?: ?\(\d+\)|(?: [-—])? (?:copy|копия)(?: \d+)?)+$")


def nobodys_files(results: Iterable[Entry | Skip]) -> list[Path]:
    paths = (each.path for each in results if not each.student and not _is_noise(each))
    return list(dict.fromkeys(paths))


def people_inside(student: Student, is_alone: bool) -> list[str]:
    """The folders of one "student" that seem to be several people's. Moodle is taken at its word.

    A class of one is suspect in itself, so less is enough if the student `is_alone`.
    """
    if is_from_moodle(student.folder.name):
        return []
    files: list[Entry | Skip] = [*student.entries, *student.skips]
    paths = [path_within(each.path, student.folder).parts for each in files if not _is_noise(each)]
    while True:  # Down through the folders that only wrap the rest.
        inside: dict[str, set[str]] = defaultdict(set)  # All the names in each folder or archive.
        for first, *rest in filter(None, paths):
            if rest or file_reason(first) is Reason.ARCHIVE:
                inside[first].update(rest)
        is_project = marks_a_project({path[0] for path in paths if path})
        if len(inside) != 1 or is_project:
            break
        paths = [path[1:] for path in paths]
    works = [n for n in inside if file_reason(n) is Reason.ARCHIVE or is_whole_work(inside[n])]
    people = [] if is_project else list(filter(may_be_a_person, inside))
    has_code = any(is_code(path[-1]) for path in paths if path)
    if has_code and not is_alone:  # Then folders of pictures alone, or of code alone, are parts.
        people = [name for name in people if name in works]
    return people if len(people) > 1 else works if is_alone and len(works) > 2 else []


def namesakes(folders: Iterable[Path]) -> Partners:
    """Hand-ins that may be one person's, such as `Ann.zip` and `Ann (1).zip`."""
    groups: dict[object, list[Path]] = defaultdict(list)
    for folder in folders:
        name = _COPY.sub("", student_names([folder])[0].casefold())
        groups[moodle_id(folder) or folder.parent, name].append(folder)
    return Partners(groups.values())


def moodle_id(folder: Path) -> str:
    """The number in the Identifier column of Moodle's grading worksheet, or nothing."""
    found = _MOODLE.match(folder.name)
    return found["id"] if found else ""


def _is_noise(file: Entry | Skip) -> bool:
    is_ours = isinstance(file, Skip) and file.reason in (Reason.TOOLS, Reason.REPORT)
    return is_ours or is_clutter(file.path.name)
