"""Tell whether a hand-in is the one that was marked.

Marks are stored under this digest, so a change here would lose them. That is why it looks only at
names and bytes, and at all that the search found, whatever a report then makes of it.
"""

import hashlib
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from course.grading.model.candidates import Candidate, Found
from course.grading.model.contents import is_other_database
from course.grading.model.entries import Skip
from course.grading.model.kinds import is_compiled
from course.grading.model.roster import own_name
from course.grading.model.work import REPORTS, is_clutter, is_readme, is_source
from nonogram.model.formats.skipping import Reason

_ADDRESS = re.compile(rb"""https?://[^\s<>"'`()\[\]]*[\w/]""")


class Reader(NamedTuple):
    """How to get at a hand-in's files. One that cannot be read gives nothing."""

    read: Callable[[Path], bytes]
    checksum: Callable[[Path], str]
    is_report: Callable[[bytes], bool]


def digest_of_work(found: Sequence[Found], files: Reader) -> str:
    """It does not change when a project is opened, or built from source code that is there."""
    has_source = any(isinstance(each, Skip) and is_source(each) for each in found)
    parts = []
    for each in found:
        name = own_name(each.path)
        if is_clutter(name):
            continue
        if isinstance(each, Candidate):
            data = files.read(each.path)
            is_built = has_source and (each.built or is_made(name, data))
            if not is_built and not files.is_report(data):
                parts.append(files.checksum(each.path))
        elif not isinstance(each, Skip):
            parts.append(files.checksum(each.path))
        elif is_source(each):  # To rename a module is to change the program.
            parts.append(f"{name}:{each.details.digest}" if name.isascii() else each.details.digest)
        elif each.reason is Reason.LINK and not each.details.digest:  # It leads out of the work.
            continue
        elif is_readme(name) and each.path.suffix.lower() in REPORTS:
            parts.append(files.checksum(each.path))
        elif is_readme(name):  # Its words change nothing, but a link may lead to the work.
            parts += map(bytes.hex, _ADDRESS.findall(files.read(each.path).replace(b"\0", b"")))
        elif not (has_source and each.reason in (Reason.BUILD, Reason.BINARY)):
            parts.append(each.details.digest)
    return digest_of(filter(None, parts))


def is_made(name: str, data: bytes) -> bool:
    """By a compiler, or by the program when it ran."""
    return is_compiled(name, data) or is_other_database(data)


def digest_of(parts: Iterable[str]) -> str:
    return hashlib.sha256(" ".join(sorted(parts)).encode()).hexdigest()[:24]
