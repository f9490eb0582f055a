"""Clues: the numbers beside a row or above a column."""

from collections.abc import Iterable
from itertools import groupby

Clue = tuple[int, ...]  # The lengths of a line's black blocks, in order; () for an empty line.


def clue_of(line: Iterable[bool]) -> Clue:
    return tuple(len(list(block)) for black, block in groupby(line) if black)
