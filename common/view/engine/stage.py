"""The canvas of a real-time game, and the base of each game's view."""

import tkinter as tk
from abc import ABC, abstractmethod
from typing import Literal, NamedTuple

from common.language import Language
from common.model.arcade import HEIGHT, WIDTH
from common.model.geometry import Vector
from common.model.scores import Score
from common.view.controls.buttons import ButtonStyle, rounded_box
from common.view.controls.later import Later
from common.view.engine.sprites import Layer, Painter, Sprites
from common.view.window import Font, Window

CENTRE = Vector(WIDTH / 2, HEIGHT / 2)

_NOTICE = Vector(WIDTH, HEIGHT - 104)  # At the right edge. No game has its figures there.
_NOTICE_MILLISECONDS = 1500


class Look(NamedTuple):
    """A game's own colours for the shared menu and cards, and the picture behind its menu."""

    menu_picture: Painter  # WIDTH × HEIGHT. The title and buttons take its left half.
    title: str
    card: str
    ink: str
    accent: str
    button: str
    hover: str


def stage_scale(window: Window) -> float:
    """The screen's scale, or less if the field would not fit."""
    width, height = window.room()
    return min(window.scale, width / WIDTH, height / HEIGHT)


class Stage(tk.Canvas):
    """It fills its window, and converts the field's units to this screen's pixels."""

    def __init__(self, window: Window, sprites: Sprites, language: Language) -> None:
        self.sprites = sprites
        self.language = language
        self.window = window
        super().__init__(window, width=self.px(WIDTH), height=self.px(HEIGHT), highlightthickness=0)
        self.pack(expand=True)
        window.configure(background="black")  # The margins, in full screen.
        self._notice = Later(self, lambda: self.delete("notice"))

    def rescale(self, scale: float) -> None:
        self.sprites = self.sprites.at_scale(scale)
        self.configure(width=self.px(WIDTH), height=self.px(HEIGHT))

    def px(self, units: float) -> int:
        return round(units * self.sprites.scale)

    def pixels(self, point: Vector) -> tuple[int, int]:
        return self.px(point.x), self.px(point.y)

    def point_of(self, event: tk.Event) -> Vector:
        return Vector(event.x, event.y) * (1 / self.sprites.scale)

    def mouse(self) -> Vector:
        x, y = self.winfo_pointerxy()
        return Vector(x - self.winfo_rootx(), y - self.winfo_rooty()) * (1 / self.sprites.scale)

    def font(self, size: float, bold: bool = False) -> Font:
        return self.window.font(size * self.sprites.scale / self.window.scale, bold)

    def add_picture(self, paint: Painter, centre: Vector = CENTRE) -> None:
        self.create_image(self.pixels(centre), image=self.sprites.get(paint))

    def add_layer(self) -> Layer:
        return Layer(self, self.sprites.scale)

    def add_note(
        self, words: str, centre: Vector, look: Look, tag: str = "", size: int = 15
    ) -> None:
        """A line of text on a plate, so that it can be read against any picture."""
        font, margin = self.font(size, bold=True), self.px(size * 0.4)
        item = self.create_text(self.pixels(centre), text=words, font=font, fill=look.ink, tags=tag)
        self.itemconfigure(item, justify="center")
        self.move(item, min(0, self.px(WIDTH - 20) - self.bbox(item)[2]), 0)  # Keep it all in view.
        left, top, right, bottom = self.bbox(item)
        box = left - 2 * margin, top - margin, right + 2 * margin, bottom + margin
        self.tag_lower(rounded_box(self, box, 2 * margin, look.card, tag), item)

    def show_notice(self, words: str, look: Look) -> None:
        """A note that goes away by itself."""
        self.delete("notice")
        if words:
            self.add_note(words, _NOTICE, look, "notice")
            self._notice.start(_NOTICE_MILLISECONDS)

    def button_style(self, look: Look, size: float) -> ButtonStyle:
        font, radius = self.font(size, bold=True), self.px(14)
        return ButtonStyle(font, radius, look.button, look.hover, look.ink, look.hover, look.accent)


class Caption:
    """Text that changes. Words are canvas text because Pillow's own font has no Cyrillic."""

    def __init__(
        self,
        stage: Stage,
        point: Vector,
        size: float,
        colour: str,
        anchor: Literal["w", "center", "e"] = "center",
        bold: bool = True,
    ) -> None:
        self._stage = stage
        self._words = ""
        self._place = stage.pixels(point)
        font = stage.font(size, bold)
        self._item = stage.create_text(self._place, font=font, fill=colour, anchor=anchor)

    def show(self, words: str, point: Vector | None = None) -> None:
        if words != self._words:  # Tk repaints even when it is given the same text again.
            self._words = words
            self._stage.itemconfigure(self._item, text=words)
        if point is not None and (place := self._stage.pixels(point)) != self._place:
            self._stage.coords(self._item, *place)
            self._place = place


class ArcadeView(ABC):
    """A game's view makes all its layers and captions when it is created, from back to front.

    It keeps nothing that the model cannot tell it again, so a new view can take over at any moment.
    """

    cursor = ""  # The mouse cursor during play; "none" if the view draws its own.

    def show_best(self, best: Score) -> None:  # noqa: B027
        """Put the ranking's first result on the panel. It is called once, if there is one."""

    @abstractmethod
    def draw(self, pointer: Vector | None) -> None:
        """Show the model as it is now. `pointer` is where the player or the bot is aiming."""
