"""Buttons drawn on a canvas, for menus and panels."""

import math
import tkinter as tk
from collections.abc import Callable
from typing import NamedTuple

from common.view.stray_input import STEP_BUTTON, is_on_step_button
from common.view.window import Font

Box = tuple[float, float, float, float]  # Left, top, right, bottom.


class ButtonStyle(NamedTuple):
    font: Font
    radius: int
    fill: str
    hover: str
    ink: str
    disabled_ink: str
    focus: str  # The colour of the ring around the button that has the keyboard.


def rounded_box(canvas: tk.Canvas, box: Box, radius: float, fill: str, tag: str = "") -> int:
    """A canvas has no rounded rectangle, so this is a polygon with a quarter circle per corner."""
    left, top, right, bottom = box
    inner_left, inner_right = left + radius, right - radius
    upper, lower = top + radius, bottom - radius
    centres = [(inner_right, lower), (inner_left, lower), (inner_left, upper), (inner_right, upper)]
    points = [
        (x + radius * math.cos(angle), y + radius * math.sin(angle))
        for quarter, (x, y) in enumerate(centres)
        for angle in (math.radians(90 * quarter + degrees) for degrees in range(0, 91, 15))
    ]
    return canvas.create_polygon(points, fill=fill, outline=fill, tags=tag)


class Button:
    """Acts when the mouse is pressed and released on it."""

    def __init__(
        self,
        canvas: tk.Canvas,
        box: Box,
        label: str,
        style: ButtonStyle,
        action: Callable[[], object],
    ) -> None:
        self._box = box
        self._enabled = True
        self._canvas = canvas
        self._style = style
        self._action = action
        self._shape = rounded_box(canvas, box, style.radius, style.fill)
        left, top, right, bottom = box
        self._label = canvas.create_text(
            (left + right) / 2, (top + bottom) / 2, text=label, font=style.font, fill=style.ink
        )

    def covers(self, x: float, y: float) -> bool:
        left, top, right, bottom = self._box
        return left <= x <= right and top <= y <= bottom

    def press(self) -> None:
        if self._enabled:
            self._action()

    def enable(self, enabled: bool) -> None:
        if enabled != self._enabled:
            self._enabled = enabled
            ink = self._style.ink if enabled else self._style.disabled_ink
            self._canvas.itemconfigure(self._label, fill=ink)

    def set_label(self, label: str) -> None:
        self._canvas.itemconfigure(self._label, text=label)

    def count_every_click(self) -> None:
        """For a button that opens a window which has the same button in the same place."""
        self._canvas.addtag_withtag(STEP_BUTTON, self._shape)

    def draw(self, hovered: bool, focused: bool) -> None:
        fill = self._style.hover if hovered and self._enabled else self._style.fill
        ring = max(2, self._style.radius // 4) if focused else 1
        outline = self._style.focus if focused else fill
        self._canvas.itemconfigure(self._shape, fill=fill, outline=outline, width=ring)


class Buttons:
    """All the buttons of one canvas. One set of bindings serves them: tag_bind leaks memory."""

    def __init__(self, canvas: tk.Canvas) -> None:
        self.all: list[Button] = []
        self.focused: Button | None = None
        self._canvas = canvas
        self._hovered: Button | None = None
        self._pressed: Button | None = None
        for sequence in ("<Motion>", "<Enter>"):  # A window may open under a mouse that rests.
            canvas.bind(sequence, lambda event: self._hover(self._under(event)), add=True)
        canvas.bind("<Leave>", lambda _: self._hover(None), add=True)
        canvas.bind("<Button-1>", self._press, add=True)
        canvas.bind("<ButtonRelease-1>", self._release, add=True)

    def add(self, box: Box, label: str, style: ButtonStyle, action: Callable[[], object]) -> Button:
        self.all.append(Button(self._canvas, box, label, style, action))
        return self.all[-1]

    def focus(self, button: Button | None) -> None:
        before, self.focused = self.focused, button
        self._draw(before, button)

    def move_focus(self, step: int) -> None:
        """Focus the button `step` places further, going round at the ends."""
        index = self.all.index(self.focused) + step if self.focused else 0
        self.focus(self.all[index % len(self.all)])

    def press_focused(self) -> None:
        if self.focused:
            self.focused.press()

    def _under(self, event: tk.Event) -> Button | None:
        x, y = self._canvas.canvasx(event.x), self._canvas.canvasy(event.y)
        return next((button for button in self.all if button.covers(x, y)), None)

    def _hover(self, button: Button | None) -> None:
        if button is not self._hovered:
            before, self._hovered = self._hovered, button
            self._draw(before, button)

    def _press(self, event: tk.Event) -> None:
        self._pressed = self._under(event)
        if is_on_step_button(event):  # By the time of the real release, its window may be gone.
            self._release(event)

    def _release(self, event: tk.Event) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed and pressed is self._under(event):
            pressed.press()

    def _draw(self, *buttons: Button | None) -> None:
        for button in filter(None, buttons):
            button.draw(button is self._hovered, button is self.focused)
