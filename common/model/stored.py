"""The stored form of a list of records: versioned JSON, compressed with gzip.

It is JSON rather than pickle because instructors open students' folders, and loading a pickle
runs whatever code it names.
"""

import gzip
import io
import json
import zlib
from collections.abc import Iterable
from enum import Enum, auto
from operator import attrgetter
from typing import Any, Protocol, TypeVar

_VERSION = 1
_MAX_UNPACKED_BYTES = 64 * 1024 * 1024


class _Record(Protocol):
    """A NamedTuple whose fields are each a str, an int, a float or a bool."""

    def _asdict(self) -> dict[str, Any]: ...


R = TypeVar("R", bound=_Record)


class StorageProblem(Enum):
    DAMAGED = auto()
    NEWER = auto()
    READ_ONLY = auto()
    BUSY = auto()
    UNREADABLE = auto()
    UNWRITABLE = auto()


class StorageError(Exception):
    """Why stored data cannot be used: a problem, and facts such as `path` for a view to word."""

    def __init__(self, problem: StorageProblem, /, **facts: object) -> None:
        super().__init__(problem)
        self.problem = problem
        self.facts = facts


def pack(records: Iterable[_Record]) -> bytes:
    document = {"version": _VERSION, "records": [record._asdict() for record in records]}
    return gzip.compress(json.dumps(document).encode(), compresslevel=6, mtime=0)


def unpack(data: bytes, kind: type[R]) -> list[R]:
    try:
        with gzip.open(io.BytesIO(data)) as file:
            document = json.loads(file.read(_MAX_UNPACKED_BYTES))
        if document["version"] > _VERSION:
            raise StorageError(StorageProblem.NEWER)
        if document["version"] != _VERSION or not isinstance(document["records"], list):
            raise StorageError(StorageProblem.DAMAGED)
        records = [kind(**fields) for fields in document["records"]]
        for name, wanted in kind.__annotations__.items():
            _check(list(map(attrgetter(name), records)), wanted)
        return records
    except (OSError, EOFError, zlib.error, ValueError, LookupError, TypeError, RecursionError):
        raise StorageError(StorageProblem.DAMAGED) from None


def _check(values: list[Any], wanted: type) -> None:
    """JSON can hold anything, so a field's values are compared with its annotation."""
    allowed = (int, float) if wanted is float else wanted
    if not all(issubclass(found, allowed) for found in set(map(type, values))):
        raise TypeError(wanted)
    if wanted is not str and not all(abs(value) < 2**63 for value in values):  # NaN fails too.
        raise ValueError(wanted)
