"""Draw with the mouse or the keyboard. Unlike a drag in the game, a stroke may bend."""

import tkinter as tk
from collections.abc import Callable

from common.controller.keyboard import Keyboard
from common.controller.mouse import bind_right_click
from nonogram.controller.app.edge_scrolling import EdgeScrolling
from nonogram.controller.app.navigation import Navigation
from nonogram.model.board import Cell, Click
from nonogram.model.making.drawing import Drawing, cells_between
from nonogram.model.puzzle import Position
from nonogram.view.editor.window import EditorWindow


class Pencil:
    def __init__(
        self,
        window: EditorWindow,
        drawing: Drawing,
        keyboard: Keyboard,
        on_change: Callable[[], object],
    ) -> None:
        self._window = window
        self._drawing = drawing
        self._on_change = on_change
        self._geometry = window.sheet.geometry
        self._navigation = Navigation(window, keyboard)
        self._edge_scrolling = EdgeScrolling(window, self._draw_to)
        self._colour = Cell.BLACK
        self._last: Position | None = None  # None while the pencil is lifted.
        field = window.sheet.field
        field.bind("<Button-1>", lambda event: self._press(event, erase=False))
        bind_right_click(field, lambda event: self._press(event, erase=True))
        field.bind("<ButtonRelease>", self._release)
        keyboard.bind("space", self._toggle_cursor)

    def lift(self) -> None:
        self._last = None
        self._drawing.end_stroke()
        # The grid may have shrunk from under the cursor.
        row, column = self._navigation.cursor
        height, width = self._drawing.puzzle.height, self._drawing.puzzle.width
        if row >= height or column >= width:
            self._navigation.follow_mouse(Position(min(row, height - 1), min(column, width - 1)))

    def _press(self, event: tk.Event, erase: bool) -> None:
        if position := self._geometry.position_at(event.x, event.y):
            self._navigation.follow_mouse(position)
            self._begin_stroke(position, erase)

    def _begin_stroke(self, position: Position, erase: bool) -> None:
        self._colour = Cell.WHITE if erase else Click.LEFT.applied_to(self._drawing[position])
        self._last = position
        self._draw_to(position)

    def _release(self, event: tk.Event) -> None:
        if self._last is not None:
            self._edge_scrolling.follow(event)
            self._finish_stroke()

    def _toggle_cursor(self) -> None:
        self._navigation.move_cursor(0, 0)
        self._begin_stroke(self._navigation.cursor, erase=False)
        self._finish_stroke()

    def _finish_stroke(self) -> None:
        self.lift()
        self._window.redraw()  # Not before, or the field could move in mid-stroke.

    def _draw_to(self, position: Position) -> bool:
        if self._last is None:
            return False
        path, self._last = cells_between(self._last, position), position
        if cells := [cell for cell in path if self._drawing[cell] is not self._colour]:
            self._drawing.change(dict.fromkeys(cells, self._colour))
            self._window.sheet.draw_cells(cells)
            self._on_change()
        self._window.reveal(position)
        return True
