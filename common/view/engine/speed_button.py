"""The button that shows how fast the game runs."""

from common.model.arcade import WIDTH
from common.model.geometry import Vector
from common.view.controls.buttons import Buttons
from common.view.dialogs import Action
from common.view.engine.session_text import SPEED
from common.view.engine.stage import Look, Stage

_TOP_LEFT, _BOTTOM_RIGHT = Vector(WIDTH - 160, 73), Vector(WIDTH - 12, 101)  # Under the panel.
_TAG = "speed"


class SpeedButton:
    def __init__(self, stage: Stage, look: Look, on_press: Action) -> None:
        self._stage = stage
        self._look = look
        self._on_press = on_press
        self._buttons = Buttons(stage)

    def add(self) -> None:
        """Call it on a new view. It goes under the view's top layer, which holds the crosshair."""
        stage = self._stage
        self.remove()
        before = stage.find_all()
        box = *stage.pixels(_TOP_LEFT), *stage.pixels(_BOTTOM_RIGHT)
        self._buttons.add(box, "", stage.button_style(self._look, 13), self._on_press)
        for item in stage.find_all()[len(before) :]:
            stage.addtag_withtag(_TAG, item)
        stage.tag_lower(_TAG, before[-1])

    def remove(self) -> None:
        self._stage.delete(_TAG)
        self._buttons.all.clear()

    def show(self, times: int) -> None:
        for button in self._buttons.all:
            button.set_label(SPEED(self._stage.language, times=times))
            self._buttons.focus(button if times > 1 else None)  # A bright ring while it is fast.

    def covers(self, x: float, y: float) -> bool:
        return any(button.covers(x, y) for button in self._buttons.all)
