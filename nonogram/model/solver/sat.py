"""Hand a hard search over to CaDiCaL, a SAT solver from the optional extra [sat].

It searches as we do, but learns from every contradiction and never repeats it. It knows only
true-or-false variables, numbered from 1, and clauses: [3, -5] says "3 is true or 5 is false".
We give it a variable for each cell, and one for each "this block starts at that cell or later".
"""

from collections.abc import Iterator
from importlib.util import find_spec
from itertools import count, pairwise

from nonogram.model.puzzle import Picture
from nonogram.model.solver.grid import Grid
from nonogram.model.solver.line import cells_in, find_room
from nonogram.model.solver.steps import Step, Technique

_TRUE = 1
_MOST_PLACES = 300_000
_CONFLICTS_PER_STEP = 1000

Clause = list[int]


def is_installed() -> bool:
    return find_spec("pysat") is not None


def fits_in_memory(grid: Grid) -> bool:
    places = sum(
        starts.bit_count() for index in _open_lines(grid) for starts in _starts(grid, index)
    )
    return places <= _MOST_PLACES


def search(grid: Grid) -> Iterator[Step | Picture]:
    """Every solution once, with steps in between."""
    from pysat.solvers import Cadical195

    numbers = count(_TRUE + 1)
    variables = {cell: next(numbers) for cell in grid.unsettled()}
    with Cadical195(bootstrap_with=[[_TRUE]]) as solver:
        for index in _open_lines(grid):
            line, black = grid.line(index), grid.black[index]
            cells = [
                variables.get(line.position(offset), _TRUE if black >> offset & 1 else -_TRUE)
                for offset in range(grid.lengths[index])
            ]
            for clause in _clauses(grid.clues[index], _starts(grid, index), cells, numbers):
                if _TRUE not in clause:
                    solver.add_clause(clause)
            yield Step(Technique.SEARCH, {})
        while True:
            solver.conf_budget(_CONFLICTS_PER_STEP)
            satisfiable = solver.solve_limited()
            if satisfiable is None:
                yield Step(Technique.SEARCH, {})
            elif not satisfiable:
                return
            else:
                model = solver.get_model()
                solved = grid.copy()
                for cell, variable in variables.items():
                    solved.paint(cell, model[variable - 1] > 0)
                yield solved.picture()
                solver.add_clause([-model[variable - 1] for variable in variables.values()])


def _open_lines(grid: Grid) -> list[int]:
    return [index for index in range(len(grid.clues)) if grid.unsettled_in(index)]


def _starts(grid: Grid, index: int) -> list[int]:
    room = find_room(grid.clues[index], grid.lengths[index], grid.black[index], grid.white[index])
    assert room is not None, "Line logic would have found this contradiction."
    return room.starts


def _clauses(
    clue: tuple[int, ...], starts: list[int], cells: list[int], numbers: Iterator[int]
) -> Iterator[Clause]:
    length = len(cells)
    later = []
    for mask in starts:
        places = list(cells_in(mask))
        literals = [_TRUE] * (places[0] + 1)
        for before, place in pairwise(places):
            variable = next(numbers)
            yield [-variable, literals[-1]]
            literals += [variable] * (place - before)
        literals += [-_TRUE] * (length + 2 - len(literals))
        later.append(literals)
    ended = [_TRUE] * length
    for number, (block, literals) in enumerate(zip(clue, later, strict=True)):
        for offset, cell in enumerate(cells):
            reaches = literals[max(0, offset - block + 1)]
            yield [literals[offset + 1], -reaches, cell]
            yield [-ended[offset], -literals[offset + 1], -cell]
            ended[offset] = -reaches
        if number + 1 < len(clue):
            for place in cells_in(starts[number]):
                yield [-literals[place], later[number + 1][place + block + 1]]
    for offset, cell in enumerate(cells):
        yield [-ended[offset], -cell]
