"""The plain lab's controller, the same for all three tasks."""

import tkinter as tk
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from cannon.view import plain_text as text
from cannon.view.plain import GameWindow, Scene
from common.controller.held_keys import HeldKeys
from common.controller.scoreboard import Scoreboard
from common.controller.timer import Timer
from common.language import Language
from common.model.arcade import STEPS_PER_SECOND, ArcadeModel
from common.model.scores import Ranking
from common.view.arcade_text import HIGH_SCORES, Wording
from common.view.dialogs import MessageDialog
from common.view.results import outcome_of
from common.view.scores import Column
from common.view.window import open_windows

_Game = TypeVar("_Game", bound=ArcadeModel[Any])


@dataclass
class Task(Generic[_Game]):
    """All that differs between the tasks."""

    name: str  # Of the file that keeps the best ten.
    wording: Wording
    new_game: Callable[[Random], _Game]
    new_scene: Callable[[GameWindow, _Game], Scene]
    ranking: Ranking
    columns: Sequence[Column]
    on_arrows: Callable[[_Game, int], object]  # -1 is left, 1 is right, and 0 is neither.
    on_space: Callable[[_Game], object] = lambda game: None


class Controller(Generic[_Game]):
    def __init__(self, root: tk.Tk, task: Task[_Game], language: Language) -> None:
        self._task = task
        self._language = language
        heading = HIGH_SCORES(language)
        self._scoreboard = Scoreboard(task.name, heading, task.ranking, task.columns, language)
        self._window = window = GameWindow(root, task.wording.title, language)
        # The timer's thread only counts ticks. It calls these two on Tk's own thread.
        self._timer = Timer(window, STEPS_PER_SECOND, self._step, lambda: self._scene.draw())
        # An arrow acts for as long as it is held, so it is looked at in every step.
        self._keys = HeldKeys()
        self._keys.watch(window)
        window.bind("<space>", lambda _: task.on_space(self._game))
        window.bind("<F2>", lambda _: self._show_best())
        window.bind("<Return>", lambda _: self._play_again())
        window.protocol("WM_DELETE_WINDOW", root.quit)
        self._new_game()
        window.show()

    def _new_game(self) -> None:
        self._game = self._task.new_game(Random())
        self._scene = self._task.new_scene(self._window, self._game)
        self._window.show_keys(*self._task.wording.controls, text.BEST_TEN)
        self._timer.start()

    def _step(self) -> None:
        self._task.on_arrows(self._game, self._keys.direction)
        self._keys.end_step()
        self._game.step()
        if self._game.seconds_since_ending >= 1:  # The player has had time to see what happened.
            self._finish()

    def _finish(self) -> None:
        task, window, language = self._task, self._window, self._language
        self._timer.stop()
        window.show_keys(text.PLAY_AGAIN, text.BEST_TEN)
        heading, summary = outcome_of(self._game, task.wording, task.columns, language)
        if score := self._game.result():
            self._scoreboard.offer(window, score, heading, summary)
        else:
            MessageDialog(window, language, heading, summary)

    def _play_again(self) -> None:
        if self._game.ending is not None and not self._timer.running:
            self._new_game()

    def _show_best(self) -> None:
        """A game that is running waits until the list is closed."""
        if open_windows(self._window):  # The key was pressed twice before the list appeared.
            return
        go_on = self._timer.start if self._timer.running else None
        self._timer.stop()
        self._scoreboard.show(self._window, on_done=go_on)
