"""A sign above the list of students, for as long as there is a warning about that list."""

import tkinter as tk

from common.view.buttons import Buttons, ButtonStyle
from common.view.window import Window
from nonogram.view.app import colours
from nonogram.view.app.panel import Command


def show_warning_sign(window: Window, width: int, command: Command) -> None:
    px, ink = window.px, colours.INK
    canvas = tk.Canvas(window, width=width, height=px(25), background=colours.PANEL)
    canvas.configure(highlightthickness=0)
    style = ButtonStyle(
        window.font(12, True), px(6), colours.MARK, colours.MARK_PAPER, ink, ink, ink
    )
    label = f"{command.label}   {command.keys[0].upper()}"
    Buttons(canvas).add((px(8), 0, width - px(8), px(23)), label, style, command.action)
    canvas.place(x=0, y=px(36))
