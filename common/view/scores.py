"""The two windows of a scoreboard: one asks for a name, and one lists the results."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk
from typing import Literal, NamedTuple

from common.language import Language, Phrase
from common.model.scores import Score
from common.view import text
from common.view.dialogs import Action, Dialog

_VISIBLE_ROWS, _FEWEST_ROWS, _NEAR_ROWS = 10, 4, 50
_WIDEST_COLUMN = 260


class Column(NamedTuple):
    """What a game's table shows after the place and the name."""

    heading: Phrase
    cell: Callable[[Score, Language], str]


TIME_COLUMN = Column(text.TIME, lambda score, _: text.clock(score.seconds))


class NameDialog(Dialog):
    """Hands the typed name to `on_save`, which either closes the dialog or calls `show_problem`."""

    def __init__(
        self,
        parent: tk.Misc,
        language: Language,
        heading: str,
        message: str,
        on_save: Callable[[str], object],
        on_close: Action | None,
        name: str,
    ) -> None:
        super().__init__(parent, heading, message, on_close)
        self.label(self.body, text.ASK_NAME(language)).pack(anchor="w", pady=self.px(6))
        self._entry = ttk.Entry(self.body, width=34, font=self.font(15))
        self._entry.pack(fill="x")
        self._entry.insert(0, name or text.DEFAULT_NAME(language))
        self._entry.selection_range(0, "end")
        self._problem = self.label(self.body, "", font=self.font(13))
        self._problem.configure(foreground="#b3261e")
        self._problem.pack(anchor="w", pady=(self.px(4), 0))
        self.add_button(text.SAVE(language), lambda: on_save(self._entry.get()))
        self.add_button(text.CANCEL(language), self.close)
        self.open(focus=self._entry)

    def show_problem(self, reason: str) -> None:
        self._problem.configure(text=reason)
        self._entry.focus_set()


class ScoresWindow(Dialog):
    """The ranking as a list with scrollbars. The row of `place`, counted from 1, is selected."""

    def __init__(
        self,
        parent: tk.Misc,
        language: Language,
        heading: str,
        columns: Sequence[Column],
        scores: Sequence[Score],
        place: int | None,
        message: str,
        on_close: Action | None,
        links: Sequence[tuple[str, Action]],  # Buttons that lead to other rankings.
    ) -> None:
        super().__init__(parent, heading, message, on_close)
        self._language = language
        self._columns = columns
        self._scores = scores
        self._filled: set[int] = set()
        self.table = self._make_table()
        self._fill_around(place or 1)
        self._add_scrollbars()
        if not scores:
            note = self.label(self.table, text.NO_SCORES(language))
            note.configure(padding=self.px(10))
            note.place(relx=0.5, rely=0.5, anchor="center")
        self.add_button(text.CLOSE(language), self.close)
        for label, action in links:
            self.add_button(label, partial(self.answer, action))
        self.open(focus=self.table)
        if scores:
            self.table.focus(str(place or 1))  # The arrow keys start from this row.
        if place:
            self.table.selection_set(str(place))
            self.table.yview(max(0, place - 1 - int(self.table.cget("height")) // 2))

    def _make_table(self) -> ttk.Treeview:
        """Every result gets a row, named by its place, but the rows are empty so far."""
        headings = [text.PLACE, text.NAME, *(column.heading for column in self._columns)]
        numbers = list(range(len(headings)))
        table = ttk.Treeview(
            self.body, columns=numbers, show="headings", height=_VISIBLE_ROWS, selectmode="browse"
        )
        for number, heading in enumerate(headings):
            is_name = number == 1
            side: Literal["w", "center"] = "w" if is_name else "center"
            least = self.px(200 if is_name else 44)
            table.heading(number, text=heading(self._language), anchor=side)
            table.column(number, width=least, minwidth=least, anchor=side, stretch=is_name)
            self._widen(table, number, [heading(self._language)])
        self._widen(table, 0, [str(len(self._scores))])
        # One loop inside Tk is many times faster than a call from Python for each row.
        places = tuple(range(len(self._scores), 0, -1))
        self.tk.call("foreach", "place", places, f"{table} insert {{}} 0 -id $place")
        return table

    def _fill_around(self, place: int) -> None:
        """Rows get their text as they come near the view, so a long ranking opens quickly."""
        near = range(max(1, place - _NEAR_ROWS), min(len(self._scores), place + _NEAR_ROWS) + 1)
        rows = [self._cells(each) for each in near if each not in self._filled]
        self._filled.update(near)
        for number, cells in enumerate(zip(*rows, strict=True)):
            self._widen(self.table, number, cells)
            for row, cell in zip(rows, cells, strict=True):
                # Cell by cell, because `values=` would mangle the backslashes in a name.
                self.table.set(row[0], number, cell)

    def _cells(self, place: int) -> list[str]:
        score = self._scores[place - 1]
        figures = [column.cell(score, self._language) for column in self._columns]
        return [str(place), score.name, *figures]

    def _widen(self, table: ttk.Treeview, number: int, cells: Sequence[str]) -> None:
        font = self.font(14, bold=True)
        longest = sorted(set(cells), key=len)[-_VISIBLE_ROWS:]  # Measuring text is slow.
        needed = max(self.text_width(cell, font) for cell in longest) + self.px(20)
        if needed > table.column(number, "minwidth"):
            # A column that needs more than its share makes the table scroll sideways.
            table.column(number, width=min(needed, self.px(_WIDEST_COLUMN)), minwidth=needed)

    def _shrink(self) -> bool:
        rows = int(self.table.cget("height"))
        if rows <= _FEWEST_ROWS:
            return super()._shrink()
        self.table.configure(height=rows - 1)
        return True

    def _add_scrollbars(self) -> None:
        down = ttk.Scrollbar(self.body, orient="vertical", command=self.table.yview)
        across = ttk.Scrollbar(self.body, orient="horizontal", command=self.table.xview)

        def follow(top: float, bottom: float) -> None:
            down.set(top, bottom)
            self._fill_around(round(float(top) * len(self._scores)) + 1)

        self.table.configure(yscrollcommand=follow, xscrollcommand=across.set)
        self.table.grid(row=0, column=0, sticky="nsew")
        down.grid(row=0, column=1, sticky="ns")
        across.grid(row=1, column=0, sticky="ew")
        self.body.columnconfigure(0, weight=1)
