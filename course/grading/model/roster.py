"""Whose work a folder or a zip is, and what that student is called."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from nonogram.model.formats.skipping import Reason, file_reason

# Moodle gives a student a folder of this name, or puts it before the name of each of their files.
# Its default group, for those who are in no team, has no ID.
_MOODLE = re.compile(r"(?P<name>.+?)(?:_(?P<id>[0-9]+))?_assignsubmission_[a-z]+_?", re.DOTALL)
_DATE = re.compile(r"20[0-9]{2}(?:-[0-9]{2}){2}$|(?:^|\D)(?:[0-3][0-9]-[01][0-9]-)20[0-9]{2}$")
# What browsers and file managers add to a name that is taken.
_COPY = re.compile(r"(?: ?\(\d+\)|(?: [-—])? (?:copy|копия)(?: \d+)?)+$")
_ARCHIVE_SUFFIX = re.compile(r"(?<=.)(\.tar)?\.\w+$")


def is_zip_name(name: str) -> bool:
    return name.lower().endswith(".zip") and not name.startswith("._")  # Those are a Mac's notes.


def is_from_moodle(name: str) -> bool:
    return bool(_MOODLE.match(name))


def moodle_id(folder: Path) -> str:
    """A student's number in one assignment, or a team's in the course. Or else nothing."""
    found = _MOODLE.match(folder.name)
    return (found and found["id"]) or ""


def assignment_number(download: Path) -> str:
    """Of COURSE-Assignment-N.zip, or of the folder that it was unpacked to. Or else nothing."""
    is_a_year = re.search("-20[0-9]{2}$", download.name)  # Only a folder's name can end so.
    return last_number(download) if download.name.count("-") > 1 and not is_a_year else ""


def last_number(download: Path) -> str:
    """After the last hyphen in the name of a zip, a folder or a worksheet. A date is none."""
    name = _first_name(download)
    found = re.search("-([1-9][0-9]*)(?: [0-9])?$", name)  # A Mac calls a second copy "… 2".
    return found[1] if found and not _DATE.search(name) else ""


def are_numbered_apart(one: Path, other: Path) -> bool:
    """Such as lab1-IVT-22 and lab2-IVT-22, whose last number is no assignment's."""
    names = {_first_name(each).rpartition("-")[0] for each in (one, other)}
    return len(names) == 2 and len({re.sub("[0-9]+", "", name) for name in names}) == 1


def _first_name(download: Path) -> str:
    return _COPY.sub("", re.sub(r"\.(?:zip|csv)$", "", download.name.casefold()))


def is_web_link(path: Path) -> bool:
    """A text typed into Moodle is most often the address of a repository."""
    typed = "_assignsubmission_onlinetext" in path.parent.name + path.name
    return typed or path.suffix.lower() in (".url", ".webloc")


def own_name(path: Path) -> str:
    """A file's name as its student gave it."""
    prefix = _MOODLE.match(path.name)
    return path.name[prefix.end() :] if prefix else path.name


def student_at(path: Path) -> Path:
    """The path that stands for a student. Moodle may give one student several folders and files."""
    found = _MOODLE.match(unicodedata.normalize("NFC", path.name))
    if not found:
        return path
    return path.with_name("_".join(filter(None, [*found.groups(), "assignsubmission_file"])))


def path_within(path: Path, student: Path | None) -> Path:
    """Without the way to the student's folder."""
    if student is None or path == student:
        return path
    inside = path.parts[len(student.parts) :]
    if not is_from_moodle(student.name):
        return Path(*inside)
    return Path(own_name(Path(path.parts[len(student.parts) - 1])), *inside)


def student_names(folders: Sequence[Path]) -> list[str]:
    """The shortest name that tells each from the others."""
    one_class = len({folder.parent for folder in folders}) == 1
    choices = [_possible_names(folder, one_class) for folder in folders]
    taken = Counter(name for names in choices for name in {each.casefold() for each in names})
    return [
        next((name for name in names if taken[name.casefold()] == 1), names[-1])
        for names in choices
    ]


def namesakes(folders: Iterable[Path]) -> list[list[Path]]:
    """Hand-ins that may be one person's, such as `Ann.zip` and `Ann (1).zip`."""
    groups: dict[object, list[Path]] = defaultdict(list)
    for folder in folders:
        name = _COPY.sub("", student_names([folder])[0].casefold())
        groups[moodle_id(folder) or folder.parent, name].append(folder)
    return list(groups.values())


def _possible_names(folder: Path, one_class: bool) -> list[str]:
    name = unicodedata.normalize("NFC", folder.name) or str(folder)
    if found := _MOODLE.match(name):
        return [found["name"], f"{found['name']} ({found['id'] or 0})", str(folder)]
    names = [name] if one_class else [name, str(folder)]
    if file_reason(name) is Reason.ARCHIVE:
        names.insert(0, _ARCHIVE_SUFFIX.sub("", name))
    return names
