"""Bubbles, in plain Tkinter."""

from random import Random

from cannon.controller.bubbles.control import Control
from cannon.view.bubbles.screen import Screen

from cannon.model.bubbles.game import Game

if __name__ == "__main__":
    screen = Screen()
    Control(screen, Game(Random()))
    screen.mainloop()
