"""Drafts in the user's data folder. Each editor has a file of its own, which it keeps locked.

The system drops a lock however its program ends, so a draft with a free lock was left behind.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO

from common.model.stored import StorageError, StorageProblem
from common.storage import RecordFile, data_folder, try_to_lock
from nonogram.model.making.draft import Draft

_FOLDER, _SUFFIX = "nonogram/drafts", ".json.gz"

_Warn = Callable[[StorageError], object]


class DraftFile:
    """A problem with it goes to `warn`, and never stops the editor."""

    def __init__(self, warn: _Warn, name: str = "") -> None:
        name = name or f"{time.strftime('%Y%m%d-%H%M%S')}-{token_hex(4)}"
        self._file = RecordFile(f"{_FOLDER}/{name}", Draft, warn)
        self._lock_path = Path(f"{self._file.path}.open")
        self._lock: BinaryIO | None = None
        self._warn = warn

    def write(self, draft: Draft) -> None:
        try:
            self._claim()
            self._file.update(lambda _: [draft])
        except StorageError as error:
            self._warn(error)

    def take_over(self) -> Draft | None:
        """The draft, unless a running editor has it. Afterwards, `delete` or `release` it."""
        try:
            drafts = self._file.load() if self._claim() else []
        except StorageError as error:
            self._warn(error)
            return None
        if drafts and drafts[0].is_whole:
            return drafts[0]
        with suppress(OSError):
            if drafts:
                path = self._file.path
                kept_as = path.replace(f"{path}.damaged-1").name
                self._warn(StorageError(StorageProblem.DAMAGED, path=path, kept_as=kept_as))
            self.delete()
        return None

    def delete(self) -> None:
        if self._lock:
            with suppress(OSError):  # At worst, it is offered once more.
                self._file.path.unlink(missing_ok=True)
                Path(f"{self._file.path}.lock").unlink(missing_ok=True)
            self.release()

    def release(self) -> None:
        if self._lock:
            self._lock.close()  # First, because Windows cannot delete an open file.
            self._lock = None
            with suppress(OSError):
                self._lock_path.unlink()

    def _claim(self) -> bool:
        if self._lock is None:
            try:
                self._lock_path.parent.mkdir(parents=True, exist_ok=True)
                lock = self._lock_path.open("ab")
                if try_to_lock(lock):
                    self._lock = lock
                else:
                    lock.close()
            except OSError as error:
                problem = StorageProblem.UNWRITABLE
                raise StorageError(problem, path=self._file.path, cause=error.strerror) from None
        return self._lock is not None


def left_behind(warn: _Warn) -> Iterator[tuple[DraftFile, Draft]]:
    """The newest first. No other editor is offered one until it is released."""
    for path in sorted((data_folder() / _FOLDER).glob(f"*{_SUFFIX}"), reverse=True):
        file = DraftFile(warn, path.name.removesuffix(_SUFFIX))
        draft = file.take_over()
        if draft:
            yield file, draft
        else:
            file.release()
