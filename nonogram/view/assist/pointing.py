"""Point at a line and some cells of the board, and say why."""

from collections.abc import Collection

from nonogram.model.puzzle import Position
from nonogram.model.solver.steps import Line
from nonogram.view.app.window import BoardWindow


def point_out(
    window: BoardWindow, message: str, cells: Collection[Position] = (), line: Line | None = None
) -> None:
    """With an empty message and nothing else, this clears what was pointed out before."""
    row = line.number if line and line.is_row else None
    column = line.number if line and not line.is_row else None
    if cells:
        window.reveal(max(cells))
        window.reveal(min(cells))
    elif line:
        window.reveal(line.position(0))
    window.sheet.mark(cells, row, column)
    window.footer.say(message)
