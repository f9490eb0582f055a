"""Which of a student's files the review shows, and in what order."""

import re
from enum import IntEnum

from course.grading.model.entries import Entry, Skip
from course.grading.model.roster import own_name
from course.grading.model.student import Student
from course.grading.model.work import is_readme, is_source, kind_of
from nonogram.model.formats.skipping import Reason

_LIKE_A_PUZZLE = re.compile("level|lvl|puzzle|picture|уров|рисун", re.IGNORECASE)
_BESIDE_THE_GAME = re.compile(r"\.designer\.|\.min\.|test", re.IGNORECASE)


class Part(IntEnum):
    PUZZLES = 0  # Pictures, and whatever may be one.
    WORDS = 1  # Links, texts typed into Moodle, and the README.
    SOURCE = 2
    OTHER = 3


def files_to_show(student: Student) -> list[Entry | Skip]:
    """What the result hangs on comes first, and then what tells of the program."""
    listed = {id(file): file for file in student.checklist.to_look_at if student.needs_pictures}
    listed |= {
        id(skip): skip for skip in student.skips if part_of(skip) in (Part.WORDS, Part.SOURCE)
    }
    doubts = set(map(id, student.checklist.doubts))

    def place(file: Entry | Skip) -> tuple[Part, bool, int]:
        part, name, is_doubt = part_of(file), own_name(file.path), id(file) in doubts
        if part is Part.SOURCE:  # The longest file that a person wrote is likely to hold the game.
            return part, bool(_BESIDE_THE_GAME.search(name)), -file.details.code_bytes
        if part is Part.WORDS:  # A link, or else the README at the top of the project.
            return part, not is_doubt, len(file.path.parts)
        if not is_doubt or _LIKE_A_PUZZLE.search(name):
            return part, not is_doubt, 0
        return part, False, 2 if file.details.colourful else 1  # A photo is the least likely.

    return sorted(listed.values(), key=place)


def start_of_next_part(files: list[Entry | Skip], here: int) -> int:
    """From the pictures to the README, then to the source code, and round again."""
    parts = list(map(part_of, files))
    return next((at for at in range(here, len(parts)) if parts[at] != parts[here]), 0)


def part_of(file: Entry | Skip) -> Part:
    if not isinstance(file, Skip):
        return Part.PUZZLES
    if kind_of(file) is Reason.LINK or is_readme(own_name(file.path)):
        return Part.WORDS
    if is_source(file):
        return Part.SOURCE
    return Part.OTHER if file.reason is Reason.OTHER_TEXT else Part.PUZZLES
