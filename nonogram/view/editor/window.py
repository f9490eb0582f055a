"""The editor's window: the game's, with a verdict, and with room for clues that change."""

import tkinter as tk
from collections.abc import Callable
from itertools import product

from common.language import Language
from common.view.controls.buttons import rounded_box
from nonogram.model.app.line_state import LineState
from nonogram.model.making.drawing import Drawing
from nonogram.model.making.fairness import Fairness, Judgement
from nonogram.model.puzzle import Position, Puzzle
from nonogram.view.app import colours
from nonogram.view.app.geometry import Geometry
from nonogram.view.app.sizing import Sizing
from nonogram.view.app.window import BoardWindow
from nonogram.view.editor import text

_FEWEST_NUMBERS, _SPARE_NUMBERS = 5, 2
_HEADING_WIDTH = 180
_BADGES = {  # The paper and the ink.
    Fairness.BLANK: (colours.PANEL, colours.PANEL_FADED),
    Fairness.CHECKING: (colours.PANEL, colours.PANEL_FADED),
    Fairness.FAIR: (colours.SOLVED, colours.WHITE),
    Fairness.STUCK: (colours.MARK, colours.INK),
    Fairness.HARD: (colours.MARK, colours.INK),
    Fairness.AMBIGUOUS: (colours.ERROR, colours.WHITE),
}


class EditorWindow(BoardWindow):
    _CONTROLS = text.CONTROLS

    def __init__(self, root: tk.Tk, drawing: Drawing, language: Language) -> None:
        self._drawing = drawing
        self._unsettled: frozenset[Position] = frozenset()
        self._is_zoomed = False
        super().__init__(root, drawing, text.EDITOR(language), "", language)
        self.keep_clear = None
        self._heading, self._title = self.panel.find_all()[0], ""
        self.sheet.field.configure(cursor="pencil")
        for clues in (self.sheet.row_clues, self.sheet.column_clues):
            clues.inks[LineState.SATISFIED] = colours.INK  # Here every line meets its clue.
        self._add_verdict()
        self._lay_out(keep_zoom=False)

    def show_name(self, name: str, is_unsaved: bool) -> None:
        language = self._language
        self.title(f"{'*' if is_unsaved else ''}{name} — {text.EDITOR(language)}")
        name = self.shorten(name, self.font(12), self.px(500))
        self.footer.remark(f"{name}   ·   {text.UNSAVED(language)}" if is_unsaved else name)

    def show_title(self, title: str) -> None:
        """The puzzle's title heads the panel, on one line."""
        if title != self._title:
            self._title = title
            words = title or text.EDITOR(self._language)
            words = self.shorten(words, self.font(18, bold=True), self.px(_HEADING_WIDTH))
            self.panel.itemconfigure(self._heading, text=words)

    def show_judgement(self, judgement: Judgement) -> None:
        fairness, language = judgement.fairness, self._language
        paper, ink = _BADGES[fairness]
        details = text.UNSETTLED if judgement.unsettled else text.DETAILS.get(fairness)
        edge = colours.PANEL_BUTTON if paper == colours.PANEL else paper
        self.panel.itemconfigure(self._badge, fill=paper, outline=edge)
        self.panel.itemconfigure(self._verdict, text=text.VERDICTS[fairness](language), fill=ink)
        words = details(language, count=len(judgement.unsettled)) if details else ""
        self.panel.itemconfigure(self._details, text=words)
        if judgement.unsettled != self._unsettled:
            self._unsettled = judgement.unsettled
            self._draw_unsettled()

    def redraw(self) -> None:
        """The sheet is laid out anew if the size has changed or a clue has outgrown its panel."""
        shown, needed = self.sheet.geometry, Geometry(self._drawing.puzzle)
        wider = needed.row_numbers.total > shown.row_numbers.total
        if (shown.rows.total, shown.columns.total) != (needed.rows.total, needed.columns.total):
            self._lay_out(keep_zoom=False)
        elif wider or needed.column_numbers.total > shown.column_numbers.total:
            self._lay_out(keep_zoom=self._is_zoomed)
        else:
            self.draw()

    def _resize(self, change: Callable[[], object]) -> None:
        self._is_zoomed = True
        super()._resize(change)

    def draw(self) -> None:
        super().draw()
        self._draw_unsettled()

    def _lay_out(self, keep_zoom: bool) -> None:
        """The clue panels get spare room, so that the field seldom moves under the pencil."""
        puzzle, geometry = self._drawing.puzzle, self.sheet.geometry
        needed = Geometry(puzzle)
        geometry.rows.total, geometry.columns.total = puzzle.height, puzzle.width
        geometry.row_numbers.total = _with_spare(needed.row_numbers.total, puzzle.width)
        geometry.column_numbers.total = _with_spare(needed.column_numbers.total, puzzle.height)
        if keep_zoom:
            self._sizing.zoom(0)
        else:
            self._is_zoomed = False
            # A black picture has the widest numbers that this one may come to have.
            black = Puzzle(((puzzle.width,),) * puzzle.height, ((puzzle.height,),) * puzzle.width)
            self._sizing = Sizing(self, black, geometry, self._sheet_room)
            self._sizing.fit_legibly()
        self.panel.itemconfigure(self._time, text=f"{puzzle.width}×{puzzle.height}")
        self.draw()
        if self.winfo_viewable():
            self.keep_on_screen()

    def _add_verdict(self) -> None:
        panel, px = self.panel, self.px
        left, top, right, bottom = box = panel.add_space(px(28))
        self._badge = rounded_box(panel, box, px(8), colours.PANEL)
        middle = (left + right) / 2, (top + bottom) / 2
        self._verdict = panel.create_text(middle, font=self.font(14, bold=True))
        self._details = panel.add_text("\n\n", 12, faded=True)

    def _draw_unsettled(self) -> None:
        field, geometry = self.sheet.field, self.sheet.geometry
        field.delete("unsettled")
        inset = round(geometry.columns.slot * 0.37)
        for cell in product(geometry.rows.visible, geometry.columns.visible):
            if cell in self._unsettled:
                box = geometry.box(Position(*cell), inset)
                field.create_oval(box, fill=colours.MARK, outline="", tags="unsettled")


def _with_spare(numbers: int, cells: int) -> int:
    most_possible = (cells + 1) // 2
    return min(most_possible, max(_FEWEST_NUMBERS, numbers + _SPARE_NUMBERS))
