"""Check the player's marks before a hint builds on them.

A mistake is a mark that fits no solution. To differ from the author's picture is not enough,
because a puzzle may have other solutions, and those win too.
"""

from collections.abc import Generator, Iterator, Sequence

from nonogram.model.assist.hints import Hint, Reason, against_mark, marks_unlike
from nonogram.model.puzzle import Picture, Puzzle
from nonogram.model.solver import sat
from nonogram.model.solver.deductions import run_line_logic
from nonogram.model.solver.grid import Grid
from nonogram.model.solver.logic import passes
from nonogram.model.solver.search import search
from nonogram.model.solver.steps import Cells, ContradictionError, Step


def check_marks(
    puzzle: Puzzle, known: Cells, solutions: Sequence[Picture]
) -> Iterator[Hint | Picture]:
    """Keep yielding the most that can be said so far, so that the caller may stop at any time.

    The last answer is a solution that fits every mark, or a hint about what is wrong.
    `solutions` are those that have been found already.
    """
    answer = Hint(Reason.CANNOT_TELL, None, {}, {})
    if puzzle.picture and (others := marks_unlike(puzzle.picture, known)):
        answer = against_mark(known, others[0], Reason.DIFFERS)

    # The usual mistake needs no search: line logic on the bare clues gives the other colour.
    grid = Grid(puzzle)
    yield from _line_logic(grid, answer)
    if wrong := list(filter(grid.is_settled, marks_unlike(grid.picture(), known))):
        yield against_mark(known, wrong[0])
        return

    if solution := (yield from _solve_with(puzzle, known, answer)):
        yield solution
        return

    # No solution fits all the marks. But each of them alone may still fit one.
    if solutions:
        answer = against_mark(known, marks_unlike(solutions[0], known)[0], Reason.CLASH)
    try:
        run_line_logic(puzzle, known)
    except ContradictionError as error:
        answer = Hint(Reason.CONTRADICTION, error.line, {}, {})
    suspects = set(known).intersection(*(marks_unlike(each, known) for each in solutions))
    while suspects:
        position = min(suspects)
        solution = yield from _solve_with(puzzle, {position: known[position]}, answer)
        if solution is None:
            answer = against_mark(known, position)
            break
        suspects.intersection_update(marks_unlike(solution, known))
    yield answer


def _solve_with(
    puzzle: Puzzle, known: Cells, answer: Hint
) -> Generator[Hint, None, Picture | None]:
    """Return a solution with these cells, if there is one. Yield `answer` while looking."""
    grid = Grid(puzzle, known)
    if not (yield from _line_logic(grid, answer)):
        return None
    if not grid.unsettled_count:
        return grid.picture()
    for found in sat.search(grid) or search(grid):
        if not isinstance(found, Step):
            return found
        yield answer
    return None


def _line_logic(grid: Grid, answer: Hint) -> Generator[Hint, None, bool]:
    """Return False after a contradiction."""
    try:
        for _ in passes(grid, range(len(grid.clues))):
            yield answer
    except ContradictionError:
        return False
    return True
