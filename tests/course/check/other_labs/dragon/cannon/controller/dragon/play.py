"""Keys, the timer and the end of the game."""

from cannon.view.dragon.columns import COLUMNS

from cannon.model.dragon.ranking import RANKING
from common.controller.held_keys import HeldKeys
from common.controller.scoreboard import Scoreboard
from common.controller.timer import Timer
from common.language import Language
from common.model.arcade import STEPS_PER_SECOND
from common.view.dialogs import MessageDialog


class Play:
    def __init__(self, game, scene):
        self._game, self._scene = game, scene
        self._keys = HeldKeys()
        self._keys.watch(scene)
        self._timer = Timer(scene, STEPS_PER_SECOND, step=self._step, draw=scene.draw)
        self._records = Scoreboard("zmey", "Доска почёта", RANKING, COLUMNS, Language.RU)
        scene.bind("<F2>", self._show_records)

    def begin(self):
        self._scene.show()
        self._timer.start()

    def _step(self):
        self._game.run(self._keys.direction)
        self._keys.end_step()
        self._game.step()
        if self._game.ending is not None:
            self._finish()

    def _finish(self):
        self._timer.stop()
        self._scene.draw()
        score = self._game.result()
        if score is None:
            MessageDialog(self._scene, Language.RU, "Беда", "Город сгорел.")
        else:
            self._records.offer(self._scene, score, "Слава!", "Змей повержен.")

    def _show_records(self, _event):
        resume = self._timer.start if self._timer.running else None
        self._timer.stop()
        self._records.show(self._scene, on_done=resume)
