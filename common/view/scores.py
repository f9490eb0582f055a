"""The two windows of a scoreboard: one asks for a name, and one lists the results."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import Literal, NamedTuple

from common.language import Language, Phrase
from common.model.scores import Score
from common.view import text
from common.view.dialogs import Action, Dialog

_VISIBLE_ROWS = 10
_WIDEST_COLUMN = 260


class Column(NamedTuple):
    """What a game's table shows after the place and the name."""

    heading: Phrase
    cell: Callable[[Score, Language], str]


TIME_COLUMN = Column(text.TIME, lambda score, _: text.clock(score.seconds))


class NameDialog(Dialog):
    """Hands the typed name to `on_save`, which either closes the dialog or calls `complain`."""

    def __init__(
        self,
        parent: tk.Misc,
        language: Language,
        heading: str,
        message: str,
        on_save: Callable[[str], object],
        on_close: Action | None = None,
    ) -> None:
        super().__init__(parent, heading, message, on_close)
        self.label(self.body, text.ASK_NAME(language)).pack(anchor="w", pady=self.px(6))
        self._entry = ttk.Entry(self.body, width=34, font=self.font(15))
        self._entry.pack(fill="x")
        self._entry.insert(0, text.DEFAULT_NAME(language))
        self._entry.selection_range(0, "end")
        self._complaint = self.label(self.body, "", font=self.font(13))
        self._complaint.configure(foreground="#b3261e")
        self._complaint.pack(anchor="w", pady=(self.px(4), 0))
        self.add_button(text.SAVE(language), lambda: on_save(self._entry.get()))
        self.add_button(text.CANCEL(language), self.close)
        self.open(focus=self._entry)

    def complain(self, reason: str) -> None:
        self._complaint.configure(text=reason)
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
        place: int | None = None,
        message: str = "",
        on_close: Action | None = None,
    ) -> None:
        super().__init__(parent, heading, message, on_close)
        headings = [text.PLACE, text.NAME, *(column.heading for column in columns)]
        rows = [
            [str(number), score.name, *(column.cell(score, language) for column in columns)]
            for number, score in enumerate(scores, start=1)
        ]
        self.table = self._make_table([phrase(language) for phrase in headings], rows)
        self._add_scrollbars()
        if not scores:
            note = self.label(self.table, text.NO_SCORES(language))
            note.configure(padding=self.px(10))
            note.place(relx=0.5, rely=0.5, anchor="center")
        self.add_button(text.CLOSE(language), self.close)
        self.open(focus=self.table)
        if scores:
            self.table.focus(str(place or 1))  # The arrow keys start from this row.
        if place:
            self.table.selection_set(str(place))
            self.table.yview(max(0, place - _VISIBLE_ROWS // 2))

    def _make_table(self, headings: list[str], rows: list[list[str]]) -> ttk.Treeview:
        numbers = list(range(len(headings)))
        table = ttk.Treeview(
            self.body, columns=numbers, show="headings", height=_VISIBLE_ROWS, selectmode="browse"
        )
        for number, heading in enumerate(headings):
            is_name = number == 1
            cells = {heading, *(row[number] for row in rows)}
            widest = max(self.text_width(cell, self.font(14, bold=True)) for cell in cells)
            needed = max(widest + self.px(20), self.px(200 if is_name else 44))
            side: Literal["w", "center"] = "w" if is_name else "center"
            table.heading(number, text=heading, anchor=side)
            # A column that needs more than its share makes the table scroll sideways.
            width = min(needed, self.px(_WIDEST_COLUMN))
            table.column(number, width=width, minwidth=needed, anchor=side, stretch=is_name)
        for row in rows:
            table.insert("", "end", iid=row[0])
            # Cell by cell, because `values=` would mangle the backslashes in a name.
            for number, cell in enumerate(row):
                table.set(row[0], number, cell)
        return table

    def _add_scrollbars(self) -> None:
        down = ttk.Scrollbar(self.body, orient="vertical", command=self.table.yview)
        across = ttk.Scrollbar(self.body, orient="horizontal", command=self.table.xview)
        self.table.configure(yscrollcommand=down.set, xscrollcommand=across.set)
        self.table.grid(row=0, column=0, sticky="nsew")
        down.grid(row=0, column=1, sticky="ns")
        across.grid(row=1, column=0, sticky="ew")
        self.body.columnconfigure(0, weight=1)
