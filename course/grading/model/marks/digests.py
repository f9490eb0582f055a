"""Tell whether a hand-in is the one that was marked.

Marks are stored under this digest, so a change here would lose them. That is why it looks only at
names and bytes, and at all that the search found, whatever a report then makes of it.
"""

import hashlib
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from course.grading.model.candidates import Candidate, Found
from course.grading.model.contents import is_other_database
from course.grading.model.entries import Skip
from course.grading.model.kinds import is_compiled
from course.grading.model.roster import own_name, path_within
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
    sources = [_names_of(each)[:-1] for each in found if isinstance(each, Skip) and is_source(each)]
    has_source = bool(sources)
    # The way to the folder that holds all the source code. What wraps that does not count.
    levels = zip(*sources, strict=False)
    program = [names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels)]

    def placed(file: Found, digest: str) -> str:
        """To rename or move a file of a program is to change the program."""
        names = _names_of(file)
        is_in_it = digest and has_source and names[: len(program)] == program
        return "/".join([*names[len(program) :], digest]) if is_in_it else digest

    parts = []
    for each in found:
        name = own_name(each.path)
        if is_clutter(name):
            continue
        if isinstance(each, Candidate):
            data = files.read(each.path)
            is_built = has_source and (each.built or is_made(name, data))
            if not is_built and not files.is_report(data):
                parts.append(placed(each, files.checksum(each.path)))
        elif not isinstance(each, Skip):
            parts.append(files.checksum(each.path))
        elif each.reason is Reason.LINK and not each.details.digest:  # It leads out of the work.
            continue
        elif is_readme(name) and each.path.suffix.lower() in REPORTS:
            parts.append(files.checksum(each.path))
        elif is_readme(name):  # Its words change nothing, but a link may lead to the work.
            parts += map(bytes.hex, _ADDRESS.findall(files.read(each.path).replace(b"\0", b"")))
        elif not (has_source and each.reason in (Reason.BUILD, Reason.BINARY)):
            parts.append(placed(each, each.details.digest))
    return digest_of(filter(None, parts))


def _names_of(file: Found) -> list[str]:
    """The same when it is unpacked. Names in other alphabets hang on how they were decoded."""
    names = path_within(file.path, file.student).parts
    return [name.removesuffix(".zip") if name.isascii() else "?" for name in names]


def is_made(name: str, data: bytes) -> bool:
    """By a compiler, or by the program when it ran."""
    return is_compiled(name, data) or is_other_database(data)


def digest_of(parts: Iterable[str]) -> str:
    return hashlib.sha256(" ".join(sorted(parts)).encode()).hexdigest()[:24]
