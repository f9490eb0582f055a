"""Read one zip in place. Nothing is ever unpacked to disk."""

import io
import shutil
import sys
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import IO, Any

from common.decoding import BadFileError, FileProblem
from nonogram.model.grading.zip_limits import MAX_LIST_MEGABYTES, MEGABYTE, ZipProblem

_LOCKED, _UTF8_NAME = 0x1, 0x800  # Bits of an entry's flags.
_NAME_ENCODING = "cp866"  # Of a name that is not marked as UTF-8: what Russian Windows writes.
# zipfile unpacks the other methods with no limit, however few bytes are asked for.
_SAFE_METHODS = zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED

Members = list[tuple[str, zipfile.ZipInfo]]  # Each with its path from some folder of the zip.


class ZipFolder:
    """A zip is a flat list of paths. They are sorted into folders only as far as we look."""

    def __init__(self) -> None:
        self.members: Members = []

    @cached_property
    def children(self) -> dict[str, "ZipFolder | zipfile.ZipInfo"]:
        files: dict[str, zipfile.ZipInfo] = {}
        folders: dict[str, ZipFolder] = defaultdict(ZipFolder)
        for path, member in self.members:
            name, slash, rest = path.partition("/")
            if slash:
                folders[name].members.append((rest, member))
            elif name:
                files[name] = member
        return {**files, **folders}


class Zip:
    """It takes over `file`, and closes it."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        try:
            with _as_refusal():
                self._zip = _open(_Guarded(file))
        except BadFileError:
            file.close()
            raise
        self._top = ZipFolder()
        self._top.members = [(_path_of(member), member) for member in self._zip.infolist()]

    def find(self, names: Sequence[str]) -> ZipFolder | zipfile.ZipInfo | None:
        found: ZipFolder | zipfile.ZipInfo | None = self._top
        for name in names:
            found = found.children.get(name) if isinstance(found, ZipFolder) else None
        return found

    def read(self, names: Sequence[str], limit: int) -> bytes:
        """At most `limit` + 1 bytes, like `read_file`."""
        with _as_refusal(), self._open_member(names) as file:
            return file.read(limit + 1)

    def load(self, names: Sequence[str]) -> IO[bytes]:
        """A zip is read from its end, so one inside another has to be held in memory."""
        memory = io.BytesIO()
        with _as_refusal(), self._open_member(names) as file:
            shutil.copyfileobj(file, memory)
        return memory

    def close(self) -> None:
        self._zip.close()
        self._file.close()

    def _open_member(self, names: Sequence[str]) -> IO[bytes]:
        member = self.find(names)
        if not isinstance(member, zipfile.ZipInfo):
            raise BadFileError(FileProblem.MISSING)
        check_member(member)
        return self._zip.open(member)


def check_member(member: zipfile.ZipInfo) -> None:
    if member.flag_bits & _LOCKED:
        raise BadFileError(ZipProblem.LOCKED)
    if member.compress_type not in _SAFE_METHODS:
        raise BadFileError(ZipProblem.UNKNOWN_METHOD)


class _Guarded:
    """zipfile reads the list of entries in one piece, so here a huge list is refused in time."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.is_open = False

    def read(self, size: int = -1) -> bytes:
        if size > MAX_LIST_MEGABYTES * MEGABYTE and not self.is_open:
            raise BadFileError(ZipProblem.LIST_TOO_LONG, limit=MAX_LIST_MEGABYTES)
        return self._file.read(size)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)


def _open(file: Any) -> zipfile.ZipFile:
    if sys.version_info >= (3, 11):
        archive = zipfile.ZipFile(file, metadata_encoding=_NAME_ENCODING)
    else:  # Python 3.10 always takes such names for cp437.
        archive = zipfile.ZipFile(file)
        for member in archive.infolist():
            if not member.flag_bits & _UTF8_NAME:
                member.filename = member.filename.encode("cp437").decode(_NAME_ENCODING)
    file.is_open = True
    return archive


def _path_of(member: zipfile.ZipInfo) -> str:
    """Without the parts that would lead out of the zip: a root, a drive or `..`."""
    names = member.filename.replace("\\", "/").replace(":", "_").split("/")
    path = "/".join([name for name in names if name not in ("", ".", "..")])
    return path if names[-1] or not path else f"{path}/"


@contextmanager
def _as_refusal() -> Iterator[None]:
    try:
        yield
    except BadFileError:
        raise
    except Exception as error:  # On damaged data zipfile raises nearly every kind.
        raise BadFileError(ZipProblem.DAMAGED) from error
