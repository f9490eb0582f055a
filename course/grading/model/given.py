"""What proves nothing when two students share it: a simple picture, or one they were given."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from course.grading.model.sharing import trimmed, views_of
from nonogram.model.formats.writing import Rows, rows_of
from nonogram.model.puzzle import Picture

_SMALL = 5  # Cells. In so small a square, everybody draws the same few things.
# Of different rows times different columns. Half of a symmetrical picture is given by the other.
_LEAST_VARIETY, _LEAST_IF_SYMMETRICAL = 16, 36


class Given(NamedTuple):
    """The instructor's own files, and our bundled puzzles."""

    pictures: frozenset[Rows] = frozenset()  # From `keys_of`.
    digests: frozenset[str] = frozenset()
    paths: Sequence[Path] = ()

    def may_be_copied(self, picture: Picture) -> bool:
        """Whether finding it twice hints that one student took it from another."""
        return not is_simple(picture) and self.pictures.isdisjoint(keys_of([picture]))


NOTHING_GIVEN = Given()


def keys_of(pictures: Iterable[Picture]) -> frozenset[Rows]:
    """The same for a picture, however it is turned or framed."""
    return frozenset(min(views_of(trimmed(rows_of(picture)))) for picture in pictures)


def is_simple(picture: Picture) -> bool:
    """Such as a frame, a cross, a chessboard, a diagonal, a diamond or a small heart."""
    rows = trimmed(rows_of(picture))
    views = len(views_of(rows))  # Eight, unless it is symmetrical.
    variety = len(set(rows)) * len(set(zip(*rows, strict=True)))
    blocks = max(len(re.findall("#+", row)) for row in rows)
    is_plain_shape = (views == 4 and blocks == 1) or (views <= 2 and blocks <= 2)
    least = _LEAST_VARIETY if views == 8 else _LEAST_IF_SYMMETRICAL
    return max(len(rows), len(rows[0])) <= _SMALL or variety < least or is_plain_shape
