"""One game: the mouse and the timer."""

from duckdefense.view.field import ZOOM

from common.controller.timer import Timer
from common.model.arcade import STEPS_PER_SECOND
from common.model.geometry import Vector

PAUSE_AT_END = 2


class Hunt:
    def __init__(self, game, window, finished):
        self._game = game
        self._finished = finished
        window.sky.bind("<Button-1>", lambda e: game.shoot(Vector(e.x / ZOOM, e.y / ZOOM)))
        self._timer = Timer(
            window, STEPS_PER_SECOND, step=self._tick, draw=lambda: window.redraw(game)
        )
        self._timer.start()
        window.show()

    def _tick(self):
        self._game.step()
        if self._game.ending and self._game.seconds_since_ending >= PAUSE_AT_END:
            self._timer.stop()
            self._finished()
