"""Read one zip in place. Nothing is ever unpacked to disk."""

import io
import shutil
import unicodedata
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import IO, Any

from common.decoding import BadFileError, FileProblem
from course.grading.model.zip_limits import MAX_LIST_MEGABYTES, MEGABYTE, ZipProblem

_LOCKED, _UTF8_NAME = 0x1, 0x800  # Bits of an entry's flags.
_UTF8_SYSTEMS = 3, 19  # Unix and macOS, as an entry's `create_system` calls them.
_WINDOWS_ENCODING = "cp866"  # On Russian Windows.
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
        guarded: Any = _Guarded(file)
        try:
            with _as_refusal():
                self._zip = zipfile.ZipFile(guarded)
        except BadFileError:
            file.close()
            raise
        guarded.is_open = True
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


def _names_of(member: zipfile.ZipInfo) -> list[str]:
    """The parts of its path. Without the UTF-8 flag, they are as the zip's system writes them."""
    path = member.filename.replace("\\", "/")
    # Since Python 3.12, zipfile prefers a Unicode name that an entry has beside its own.
    is_unicode = path != member.orig_filename.partition("\0")[0].replace("\\", "/")
    names = path.split("/")
    if not (is_unicode or member.flag_bits & _UTF8_NAME or path.isascii()):
        # zipfile has taken them for cp437.
        names = [_decoded(name.encode("cp437"), member.create_system) for name in names]
    # macOS writes й as и and a mark above it.
    return [unicodedata.normalize("NFC", name).replace(":", "_") for name in names]


def _decoded(name: bytes, system: int) -> str:
    if system in _UTF8_SYSTEMS:
        with suppress(UnicodeDecodeError):  # Windows' `tar -a` calls itself Unix too.
            return name.decode()
    return name.decode(_WINDOWS_ENCODING)


def _path_of(member: zipfile.ZipInfo) -> str:
    """Without the parts that would lead out of the zip: a root, a drive or `..`."""
    names = _names_of(member)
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
