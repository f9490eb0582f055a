"""The numbers left of the field and above it."""

import tkinter as tk
from abc import ABC, abstractmethod

from nonogram.model.clues import Clue
from nonogram.view.geometry import Layout


class _Clues(ABC):
    def __init__(self, canvas: tk.Canvas, layout: Layout, clues: tuple[Clue, ...]) -> None:
        self._canvas = canvas
        self._layout = layout
        self._clues = clues

    def draw(self) -> None:
        font = ("Helvetica", -round(self._layout.cell * 0.4 + 4))  # A negative size is in pixels.
        for line, clue in enumerate(self._clues):
            numbers = clue or (0,)
            # Places count back from the field, so the last number, at -1, is next to it.
            for place, number in enumerate(numbers, start=-len(numbers)):
                middle = self._middle(line + 0.5, place + 0.5)
                self._canvas.create_text(middle, text=number, font=font, fill="black")

    @abstractmethod
    def _middle(self, line: float, place: float) -> tuple[float, float]: ...


class RowClues(_Clues):
    def _middle(self, line: float, place: float) -> tuple[float, float]:
        return self._layout.point(row=line, column=place)


class ColumnClues(_Clues):
    def _middle(self, line: float, place: float) -> tuple[float, float]:
        return self._layout.point(row=place, column=line)
