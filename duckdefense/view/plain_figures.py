"""A duck and a cloud as ovals. They are the model's own shapes, so what is drawn is what is hit."""

import tkinter as tk

from common.model.geometry import Vector
from duckdefense.model.duck import PINK, PURPLE, RED, YELLOW, Duck
from duckdefense.model.flyer import Flyer

_BILL, _INK = "#f28a1e", "#23272f"
_PLUMAGE = {  # The body and the wing.
    YELLOW: ("#ffd93b", "#e5b517"),
    RED: ("#e5483c", "#b93127"),
    PURPLE: ("#9460d6", "#7343b0"),
    PINK: ("#ff92c2", "#e56aa3"),
}


class Figure:
    """A canvas keeps its items, so each oval is created once and then only moved."""

    def __init__(self, canvas: tk.Canvas, zoom: float, flyer: Flyer, colours: list[str]) -> None:
        self._canvas = canvas
        self._zoom = zoom
        self._flyer = flyer
        self._ovals = [canvas.create_oval(0, 0, 0, 0, fill=each, outline="") for each in colours]

    def draw(self) -> None:
        for oval, shape in zip(self._ovals, self._flyer.shapes, strict=True):
            self._place(oval, shape.centre, Vector(shape.radius_x, shape.radius_y))

    def bring_to_front(self) -> None:
        for oval in self._ovals:
            self._canvas.tag_raise(oval)

    def _place(self, oval: int, offset: Vector, radii: Vector) -> None:
        first, second = self._pixel(offset - radii), self._pixel(offset + radii)
        self._canvas.coords(oval, *first, *second)

    def _pixel(self, offset: Vector) -> tuple[float, float]:
        point = (self._flyer.position + offset) * self._zoom
        return point.x, point.y


class DuckFigure(Figure):
    """It has an eye too, and shows how many clicks are still needed."""

    def __init__(self, canvas: tk.Canvas, zoom: float, duck: Duck) -> None:
        body, wing = _PLUMAGE[duck.breed]
        # In the model's order: body, breast, neck, head, bill, tail, tip, feet and the wing.
        colours = [body, body, body, body, _BILL, body, body, _BILL, wing, wing, wing]
        super().__init__(canvas, zoom, duck, colours)
        self._duck = duck
        self._eye = canvas.create_oval(0, 0, 0, 0, fill=_INK, outline="")
        font = ("Helvetica", -round(18 * zoom), "bold")  # A negative size is in pixels.
        self._number = canvas.create_text(0, 0, fill=_INK, font=font)

    def draw(self) -> None:
        super().draw()
        duck = self._duck
        self._place(self._eye, Vector(30 * duck.direction, -19) * duck.breed.size, Vector(3, 3))
        self._canvas.coords(self._number, *self._pixel(Vector(14 * duck.direction, 8)))
        self._canvas.itemconfigure(self._number, text=duck.clicks_left)

    def delete(self) -> None:
        self._canvas.delete(*self._ovals, self._eye, self._number)
