"""Which of the files that a search meets are opened, and what becomes of each."""

import hashlib
import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from common.decoding import BadFileError, FileProblem
from course.grading.model import contents
from course.grading.model.entries import Details, Entry, Refused, Skip, Solved
from course.grading.model.images import image_details, is_decoration
from course.grading.model.kinds import shape_of, text_of, unread_reason
from course.grading.model.roster import own_name
from course.grading.model.work import holds_link
from nonogram.model.formats.any_format import read_puzzles
from nonogram.model.formats.image_kinds import ImageProblem, image_format
from nonogram.model.formats.problems import ClueProblem, FormatProblem
from nonogram.model.formats.reading import Reading
from nonogram.model.formats.skipping import Reason, file_reason
from nonogram.model.solver.steps import Conclusion, Technique, Verdict

_EXCERPT_CHARACTERS = 1000
_REVIEW_CHARACTERS = 6000
# The file has a picture, and clues that do not fit it.
_CLUES_DIFFER = (
    ClueProblem.NOT_OF_THE_PICTURE,
    FormatProblem.GOAL_CONTRADICTS_ROW,
    FormatProblem.GOAL_CONTRADICTS_COLUMN,
)
_UNKNOWN = Conclusion(Verdict.UNKNOWN, Technique.LINES)


class Candidate(NamedTuple):
    path: Path
    student: Path | None = None
    named: bool = False  # On the command line, so it gets an entry whatever it holds.
    built: bool = False  # In build output, so it gets none; but a picture there is pointed out.


class ClosedFolder(NamedTuple):
    """A folder or a zip that cannot be gone through."""

    path: Path
    student: Path | None
    error: OSError | BadFileError


Found = Candidate | Skip | ClosedFolder


def merged(old: Found, new: Found) -> Found:
    """A file that was found twice is opened if either finding says so, and keeps its student."""
    if any(isinstance(each, Candidate) and each.named for each in (old, new)):
        owned = new if new.student else old
        return Candidate(owned.path, owned.student, named=True)

    def rank(found: Found) -> tuple[bool, bool]:
        return isinstance(found, Candidate) and not found.built, found.student is not None

    return max(old, new, key=rank)


def from_skipped_folder(
    folder: Skip, files: Collection[Path], originals: Collection[tuple[Path | None, str]]
) -> Iterable[Found]:
    """Build output holds copies of the resources. A file with no original there is opened too."""
    opened = [
        Candidate(path, folder.student, built=True)
        for path in (files if folder.reason is Reason.BUILD else [])
        if not file_reason(path.name) and (folder.student, path.name) not in originals
    ]
    return [replace(folder, files=len(files) - len(opened)), *opened]


def examine(file: Candidate, data: bytes, is_report: bool, for_review: bool) -> list[Entry | Skip]:
    """An entry for each puzzle in the file, yet to be solved, or else one refusal or skip."""
    try:
        puzzles = read_puzzles(data, file.path.name)
    except BadFileError as error:
        if is_report and not file.named:
            return [Skip(file.path, file.student, Reason.REPORT)]
        return [_unread(file, error, data, for_review)]
    if not file.named and _is_ruled_text(puzzles[0].reading, data):
        return [Skip(file.path, file.student, Reason.OTHER_TEXT)]
    details = image_details(data, with_thumbnail=False) if image_format(data) else Details()
    details = details._replace(digest=hashlib.sha256(data).hexdigest())
    if file.built:
        if all(each.stores_clues for each in puzzles):
            return [Skip(file.path, file.student, Reason.BUILD)]
        details = details._replace(
            reading=puzzles[0].reading if for_review else None, grid_like=True
        )
        return [Skip(file.path, file.student, Reason.BUILT_PICTURE, details=details)]
    entries: list[Entry | Skip] = []
    for number, (reading, stores_clues) in enumerate(puzzles, start=1):
        own = details._replace(number=number if len(puzzles) > 1 else 0)
        entry = Solved(file.path, file.student, reading, stores_clues, _UNKNOWN, details=own)
        entries.append(replace(entry, is_pending=True))
    return entries


def _is_ruled_text(reading: Reading, data: bytes) -> bool:
    """A line of ### under some words reads as a solid picture with a title."""
    picture = reading.puzzle.picture
    is_solid = bool(reading.filled and picture and len(picture) == 1 and all(picture[0]))
    return is_solid and not contents.is_attempt(shape_of(data))


def _unread(file: Candidate, error: BadFileError, data: bytes, for_review: bool) -> Refused | Skip:
    def is_never_shown(image: Details) -> bool:
        """Most images are known by their place, name and size, and need no second decoding."""
        is_sound = error.problem is ImageProblem.NOT_PIXEL_ART and not file.named
        return is_sound and (file.built or is_decoration(file.path, file.student, image))

    details = image_details(data, for_review, is_never_shown) if image_format(data) else Details()
    details, text = details._replace(digest=hashlib.sha256(data).hexdigest()), shape_of(data)
    reason = None if file.named else _reason_to_skip(file, error, data, text, details)
    details = details._replace(grid_like=not reason and contents.is_grid_like(text))
    if error.problem in _CLUES_DIFFER or contents.is_empty_clues(text):
        details = details._replace(stores_clues=True)
    elif isinstance(error.problem, ClueProblem):
        details = details._replace(stores_clues=not contents.may_be_picture_in_numbers(text))
    if file.built:
        may_be_picture = details.grid_like and not details.stores_clues
        reason = Reason.BUILT_PICTURE if may_be_picture else Reason.BUILD
    skip = reason and Skip(file.path, file.student, reason)
    if reason in (Reason.OTHER_TEXT, Reason.DOCUMENT) and holds_link(text[:_REVIEW_CHARACTERS]):
        details = details._replace(text=_start_of(data))  # It may be all that was handed in.
    elif skip and not skip.may_hide_pictures and reason is not Reason.OTHER_TEXT:
        details = details._replace(thumbnail=b"")
    elif for_review and not details.thumbnail:
        details = details._replace(text=_start_of(data))
    excerpt = (text_of(data) or "")[:_EXCERPT_CHARACTERS]
    result = skip or Refused(file.path, file.student, error, excerpt)
    return replace(result, details=details)


def _reason_to_skip(
    file: Candidate, error: BadFileError, data: bytes, text: str, details: Details
) -> Reason | None:
    reason = unread_reason(own_name(file.path), data)
    if reason is Reason.IMAGE or details.image_size:
        decoration = is_decoration(file.path, file.student, details)
        return Reason.DECORATION if decoration else Reason.IMAGE
    if reason:
        return Reason.BINARY if contents.is_other_database(data) else reason
    is_empty = error.problem is FileProblem.EMPTY
    return Reason.OTHER_TEXT if is_empty or not contents.is_attempt(text) else None


def _start_of(data: bytes) -> str:
    """Binary data shows the words in it, which often name its classes or its tables."""
    start = data[:_REVIEW_CHARACTERS]
    words = " ".join(word.decode() for word in re.findall(rb"[ -~]{4,}", start))
    text = text_of(data) or f"{words}\n\n{start[:512].hex(' ')}".strip()
    return text[:_REVIEW_CHARACTERS]
