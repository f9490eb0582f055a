"""Keys, the timer and the table of results."""

from cannon.model.cannon.game import RANKING, Ending
from common.controller.held_keys import HeldKeys
from common.controller.scoreboard import Scoreboard
from common.controller.timer import Timer
from common.language import Language
from common.model.arcade import STEPS_PER_SECOND
from common.view.results import POINTS_COLUMN
from common.view.scores import TIME_COLUMN

REASONS = {
    Ending.BOARDED: "Парашютист сел на пушку.",
    Ending.BLOWN_UP: "Трое десантников взорвали пушку.",
}


class Play:
    def __init__(self, game, window):
        self._game = game
        self._window = window
        self._keys = HeldKeys()
        self._keys.watch(window)
        self._timer = Timer(window, STEPS_PER_SECOND, step=self._step, draw=self._draw)
        window.bind("<space>", lambda event: game.fire())
        window.bind("<F2>", self._show_records)
        columns = [TIME_COLUMN, POINTS_COLUMN]
        self._records = Scoreboard("flak", "Рекорды", RANKING, columns, Language.RU)

    def begin(self):
        self._timer.start()
        self._window.show()

    def _show_records(self, event):
        resume = self._timer.start if self._timer.running else None
        self._timer.stop()
        self._records.show(self._window, on_done=resume)

    def _draw(self):
        self._window.draw(self._game)

    def _step(self):
        self._game.steer(self._keys.direction)
        self._keys.end_step()
        self._game.step()
        if self._game.ending is not None:
            self._timer.stop()
            self._draw()
            reason = REASONS[self._game.ending]
            self._records.offer(self._window, self._game.result(), "Бой окончен", reason)
