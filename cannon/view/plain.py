"""The plain lab's window, and the scene that each task draws in it."""

import tkinter as tk
from abc import ABC, abstractmethod

from common.language import Language, Phrase
from common.model.arcade import HEIGHT, WIDTH
from common.model.geometry import Ellipse
from common.view.window import Window


class GameWindow(Window):
    """A canvas between two lines of text. A Window is a tk.Toplevel that cannot be resized."""

    def __init__(self, root: tk.Tk, title: Phrase, language: Language) -> None:
        super().__init__(root, title(language))
        self.language = language
        # Pixels in one unit of the model: more on a dense screen, and fewer on a small one.
        self.zoom = min(self.scale, (self.room()[1] - self.px(60)) / HEIGHT)
        self.status = self._add_line(size=17)
        self.canvas = tk.Canvas(self, width=WIDTH * self.zoom, height=HEIGHT * self.zoom)
        self.canvas.configure(highlightthickness=0)
        self.canvas.pack()
        self._keys = self._add_line(size=13)

    def show_keys(self, *keys: tuple[Phrase, Phrase]) -> None:
        parts = [f"{key(self.language)}: {action(self.language)}" for key, action in keys]
        self._keys.configure(text="      ".join(parts))

    def _add_line(self, size: int) -> tk.Label:
        line = tk.Label(self, font=self.font(size), foreground="white", background="#23272f")
        line.configure(width=1, pady=self.px(4))  # The text must not make the window wider.
        line.pack(fill="x")
        return line


class Scene(ABC):
    """What stands still is drawn once. What has the tag "moving" is drawn anew in every frame."""

    def __init__(self, window: GameWindow, sky: str) -> None:
        self.window = window
        self.canvas = window.canvas
        self.canvas.delete("all")
        self.canvas.configure(background=sky)

    @abstractmethod
    def draw(self) -> None:
        """Show the game as it is now. A scene only reads the game, and never changes it."""

    def pixels(self, *units: float) -> list[float]:
        return [unit * self.window.zoom for unit in units]

    def rectangle(self, *corners: float, colour: str, tag: str = "moving") -> None:
        self.canvas.create_rectangle(self.pixels(*corners), fill=colour, outline="", tags=tag)

    def polygon(self, *corners: float, colour: str, tag: str = "moving") -> None:
        self.canvas.create_polygon(self.pixels(*corners), fill=colour, outline="", tags=tag)

    def oval(self, shape: Ellipse, colour: str, tag: str = "moving") -> None:
        x, y, across, down = shape.centre.x, shape.centre.y, shape.radius_x, shape.radius_y
        box = self.pixels(x - across, y - down, x + across, y + down)
        self.canvas.create_oval(box, fill=colour, outline="", tags=tag)
