"""Find the next hint: a mistake first, then the simplest deduction, then harder ones.

The solver is imported at the first hint, so that a board opens without waiting for it.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from nonogram.model.board import Board, Cell
from nonogram.model.clues import Clue, clue_of
from nonogram.model.puzzle import Picture, Position, Puzzle
from nonogram.model.solver.line import cells_in, find_room
from nonogram.model.solver.pictures import cells_of, differences
from nonogram.model.solver.steps import Cells, Line, Step


class Reason(Enum):
    """From the easiest to see to the hardest."""

    WRONG_BLACK = auto()
    WRONG_DOT = auto()
    CONTRADICTION = auto()
    EMPTY_LINE = auto()
    WHOLE_LINE = auto()
    EXACT_FIT = auto()
    MIDDLE = auto()
    LINE_COMPLETE = auto()
    BLOCK_PLACED = auto()
    BLOCK_OVERLAP = auto()
    ALWAYS_COVERED = auto()
    OUT_OF_REACH = auto()
    BLACK_FAILS = auto()
    WHITE_FAILS = auto()
    SEVERAL_SOLUTIONS = auto()
    ONLY_SEARCH = auto()
    # What is left to say about marks when none is shown to be a mistake:
    CLASH = auto()
    DIFFERS = auto()
    CANNOT_TELL = auto()


class Hint(NamedTuple):
    reason: Reason
    line: Line | None
    cells: dict[Position, Cell]  # What they should become.
    numbers: dict[str, int]  # For the reason's sentence. Cells are counted from 1.


def decided_cells(board: Board) -> dict[Position, bool]:
    marked = (each for each in board.puzzle.positions() if board[each] is not Cell.WHITE)
    return {position: board[position] is Cell.BLACK for position in marked}


def as_marks(cells: Cells) -> dict[Position, Cell]:
    return {position: Cell.BLACK if black else Cell.DOT for position, black in cells.items()}


def marks_unlike(picture: Picture, known: Cells) -> list[Position]:
    return [at for at, black in known.items() if black != picture[at.row][at.column]]


def against_mark(known: Cells, position: Position, reason: Reason | None = None) -> Hint:
    """Offer the other colour for a marked cell. Without another `reason`, it is a mistake."""
    black = known[position]
    reason = reason or (Reason.WRONG_BLACK if black else Reason.WRONG_DOT)
    return _about_cell(reason, Line(True, position.row), position, not black)


def line_hint(puzzle: Puzzle, known: Cells) -> Hint | None:
    """For a board without mistakes. None if line logic is stuck."""
    from nonogram.model.solver.deductions import line_deductions

    hints = [_explain(puzzle, known, step) for step in line_deductions(puzzle, known)]

    def difficulty(hint: Hint) -> tuple[bool, int, int]:
        # Many players never put dots, so a hint that fills cells is worth more.
        return Cell.BLACK not in hint.cells.values(), hint.reason.value, -len(hint.cells)

    return min(hints, key=difficulty, default=None)


def probing_hints(puzzle: Puzzle, known: Cells) -> Iterator[Hint | None]:
    """None while it is looking. It may end without a hint."""
    from nonogram.model.solver.deductions import probing_deductions

    for step in probing_deductions(puzzle, known):
        for position, black in step.cells.items():
            reason = Reason.WHITE_FAILS if black else Reason.BLACK_FAILS
            yield _about_cell(reason, step.line, position, black)
            return
        yield None


def last_hint(known: Cells, solution: Picture, other: Picture | None) -> Hint:
    """When no short argument is left: a cell from `solution`, which agrees with the board."""
    open_blacks = [at for at, black in cells_of(solution).items() if black and at not in known]
    if not open_blacks:  # The player has finished a picture that is not the author's.
        return Hint(Reason.SEVERAL_SOLUTIONS, None, {}, {})
    disputed = differences(solution, other)
    position = max(open_blacks, key=lambda at: at in disputed)
    reason = Reason.SEVERAL_SOLUTIONS if other else Reason.ONLY_SEARCH
    return _about_cell(reason, None, position, black=True)


def _about_cell(reason: Reason, line: Line | None, position: Position, black: bool) -> Hint:
    numbers = {"row": position.row + 1, "column": position.column + 1}
    return Hint(reason, line, as_marks({position: black}), numbers)


def _explain(puzzle: Puzzle, known: Cells, step: Step) -> Hint:
    """The simplest reason for some of a step's cells, with just the cells that it proves."""
    line = step.line
    assert line is not None
    clue = (puzzle.rows if line.is_row else puzzle.columns)[line.number]
    length = puzzle.width if line.is_row else puzzle.height
    cells = [known.get(line.position(offset)) for offset in range(length)]
    reason, offsets, numbers = next(
        (reason, offsets, numbers)
        for reason, offsets, numbers in _statements(clue, cells)
        if any(cells[offset] is None for offset in offsets)
    )
    proved = {each: step.cells[each] for each in map(line.position, offsets) if each in step.cells}
    return Hint(reason, line, as_marks(proved), numbers | {"count": len(proved)})


def _statements(
    clue: Clue, cells: list[bool | None]
) -> Iterator[tuple[Reason, Sequence[int], dict[str, int]]]:
    """Each true statement about a line, the simplest first, with the cells that it speaks of."""
    length = len(cells)
    if not clue:
        yield Reason.EMPTY_LINE, range(length), {}
    if sum(clue) + len(clue) - 1 == length:
        reason = Reason.EXACT_FIT if len(clue) > 1 else Reason.WHOLE_LINE
        yield reason, range(length), {"length": length}
    if len(clue) == 1:
        middle = range(length - clue[0], clue[0])
        yield Reason.MIDDLE, middle, {"block": clue[0], "length": length, "middle": len(middle)}
    if clue_of(map(bool, cells)) == clue:
        yield Reason.LINE_COMPLETE, range(length), {}

    black = sum(1 << offset for offset, cell in enumerate(cells) if cell)
    white = sum(1 << offset for offset, cell in enumerate(cells) if cell is False)
    room = find_room(clue, length, black, white)
    assert room is not None
    for block, starts in zip(clue, map(cells_in, room.starts), strict=True):
        reason = Reason.BLOCK_PLACED if len(starts) == 1 else Reason.BLOCK_OVERLAP
        numbers = {"block": block, "first": starts[0] + 1, "last": starts[-1] + block}
        yield reason, range(starts[-1], starts[0] + block), numbers
    yield Reason.ALWAYS_COVERED, [at for at in range(length) if not room.gaps >> at & 1], {}
    yield Reason.OUT_OF_REACH, range(length), {}  # Only white cells are left by now.
