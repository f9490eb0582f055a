"""A real-time game's start menu: its picture, its title and a column of buttons."""

from collections.abc import Callable

from common.model.arcade import HEIGHT
from common.model.geometry import Vector
from common.view.buttons import Button, Buttons
from common.view.stage import Look, Stage

_MIDDLE, _TITLE_BOTTOM, _TITLE_WIDTH = 250, 236, 450
_FIRST_BUTTON, _BUTTON_WIDTH, _BUTTON_HEIGHT, _GAP = 276, 320, 54, 14


class MenuView:
    def __init__(self, stage: Stage, look: Look, title: str, note: str) -> None:
        self.buttons = Buttons(stage)
        self._stage = stage
        self._style = stage.button_style(look, 20)
        stage.add_picture(look.menu_picture)
        self._add_title(title, look)
        if note:
            stage.add_note(note, Vector(_MIDDLE, HEIGHT - 28), look)

    def add_button(self, label: str, action: Callable[[], object]) -> Button:
        px = self._stage.px
        top = _FIRST_BUTTON + len(self.buttons.all) * (_BUTTON_HEIGHT + _GAP)
        left, right = _MIDDLE - _BUTTON_WIDTH / 2, _MIDDLE + _BUTTON_WIDTH / 2
        box = px(left), px(top), px(right), px(top + _BUTTON_HEIGHT)
        return self.buttons.add(box, label, self._style, action)

    def show_choice(self, button: Button, label: str) -> None:
        """Arrows on both sides say that the button offers others."""
        room = self._stage.px(_BUTTON_WIDTH - 70)
        button.set_label(f"‹ {self._stage.window.shorten(label, self._style.font, room)} ›")

    def _add_title(self, title: str, look: Look) -> None:
        """Canvas text has no outline, so it is drawn in a ring of copies."""
        stage, point = self._stage, Vector(_MIDDLE, _TITLE_BOTTOM)
        font, width = stage.font(58, bold=True), stage.px(_TITLE_WIDTH)
        ring = [(Vector.polar(3.4, angle), look.card) for angle in range(0, 360, 30)]
        for offset, colour in [*ring, (Vector(0, 0), look.title)]:
            item = stage.create_text(stage.pixels(point + offset), text=title, fill=colour)
            stage.itemconfigure(item, font=font, width=width, anchor="s", justify="center")
