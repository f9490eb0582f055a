"""The button of fast-forward, which F presses too."""

from common.model.arcade import WIDTH
from common.model.geometry import Vector
from common.view.controls.buttons import Buttons
from common.view.engine.stage import Look, Stage
from common.view.engine.text import SPEED

_TOP_LEFT, _BOTTOM_RIGHT = Vector(WIDTH - 160, 73), Vector(WIDTH - 12, 101)  # Under the panel.
_TAG = "speed"


class SpeedButton:
    """It switches `speed` between 1 and `fast`. A game whose `fast` is 1 gets no button."""

    def __init__(self, stage: Stage, look: Look, fast: int) -> None:
        self.speed = 1
        self._stage = stage
        self._look = look
        self._fast = fast
        self._buttons = Buttons(stage)

    def add(self) -> None:
        """Call it on a new view. It goes under the view's top layer, which holds the crosshair."""
        if self._fast == 1:
            return
        stage = self._stage
        self._buttons.all.clear()
        before = stage.find_all()
        box = *stage.pixels(_TOP_LEFT), *stage.pixels(_BOTTOM_RIGHT)
        self._buttons.add(box, "", stage.button_style(self._look, 13), self.toggle)
        for item in stage.find_all()[len(before) :]:
            stage.addtag_withtag(_TAG, item)
        stage.tag_lower(_TAG, before[-1])
        self._show()

    def remove(self) -> None:
        self.speed = 1
        self._stage.delete(_TAG)
        self._buttons.all.clear()

    def toggle(self) -> None:
        if self._buttons.all:
            self.speed = self._fast if self.speed == 1 else 1
            self._show()

    def _show(self) -> None:
        (button,) = self._buttons.all
        button.set_label(SPEED(self._stage.language, times=self.speed))
        self._buttons.focus(button if self.speed > 1 else None)  # A bright ring while it is fast.

    def covers(self, x: float, y: float) -> bool:
        return any(button.covers(x, y) for button in self._buttons.all)
