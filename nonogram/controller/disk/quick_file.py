"""Stored records that are saved in the middle of play, when a window must not wait for a lock."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import Generic

from common.model.stored import R, StorageError, StorageProblem
from common.storage import RecordFile


class QuickFile(Generic[R]):
    """While another program holds the file or its lock, saves go to a spare file beside it.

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
        self._main = RecordFile(name, kind, on_damage, lock_seconds=0)
        self._spare = RecordFile(f"{name}.spare", kind, on_damage, lock_seconds=0)
        self._merge = merge

    def load(self) -> list[R]:
        return self._joined(self._load_spare(), self._main.load())

    def update(self, change: Callable[[list[R]], list[R]]) -> list[R]:
        spare = self._load_spare()
        try:
            records = self._main.update(lambda stored: change(self._joined(spare, stored)))
        except StorageError as error:
            # On Windows a file is also unwritable while another program merely has it open.
            if error.problem in (StorageProblem.BUSY, StorageProblem.UNWRITABLE):
                with suppress(StorageError):
                    return self._update_spare(change)
            raise
        if spare:  # Another program may have saved there in the meantime.
            self._spare.update(lambda now: [] if now == spare else now)
        return records

    def _update_spare(self, change: Callable[[list[R]], list[R]]) -> list[R]:
        return self._spare.update(lambda now: change(self._joined(now, self._main.load())))

    def _load_spare(self) -> list[R]:
        # If the whole folder is at fault, the error should name the main file.
        return self._spare.load() if os.path.lexists(self._spare.path) else []

    def _joined(self, spare: list[R], stored: list[R]) -> list[R]:
        return self._merge(stored, spare) if spare else stored
