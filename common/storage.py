"""Files of records in the user's data folder, safe against crashes and two programs at once."""

import itertools
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, Generic

from common.files import when_free, write_file
from common.model.stored import R, StorageError, StorageProblem, pack, unpack


def data_folder() -> Path:
    if chosen := os.environ.get("CANVAS_LABS_HOME"):
        return Path(chosen)
    if sys.platform == "win32":
        base = os.environ.get("APPDATA") or Path.home() / "AppData/Roaming"
    elif sys.platform == "darwin":
        base = Path.home() / "Library/Application Support"
    else:
        base = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share"
    return Path(base, "canvas-labs")


class RecordFile(Generic[R]):
    """A stored list of records. A file that is newer or cannot be read raises StorageError.

    A damaged file is set aside under another name, `on_damage` is told, and the list starts anew.
    A change waits at most `lock_seconds` for another program's.
    """

    def __init__(
        self,
        name: str,
        kind: type[R],
        on_damage: Callable[[StorageError], object],
        folder: Path | None = None,
        lock_seconds: float = 5,
    ) -> None:
        self.path = (folder or data_folder()) / f"{name}.json.gz"
        self._kind = kind
        self._on_damage = on_damage
        self._lock_seconds = lock_seconds

    def load(self) -> list[R]:
        try:
            return self._read()
        except StorageError as error:
            if error.problem is not StorageProblem.DAMAGED:
                raise
        return self.update(list)  # Setting a file aside needs the lock.

    def peek(self) -> list[R]:
        """A quick look: a file with any problem counts as empty, and is left for `load` to tell."""
        try:
            return self._read()
        except StorageError:
            return []

    def update(self, change: Callable[[list[R]], list[R]]) -> list[R]:
        """Store and return `change(records)`.

        Reading happens under the lock too, or two programs would overwrite each other's changes.
        """
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._locked():
                # Replacing a file ignores its own permissions, so they are checked here.
                if self.path.exists() and not self.path.stat().st_mode & stat.S_IWUSR:
                    raise StorageError(StorageProblem.READ_ONLY, path=self.path)
                records = change(self._read_or_set_aside())
                write_file(self.path, pack(records), only_writer=True)
        except OSError as error:
            problem = StorageProblem.UNWRITABLE
            raise StorageError(problem, path=self.path, cause=error.strerror) from None
        return records

    def _read(self) -> list[R]:
        try:
            return unpack(when_free(self.path.read_bytes), self._kind)
        except FileNotFoundError:
            return []
        except OSError as error:
            problem = StorageProblem.UNREADABLE
            raise StorageError(problem, path=self.path, cause=error.strerror) from None
        except StorageError as error:
            raise StorageError(error.problem, path=self.path) from None

    def _read_or_set_aside(self) -> list[R]:
        try:
            return self._read()
        except StorageError as error:
            if error.problem is not StorageProblem.DAMAGED:
                raise
        names = (Path(f"{self.path}.damaged-{number}") for number in itertools.count(1))
        kept_as = next(name for name in names if not name.exists())
        when_free(lambda: self.path.rename(kept_as))
        self._on_damage(StorageError(StorageProblem.DAMAGED, path=self.path, kept_as=kept_as.name))
        return []

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Hold a lock that the system drops when its file closes, even if the program is killed."""
        with Path(f"{self.path}.lock").open("ab") as file:
            deadline = time.monotonic() + self._lock_seconds
            while not try_to_lock(file):
                if time.monotonic() >= deadline:
                    raise StorageError(StorageProblem.BUSY, path=self.path)
                time.sleep(0.002)
            yield


def try_to_lock(file: BinaryIO) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
