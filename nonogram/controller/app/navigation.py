"""Getting around a board: the pointer, the keyboard's cursor, scrolling and zoom."""

import tkinter as tk
from functools import partial

from common.controller.keyboard import Keyboard
from common.controller.mouse import bind_wheel
from nonogram.controller.app.touchpad import bind_touchpad
from nonogram.model.puzzle import Position
from nonogram.view.app.geometry import Axis
from nonogram.view.app.window import BoardWindow

_ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_CELLS_PER_NOTCH = 3


class Navigation:
    def __init__(self, window: BoardWindow, keyboard: Keyboard) -> None:
        self.cursor = Position(0, 0)
        self._window = window
        self._geometry = geometry = window.sheet.geometry
        for key, (down, right) in _ARROWS.items():
            keyboard.bind(key, partial(self.move_cursor, down, right))
        keyboard.bind("f", window.toggle_whole_board)
        sheet = window.sheet
        sheet.overview.bind("<Button-1>", self._jump)
        sheet.overview.bind("<B1-Motion>", self._jump)
        sheet.field.bind("<Motion>", self._hover)
        sheet.field.bind("<Enter>", self._hover)  # On X11 a click, too, leaves and enters.
        sheet.field.bind("<Leave>", lambda _: window.point_at(None))
        self._bind_wheel(sheet.field, geometry.rows, geometry.columns)
        self._bind_wheel(sheet.row_clues, geometry.rows, geometry.row_numbers)
        self._bind_wheel(sheet.column_clues, geometry.column_numbers, geometry.columns)
        self.move_cursor(0, 0)

    def move_cursor(self, down: int, right: int) -> None:
        row = max(0, min(self.cursor.row + down, self._geometry.rows.total - 1))
        column = max(0, min(self.cursor.column + right, self._geometry.columns.total - 1))
        self.cursor = Position(row, column)
        self._window.reveal(self.cursor)
        self._window.sheet.show_cursor(self.cursor)
        self._window.point_at(self.cursor)

    def follow_mouse(self, position: Position) -> None:
        """The cursor waits, hidden, where the mouse last clicked."""
        self.cursor = position
        self._window.sheet.show_cursor(None)

    def _hover(self, event: tk.Event) -> None:
        self._window.point_at(self._geometry.position_at(event.x, event.y))

    def _jump(self, event: tk.Event) -> None:
        self._window.centre_on(self._window.sheet.overview.position_at(event.x, event.y))

    def _bind_wheel(self, canvas: tk.Canvas, down: Axis, across: Axis) -> None:
        bind_wheel(canvas, partial(self._scroll, down))
        bind_wheel(canvas, partial(self._scroll, across), "Shift")
        bind_wheel(canvas, lambda turn: self._window.zoom(-turn), "Control")
        # A touchpad zooms as the wheel does, but scrolls finer, and both ways at once.
        slide = partial(self._slide, down, across)
        bind_touchpad(canvas, slide, lambda: (down.slot, across.slot))
        bind_touchpad(canvas, lambda rows, columns: slide(0, rows + columns), modifier="Shift")

    def _slide(self, down: Axis, across: Axis, rows: int, columns: int) -> None:
        self._window.scroll(down, rows)
        self._window.scroll(across, columns)
        self._follow_scroll()

    def _scroll(self, axis: Axis, turn: int) -> None:
        # Never more than can be seen, or some cells or numbers would be skipped.
        self._window.scroll(axis, turn * max(1, min(_CELLS_PER_NOTCH, axis.shown - 2)))
        self._follow_scroll()

    def _follow_scroll(self) -> None:
        field = self._window.sheet.field
        x, y = field.winfo_pointerxy()  # Another cell has moved under the pointer.
        x, y = x - field.winfo_rootx(), y - field.winfo_rooty()
        self._window.point_at(self._geometry.position_at(x, y))
