"""Which of the files that a search meets are opened, and what becomes of each."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from common.decoding import BadFileError, decode
from nonogram.model.formats.reading import Reading
from nonogram.model.formats.stored_clues import stores_clues
from nonogram.model.grading.entries import Reason, Refused, Skip, Solved
from nonogram.model.grading.skipping import file_reason, refusal_reason
from nonogram.model.solver.steps import Conclusion, Technique, Verdict

_EXCERPT_CHARACTERS = 1000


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
    return [folder._replace(files=len(files) - len(opened)), *opened]


def when_read(candidate: Candidate, reading: Reading, data: bytes, seconds: float) -> Solved | Skip:
    """The entry of a puzzle that has yet to be solved."""
    if candidate.built:
        return Skip(candidate.path, candidate.student, Reason.BUILT_PICTURE)
    clues = stores_clues(reading, _text_of(data))
    unknown = Conclusion(Verdict.UNKNOWN, Technique.LINES)
    return Solved(candidate.path, candidate.student, reading, clues, unknown, seconds)


def when_refused(
    candidate: Candidate, error: BadFileError, data: bytes, is_report: bool
) -> Refused | Skip:
    path, student = candidate.path, candidate.student
    if candidate.built:
        return Skip(path, student, Reason.BUILD)
    reason = Reason.REPORT if is_report else refusal_reason(path.name, data)
    if reason and not candidate.named:
        return Skip(path, student, reason)
    return Refused(path, student, error, _text_of(data)[:_EXCERPT_CHARACTERS])


def _text_of(data: bytes) -> str:
    try:
        return decode(data).text
    except BadFileError:
        return ""
