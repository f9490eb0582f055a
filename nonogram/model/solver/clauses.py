"""A line's clue in the language of a SAT solver.

Such a solver knows only true-or-false variables, numbered from 1, and clauses, each of which must
hold: [3, -5] says "3 is true or 5 is false". A cell's variable is true if it is black. A block
has one variable for each place where it can start, which says "it starts here or later".
"""

from collections.abc import Iterator
from itertools import pairwise

from nonogram.model.clues import Clue
from nonogram.model.solver.line import cells_in

TRUE, FALSE = 1, -1  # Variable 1 is always true, and stands in for whatever is certain already.

Clause = list[int]


def line_clauses(
    clue: Clue, starts: list[int], cells: list[int], numbers: Iterator[int]
) -> Iterator[Clause]:
    """`starts` are from find_room, `cells` are variables, and `numbers` gives out new ones."""
    # "The previous block covers this cell or one to its right", for each cell.
    previous_reaches = [FALSE] * len(cells)
    gap_from = 0
    for block, mask in zip(clue, starts, strict=True):
        places = cells_in(mask)
        first, last = places[0], places[-1]
        # For each cell: "the block starts to the right of it".
        beyond = [TRUE] * first
        for place, next_place in pairwise(places):
            later = next(numbers)
            if place != first:
                yield [-later, beyond[-1]]
            beyond += [later] * (next_place - place)
        beyond += [FALSE] * (len(cells) - last)
        reaches = [TRUE] * block + beyond

        # It starts at least one cell after the previous block ends.
        for offset in range(first, last):
            if offset and previous_reaches[offset - 1] != FALSE:
                yield [-previous_reaches[offset - 1], beyond[offset]]
        # A cell after the previous block and before this one is white.
        for offset in range(gap_from, last):
            if cells[offset] != FALSE:
                yield [previous_reaches[offset], -beyond[offset], -cells[offset]]
        # A cell that the block reaches, and does not start beyond, is black.
        for offset in range(first, last + block):
            if cells[offset] != TRUE:
                yield [-reaches[offset], beyond[offset], cells[offset]]
        previous_reaches, gap_from = reaches, first + block
    for offset in range(gap_from, len(cells)):
        if cells[offset] != FALSE:
            yield [previous_reaches[offset], -cells[offset]]
