"""The dragon over the town, in plain Tkinter."""

import tkinter as tk
from random import Random

from cannon.controller.dragon.control import Control
from cannon.view.dragon.scene import Scene

from cannon.model.dragon.game import Game

root = tk.Tk()
root.title("Дракон над городом")
root.resizable(False, False)
Control(root, Scene(root), Game(Random()))
root.mainloop()
