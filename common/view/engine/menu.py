"""A real-time game's start menu: its picture, its title and a column of buttons."""

from collections.abc import Callable
from functools import partial

from common.model.arcade import HEIGHT
from common.model.geometry import Vector
from common.view.controls.buttons import Box, Buttons
from common.view.engine.sprites import Painter
from common.view.engine.stage import Look, Stage

_MIDDLE, _TITLE_BOTTOM, _TITLE_WIDTH = 250, 236, 450
_FIRST_BUTTON, _BUTTON_WIDTH, _BUTTON_HEIGHT, _GAP = 276, 320, 54, 14
_ARROW_WIDTH, _ARROW_GAP = 40, 4
_PREVIEW = Vector(712, 200)


class MenuView:
    def __init__(self, stage: Stage, look: Look, title: str, note: str) -> None:
        self.buttons = Buttons(stage)
        self._stage = stage
        self._style = stage.button_style(look, 20)
        stage.add_picture(look.menu_picture)
        self._add_title(title, look)
        self._preview = stage.add_layer()
        if note:
            stage.add_note(note, Vector(_MIDDLE, HEIGHT - 28), look)

    def add_button(self, label: str, action: Callable[[], object]) -> None:
        self.buttons.add(self._next_box(0, _BUTTON_WIDTH), label, self._style, action)

    def add_chooser(self, choose: Callable[[int], object]) -> None:
        """A button between two arrows. The left arrow calls `choose` with -1, the rest with 1."""
        arrows = Buttons(self._stage)  # For the mouse only: the keyboard has arrows of its own.
        for left, arrow, step in ((0, "‹", -1), (_BUTTON_WIDTH - _ARROW_WIDTH, "›", 1)):
            box = self._next_box(left, left + _ARROW_WIDTH)
            arrows.add(box, arrow, self._style, partial(choose, step))
        inset = _ARROW_WIDTH + _ARROW_GAP
        box = self._next_box(inset, _BUTTON_WIDTH - inset)
        style = self._style._replace(font=self._stage.font(18, bold=True))
        self._chooser = self.buttons.add(box, "", style, partial(choose, 1))

    def show_chosen(self, label: str, preview: Painter | None) -> None:
        stage = self._stage
        room = stage.px(_BUTTON_WIDTH - 2 * _ARROW_WIDTH - 24)
        self._chooser.set_label(stage.window.shorten(label, stage.font(18, bold=True), room))
        self._preview.draw([(stage.sprites.get(preview), _PREVIEW)] if preview else [])

    def _next_box(self, left: float, right: float) -> Box:
        """In the first free row. `left` and `right` are measured from the column's left edge."""
        px, edge = self._stage.px, _MIDDLE - _BUTTON_WIDTH / 2
        top = _FIRST_BUTTON + len(self.buttons.all) * (_BUTTON_HEIGHT + _GAP)
        return px(edge + left), px(top), px(edge + right), px(top + _BUTTON_HEIGHT)

    def _add_title(self, title: str, look: Look) -> None:
        """Canvas text has no outline, so it is drawn in a ring of copies."""
        stage, point = self._stage, Vector(_MIDDLE, _TITLE_BOTTOM)
        font, width = stage.font(58, bold=True), stage.px(_TITLE_WIDTH)
        ring = [(Vector.polar(3.4, angle), look.card) for angle in range(0, 360, 30)]
        for offset, colour in [*ring, (Vector(0, 0), look.title)]:
            item = stage.create_text(stage.pixels(point + offset), text=title, fill=colour)
            stage.itemconfigure(item, font=font, width=width, anchor="s", justify="center")
