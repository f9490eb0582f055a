"""The board's window: the panel, the sheet with its scrollbars, and the footer."""

import tkinter as tk
from collections.abc import Callable, Collection, Sequence
from typing import Literal

from common.language import Language
from common.view.controls.buttons import rounded_box
from common.view.text import clock
from common.view.window import Window
from nonogram.model.board import Board
from nonogram.model.puzzle import Position
from nonogram.view.app import colours, text
from nonogram.view.app.footer import FOOTER_HEIGHT, Footer
from nonogram.view.app.geometry import Axis, Geometry
from nonogram.view.app.panel import PANEL_WIDTH, Panel
from nonogram.view.app.scrollbar import AxisScrollbar
from nonogram.view.app.sheet import Sheet
from nonogram.view.app.sizing import Sizing
from nonogram.view.text import NAME

_MARGIN, _SCROLLBAR = 12, 14


class BoardWindow(Window):
    _CONTROLS = text.CONTROLS

    def __init__(
        self, root: tk.Tk, board: Board, title: str, status: str, language: Language
    ) -> None:
        super().__init__(root, f"{title} — {NAME(language)}")
        self.configure(background=colours.PAPER)
        self._language = language
        self.panel = Panel(self, title)
        self._time = self.panel.add_text(clock(0), 30)
        self._place = self.panel.add_text(" ", 12, faded=True)
        self._place_words = ""
        self.footer = Footer(self, self._CONTROLS(language), status)
        geometry = Geometry(board.puzzle)
        self.sheet = Sheet(self, board, geometry)
        self.keep_clear = self.sheet.field  # Victory must not hide the picture.

        self.sheet.grid(row=0, column=1, padx=self.px(_MARGIN), pady=self.px(_MARGIN))
        if self.panel.is_tight:  # The panel needs the whole height, so the footer is beside it.
            self.panel.grid(row=0, column=0, rowspan=2, sticky="ns")
            self.footer.grid(row=1, column=1, sticky="ew")
        else:
            self.panel.grid(row=0, column=0, sticky="ns")
            self.footer.grid(row=1, column=0, columnspan=2, sticky="ew")
        self.rowconfigure(0, weight=1)
        self.columnconfigure(1, weight=1)
        self._scrollbars = [
            self._add_scrollbar(geometry.column_numbers, row=0, column=2),
            self._add_scrollbar(geometry.rows, row=1, column=2),
            self._add_scrollbar(geometry.row_numbers, row=2, column=0),
            self._add_scrollbar(geometry.columns, row=2, column=1),
        ]

        width, height = self.room()
        around = self.px(2 * _MARGIN + _SCROLLBAR)
        width, height = width - self.px(PANEL_WIDTH), height - self.px(FOOTER_HEIGHT)
        self._sheet_room = width - around, height - around
        self._sizing = Sizing(self, board.puzzle, geometry, self._sheet_room)
        self._sizing.fit()
        self._cell_before_whole: int | None = None
        self._pointed: Position | None = None
        self._last_pointed = Position(0, 0)
        self.draw()

    def draw(self) -> None:
        self.sheet.draw()
        for scrollbar in self._scrollbars:
            scrollbar.draw()

    def show_time(self, seconds: float) -> None:
        self.panel.itemconfigure(self._time, text=clock(seconds))

    def draw_cells(self, positions: Collection[Position]) -> None:
        self.sheet.draw_cells(positions)
        self.point_at(self._pointed)  # What is said of that cell may have changed.

    def point_at(self, position: Position | None) -> None:
        self._pointed, self._last_pointed = position, position or self._last_pointed
        place = self._describe(position) if position else ""
        if place != self._place_words:  # Tk would repaint it even if it were the same.
            self._place_words = place
            self.panel.itemconfigure(self._place, text=place)
        self.sheet.highlight(position)

    def _describe(self, position: Position) -> str:
        return text.PLACE(self._language, row=position.row + 1, column=position.column + 1)

    def count_stroke(self, cells: Sequence[Position]) -> None:
        """Write a drag's length beside its end, where the player is looking."""
        field, geometry = self.sheet.field, self.sheet.geometry
        field.delete("count")
        if len(cells) < 2:
            return
        left, top, right, bottom = geometry.box(cells[-1])
        width, height, gap = self.px(16 + 9 * len(str(len(cells)))), self.px(22), self.px(4)
        # Above and to the left, where the mouse's arrow does not hide it, if there is room.
        x = left - gap - width if left > gap + width else right + gap
        y = top - gap - height if top > gap + height else bottom + gap
        x = min(x, geometry.columns.length - width)
        y = min(y, geometry.rows.length - height)
        rounded_box(field, (x, y, x + width, y + height), self.px(6), colours.ACCENT, "count")
        middle, font = (x + width / 2, y + height / 2), self.font(14, bold=True)
        field.create_text(middle, text=len(cells), font=font, fill=colours.WHITE, tags="count")

    def zoom(self, steps: int) -> None:
        self._resize(lambda: self._sizing.zoom(steps))

    def toggle_whole_board(self) -> None:
        """Show all of the board, or if it all shows already, go back to the zoom before that."""
        geometry, before = self.sheet.geometry, self._cell_before_whole
        if geometry.shows_all and before:
            self._cell_before_whole = None
            self._resize(lambda: self._sizing.zoom_to(before))
        else:
            self._cell_before_whole = None if geometry.shows_all else geometry.columns.slot
            self._resize(self._sizing.fit_whole)

    def _resize(self, change: Callable[[], object]) -> None:
        """The cell that was last pointed at, or else the middle one, keeps its part of the view."""
        geometry = self.sheet.geometry
        axes = geometry.rows, geometry.columns
        anchor = self._last_pointed
        if not geometry.shows(anchor):
            anchor = Position(*(axis.first + axis.shown // 2 for axis in axes))
        shares = [(at - axis.first) / axis.shown for axis, at in zip(axes, anchor, strict=True)]
        change()
        for axis, at, share in zip(axes, anchor, shares, strict=True):
            axis.scroll_to(at - int(share * axis.shown))
        self.draw()
        self.keep_on_screen()

    def centre_on(self, position: Position) -> None:
        rows, columns = self.sheet.geometry.rows, self.sheet.geometry.columns
        before = rows.first, columns.first
        rows.scroll_to(position.row - rows.shown // 2)
        columns.scroll_to(position.column - columns.shown // 2)
        if (rows.first, columns.first) != before:
            self.draw()

    def scroll(self, axis: Axis, steps: int) -> None:
        before = axis.first
        axis.scroll_to(axis.first + steps)
        if axis.first != before:
            self.draw()

    def reveal(self, position: Position) -> None:
        """Scroll just far enough to show the cell."""
        geometry = self.sheet.geometry
        for axis, index in zip((geometry.rows, geometry.columns), position, strict=True):
            self.scroll(axis, index - axis.nearest_visible(index))

    def _add_scrollbar(self, axis: Axis, row: int, column: int) -> AxisScrollbar:
        orient: Literal["vertical", "horizontal"] = "vertical" if column == 2 else "horizontal"
        scrollbar = AxisScrollbar(self.sheet, axis, orient, self.px(_SCROLLBAR), self.draw)
        scrollbar.grid(row=row, column=column, sticky="nsew")
        return scrollbar
