"""Moves the player from window to window."""

import tkinter as tk
from random import Random

from duckdefense.controller.hunt import Hunt
from duckdefense.view.columns import COLUMNS
from duckdefense.view.field import FieldWindow
from duckdefense.view.menu import ChoiceWindow, MenuWindow

from common.controller.keyboard import Keyboard
from common.controller.scoreboard import Scoreboard
from common.language import Language
from duckdefense.model.game import Game
from duckdefense.model.levels import LEVELS, RANKING


class App:
    def __init__(self, root):
        self._scores = Scoreboard("sunset", "Лучшие стрелки", RANKING, COLUMNS, Language.RU)
        actions = {"На охоту!": self._choose, "Лучшие стрелки": self._records, "Домой": root.quit}
        self._menu = MenuWindow(root, actions)
        self._menu.protocol("WM_DELETE_WINDOW", root.quit)
        Keyboard(root, everywhere=True).bind("ctrl+shift+q", self._home)
        self._home()

    def _close_others(self):
        for child in self._menu.winfo_children():
            if isinstance(child, tk.Toplevel):
                child.destroy()

    def _home(self):
        self._close_others()
        self._menu.show()

    def _choose(self):
        self._close_others()
        window = ChoiceWindow(self._menu, list(LEVELS), self._play)
        window.protocol("WM_DELETE_WINDOW", self._home)
        window.show()

    def _play(self, title):
        self._close_others()
        self._menu.withdraw()
        game = Game(LEVELS[title], Random())
        window = FieldWindow(self._menu)
        window.protocol("WM_DELETE_WINDOW", self._home)
        Hunt(game, window, lambda: self._finish(game, window))

    def _finish(self, game, window):
        message = f"Ваш счёт: {game.points}."
        self._scores.offer(window, game.result(), "Утки победили", message, on_done=self._home)

    def _records(self):
        self._scores.show(self._menu, on_done=self._home)
