"""Assignment 16: the cannon."""

import sys
from random import Random

from cannon.controller.cannon.play import Play
from cannon.view.cannon.field import FieldWindow

from cannon.model.cannon.game import Game
from common.language import Language
from common.launch import launch


def start(root):
    window = FieldWindow(root)
    window.protocol("WM_DELETE_WINDOW", root.quit)
    Play(Game(Random()), window).begin()


if __name__ == "__main__":
    sys.exit(launch(Language.RU, start))
