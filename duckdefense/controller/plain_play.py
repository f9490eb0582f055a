"""One game: a click is a shot, and each tick of the timer is a step."""

import tkinter as tk
from collections.abc import Callable

from common.controller.timer import Timer
from common.model.arcade import STEPS_PER_SECOND
from duckdefense.model.game import Game
from duckdefense.view.plain_board import BoardWindow


class Play:
    def __init__(self, game: Game, board: BoardWindow, on_end: Callable[[], object]) -> None:
        self._game = game
        self._board = board
        self._on_end = on_end
        board.canvas.bind("<Button-1>", self._click)
        # The timer's thread only counts ticks. It calls these two on Tk's own thread.
        self._timer = Timer(board, STEPS_PER_SECOND, step=self._step, draw=board.draw)
        self._timer.start()

    def _click(self, event: tk.Event) -> None:
        self._game.shoot(self._board.point_at(event.x, event.y))

    def _step(self) -> None:
        self._game.step()
        # A second's wait, so that a player who is still shooting does not click on a dialog.
        if self._game.seconds_since_ending >= 1:
            self._timer.stop()
            self._on_end()
