"""Whose work a folder or a zip is, and what that student is called."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from nonogram.model.formats.skipping import Reason, file_reason

# Moodle gives a student a folder of this name, or puts it before the name of each of their files.
_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>[0-9]+)_assignsubmission_[a-z]+_?", re.DOTALL)
_ARCHIVE_SUFFIX = re.compile(r"(?<=.)(\.tar)?\.\w+$")


def is_zip_name(name: str) -> bool:
    return name.lower().endswith(".zip") and not name.startswith("._")  # Those are a Mac's notes.


def is_from_moodle(name: str) -> bool:
    return bool(_MOODLE.match(name))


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
    return path.with_name(f"{found['name']}_{found['id']}_assignsubmission_file") if found else path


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


def _possible_names(folder: Path, one_class: bool) -> list[str]:
    name = unicodedata.normalize("NFC", folder.name) or str(folder)
    if found := _MOODLE.match(name):
        return [found["name"], f"{found['name']} ({found['id']})", str(folder)]
    names = [name] if one_class else [name, str(folder)]
    if file_reason(name) is Reason.ARCHIVE:
        names.insert(0, _ARCHIVE_SUFFIX.sub("", name))
    return names
