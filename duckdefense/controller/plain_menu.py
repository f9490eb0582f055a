"""The way through the windows: menu, difficulty, board, name, ranking, and the menu again."""

import tkinter as tk
from random import Random

from common.controller.keyboard import Keyboard
from common.controller.scoreboard import Scoreboard
from common.language import Language
from common.view.arcade_text import HIGH_SCORES
from common.view.levels import LevelDialog
from common.view.results import outcome_of
from duckdefense.controller.plain_play import Play
from duckdefense.model.game import Game
from duckdefense.model.levels import LEVELS, RANKING
from duckdefense.view import text
from duckdefense.view.plain_board import BoardWindow
from duckdefense.view.plain_menu import MenuWindow
from duckdefense.view.ranking import COLUMNS


class Menu:
    def __init__(self, root: tk.Tk, language: Language) -> None:
        self._language = language
        heading = HIGH_SCORES(language)
        self._scoreboard = Scoreboard("duckdefense", heading, RANKING, COLUMNS, language)
        self._window = window = MenuWindow(root, language)
        window.canvas.tag_bind("new", "<Button-1>", lambda _: self._ask_level())
        window.canvas.tag_bind("scores", "<Button-1>", lambda _: self._show_scores())
        window.canvas.tag_bind("exit", "<Button-1>", lambda _: root.quit())
        window.bind("<Return>", lambda _: self._ask_level())
        window.protocol("WM_DELETE_WINDOW", root.quit)
        # Tk's own "<Control-Shift-Q>" is not heard with Caps Lock or on the Russian layout.
        Keyboard(root, everywhere=True).bind("ctrl+shift+q", self.show)

    def show(self) -> None:
        """Leave only the menu. The other windows are its children. A timer stops with its board."""
        for child in self._window.winfo_children():
            if isinstance(child, tk.Toplevel):
                child.destroy()
        self._window.show()

    def _show_scores(self) -> None:
        self._window.withdraw()
        self._scoreboard.show(self._window, on_done=self.show)

    def _ask_level(self) -> None:
        language = self._language
        levels = [(text.LEVEL_NAMES[n](language), text.LEVEL_NOTES[n](language)) for n in LEVELS]
        self._window.withdraw()
        LevelDialog(
            self._window, language, levels, chosen=1, on_choice=self._play, on_close=self.show
        )

    def _play(self, chosen: int) -> None:
        game = Game(list(LEVELS.values())[chosen], Random())
        board = BoardWindow(self._window, game, self._language)
        Play(game, board, on_end=lambda: self._ask_name(game, board))
        board.protocol("WM_DELETE_WINDOW", self.show)
        board.show()

    def _ask_name(self, game: Game, board: BoardWindow) -> None:
        heading, summary = outcome_of(game, text.WORDING, COLUMNS, self._language)
        self._scoreboard.offer(board, game.result(), heading, summary, on_done=self.show)
