"""The keys, the timer and the end of the game."""

from cannon.model.bubbles.game import RANKING
from common.controller.held_keys import HeldKeys
from common.controller.scoreboard import Scoreboard
from common.controller.timer import Timer
from common.language import Language
from common.model.arcade import STEPS_PER_SECOND
from common.view.dialogs import MessageDialog
from common.view.results import POINTS_COLUMN


class Play:
    def __init__(self, game, screen):
        self._game = game
        self._screen = screen
        self._board = Scoreboard("soap", "Рекорды", RANKING, [POINTS_COLUMN], Language.RU)
        self._keys = HeldKeys()
        self._keys.watch(screen)
        screen.bind("<space>", lambda event: game.blow())
        screen.bind("<F2>", self._show_records)
        self._timer = Timer(screen, STEPS_PER_SECOND, step=self._step, draw=self._draw)
        self._timer.start()

    def _draw(self):
        self._screen.draw(self._game)

    def _step(self):
        self._game.tube.tilt(self._keys.direction)
        self._keys.end_step()
        self._game.step()
        if self._game.ending is not None:
            self._finish()

    def _finish(self):
        self._timer.stop()
        self._draw()
        score = self._game.result()
        if score is None:
            MessageDialog(self._screen, Language.RU, "Увы", "Пузыри коснулись пола.")
        else:
            self._board.offer(self._screen, score, "Ура!", f"Поле чистое. Счёт: {score.points}.")

    def _show_records(self, event):
        resume = self._timer.start if self._timer.running else None
        self._timer.stop()
        self._board.show(self._screen, on_done=resume)
