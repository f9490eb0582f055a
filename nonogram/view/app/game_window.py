"""The board's window with what only a game needs: run lengths, a cover, hints, more commands."""

import tkinter as tk
from collections.abc import Collection

from common.language import Language
from nonogram.model.app.line_state import run_length
from nonogram.model.board import Board
from nonogram.model.puzzle import Position
from nonogram.model.solver.steps import Line
from nonogram.view.app import colours, text
from nonogram.view.app.footer import FOOTER_HEIGHT
from nonogram.view.app.panel import Panel
from nonogram.view.app.window import BoardWindow


class GameWindow(BoardWindow):
    def __init__(
        self, root: tk.Tk, board: Board, title: str, status: str, language: Language
    ) -> None:
        super().__init__(root, board, title, status, language)
        self._board = board
        self.panel.add_note(" ")  # The place takes a second line here.
        # A second page of the panel, for the commands that are seldom needed.
        self.more = Panel(self, text.MORE_HEADING(language))
        self.more.add_gap()
        self.more.grid(self.panel.grid_info())
        self.show_more(False)
        self.cover = tk.Canvas(self, background=colours.CLUE_PAPER, highlightthickness=0)
        self.cover.bind("<Configure>", lambda _: self._draw_cover())
        self._cover_has_words = True

    def show_more(self, shown: bool) -> None:
        tk.Misc.lift(self.more if shown else self.panel)  # A canvas's own `lift` is for its items.
        self._filter.note_new_window()  # The second half of a double click must press nothing.

    def show_cover(self, shown: bool, with_words: bool = True) -> None:
        """It hides the clues too, since one can think about them without the field."""
        self.keep_clear = None if shown else self.sheet.field
        self._cover_has_words = with_words
        if shown:
            self.cover.place(x=self.panel.winfo_reqwidth(), y=0, relwidth=1, relheight=1)
            self.cover.place(width=-self.panel.winfo_reqwidth(), height=-self.px(FOOTER_HEIGHT))
            self._draw_cover()
        else:
            self.cover.place_forget()
            self._filter.note_new_window()
        self.point_at(None)

    def point_out(
        self, message: str, cells: Collection[Position] = (), line: Line | None = None
    ) -> None:
        """Mark some cells and a line, and say why. An empty message alone clears all that."""
        row = line.number if line and line.is_row else None
        column = line.number if line and not line.is_row else None
        if cells:
            self.reveal(max(cells))
            self.reveal(min(cells))
        elif line:
            self.reveal(line.position(0))
        self.sheet.mark(cells, row, column)
        self.footer.say(message)

    def _describe(self, position: Position) -> str:
        if self.cover.winfo_manager():
            return ""
        row, column = position
        across = run_length(self._board.row(row), column)
        down = run_length(self._board.column(column), row)
        return text.RUNS(self._language, row=row + 1, column=column + 1, across=across, down=down)

    def _draw_cover(self) -> None:
        cover, language = self.cover, self._language
        cover.delete("all")
        if not self._cover_has_words:
            return
        x, y = cover.winfo_width() / 2, cover.winfo_height() / 2
        heading, how = text.PAUSED(language), text.HOW_TO_GO_ON(language)
        cover.create_text(x, y, text=heading, anchor="s", font=self.font(34), fill=colours.INK)
        cover.create_text(x, y + self.px(20), text=how, font=self.font(14), fill=colours.FADED_INK)
