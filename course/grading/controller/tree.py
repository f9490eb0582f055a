"""Folders and zips as one tree, in which `class.zip/ann/lab.zip/cat.txt` is a path like any."""

# os.path answers "no" where Path.is_dir() and its like raise, as in a folder closed to us.
# ruff: noqa: PTH110, PTH112, PTH113

import os
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from zipfile import ZipInfo

from common.decoding import MAX_BYTES, BadFileError, FileProblem
from common.files import read_file
from course.grading.controller.zips import Members, Zip, ZipFolder
from course.grading.model.roster import is_zip_name
from course.grading.model.work import checksum, joint_checksum
from course.grading.model.zip_limits import MAX_ZIPS_DEEP, MEGABYTE, Allowance, ZipProblem
from nonogram.controller.disk.opening import read_text_or_image
from nonogram.model.formats.image_kinds import MAX_PIXEL_ART_BYTES
from nonogram.model.formats.skipping import natural_order

_MOST_SUMMED = 64 * MEGABYTE  # A larger file on disk is known by its start and its size.
_FEEDBACK = re.compile(rb"PK\x03\x04.{6}\0\0!\0.{16}[^/]*/feedback\.html", re.DOTALL)
_Names = tuple[str, ...]


class Tree:
    """Only the zips around the latest path stay open, so go through the paths in their order."""

    def __init__(self) -> None:
        self._open: list[tuple[_Names, Zip]] = []  # Each lies in the one before it.

    def close(self) -> None:
        self._close_from(0)

    def is_folder(self, path: Path) -> bool:
        if place := self._place(path.parts):
            return isinstance(place[0].find(place[1]), ZipFolder)
        return os.path.isdir(path)

    def is_zip(self, path: Path) -> bool:
        return is_zip_name(path.name) and bool(self.member(path) or os.path.isfile(path))

    def is_feedback(self, path: Path) -> bool:
        """A zip that we wrote for Moodle. It starts with a student's page, which has no date."""
        with suppress(BadFileError):
            return self.is_zip(path) and bool(_FEEDBACK.match(self.read(path, 1000)))
        return False

    def is_in_zip(self, path: Path) -> bool:
        return self._place(path.parts) is not None

    def member(self, path: Path) -> ZipInfo | None:
        """What its zip says of a file that lies in one."""
        place = self._place(path.parts)
        found = place and place[0].find(place[1])
        return found if isinstance(found, ZipInfo) else None

    def listing(self, path: Path) -> list[Path]:
        """Of a folder or a zip, as a person would sort it. Raises OSError or BadFileError."""
        folder = self._zip_folder(path)
        names = folder.children if folder else [each.name for each in path.iterdir()]
        return [path / name for name in sorted(names, key=natural_order)]

    def listing_or_nothing(self, path: Path) -> list[Path]:
        try:
            return self.listing(path)
        except (OSError, BadFileError):
            return []

    def members_under(self, path: Path) -> Members:
        """All that is in a zip or in a folder of one, known without going through it."""
        folder = self._zip_folder(path)
        return folder.members if folder else []

    def files_under(self, top: Path) -> Iterator[Path]:
        """A zip among them is only a file."""
        if folder := self._zip_folder(top):
            yield from (top / path for path, _ in folder.members if path.rpartition("/")[2])
            return
        folders = [top]
        while folders:
            for path in self.listing_or_nothing(folders.pop()):
                if os.path.isdir(path) and not is_link(path):
                    folders.append(path)
                else:
                    yield path

    def read(self, path: Path, limit: int = MAX_BYTES) -> bytes:
        place = self._place(path.parts)
        return place[0].read(place[1], limit) if place else read_file(path, limit)

    def read_puzzle_file(self, path: Path) -> bytes:
        return read_text_or_image(path, MAX_PIXEL_ART_BYTES, self.read)

    def read_or_nothing(self, path: Path) -> bytes:
        with suppress(BadFileError):
            return self.read_puzzle_file(path)
        return b""

    def checksum(self, path: Path) -> str:
        """The same in a zip and on disk. Nothing, if the file cannot be read."""
        with suppress(OSError, BadFileError):
            if member := self.member(path):
                return checksum(member.CRC, member.file_size)
            if self.is_in_zip(path):
                members = self.members_under(path)
                return joint_checksum(checksum(each.CRC, each.file_size) for _, each in members)
            return checksum(zlib.crc32(self.read(path, _MOST_SUMMED)), path.stat().st_size)
        return ""

    def _zip_folder(self, path: Path) -> ZipFolder | None:
        place = self._place((*path.parts, "any file in it"))
        found = place and place[0].find(place[1][:-1])
        return found if isinstance(found, ZipFolder) else None

    def _place(self, parts: _Names) -> tuple[Zip, _Names] | None:
        """The innermost zip around a path, and the rest of the path from there."""
        archive, start, depth = None, 0, 0
        for end, name in enumerate(parts[:-1], start=1):
            if not is_zip_name(name):
                continue
            if depth == len(self._open) or self._open[depth][0] != parts[:end]:
                inner = archive and archive.find(parts[start:end])
                if not (isinstance(inner, ZipInfo) or os.path.isfile(Path(*parts[:end]))):
                    continue  # A folder may have such a name too.
                self._close_from(depth)
                if depth == MAX_ZIPS_DEEP:
                    raise BadFileError(ZipProblem.TOO_MANY_ZIPS, limit=MAX_ZIPS_DEEP)
                if archive and isinstance(inner, ZipInfo):
                    Allowance().spend(size=inner.file_size)
                    self._open.append((parts[:end], Zip(archive.load(parts[start:end]))))
                else:
                    self._open.append((parts[:end], _zip_on_disk(Path(*parts[:end]))))
            archive, start, depth = self._open[depth][1], end, depth + 1
        return (archive, parts[start:]) if archive else None

    def _close_from(self, depth: int) -> None:
        while len(self._open) > depth:
            self._open.pop()[1].close()


def is_link(folder: Path) -> bool:
    """A link may lead in a circle, or to the whole disk."""
    try:
        folder.readlink()  # Unlike is_symlink(), this knows Windows' junctions too.
    except (OSError, ValueError):
        return False
    return True


def leaves(path: Path, student: Path) -> bool:
    """Whether it is a link out of the hand-in, such as one to a file of the instructor's."""
    depth = len(student.parts)  # Moodle may give a student more folders beside this one.
    if len(path.parts) <= depth or not is_link(path):
        return False
    return not Path(os.path.realpath(path)).is_relative_to(Path(*path.parts[:depth]).resolve())


def is_special(path: Path) -> bool:
    """A pipe or a device. A broken link is neither: it is opened, and shows as a missing file."""
    return os.path.exists(path) and not os.path.isfile(path)


def _zip_on_disk(path: Path) -> Zip:
    try:
        return Zip(path.open("rb"))
    except OSError as error:
        raise BadFileError(FileProblem.UNREADABLE, cause=error.strerror) from None
