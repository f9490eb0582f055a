"""Bring over the marks of releases c6700ee ("marks-1") and fe7c723 ("marks-2").

Their digests covered the files that those releases chose, after decoding text in their own way.
Both are repeated here. Where the choice hung on their readers, either answer is tried.
"""

import hashlib
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from common.decoding import MAX_BYTES, BadFileError
from course.grading.model.candidates import Candidate, Found
from course.grading.model.contents import is_attempt
from course.grading.model.entries import Skip
from course.grading.model.images import image_details, is_decoration
from course.grading.model.kinds import NOTES, is_image
from course.grading.model.marks.digests import Reader, digest_of, is_made
from course.grading.model.marks.records import NOTE, RESULT, TICK, Record, student_key
from course.grading.model.roster import moodle_id, own_name
from course.grading.model.work import is_clutter, is_readme, is_source, joint_checksum, links_in
from nonogram.model.formats.any_format import read_puzzles
from nonogram.model.formats.skipping import Reason

FIRST, SECOND = "marks-1:", "marks-2:"  # Before a digest of that format.
# These saw no file, and so are the same for many people.
BLIND = FIRST + digest_of([]), SECOND + digest_of(["whole work"])
_MOST_DOUBTS, _MOST_WRONG = 30, 3
_RULED_LINE = re.compile(r"^ *(\S)(?: ?\1)* *\r?$", re.MULTILINE)

_Choice = tuple[str, bool, bool]  # A file's digest, whether it counted, and whether that is sure.


class FirstMark(NamedTuple):
    student: str  # Moodle's name and ID, or else the whole path of the folder or zip.
    result: str
    note: str
    work: str


class SecondMark(NamedTuple):
    student: str
    field: str  # "result", "note", or the number of an item.
    value: str
    work: str


def migrated(first: list[FirstMark], second: list[SecondMark]) -> list[Record]:
    """A Moodle student's records get no place, as their class was not stored."""
    marks = [(m.student, FIRST + m.work, RESULT, m.result) for m in first]
    marks += [(m.student, FIRST + m.work, NOTE, m.note) for m in first]
    for student, field, value, work in second:
        marks.append((student, SECOND + work, TICK + field if field.isdigit() else field, value))
    records = []
    for student, *rest in marks:
        path = Path(student)
        records.append(
            Record(str(path.parent) if path.anchor else "", "", student_key(path), *rest)
        )
    return records


def matching(wanted: Collection[str], found: Sequence[Found], files: Reader) -> set[str]:
    """Those of the `wanted` digests that an earlier release would have given this hand-in."""
    hand_ins = [found]
    if found and found[0].student and not moodle_id(found[0].student):
        # Moodle's default group was two students: its files, and its typed text.
        rest = [each for each in found if "_assignsubmission_onlinetext" not in str(each.path)]
        hand_ins += [rest] if 0 < len(rest) < len(found) else []
    digests: set[str] = set()
    for prefix, choose in (FIRST, _first_choices), (SECOND, _second_choices):
        for hand_in in hand_ins if any(each.startswith(prefix) for each in wanted) else []:
            digests.update(prefix + each for each in _possible(list(choose(hand_in, files))))
    return digests.intersection(wanted)


def _possible(choices: list[_Choice]) -> Iterator[str]:
    sure = {digest for digest, counted, is_sure in choices if counted and is_sure}
    likely = {digest for digest, counted, _ in choices if counted}
    doubts = sorted({digest for digest, _, is_sure in choices if not is_sure} - sure)
    for count in range(_MOST_WRONG + 1):
        for wrong in combinations(doubts[:_MOST_DOUBTS], count):
            yield digest_of(likely.symmetric_difference(wrong))


def _first_choices(found: Sequence[Found], files: Reader) -> Iterator[_Choice]:
    """Only what could be a picture. What was not opened left an empty digest."""
    for each in found:
        if not isinstance(each, Candidate):
            yield "", not isinstance(each, Skip) or each.may_hide_pictures, True
        elif not each.built:
            name, data = own_name(each.path), files.read(each.path)
            text = _decoded(data)
            if is_image(name, data):
                counted = not is_decoration(each.path, each.student, image_details(data, False))
            elif NOTES.match(name) or name.startswith(".") or files.is_report(data):
                counted = False
            elif text is None:
                counted = not is_made(name, data)
            else:
                counted = bool(text.strip()) and is_attempt(text)
            counted = counted or _opens(text.encode() if text else data, name)
            yield hashlib.sha256(data).hexdigest(), counted, counted and not _is_ruled(text)


def _second_choices(found: Sequence[Found], files: Reader) -> Iterator[_Choice]:
    """All but clutter, and what is built from source code that is there too."""
    has_source = any(isinstance(each, Skip) and is_source(each) for each in found)
    only_built = all(e.built for e in found if isinstance(e, Candidate)) and not has_source
    yield "whole work", True, True
    for each in found:
        name = own_name(each.path)
        if isinstance(each, Candidate) and files.checksum(each.path):
            data = files.read(each.path)
            digest, text = hashlib.sha256(data).hexdigest(), _decoded(data)
            if each.built:
                yield digest, False, not only_built
            elif is_clutter(name) or (text is None and is_made(name, data)):
                yield digest, _opens((text or "").encode(), name), False
            elif not files.is_report(data):
                yield digest, True, not _is_ruled(text)
        elif not isinstance(each, Skip):
            yield (digest := files.checksum(each.path)), bool(digest), True
        elif is_readme(name):
            links = links_in(_decoded(files.read(each.path)[:100_001]) or "")
            yield joint_checksum(links), bool(links), True
        elif each.details.digest and not is_clutter(name):
            is_built = has_source and each.reason in (Reason.BUILD, Reason.BINARY)
            yield each.details.digest, not is_built, True


def _is_ruled(text: str | None) -> bool:
    """Words above a ruled line could open as a picture, and were then left out."""
    return bool(text and _RULED_LINE.search(text[:1000]) and not is_attempt(text))


def _decoded(data: bytes) -> str | None:
    """None for binary data."""
    data = data[:MAX_BYTES]
    encodings = ["utf-8-sig", "cp1251"]
    if data.startswith((b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff")):
        encodings = ["utf-32", "utf-16"]
    elif b"\0" in data:
        encodings = ["utf-16be"] * (0 not in data[1::2]) + ["utf-16le"] * (0 not in data[::2])
    for encoding in encodings:
        with suppress(UnicodeError):
            text = data.decode(encoding).removesuffix("\x1a").replace("\r\n", "\n")
            return None if re.search(r"[\x00-\x08\x0e-\x1f]", text) else text
    return None


def _opens(data: bytes, name: str) -> bool:
    try:
        return bool(read_puzzles(data, name))
    except BadFileError:
        return False
