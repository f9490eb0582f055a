"""How much of a zip is read, and what can be wrong with one. A small zip can hold terabytes."""

from enum import Enum, auto

from common.decoding import BadFileError

MAX_ZIPS_DEEP = 4  # Moodle's zip is the first, and a student's own the second.
MAX_FOLDERS_DEEP = 50
MAX_ENTRIES = 50_000
MAX_MEGABYTES = 256
MAX_LIST_MEGABYTES = 32  # Of the names in one zip, which are all loaded when it opens.
MEGABYTE = 1024 * 1024


class ZipProblem(Enum):
    DAMAGED = auto()
    LOCKED = auto()
    UNKNOWN_METHOD = auto()
    TOO_MANY_ZIPS = auto()
    TOO_MANY_FOLDERS = auto()
    LIST_TOO_LONG = auto()
    TOO_MANY_ENTRIES = auto()
    TOO_MANY_BYTES = auto()


class Allowance:
    """What one student's zips may still cost, all together."""

    def __init__(self) -> None:
        self._entries = MAX_ENTRIES
        self._bytes = MAX_MEGABYTES * MEGABYTE

    def spend(self, entries: int = 0, size: int = 0) -> None:
        self._entries -= entries
        self._bytes -= size
        if self._entries < 0:
            raise BadFileError(ZipProblem.TOO_MANY_ENTRIES, limit=MAX_ENTRIES)
        if self._bytes < 0:
            raise BadFileError(ZipProblem.TOO_MANY_BYTES, limit=MAX_MEGABYTES)

    @property
    def is_spent(self) -> bool:
        return self._entries < 0 or self._bytes < 0
