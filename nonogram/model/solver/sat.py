"""Hand a hard search over to CaDiCaL, a SAT solver from the optional extra [sat].

It searches much as we do, but it learns a new clause from every contradiction (a "conflict"),
and so never runs into the same one twice.
"""

from collections.abc import Iterator
from importlib.util import find_spec
from itertools import count

from nonogram.model.puzzle import Picture
from nonogram.model.solver.clauses import FALSE, TRUE, line_clauses
from nonogram.model.solver.grid import Grid
from nonogram.model.solver.line import find_room
from nonogram.model.solver.steps import Step, Technique

_OPTIONS: dict[str, int] = {}
_MOST_PLACES = 300_000
_CONFLICTS_PER_STEP = 1000


def is_installed() -> bool:
    return find_spec("pysat") is not None


def open_lines(grid: Grid) -> dict[int, list[int]]:
    """For each line that has unsettled cells, the masks of where its blocks can start."""
    starts = {}
    for index, clue in enumerate(grid.clues):
        if grid.unsettled_in(index):
            room = find_room(clue, grid.lengths[index], grid.black[index], grid.white[index])
            assert room is not None, "Line logic would have found this contradiction."
            starts[index] = room.starts
    return starts


def fits_in_memory(lines: dict[int, list[int]]) -> bool:
    return sum(mask.bit_count() for starts in lines.values() for mask in starts) <= _MOST_PLACES


def search(grid: Grid, lines: dict[int, list[int]]) -> Iterator[Step | Picture]:
    """Every solution once, with steps in between."""
    from pysat.solvers import Cadical195

    numbers = count(TRUE + 1)
    rows = [_row_variables(grid, row, numbers) for row in range(grid.height)]
    cells = rows + [list(column) for column in zip(*rows, strict=True)]
    with Cadical195() as solver:
        solver.configure(_OPTIONS)
        solver.add_clause([TRUE])
        for index, starts in lines.items():
            for clause in line_clauses(grid.clues[index], starts, cells[index], numbers):
                solver.add_clause(clause)
            yield Step(Technique.SEARCH, {})
        while True:
            # Nothing can interrupt CaDiCaL from outside, so it is given its work in slices.
            solver.conf_budget(_CONFLICTS_PER_STEP)
            satisfiable = solver.solve_limited()
            if satisfiable is None:
                yield Step(Technique.SEARCH, {})
            elif satisfiable:
                true = set(solver.get_model())
                yield tuple(tuple(cell in true for cell in row) for row in rows)
                # From now on at least one cell must differ from this solution.
                solver.add_clause([-c if c in true else c for row in rows for c in row])
            else:
                return


def _row_variables(grid: Grid, row: int, numbers: Iterator[int]) -> list[int]:
    black, white = grid.black[row], grid.white[row]
    return [
        TRUE if black >> column & 1 else FALSE if white >> column & 1 else next(numbers)
        for column in range(grid.width)
    ]
