"""Read and write whole files safely."""

import math
import os
import re
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from common.decoding import MAX_BYTES, BadFileError, FileProblem

_T = TypeVar("_T")

_INVALID_NAME = 123  # Windows' code for a name that no file can have.
_SECONDS_TO_RETRY = 1
_LONGEST_WRITE_SECONDS = 60


def read_file(path: Path, limit: int = MAX_BYTES) -> bytes:
    """At most `limit` + 1 bytes: enough to tell that a file is too big, without loading it."""
    try:
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise BadFileError(FileProblem.NOT_A_FILE)
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise BadFileError(FileProblem.MISSING) from None
    except PermissionError:
        raise BadFileError(FileProblem.NO_PERMISSION) from None
    except OSError as error:
        if getattr(error, "winerror", None) == _INVALID_NAME:  # Such as a pattern with no match.
            raise BadFileError(FileProblem.MISSING) from None
        raise BadFileError(FileProblem.UNREADABLE, cause=error.strerror) from None


def write_file(path: Path, data: bytes, only_writer: bool = False) -> None:
    """Replace the file in one step, so that a crash leaves either the old one or the new.

    The `only_writer` knows that even a fresh temporary file is a leftover, and not work under way.
    """
    _remove_leftovers(path, older_than=-math.inf if only_writer else _LONGEST_WRITE_SECONDS)
    temporary = _temporary_for(path)
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # There is no old file, or the disk has no permissions.
            temporary.chmod(path.stat().st_mode)
        when_free(lambda: temporary.replace(path))
    finally:
        temporary.unlink(missing_ok=True)


def check_writable(path: Path) -> None:
    """Raise the OSError that `write_file` would raise, but leave the file as it is."""
    # Not tempfile: on Windows it would try two billion names in a folder that refuses them all.
    temporary = _temporary_for(path)
    temporary.open("wb").close()
    temporary.unlink()
    if sys.platform == "win32" and path.exists():
        when_free(lambda: path.rename(path))  # This fails if another program has the file open.


def _remove_leftovers(path: Path, older_than: float) -> None:
    """Remove the temporary files of programs that were killed while they wrote this file."""
    name = re.compile(rf"\.{re.escape(path.name)}\.\d+\.tmp")
    with suppress(OSError):  # They can wait for the next time.
        for other in path.parent.iterdir():
            if name.fullmatch(other.name) and time.time() - other.stat().st_mtime > older_than:
                other.unlink()


def when_free(action: Callable[[], _T]) -> _T:
    """Windows refuses to replace a file that someone is reading, and the reverse. So try again."""
    deadline = time.monotonic() + _SECONDS_TO_RETRY
    while True:
        try:
            return action()
        except PermissionError:
            if sys.platform != "win32" or time.monotonic() > deadline:
                raise
            time.sleep(0.002)


def _temporary_for(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.tmp")
