"""A line's clue in the language of a SAT solver.

Such a solver knows only true-or-false variables, numbered from 1, and clauses, each of which must
hold: (3, -5) says "3 is true or 5 is false". A cell's variable is true if it is black. A block
has one variable for each place where it can start, which says "it has begun by this cell".
"""

from collections.abc import Iterator

from nonogram.model.clues import Clue

TRUE, FALSE = 1, -1  # Variable 1 is always true, and stands in for whatever is certain already.

_Clause = tuple[int, ...]


def line_clauses(
    clue: Clue, starts: list[int], black: list[int], numbers: Iterator[int]
) -> Iterator[_Clause]:
    """`starts` are from find_room, `black` has the cells' variables, `numbers` gives new ones.

    Like `black`, the lists `begun` and `ended` have a variable for each cell of the line.
    """
    previous_ended, gap_start = [TRUE] * len(black), 0
    for block, places in zip(clue, starts, strict=True):
        first, last = (places & -places).bit_length() - 1, places.bit_length() - 1
        begun, latest = [FALSE] * first, FALSE
        for cell in range(first, last):
            if places >> cell & 1:
                earlier, latest = latest, next(numbers)
                # A block that had begun by an earlier cell has begun by this one.
                if earlier != FALSE:
                    yield -earlier, latest
                # It begins only after the previous block and a gap.
                if gap_start and previous_ended[cell - 1] != TRUE:
                    yield -latest, previous_ended[cell - 1]
            begun.append(latest)
        begun += [TRUE] * (len(black) - last)
        ended = [FALSE] * block + begun

        # A cell is white if the previous block has ended and this one has not begun.
        for cell in range(gap_start, last):
            if black[cell] != FALSE:
                yield -black[cell], -previous_ended[cell], begun[cell]
        # A cell is black if this block has begun and has not ended.
        for cell in range(first, last + block):
            if black[cell] != TRUE:
                yield black[cell], -begun[cell], ended[cell]
        previous_ended, gap_start = ended, first + block

    # After the last block, all is white.
    for cell in range(gap_start, len(black)):
        if black[cell] != FALSE:
            yield -black[cell], -previous_ended[cell]
