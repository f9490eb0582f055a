"""Hand a hard search over to CaDiCaL, a SAT solver from the optional extra [sat].

It searches much as we do, but it learns a new clause from every contradiction (a "conflict"),
and so never runs into the same one twice.
"""

from collections.abc import Iterator
from itertools import count

from nonogram.model.puzzle import Picture
from nonogram.model.solver.clauses import FALSE, TRUE, line_clauses
from nonogram.model.solver.grid import Grid
from nonogram.model.solver.line import find_room
from nonogram.model.solver.steps import Step, Technique

# Search, and do nothing else: the rest costs more than it saves here, and makes long pauses.
_OPTIONS = {"lucky": 0, "inprocessing": 0, "walk": 0, "stabilizeonly": 1, "chrono": 0}
_MOST_PLACES = 300_000  # Each place where a block can start takes about 1 KB of memory.
_WORK_PER_STEP = 30_000_000  # Conflicts × places, since a conflict costs more in a large puzzle.
_MOST_CONFLICTS_PER_STEP = 1000


def is_installed() -> bool:
    try:
        from pysat.solvers import Cadical195  # noqa: F401
    except ImportError:
        return False
    return True


def search(grid: Grid) -> Iterator[Step | Picture] | None:
    """Every solution once, with steps in between; None if CaDiCaL is absent or would not fit."""
    starts = {i: _starts(grid, i) for i in range(len(grid.clues)) if grid.unsettled_in(i)}
    places = sum(mask.bit_count() for masks in starts.values() for mask in masks)
    if places > _MOST_PLACES or not is_installed():
        return None
    return _search(grid, starts, min(_MOST_CONFLICTS_PER_STEP, _WORK_PER_STEP // places))


def _search(grid: Grid, starts: dict[int, list[int]], conflicts: int) -> Iterator[Step | Picture]:
    # We go below the methods of Cadical195 to the functions that they call. Its solve_limited
    # takes Ctrl+C over, even where it is ignored, and raises an error of its own in its place.
    from pysat.solvers import Cadical195, pysolvers

    numbers = count(TRUE + 1)
    rows = [_row_variables(grid, row, numbers) for row in range(grid.height)]
    lines = rows + [list(column) for column in zip(*rows, strict=True)]
    with Cadical195() as solver:
        solver.configure(_OPTIONS)
        cadical, add_clause = solver.cadical, pysolvers.cadical195_add_cl
        add_clause(cadical, [TRUE])
        for index, masks in starts.items():
            for clause in line_clauses(grid.clues[index], masks, lines[index], numbers):
                add_clause(cadical, clause)
            yield Step(Technique.SEARCH, {})
        while True:
            # No timer can interrupt CaDiCaL, so it is given its work in slices.
            solver.conf_budget(conflicts)
            no_assumptions, catch_ctrl_c = (), False
            answer = pysolvers.cadical195_solve_lim(cadical, no_assumptions, catch_ctrl_c)
            if answer < 0:  # No solution is left.
                return
            if answer == 0:  # The slice is used up.
                yield Step(Technique.SEARCH, {})
                continue
            true = set(pysolvers.cadical195_model(cadical))
            yield tuple(tuple(cell in true for cell in row) for row in rows)
            # From now on at least one cell must differ from this solution.
            add_clause(cadical, [-cell if cell in true else cell for row in rows for cell in row])


def _starts(grid: Grid, index: int) -> list[int]:
    room = find_room(grid.clues[index], grid.lengths[index], grid.black[index], grid.white[index])
    assert room is not None, "Line logic would have found this contradiction."
    return room.starts


def _row_variables(grid: Grid, row: int, numbers: Iterator[int]) -> list[int]:
    black, white = grid.black[row], grid.white[row]
    return [
        TRUE if black >> column & 1 else FALSE if white >> column & 1 else next(numbers)
        for column in range(grid.width)
    ]
