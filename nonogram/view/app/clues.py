"""The clue panels, one left of the field and one above it."""

import tkinter as tk
from abc import ABC, abstractmethod

from common.view.window import Font
from nonogram.model.app.line_state import LineState, line_state
from nonogram.model.board import Board
from nonogram.model.clues import Clue
from nonogram.view.app import colours
from nonogram.view.app.field import draw_ruling
from nonogram.view.app.geometry import Axis, Geometry

_INKS = {
    LineState.OPEN: colours.INK,
    LineState.SATISFIED: colours.DIMMED,
    LineState.IMPOSSIBLE: colours.ERROR,
}


class _CluesView(tk.Canvas, ABC):
    """`lines` runs along the field, and `numbers` towards it. The subclasses say which is x."""

    def __init__(
        self, parent: tk.Misc, board: Board, geometry: Geometry, lines: Axis, numbers: Axis
    ) -> None:
        super().__init__(parent, background=colours.CLUE_PAPER, highlightthickness=0)
        self.inks = dict(_INKS)
        self._board = board
        self._geometry = geometry
        self._lines = lines
        self._numbers = numbers
        self._drawn: dict[int, tuple[Clue, LineState]] = {}

    @abstractmethod
    def _point(self, along_lines: int, along_numbers: int) -> tuple[int, int]: ...

    @abstractmethod
    def _clue_and_state(self, line: int) -> tuple[Clue, LineState]: ...

    def draw(self) -> None:
        width, height = self._point(self._lines.length, self._numbers.length)
        self.configure(width=width, height=height)
        self.delete("all")
        self._drawn.clear()
        upright = self._lines is self._geometry.columns
        if not self._geometry.is_tiny:
            draw_ruling(self, self._lines, self._numbers.length, self._geometry.line_width, upright)
        for line in self._lines.visible:
            self.draw_line(line)

    def draw_line(self, line: int) -> None:
        if line not in self._lines.visible:
            return
        clue, state = self._clue_and_state(line)
        if self._drawn.get(line) == (clue, state):
            return
        self._drawn[line] = clue, state
        tag = f"line{line}"
        self.delete(tag)
        if state is LineState.IMPOSSIBLE:  # A frame as well as a colour, for the colour-blind.
            start = self._point(self._lines.edge(line) + 1, 1)
            end = self._point(self._lines.edge(line + 1) - 1, self._numbers.length - 2)
            paper, ink = colours.ERROR_PAPER, colours.ERROR
            self.create_rectangle(start, end, fill=paper, outline=ink, tags=tag)
        for slot, label in self._labels(clue).items():
            point = self._point(self._lines.middle(line), self._numbers.middle(slot))
            font = self._font(label)
            self.create_text(point, text=label, font=font, fill=self.inks[state], tags=tag)

    def _font(self, label: str) -> Font:
        return self._geometry.font

    def _labels(self, clue: Clue) -> dict[int, str]:
        """The numbers end next to the field. "…" stands where the panel must be scrolled."""
        if self._geometry.is_tiny:
            return {}
        numbers, visible = clue or (0,), self._numbers.visible
        start = self._numbers.total - len(numbers)
        labels = {slot: str(numbers[slot - start]) for slot in visible if slot >= start}
        if start < visible.start:
            labels[visible.start] = "…"
        if visible.stop < self._numbers.total:
            labels[visible.stop - 1] = "…"
        return labels


class RowCluesView(_CluesView):
    def __init__(self, parent: tk.Misc, board: Board, geometry: Geometry) -> None:
        super().__init__(parent, board, geometry, geometry.rows, geometry.row_numbers)

    def _point(self, along_lines: int, along_numbers: int) -> tuple[int, int]:
        return along_numbers, along_lines

    def _clue_and_state(self, line: int) -> tuple[Clue, LineState]:
        clue = self._board.puzzle.rows[line]
        return clue, line_state(self._board.row(line), clue)


class ColumnCluesView(_CluesView):
    def __init__(self, parent: tk.Misc, board: Board, geometry: Geometry) -> None:
        super().__init__(parent, board, geometry, geometry.columns, geometry.column_numbers)

    def _point(self, along_lines: int, along_numbers: int) -> tuple[int, int]:
        return along_lines, along_numbers

    def _font(self, label: str) -> Font:
        return self._geometry.narrow_font if len(label) > 1 else self._geometry.font

    def _clue_and_state(self, line: int) -> tuple[Clue, LineState]:
        clue = self._board.puzzle.columns[line]
        return clue, line_state(self._board.column(line), clue)
