"""The menu's window: a duck, the title and three buttons."""

import tkinter as tk

from common.language import Language
from common.model.geometry import Vector
from common.view.arcade_text import EXIT, HIGH_SCORES, NEW_GAME
from common.view.window import Window
from duckdefense.model.duck import RED, RIGHT, Duck
from duckdefense.view import text
from duckdefense.view.plain_figures import DuckFigure


class MenuWindow(Window):
    """A controller finds each button by its tag: "new", "scores" or "exit"."""

    def __init__(self, root: tk.Tk, language: Language) -> None:
        super().__init__(root, text.WORDING.title(language))
        self.canvas = canvas = tk.Canvas(self, width=self.px(440), height=self.px(420))
        canvas.configure(background="#a9d8f5", highlightthickness=0)
        canvas.pack()
        canvas.create_text(220, 150, text=self.title(), fill="#23415c", font=self.font(36, True))
        self._add_button(230, "new", NEW_GAME(language), "#2f7d43")
        self._add_button(292, "scores", HIGH_SCORES(language), "#23415c")
        self._add_button(354, "exit", EXIT(language), "#23415c")
        canvas.scale("all", 0, 0, self.scale, self.scale)

        duck = Duck(RED, RIGHT, y=0)
        duck.position = Vector(220, 80)
        DuckFigure(canvas, self.scale, duck).draw()

    def _add_button(self, y: int, tag: str, label: str, colour: str) -> None:
        box = 80, y - 24, 360, y + 24
        self.canvas.create_rectangle(box, fill=colour, activefill="#3f8fc9", outline="", tags=tag)
        # A disabled item lets the mouse through to the rectangle beneath it.
        self.canvas.create_text(
            220, y, text=label, fill="white", font=self.font(19), state="disabled"
        )
