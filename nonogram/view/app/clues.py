"""The clue panels, one left of the field and one above it."""

import tkinter as tk
from abc import ABC, abstractmethod
from collections.abc import Collection

from common.view.window import Font
from nonogram.model.app.line_state import ClueNumber, LineState, judge_line
from nonogram.model.board import Board, Cell
from nonogram.model.clues import Clue
from nonogram.view.app import colours
from nonogram.view.app.field import draw_ruling
from nonogram.view.app.geometry import Geometry

_INKS = {
    LineState.OPEN: colours.INK,
    LineState.SATISFIED: colours.DIMMED,
    LineState.IMPOSSIBLE: colours.ERROR,
}


class _CluesView(tk.Canvas, ABC):
    """`_lines` runs along the field, and `_numbers` towards it. `_IS_ROW` says which is x."""

    _IS_ROW: bool

    def __init__(self, parent: tk.Misc, board: Board, geometry: Geometry) -> None:
        super().__init__(parent, background=colours.CLUE_PAPER, highlightthickness=0)
        self.inks = dict(_INKS)
        self.struck: Collection[ClueNumber] = ()
        self._board = board
        self._geometry = geometry
        self._lines = geometry.rows if self._IS_ROW else geometry.columns
        self._numbers = geometry.row_numbers if self._IS_ROW else geometry.column_numbers
        self._drawn: dict[int, tuple[Clue, LineState, set[int], set[int]]] = {}

    def _point(self, along_lines: int, along_numbers: int) -> tuple[int, int]:
        return (along_numbers, along_lines) if self._IS_ROW else (along_lines, along_numbers)

    @abstractmethod
    def _clue_and_cells(self, line: int) -> tuple[Clue, list[Cell]]: ...

    def draw(self) -> None:
        width, height = self._point(self._lines.length, self._numbers.length)
        self.configure(width=width, height=height)
        self.delete("all")
        self._drawn.clear()
        if not self._geometry.is_tiny:
            draw_ruling(
                self, self._lines, self._numbers.length, self._geometry.line_width, not self._IS_ROW
            )
        for line in self._lines.visible:
            self.draw_line(line)

    def draw_line(self, line: int) -> None:
        if line not in self._lines.visible:
            return
        clue, cells = self._clue_and_cells(line)
        state, done = judge_line(cells, clue)
        places = range(len(clue) or 1) if self.struck else ()
        struck = {place for place in places if (self._IS_ROW, line, place) in self.struck}
        if self._drawn.get(line) == (clue, state, done, struck):
            return
        self._drawn[line] = clue, state, done, struck
        tag = f"line{line}"
        self.delete(tag)
        if state is LineState.IMPOSSIBLE:  # A frame as well as a colour, for the colour-blind.
            start = self._point(self._lines.edge(line) + 1, 1)
            end = self._point(self._lines.edge(line + 1) - 1, self._numbers.length - 2)
            paper, ink = colours.ERROR_PAPER, colours.ERROR
            self.create_rectangle(start, end, fill=paper, outline=ink, tags=tag)
        for slot, place in self._places(clue).items():
            x, y = self._point(self._lines.middle(line), self._numbers.middle(slot))
            y += self._stagger(line)
            label = "…" if place is None else str(clue[place] if clue else 0)
            is_dim = state is LineState.OPEN and (place in done or place in struck)
            ink, font = self.inks[LineState.SATISFIED if is_dim else state], self._font(label)
            self.create_text(x, y, text=label, font=font, fill=ink, tags=tag)
            if place in struck:
                half, width = -font[1] * 0.5, self._geometry.line_width
                ends = x - half, y + half, x + half, y - half
                self.create_line(ends, fill=colours.FADED_INK, width=width, tags=(tag, "strike"))

    def number_at(self, x: int, y: int) -> ClueNumber | None:
        along_lines, along_numbers = self._point(x, y)  # Swapping x and y twice undoes it.
        line, slot = self._lines.index_at(along_lines), self._numbers.index_at(along_numbers)
        if line not in self._lines.visible:
            return None
        place = self._places(self._clue_and_cells(line)[0]).get(slot)
        return None if place is None else ClueNumber(self._IS_ROW, line, place)

    def _font(self, label: str) -> Font:
        narrow = self._geometry.narrow_font
        return narrow if narrow and len(label) > 1 and not self._IS_ROW else self._geometry.font

    def _stagger(self, line: int) -> int:
        """Narrow columns stand higher and lower by turns, or 11 beside 17 would read as 1117."""
        if self._font("10") == self._geometry.font:  # Two digits fit without being made narrower.
            return 0
        down, up = self._numbers.slot // 4, self._numbers.slot // 2
        return down - up if line % 2 else down

    def _places(self, clue: Clue) -> dict[int, int | None]:
        """Which number is in each slot. They end next to the field. None is for "…": scroll on."""
        if self._geometry.is_tiny:
            return {}
        visible, start = self._numbers.visible, self._numbers.total - (len(clue) or 1)
        places: dict[int, int | None] = {slot: slot - start for slot in visible if slot >= start}
        if start < visible.start:
            places[visible.start] = None
        if visible.stop < self._numbers.total:
            places[visible.stop - 1] = None
        return places


class RowCluesView(_CluesView):
    _IS_ROW = True

    def _clue_and_cells(self, line: int) -> tuple[Clue, list[Cell]]:
        return self._board.puzzle.rows[line], self._board.row(line)


class ColumnCluesView(_CluesView):
    _IS_ROW = False

    def _clue_and_cells(self, line: int) -> tuple[Clue, list[Cell]]:
        return self._board.puzzle.columns[line], self._board.column(line)
