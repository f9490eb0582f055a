"""The assignment's checklist: at least two pictures, of different sizes, with no clues stored."""

from collections.abc import Iterable
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from nonogram.model.grading.entries import Entry, Refused, Skip, Solved


class Status(Enum):
    PASS = "pass"
    BY_HAND = "check_by_hand"
    FAIL = "fail"


class Student(NamedTuple):
    name: str
    folder: Path
    entries: list[Entry]
    skips: list[Skip]

    @property
    def solved(self) -> list[Solved]:
        return [entry for entry in self.entries if isinstance(entry, Solved)]

    @property
    def refused(self) -> list[Refused]:
        return [entry for entry in self.entries if isinstance(entry, Refused)]

    @property
    def pictures(self) -> list[Solved]:
        """A picture that is saved twice counts once."""
        return _distinct(self.solved)

    @property
    def sizes(self) -> list[tuple[int, int]]:
        return sorted({entry.size for entry in self.solved})

    @property
    def with_clues(self) -> list[Solved]:
        return [entry for entry in self.solved if entry.stores_clues]

    @property
    def meets_checklist(self) -> bool:
        """Two sizes take two pictures. A further file that stores its clues spoils nothing."""
        counted = [each for each in self.solved if not each.stores_clues and not _is_strip(each)]
        return len({entry.size for entry in counted}) >= 2

    @property
    def strips(self) -> list[Solved]:
        """Pictures one cell thick, where the result hangs on them."""
        return [] if self.meets_checklist else list(filter(_is_strip, self.solved))

    @property
    def hiding_places(self) -> list[Skip]:
        """Skipped files that could hold the missing pictures, if any are missing."""
        return [] if self.meets_checklist else [s for s in self.skips if s.may_hide_pictures]

    @property
    def doubts(self) -> list[Entry | Skip]:
        return [*self.refused, *self.strips, *self.hiding_places]

    @property
    def status(self) -> Status:
        """Nobody fails over a file that we could not read, nor over a puzzle's verdict."""
        if self.doubts:
            return Status.BY_HAND
        return Status.PASS if self.meets_checklist else Status.FAIL


def _is_strip(entry: Solved) -> bool:
    """A saved score of 100 reads as a one-row picture, and so does a grid written in one line."""
    return 1 in entry.size and not entry.stores_clues


def _distinct(entries: Iterable[Solved]) -> list[Solved]:
    first: dict[object, Solved] = {}
    for entry in entries:
        first.setdefault(entry.picture or entry.reading.puzzle._replace(title=""), entry)
    return list(first.values())
