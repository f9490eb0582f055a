"""Stored records that are saved in the middle of play, when a window must not wait for a lock."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Generic

from common.model.stored import R, StorageError, StorageProblem
from common.storage import RecordFile, _try_to_lock


class _ImpatientFile(RecordFile[R]):
    @contextmanager
    def _locked(self) -> Iterator[None]:
        with Path(f"{self.path}.lock").open("ab") as file:
            if not _try_to_lock(file):
                raise StorageError(StorageProblem.BUSY, path=self.path)
            yield


class QuickFile(Generic[R]):
    """While another program holds the file's lock, saves go to a spare file beside it.

    So they survive even if this program ends first. Every reader joins the two files with
    `merge(stored, spare)`, and the next save that gets the lock empties the spare one.
    """

    def __init__(
        self,
        name: str,
        kind: type[R],
        merge: Callable[[list[R], list[R]], list[R]],
        on_damage: Callable[[StorageError], object],
    ) -> None:
        self._main = _ImpatientFile(name, kind, on_damage)
        self._spare = _ImpatientFile(f"{name}.spare", kind, on_damage)
        self._merge = merge

    def load(self) -> list[R]:
        return self._joined(self._load_spare(), self._main.load())

    def update(self, change: Callable[[list[R]], list[R]]) -> list[R]:
        spare = self._load_spare()
        try:
            records = self._main.update(lambda stored: change(self._joined(spare, stored)))
        except StorageError as error:
            if error.problem is not StorageProblem.BUSY:
                raise
            return self._spare.update(lambda now: change(self._joined(now, self._main.load())))
        if spare:  # Another program may have saved there in the meantime.
            self._spare.update(lambda now: [] if now == spare else now)
        return records

    def _load_spare(self) -> list[R]:
        # If the whole folder is at fault, the error should name the main file.
        return self._spare.load() if os.path.lexists(self._spare.path) else []

    def _joined(self, spare: list[R], stored: list[R]) -> list[R]:
        return self._merge(stored, spare) if spare else stored
