"""Where cells and clues are on the screen, and which cell a point is in."""

from common.view.window import Font
from nonogram.model.puzzle import Position, Puzzle

BORDER = 2  # Pixels around each canvas's cells, for the outer line.


class Axis:
    """Equal slots in one direction, of which only some may be shown, starting from `first`."""

    def __init__(self, total: int) -> None:
        self.total = total
        self.shown = total
        self.first = 0
        self.slot = 1  # In pixels.

    @property
    def visible(self) -> range:
        return range(self.first, self.first + self.shown)

    @property
    def length(self) -> int:
        return self.shown * self.slot + 2 * BORDER

    def edge(self, index: int) -> int:
        return BORDER + (index - self.first) * self.slot

    def middle(self, index: int) -> int:
        return self.edge(index) + self.slot // 2

    def index_at(self, pixel: int) -> int:
        return self.first + (pixel - BORDER) // self.slot

    def nearest_visible(self, index: int) -> int:
        return max(self.first, min(index, self.first + self.shown - 1))

    def scroll_to(self, first: int) -> None:
        self.first = max(0, min(first, self.total - self.shown))


class Geometry:
    """The field's two axes, and one for the numbers of each clue panel."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.rows = Axis(puzzle.height)
        self.columns = Axis(puzzle.width)
        # An empty line still shows one number, 0.
        self.row_numbers = Axis(max(1, *map(len, puzzle.rows)))
        self.column_numbers = Axis(max(1, *map(len, puzzle.columns)))
        self.font: Font = ("", 0, "normal")
        self.narrow_font: Font | None = None  # For a long number over a narrow column.
        self.is_tiny = False  # The cells are too small for numbers, and for lines between them.
        self.line_width = 1

    @property
    def shows_all(self) -> bool:
        axes = self.rows, self.columns, self.row_numbers, self.column_numbers
        return all(axis.shown == axis.total for axis in axes)

    def position_at(self, x: int, y: int) -> Position | None:
        position = Position(self.rows.index_at(y), self.columns.index_at(x))
        return position if self.shows(position) else None

    def nearest(self, x: int, y: int) -> Position:
        row, column = self.rows.index_at(y), self.columns.index_at(x)
        return Position(self.rows.nearest_visible(row), self.columns.nearest_visible(column))

    def shows(self, position: Position) -> bool:
        return position.row in self.rows.visible and position.column in self.columns.visible

    def box(self, position: Position, inset: float = 0) -> tuple[float, float, float, float]:
        left, top = self.columns.edge(position.column), self.rows.edge(position.row)
        cell = self.columns.slot
        return left + inset, top + inset, left + cell - inset, top + cell - inset
