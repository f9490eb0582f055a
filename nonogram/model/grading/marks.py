"""An instructor's own word on a student, which stands above the checklist's."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple

from nonogram.model.grading.entries import Entry, Reason, Skip


class Mark(NamedTuple):
    """As it is stored."""

    student: str  # Moodle's name and ID, or else the whole path of the folder or zip.
    result: str  # "pass", "fail", or "" for a note alone.
    note: str
    work: str  # The digest of the files that the result was given for.


def latest_marks(old: list[Mark], new: list[Mark]) -> list[Mark]:
    """One for each student. An empty mark stays too: it says that an older one was taken back."""
    return list({mark.student: mark for mark in [*old, *new]}.values())


def digest_of_work(entries: Iterable[Entry], skips: Iterable[Skip]) -> str:
    """Only of the files that bear on the result: a build or a new README changes nothing."""
    unread = [s for s in skips if s.may_hide_pictures and s.reason is not Reason.BUILT_PICTURE]
    digests = {each.details.digest for each in [*entries, *unread]}
    return hashlib.sha256(" ".join(sorted(digests)).encode()).hexdigest()[:24]
