"""Small classes, each drawing one part of the sheet."""

from nonogram.model.board import Cell

INK = "#1b2440"


class Grid:
    def __init__(self, canvas, layout):
        self._canvas, self._layout = canvas, layout

    def draw(self):
        layout = self._layout
        for row in range(layout.rows + 1):
            self._line(row, layout.point(row, 0), layout.point(row, layout.columns))
        for column in range(layout.columns + 1):
            self._line(column, layout.point(0, column), layout.point(layout.rows, column))

    def _line(self, number, start, end):
        self._canvas.create_line(*start, *end, fill="#a08f6a", width=1 if number % 5 else 2)


class Clues:
    """Each clue is a single text that ends at the edge of the field."""

    def __init__(self, canvas, layout, puzzle):
        self._canvas, self._layout, self._puzzle = canvas, layout, puzzle

    def draw(self):
        for row, clue in enumerate(self._puzzle.rows):
            self._write(self._layout.point(row + 0.5, -0.25), clue, "  ", "e")
        for column, clue in enumerate(self._puzzle.columns):
            self._write(self._layout.point(-0.15, column + 0.5), clue, "\n", "s")

    def _write(self, point, clue, separator, anchor):
        text = separator.join(map(str, clue)) or "0"
        font = ("Arial", -(self._layout.side // 2), "bold")
        self._canvas.create_text(
            *point, text=text, anchor=anchor, justify="center", font=font, fill="#7a2e12"
        )


class Marks:
    def __init__(self, canvas, layout, board):
        self._canvas, self._layout, self._board = canvas, layout, board
        self._items = {}

    def draw(self, position):
        if position in self._items:
            self._canvas.delete(self._items.pop(position))
        if self._board[position] is Cell.BLACK:
            self._items[position] = self._canvas.create_rectangle(
                *self._box(position, 0.06), fill=INK, outline=""
            )
        elif self._board[position] is Cell.DOT:
            self._items[position] = self._canvas.create_oval(
                *self._box(position, 0.36), fill="#c0392b", outline=""
            )

    def _box(self, position, inset):
        row, column = position
        point = self._layout.point
        return *point(row + inset, column + inset), *point(row + 1 - inset, column + 1 - inset)
