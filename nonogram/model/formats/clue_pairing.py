"""Tell where the rows' clues end and the columns' begin, in a list that may not say.

Every way to part the list is tried. One is right only if both sides count the same cells, and
each clue fits the length of the other side.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby

from nonogram.model.clues import Clue
from nonogram.model.puzzle import MAX_SIDE, Puzzle

_GROUP = 5

Numbers = tuple[int, ...]  # One line as it is written. A blank line has none.
Sides = tuple[list[Numbers], list[Numbers]]  # The rows, and the columns.


def pairings(
    rows: Sequence[Numbers], columns: Sequence[Numbers], may_be_counted: bool = True
) -> set[Puzzle]:
    """The puzzles that these may be: none, one, or two if a first number may be a count."""
    if not 0 < len(rows) <= MAX_SIDE or not 0 < len(columns) <= MAX_SIDE:
        return set()
    starts = _starts([*rows], [*columns]) if may_be_counted else [0]
    puzzles = (Puzzle(_clues(rows, start), _clues(columns, start)) for start in starts)
    return set(filter(_adds_up, puzzles))


def spells(line: Numbers, clue: Clue) -> bool:
    """Zeros are padding. A clue may start with its count, and some programs write it backwards."""
    spellings = clue, clue[::-1], (len(clue), *clue), (len(clue), *clue[::-1])
    return tuple(filter(None, line)) in spellings


def split_by_size(lines: list[Numbers], height: int, width: int, has_gap: bool) -> Iterator[Sides]:
    """One blank line may stand between the two lists, and with `has_gap` it must."""
    starts = [height + 1] if has_gap else [height, height + 1]
    for start in starts if len(written(lines)) < height + width else ():
        columns = of_length(lines[start:], width)
        if columns and not any(lines[height:start]):
            yield lines[:height], columns
    if len(written(lines)) == height + width:
        yield written(lines)[:height], written(lines)[height:]


def split_without_size(lines: list[Numbers]) -> Iterator[Sides]:
    """At a blank line, or into halves. An empty clue in the middle may be of either half."""
    lines = trimmed(lines)
    for index, line in enumerate(lines):
        if not line:
            yield from with_or_without_blanks(lines[:index], lines[index + 1 :])
    half, odd = divmod(len(lines), 2)
    if not odd and lines[half - 1] and lines[half]:
        for index in range(1, len(lines)):
            if not any(map(any, lines[half:index] or lines[index:half])):
                yield from with_or_without_blanks(lines[:index], lines[index:])


def split_as_on_paper(lines: list[Numbers]) -> Iterator[Sides]:
    """The last lines of one length, read downwards, may be the columns. A size may come first."""
    *runs, block = (list(run) for _, run in groupby(trimmed(lines), len))
    above, width = written([*chain(*runs)]), len(block[0])
    for start in range(3):
        size, rows = [*chain(*above[:start])], above[start:]
        if width > 1 and sorted(size) in ([], sorted([width, len(rows)])):
            yield rows, list(zip(*block, strict=True))


def with_or_without_blanks(rows: list[Numbers], columns: list[Numbers]) -> Iterator[Sides]:
    """Where no size counts them, blank lines may be empty clues, or may part groups of five."""
    runs = _runs(rows), _runs(columns)
    # No block can cross an empty line. A clue's first number is left out, as it may be a count.
    may_be_clues = (0,) not in rows + columns and all(
        max(line[1:] or line) <= max(across, default=0)
        for lines, across in zip((columns, rows), runs, strict=True)
        for line in written(lines)
    )
    if may_be_clues:
        yield rows, columns
    if not may_be_clues or all(set(side[:-1]) == {_GROUP} for side in runs):
        yield written(rows), written(columns)


def of_length(lines: list[Numbers], length: int) -> list[Numbers]:
    """Exactly so many clues, or none. Blank lines are empty clues if they are needed."""
    if len(written(lines)) == length:
        return written(lines)
    return lines[:length] if len(lines) >= length and not any(lines[length:]) else []


def written(lines: list[Numbers]) -> list[Numbers]:
    return [line for line in lines if line]


def trimmed(lines: list[Numbers]) -> list[Numbers]:
    places = [index for index, line in enumerate(lines) if line]
    return lines[places[0] : places[-1] + 1] if places else []


def _runs(lines: list[Numbers]) -> list[int]:
    """How many lines stand together between the blank ones."""
    return [len(list(run)) for is_written, run in groupby(lines, bool) if is_written]


def _starts(rows: list[Numbers], columns: list[Numbers]) -> list[int]:
    """Where a clue may start in its line, so that every count and every zero is explained."""
    lines = written(rows + columns)
    counts_numbers = all(line[0] == len(line) - 1 for line in lines)
    counts_blocks = all(line[0] == sum(map(bool, line[1:])) for line in lines)
    return [
        start
        for start in ([0, 1] if counts_numbers or counts_blocks else [0])
        if all(_zeros_fit([line[start:] for line in side]) for side in (rows, columns))
    ]


def _zeros_fit(lines: list[Numbers]) -> bool:
    """Zeros may end every clue, or pad them all to one length on one side. Others are cells."""
    lines = [line for line in written(lines) if line != (0,)]
    shapes = [[number > 0 for number in line] for line in lines]
    if all(map(all, shapes)) or all(all(shape[:-1]) and not shape[-1] for shape in shapes):
        return True
    at_start = all(shape == sorted(shape) for shape in shapes)
    at_end = all(shape == sorted(shape, reverse=True) for shape in shapes)
    return len(set(map(len, lines))) == 1 and (at_start or at_end)


def _clues(lines: Sequence[Numbers], start: int) -> tuple[Clue, ...]:
    return tuple(tuple(filter(None, line[start:])) for line in lines)  # Zeros are only padding.


def _adds_up(puzzle: Puzzle) -> bool:
    sides = (puzzle.rows, puzzle.width), (puzzle.columns, puzzle.height)
    fits = all(sum(clue) + len(clue) - 1 <= room for clues, room in sides for clue in clues)
    return fits and sum(map(sum, puzzle.rows)) == sum(map(sum, puzzle.columns)) > 0
