"""Line logic: settle what one clue can tell, then look again at the lines that this touches."""

from collections.abc import Generator, Iterable, Iterator

from nonogram.model.solver.grid import Grid
from nonogram.model.solver.line import cells_in, settle
from nonogram.model.solver.steps import ContradictionError, Step, Technique


def passes(grid: Grid, lines: Iterable[int]) -> Iterator[tuple[int, int]]:
    """Make passes, starting with these lines, and yield each line with the mask that it settled.

    Raises ContradictionError. Nearly all of the solver's own time is spent in this loop.
    """
    black, white, height = grid.black, grid.white, grid.height
    queue = list(lines)
    waiting = set(queue)
    for index in queue:  # The queue grows as we go.
        waiting.remove(index)
        settled = settle(grid.clues[index], grid.lengths[index], black[index], white[index])
        if settled is None:
            raise ContradictionError(grid.line(index))
        new = (settled[0] | settled[1]) ^ (black[index] | white[index])
        if new:
            black[index], white[index] = settled
            grid.unsettled_count -= new.bit_count()
            # Each new cell is also stored in the line that crosses this one there.
            first_crossing, number = (height, index) if index < height else (0, index - height)
            for offset in cells_in(new):
                crossing = first_crossing + offset
                masks = black if settled[0] >> offset & 1 else white
                masks[crossing] |= 1 << number
                if crossing not in waiting:
                    waiting.add(crossing)
                    queue.append(crossing)
        yield index, new


def line_steps(grid: Grid, lines: Iterable[int]) -> Generator[Step, None, None]:
    """The same work, told as one step for each pass."""
    for index, new in passes(grid, lines):
        yield Step(Technique.LINES, grid.cells(index, new), grid.line(index))
