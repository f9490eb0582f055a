"""An instructor's own word on a student, which stands above the checklist's."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple

from course.grading.model.entries import Entry, Skip
from course.grading.model.roster import own_name
from course.grading.model.work import has_checksum, is_clutter, is_source
from nonogram.model.formats.skipping import Reason


class Mark(NamedTuple):
    student: str  # Moodle's name and ID, or else the whole path of the folder or zip.
    result: str  # "pass", "fail", or "" for a note alone.
    note: str
    work: str  # The digest of the files that the result was given for.


def latest_marks(old: list[Mark], new: list[Mark]) -> list[Mark]:
    """One for each student. An empty mark stays too: it says that an older one was taken back."""
    return list({mark.student: mark for mark in [*old, *new]}.values())


def digest_of_work(entries: Iterable[Entry], skips: Iterable[Skip]) -> str:
    """Of all that was handed in, but for what is built from source code that is there too."""
    skips = [skip for skip in skips if not is_clutter(own_name(skip.path))]
    made = Reason.BUILD, Reason.BUILT_PICTURE, Reason.BINARY
    own = [*entries, *(skip for skip in skips if skip.reason not in made)]
    if not any(map(is_source, skips)):
        own += filter(has_checksum, skips)
    digests = {each.details.digest for each in own or skips} - {""}
    return _digest_of({"whole work", *digests})  # So it never equals an earlier release's digest.


def _digest_of(digests: set[str]) -> str:
    return hashlib.sha256(" ".join(sorted(digests)).encode()).hexdigest()[:24]
