"""Read and write whole files safely."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from common.decoding import MAX_BYTES, BadFileError, FileProblem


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
        raise BadFileError(FileProblem.UNREADABLE, cause=error.strerror) from None


def write_file(path: Path, data: bytes) -> None:
    """Replace the file in one step, so that a crash leaves either the old one or the new."""
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # There is no old file, or the disk has no permissions.
            temporary.chmod(path.stat().st_mode)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
