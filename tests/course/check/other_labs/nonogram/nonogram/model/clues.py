"""Clues of one line."""

from itertools import groupby


def clue_of(line):
    """Return the lengths of the black runs; an empty line gives an empty tuple."""
    return tuple(len(list(run)) for black, run in groupby(line) if black)
